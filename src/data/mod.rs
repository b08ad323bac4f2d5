//! From a table's bytes to the numbers that the networks read.

mod dataset;
mod dealing;
mod encoding;
mod feed;
mod groups;
mod plane;
pub mod protein;
pub mod read;
mod source;
mod split;
mod table;
mod target;

pub use dataset::Dataset;
pub use encoding::{Encoder, Rule};
pub use feed::{Feed, InputName};
pub use groups::Groups;
pub use plane::{DERIVED_COLUMNS, PLANE_RADIUS, Plane, plane_table};
pub use source::{Origin, Source};
pub use split::{Rows, Splitter, by_class, groups_of};
pub use table::{Column, Lookup, Table, Values, count_codes};
pub use target::{Classes, Target};

/// The least and the greatest of the finite `values`, if there are any.
pub fn extremes(values: impl IntoIterator<Item = f64>) -> Option<[f64; 2]> {
    let finite = values.into_iter().filter(|value| value.is_finite());
    finite
        .map(|value| [value, value])
        .reduce(|[low, high], [value, _]| [low.min(value), high.max(value)])
}
