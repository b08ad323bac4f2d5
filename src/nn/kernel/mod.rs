//! The SIMD loops, written once for every processor. All the tuning is here; none of the mathematics is.
//!
//! They use four lanes everywhere and only add, multiply, divide and take square roots, which IEEE 754
//! fixes to the bit. Tiles keep several sums in registers without changing the order of any one sum.
//! So a run gives the same bits in wasm and natively, and however its rows are grouped into blocks.
//!
//! What a single row needs is inlined into its caller, where the loops over rows fold away.

mod cells;
mod exponential;
mod lanes;
mod memory;
mod narrow;
mod products;
mod sums;
mod update;

pub use cells::{combine, map};
pub use exponential::{Exponential, ln_one_plus};
pub use lanes::{LANES, Lanes, Quad, keep_first, largest, splat, times_sign, zero_if_below};
pub use memory::{copy, prefetch};
pub use products::{add_outer_products, add_rows, send_back};
pub use sums::weighted_sums;
pub use update::{Ahead, Gradient, OneRow, OuterProduct, Summed};
