//! The pen on a canvas, which also measures text and holds heat maps for any pen.

use super::{Font, Pen, Point};
use crate::page::canvas::{Rect, Room, clear, offscreen_canvas, set_dashes};
use crate::page::theme::{FONT, css};
use plotters::style::RGBColor;
use std::cell::{Cell, RefCell};
use std::{collections::HashMap, f64::consts::FRAC_PI_2, ops::Range};
use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Browsers refuse larger canvases, so a huge graph is drawn less sharply instead.
const MOST_PIXELS: f64 = 16e6;
const MOST_WIDTHS: usize = 500;

thread_local! {
    /// Canvases that hold heat maps at their own resolution. Each map of a frame has its own, so that
    /// the browser need not finish drawing one before the next is filled.
    static HEAT_MAPS: RefCell<Vec<HtmlCanvasElement>> = const { RefCell::new(vec![]) };
    /// By text, size and boldness. Labels recur in every frame, and each measurement leaves garbage.
    static WIDTHS: RefCell<HashMap<(String, u64, bool), f64>> = RefCell::default();
    static RULER: Option<Canvas> = Canvas::on(&offscreen_canvas(), Room { width: 1.0, height: 1.0, ratio: 1.0 });
}

pub struct Canvas {
    pub context: CanvasRenderingContext2d,
    font: Cell<Option<(f64, bool)>>,
    heat_maps: Cell<usize>,
}

pub fn label_width(label: &str) -> f64 {
    text_width(label, Font::LABEL)
}

pub fn text_width(text: &str, font: Font) -> f64 {
    let measure = |ruler: &Canvas| {
        ruler.use_font(font);
        Some(ruler.context.measure_text(text).ok()?.width())
    };
    WIDTHS.with_borrow_mut(|widths| {
        if widths.len() > MOST_WIDTHS {
            widths.clear();
        }
        *widths
            .entry((text.into(), font.size.to_bits(), font.bold))
            .or_insert_with(|| RULER.with(|ruler| ruler.as_ref().and_then(measure).unwrap_or(0.0)))
    })
}

/// An image `width` pixels wide, for [`Pen::stretch`].
pub fn heat_map(
    pen: &dyn Pen,
    width: usize,
    colours: impl Iterator<Item = RGBColor>,
) -> Option<HtmlCanvasElement> {
    let pixels: Vec<[u8; 4]> =
        colours.map(|RGBColor(red, green, blue)| [red, green, blue, 255]).collect();
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width as u32).ok()?;
    let slot = pen.next_heat_map();
    let canvas = HEAT_MAPS.with_borrow_mut(|canvases| {
        if canvases.len() <= slot {
            canvases.push(offscreen_canvas());
        }
        canvases.get(slot).cloned()
    })?;
    let room = Room { width: image.width().into(), height: image.height().into(), ratio: 1.0 };
    clear(&canvas, room)?.put_image_data(&image, 0.0, 0.0).ok()?;
    Some(canvas)
}

impl Canvas {
    pub fn on(canvas: &HtmlCanvasElement, room: Room) -> Option<Self> {
        let ratio = room.ratio.min((MOST_PIXELS / (room.width * room.height)).sqrt());
        let context = clear(canvas, Room { ratio, ..room })?;
        context.scale(ratio, ratio).ok()?;
        context.set_text_baseline("middle");
        Some(Self { context, font: Cell::new(None), heat_maps: Cell::new(0) })
    }

    fn use_font(&self, Font { size, bold, .. }: Font) {
        if self.font.replace(Some((size, bold))) != Some((size, bold)) {
            self.context.set_font(&format!("{} {size}px {FONT}", if bold { 600 } else { 400 }));
        }
    }
}

impl Pen for Canvas {
    fn begin_path(&self) {
        self.context.begin_path();
    }

    fn move_to(&self, (x, y): Point) {
        self.context.move_to(x, y);
    }

    fn line_to(&self, (x, y): Point) {
        self.context.line_to(x, y);
    }

    fn add_link(&self, from: Point, to: Point) {
        let middle = (from.0 + to.0) / 2.0;
        self.move_to(from);
        self.context.bezier_curve_to(middle, from.1, middle, to.1, to.0, to.1);
    }

    fn add_rect(&self, rect: Rect) {
        self.context.rect(rect.x, rect.y, rect.width, rect.height);
    }

    fn add_rounded(&self, rect: Rect, radius: f64) {
        let _ = self.context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, radius);
    }

    fn fill_with(&self, colour: RGBColor) {
        self.context.set_fill_style_str(&css(colour));
        self.context.fill();
    }

    fn stroke_with(&self, colour: RGBColor, width: f64) {
        self.context.set_stroke_style_str(&css(colour));
        self.context.set_line_width(width);
        self.context.stroke();
    }

    fn set_opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    fn set_dashes(&self, dashes: Option<[f64; 2]>) {
        set_dashes(&self.context, dashes);
    }

    fn erase(&self, rect: Rect) {
        self.context.clear_rect(rect.x, rect.y, rect.width, rect.height);
    }

    fn put_text(&self, text: &str, (x, y): Point, align: &str, colour: RGBColor, font: Font) {
        self.use_font(font);
        self.context.set_text_align(align);
        self.context.set_fill_style_str(&css(colour));
        if !font.upward {
            return drop(self.context.fill_text(text, x, y));
        }
        self.context.save();
        let _ = self.context.rotate(-FRAC_PI_2);
        let _ = self.context.fill_text(text, -y, x);
        self.context.restore();
    }

    fn next_heat_map(&self) -> usize {
        self.heat_maps.replace(self.heat_maps.get() + 1)
    }

    fn stretch(&self, image: &HtmlCanvasElement, rows: Range<usize>, to: Rect, smooth: bool) {
        self.context.set_image_smoothing_enabled(smooth);
        let (top, width, height) = (rows.start as f64, image.width().into(), rows.len() as f64);
        let _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                image, 0.0, top, width, height, to.x, to.y, to.width, to.height,
            );
    }
}
