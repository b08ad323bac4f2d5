//! What `#lesson=NAME` opens.

use super::{Builtin, Experiment};

pub fn lesson_start(name: &str) -> Option<Experiment> {
    match name {
        "penguins" => Some(Builtin::Penguins.experiment()),
        "protein" => {
            // With the paper's own settings, the networks overfit within seconds of Play.
            let mut experiment = Builtin::Protein.experiment();
            (experiment.training.rate, experiment.training.l2) = (0.003, 0.001);
            Some(experiment)
        }
        _ => None,
    }
}
