//! Four numbers at a time: in memory, and in a register.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Level, f32x4, f64x2, i32x4, prelude::*, u32x4};

pub const LANES: usize = 4;

/// Aligned, so that no load or store straddles two cache lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Quad(pub [f32; LANES]);

pub type Lanes = f32x4<Processor>;

// Every processor of these kinds has four lanes, so nothing is detected at run time.
cfg_select! {
    all(target_arch = "wasm32", target_feature = "simd128") => {
        type Processor = fearless_simd::WasmSimd128;
        const OF_LEVEL: fn(Level) -> Option<Processor> = Level::as_wasm_simd128;
    }
    target_arch = "x86_64" => {
        type Processor = fearless_simd::Sse2;
        const OF_LEVEL: fn(Level) -> Option<Processor> = Level::as_sse2;
    }
    all(target_arch = "aarch64", target_feature = "neon") => {
        type Processor = fearless_simd::Neon;
        const OF_LEVEL: fn(Level) -> Option<Processor> = Level::as_neon;
    }
    _ => {
        type Processor = fearless_simd::Fallback;
        const OF_LEVEL: fn(Level) -> Option<Processor> = |_| Some(Processor::new());
    }
}

#[inline(always)]
fn simd() -> Processor {
    OF_LEVEL(Level::baseline()).expect("the target has these instructions")
}

#[inline(always)]
pub fn splat(value: f32) -> Lanes {
    Lanes::splat(simd(), value)
}

impl Quad {
    #[inline(always)]
    pub fn get(&self) -> Lanes {
        Lanes::load_array_ref(simd(), &self.0)
    }

    #[inline(always)]
    pub fn set(&mut self, lanes: Lanes) {
        lanes.store_array(&mut self.0);
    }
}

/// The first `count` lanes, and `rest` in any others.
#[inline(always)]
pub fn keep_first(count: usize, lanes: Lanes, rest: f32) -> Lanes {
    static KEPT: [i32; 2 * LANES] = [-1, -1, -1, -1, 0, 0, 0, 0];
    let kept = i32x4::from_slice(simd(), &KEPT[LANES - count.min(LANES)..][..LANES]);
    ((lanes.bitcast::<i32x4<Processor>>() & kept)
        | (splat(rest).bitcast::<i32x4<Processor>>() & !kept))
        .bitcast()
}

/// The lesser of |value| and `limit`, and `limit` for a NaN. Sizes are in the order of their bits.
#[inline(always)]
pub fn size_up_to(limit: f32, value: Lanes) -> Lanes {
    value
        .abs()
        .bitcast::<i32x4<Processor>>()
        .min(splat(limit).bitcast::<i32x4<Processor>>())
        .bitcast()
}

/// `size` · sign(value), where sign(0) = 0: the value, blown up and then cut back to ±`size`.
#[inline(always)]
pub fn times_sign(size: f32, value: Lanes) -> Lanes {
    let (huge, [low, high]) = (value * f32::MAX, [-size, size].map(splat));
    if !cfg!(target_arch = "wasm32") {
        return huge.max(low).min(high);
    }
    // Wasm's float minimum is slow. As signed bits the positive numbers come last, and as unsigned the negative.
    let capped = huge.bitcast::<i32x4<Processor>>().min(high.bitcast::<i32x4<Processor>>());
    capped.bitcast::<u32x4<Processor>>().min(low.bitcast::<u32x4<Processor>>()).bitcast()
}

#[inline(always)]
pub fn zero_if_below(limit: f32, value: Lanes) -> Lanes {
    value.abs().simd_lt(splat(limit)).select(splat(0.0), value)
}

/// The largest of a row's first `count` numbers, in every lane.
#[inline(always)]
pub fn largest(row: &[Quad], count: usize) -> Lanes {
    let more = |a: Lanes, b: Lanes| a.simd_lt(b).select(b, a);
    let mut most = splat(f32::NEG_INFINITY);
    for (index, quad) in row.iter().enumerate() {
        most = more(keep_first(count - index * LANES, quad.get(), f32::NEG_INFINITY), most);
    }
    let halves = more(most.zip_low(most), most.zip_high(most));
    more(halves.zip_low(halves), halves.zip_high(halves))
}

/// Lane i of the result is the sum of the lanes of `parts[i]`, or 0 if there is none.
#[inline(always)]
pub fn add_across(parts: &[Lanes]) -> Lanes {
    let part = |index: usize| parts.get(index).copied().unwrap_or(splat(0.0));
    let halves = |a: Lanes, b: Lanes| (a.zip_low(b) + a.zip_high(b)).bitcast::<f64x2<Processor>>();
    let front = halves(part(0), part(1));
    let back = if parts.len() > 2 { halves(part(2), part(3)) } else { splat(0.0).bitcast() };
    front.zip_low(back).bitcast::<Lanes>() + front.zip_high(back).bitcast::<Lanes>()
}

/// 2ᵏ, for a whole k that sits in the lowest bits of `bits`.
#[inline(always)]
pub fn two_to_the(bits: Lanes) -> Lanes {
    ((bits.bitcast::<i32x4<Processor>>() + 127) << 23).bitcast()
}
