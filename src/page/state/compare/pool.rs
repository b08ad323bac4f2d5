//! The workers that run a comparison, apart from the one that trains.

use super::Contest;
use crate::compare::{Comparison, Ticket};
use crate::page::state::own_table::{start_reader, table_of};
use crate::page::state::worker::Worker;
use crate::page::state::{Lab, Trouble};
use crate::session::{Request, Slice};
use futures_channel::oneshot;
use js_sys::Date;
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::{collections::VecDeque, rc::Rc, sync::Arc, time::Duration};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

const MOST_WORKERS: usize = 16;
/// Each worker has its own copy of the table, so a large table gets fewer.
const MEGABYTES: usize = 800;
/// While Train plays, so many cores are left to it and to the page.
const CORES_FOR_TRAIN: usize = 2;
const WAIT: Duration = Duration::from_millis(100);
/// The estimate made before the start counts for as much as so many milliseconds of measured progress.
const TRUST_IN_THE_ESTIMATE: f64 = 1500.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub share: f64,
    pub seconds_left: f64,
}

pub struct Pool {
    queue: RefCell<VecDeque<Ticket>>,
    workers: RefCell<Vec<Rc<Worker>>>,
    /// Workers in the middle of a slice, and workers with a run.
    busy: Cell<usize>,
    employed: Cell<usize>,
    is_over: Cell<bool>,
    /// The work done and the whole, in the milliseconds that the contenders were timed at.
    done: Cell<f64>,
    whole: f64,
    expected: f64,
    begun: f64,
}

fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

fn cost(comparison: &Comparison, ticket: Ticket) -> f64 {
    comparison.contenders[ticket.contender].pace.map_or(1.0, |pace| pace.milliseconds)
}

impl Contest {
    pub fn workers(&self) -> usize {
        let megabytes = self
            .comparison
            .contenders
            .iter()
            .filter_map(|contender| Some(contender.pace?.megabytes))
            .max();
        let most = (MEGABYTES / megabytes.unwrap_or(1).max(1)).min(MOST_WORKERS);
        cores().min(most).min(self.comparison.pending().len()).max(1)
    }

    /// For the runs still to do, each going to the first worker that is free.
    pub fn expected_seconds(&self) -> f64 {
        let mut ends = vec![0.0; self.workers()];
        for ticket in self.comparison.pending() {
            ends.sort_by(f64::total_cmp);
            ends[0] += cost(&self.comparison, ticket);
        }
        ends.into_iter().fold(0.0, f64::max) / 1000.0
    }
}

impl Lab {
    pub fn start_comparison(self) {
        let compare = self.compare;
        if compare.is_planning.get_untracked() {
            return compare.starts_when_planned.set_value(true);
        }
        let Some(contest) = compare.planned.get_untracked() else { return };
        let (tickets, seconds_left) = (contest.comparison.pending(), contest.expected_seconds());
        if tickets.is_empty() || compare.pool.read_value().is_some() {
            return;
        }
        let pool = Rc::new(Pool {
            whole: tickets.iter().map(|&ticket| cost(&contest.comparison, ticket)).sum(),
            queue: RefCell::new(tickets.into()),
            workers: RefCell::default(),
            busy: Cell::new(0),
            employed: Cell::new(contest.workers()),
            is_over: Cell::new(false),
            done: Cell::new(0.0),
            expected: 1000.0 * seconds_left,
            begun: Date::now(),
        });
        compare.pool.set_value(Some(pool.clone()));
        compare.failure.set(None);
        compare.is_outdated.set(false);
        compare.shown.set(Some(contest.clone()));
        compare.progress.set(Some(Progress { share: 0.0, seconds_left }));
        let own = self.table.get_untracked();
        spawn_local(async move {
            let table = table_of(&contest.experiment, own.as_deref(), &start_reader).await;
            for _ in 0..contest.workers() {
                let (pool, contest, table) = (pool.clone(), contest.clone(), table.clone());
                spawn_local(async move {
                    let outcome =
                        async { pool.work(self, &contest.comparison, table?).await }.await;
                    pool.employed.update(|employed| employed - 1);
                    if !pool.is_over.get() && (outcome.is_err() || pool.employed.get() == 0) {
                        let in_the_pool = |trouble| {
                            if trouble == Trouble::WorkerStopped {
                                Trouble::PoolStopped
                            } else {
                                trouble
                            }
                        };
                        compare.failure.set(outcome.err().map(in_the_pool));
                        self.cancel_comparison();
                    }
                });
            }
        });
    }

    /// Ends the workers, and keeps the runs that have finished.
    pub fn cancel_comparison(self) {
        let compare = self.compare;
        let Some(pool) = compare.pool.write_value().take() else { return };
        pool.is_over.set(true);
        *compare.unsaved_seconds.write_value() += (Date::now() - pool.begun) / 1000.0;
        pool.workers.take().iter().for_each(|worker| worker.stop());
        compare.shown.get_untracked().into_iter().for_each(|contest| compare.keep(contest));
        compare.is_planning.set(true);
        compare.progress.set(None);
    }
}

impl Pool {
    /// One worker's life: it takes runs until there are none.
    async fn work(
        &self,
        lab: Lab,
        comparison: &Comparison,
        mut table: Option<Blob>,
    ) -> Result<(), Trouble> {
        if self.is_over.get() {
            return Ok(());
        }
        let worker = Rc::new(Worker::start("worker.js", drop)?);
        self.workers.borrow_mut().push(worker.clone());
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(ticket) = next() {
            let (mut job, mut counted) = (Some(comparison.job(ticket)), 0.0);
            let outcome = loop {
                self.take_turn(lab).await;
                let slice = worker.send(&Request::Trial(job.take()), table.take().as_ref()).await;
                self.busy.update(|busy| busy - 1);
                if self.is_over.get() {
                    return Ok(());
                }
                let share = if let Ok(Slice::Running(share)) = slice { share } else { 1.0 };
                self.count(
                    lab,
                    (share - std::mem::replace(&mut counted, share)) * cost(comparison, ticket),
                );
                if let Slice::Finished(outcome) = slice? {
                    break outcome;
                }
            };
            if let Some(shown) = &mut *lab.compare.shown.write() {
                Arc::make_mut(shown).comparison.record(ticket, outcome);
            }
        }
        Ok(())
    }

    async fn take_turn(&self, lab: Lab) {
        while lab.playing.get_untracked()
            && self.busy.get() >= cores().saturating_sub(CORES_FOR_TRAIN).max(1)
        {
            let (done, waited) = oneshot::channel();
            set_timeout(move || done.send(()).unwrap_or(()), WAIT);
            let _ = waited.await;
        }
        self.busy.update(|busy| busy + 1);
    }

    fn count(&self, lab: Lab, work: f64) {
        self.done.update(|done| done + work);
        let share = (self.done.get() / self.whole).min(1.0);
        let (elapsed, trusted) = (Date::now() - self.begun, TRUST_IN_THE_ESTIMATE);
        let in_all = (elapsed + trusted) / (share + trusted / self.expected);
        lab.compare
            .progress
            .set(Some(Progress { share, seconds_left: (1.0 - share) * in_all / 1000.0 }));
    }
}
