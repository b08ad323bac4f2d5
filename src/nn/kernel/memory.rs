//! Getting a row's numbers to where they are needed.

/// Numbers in a cache line.
const LINE: usize = 16;

/// Reads a number from each cache line of some rows. These reads wait for memory side by side, where
/// training would wait for one after the other. Wasm has no instruction for it.
#[inline(always)]
pub fn prefetch<'a>(rows: &[u32], values: impl Fn(usize) -> &'a [f32]) {
    let mut seen = 0;
    for &row in rows {
        seen = values(row as usize)
            .iter()
            .step_by(LINE)
            .fold(seen, |seen, value| seen ^ value.to_bits());
    }
    std::hint::black_box(seen);
}

/// Copies `from` to the start of `to`. A library copy is a call out of the wasm module, which is not
/// worth making for a few numbers.
#[inline(always)]
pub fn copy(from: &[f32], to: &mut [f32]) {
    match (from, &mut to[..from.len()]) {
        ([], _) => {}
        ([a], [x]) => *x = *a,
        ([a, b], [x, y]) => (*x, *y) = (*a, *b),
        ([a, b, c], [x, y, z]) => (*x, *y, *z) = (*a, *b, *c),
        (_, to) => to.copy_from_slice(from),
    }
}
