//! The experiments that a teacher adds to the site's menu, and the tables that they name.

use super::Files;
use crate::files;
use anyhow::{Context, Result, ensure};
use mlp_lab::experiment::{Experiment, SITE_INDEX, SiteExperiment, Valid};
use mlp_lab::run::Run;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Menu {
    index: Vec<SiteExperiment>,
    tables: Vec<PathBuf>,
}

impl Menu {
    pub fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for path in files::json_files_in(folder, "experiment")? {
            let (experiment, table) = files::read_experiment(&path)?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            self.add(&name, experiment, table.as_deref())
                .with_context(|| path.display().to_string())?;
        }
        Ok(())
    }

    /// The experiment is tried first.
    pub fn add(&mut self, name: &str, valid: Valid, table: Option<&Path>) -> Result<()> {
        ensure!(valid.data.inline.is_none(), "the menu holds tables, and this has typed rows");
        let (source, mut experiment) =
            (files::open_source(&valid, table)?, Experiment::clone(&valid));
        Run::new(valid, &source)?;
        // The folders that it lay in are nobody else's business.
        experiment.data.file = table.map(files::name_of);
        let table = table.map(|table| self.publish(table)).transpose()?;
        let file = experiment.data.file.clone();
        self.index.push(SiteExperiment {
            name: name.into(),
            experiment: experiment.to_json(),
            table: file.zip(table),
        });
        Ok(())
    }

    /// Whether the menu has this table already. A lesson finds its table by name, so no other may have that.
    pub fn has(&self, table: &Path) -> Result<bool> {
        let (own, name) = (table.canonicalize()?, files::name_of(table));
        let namesakes = self
            .index
            .iter()
            .filter_map(|added| added.table.as_ref())
            .filter(|table| table.0 == name);
        let address = self.tables.iter().position(|known| *known == own).map(table_address);
        let addresses: Vec<&String> = namesakes.map(|table| &table.1).collect();
        let is_unique = addresses.iter().all(|&other| Some(other) == address.as_ref());
        ensure!(is_unique, "the site has two tables named {name}. Rename one");
        Ok(!addresses.is_empty())
    }

    fn publish(&mut self, table: &Path) -> Result<String> {
        let own = table.canonicalize()?;
        let place = self.tables.iter().position(|known| *known == own).unwrap_or_else(|| {
            eprintln!("note: Anyone who can open the site can download {}.", table.display());
            self.tables.push(own);
            self.tables.len() - 1
        });
        Ok(table_address(place))
    }

    pub fn into_files(self) -> Result<Files> {
        let mut all = Files::from([(SITE_INDEX.into(), postcard::to_vec(&self.index)?.into())]);
        for (place, table) in self.tables.iter().enumerate() {
            all.insert(table_address(place), files::read(table)?.into());
        }
        Ok(all)
    }
}

/// A file's own name might need escaping in an address.
fn table_address(place: usize) -> String {
    format!("data/added/table-{}", place + 1)
}
