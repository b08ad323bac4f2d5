//! Deals whole groups to the parts of a split, so that each part has its share of every class.
//!
//! The groups come in random order, and each goes where it does least harm. Moves and swaps then even out
//! what is left. Taking the largest first would be a little more even, but the same for every seed.

/// A group's rows of each class that it has: (class, rows).
pub type Hand = Vec<(usize, usize)>;

const MOST_ROUNDS: usize = 12;
/// With more pairs of groups than this, the groups are small enough for the first deal to be even.
const SWAPS_A_ROUND: usize = 40_000;
/// A part with no row of a class has no recall for it, which is worse than any unevenness.
const LACKING: f64 = 100.0;

struct Deal<'a> {
    hands: &'a [Hand],
    shares: &'a [f64],
    totals: Vec<usize>,
    /// Each part's rows of each class, and its number of groups.
    counts: Vec<Vec<usize>>,
    sizes: Vec<usize>,
    part_of: Vec<usize>,
}

/// The part of each of `hands`, of which there are at least as many as `shares`. No part is empty.
pub fn deal(hands: &[Hand], classes: usize, shares: &[f64]) -> Vec<usize> {
    let parts = shares.len();
    let mut deal = Deal {
        hands,
        shares,
        totals: vec![0; classes],
        counts: vec![vec![0; classes]; parts],
        sizes: vec![0; parts],
        part_of: vec![0; hands.len()],
    };
    hands.iter().flatten().for_each(|&(class, rows)| deal.totals[class] += rows);
    for group in 0..hands.len() {
        let harm = |&part: &usize| deal.change(group, part, usize::saturating_add);
        let best = (0..parts).min_by(|one, other| harm(one).total_cmp(&harm(other)));
        deal.put(group, best.filter(|_| group >= parts).unwrap_or(group));
    }
    let partners = SWAPS_A_ROUND / hands.len();
    for _ in 0..MOST_ROUNDS.min(partners) {
        let mut improved = false;
        for group in 0..hands.len() {
            for part in 0..parts {
                improved |= deal.sizes[deal.part_of[group]] > 1 && deal.attempt(&[(group, part)]);
            }
            for other in (group + 1..hands.len()).take(partners) {
                let (here, there) = (deal.part_of[group], deal.part_of[other]);
                improved |= here != there && deal.attempt(&[(group, there), (other, here)]);
            }
        }
        if !improved {
            break;
        }
    }
    deal.part_of
}

impl Deal<'_> {
    /// (rows / the class's rows − share)² / share
    fn unevenness(&self, part: usize, class: usize, rows: usize) -> f64 {
        let miss = rows as f64 / self.totals[class] as f64 - self.shares[part];
        miss * miss / self.shares[part] + if rows == 0 { LACKING } else { 0.0 }
    }

    /// How the unevenness changes if a group's rows are added to a part, or taken from it.
    fn change(&self, group: usize, part: usize, apply: fn(usize, usize) -> usize) -> f64 {
        let change = |&(class, rows): &(usize, usize)| {
            let now = self.counts[part][class];
            self.unevenness(part, class, apply(now, rows)) - self.unevenness(part, class, now)
        };
        self.hands[group].iter().map(change).sum()
    }

    fn put(&mut self, group: usize, part: usize) {
        self.hands[group].iter().for_each(|&(class, rows)| self.counts[part][class] += rows);
        self.sizes[part] += 1;
        self.part_of[group] = part;
    }

    /// Moves a group, and returns the change in unevenness.
    fn shift(&mut self, group: usize, to: usize) -> f64 {
        let from = self.part_of[group];
        let taken = self.change(group, from, usize::saturating_sub);
        self.hands[group].iter().for_each(|&(class, rows)| self.counts[from][class] -= rows);
        self.sizes[from] -= 1;
        let added = self.change(group, to, usize::saturating_add);
        self.put(group, to);
        taken + added
    }

    /// Makes the moves if together they even things out.
    fn attempt(&mut self, moves: &[(usize, usize)]) -> bool {
        let back: Vec<_> = moves.iter().map(|&(group, _)| (group, self.part_of[group])).collect();
        let helps = moves.iter().map(|&(group, to)| self.shift(group, to)).sum::<f64>() < -1e-12;
        for (group, from) in back.into_iter().filter(|_| !helps) {
            self.shift(group, from);
        }
        helps
    }
}
