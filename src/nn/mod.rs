//! The networks and how they learn. Read in this order:
//!
//! 1. `mlp`: the forward pass and backpropagation through one network.
//! 2. `activation` and `error_function`: each rule with its derivative.
//! 3. `gradients` and `optimizer`: from error signals to new weights.
//! 4. `model`: branches and a top network that learn together.
//!
//! The rest serves speed or checking. `matrix`, `inputs` and `kernel` hold the storage and the SIMD
//! loops, `row_by_row` schedules the same steps for a batch of one, and `log_tail` tabulates one error
//! function. `trace` reads out one row's pass, and `nudge` measures the error in f64 to check it.

mod activation;
mod error_function;
mod gradients;
mod init;
mod inputs;
mod kernel;
mod log_tail;
mod matrix;
mod mlp;
mod model;
mod nudge;
mod optimizer;
mod row_by_row;
mod trace;

pub use activation::{Activation, index_of_largest};
pub use error_function::{ErrorFunction, Objective};
pub use init::Init;
pub use inputs::{Inputs, Place, Windows};
pub use matrix::{BLOCK, Matrix, Rows};
pub use mlp::{Layer, LayerWeights, Mlp, Parameters, parameter_count};
pub use model::{Address, Examples, Learners, Model, Teaching};
pub use nudge::Nudged;
pub use optimizer::{
    ADAM_BETA_1, ADAM_BETA_2, ADAM_EPSILON, MOMENTUM, Moments, Optimizer, UpdateRule,
};
pub use trace::{LayerPass, Pass};
