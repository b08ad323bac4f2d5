//! The pictures' turns, on simulated machines whose costs are known.

use crate::*;
use mlp_lab::pacing::Pacing;

const FRAMES: usize = 600;

/// Each frame's milliseconds, and how often each picture was drawn, after a second to settle.
fn play(pacing: &mut Pacing<4>, base: f64, costs: [f64; 4]) -> (Vec<f64>, [usize; 4]) {
    let (mut random, mut times, mut draws) = (seeded(1), vec![], [0; 4]);
    for frame in 0..60 + FRAMES {
        pacing.outdate();
        let turn = pacing.next_turn();
        let drawn = || (0..4).filter(|&picture| turn[picture]);
        let time = (base + drawn().map(|picture| costs[picture]).sum::<f64>())
            * (1.0 + random.within(0.2));
        // Now and then the system has other things to do.
        pacing.learn(turn, if frame % 200 == 199 { 300.0 } else { time });
        if frame >= 60 {
            times.push(time);
            drawn().for_each(|picture| draws[picture] += 1);
        }
    }
    (times, draws)
}

#[test]
fn a_fast_machine_draws_everything_in_every_frame_and_a_slow_one_takes_turns() {
    let mut pacing = Pacing::new([4, 4, 3, 1]);
    let fast = |pacing: &mut Pacing<4>| play(pacing, 0.5, [0.8, 0.8, 0.4, 0.3]).1;
    assert_eq!(fast(&mut pacing), [FRAMES; 4]);

    let (times, draws) = play(&mut pacing, 2.0, [3.0, 3.5, 1.0, 2.0]);
    assert!(times.iter().all(|&time| time < 8.0));
    assert!(draws.iter().all(|&draws| draws >= FRAMES / 12) && draws[0] > draws[3], "{draws:?}");

    assert_eq!(fast(&mut pacing), [FRAMES; 4]);
}

#[test]
fn catching_up_draws_just_what_was_left_out() {
    let mut pacing = Pacing::new([1; 4]);
    play(&mut pacing, 20.0, [20.0; 4]);
    pacing.outdate();
    let turn = pacing.next_turn();
    assert_eq!(turn.iter().filter(|&&is_drawn| is_drawn).count(), 1);
    assert_eq!(pacing.catch_up(), turn.map(|is_drawn| !is_drawn));
    assert_eq!(pacing.next_turn(), [false; 4]);
}
