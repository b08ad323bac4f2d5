//! Flat and hierarchical multilayer perceptrons, and a page that shows them learn.
//!
//! `docs/architecture.md` is the map; `nn` is the place to start reading.

pub mod chart;
pub mod compare;
pub mod data;
pub mod error;
pub mod experiment;
pub mod export;
pub mod lesson;
pub mod link;
pub mod nn;
pub mod note;
mod packed;
pub mod random;
#[cfg(feature = "formats")]
pub mod reader;
pub mod run;
pub mod screen;
pub mod session;
pub mod survey;
mod wording;

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "page")]
mod page;
