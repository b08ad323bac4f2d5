//! The Export dialog: the model, its tables and its figures, as files.

mod download;
mod figure;
mod figures;

pub use download::{file_stem, save as save_file, save_csv, text_file};
pub use figure::{Drawing, Figure};
pub use figures::{WIDE, chart};

use super::dialog::head;
use super::names::table_title;
use super::state::{Lab, Trouble};
use crate::experiment::Experiment;
use crate::session::Export;
use figures::Subject;
use leptos::prelude::*;

#[derive(Clone, Copy)]
enum Wanted {
    Run(Export),
    Experiment,
    Svg(Subject),
    Png(Subject),
}

pub fn contents(lab: Lab) -> AnyView {
    let (all_text, text, names) = (lab.text(), lab.text().export_view(), lab.names());
    let (failure, pending) = (RwSignal::new(None::<Trouble>), RwSignal::new(0));
    let offer = move |format: &'static str, name: &str, wanted: Wanted| {
        let on_click = move |_| {
            failure.set(None);
            *pending.write() += 1;
            wasm_bindgen_futures::spawn_local(async move {
                failure.try_set(save(lab, wanted).await.err());
                pending.try_update(|pending| *pending -= 1);
            });
        };
        view! { <button class="button" aria-label=format!("{name}, {format}") on:click=on_click>{format}</button> }
    };
    let file = move |(name, about): (&'static str, &'static str), format, wanted| {
        view! { <li><div><b>{name}</b><p class="hint">{about}</p></div>{offer(format, name, wanted)}</li> }
    };
    let figure = |subject: Subject| {
        let name = subject.title(&names, lab.focus.get());
        view! { <li><div><b>{name.clone()}</b></div>{offer("SVG", &name, Wanted::Svg(subject))}{offer("PNG", &name, Wanted::Png(subject))}</li> }
    };
    let subject = move || {
        format!(
            "{} · {} {}",
            table_title(all_text, &lab.experiment.read()),
            all_text.epoch,
            lab.snapshot.read().epoch
        )
    };
    let status = view! { <span class="hint" role="status">{move || if pending.get() == 0 { subject() } else { text.preparing.into() }}</span> };
    view! {
        <div class="exports">
            {head(lab, all_text.export, status.into_any())}
            {move || failure.get().map(|trouble| view! { <div class="banner" role="alert"><p>{trouble.describe(all_text)}</p></div> })}
            <section>
                <h3>{text.model_heading}</h3>
                <ul>
                    {file(text.model, "JSON", Wanted::Run(Export::Model))}
                    {file(text.onnx, "ONNX", Wanted::Run(Export::Onnx))}
                    {file(text.numpy, "Python", Wanted::Run(Export::Numpy))}
                    {file(text.experiment, "JSON", Wanted::Experiment)}
                </ul>
            </section>
            <section>
                <h3>{text.tables_heading}</h3>
                <ul>
                    {file(text.history, "CSV", Wanted::Run(Export::History))}
                    {file(text.predictions, "CSV", Wanted::Run(Export::Predictions))}
                </ul>
                <h3>{text.figures_heading}</h3>
                <ul>{Subject::all(&names.outline).into_iter().map(figure).collect_view()}</ul>
            </section>
        </div>
    }
    .into_any()
}

/// A file's name, after the experiment's table.
pub fn file_name(experiment: &Experiment, ending: &str) -> String {
    let table = experiment.data.builtin.as_ref().or(experiment.data.file.as_ref());
    let label = if experiment.is_simulated() { "-simulated" } else { "" };
    format!("{}{label}-{ending}", file_stem(table.map_or("", String::as_str)))
}

async fn save(lab: Lab, wanted: Wanted) -> Result<(), Trouble> {
    let experiment = lab.experiment.get_untracked();
    let name = |ending: &str| file_name(&experiment, ending);
    let draw = |subject: Subject| untrack(|| subject.draw(lab)).ok_or(Trouble::NotDrawn);
    match wanted {
        Wanted::Run(what) => {
            let file = lab.export(what).await?;
            match what {
                Export::Model => download::save(&name("model.json"), &file),
                Export::Onnx => download::save(&name("model.onnx"), &file),
                // A name that Python can import.
                Export::Numpy => download::save(&name("model.py").replace(['-', ' '], "_"), &file),
                Export::History => save_csv(&name("history.csv"), &file),
                Export::Predictions => save_csv(&name("predictions.csv"), &file),
            }
        }
        Wanted::Experiment => {
            let json =
                serde_json::to_string_pretty(&*experiment).expect("an experiment is plain data");
            download::save(
                &name("experiment.json"),
                &download::text_file(&json, "application/json"),
            );
        }
        Wanted::Svg(subject) => {
            download::save(&name(&format!("{}.svg", subject.slug())), &draw(subject)?.svg())
        }
        Wanted::Png(subject) => {
            let picture = draw(subject)?.png().await.ok_or(Trouble::NotDrawn)?;
            download::save(&name(&format!("{}.png", subject.slug())), &picture);
        }
    }
    Ok(())
}
