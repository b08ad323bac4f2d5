//! Keeps the Train view's canvases up to date, by way of the painter.

use super::worker::{Worker, pack};
use super::{Lab, Trouble};
use crate::experiment::Experiment;
use crate::page::canvas::{Room, resize};
use crate::page::painter::{Order, Picture, Subject};
use crate::session::Outline;
use js_sys::{Array, Uint8Array};
use leptos::{html::Canvas, prelude::*};
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::{self, Arc};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ImageBitmap, ImageBitmapRenderingContext};

/// A canvas, and what belongs on it.
struct Easel {
    canvas: NodeRef<Canvas>,
    wanted: Box<dyn Fn() -> Option<(Picture, Room)>>,
}

/// One order is under way at a time. A painter that is slower than the run skips epochs, and holds up nothing.
pub struct Pictures {
    painter: Worker,
    outdated: RefCell<Vec<Weak<Easel>>>,
    /// What the painter's subject was made from. A ghost changes only along with the outline.
    known: RefCell<(sync::Weak<Experiment>, sync::Weak<Outline>)>,
    /// The trainer's latest reply, until the painter has it.
    unsent: Cell<Option<Uint8Array>>,
    is_painting: Cell<bool>,
}

impl Pictures {
    /// The painter gets this module as it is compiled, so nothing is fetched or compiled twice.
    pub fn start() -> impl Future<Output = Result<Self, Trouble>> {
        let painter = Worker::start("paint.js", drop);
        let started =
            painter.map(|painter| (painter.hand_over(&wasm_bindgen::module(), None), painter));
        async {
            let (ready, painter) = started?;
            ready.answer().await?;
            let (outdated, known, unsent, is_painting) = Default::default();
            Ok(Self { painter, outdated, known, unsent, is_painting })
        }
    }

    pub fn have_stopped(&self) -> bool {
        self.painter.has_stopped()
    }

    /// Keeps a packed reply of the trainer's for the next order.
    pub fn take_in(&self, reply: Uint8Array) {
        self.unsent.set(Some(reply));
    }

    fn outdate(self: Rc<Self>, lab: Lab, easel: Weak<Easel>) {
        if !self.outdated.borrow().iter().any(|other| other.ptr_eq(&easel)) {
            self.outdated.borrow_mut().push(easel);
        }
        if self.is_painting.replace(true) {
            return;
        }
        wasm_bindgen_futures::spawn_local(async move {
            while let Some((canvases, order)) = untrack(|| self.next_order(lab)) {
                let sent = self.painter.hand_over(&pack(&order), self.unsent.take());
                let Ok(bitmaps) = sent.answer().await else {
                    return lab.halt_with(Trouble::WorkerStopped);
                };
                for (canvas, bitmap) in canvases.iter().zip(Array::from(&bitmaps)) {
                    show(canvas, bitmap.unchecked_ref());
                }
            }
            self.is_painting.set(false);
        });
    }

    fn next_order(&self, lab: Lab) -> Option<(Vec<HtmlCanvasElement>, Order)> {
        let has_pixels = |room: &Room| room.width.min(room.height) * room.ratio >= 1.0;
        let wish = |easel: Weak<Easel>| {
            let easel = easel.upgrade()?;
            Some((easel.canvas.get()?, (easel.wanted)().filter(|(_, room)| has_pixels(room))?))
        };
        let (canvases, pictures): (Vec<_>, _) =
            self.outdated.take().into_iter().filter_map(wish).unzip();
        if canvases.is_empty() {
            return None;
        }
        let order = Order {
            subject: self.new_subject(lab),
            language: lab.language.get(),
            is_dark: lab.theme.get().is_dark,
            pictures,
        };
        Some((canvases, order))
    }

    fn new_subject(&self, lab: Lab) -> Option<Subject> {
        let (experiment, outline) = (lab.experiment.get(), lab.outline.get());
        let known = self.known.replace((Arc::downgrade(&experiment), Arc::downgrade(&outline)));
        let is_new = (known.0.as_ptr(), known.1.as_ptr())
            != (Arc::as_ptr(&experiment), Arc::as_ptr(&outline));
        is_new.then(|| {
            let mut experiment = Experiment::clone(&experiment);
            // Starting weights can run to megabytes, and no picture reads them.
            experiment.network.weights = None;
            Subject { experiment: experiment.to_json(), outline, ghost: lab.ghost.get() }
        })
    }
}

fn show(canvas: &HtmlCanvasElement, bitmap: &ImageBitmap) {
    resize(canvas, bitmap.width(), bitmap.height());
    if let Ok(Some(context)) = canvas.get_context("bitmaprenderer") {
        context.unchecked_ref::<ImageBitmapRenderingContext>().transfer_from_image_bitmap(bitmap);
    }
}

impl Lab {
    /// Paints `canvas` anew whenever the run changes, or anything that `wanted` reads.
    pub fn keep_painted(
        self,
        canvas: NodeRef<Canvas>,
        wanted: impl Fn() -> Option<(Picture, Room)> + 'static,
    ) {
        let easel = StoredValue::new_local(Rc::new(Easel { canvas, wanted: Box::new(wanted) }));
        let outdate =
            move || self.pictures.get_value().outdate(self, easel.with_value(Rc::downgrade));
        Effect::new(move |_| {
            let _ = (canvas.get(), (easel.get_value().wanted)(), self.theme.get());
            outdate();
        });
        // Apart, so that an epoch does not build the picture once here and again for the order.
        Effect::new(move |_| {
            self.snapshot.track();
            outdate();
        });
    }
}
