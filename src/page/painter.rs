//! Paints the Train view's pictures in a worker, `www/paint.js`, which runs this module a second time.

use super::canvas::{Room, offscreen_canvas};
use super::graph::{Layout, Scene, paint_graph, paint_neuron, track};
use super::names::Names;
use super::pen;
use super::plot::draw_chart;
use super::scores::Run;
use super::state::Ghost;
use super::text::Language;
use super::theme::Theme;
use crate::chart::Scatter;
use crate::experiment::Experiment;
use crate::nn::Address;
use crate::session::{Outline, Reply, Snapshot};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ImageBitmap, OffscreenCanvas};

/// `focus` is a branch, or `None` for the top or the flat network. A `cursor` is a share of the x axis.
#[derive(Serialize, Deserialize)]
pub enum Picture {
    Graph { layout: Layout, selection: Option<Address> },
    Neuron(Address),
    Track,
    Scores { cursor: Option<f64> },
    Losses { focus: Option<usize>, cursor: Option<f64> },
    Predictions { focus: Option<usize>, cursor: Option<f64> },
}

/// What stays the same from epoch to epoch.
#[derive(Serialize, Deserialize)]
pub struct Subject {
    /// As JSON.
    pub experiment: String,
    pub outline: Arc<Outline>,
    pub ghost: Option<Arc<Ghost>>,
}

#[derive(Serialize, Deserialize)]
pub struct Order {
    /// `None` while it is that of the order before.
    pub subject: Option<Subject>,
    pub language: Language,
    pub is_dark: bool,
    pub pictures: Vec<(Picture, Room)>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Painter {
    subject: Option<(Names, Option<Arc<Ghost>>)>,
    snapshot: Option<Snapshot>,
    /// One for each kind of picture, so that it keeps its size.
    canvases: HashMap<Discriminant<Picture>, HtmlCanvasElement>,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A bitmap for each picture of an order. Both arguments are packed, and a reply comes only once.
    pub fn paint(
        &mut self,
        order: &[u8],
        reply: Option<Vec<u8>>,
    ) -> Result<Vec<ImageBitmap>, JsValue> {
        let Order { subject, language, is_dark, pictures } =
            postcard::from_bytes(order).map_err(|_| "the order is damaged")?;
        if let Some(Subject { experiment, outline, ghost }) = subject {
            let experiment =
                Experiment::from_json(&experiment).map_err(|_| "no experiment")?.into();
            self.subject = Some((Names { text: language.text(), experiment, outline }, ghost));
        }
        if let Some(packed) = reply {
            let reply = postcard::from_bytes::<Result<Reply, ()>>(&packed);
            self.snapshot = reply.ok().and_then(Result::ok).map(|reply| reply.snapshot);
        }
        let snapshot = self.snapshot.as_ref().ok_or("no snapshot")?;
        let (names, ghost) = self.subject.as_mut().ok_or("no subject")?;
        names.text = language.text();
        let run = Run { names, snapshot, theme: Theme::of(is_dark), ghost: ghost.as_deref() };
        let paint = |(picture, room): &(Picture, Room)| {
            let canvas =
                self.canvases.entry(discriminant(picture)).or_insert_with(offscreen_canvas);
            picture.paint(canvas, *room, &run);
            canvas.unchecked_ref::<OffscreenCanvas>().transfer_to_image_bitmap()
        };
        pictures.iter().map(paint).collect()
    }
}

impl Picture {
    fn paint(&self, canvas: &HtmlCanvasElement, room: Room, run: &Run) -> Option<()> {
        let &Run { names, snapshot, theme, .. } = run;
        let with_pen = |selection, paint: &dyn Fn(&Scene)| {
            let pen = pen::Canvas::on(canvas, room)?;
            paint(&Scene { pen: &pen, theme, names, snapshot, selection });
            Some(())
        };
        match *self {
            Self::Graph { ref layout, selection } => {
                with_pen(selection, &|scene| paint_graph(scene, layout))
            }
            Self::Neuron(at) => with_pen(None, &|scene| paint_neuron(scene, at, room.width)),
            Self::Track => with_pen(None, &|Scene { pen, .. }| {
                snapshot.track.iter().for_each(|it| track::draw(*pen, theme, names, it, room.width))
            }),
            Self::Scores { cursor } => draw_chart(canvas, room, theme, &|area, look| {
                run.headlines().draw(area, look, cursor)
            }),
            Self::Losses { focus, cursor } => draw_chart(canvas, room, theme, &|area, look| {
                run.losses(focus).draw(area, look, cursor)
            }),
            Self::Predictions { focus, cursor } => {
                draw_chart(canvas, room, theme, &|area, look| {
                    let points =
                        &snapshot.networks[names.outline.network_or_last(focus)].predictions;
                    let names = [names.text.true_value, names.text.predicted];
                    Scatter { points, names, colour: theme.network(focus), cursor }
                        .draw(area, look)
                        .ok()
                })
            }
        }
    }
}
