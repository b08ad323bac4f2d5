//! The figures that a run has, drawn by the code that draws them on the page.

use super::figure::{Drawing, Figure, Key};
use crate::chart::{Look, Scatter};
use crate::page::canvas::Rect;
use crate::page::graph;
use crate::page::markup::{Markup, markup};
use crate::page::names::{Names, count, table_title};
use crate::page::pen::{Font, Pen, Svg, label_width};
use crate::page::scores::{Chart, Run};
use crate::page::state::Lab;
use crate::page::theme::{FEW_CLASSES, FONT, LIGHT, mix};
use crate::run::recalls;
use crate::session::{Outline, Snapshot};
use leptos::prelude::Get;
use plotters::coord::Shift;
use plotters::prelude::{DrawingArea, IntoDrawingArea, SVGBackend};

pub const WIDE: f64 = 900.0;
const CHART: (f64, f64) = (620.0, 320.0);
/// plotters draws in whole pixels, so a chart is drawn this much larger and scaled back.
const FINENESS: f64 = 10.0;

#[derive(Clone, Copy)]
pub enum Subject {
    Network,
    Track,
    Scores,
    Loss,
    /// The confusion matrix, or predicted against true.
    Outcome,
}

impl Subject {
    pub fn all(outline: &Outline) -> Vec<Self> {
        let applies = |subject: &Self| match subject {
            Self::Network | Self::Loss => true,
            Self::Track => !outline.sequences.is_empty(),
            Self::Scores | Self::Outcome => outline.test_rows > 0,
        };
        [Self::Network, Self::Track, Self::Scores, Self::Loss, Self::Outcome]
            .into_iter()
            .filter(applies)
            .collect()
    }

    pub fn slug(self) -> &'static str {
        match self {
            Self::Network => "network",
            Self::Track => "sequence",
            Self::Scores => "scores",
            Self::Loss => "loss",
            Self::Outcome => "test-rows",
        }
    }

    /// `focus` is the branch whose loss and outcome are shown.
    pub fn title(self, names: &Names, focus: Option<usize>) -> String {
        let (text, classifies) = (names.text, names.outline.classifies());
        let of_the_focus = |what: &str| match names.outline.twin {
            Some(_) => format!("{what} · {}", names.network(focus)),
            None => what.into(),
        };
        match self {
            Self::Network => text.network.into(),
            Self::Track => text.track.into(),
            Self::Scores => if classifies { text.g_mean } else { text.r2 }.into(),
            Self::Loss => of_the_focus(text.loss),
            Self::Outcome => {
                of_the_focus(if classifies { text.confusion } else { text.predicted_against_true })
            }
        }
    }

    pub fn draw(self, lab: Lab) -> Option<Figure> {
        let (names, snapshot, focus) = (lab.names(), lab.snapshot.get(), lab.focus.get());
        let (text, classifies) = (names.text, names.outline.classifies());
        let (captions, view) = (text.export_view(), snapshot.networks.get(lab.focused_network())?);
        let run = Run { names: &names, snapshot: &snapshot, theme: &LIGHT, ghost: None };
        let drawing = match self {
            Self::Network => network(&names, &snapshot),
            Self::Track => {
                let (pen, track) = (Svg::default(), snapshot.track.as_ref()?);
                graph::track::draw(&pen, &LIGHT, &names, track, WIDE);
                let caption = format!(
                    "{} · {}",
                    names.outline.sequences[track.sequence],
                    graph::track::key(&names)
                );
                Drawing {
                    body: pen.finish(),
                    width: WIDE,
                    height: graph::track::height(&names),
                    legend: vec![],
                    caption,
                }
            }
            Self::Scores if classifies => curves(
                &run.headlines(),
                format!("{} {}", captions.g_mean_caption, text.g_mean_meaning),
            )?,
            Self::Scores => {
                curves(&run.headlines(), format!("{} {}", captions.r2_caption, text.r2_meaning))?
            }
            Self::Loss => curves(&run.losses(focus), captions.loss_caption.into())?,
            Self::Outcome if classifies => confusion(&names, &view.test.as_ref()?.confusion),
            Self::Outcome => {
                let (colour, points) = (LIGHT.network(focus), &view.predictions);
                let scatter = Scatter {
                    points,
                    names: [text.true_value, text.predicted],
                    colour,
                    cursor: None,
                };
                let legend = vec![
                    (
                        Key::Marker(colour, 0),
                        (captions.test_rows_shown)(
                            &count(points.len()),
                            &count(names.outline.test_rows),
                        ),
                    ),
                    (Key::Line(LIGHT.muted, None), captions.diagonal.into()),
                ];
                chart(
                    CHART,
                    |area, look| scatter.draw(area, look).ok(),
                    legend,
                    (captions.scatter_caption)(&names.output(0)),
                )?
            }
        };
        let subtitle = format!(
            "{} · {} {} · {} {}",
            table_title(text, &names.experiment),
            text.epoch,
            snapshot.epoch,
            text.seed,
            names.experiment.seed
        );
        Some(Figure::new(&self.title(&names, focus), &subtitle, drawing))
    }
}

fn network(names: &Names, snapshot: &Snapshot) -> Drawing {
    let (text, pen) = (names.text, Svg::default());
    let (width, height, caption) = graph::draw_figure(&pen, names, snapshot);
    let weights = [
        (Key::Line(LIGHT.positive, None), text.export_view().positive_weight.into()),
        (
            Key::Line(LIGHT.negative, Some(graph::NEGATIVE_DASHES)),
            text.export_view().negative_weight.into(),
        ),
    ];
    let classes = (0..names.outline.classes.len())
        .map(|class| (Key::Marker(LIGHT.class(class), class), names.output(class)));
    let has_class_colours = names.outline.classes.len() <= FEW_CLASSES
        || names.outline.networks.iter().any(|network| network.has_plane);
    let legend = weights.into_iter().chain(classes.filter(|_| has_class_colours)).collect();
    Drawing {
        body: pen.finish(),
        width,
        height,
        legend,
        caption: format!("{} {caption}", text.export_view().network_caption),
    }
}

fn curves(curves: &Chart, caption: String) -> Option<Drawing> {
    let drawn =
        curves.lines.iter().filter(|line| line.points.iter().any(|point| !point.1.is_nan()));
    let legend =
        drawn.map(|line| (Key::Line(line.colour, line.stroke.dashes()), line.name.clone()));
    chart(CHART, |area, look| curves.draw(area, look, None), legend.collect(), caption)
}

pub fn chart(
    (width, height): (f64, f64),
    draw: impl FnOnce(&DrawingArea<SVGBackend, Shift>, Look) -> Option<()>,
    legend: Vec<(Key, String)>,
    caption: String,
) -> Option<Drawing> {
    let mut svg = String::new();
    // The SVG backend divides every font size by 1.24.
    let look = Look {
        scale: FINENESS,
        type_scale: 1.24,
        font: FONT,
        text: LIGHT.muted,
        grid: LIGHT.grid,
        set_dashes: None,
    };
    let size = ((width * FINENESS) as u32, (height * FINENESS) as u32);
    draw(&SVGBackend::with_string(&mut svg, size).into_drawing_area(), look)?;
    let elements = Markup::from_library(svg.split_once('>')?.1.rsplit_once("</svg>")?.0);
    let body = markup!("<g transform=\"scale({})\">{}</g>", 1.0 / FINENESS, elements);
    Some(Drawing { body, width, height, legend, caption })
}

fn confusion(names: &Names, counts: &[Vec<u32>]) -> Drawing {
    let (text, pen, size) = (names.text, Svg::default(), counts.len());
    let classes: Vec<String> = (0..size).map(|class| names.output(class)).collect();
    let label = classes
        .iter()
        .map(|name| label_width(name))
        .fold(label_width(text.true_class), f64::max)
        .min(160.0)
        + 12.0;
    let side = (420.0 / size as f64).clamp(28.0, 100.0).floor();
    // Names that are wider than a cell stand on end.
    let upward = classes.iter().any(|name| label_width(name) > side - 6.0);
    let (top, pitch) = (if upward { label } else { 18.0 } + 18.0, side.min(44.0));
    let right = label + side * size as f64;
    pen.write(text.export_view().predicted_across, (label, 6.0), "left", 200.0, LIGHT.muted);
    pen.write(text.true_class, (label - 8.0, top - 10.0), "right", label, LIGHT.muted);
    pen.write(text.recall, (right + 56.0, top - 10.0), "right", 56.0, LIGHT.muted);
    for (truth, (row, recall)) in counts.iter().zip(recalls(counts)).enumerate() {
        let (y, total) = (top + pitch * truth as f64, row.iter().sum::<u32>().max(1));
        let (x, align) =
            (label + side * (truth as f64 + 0.5), if upward { "left" } else { "center" });
        pen.write_in(
            Font { upward, ..Font::LABEL },
            &classes[truth],
            (x, top - if upward { 4.0 } else { 10.0 }),
            align,
            label,
            LIGHT.ink,
        );
        pen.write(
            &classes[truth],
            (label - 8.0, y + pitch / 2.0),
            "right",
            label - 10.0,
            LIGHT.ink,
        );
        for (predicted, &rows) in row.iter().enumerate() {
            let cell = Rect::new(label + side * predicted as f64, y, side, pitch).grown(-1.0);
            let tint = if predicted == truth { LIGHT.positive } else { LIGHT.negative };
            pen.begin_path();
            pen.add_rect(cell);
            pen.fill_with(if rows == 0 {
                mix(LIGHT.paper, LIGHT.grid, 0.4)
            } else {
                mix(LIGHT.paper, tint, 0.1 + 0.45 * rows as f32 / total as f32)
            });
            let font = Font { bold: predicted == truth, ..Font::LABEL };
            pen.put_text(
                &rows.to_string(),
                cell.centre(),
                "center",
                if rows == 0 { LIGHT.muted } else { LIGHT.ink },
                font,
            );
        }
        let recall =
            recall.map_or(text.no_rows.into(), |recall| format!("{:.1} %", 100.0 * recall));
        pen.put_text(
            &recall,
            (right + 56.0, y + pitch / 2.0),
            "right",
            LIGHT.ink,
            Font::bold(11.0),
        );
    }
    let legend =
        [(LIGHT.positive, text.export_view().right), (LIGHT.negative, text.export_view().wrong)];
    Drawing {
        body: pen.finish(),
        width: (right + 56.0).max(380.0),
        height: top + pitch * size as f64,
        legend: legend
            .map(|(tint, name)| (Key::Marker(mix(LIGHT.paper, tint, 0.55), 2), name.into()))
            .into(),
        caption: text.export_view().confusion_caption.into(),
    }
}
