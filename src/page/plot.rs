//! A canvas for a chart, with a read-out that follows the pointer or the arrow keys.

use crate::chart::{Look, share_at};
use crate::page::canvas::{Room, clear, pointer_place, set_dashes, watch_room};
use crate::page::painter::Picture;
use crate::page::state::Lab;
use crate::page::theme::{FONT, Theme};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, IntoDrawingArea};
use plotters_canvas::CanvasBackend;
use web_sys::{HtmlCanvasElement, KeyboardEvent, PointerEvent};

pub type Area = DrawingArea<CanvasBackend, Shift>;

/// A chart of the run, which the painter draws. `cursor` is the read-out's place, as a share of the x axis.
pub fn live_plot(
    lab: Lab,
    name: &'static str,
    in_words: impl Fn() -> String + Send + Sync + 'static,
    cursor: RwSignal<Option<f64>>,
    picture: impl Fn(Option<f64>) -> Picture + 'static,
) -> AnyView {
    let (view, canvas, room) = framed_canvas(name, cursor);
    lab.keep_described(canvas, Box::new(in_words));
    lab.keep_painted(canvas, move || Some((picture(cursor.get()), room.get())));
    view
}

impl Lab {
    /// Gives a screen reader what a canvas shows, whenever the run stands still.
    pub fn keep_described(self, canvas: NodeRef<Canvas>, in_words: Box<dyn Fn() -> String>) {
        Effect::new(move |_| {
            let canvas = canvas.get().filter(|_| !self.playing.get())?;
            let when = (self.text().at_epoch)(self.snapshot.read().epoch);
            canvas.set_attribute("aria-description", &format!("{when}: {}", in_words())).ok()
        });
    }
}

/// A chart that seldom changes, with `least_ratio` pixels or more to a CSS pixel.
pub fn plot(
    lab: Lab,
    name: &'static str,
    least_ratio: f64,
    draw: impl Fn(&Area, Look, Option<f64>) -> Option<()> + 'static,
) -> AnyView {
    let cursor = RwSignal::new(None);
    let (view, canvas, room) = framed_canvas(name, cursor);
    Effect::new(move |_| {
        let room = Room { ratio: room.get().ratio.max(least_ratio), ..room.get() };
        draw_chart(&canvas.get()?, room, lab.theme.get(), &|area, look| {
            draw(area, look, cursor.get())
        })
    });
    view
}

/// plotters rounds to whole pixels, which shows on a gentle curve. A chart that is not drawn anew each
/// frame can afford finer ones.
pub fn fine_plot(
    lab: Lab,
    name: &'static str,
    draw: impl Fn(&Area, Look, Option<f64>) -> Option<()> + 'static,
) -> AnyView {
    plot(lab, name, 2.0, draw)
}

pub fn draw_chart(
    canvas: &HtmlCanvasElement,
    room: Room,
    theme: &Theme,
    draw: &dyn Fn(&Area, Look) -> Option<()>,
) -> Option<()> {
    let context = clear(canvas, room)?;
    let look = Look {
        scale: room.ratio,
        type_scale: 1.0,
        font: FONT,
        text: theme.muted,
        grid: theme.grid,
        set_dashes: Some(&|dashes| set_dashes(&context, dashes)),
    };
    draw(&CanvasBackend::with_canvas_object(canvas.clone())?.into_drawing_area(), look)
}

fn framed_canvas(
    name: &'static str,
    cursor: RwSignal<Option<f64>>,
) -> (AnyView, NodeRef<Canvas>, Memo<Room>) {
    let (frame, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let room = watch_room(frame);
    let point = move |event: PointerEvent| {
        cursor.set(Some(share_at(pointer_place(&event).0, room.get().width)))
    };
    let leave = move |event: PointerEvent| {
        // A finger lifts after every tap, and its read-out should stay.
        if event.pointer_type() == "mouse" {
            cursor.set(None);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let moved = |by: f64| Some((cursor.get().unwrap_or(1.0) + by).clamp(0.0, 1.0));
        cursor.set(match event.key().as_str() {
            "ArrowLeft" => moved(-0.02),
            "ArrowRight" => moved(0.02),
            "Escape" => None,
            _ => return,
        });
        event.prevent_default();
    };
    let view = view! {
        <div class="plot" node_ref=frame>
            <canvas node_ref=canvas role="img" tabindex="0" aria-label=name
                style=move || format!("width:{}px;height:{}px", room.get().width, room.get().height)
                on:pointermove=point on:pointerdown=point on:pointerleave=leave on:keydown=on_key on:blur=move |_| cursor.set(None)></canvas>
        </div>
    };
    (view.into_any(), canvas, room)
}
