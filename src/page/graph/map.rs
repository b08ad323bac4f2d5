//! Draws a decision map: what a network answers over the plane, under the rows themselves.

use super::diagram::Diagram;
use super::paint::Scene;
use crate::page::canvas::Rect;
use crate::page::pen::{Font, heat_map};
use crate::page::theme::mix;
use crate::session::{Dot, PlaneView};

/// A regression's dots are drawn in so many colours.
const SHADES: f32 = 12.0;

pub fn draw(scene: &Scene, network: usize, diagram: &Diagram) -> Option<()> {
    let Scene { pen, theme, names, snapshot, .. } = scene;
    let (frame, plane) = (diagram.map?, snapshot.networks[network].plane.as_ref()?);
    let classifies = names.outline.classifies();
    let tints: Vec<_> = (0..names.outline.classes.len()).map(|class| theme.class(class)).collect();
    let colour = |&[class, strength]: &[i8; 2]| {
        let strength = f32::from(strength) / 127.0;
        match tints.get(class as usize) {
            Some(&tint) => mix(theme.paper, tint, 0.06 + 0.26 * strength),
            None => theme.signed(0.75 * strength),
        }
    };
    pen.stretch(
        &heat_map(*pen, plane.side, plane.decisions.iter().map(colour))?,
        0..plane.side,
        frame,
        true,
    );
    pen.begin_path();
    pen.add_rect(frame);
    pen.stroke_with(theme.grid, 1.0);
    dots(scene, plane, frame, classifies);

    let [across, up] = if names.experiment.maps_a_plane() {
        ["x", "y"].map(String::from)
    } else {
        [0, 1].map(|input| names.input(network, input))
    };
    pen.write(
        &across,
        (frame.centre().0, frame.bottom() + 9.0),
        "center",
        frame.width,
        theme.muted,
    );
    let upward = Font { upward: true, ..Font::LABEL };
    pen.write_in(
        upward,
        &up,
        (frame.x - 8.0, frame.centre().1),
        "center",
        frame.height,
        theme.muted,
    );
    if diagram.map_has_caption {
        let caption = if classifies { names.text.map_decides } else { names.text.map_predicts };
        pen.write(caption, (frame.x, frame.y - 8.0), "left", frame.width + 16.0, theme.muted);
    }
    Some(())
}

/// Training rows are filled and test rows hollow. A regression's test rows are squares.
fn dots(Scene { pen, theme, .. }: &Scene, plane: &PlaneView, frame: Rect, classifies: bool) {
    let radius = (frame.width / 78.0).clamp(1.3, 3.3);
    let kind = |dot: &Dot| {
        (
            dot.is_test == 1,
            (if classifies { dot.target } else { SHADES / 2.0 * dot.target }).round() as i32,
        )
    };
    let mut dots = plane.dots.clone();
    dots.sort_by_key(kind);
    for alike in dots.chunk_by(|one, other| kind(one) == kind(other)) {
        let (is_test, level) = kind(&alike[0]);
        let shape = if classifies { level as usize } else { 2 * usize::from(is_test) };
        pen.begin_path();
        for dot in alike {
            pen.add_marker(
                shape,
                (
                    frame.x + frame.width * f64::from(dot.x),
                    frame.y + frame.height * f64::from(dot.y),
                ),
                radius,
            );
        }
        let (fill, rim) = match (classifies, is_test) {
            (true, true) => (theme.paper, Some(theme.class(shape))),
            (true, false) => (theme.class(shape), None),
            (false, _) => (theme.signed(2.0 * level as f32 / SHADES), Some(theme.muted)),
        };
        pen.fill_with(fill);
        if let Some(rim) = rim {
            pen.stroke_with(rim, if classifies { 1.1 } else { 0.6 });
        }
    }
}
