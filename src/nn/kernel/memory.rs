//! Getting a row's numbers to where they are needed.

/// Reads one number of each row. These reads wait for memory side by side, where training would wait
/// for one after the other. Wasm has no instruction for it.
#[inline(always)]
pub fn prefetch(rows: &[u32], value: impl Fn(usize) -> Option<f32>) {
    let bits = |&row: &u32| value(row as usize).map_or(0, f32::to_bits);
    std::hint::black_box(rows.iter().map(bits).fold(0, |all, bits| all ^ bits));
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
