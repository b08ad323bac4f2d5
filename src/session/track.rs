//! Every network's answers along one sequence, beside the truth.

use crate::data::{Dataset, Table};
use crate::nn::BLOCK;
use crate::packed;
use crate::run::Run;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_SEQUENCES: usize = 1000;
/// A longer sequence is shown up to here, as the track is computed for every frame.
const MOST_ROWS: usize = 2000;

/// The sequences on offer: those of the test rows, or of the training rows if there are none.
#[derive(Default)]
pub struct Tracker {
    pub names: Vec<String>,
    groups: Vec<u32>,
    pub followed: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Track {
    /// Its place in the outline's `sequences`, and its whole length.
    pub sequence: usize,
    pub length: usize,
    /// For each row, 1 in the minority class and −1 in any other, or the target with its range at ±1.
    /// NaN where there is no target.
    #[serde(with = "packed")]
    pub truth: Vec<f32>,
    /// Network after network, on the same scale. Above 0 the minority's output is the largest.
    #[serde(with = "packed")]
    pub answers: Vec<f32>,
}

impl Tracker {
    /// It starts on the sequence with the most changes of class, which has the most to show.
    pub fn new(run: &Run, table: &Table) -> Self {
        let (data, wishes) = (run.data(), &run.experiment().data);
        let column = wishes.window.as_ref().and(wishes.group_by.as_ref());
        let column = column.and_then(|name| table.index_of(name, "").ok());
        let Some((groups, column)) = data.groups.as_ref().zip(column) else {
            return Self::default();
        };
        let rows = if data.rows.test.is_empty() { &data.rows.train } else { &data.rows.test };
        let offered: BTreeSet<u32> = rows.iter().map(|&row| groups.of_row[row as usize]).collect();
        let offered: Vec<u32> = offered.into_iter().take(MOST_SEQUENCES).collect();
        let changes = |&place: &usize| {
            let labels = &data.target.classes()?.labels;
            let known: Vec<u32> = groups
                .rows(offered[place])
                .iter()
                .filter_map(|&row| labels[row as usize])
                .collect();
            Some(known.chunk_by(PartialEq::eq).count())
        };
        let name = |&group: &u32| table.columns[column].values.cell(groups.rows(group)[0] as usize);
        Self {
            names: offered.iter().map(name).collect(),
            followed: (0..offered.len()).rev().max_by_key(changes).unwrap_or(0),
            groups: offered,
        }
    }

    pub fn draw(&self, run: &mut Run) -> Option<Track> {
        let (model, data) = run.inspect();
        let whole = data.groups.as_ref()?.rows(*self.groups.get(self.followed)?);
        let rows = &whole[..whole.len().min(MOST_ROWS)];
        let mut answers = vec![vec![]; model.networks.len()];
        for block in rows.chunks(BLOCK) {
            model.forward(&data.examples.inputs, block);
            for (network, answers) in model.networks.iter().zip(&mut answers) {
                answers.extend(
                    (0..block.len())
                        .map(|place| lean(data, network.output_layer().outputs.row(place))),
                );
            }
        }
        let truth = |&row: &u32| match (data.target.is_known(row), data.minority) {
            (false, _) => f32::NAN,
            (_, Some(minority)) => {
                if data.truth(row) == minority as f64 {
                    1.0
                } else {
                    -1.0
                }
            }
            (_, None) => lean(data, data.examples.targets.row(row as usize)),
        };
        Some(Track {
            sequence: self.followed,
            length: whole.len(),
            truth: rows.iter().map(truth).collect(),
            answers: answers.concat(),
        })
    }
}

/// How far the minority's output leads the largest other, or a regression's output, with the targets at ±1.
fn lean(data: &Dataset, outputs: &[f32]) -> f32 {
    let low = data.method.output.low_target();
    let Some(minority) = data.minority else { return data.centred(outputs[0]) };
    let others = outputs.iter().enumerate().filter(|&(class, _)| class != minority);
    (outputs[minority] - others.map(|(_, &output)| output).fold(f32::MIN, f32::max)) / (1.0 - low)
}
