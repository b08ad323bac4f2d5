//! The partition editor: which columns feed which branch.

mod chips;
mod group;

use super::controls::{button, notice, term};
use super::state::{Control, Lab};
use crate::experiment::partition::{Group, groups, members};
use leptos::prelude::*;
use std::collections::BTreeSet;

const FOOT: Control = Control("partition", 0);

/// The editor's own state: the columns that are picked, to be moved together.
#[derive(Clone, Copy)]
struct Editor {
    lab: Lab,
    picked: RwSignal<BTreeSet<String>>,
    /// Where a range starts: the column last picked on its own.
    anchor: StoredValue<Option<String>>,
    dragged: StoredValue<Vec<String>>,
    /// A column that has been moved, and should have the keyboard's focus where it lands.
    follow: StoredValue<Option<String>>,
    /// Whether a sub-vector has been asked for, and should be scrolled to when it appears.
    expects_group: StoredValue<bool>,
}

impl Editor {
    fn members(self, group: Group) -> Vec<String> {
        members(&self.lab.experiment.read(), &self.lab.outline.read().columns, group)
    }

    fn take_picked(self) -> Vec<String> {
        std::mem::take(&mut *self.picked.write()).into_iter().collect()
    }

    /// Makes a sub-vector of the picked columns, or else of half of `source` if there is one.
    fn add_group(self, control: Control, source: Option<Group>) {
        let columns = self.take_picked();
        self.expects_group.set_value(true);
        self.lab.edit_partition(control, move |partition| match source {
            Some(group) => partition.split(group, &columns),
            None => partition.add(&columns),
        });
    }

    fn move_to(self, group: Group, columns: Vec<String>) {
        self.picked.write().clear();
        self.lab.edit_partition(group::control(group), move |partition| {
            partition.move_columns(&columns, group)
        });
    }

    /// Within each group, picks everything between the first and the last picked column.
    fn fill_ranges(self) {
        for group in groups(&self.lab.experiment.get()) {
            let (columns, mut picked) = (self.members(group), self.picked.write());
            let is_picked = |column: &String| picked.contains(column);
            if let (Some(first), Some(last)) =
                (columns.iter().position(is_picked), columns.iter().rposition(is_picked))
            {
                picked.extend(columns[first..=last].iter().cloned());
            }
        }
    }
}

pub fn editor(lab: Lab) -> AnyView {
    let text = lab.text();
    let editor = Editor {
        lab,
        picked: RwSignal::default(),
        anchor: StoredValue::default(),
        dragged: StoredValue::default(),
        follow: StoredValue::default(),
        expects_group: StoredValue::new(false),
    };
    let table = lab.subject;
    Effect::watch(move || table.track(), move |_, _, _| editor.picked.write().clear(), false);
    let picked = Memo::new(move |_| editor.picked.read().len());
    let has_picks = Memo::new(move |_| picked.get() > 0);
    let is_flat = Memo::new(move |_| lab.experiment.read().network.branches.is_empty());
    let reshape = move || {
        if is_flat.get() {
            button(text.split, move || editor.add_group(FOOT, Some(Group::Flat)))
        } else {
            button(text.go_flat, move || lab.edit_partition(FOOT, |partition| partition.go_flat()))
        }
    };
    let picks = move || {
        view! {
            <div class="picks">
                <strong role="status">{move || (text.picked)(picked.get())}</strong>
                {move || (picked.get() > 1).then(|| button(text.fill_range, move || editor.fill_ranges()))}
                {button(text.clear, move || editor.picked.write().clear())}
            </div>
            {move || (picked.get() == 1).then(|| view! { <p class="hint">{text.range_hint}</p> })}
        }
    };
    view! {
        <section class="panel partition" aria-labelledby="partition-title">
            <div class="panel-head">
                <h2 id="partition-title">{term(lab, text.sub_vectors)}</h2>
                <span class="hint">{text.partition_hint}</span>
            </div>
            <p id="partition-keys" hidden>{text.partition_keys}</p>
            <div class="groups">
                <p class="hint">{move || if is_flat.get() { text.about_flat } else { text.about_hierarchy }}</p>
                <For each=move || { let table = table.get(); groups(&lab.experiment.read()).into_iter().map(move |group| (table, group)) }
                    key=Clone::clone children=move |(_, group)| group::group(editor, group) />
            </div>
            {move || has_picks.get().then(picks)}
            <div class="foot">
                {button(text.add_sub_vector, move || editor.add_group(FOOT, None))}
                {reshape}
                {notice(lab, FOOT)}
            </div>
        </section>
    }
    .into_any()
}
