//! The shape that stands for each class, wherever rows are drawn.

/// A circle, which has no corners, then a triangle, a square, a diamond and an upturned triangle: the
/// shapes of `.marker` in the CSS.
pub fn marker_corners(class: usize) -> Option<&'static [(f64, f64)]> {
    match class % 5 {
        1 => Some(&[(0.0, -1.25), (1.2, 0.9), (-1.2, 0.9)]),
        2 => Some(&[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]),
        3 => Some(&[(0.0, -1.25), (1.25, 0.0), (0.0, 1.25), (-1.25, 0.0)]),
        4 => Some(&[(0.0, 1.25), (-1.2, -0.9), (1.2, -0.9)]),
        _ => None,
    }
}
