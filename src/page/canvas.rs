//! Sharp canvases, and the few strokes that the page draws on them. Lengths are in CSS pixels.

use super::theme::{FONT, css};
use crate::chart::marker_corners;
use leptos::{html::Div, prelude::*};
use plotters::style::RGBColor;
use std::cell::{Cell, RefCell};
use std::f64::consts::TAU;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, ResizeObserver};

/// Browsers refuse larger canvases, so a huge graph is drawn less sharply instead.
const MOST_PIXELS: f64 = 16e6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Room {
    pub width: f64,
    pub height: f64,
    pub ratio: f64,
}

pub fn watch_room(node: NodeRef<Div>) -> Memo<Room> {
    let room = RwSignal::new(Room::default());
    let measure = move || {
        if let Some(element) = node.try_get_untracked().flatten() {
            // The client size leaves out scroll bars, but may be rounded up, and filling that would bring them.
            let exact = element.get_bounding_client_rect();
            let width = exact.width().floor().min(element.client_width().into());
            let height = exact.height().floor().min(element.client_height().into());
            room.try_set(Room { width, height, ratio: window().device_pixel_ratio() });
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
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.reset_transform().ok()?;
    context.clear_rect(0.0, 0.0, width.into(), height.into());
    context.set_line_join("round");
    Some(context)
}

thread_local! {
    /// Canvases that hold heat maps at their own resolution. Each map of a frame has its own, so that
    /// the browser need not finish drawing one before the next is filled.
    static HEAT_MAPS: RefCell<Vec<HtmlCanvasElement>> = const { RefCell::new(vec![]) };
}

/// The width of a label as a [`Pen`] writes it.
pub fn label_width(label: &str) -> f64 {
    thread_local! {
        static RULER: Option<Pen> = new_canvas().and_then(|canvas| Pen::on(&canvas, Room { width: 1.0, height: 1.0, ratio: 1.0 }));
    }
    RULER.with(|ruler| ruler.as_ref().map_or(0.0, |pen| pen.width_of(label)))
}

fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

pub struct Pen {
    context: CanvasRenderingContext2d,
    heat_maps: Cell<usize>,
}

impl std::ops::Deref for Pen {
    type Target = CanvasRenderingContext2d;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

impl Pen {
    pub fn on(canvas: &HtmlCanvasElement, room: Room) -> Option<Self> {
        let ratio = room.ratio.min((MOST_PIXELS / (room.width * room.height)).sqrt());
        let context = clear(canvas, Room { ratio, ..room })?;
        context.scale(ratio, ratio).ok()?;
        context.set_text_baseline("middle");
        context.set_font(&format!("11px {FONT}"));
        Some(Self { context, heat_maps: Cell::new(0) })
    }

    pub fn fill_with(&self, colour: RGBColor) {
        self.set_fill_style_str(&css(colour));
        self.fill();
    }

    pub fn stroke_with(&self, colour: RGBColor, width: f64) {
        self.set_stroke_style_str(&css(colour));
        self.set_line_width(width);
        self.stroke();
    }

    pub fn add_rect(&self, rect: Rect) {
        self.rect(rect.x, rect.y, rect.width, rect.height);
    }

    pub fn add_rounded(&self, rect: Rect, radius: f64) {
        let _ = self.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, radius);
    }

    /// A curve that leaves and arrives horizontally.
    pub fn add_link(&self, from: (f64, f64), to: (f64, f64)) {
        let middle = (from.0 + to.0) / 2.0;
        self.move_to(from.0, from.1);
        self.bezier_curve_to(middle, from.1, middle, to.1, to.0, to.1);
    }

    pub fn add_marker(&self, shape: usize, (x, y): (f64, f64), radius: f64) {
        let Some(corners) = marker_corners(shape) else {
            self.move_to(x + radius, y);
            let _ = self.arc(x, y, radius, 0.0, TAU);
            return;
        };
        self.move_to(x + radius * corners[0].0, y + radius * corners[0].1);
        for (dx, dy) in corners[1..].iter().chain(&corners[..1]) {
            self.line_to(x + radius * dx, y + radius * dy);
        }
    }

    pub fn width_of(&self, text: &str) -> f64 {
        self.measure_text(text).map_or(0.0, |metrics| metrics.width())
    }

    /// Writes text, cut short with an ellipsis if it is wider than `room`.
    pub fn write(&self, text: &str, (x, y): (f64, f64), align: &str, room: f64, colour: RGBColor) {
        let (width, mut shown) = (self.width_of(text), text.to_owned());
        if width > room {
            let fitting = (text.chars().count() as f64 * (room - 8.0) / width) as usize;
            shown = text.chars().take(fitting).chain(['…']).collect();
        }
        self.set_text_align(align);
        self.set_fill_style_str(&css(colour));
        let _ = self.fill_text_with_max_width(&shown, x, y, room);
    }

    /// An image `width` pixels wide, to be stretched onto the canvas by [`Self::stretch`].
    pub fn heat_map(
        &self,
        width: usize,
        colours: impl Iterator<Item = RGBColor>,
    ) -> Option<HtmlCanvasElement> {
        let pixels: Vec<[u8; 4]> =
            colours.map(|RGBColor(red, green, blue)| [red, green, blue, 255]).collect();
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32)
                .ok()?;
        let slot = self.heat_maps.replace(self.heat_maps.get() + 1);
        let canvas = HEAT_MAPS.with_borrow_mut(|canvases| {
            if canvases.len() <= slot {
                canvases.push(new_canvas()?);
            }
            canvases.get(slot).cloned()
        })?;
        let room = Room { width: image.width().into(), height: image.height().into(), ratio: 1.0 };
        clear(&canvas, room)?.put_image_data(&image, 0.0, 0.0).ok()?;
        Some(canvas)
    }

    /// Draws the pixel rows `rows` of a heat map over `to`.
    pub fn stretch(
        &self,
        image: &HtmlCanvasElement,
        rows: std::ops::Range<usize>,
        to: Rect,
        smooth: bool,
    ) {
        self.set_image_smoothing_enabled(smooth);
        let (top, width, height) = (rows.start as f64, image.width().into(), rows.len() as f64);
        let _ = self.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            image, 0.0, top, width, height, to.x, to.y, to.width, to.height,
        );
    }
}
