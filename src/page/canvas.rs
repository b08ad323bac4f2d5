//! Sharp canvases, and the room that they have. Lengths are in CSS pixels.

use leptos::{html::Div, prelude::*};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, MouseEvent, OffscreenCanvas,
    ResizeObserver,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(self, by: f64) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn contains(self, (x, y): (f64, f64)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// An element's size, and the screen's pixels per CSS pixel.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

/// How much presentation mode enlarges an element. The window's coordinates are that many times its own.
pub fn zoom(element: &Element) -> f64 {
    let zoom = js_sys::Reflect::get(element, &"currentCSSZoom".into());
    zoom.ok().and_then(|zoom| zoom.as_f64()).unwrap_or(1.0)
}

/// Where a pointer is within the element that it is over.
pub fn pointer_place(event: &MouseEvent) -> (f64, f64) {
    let element = event_target::<Element>(event);
    let (edges, zoom) = (element.get_bounding_client_rect(), zoom(&element));
    (
        (f64::from(event.client_x()) - edges.left()) / zoom,
        (f64::from(event.client_y()) - edges.top()) / zoom,
    )
}

pub fn watch_room(node: NodeRef<Div>) -> Memo<Room> {
    let room = RwSignal::new(Room::default());
    let measure = move || {
        if let Some(element) = node.try_get_untracked().flatten() {
            // The client size leaves out scroll bars, but may be rounded up, and filling that would bring them.
            let exact = element.get_bounding_client_rect();
            let zoom = zoom(&element);
            let width = (exact.width() / zoom).floor().min(element.client_width().into());
            let height = (exact.height() / zoom).floor().min(element.client_height().into());
            room.try_set(Room { width, height, ratio: window().device_pixel_ratio() * zoom });
        }
    };
    let callback = Closure::<dyn Fn()>::new(measure).into_js_value();
    let observer = StoredValue::new_local(ResizeObserver::new(callback.unchecked_ref()).ok());
    Effect::new(move |_| {
        node.get().zip(observer.get_value()).map(|(element, observer)| observer.observe(&element))
    });
    // Zooming changes the ratio, but not always the element's size.
    let on_resize = window_event_listener(leptos::ev::resize, move |_| measure());
    on_cleanup(move || {
        on_resize.remove();
        observer.try_get_value().flatten().inspect(ResizeObserver::disconnect);
    });
    Memo::new(move |_| room.get())
}

/// Gives a canvas a device pixel for each of the screen's, clears it, and returns its context.
pub fn clear(
    canvas: &HtmlCanvasElement,
    Room { width, height, ratio }: Room,
) -> Option<CanvasRenderingContext2d> {
    let (width, height) = ((width * ratio).round() as u32, (height * ratio).round() as u32);
    resize(canvas, width, height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.reset_transform().ok()?;
    context.clear_rect(0.0, 0.0, width.into(), height.into());
    context.set_line_join("round");
    Some(context)
}

/// In device pixels. Setting even the same size would make the browser start the canvas afresh.
pub fn resize(canvas: &HtmlCanvasElement, width: u32, height: u32) {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

/// The lengths of a dash and a gap, or `None` for a solid line.
pub fn set_dashes(context: &CanvasRenderingContext2d, dashes: Option<[f64; 2]>) {
    let _ = context
        .set_line_dash(&dashes.into_iter().flatten().map(JsValue::from).collect::<js_sys::Array>());
}

pub fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

/// A canvas that a worker can have too. It passes for an element, as web-sys and plotters-canvas have no
/// type for both, and the two draw alike.
pub fn offscreen_canvas() -> HtmlCanvasElement {
    OffscreenCanvas::new(1, 1).expect("a canvas of one pixel").unchecked_into()
}
