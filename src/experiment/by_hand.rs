//! Networks small enough to work through on paper: one typed row, and every weight written out.

use super::{Data, Experiment, Inline, Network, Split, Training};
use crate::nn::{Activation, ErrorFunction, LayerWeights};
use crate::random::{Random, Stream};

/// The most that the page's form takes.
const MOST_UNITS: usize = 6;
const MOST_HIDDEN_LAYERS: usize = 3;

/// One number of a network's shape.
#[derive(Clone, Copy)]
pub enum Count {
    HiddenLayers,
    /// The inputs, which are level 0, or a layer's neurons.
    Level(usize),
}

impl Count {
    pub fn of(self, sizes: &[usize]) -> Option<usize> {
        match self {
            Self::HiddenLayers => Some(sizes.len() - 2),
            Self::Level(level) => sizes.get(level).copied(),
        }
    }

    /// The sizes with this count changed `by` so many, if that is within the limits. A new hidden
    /// layer is as wide as the level under it.
    pub fn stepped(self, sizes: &[usize], by: isize) -> Option<Vec<usize>> {
        let (count, mut sizes) = (self.of(sizes)?.checked_add_signed(by)?, sizes.to_vec());
        match self {
            Self::Level(level) if (1..=MOST_UNITS).contains(&count) => sizes[level] = count,
            Self::HiddenLayers if count <= MOST_HIDDEN_LAYERS => {
                let outputs = sizes.pop()?;
                sizes.resize(1 + count, *sizes.last()?);
                sizes.push(outputs);
            }
            _ => return None,
        }
        Some(sizes)
    }
}

/// The numbers of a flat network with one typed row.
pub struct ByHand<'a> {
    pub inputs: &'a mut Vec<f32>,
    pub targets: &'a mut Vec<f32>,
    pub layers: &'a mut Vec<LayerWeights>,
    hidden: &'a mut Vec<usize>,
}

impl Experiment {
    /// A 2-2-2 sigmoid network with numbers in tenths. Printed worksheets and their answer keys
    /// depend on a seed giving the same one in every release.
    pub fn exercise(seed: u32) -> Self {
        let mut random = Random::new(seed, Stream::Exercise);
        // Equal inputs would let a student mix them up unnoticed.
        let mut inputs = vec![0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
        random.shuffle(&mut inputs);
        inputs.truncate(2);
        let targets = if random.below(2) == 0 { vec![0.0, 1.0] } else { vec![1.0, 0.0] };
        let layers = [(); 2].map(|()| fitted(None, 2, 2, &mut random)).to_vec();
        Self {
            version: 1,
            data: Data {
                inline: Some(Inline { inputs: vec![inputs], targets: vec![targets] }),
                ..Data::default()
            },
            split: Split::default(),
            network: Network {
                hidden: vec![2],
                activation: Activation::Sigmoid,
                output: Some(Activation::Sigmoid),
                weights: Some(vec![layers]),
                ..Network::default()
            },
            training: Training {
                error: Some(ErrorFunction::Squared),
                rate: 0.5,
                ..Training::default()
            },
            seed,
        }
    }

    pub fn by_hand(&mut self) -> Option<ByHand<'_>> {
        let Inline { inputs, targets } = self.data.inline.as_mut()?;
        let weights = self.network.weights.as_mut()?;
        let ([inputs], [targets], [layers]) = (&mut inputs[..], &mut targets[..], &mut weights[..])
        else {
            return None;
        };
        Some(ByHand { inputs, targets, layers, hidden: &mut self.network.hidden })
    }
}

impl ByHand<'_> {
    /// The number of inputs, then of each layer's neurons.
    pub fn sizes(&self) -> Vec<usize> {
        [&[self.inputs.len()], &self.hidden[..], &[self.targets.len()]].concat()
    }

    /// Keeps every number that still has a place. New weights differ from each other, as equal
    /// neurons would stay equal.
    pub fn resize(&mut self, sizes: &[usize]) {
        let [inputs, hidden @ .., outputs] = sizes else { return };
        self.inputs.resize(*inputs, 0.5);
        self.targets.resize(*outputs, 0.0);
        *self.hidden = hidden.to_vec();
        // Hidden layers come and go just under the output layer.
        let output_layer = self.layers.pop();
        let mut kept: Vec<_> = self.layers.drain(..).map(Some).collect();
        kept.resize(hidden.len(), None);
        kept.push(output_layer);
        let mut random = Random::new(sizes.iter().sum::<usize>() as u32, Stream::Exercise);
        let layers = kept.into_iter().zip(sizes.windows(2));
        self.layers.extend(layers.map(|(kept, pair)| fitted(kept, pair[0], pair[1], &mut random)));
    }
}

fn fitted(
    kept: Option<LayerWeights>,
    inputs: usize,
    units: usize,
    random: &mut Random,
) -> LayerWeights {
    let mut layer = kept.unwrap_or(LayerWeights { w: vec![], b: vec![] });
    layer.w.resize(units, vec![]);
    layer.w.iter_mut().for_each(|row| row.resize_with(inputs, || tenths(random)));
    layer.b.resize_with(units, || tenths(random));
    layer
}

/// ±0.1 to ±0.9. A zero would hide a term of the calculation.
fn tenths(random: &mut Random) -> f64 {
    let draw = random.below(18) as f64;
    (if draw < 9.0 { draw - 9.0 } else { draw - 8.0 }) / 10.0
}
