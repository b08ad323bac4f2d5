//! A figure for a report: a title, a drawing, a legend and a caption, on white. Its PNG is its SVG, painted.

use super::download::text_file;
use crate::page::canvas::{Rect, Room, new_canvas};
use crate::page::markup::{Markup, markup};
use crate::page::pen::{Canvas, Font, Pen, Svg, text_width};
use crate::page::theme::{FONT, LIGHT};
use js_sys::Promise;
use plotters::style::RGBColor;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlImageElement, Url};

const MARGIN: f64 = 18.0;
const HEADING: f64 = 50.0;
const LINE: f64 = 19.0;
const SAMPLE: f64 = 28.0;
const TEXT: Font = Font { size: 12.0, ..Font::LABEL };
/// About 300 dots an inch.
const PNG_RATIO: f64 = 3.0;

/// The sample before a name in the legend.
#[derive(Clone, Copy)]
pub enum Key {
    Line(RGBColor, Option<[f64; 2]>),
    Marker(RGBColor, usize),
}

pub struct Drawing {
    pub body: Markup,
    pub width: f64,
    pub height: f64,
    pub legend: Vec<(Key, String)>,
    pub caption: String,
}

pub struct Figure {
    svg: String,
    room: Room,
}

impl Figure {
    pub fn new(title: &str, subtitle: &str, drawing: Drawing) -> Self {
        let (pen, width) = (Svg::default(), drawing.width);
        pen.write_in(Font::bold(16.0), title, (0.0, 10.0), "left", width, LIGHT.ink);
        pen.write_in(TEXT, subtitle, (0.0, 30.0), "left", width, LIGHT.muted);
        let mut y = HEADING + drawing.height + LINE;
        y = draw_legend(&pen, &drawing.legend, y, width);
        for line in wrap(&drawing.caption, width) {
            pen.write_in(TEXT, &line, (0.0, y), "left", width, LIGHT.muted);
            y += LINE - 2.0;
        }
        let room = Room {
            width: (width + 2.0 * MARGIN).ceil(),
            height: (y + 1.2 * MARGIN).ceil(),
            ratio: PNG_RATIO,
        };
        let svg = markup!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{}\" height=\"{}\" \
            viewBox=\"0 0 {} {}\" font-family=\"{}\" stroke-linejoin=\"round\">\n<title>{}</title>\n\
            <rect width=\"100%\" height=\"100%\" fill=\"#ffffff\"/>\n<g transform=\"translate({} {})\">\n\
            <g transform=\"translate(0 {})\">\n{}</g>\n{}</g>\n</svg>\n",
            room.width,
            room.height,
            room.width,
            room.height,
            FONT,
            title,
            MARGIN,
            MARGIN,
            HEADING,
            drawing.body,
            pen.finish()
        );
        // XML has no way to write these letters, which a name might hold.
        let is_forbidden = |letter: char| {
            (letter.is_control() && letter != '\n') || matches!(letter, '\u{fffe}' | '\u{ffff}')
        };
        Self { svg: svg.into_string().replace(is_forbidden, " "), room }
    }

    pub fn svg(&self) -> Blob {
        text_file(&self.svg, "image/svg+xml")
    }

    pub async fn png(&self) -> Option<Blob> {
        let (image, canvas) = (HtmlImageElement::new().ok()?, new_canvas()?);
        let address = Url::create_object_url_with_blob(&self.svg()).ok()?;
        image.set_src(&address);
        let decoded = JsFuture::from(image.decode()).await;
        Url::revoke_object_url(&address).and(decoded).ok()?;
        // The canvas may be rounded up to a whole pixel, which the picture must cover.
        let (pen, Room { width, height, .. }) = (Canvas::on(&canvas, self.room)?, self.room);
        pen.context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
            .ok()?;
        let encoded = Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)));
        JsFuture::from(encoded).await.ok()?.dyn_into().ok()
    }
}

/// Returns the height of the line under it.
fn draw_legend(pen: &Svg, legend: &[(Key, String)], mut y: f64, width: f64) -> f64 {
    let mut x = 0.0;
    for (key, name) in legend {
        let sample = if matches!(key, Key::Line(..)) { SAMPLE } else { 10.0 };
        let length = sample + 6.0 + text_width(name, TEXT);
        if x > 0.0 && x + length > width {
            (x, y) = (0.0, y + LINE);
        }
        pen.begin_path();
        match *key {
            Key::Line(colour, dashes) => {
                pen.add_link((x, y), (x + sample, y));
                pen.set_dashes(dashes);
                pen.stroke_with(colour, 2.2);
            }
            Key::Marker(colour, shape) => {
                pen.add_marker(shape, Rect::new(x, y, sample, 0.0).centre(), 4.2);
                pen.fill_with(colour);
            }
        }
        pen.write_in(TEXT, name, (x + sample + 6.0, y), "left", width - sample - 6.0, LIGHT.ink);
        x += length + 18.0;
    }
    if legend.is_empty() { y } else { y + LINE + 2.0 }
}

/// Lines that leave a little room, as the reader's font may be wider than ours.
fn wrap(text: &str, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = vec![];
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines
            .last_mut()
            .filter(|line| text_width(&format!("{line} {word}"), TEXT) < 0.94 * width)
        {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}
