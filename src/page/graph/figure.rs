//! The graph for a file: the canvas's drawing, with the cards drawn too and their controls left out.

use super::inspector::key_to_pictures;
use super::layout::{Header, Layout};
use super::paint::{Scene, paint_graph};
use crate::page::names::{Names, count, headline, shape};
use crate::page::pen::{Font, Pen, text_width};
use crate::page::theme::{LIGHT, mix};
use crate::session::Snapshot;

const WIDTH: f64 = 900.0;
const HEIGHT_OF_A_BRANCH: f64 = 250.0;
const LEAST_HEIGHT: f64 = 520.0;

/// Returns the drawing's width and height, and the sentences that explain it.
pub fn draw_figure(pen: &dyn Pen, names: &Names, snapshot: &Snapshot) -> (f64, f64, String) {
    let (text, classifies) = (names.text, names.outline.classifies());
    let branches = (names.outline.networks.len() - 1) as f64;
    let layout =
        Layout::new(names, WIDTH, (HEIGHT_OF_A_BRANCH * branches.powf(0.8)).max(LEAST_HEIGHT));
    for card in &layout.cards {
        let (frame, colour) = (card.frame.grown(-0.5), LIGHT.network(card.branch));
        let network = names.outline.network_of(card.branch);
        pen.begin_path();
        pen.add_rounded(frame, 10.0);
        pen.stroke_with(mix(LIGHT.paper, colour, 0.5), 1.0);

        let (left, right, y) = (frame.x + 11.0, frame.right() - 11.0, frame.y + 17.0);
        let score = network.map(|network| {
            headline(
                snapshot.networks[network].test.as_ref().and_then(|score| score.headline()),
                classifies,
            )
        });
        let score = score
            .map(|score| format!("{} {score}", if classifies { text.g_mean } else { text.r2 }))
            .unwrap_or_default();
        let (name, font) = (names.network(card.branch), Font::bold(14.0));
        let room = right - left - text_width(&score, font) - 8.0;
        pen.write_in(font, &name, (left, y), "left", room, colour);
        pen.put_text(&score, (right, y), "right", colour, font);
        let sizes = network.map(|network| &names.outline.networks[network]).map_or(
            text.branch_off.into(),
            |network| {
                format!(
                    "{} · {}",
                    shape(&network.sizes),
                    (text.parameter_count)(&count(network.parameters()))
                )
            },
        );
        if card.header == Header::Compact || network.is_none() {
            let taken = text_width(&name, font) + 10.0;
            pen.write(&sizes, (left + taken, y), "left", room - taken, LIGHT.muted);
        } else {
            pen.write(&sizes, (left, y + 18.0), "left", right - left, LIGHT.muted);
        }
    }
    paint_graph(&Scene { pen, theme: &LIGHT, names, snapshot, selection: None }, &layout);
    (layout.width, layout.height, key_to_pictures(text, &names.outline, &layout))
}
