//! The networks and how they learn. Read in this order:
//!
//! 1. `mlp`: the forward pass and backpropagation through one network.
//! 2. `activation` and `error_function`: each rule with its derivative.
//! 3. `optimizer`: from gradients to new weights.
//! 4. `model`: branches and a top network that learn together.
//!
//! `matrix`, `inputs` and `kernel` hold the storage and the SIMD loops. `trace` reads out one row's pass,
//! and `nudge` measures the error in f64 to check it.

mod activation;
mod error_function;
mod init;
mod inputs;
mod kernel;
mod matrix;
mod mlp;
mod model;
mod nudge;
mod optimizer;
mod trace;

pub use activation::{Activation, index_of_largest};
pub use error_function::{ErrorFunction, Objective};
pub use init::Init;
pub use inputs::{Inputs, Place, Windows};
pub use matrix::{BLOCK, Matrix, Rows};
pub use mlp::{Layer, LayerWeights, Mlp, Parameters, parameter_count};
pub use model::{Address, Examples, Learners, Model};
pub use nudge::Nudged;
pub use optimizer::{
    ADAM_BETA_1, ADAM_BETA_2, ADAM_EPSILON, MOMENTUM, Moments, Optimizer, UpdateRule,
};
pub use trace::{LayerPass, Pass};
