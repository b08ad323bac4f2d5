//! Starting weights.

use super::{matrix::Matrix, mlp::Parameters};
use crate::random::Random;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Init {
    /// Weights uniform in ±√(6 / (inputs + units)); biases 0.
    Xavier,
    /// Weights from N(0, 2 / inputs); biases 0.
    He,
    /// Weights and biases from N(0, 1).
    Normal,
    /// Weights and biases uniform in ± this.
    Uniform(f64),
}

impl Init {
    pub fn draw(self, inputs: usize, units: usize, random: &mut Random) -> Parameters {
        let mut draw = |_, _| match self {
            Self::Xavier => random.within((6.0 / (inputs + units) as f64).sqrt()),
            Self::He => random.normal() * (2.0 / inputs as f64).sqrt(),
            Self::Normal => random.normal(),
            Self::Uniform(radius) => random.within(radius),
        } as f32;
        let weights = Matrix::from_fn(units, inputs, &mut draw);
        let biases = match self {
            Self::Xavier | Self::He => Matrix::zeros(1, units),
            Self::Normal | Self::Uniform(_) => Matrix::from_fn(1, units, draw),
        };
        Parameters { weights, biases }
    }
}
