//! Learning with an update after every row. The steps are those of any batch, with one saving: each
//! update leaves behind the first layer's sums for the next row.

use super::gradients::OfRow;
use super::optimizer::{Descent, Memory, NO_DECAY};
use super::{BLOCK, Inputs, Mlp, Model, Teaching};

impl Model {
    pub(super) fn learn_row_by_row(
        &mut self,
        teaching: &Teaching,
        rows: &[u32],
        errors: &mut [f64],
    ) {
        let Some(&first) = rows.first() else { return };
        self.forward(&teaching.examples.inputs, &[first]);
        for (turn, &row) in rows.iter().enumerate() {
            if turn % BLOCK == 0 {
                teaching.examples.prefetch(&rows[turn..rows.len().min(turn + BLOCK + 1)]);
            }
            let next = *rows.get(turn + 1).unwrap_or(&row);
            // A row's windows and the next one's take turns in the first two rows of their block.
            let seats = [turn % 2, 1 - turn % 2];
            self.learn_row(teaching, [row, next], seats, errors);
        }
    }

    // A call of its own, which browsers optimise while the loop is still running.
    #[inline(never)]
    fn learn_row(
        &mut self,
        teaching: &Teaching,
        [row, next]: [u32; 2],
        seats: [usize; 2],
        errors: &mut [f64],
    ) {
        let &Teaching { examples, objective, ref rule, learners, .. } = teaching;
        let top = self.networks.len() - 1;
        for (own, block) in examples.inputs.iter().zip(&mut self.blocks) {
            if own.windows.is_some() {
                own.write(next as usize, block.row_mut(seats[1]));
            }
        }
        if top > 0 {
            forward_side_by_side(&mut self.networks[..top]);
            for index in 0..top {
                self.vote(index, 1);
            }
            self.networks[top].layers[0].weigh(self.blocks[top].first(1));
        }
        forward_side_by_side(&mut self.networks[top..]);
        for (network, total) in self.networks.iter_mut().zip(errors) {
            network.measure(examples, &[row], objective, total);
        }
        self.backward(1, learners);

        for (index, (network, block)) in self.networks.iter_mut().zip(&self.blocks).enumerate() {
            let (rows, seats) = ([row, next], seats.map(|seat| seat as u32));
            let both = match examples.inputs.get(index) {
                Some(Inputs { windows: None, plain }) => plain.pick(&rows),
                Some(_) => block.pick(&seats),
                None => block.first(1),
            };
            let gradients =
                OfRow { inputs: both.get(0), next: (both.count() > 1).then(|| both.get(1)) };
            if !learners.include(index == top) {
                if index < top {
                    network.layers[0].weigh(both.last());
                }
            } else if rule.is_plain_descent() {
                network.update_from_row(gradients, Descent::plain(rule.rate), NO_DECAY);
            } else {
                let memory = self.memories[index]
                    .get_or_insert_with(|| Memory::new(network, rule.optimizer));
                memory.update(network, rule, gradients);
            }
        }
    }
}

/// [`Mlp::forward`] for one row, from the first layer's sums on. Each step waits for the one before, so
/// the networks take turns, and the processor works on one while another waits.
#[inline(always)]
fn forward_side_by_side(networks: &mut [Mlp]) {
    for depth in 0.. {
        for network in networks.iter_mut() {
            if let Some(layer) = network.layers.get_mut(depth) {
                layer.activate(1);
            }
        }
        let mut is_done = true;
        for network in networks.iter_mut() {
            if let Some([below, layer, ..]) = network.layers.get_mut(depth..) {
                layer.weigh(below.outputs.first(1));
                is_done = false;
            }
        }
        if is_done {
            return;
        }
    }
}
