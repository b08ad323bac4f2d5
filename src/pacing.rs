//! Which pictures to redraw in a frame. Where there is time, that is all of them. On a slow machine they
//! take turns, so that the epochs, the scores and the controls keep their pace.

/// In milliseconds: a quarter of a frame, which leaves room for messages, input and the unforeseen.
const BUDGET: f64 = 4.2;
/// The share of a frame's surprise that goes into the estimates, and the largest surprise that counts.
const LEARNING_RATE: f64 = 0.2;
const OUTLIER: f64 = 4.0;

/// Browsers tell the time of a whole frame only, as they paint after the script has run. So the time of
/// each picture is learnt, by the delta rule, from the frames that had it.
pub struct Pacing<const PICTURES: usize> {
    /// How much a frame's delay counts for each picture.
    urgencies: [u32; PICTURES],
    /// 0 for a picture that is up to date.
    delays: [u32; PICTURES],
    costs: [f64; PICTURES],
    /// Of a frame with no picture.
    base_cost: f64,
}

impl<const PICTURES: usize> Pacing<PICTURES> {
    pub fn new(urgencies: [u32; PICTURES]) -> Self {
        Self { urgencies, delays: [0; PICTURES], costs: [1.0; PICTURES], base_cost: 1.0 }
    }

    /// There is something new to show.
    pub fn outdate(&mut self) {
        self.delays = self.delays.map(|delay| delay.max(1));
    }

    /// The picture that has waited longest, and any others that fit beside it.
    pub fn next_turn(&mut self) -> [bool; PICTURES] {
        let mut queue: Vec<usize> =
            (0..PICTURES).filter(|&picture| self.delays[picture] > 0).collect();
        queue.sort_by_key(|&picture| {
            std::cmp::Reverse(self.delays[picture] * self.urgencies[picture])
        });
        let (mut turn, mut cost) = ([false; PICTURES], self.base_cost);
        for (place, picture) in queue.into_iter().enumerate() {
            turn[picture] = place == 0 || cost + self.costs[picture] <= BUDGET;
            if turn[picture] {
                (cost, self.delays[picture]) = (cost + self.costs[picture], 0);
            } else {
                self.delays[picture] += 1;
            }
        }
        turn
    }

    /// Every picture that is out of date, whatever it costs.
    pub fn catch_up(&mut self) -> [bool; PICTURES] {
        std::mem::replace(&mut self.delays, [0; PICTURES]).map(|delay| delay > 0)
    }

    /// A frame with this turn's pictures took so long.
    pub fn learn(&mut self, turn: [bool; PICTURES], milliseconds: f64) {
        let drawn =
            self.costs.iter_mut().zip(turn).filter_map(|(cost, is_drawn)| is_drawn.then_some(cost));
        let costs: Vec<&mut f64> = drawn.chain([&mut self.base_cost]).collect();
        let surprise = milliseconds - costs.iter().map(|cost| **cost).sum::<f64>();
        let step = LEARNING_RATE * surprise.min(OUTLIER) / costs.len() as f64;
        costs.into_iter().for_each(|cost| *cost = (*cost + step).max(0.0));
    }
}
