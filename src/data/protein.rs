//! A simulated table of protein chains, with the columns of the real disorder tables. No real sequence is
//! in it. Its frequencies and means were measured on DISORDER723, and its noise is set so that each branch
//! alone scores about what it does on the real tables. `docs/proteins.md` describes both.

use super::{Column, Table, Values};
use crate::random::{Random, Stream};
use libm::exp;

const RESIDUES: &str = "ARNDCQEGHILKMFPSTWYV";
/// After a profile column for each of the [`RESIDUES`].
const FEATURES: [&str; 10] = [
    "profile_gap",
    "helix",
    "strand",
    "coil",
    "buried",
    "intermediate",
    "exposed",
    "hydrophobicity",
    "window_hydrophobicity",
    "window_charge",
];
pub const WINDOW: usize = 27;

const SEED: u32 = 1;
const CHAINS: usize = 96;
const ROWS: usize = 19_816;
/// Kyte and Doolittle's scale.
const HYDROPATHY: [f64; 20] = [
    1.8, -4.5, -3.5, -3.5, 2.5, -3.5, -3.5, -0.4, -3.2, 4.5, 3.8, -3.9, 1.9, 2.8, -1.6, -0.8, -0.7,
    -0.9, -1.3, 4.2,
];
/// Each residue's percentage in ordered regions and in disordered ones.
const COMPOSITION: [[f64; 20]; 2] = [
    [
        8.5, 5.1, 4.2, 5.9, 1.4, 3.7, 6.8, 7.4, 2.4, 5.7, 9.3, 5.7, 2.1, 4.0, 4.8, 5.6, 5.5, 1.4,
        3.5, 7.2,
    ],
    [
        9.3, 5.6, 4.4, 6.0, 0.6, 4.6, 8.4, 8.7, 3.8, 3.1, 5.9, 6.9, 3.9, 1.9, 5.5, 8.7, 5.9, 0.6,
        1.4, 4.9,
    ],
];
/// A profile column's mean score where its residue is the chain's own, and where it is not.
const PROFILE: [[f64; 20]; 2] = [
    [
        2.5, 3.7, 3.6, 4.2, 5.0, 3.1, 3.4, 4.4, 4.7, 3.2, 2.9, 3.0, 3.8, 4.4, 5.3, 2.4, 2.8, 6.1,
        4.8, 2.8,
    ],
    [
        -0.8, -1.3, -1.2, -1.5, -2.2, -0.9, -1.1, -2.0, -1.3, -1.4, -1.6, -1.1, -1.0, -1.8, -1.9,
        -0.8, -0.8, -2.5, -1.5, -1.2,
    ],
];

/// Noise of variance 1 that changes slowly along a chain.
struct Drift {
    value: f64,
    /// Its correlation from one residue to the next.
    memory: f64,
}

impl Drift {
    fn next(&mut self, random: &mut Random) -> f64 {
        self.value =
            self.memory * self.value + (1.0 - self.memory * self.memory).sqrt() * random.normal();
        self.value
    }
}

pub fn protein_table() -> Table {
    let mut random = Random::new(SEED, Stream::Points);
    let (mut chains, mut positions, mut residues, mut states) = (vec![], vec![], vec![], vec![]);
    let mut features = vec![Vec::with_capacity(ROWS); RESIDUES.len() + FEATURES.len()];
    for (chain, length) in (0..).zip(lengths(&mut random)) {
        let disordered = disorder(length, &mut random);
        for (position, (residue, row)) in chain_of(&disordered, &mut random).into_iter().enumerate()
        {
            chains.push(Some(chain));
            positions.push(position as f64 + 1.0);
            residues.push(Some(&RESIDUES[residue..=residue]));
            states.push(Some(if disordered[position] { "disordered" } else { "ordered" }));
            features
                .iter_mut()
                .zip(row)
                .for_each(|(column, value)| column.push((1000.0 * value).round() / 1000.0));
        }
    }
    let levels = (1..=CHAINS).map(|chain| format!("simulated-{chain:02}")).collect();
    let mut columns = vec![
        Column::new("protein", Values::Categories { levels, codes: chains }),
        Column::new("position", Values::Numbers(positions)),
        Column::new("residue", Values::categories(residues.into_iter())),
    ];
    columns.extend(
        feature_names()
            .zip(features)
            .map(|(name, values)| Column::new(name, Values::Numbers(values))),
    );
    columns.push(Column::new("state", Values::categories(states.into_iter())));
    Table::of(ROWS, columns)
}

/// The profile's columns, then the [`FEATURES`].
pub fn feature_names() -> impl Iterator<Item = String> {
    RESIDUES.chars().map(|residue| format!("profile_{residue}")).chain(FEATURES.map(String::from))
}

/// Log-normal, and scaled to make up the table.
fn lengths(random: &mut Random) -> Vec<usize> {
    let drawn: Vec<f64> = (0..CHAINS).map(|_| exp(0.55 * random.normal())).collect();
    let scale = ROWS as f64 / drawn.iter().sum::<f64>();
    let mut lengths: Vec<usize> = drawn.iter().map(|length| (length * scale) as usize).collect();
    let short = ROWS - lengths.iter().sum::<usize>();
    lengths[..short].iter_mut().for_each(|length| *length += 1);
    lengths
}

/// Runs of log-normal length: often one at each end, and now and then one inside.
fn disorder(length: usize, random: &mut Random) -> Vec<bool> {
    let run =
        |random: &mut Random| (exp(1.8 + 0.8 * random.normal()).ceil() as usize).min(length / 4);
    let mut disordered = vec![false; length];
    for _end in 0..2 {
        if random.unit() < 0.42 {
            disordered[..run(random)].fill(true);
        }
        disordered.reverse();
    }
    for start in 0..length {
        if random.unit() < 0.0019 {
            disordered[start..length.min(start + run(random))].fill(true);
        }
    }
    disordered
}

/// Each residue with its features. They do not see the label itself, but how flexible the chain is there,
/// which the label only raises. So the branches tend to err on the same stretches, as they do on real chains.
fn chain_of(disordered: &[bool], random: &mut Random) -> Vec<(usize, Vec<f64>)> {
    let [mut looseness, mut alignment, mut loops, mut fold, mut surface] =
        [0.9, 0.98, 0.8, 0.93, 0.7].map(|memory| Drift { value: random.normal(), memory });
    let mut chain = vec![];
    for position in 0..disordered.len() {
        let near = &disordered[around(position, 2, disordered.len())];
        let label = near.iter().filter(|&&near| near).count() as f64 / near.len() as f64;
        let flexibility = label + 0.55 * looseness.next(random);
        let from_the_end = position.min(disordered.len() - 1 - position) as f64;
        let residue = draw_residue(flexibility, random);
        let oily = HYDROPATHY[residue] / 3.0;

        let gap = logistic(
            -2.3 + flexibility + 3.2 * exp(-from_the_end / 10.0) + 1.9 * alignment.next(random),
        );
        let score = |other: usize| {
            let likeness = 0.9 * oily * HYDROPATHY[other] / 3.0;
            let mean =
                if other == residue { PROFILE[0][other] } else { PROFILE[1][other] + likeness };
            logistic((mean + (1.9 - gap) * random.normal()).round())
        };
        let mut row: Vec<f64> = (0..RESIDUES.len()).map(score).collect();
        let coil = logistic(
            -0.5 + 1.2 * flexibility + 5.0 * exp(-from_the_end) - 0.3 * oily
                + 1.7 * loops.next(random),
        );
        let helix = (1.0 - coil) * logistic(0.5 + 2.6 * fold.next(random));
        let exposure = -0.1 + 0.65 * flexibility + 2.0 * exp(-from_the_end / 3.0) - 0.85 * oily
            + 1.1 * surface.next(random);
        let (buried, exposed) = (logistic(-0.8 - exposure), logistic(exposure - 0.65));
        row.extend([gap, helix, 1.0 - coil - helix, coil, buried, 1.0 - buried - exposed, exposed]);
        row.push(hydrophobicity(residue));
        chain.push((residue, row));
    }
    for position in 0..chain.len() {
        let window = &chain[around(position, WINDOW / 2, chain.len())];
        let mean = |value: fn(usize) -> f64| {
            window.iter().map(|near| value(near.0)).sum::<f64>() / window.len() as f64
        };
        let summary = [mean(hydrophobicity), mean(charge).abs()];
        chain[position].1.extend(summary);
    }
    chain
}

fn draw_residue(flexibility: f64, random: &mut Random) -> usize {
    let [ordered, disordered] = COMPOSITION;
    let weights = ordered
        .iter()
        .zip(disordered)
        .map(|(ordered, disordered)| (ordered + flexibility * (disordered - ordered)).max(0.0));
    let mut left = random.unit() * weights.clone().sum::<f64>();
    let is_reached = |weight| {
        left -= weight;
        left < 0.0
    };
    weights.into_iter().position(is_reached).unwrap_or(0)
}

fn around(position: usize, reach: usize, length: usize) -> std::ops::Range<usize> {
    position.saturating_sub(reach)..length.min(position + reach + 1)
}

/// From 0 to 1.
fn hydrophobicity(residue: usize) -> f64 {
    (HYDROPATHY[residue] + 4.5) / 9.0
}

fn charge(residue: usize) -> f64 {
    match RESIDUES.as_bytes()[residue] {
        b'K' | b'R' => 1.0,
        b'D' | b'E' => -1.0,
        _ => 0.0,
    }
}

fn logistic(value: f64) -> f64 {
    1.0 / (1.0 + exp(-value))
}
