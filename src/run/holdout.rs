//! `training.holdout`: what staged training does with the rows that it keeps from the branches.

use super::{Run, order};
use crate::nn::Learners;
use crate::random::Random;

impl Run {
    /// The rows of the next epoch, in order.
    pub(super) fn draw_epoch(&self, random: &mut Random) -> Vec<u32> {
        let (rows, passes) = match self.experiment.holdout().zip(self.data.holdout.as_ref()) {
            Some((_, parts)) if self.learners() == Learners::Branches => (&parts.train, 1),
            // With one pass over so few rows, the top would need several times the epochs.
            Some((holdout, parts)) if holdout.teach_top => {
                (&parts.test, holdout.share.recip().round() as usize)
            }
            _ => (&self.data.rows.train, 1),
        };
        let mut epoch = order::draw(&self.data, rows, random);
        (1..passes).for_each(|_| epoch.extend(order::draw(&self.data, rows, random)));
        epoch
    }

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
