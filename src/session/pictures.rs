//! Computes what the page shows inside each neuron: its response over a plane, and its mean output
//! for each class.

use super::{Dot, LayerView, NetworkView, PlaneView};
use crate::data::{Dataset, PLANE_RADIUS, Table, Values, by_class, extremes, plane_table};
use crate::nn::{BLOCK, Inputs, Matrix, Mlp, Model, index_of_largest};
use crate::run::{Run, Score};

const TARGET_BANDS: usize = 6;
const MOST_TRAIN_DOTS: usize = 280;
const MOST_TEST_DOTS: usize = 120;
const MOST_PREDICTIONS: usize = 300;
/// A grid costs at most about this many multiplications, so a large model gets a coarse one.
const GRID_WORK: usize = 4_000_000;
const FINEST_GRID: usize = 48;
/// Likewise, a large model's means are over fewer rows.
const SAMPLE_WORK: usize = 20_000_000;
const SAMPLE_ROWS: [usize; 2] = [24, 240];

pub struct Pictures {
    /// Some training rows of each class, or of each band of the target.
    groups: Vec<Vec<u32>>,
    /// The rows drawn on a plane: `train_dots` training rows, then test rows.
    dot_rows: Vec<u32>,
    train_dots: usize,
    side: usize,
    /// For generated points, every network's inputs over the x–y plane, and where the dots are on it.
    generated: Option<(Vec<Inputs>, Vec<[f32; 2]>)>,
}

impl Pictures {
    pub fn new(run: &Run, table: &Table) -> Self {
        let data = run.data();
        let side = (GRID_WORK / run.model().parameters()).isqrt().clamp(8, FINEST_GRID);
        let sample = (SAMPLE_WORK / run.model().parameters()).clamp(SAMPLE_ROWS[0], SAMPLE_ROWS[1]);
        let train = at_most(&data.rows.train, MOST_TRAIN_DOTS);
        let dot_rows = [train, at_most(&data.rows.test, MOST_TEST_DOTS)].concat();
        let generated = run.experiment().maps_a_plane().then(|| {
            let coordinate = |column: usize, row: u32| match &table.columns[column].values {
                Values::Numbers(values) => values[row as usize],
                _ => unreachable!("a plane starts with x and y"),
            };
            let points: Vec<[f64; 2]> =
                dot_rows.iter().map(|&row| [coordinate(0, row), coordinate(1, row)]).collect();
            let radius =
                points.iter().flatten().fold(PLANE_RADIUS, |radius, value| radius.max(value.abs()));
            let frame = Frame::around(&[[-radius; 2], [radius; 2]]);
            let grid = plane_table(&frame.grid(side));
            (data.feeds.iter().map(|feed| feed.encode(&grid, None)).collect(), frame.place(&points))
        });
        Self {
            groups: sample_groups(data, sample),
            dot_rows,
            train_dots: train.len(),
            side,
            generated,
        }
    }

    pub fn draw(&self, run: &mut Run, scores: Option<Vec<Score>>) -> Vec<NetworkView> {
        let (model, data) = run.inspect();
        let mut scores = scores.into_iter().flatten();
        let (means, mut planes) = (self.means(model, data), self.planes(model, data).into_iter());
        let mut predictions = predictions(model, data).into_iter();
        let view = |(network, means): (&Mlp, Vec<Vec<f32>>)| {
            let mut means = means.into_iter();
            NetworkView {
                input_means: means.next().unwrap_or_default(),
                layers: (network.layers.iter().map(|layer| &layer.parameters).zip(means))
                    .map(|(parameters, means)| LayerView {
                        weights: (0..parameters.weights.rows())
                            .flat_map(|unit| parameters.weights.row(unit))
                            .copied()
                            .collect(),
                        biases: parameters.biases.row(0).to_vec(),
                        means,
                    })
                    .collect(),
                test: scores.next(),
                plane: planes.next().flatten(),
                predictions: predictions.next().unwrap_or_default(),
            }
        };
        model.networks.iter().zip(means).map(view).collect()
    }

    /// [network][level][unit × group], where level 0 is the inputs.
    fn means(&self, model: &mut Model, data: &Dataset) -> Vec<Vec<Vec<f32>>> {
        let (groups, mut means) = (self.groups.len(), tables(model, self.groups.len()));
        for (group, rows) in self.groups.iter().enumerate() {
            let share = 1.0 / rows.len() as f32;
            for_each_level(model, &data.examples.inputs, rows, |network, level, _, values| {
                let totals = means[network][level].chunks_mut(groups);
                totals.zip(values).for_each(|(totals, value)| totals[group] += share * value);
            });
        }
        means
    }

    fn planes(&self, model: &mut Model, data: &Dataset) -> Vec<Option<PlaneView>> {
        let cells = self.side * self.side;
        let every_cell: Vec<u32> = (0..cells as u32).collect();
        let respond = |model: &mut Model, grid: &[Inputs]| {
            let mut responses = tables(model, cells);
            for_each_level(model, grid, &every_cell, |network, level, cell, values| {
                let grids = responses[network][level].chunks_mut(cells);
                grids.zip(values).for_each(|(grid, &value)| grid[cell] = value);
            });
            responses
        };
        if let Some((grid, places)) = &self.generated {
            return respond(model, grid)
                .iter()
                .map(|levels| Some(self.plane(levels, places, data)))
                .collect();
        }

        // Otherwise a network with two inputs has a plane of its own, around its dots.
        let has_plane: Vec<bool> =
            model.networks.iter().map(|network| network.sizes()[0] == 2).collect();
        let mut points = vec![vec![]; has_plane.len()];
        if has_plane.contains(&true) {
            for_each_level(
                model,
                &data.examples.inputs,
                &self.dot_rows,
                |network, level, _, values| {
                    if let (0, &[x, y]) = (level, values) {
                        points[network].push([x, y].map(f64::from));
                    }
                },
            );
        }
        let own_plane = |(network, points): (&Mlp, &Vec<[f64; 2]>)| {
            let frame = (!points.is_empty()).then(|| Frame::around(points))?;
            let grid = frame.grid(self.side);
            let grid = Matrix::from_fn(cells, 2, |cell, axis| grid[cell][axis] as f32);
            let responses = respond(&mut Model::new(vec![network.clone()]), &[grid.into()]);
            Some(self.plane(&responses[0], &frame.place(points), data))
        };
        model.networks.iter().zip(&points).map(own_plane).collect()
    }

    /// `levels` is [level][unit × cell].
    fn plane(&self, levels: &[Vec<f32>], places: &[[f32; 2]], data: &Dataset) -> PlaneView {
        let cells = self.side * self.side;
        let byte = |value: f32| (127.0 * value.clamp(-1.0, 1.0)) as i8;
        let mut responses = vec![];
        // Each input has its own scale; the neurons of a layer share one.
        for values in levels[0].chunks(cells).chain(levels[1..].iter().map(Vec::as_slice)) {
            let scale =
                1.0 / values.iter().fold(1.0, |largest: f32, value| largest.max(value.abs()));
            responses.extend(values.iter().map(|value| byte(value * scale)));
        }

        let (classes, low) = (data.target.classes(), data.method.output.low_target());
        let (outputs, mut here) = (&levels[levels.len() - 1], vec![]);
        let decide = |cell: usize| {
            if classes.is_none() {
                return [0, byte(data.centred(outputs[cell]))];
            }
            here.clear();
            here.extend(outputs.iter().skip(cell).step_by(cells));
            let winner = index_of_largest(&here);
            let best = std::mem::replace(&mut here[winner], f32::MIN);
            [winner as i8, byte((best - here[index_of_largest(&here)]) / (1.0 - low))]
        };
        let dot = |(index, (&row, &[x, y])): (usize, (&u32, &[f32; 2]))| Dot {
            x,
            y,
            target: classes.map_or_else(
                || data.centred(data.examples.targets.row(row as usize)[0]),
                |classes| classes.of(row) as f32,
            ),
            is_test: (index >= self.train_dots).into(),
        };
        PlaneView {
            side: self.side,
            responses,
            decisions: (0..cells).map(decide).collect(),
            dots: self.dot_rows.iter().zip(places).enumerate().map(dot).collect(),
        }
    }
}

/// A rectangle of the plane: [low, high] along each axis.
struct Frame([[f64; 2]; 2]);

impl Frame {
    fn around(points: &[[f64; 2]]) -> Self {
        Self([0, 1].map(|axis| {
            let [low, high] = extremes(points.iter().map(|point| point[axis])).unwrap_or_default();
            let margin = if high > low { 0.06 * (high - low) } else { 1.0 };
            [low - margin, high + margin]
        }))
    }

    /// The centres of the cells, row by row from the top left.
    fn grid(&self, side: usize) -> Vec<[f64; 2]> {
        let [[left, right], [bottom, top]] = self.0;
        let along = |from: f64, to: f64, step: usize| {
            from + (to - from) * (step as f64 + 0.5) / side as f64
        };
        (0..side * side)
            .map(|cell| [along(left, right, cell % side), along(top, bottom, cell / side)])
            .collect()
    }

    fn place(&self, points: &[[f64; 2]]) -> Vec<[f32; 2]> {
        let [[left, right], [bottom, top]] = self.0;
        points
            .iter()
            .map(|[x, y]| {
                [((x - left) / (right - left)) as f32, ((top - y) / (top - bottom)) as f32]
            })
            .collect()
    }
}

fn sample_groups(data: &Dataset, sample: usize) -> Vec<Vec<u32>> {
    let train = &data.rows.train;
    let Some(classes) = data.target.classes() else {
        let mut rows = at_most(train, sample).to_vec();
        let target = |&row: &u32| data.examples.targets.row(row as usize)[0];
        rows.sort_by(|one, other| target(one).total_cmp(&target(other)));
        return rows.chunks(rows.len().div_ceil(TARGET_BANDS)).map(<[u32]>::to_vec).collect();
    };
    let each = sample.div_ceil(classes.names.len());
    by_class(train, classes)
        .iter()
        .map(|places| places.iter().take(each).map(|&place| train[place]).collect())
        .collect()
}

fn predictions(model: &mut Model, data: &Dataset) -> Vec<Vec<[f32; 2]>> {
    if data.target.classes().is_some() {
        return vec![];
    }
    let rows = at_most(&data.rows.test, MOST_PREDICTIONS);
    let depths: Vec<usize> = model.networks.iter().map(|network| network.layers.len()).collect();
    let mut pairs = vec![vec![]; depths.len()];
    for_each_level(model, &data.examples.inputs, rows, |network, level, index, values| {
        if level == depths[network] {
            let target = data.examples.targets.row(rows[index] as usize)[0];
            pairs[network]
                .push([target, values[0]].map(|value| data.in_target_units(value) as f32));
        }
    });
    pairs
}

/// Zeros: [network][level][unit × `each`].
fn tables(model: &Model, each: usize) -> Vec<Vec<Vec<f32>>> {
    model
        .networks
        .iter()
        .map(|network| network.sizes().iter().map(|units| vec![0.0; units * each]).collect())
        .collect()
}

/// Passes `rows` forward and calls `visit(network, level, place in rows, values)`. Level 0 is the inputs.
fn for_each_level(
    model: &mut Model,
    inputs: &[Inputs],
    rows: &[u32],
    mut visit: impl FnMut(usize, usize, usize, &[f32]),
) {
    for (block, first) in rows.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
        model.forward(inputs, block);
        for (index, network) in model.networks.iter().enumerate() {
            let (read, columns) = (model.inputs_read(index, inputs, block), network.sizes()[0]);
            for place in 0..block.len() {
                visit(index, 0, first + place, read.values(place, columns));
                for (layer, level) in network.layers.iter().zip(1..) {
                    visit(index, level, first + place, layer.outputs.row(place));
                }
            }
        }
    }
}

fn at_most(rows: &[u32], count: usize) -> &[u32] {
    &rows[..rows.len().min(count)]
}
