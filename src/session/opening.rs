//! A run at epoch 0, computed when the site is written. The page draws its first screen from one, and so
//! does not wait for the engine.

use super::{Command, Session};
use serde::{Deserialize, Serialize};

/// Where a site holds the packed opening that stands in when a lesson brings none.
pub const USUAL_OPENING: &str = "lessons/opening";

#[derive(Serialize, Deserialize)]
pub struct Opening {
    /// As JSON.
    pub experiment: String,
    /// Packed, as the trainer would send it.
    #[serde(with = "serde_bytes")]
    pub reply: Vec<u8>,
}

impl Opening {
    pub fn of(experiment: String, table: Option<Vec<u8>>) -> Self {
        let open = postcard::to_vec(&Command::start(experiment.clone())).expect("it is plain data");
        Self { experiment, reply: Session::default().answer_packed(&open, table, || 0.0) }
    }
}
