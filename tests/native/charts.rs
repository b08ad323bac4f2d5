//! Charts must survive any numbers that a diverging run produces.

use crate::*;
use mlp_lab::chart::{Axis, Curves, Line, Look, RowErrors, Scatter, Stroke, Tangent, significant};
use mlp_lab::run::RowError;
use plotters::prelude::*;

const LOOK: Look = Look {
    scale: 2.0,
    type_scale: 1.0,
    font: "sans-serif",
    text: BLACK,
    grid: BLACK,
    set_dashes: None,
};

fn svg(lines: &[Line], values: Axis) -> String {
    let mut text = String::new();
    let epochs = Axis::linear(lines.iter().flat_map(|line| &line.points).map(|point| point.0));
    let curves = Curves {
        bands: &[],
        clips: false,
        lines,
        epochs,
        values,
        epoch_name: "epoch",
        cursor: None,
        format: |value| significant(value, 3),
    };
    curves.draw(&SVGBackend::with_string(&mut text, (600, 400)).into_drawing_area(), LOOK).unwrap();
    text
}

fn line(values: &[f64], stroke: Stroke) -> Line {
    let points = values.iter().enumerate().map(|(epoch, &value)| (epoch as f64, value)).collect();
    Line { name: "loss".into(), points, colour: RED, stroke }
}

#[test]
fn no_values_hang_or_break_a_chart() {
    let awkward = [
        0.0,
        -0.0,
        1.0,
        1.0 + f64::EPSILON,
        -3.0,
        1e-320,
        1e38,
        f64::MAX,
        f64::MIN,
        f64::INFINITY,
        f64::NAN,
    ];
    let mut random = seeded(4);
    for _ in 0..400 {
        let values: Vec<f64> =
            (0..random.below(5)).map(|_| awkward[random.below(awkward.len())]).collect();
        for axis in [Axis::linear(values.clone()), Axis::logarithmic(values.clone())] {
            assert!((1..=6).contains(&axis.ticks(5).len()), "{axis:?}");
            assert!(
                !svg(&[line(&values, Stroke::Solid), line(&values, Stroke::Dashed(1))], axis)
                    .contains("NaN")
            );
        }
        let (points, mut text): (Vec<_>, _) = (
            values.windows(2).map(|pair| [pair[0] as f32, pair[1] as f32]).collect(),
            String::new(),
        );
        let scatter = Scatter {
            points: &points,
            names: ["true", "predicted"],
            colour: RED,
            cursor: Some(0.5),
        };
        scatter
            .draw(&SVGBackend::with_string(&mut text, (600, 400)).into_drawing_area(), LOOK)
            .unwrap();

        let area = SVGBackend::with_string(&mut text, (600, 400)).into_drawing_area();
        let curve: Vec<_> = values.windows(2).map(|pair| (pair[0], pair[1])).collect();
        let [x, y, slope] = [(); 3].map(|()| awkward[random.below(awkward.len())]);
        let tangent = Tangent {
            curve: &curve,
            point: (x, y),
            slope,
            slope_name: "slope",
            destination: Some((y, x)),
            names: ["w", "E"],
            colours: [BLACK, RED],
            cursor: Some(0.5),
        };
        tangent.draw(&area, LOOK).unwrap();
        let row = |(row, &error): (u32, &f64)| RowError {
            row,
            error: error as f32,
            truth: 0.0,
            predicted: 0.0,
            is_test: row % 2,
        };
        let rows: Vec<_> = (0..).zip(&values).map(row).collect();
        RowErrors::new(&rows)
            .draw(&area, LOOK, ["row", "error"], |row| (row.row as usize, RED), 0)
            .unwrap();
    }
}

#[test]
fn a_line_ends_in_its_latest_value_and_a_nan_leaves_a_gap() {
    let text = svg(
        &[line(&[4.0, 3.0, f64::NAN, 2.0, 0.12345], Stroke::Solid)],
        Axis::logarithmic([0.1, 4.0]),
    );
    assert!(text.contains("loss 0.123"));
    assert_eq!(
        text.lines()
            .filter(|element| element.contains("polyline") && element.contains("#FF0000"))
            .count(),
        2
    );
}

#[test]
fn small_values_keep_their_digits() {
    let texts =
        [0.0019981, -12.345, 4.2e-7, 123456.0, 0.0, f64::NAN].map(|value| significant(value, 3));
    assert_eq!(texts, ["0.00200", "−12.3", "4.20e−7", "123456", "0", "–"]);
}
