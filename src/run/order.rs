//! Which training rows an epoch visits, and in what order.

use crate::data::{Dataset, by_class};
use crate::experiment::Balance;
use crate::random::Random;

/// One pass over the `train` rows.
pub fn draw(data: &Dataset, train: &[u32], random: &mut Random) -> Vec<u32> {
    let mut order = vec![];
    match (data.method.balance, data.target.classes()) {
        (balance @ (Balance::Oversample | Balance::Undersample), Some(classes)) => {
            let mut groups = by_class(train, classes);
            groups.retain(|places| !places.is_empty());
            let sizes = groups.iter().map(Vec::len);
            let size =
                if balance == Balance::Oversample { sizes.max() } else { sizes.min() }.unwrap_or(0);
            // Going round a shuffled class uses every row equally often, give or take one.
            let mut visits: Vec<(usize, usize)> = vec![];
            for places in &mut groups {
                random.shuffle(places);
                visits.extend(
                    (0..size).map(|visit| (visit / places.len(), places[visit % places.len()])),
                );
            }
            // Unshuffled, each round follows the order of the training rows.
            visits.sort_unstable();
            order.extend(visits.into_iter().map(|(_, place)| train[place]));
        }
        _ => order.extend(train),
    }
    if data.method.shuffle {
        random.shuffle(&mut order);
    }
    order
}
