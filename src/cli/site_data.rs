//! `--data FOLDER`: the files that put a folder's experiments into the site's menu of tables.

use crate::files;
use anyhow::{Context, Result, ensure};
use mlp_lab::experiment::{Experiment, SITE_INDEX, SiteExperiment};
use mlp_lab::run::Run;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Counted from 1. A file's own name might need escaping in an address.
pub fn table_address(number: usize) -> String {
    format!("data/added/table-{number}")
}

/// Only the experiments and the tables that they name are taken, and each is tried first.
/// Returns each file under its path within the site.
pub fn gather(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let entries =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let is_hidden =
        |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            && !is_hidden(path)
    });
    paths.sort();
    ensure!(!paths.is_empty(), "{} holds no experiment (.json)", folder.display());

    let (mut index, mut files, mut addresses) = (vec![], BTreeMap::new(), BTreeMap::new());
    for path in paths {
        let (valid, table) = files::read_experiment(&path)?;
        ensure!(
            valid.data.inline.is_none(),
            "{}: the menu holds tables, and this has typed rows",
            path.display()
        );
        let source = files::open_source(&valid, table.as_deref())
            .with_context(|| path.display().to_string())?;
        let mut experiment = Experiment::clone(&valid);
        files::about(&path, Run::new(valid, &source))?;
        let mut address = None;
        if let Some(table) = table {
            // The folders that it lay in are nobody else's business.
            experiment.data.file = table.file_name().map(|name| name.to_string_lossy().into());
            let next = table_address(addresses.len() + 1);
            let own = addresses.entry(table.canonicalize()?).or_insert(next).clone();
            if files.insert(own.clone(), files::read(&table)?).is_none() {
                eprintln!("note: Anyone who can open the site can download {}.", table.display());
            }
            address = Some(own);
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        index.push(SiteExperiment {
            name,
            experiment: serde_json::to_value(experiment)?,
            table: address,
        });
    }
    files.insert(SITE_INDEX.into(), serde_json::to_vec(&index)?);
    Ok(files)
}
