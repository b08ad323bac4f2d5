//! A function of each cell of a block.

use super::lanes::{LANES, Lanes, keep_first};
use super::narrow::with_length;
use crate::nn::Matrix;

/// to[r] = function(from[r]) for the first `count` rows, with the padding left at zero.
#[inline(always)]
pub fn map(from: &Matrix, to: &mut Matrix, count: usize, function: impl Fn(Lanes) -> Lanes) {
    let columns = from.columns();
    with_length(
        count * from.width(),
        #[inline(always)]
        |length| {
            let mut left = columns;
            for (from, to) in from.quads()[..length].iter().zip(&mut to.quads_mut()[..length]) {
                to.set(keep_first(left, function(from.get()), 0.0));
                left = if count > 1 && left <= LANES { columns } else { left.wrapping_sub(LANES) };
            }
        },
    )
}

/// values[r] = function(values[r], other[r]) for the first `count` rows.
#[inline(always)]
pub fn combine(
    values: &mut Matrix,
    other: &Matrix,
    count: usize,
    function: impl Fn(Lanes, Lanes) -> Lanes,
) {
    with_length(
        count * other.width(),
        #[inline(always)]
        |length| {
            for (other, value) in
                other.quads()[..length].iter().zip(&mut values.quads_mut()[..length])
            {
                value.set(function(value.get(), other.get()));
            }
        },
    )
}
