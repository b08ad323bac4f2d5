//! The Compare view's state: what the user has chosen, the comparison that follows from it, and its results.

mod choices;
mod pins;
mod pool;

pub use pins::Pin;

use super::{Action, Lab, OwnTable, Trouble};
use crate::compare::{Choices, Comparison, Contender, Entry, Protocol};
use crate::error::Limited;
use crate::experiment::Experiment;
use crate::screen::View;
use crate::session::Outline;
use futures_channel::oneshot;
use leptos::prelude::*;
use pool::{Pool, Progress};
use std::{rc::Rc, sync::Arc};

/// The runs of so many comparisons are kept, so that none is trained twice.
const MOST_KEPT: usize = 12;
/// The browser asks before it leaves results that took more seconds than this.
const WORTH_KEEPING: f64 = 20.0;

/// A comparison, with the setup that it was made for. Train may have moved on since.
#[derive(Clone)]
pub struct Contest {
    pub comparison: Comparison,
    pub experiment: Arc<Experiment>,
    pub outline: Arc<Outline>,
    table: Option<u32>,
}

type Tried = (Entry, Protocol, Result<Contender, Trouble>);

#[derive(Clone, Copy)]
pub struct Compare {
    pub choices: RwSignal<Choices>,
    pub pins: RwSignal<Vec<Pin>>,
    /// What Start would run, and the entries that it must leave out.
    pub planned: RwSignal<Option<Arc<Contest>>>,
    pub refused: RwSignal<Vec<(Entry, Trouble)>>,
    pub is_planning: RwSignal<bool>,
    /// The comparison under way or planned, or the last one if the planned one has no runs yet.
    pub shown: RwSignal<Option<Arc<Contest>>>,
    pub is_outdated: RwSignal<bool>,
    pub progress: RwSignal<Option<Progress>>,
    pub failure: RwSignal<Option<Trouble>>,
    /// How long the comparisons since the last saved file have taken.
    pub unsaved_seconds: StoredValue<f64>,
    /// Start was pressed while the plan was being made.
    starts_when_planned: StoredValue<bool>,
    kept: StoredValue<Vec<Arc<Contest>>>,
    pool: StoredValue<Option<Rc<Pool>>, LocalStorage>,
}

impl Compare {
    pub(super) fn new() -> Self {
        Self {
            choices: RwSignal::default(),
            pins: RwSignal::new(pins::stored()),
            planned: RwSignal::default(),
            refused: RwSignal::default(),
            is_planning: RwSignal::new(false),
            shown: RwSignal::default(),
            is_outdated: RwSignal::new(false),
            progress: RwSignal::default(),
            failure: RwSignal::default(),
            unsaved_seconds: StoredValue::new(0.0),
            starts_when_planned: StoredValue::new(false),
            kept: StoredValue::default(),
            pool: StoredValue::new_local(None),
        }
    }

    fn keep(self, contest: Arc<Contest>) {
        self.kept.update_value(|kept| {
            kept.insert(0, contest);
            kept.truncate(MOST_KEPT);
        });
    }

    fn show_plan(self, mut planned: Option<Contest>) {
        let kept = self.kept.get_value();
        if let Some(planned) = &mut planned {
            let on_its_table = kept.iter().filter(|earlier| earlier.table == planned.table);
            on_its_table.for_each(|earlier| planned.comparison.adopt(&earlier.comparison));
        }
        let planned = planned.map(Arc::new);
        let has_runs = |contest: &Arc<Contest>| contest.comparison.finished_runs() > 0;
        let earlier =
            kept.into_iter().find(has_runs).filter(|_| !planned.as_ref().is_some_and(has_runs));
        self.is_outdated.set(earlier.is_some());
        self.shown.set(earlier.or(planned.clone()));
        self.planned.set(planned);
    }
}

impl Lab {
    /// While Compare is open and idle, keeps the plan in step with the setup and the choices.
    pub fn watch_comparison(self) {
        let compare = self.compare;
        let is_running = Memo::new(move |_| compare.progress.read().is_some());
        let (plans, tried) = (StoredValue::new(0), StoredValue::new(Vec::<Tried>::new()));
        Effect::new(move |_| {
            self.experiment.track();
            tried.set_value(vec![]);
        });
        Effect::new(move |_| {
            plans.update_value(|plans| *plans += 1);
            let is_wanted =
                self.view.get() == View::Compare || compare.starts_when_planned.get_value();
            if is_running.get() || !is_wanted {
                return;
            }
            let (entries, protocol, plan) = (self.entries(), self.protocol(), plans.get_value());
            compare.is_planning.set(true);
            wasm_bindgen_futures::spawn_local(async move {
                let (mut contenders, mut refused) = (Vec::<Contender>::new(), vec![]);
                for entry in entries {
                    // The starts change neither whether an entry can run nor how long a run takes.
                    let protocol = Protocol { starts: 1, ..protocol };
                    let known = tried
                        .read_value()
                        .iter()
                        .find(|one| (&one.0, one.1) == (&entry, protocol))
                        .cloned();
                    let outcome = match Limited::Contenders.check(contenders.len() + 1, "") {
                        Err(error) => Err(Trouble::Refused(error)),
                        Ok(()) if let Some((.., outcome)) = &known => outcome.clone(),
                        Ok(()) => self.enter(entry.clone(), protocol).await,
                    };
                    if plans.get_value() != plan {
                        return;
                    }
                    if known.is_none() && outcome.is_ok() {
                        tried.write_value().push((entry.clone(), protocol, outcome.clone()));
                    }
                    match outcome {
                        // Such as a pin of the setup as it still is.
                        Ok(twice)
                            if contenders
                                .first()
                                .is_some_and(|first| first.experiment == twice.experiment) => {}
                        Ok(contender) => contenders.push(contender),
                        Err(trouble) => refused.push((entry, trouble)),
                    }
                    if contenders.is_empty() {
                        break;
                    }
                }
                self.take_plan(protocol, contenders, refused);
            });
        });
        window_event_listener(leptos::ev::beforeunload, move |event| {
            if is_running.get_untracked() || compare.unsaved_seconds.get_value() > WORTH_KEEPING {
                event.prevent_default();
            }
        });
    }

    fn take_plan(
        self,
        protocol: Protocol,
        contenders: Vec<Contender>,
        refused: Vec<(Entry, Trouble)>,
    ) {
        let compare = self.compare;
        compare.show_plan((!contenders.is_empty()).then(|| Contest {
            comparison: Comparison::new(protocol, contenders),
            experiment: self.experiment.get_untracked(),
            outline: self.outline.get_untracked(),
            table: self.table.get_untracked().map(|table| table.id),
        }));
        compare.refused.set(refused);
        compare.is_planning.set(false);
        if std::mem::take(&mut *compare.starts_when_planned.write_value()) {
            self.start_comparison();
        }
    }

    /// The trainer tries the entry, as it has the table at hand.
    async fn enter(self, entry: Entry, protocol: Protocol) -> Result<Contender, Trouble> {
        let (done, contender) = oneshot::channel();
        self.act(Action::Enter(entry, protocol, done));
        contender.await.unwrap_or(Err(Trouble::WorkerStopped))
    }

    /// Results and pins hold the names of a table's columns and classes.
    pub(super) fn forget_comparisons_on(self, table: &OwnTable) {
        let (compare, is_on_it) =
            (self.compare, |contest: &Arc<Contest>| contest.table == Some(table.id));
        if compare.shown.read_untracked().as_ref().is_some_and(is_on_it) {
            self.cancel_comparison();
        }
        compare.kept.update_value(|kept| kept.retain(|contest| !is_on_it(contest)));
        for contest in [compare.planned, compare.shown] {
            contest.maybe_update(|contest| contest.take_if(|contest| is_on_it(contest)).is_some());
        }
        self.change_pins(|pins| pins.retain(|pin| pin.file.as_ref() != Some(&table.file.name())));
    }
}
