//! `training.holdout`: what staged training does with the rows that it keeps from the branches.

use super::Run;
use crate::data::Dataset;
use crate::experiment::Experiment;
use crate::nn::Learners;

pub fn rows_to_learn<'a>(
    experiment: &Experiment,
    data: &'a Dataset,
    learners: Learners,
) -> &'a [u32] {
    match experiment.holdout().zip(data.holdout.as_ref()) {
        Some((_, parts)) if learners == Learners::Branches => &parts.train,
        Some((holdout, parts)) if holdout.teach_top => &parts.test,
        _ => &data.rows.train,
    }
}

impl Run {
    /// After an epoch of the branches, keeps each one that has done its best yet on the held-out rows.
    /// After their last, puts those back.
    pub(super) fn stop_branches_early(&mut self) {
        let stops = self.experiment.holdout().is_some_and(|holdout| holdout.stop_branches);
        let Some(parts) = self.data.holdout.as_ref().filter(|_| stops) else { return };
        let scores = self.score(&parts.test.clone());
        let (networks, best) = (&mut self.state.model.networks, &mut self.state.best_branches);
        for (index, (branch, score)) in networks.iter().zip(&scores[..scores.len() - 1]).enumerate()
        {
            let score = score.headline().unwrap_or(-score.loss);
            match best.get_mut(index) {
                Some(best) if score >= best.0 => *best = (score, branch.clone()),
                Some(_) => {}
                None => best.push((score, branch.clone())),
            }
        }
        if self.state.epoch == self.experiment.training.branch_epochs {
            networks.iter_mut().zip(best.drain(..)).for_each(|(branch, best)| *branch = best.1);
        }
    }
}
