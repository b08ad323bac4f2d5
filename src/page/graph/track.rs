//! Under the graph: one sequence from end to end, with a lane for each network and one for the truth.

use crate::chart::Axis;
use crate::page::canvas::{Rect, Room, watch_room};
use crate::page::controls::{Icon, icon_button, menu};
use crate::page::names::{Names, count};
use crate::page::painter::Picture;
use crate::page::pen::{Font, Pen};
use crate::page::state::{Action, Control, Lab};
use crate::page::theme::{Theme, mix};
use crate::session::Track;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use plotters::style::RGBColor;

const LANE: f64 = 15.0;
const NUMBERS: f64 = 13.0;
const NAMES: f64 = 136.0;

pub fn track(lab: Lab) -> AnyView {
    let has_sequences = Memo::new(move |_| !lab.outline.read().sequences.is_empty());
    (move || has_sequences.get().then(|| untrack(|| panel(lab)))).into_any()
}

pub fn height(names: &Names) -> f64 {
    LANE * (names.outline.networks.len() + 1) as f64 + NUMBERS
}

/// What the lanes show.
pub fn key(names: &Names) -> String {
    let outline = &names.outline;
    let lanes = outline.minority.map_or(names.text.track_of_values.into(), |class| {
        (names.text.track_of_class)(&names.output(class))
    });
    format!("{} · {lanes}", names.text.track_rows[usize::from(outline.test_rows == 0)])
}

fn panel(lab: Lab) -> AnyView {
    let (text, frame, canvas) = (lab.text(), NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let room = watch_room(frame);
    lab.keep_painted(canvas, move || {
        Some((Picture::Track, Room { height: height(&lab.names()), ..room.get() }))
    });
    let sequences = Signal::derive(move || lab.outline.read().sequences.clone());
    let chosen =
        Memo::new(move |_| lab.snapshot.read().track.as_ref().map_or(0, |track| track.sequence));
    let turn = move |forward: bool| {
        let all = lab.outline.read_untracked().sequences.len().max(1);
        lab.act(Action::Follow((chosen.get_untracked() + if forward { 1 } else { all - 1 }) % all));
    };
    let key = move || key(&lab.names());
    view! {
        <div class="track" role="group" aria-label=text.track>
            <div class="panel-head">
                {icon_button(Icon::Previous, text.previous_sequence, false.into(), move || turn(false))}
                {menu(lab, Control("sequence", 0), text.sequence, sequences, chosen.into(), move |sequence| lab.act(Action::Follow(sequence)))}
                {icon_button(Icon::Next, text.next_sequence, false.into(), move || turn(true))}
                <span class="hint">{key}</span>
            </div>
            <div node_ref=frame style:height=move || format!("{}px", height(&lab.names()))>
                <canvas node_ref=canvas role="img" aria-label=key></canvas>
            </div>
        </div>
    }
    .into_any()
}

pub fn draw(pen: &dyn Pen, theme: &Theme, names: &Names, track: &Track, width: f64) {
    let (rows, left) = (track.truth.len(), NAMES.min(0.3 * width));
    let (pitch, lanes) = ((width - left - 2.0) / rows as f64, names.outline.networks.len());
    let stretch = |lane: usize, from: usize, length: usize| {
        Rect::new(
            left + pitch * from as f64,
            LANE * lane as f64 + 1.0,
            pitch * length as f64,
            LANE - 2.0,
        )
    };
    // Each run of rows that pass, as one rectangle that is so many lanes tall.
    let fill_runs = |values: &[f32],
                     passes: fn(f32) -> bool,
                     lanes: std::ops::Range<usize>,
                     colour: RGBColor| {
        let mut from = 0;
        pen.begin_path();
        for run in values.chunk_by(|&one, &other| passes(one) == passes(other)) {
            if passes(run[0]) {
                pen.add_rect(Rect {
                    height: LANE * lanes.len() as f64 - 2.0,
                    ..stretch(lanes.start, from, run.len())
                });
            }
            from += run.len();
        }
        pen.fill_with(colour);
    };
    // An area whose height is the value, over the runs that pass.
    let fill_area = |values: &[f32], passes: fn(f32) -> bool, lane: usize, colour: RGBColor| {
        let mut from = 0;
        pen.begin_path();
        for run in values.chunk_by(|&one, &other| passes(one) == passes(other)) {
            let frame = stretch(lane, from, run.len());
            from += run.len();
            if passes(run[0]) {
                let top = |value: f32| {
                    frame.bottom()
                        - 1.0
                        - (frame.height - 1.0) * f64::from(value.clamp(-1.0, 1.0) + 1.0) / 2.0
                };
                pen.move_to((frame.x, frame.bottom()));
                pen.line_to((frame.x, top(run[0])));
                run.iter().zip(0..).for_each(|(&value, row)| {
                    pen.line_to((frame.x + pitch * (f64::from(row) + 0.5), top(value)))
                });
                pen.line_to((frame.right(), top(run[run.len() - 1])));
                pen.line_to((frame.right(), frame.bottom()));
            }
        }
        pen.fill_with(colour);
    };
    let name = |lane: usize, name: &str, colour| {
        pen.write_in(
            Font::bold(11.0),
            name,
            (left - 7.0, LANE * (lane as f64 + 0.5)),
            "right",
            left - 7.0,
            colour,
        )
    };

    let is_known: fn(f32) -> bool = |value| !value.is_nan();
    let truth = names.outline.minority.map_or(theme.muted, |class| theme.class(class));
    if let Some(class) = names.outline.minority {
        fill_runs(&track.truth, is_known, lanes..lanes + 1, mix(theme.paper, theme.grid, 0.8));
        fill_runs(&track.truth, |value| value > 0.0, 0..lanes + 1, mix(theme.paper, truth, 0.16));
        fill_runs(&track.truth, |value| value > 0.0, lanes..lanes + 1, truth);
        name(lanes, &(names.text.truly)(&names.output(class)), truth);
    } else {
        fill_area(&track.truth, is_known, lanes, truth);
        name(lanes, names.text.true_value, truth);
    }
    for (lane, (network, answers)) in
        names.outline.networks.iter().zip(track.answers.chunks(rows)).enumerate()
    {
        let colour = theme.network(network.branch);
        let classifies = names.outline.classifies();
        pen.set_opacity(if classifies { 0.25 } else { 1.0 });
        fill_area(answers, is_known, lane, colour);
        pen.set_opacity(1.0);
        if classifies {
            fill_area(answers, |value| value > 0.0, lane, colour);
        }
        name(lane, &names.network(network.branch), colour);
    }
    let y = LANE * (lanes + 1) as f64 + NUMBERS / 2.0 + 1.0;
    let caption = if track.length > rows {
        (names.text.first_of)(&count(track.length))
    } else {
        names.text.position.into()
    };
    pen.write(&caption, (left - 7.0, y), "right", left - 7.0, theme.muted);
    for tick in Axis::linear([1.0, rows as f64]).ticks(((width - left) / 45.0) as usize) {
        let x = left + pitch * (tick - 0.5);
        if tick.fract() == 0.0 && x < width - 12.0 {
            pen.write(&tick.to_string(), (x, y), "center", 40.0, theme.muted);
        }
    }
}
