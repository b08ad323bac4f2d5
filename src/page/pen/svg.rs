//! The pen that writes SVG, in the plain subset that word processors import.

use super::{Canvas, Font, Pen, Point};
use crate::page::canvas::{Rect, Room, new_canvas};
use crate::page::markup::{Markup, markup};
use crate::page::theme::css;
use plotters::style::{RGBColor, WHITE};
use std::cell::{Cell, RefCell};
use std::ops::Range;
use web_sys::HtmlCanvasElement;

/// Heat maps are stored at this many pixels per CSS pixel, as not every program can enlarge one sharply.
const IMAGE_RATIO: f64 = 3.0;

#[derive(Default)]
pub struct Svg {
    elements: RefCell<Markup>,
    path: RefCell<Markup>,
    transparency: Cell<f64>,
    dashes: Cell<Option<[f64; 2]>>,
}

impl Svg {
    pub fn finish(self) -> Markup {
        self.elements.into_inner()
    }

    fn add_to_path(&self, piece: Markup) {
        self.path.borrow_mut().add(piece);
    }

    fn paint_path(&self, paint: Markup) {
        let (path, opacity) = (self.path.borrow().clone(), 1.0 - self.transparency.get());
        let opacity = (opacity < 1.0).then(|| markup!(" opacity=\"{}\"", format!("{opacity:.2}")));
        if path != Markup::default() {
            self.elements.borrow_mut().add(markup!(
                "<path d=\"{}\" {}{}/>\n",
                path,
                paint,
                opacity
            ));
        }
    }
}

impl Pen for Svg {
    fn begin_path(&self) {
        self.path.take();
    }

    fn move_to(&self, (x, y): Point) {
        self.add_to_path(markup!("M{} {}", x, y));
    }

    fn line_to(&self, (x, y): Point) {
        self.add_to_path(markup!("L{} {}", x, y));
    }

    fn add_link(&self, from: Point, to: Point) {
        let middle = (from.0 + to.0) / 2.0;
        self.move_to(from);
        self.add_to_path(markup!("C{} {} {} {} {} {}", middle, from.1, middle, to.1, to.0, to.1));
    }

    fn add_rect(&self, Rect { x, y, width, height }: Rect) {
        // A canvas skips what is not finite.
        if (x + y + width + height).is_finite() {
            self.add_to_path(markup!("M{} {}h{}v{}h{}z", x, y, width, height, -width));
        }
    }

    fn add_rounded(&self, rect: Rect, radius: f64) {
        let (across, down) = (rect.width - 2.0 * radius, rect.height - 2.0 * radius);
        self.move_to((rect.x + radius, rect.y));
        for (side, x, y) in [
            (markup!("h{}", across), 1.0, 1.0),
            (markup!("v{}", down), -1.0, 1.0),
            (markup!("h{}", -across), -1.0, -1.0),
            (markup!("v{}", -down), 1.0, -1.0),
        ] {
            self.add_to_path(markup!(
                "{}a{} {} 0 0 1 {} {}",
                side,
                radius,
                radius,
                x * radius,
                y * radius
            ));
        }
        self.add_to_path(markup!("z"));
    }

    fn fill_with(&self, colour: RGBColor) {
        self.paint_path(markup!("fill=\"{}\"", css(colour)));
    }

    fn stroke_with(&self, colour: RGBColor, width: f64) {
        let dashes =
            self.dashes.get().map(|[dash, gap]| markup!(" stroke-dasharray=\"{} {}\"", dash, gap));
        self.paint_path(markup!(
            "fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"{}",
            css(colour),
            width,
            dashes
        ));
    }

    fn set_opacity(&self, opacity: f64) {
        self.transparency.set(1.0 - opacity);
    }

    fn set_dashes(&self, dashes: Option<[f64; 2]>) {
        self.dashes.set(dashes);
    }

    fn erase(&self, rect: Rect) {
        self.begin_path();
        self.add_rect(rect);
        self.fill_with(WHITE);
    }

    fn put_text(&self, text: &str, (x, y): Point, align: &str, colour: RGBColor, font: Font) {
        let anchor = match align {
            "left" => "start",
            "right" => "end",
            _ => "middle",
        };
        let bold = font.bold.then(|| markup!(" font-weight=\"600\""));
        let turn = font.upward.then(|| markup!(" transform=\"rotate(-90 {} {})\"", x, y));
        self.elements.borrow_mut().add(markup!(
            "<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\" fill=\"{}\"{}{}>{}</text>\n",
            x, y + 0.35 * font.size, font.size, anchor, css(colour), bold, turn, text
        ));
    }

    /// Each is copied out as it is drawn, so one will do.
    fn next_heat_map(&self) -> usize {
        0
    }

    fn stretch(&self, image: &HtmlCanvasElement, rows: Range<usize>, to: Rect, smooth: bool) {
        let cut_out = || {
            let (canvas, ratio) = (new_canvas()?, if smooth { 1.0 } else { IMAGE_RATIO });
            let room = Room { width: to.width.ceil(), height: to.height.ceil(), ratio };
            Canvas::on(&canvas, room)?.stretch(
                image,
                rows,
                Rect::new(0.0, 0.0, room.width, room.height),
                smooth,
            );
            canvas.to_data_url().ok()
        };
        self.elements.borrow_mut().add(markup!(
            "<image x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" preserveAspectRatio=\"none\" xlink:href=\"{}\"/>\n",
            to.x, to.y, to.width, to.height, cut_out()
        ));
    }
}
