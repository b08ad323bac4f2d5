//! The target-node error of order q is twice the tail Σ_{j≥q} uʲ/j of the series of −ln(1 − u).
//!
//! Subtracting the first terms from the logarithm would cancel every digit for a small u, and adding up
//! the rest would cost more than the row's backpropagation. So tail / u^q is tabulated once, as cubics.

use super::activation::FAINT;

/// The table has a cubic for each 1/128 of u, up to ⅞.
const PIECES_PER_UNIT: f32 = 128.0;
const PIECES: usize = 112;

pub struct LogTail {
    order: u32,
    /// The u whose power is [`FAINT`].
    least: f32,
    /// Taylor's coefficients about the middle of each piece.
    cubics: [[f32; 4]; PIECES],
}

impl LogTail {
    pub fn new(order: u32) -> Self {
        let cubic = |piece: usize| {
            let (u, mut cubic) = (piece as f64 / f64::from(PIECES_PER_UNIT), [0.0; 4]);
            // Horner's rule on Σ uᵏ/(q + k), carrying three derivatives along.
            for k in (0..20 + 2 * piece as u32).rev() {
                let [a, b, c, d] = cubic;
                cubic = [a * u + 1.0 / f64::from(order + k), b * u + a, c * u + b, d * u + c];
            }
            cubic.map(|coefficient| coefficient as f32)
        };
        let least = libm::powf(FAINT, 1.0 / order as f32);
        Self { order, least, cubics: std::array::from_fn(cubic) }
    }

    /// u^q, by squaring.
    #[inline(always)]
    pub fn power(&self, u: f32) -> f32 {
        if u < self.least {
            return 0.0;
        }
        let (mut power, mut square, mut left) = (1.0, u, self.order);
        while left > 1 {
            if left % 2 == 1 {
                power *= square;
            }
            (square, left) = (square * square, left / 2);
        }
        power * square
    }

    /// Given u^q, and the logit of u, which still tells saturated outputs apart.
    #[inline(always)]
    pub fn tail(&self, u: f32, power: f32, logit: f32) -> f32 {
        // Adding this rounds u to the middle of a piece, and leaves the piece's number in the lowest bits.
        const ROUNDER: f32 = (1 << 23) as f32 / PIECES_PER_UNIT;
        let rounded = u + ROUNDER;
        let Some([a, b, c, d]) =
            self.cubics.get(rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as usize)
        else {
            return self.near_one(u.into(), logit.into()) as f32;
        };
        let off = u - (rounded - ROUNDER);
        power * ((a + b * off) + (c + d * off) * (off * off))
    }

    #[cold]
    fn near_one(&self, u: f64, logit: f64) -> f64 {
        let whole =
            if u < 0.99 { -libm::log(1.0 - u) } else { logit + libm::log1p(libm::exp(-logit)) };
        (1..self.order)
            .fold((whole, u), |(rest, power), j| (rest - power / f64::from(j), power * u))
            .0
    }
}
