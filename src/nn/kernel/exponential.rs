//! eˣ and ln(1 + x) to within a few roundings of an f32.

use super::lanes::{Lanes, size_up_to, splat, two_to_the};
use fearless_simd::prelude::*;

/// eˣ = 2ᵏ · eʳ with |r| ≤ ½·ln 2, and eʳ ≈ (even + odd) / (even − odd), Padé's third approximant.
/// It stays a fraction, so that an activation can fold it into its own division.
pub struct Exponential {
    power: Lanes,
    even: Lanes,
    odd: Lanes,
}

impl Exponential {
    /// Past this every activation has saturated. Cutting x off there keeps slow subnormal numbers out.
    pub const LIMIT: f32 = 40.0;

    /// e^|x|. A NaN stays a NaN.
    #[inline(always)]
    pub fn of_size(x: Lanes) -> Self {
        // Adding 1.5 · 2²³ rounds to a whole number, and leaves that number in the lowest bits.
        const ROUNDER: f32 = 12_582_912.0;
        // ln 2 in two parts; the first is short enough for its multiples to be exact.
        const LN_2_HIGH: f32 = 355.0 / 512.0;
        const LN_2_LOW: f32 = (std::f64::consts::LN_2 - 355.0 / 512.0) as f32;

        let size = size_up_to(Self::LIMIT, x);
        let rounded = size * std::f32::consts::LOG2_E + ROUNDER;
        let k = rounded - ROUNDER;
        let r = size - k * LN_2_HIGH - k * LN_2_LOW;
        let square = r * r;
        Self {
            power: x.simd_eq(x).select(two_to_the(rounded), x),
            even: square * 0.1 + 1.0,
            odd: r * 0.5 + square * (r * (1.0 / 120.0)),
        }
    }

    /// [a, b] with a / b = e^|x|.
    #[inline(always)]
    pub fn fraction(&self) -> [Lanes; 2] {
        [self.power * (self.even + self.odd), self.even - self.odd]
    }

    /// a − b, with no digits lost near x = 0.
    #[inline(always)]
    pub fn difference(&self) -> Lanes {
        (self.power - splat(1.0)) * (self.even + self.odd) + (self.odd + self.odd)
    }
}

/// ln(1 + a/b) for a ≤ b: 2·(s + s³/3 + s⁵/5 + …) with s = a / (a + 2b), which is at most ⅓.
#[inline(always)]
pub fn ln_one_plus(a: Lanes, b: Lanes) -> Lanes {
    let s = a / (a + b + b);
    let terms = [13.0, 11.0, 9.0, 7.0, 5.0, 3.0, 1.0];
    s * terms.iter().fold(splat(0.0), |sum, odd| sum * (s * s) + splat(2.0 / odd))
}
