//! Charts, for any plotters backend. Lengths are in CSS pixels; [`Look::scale`] turns them into the
//! backend's own, which keeps a canvas sharp at any pixel ratio.

mod axis;
mod curves;
mod frame;
mod marker;
mod row_errors;
mod scatter;
mod tangent;

pub use axis::{Axis, significant};
pub use curves::{Band, Curves, Line, Stroke};
pub use frame::{Look, share_at};
pub use marker::marker_corners;
pub use row_errors::RowErrors;
pub use scatter::Scatter;
pub use tangent::Tangent;
