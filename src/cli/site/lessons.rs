//! The site's lessons, and `mlp-lab lesson`, which tries one out.

use super::tables::Menu;
use super::{Files, WWW, builtin_table};
use crate::files;
use anyhow::{Context, Result, ensure};
use mlp_lab::experiment::{Builtin, Experiment};
use mlp_lab::lesson::{
    BUILT_IN, LESSON_INDEX, Lesson, Listing, Rehearsed, is_a_lesson_name, lesson_address,
};
use mlp_lab::session::{Opening, USUAL_OPENING};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub fn built_in_lesson(name: &str) -> Option<Lesson> {
    let text = WWW.get_file(format!("lessons/{name}.json"))?.contents_utf8()?;
    Some(Lesson::from_json(text, str::to_owned).expect("the built-in lessons are tested"))
}

/// A teacher's lesson whose claims hold.
struct Checked {
    lesson: Lesson,
    outcomes: Rehearsed,
    /// The first experiment on each of its tables.
    tables: Vec<(PathBuf, Experiment)>,
}

fn check(path: &Path) -> Result<Checked> {
    let mut paths = vec![];
    let locate = |file: &str| {
        paths.push(path.with_file_name("").join(file));
        files::name_of(Path::new(file))
    };
    let lesson = Lesson::from_json(&String::from_utf8(files::read(path)?)?, locate)?;
    let (mut texts, mut tables) = (BTreeMap::new(), Vec::<(PathBuf, Experiment)>::new());
    for json in lesson.steps.iter().filter_map(|step| step.experiment.as_ref()) {
        let experiment = Experiment::from_json(json)?;
        let Some(name) = experiment.data.file.clone() else { continue };
        let mut namesakes = paths.iter().filter(|table| files::name_of(table) == name);
        let table = namesakes.next().expect("every file was located");
        ensure!(
            namesakes.all(|other| other == table),
            "the lesson has two tables named {name}. Rename one"
        );
        texts.insert(read_as(&experiment), files::read_table(table, &experiment.data.read)?.0);
        if tables.iter().all(|known| known.0 != *table) {
            tables.push((table.clone(), experiment));
        }
    }
    let outcomes = lesson.rehearse(&|experiment| {
        let own = texts.get(&read_as(experiment)).map(String::as_bytes);
        own.or_else(|| builtin_table(experiment.builtin()?)).map(Vec::from)
    })?;
    Ok(Checked { lesson, outcomes, tables })
}

fn read_as(Experiment { data, .. }: &Experiment) -> [Option<String>; 3] {
    [&data.file, &data.read.encoding, &data.read.sheet].map(Clone::clone)
}

pub fn rehearse(path: &Path) -> Result<()> {
    let Checked { lesson, outcomes, .. } =
        check(path).with_context(|| path.display().to_string())?;
    let mut report = format!("{}\n", lesson.title[0]);
    for (number, outcome) in (1..).zip(outcomes) {
        let mut wordings = outcome.map_or(vec!["No task.".into()], Vec::from);
        wordings.dedup();
        report += &format!("{number:2}. {}\n", wordings.join("\n    "));
    }
    files::print(&(report + "Every claim holds.\n"))
}

/// The teacher's lessons come first, and one with the name of a built-in lesson takes its place.
pub fn pack(folder: Option<&Path>, menu: &mut Menu) -> Result<Files> {
    let mut lessons = vec![];
    for path in
        folder.map(|folder| files::json_files_in(folder, "lesson")).transpose()?.unwrap_or_default()
    {
        lessons.push(add(&path, menu).with_context(|| path.display().to_string())?);
    }
    for name in BUILT_IN {
        if lessons.iter().all(|own| own.0 != name) {
            lessons.push((name.into(), built_in_lesson(name).expect("it is embedded")));
        }
    }
    let (mut packed, mut index) = (Files::new(), vec![]);
    for (name, lesson) in lessons {
        let first = Some(&lesson.steps[0]).filter(|step| step.is_a_plain_start());
        let opening = first.and_then(|step| opening(step.experiment.clone()?));
        packed.insert(lesson_address(&name), postcard::to_vec(&(&lesson, opening))?.into());
        index.push(Listing { name, title: lesson.title, summary: lesson.summary });
    }
    packed.insert(LESSON_INDEX.into(), postcard::to_vec(&index)?.into());
    let usual = opening(Builtin::Penguins.experiment().to_json()).expect("its table is built in");
    packed.insert(USUAL_OPENING.into(), postcard::to_vec(&usual)?.into());
    Ok(packed)
}

fn opening(experiment: String) -> Option<Opening> {
    let builtin = Experiment::from_json(&experiment).ok()?.builtin()?;
    Some(Opening::of(experiment, builtin_table(builtin).map(Vec::from)))
}

fn add(path: &Path, menu: &mut Menu) -> Result<(String, Lesson)> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    ensure!(
        is_a_lesson_name(&name),
        "the file's name goes into links, so write it with a-z, 0-9 and - alone"
    );
    let Checked { lesson, tables, .. } = check(path)?;
    for (table, experiment) in tables {
        if !menu.has(&table)? {
            menu.add(&files::name_of(&table), experiment.validate()?, Some(&table))?;
        }
    }
    Ok((name, lesson))
}
