//! The run that a shared link stands for.

use crate::site::built_in_lesson;
use anyhow::{Context, Result};
use mlp_lab::experiment::Experiment;
use mlp_lab::lesson::BUILT_IN;
use mlp_lab::link::{Link, setting};
use mlp_lab::run::Position;
use mlp_lab::screen::{View, WalkScreen};
use std::path::Path;

pub fn is_a_link(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    (text.contains('#') || text.contains("://")) && !argument.exists()
}

pub fn read(address: &str) -> Result<Link> {
    let link = match setting(address, "run") {
        Some(run) => Link::decode(run)?,
        None => lesson_step(address)?,
    };
    // A network typed by hand has one row, so each of its updates is an epoch.
    match &link.screen.walkthrough {
        Some(WalkScreen { typed: Some((json, updates)), .. })
            if link.screen.view == View::Walkthrough =>
        {
            let start = Link::to_the_start_of(Experiment::from_json(json)?);
            Ok(Link { position: Position::of(*updates), ..start })
        }
        _ => Ok(link),
    }
}

fn lesson_step(address: &str) -> Result<Link> {
    let name = setting(address, "lesson")
        .context("This link holds no run. Copy it with Share, and put it in quotes")?;
    let lesson = built_in_lesson(name).with_context(|| {
        format!("There is no built-in lesson \"{name}\". There are: {}", BUILT_IN.join(", "))
    })?;
    let number = setting(address, "step").unwrap_or("1");
    let step =
        number.parse::<usize>().ok().and_then(|number| lesson.steps.get(number.checked_sub(1)?));
    let step = step.with_context(|| format!("The lesson has no step {number}"))?;
    let typed = step.screen.walkthrough.as_ref().and_then(|walk| Some(&walk.typed.as_ref()?.0));
    let json = step.experiment.as_ref().or(typed).expect("a step has one or the other");
    Ok(Link {
        position: Position::of(step.epoch),
        ..Link::to_the_start_of(Experiment::from_json(json)?)
    })
}
