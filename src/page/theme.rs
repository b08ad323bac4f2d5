//! The colours that canvases draw with. `www/style/base.css` has the page's own.

use leptos::prelude::*;
use plotters::style::RGBColor;
use wasm_bindgen::prelude::*;

pub const FONT: &str =
    "system-ui, -apple-system, 'Segoe UI', Inter, 'Noto Sans CJK KR', sans-serif";

/// Up to so many classes are shown at full size, each with its own colour and number.
pub const FEW_CLASSES: usize = 4;

const fn rgb(hex: u32) -> RGBColor {
    RGBColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub struct Theme {
    pub is_dark: bool,
    pub ink: RGBColor,
    pub muted: RGBColor,
    pub grid: RGBColor,
    pub paper: RGBColor,
    pub positive: RGBColor,
    pub negative: RGBColor,
    pub tangent: RGBColor,
    branches: [u32; 8],
    classes: [u32; 10],
}

pub static LIGHT: Theme = Theme {
    is_dark: false,
    ink: rgb(0x14202e),
    muted: rgb(0x586474),
    grid: rgb(0xe3e7ec),
    paper: rgb(0xffffff),
    positive: rgb(0x1f6fc5),
    negative: rgb(0xe07b1a),
    tangent: rgb(0xb02f5c),
    branches: [0x7445bd, 0x09766a, 0xb02f5c, 0x80591c, 0x44730f, 0x9c2fa0, 0x3f6577, 0xb23a25],
    classes: [
        0xc6407e, 0xa38600, 0x3d5068, 0x23985f, 0x8d5fd3, 0xd1493f, 0x1596a6, 0x7a5435, 0x74a11c,
        0x8a8f98,
    ],
};

static DARK: Theme = Theme {
    is_dark: true,
    ink: rgb(0xe8edf3),
    muted: rgb(0xa2aebc),
    grid: rgb(0x2d3948),
    paper: rgb(0x18222f),
    positive: rgb(0x4a98ec),
    negative: rgb(0xee8f33),
    tangent: rgb(0xf08bb0),
    branches: [0xb99af0, 0x58c9b9, 0xf08bb0, 0xd4ac6c, 0x9dcb66, 0xdf8fe2, 0x92bccf, 0xf2937f],
    classes: [
        0xee6fa8, 0xd9bb33, 0x7fdbe6, 0x54c98f, 0xb08cf0, 0xf07a70, 0x8fa3ff, 0xc29a78, 0xa9d452,
        0xb4b9c2,
    ],
};

impl Theme {
    pub fn of(is_dark: bool) -> &'static Self {
        if is_dark { &DARK } else { &LIGHT }
    }

    /// A branch's colour, or ink for the top or the flat network.
    pub fn network(&self, branch: Option<usize>) -> RGBColor {
        branch.map_or(self.ink, |branch| rgb(self.branches[branch % self.branches.len()]))
    }

    pub fn class(&self, class: usize) -> RGBColor {
        rgb(self.classes[class % self.classes.len()])
    }

    pub fn sign(&self, value: f32) -> RGBColor {
        if value < 0.0 { self.negative } else { self.positive }
    }

    /// Orange at −1, the paper's colour at 0, blue at 1.
    pub fn signed(&self, value: f32) -> RGBColor {
        mix(self.paper, self.sign(value), value.abs())
    }
}

pub fn system_is_dark() -> RwSignal<bool> {
    let is_dark = RwSignal::new(false);
    if let Ok(Some(dark)) = window().match_media("(prefers-color-scheme: dark)") {
        is_dark.set(dark.matches());
        let query = dark.clone();
        let on_change = Closure::<dyn Fn()>::new(move || is_dark.set(query.matches()));
        dark.set_onchange(Some(on_change.into_js_value().unchecked_ref()));
    }
    is_dark
}

/// `share` of the way from one colour to another; NaN counts as none of it.
pub fn mix(from: RGBColor, to: RGBColor, share: f32) -> RGBColor {
    let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
    let channel = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
    };
    RGBColor(channel(from.0, to.0), channel(from.1, to.1), channel(from.2, to.2))
}

pub fn css(RGBColor(red, green, blue): RGBColor) -> String {
    format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
}
