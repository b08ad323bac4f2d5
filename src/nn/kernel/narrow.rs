//! In a small layer, setting up a loop costs more than running it. These hand small sizes to `work` as
//! constants, so that the compiler makes a copy of it for each, with the loops unrolled.

/// For a layer with `units` neurons, each with `width` quads of weights.
#[inline(always)]
pub fn with_shape(width: usize, units: usize, work: impl FnOnce(usize, usize)) {
    macro_rules! copies {
        ($($units:literal)*) => {
            match (width, units) {
                $((1, $units) => work(1, $units), (2, $units) => work(2, $units),)*
                _ => work(width, units),
            }
        };
    }
    copies!(1 2 3 4 5 6 7 8)
}

#[inline(always)]
pub fn with_length(quads: usize, work: impl FnOnce(usize)) {
    match quads {
        1 => work(1),
        2 => work(2),
        _ => work(quads),
    }
}
