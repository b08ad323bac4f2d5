//! A model's answers for new rows, from the same encoders and forward pass that trained it.

use super::spreadsheet::Spreadsheet;
use super::{ModelColumn, ModelFile};
use crate::data::read::{Layout, Progress, text_of, unpack};
use crate::data::{Column, Encoder, Feed, Groups, Lookup, Rows, Rule, Table, Values};
use crate::error::{Cause, Limited, Result};
use crate::experiment::{Kind, Reading};
use crate::nn::{BLOCK, Inputs, Matrix, Model, index_of_largest};
use crate::note::{Note, excerpt};
use serde::{Deserialize, Serialize};

/// A message lists no more names than this.
const MOST_LISTED: usize = 12;

pub struct Predictor {
    pub file: ModelFile,
    model: Model,
}

/// One network's answer for one row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vote {
    pub class: Option<usize>,
    /// For regression, in the target's own units.
    pub outputs: Vec<f32>,
}

pub struct Predictions<'a> {
    pub file: &'a ModelFile,
    table: &'a Table,
    /// For each network, a row of outputs for each of the table's.
    outputs: Vec<Matrix>,
}

impl Predictor {
    pub fn new(file: ModelFile) -> Result<Self> {
        Ok(Self { model: file.model()?, file })
    }

    /// Reads a table whose columns are of the kinds that the model knows them as.
    pub fn read(&self, bytes: &[u8], reading: &Reading) -> Result<Table> {
        let bytes = unpack(bytes)?;
        let text = text_of(&bytes)?;
        self.parse(text, &Layout::guess(text, reading), reading, &mut |_| ())
    }

    pub fn parse(
        &self,
        text: &str,
        layout: &Layout,
        reading: &Reading,
        progress: Progress,
    ) -> Result<Table> {
        let columns = &self.file.columns;
        let known = Lookup::new(columns.iter().map(|column| &column.name));
        let kind = |name: String| match columns[known.find(&name)?].encoding {
            Rule::Number { .. } => Some((name, Kind::Number)),
            Rule::Category { .. } => Some((name, Kind::Category)),
        };
        let names = layout.names(text)?;
        let sequences =
            self.file.sequence_column().and_then(|name| Lookup::new(names.iter()).find(name));
        let sequences = sequences.map(|column| (names[column].clone(), Kind::Category));
        let kinds = names.into_iter().filter_map(kind).chain(sequences).collect();
        // The model's own levels decide which spellings are the same.
        let reading = Reading { kinds, exact_labels: true, ..reading.clone() };
        let mut table = Table::parse(text, layout, &reading, progress)?;
        let far_out = |Column { name, values, .. }: &Column| {
            let rule = &columns[known.find(name)?].encoding;
            let (Values::Numbers(values), &Rule::Number { mean, .. }) = (values, rule) else {
                return None;
            };
            let row = values.iter().position(|&value| rule.finds_far_out(value))?;
            Some(Note::FarOut {
                column: name.clone(),
                line: table.line(row),
                value: values[row],
                mean,
            })
        };
        let notes: Vec<Note> = table.columns.iter().filter_map(far_out).collect();
        table.notes.extend(notes);
        Ok(table)
    }

    /// Each network's answer for a row of typed cells, one for each of the model's columns.
    pub fn predict_row(&mut self, cells: &[Cell]) -> Result<Vec<Vote>> {
        let column = |(ModelColumn { name, encoding }, cell): (&ModelColumn, &Cell)| {
            let values = match (encoding, cell) {
                (Rule::Number { .. }, Cell::Number(value)) => Values::Numbers(vec![*value]),
                (Rule::Number { .. }, _) => Values::Numbers(vec![f64::NAN]),
                (_, Cell::Label(label)) => Values::categories([Some(label.as_str())].into_iter()),
                _ => Values::categories([None].into_iter()),
            };
            Column::new(name, values)
        };
        let table = Table::of(1, self.file.columns.iter().zip(cells).map(column).collect());
        let predictions = self.predict(&table)?;
        Ok((0..predictions.outputs.len()).map(|network| predictions.vote(network, 0)).collect())
    }

    pub fn predict<'a>(&'a mut self, table: &'a Table) -> Result<Predictions<'a>> {
        let encoders = self.encoders(table)?;
        let (networks, width) = (&self.file.networks, self.file.outputs());
        Limited::Cells
            .check(table.rows.saturating_mul(encoders.iter().map(Encoder::width).sum()), "")?;
        Limited::Cells.check(table.rows.saturating_mul(networks.len() * width), "")?;
        let names = Lookup::new(table.columns.iter().map(|column| &column.name));
        let sequences = self.file.sequence_column().and_then(|name| names.find(name));
        let groups = self.file.window().map(|_| Groups::read(table, sequences)).transpose()?;
        let places = groups.map(|groups| groups.places());
        let encode = |columns: &Vec<usize>| {
            let named =
                |&column: &usize| (&self.file.columns[column].name, encoders[column].clone());
            Feed::new(columns.iter().map(named), &self.file.experiment.data)
                .encode(table, places.as_ref())
        };
        let with_columns =
            networks.iter().map(|network| &network.columns).filter(|columns| !columns.is_empty());
        let inputs: Vec<Inputs> = with_columns.map(encode).collect();
        let mut outputs = vec![Matrix::zeros(table.rows, width); networks.len()];
        for block in (0..table.rows as u32).collect::<Vec<_>>().chunks(BLOCK) {
            self.model.forward(&inputs, block);
            for (network, outputs) in self.model.networks.iter().zip(&mut outputs) {
                for (place, &row) in block.iter().enumerate() {
                    outputs
                        .row_mut(row as usize)
                        .copy_from_slice(network.output_layer().outputs.row(place));
                }
            }
        }
        Ok(Predictions { file: &self.file, table, outputs })
    }

    /// Matches the model's columns with the table's by name, and their levels likewise.
    fn encoders(&self, table: &Table) -> Result<Vec<Encoder>> {
        let names = Lookup::new(table.columns.iter().map(|column| &column.name));
        let missing = self
            .file
            .columns
            .iter()
            .map(|column| &column.name)
            .chain(self.file.sequence_column())
            .filter(|name| names.find(name).is_none());
        let found = listed(table.columns.iter().map(|column| &column.name));
        Cause::MissingColumns { missing: listed(missing.clone()), found }
            .unless(missing.count() == 0, "")?;

        let encoder = |ModelColumn { name, encoding }: &ModelColumn| {
            let index = names.find(name).expect("none is missing");
            let column = &table.columns[index];
            column.check_strays(self.file.experiment.data.read.strays_are_missing)?;
            let input_of_level = match (encoding, &column.values) {
                (Rule::Number { .. }, Values::Numbers(_)) => vec![],
                (
                    Rule::Category { levels: trained, untrained, .. },
                    Values::Categories { levels, codes },
                ) => {
                    let all = [&trained[..], untrained].concat();
                    let known = Lookup::new(all.iter());
                    let places: Vec<_> = levels.iter().map(|level| known.find(level)).collect();
                    let is_unseen = |code: &Option<u32>| {
                        code.is_some_and(|code| places[code as usize].is_none())
                    };
                    if let Some(row) = codes.iter().position(is_unseen) {
                        let (label, known) =
                            (excerpt(&column.values.cell(row), 40), listed(trained.iter()));
                        return Err(Cause::UnseenCategory {
                            column: name.clone(),
                            line: table.line(row),
                            label,
                            known,
                        }
                        .into());
                    }
                    places
                        .into_iter()
                        .map(|place| place.filter(|&place| place < trained.len()))
                        .collect()
                }
                _ => return Err(Cause::NotNumbers(name.clone()).into()),
            };
            Ok(Encoder { column: index, rule: encoding.clone(), input_of_level })
        };
        self.file.columns.iter().map(encoder).collect()
    }
}

/// A typed cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    Missing,
    Number(f64),
    Label(String),
}

fn listed<'a>(mut names: impl Iterator<Item = &'a String>) -> String {
    let first: Vec<String> =
        names.by_ref().take(MOST_LISTED).map(|name| format!("\"{}\"", excerpt(name, 40))).collect();
    first.join(", ") + if names.next().is_some() { ", …" } else { "" }
}

impl Predictions<'_> {
    pub fn vote(&self, network: usize, row: usize) -> Vote {
        let (outputs, target) = (self.outputs[network].row(row), &self.file.target);
        let in_units = |&output: &f32| (target.offset + target.scale * f64::from(output)) as f32;
        Vote {
            class: (!target.classes.is_empty()).then(|| index_of_largest(outputs)),
            outputs: outputs.iter().map(in_units).collect(),
        }
    }

    /// Each row's line, the prediction, each class's output, each branch's vote, and the table's own columns.
    /// With `split`, also whether the row trained or tested the model.
    pub fn to_csv(&self, split: Option<&Rows>) -> String {
        let (ModelFile { target, networks, .. }, table) = (self.file, self.table);
        let top = networks.len() - 1;
        let mut header = vec!["line".to_owned(), "prediction".into()];
        header.extend(target.classes.iter().map(|class| format!("output: {class}")));
        let further_outputs =
            if target.classes.is_empty() { 2..self.file.outputs() + 1 } else { 0..0 };
        header.extend(further_outputs.map(|output| format!("prediction {output}")));
        header.extend(networks[..top].iter().map(|branch| format!("vote: {}", branch.name)));
        header.extend(split.map(|_| "set".into()));
        header.extend(table.columns.iter().map(|column| column.name.clone()));
        let mut sets = vec![""; if split.is_some() { table.rows } else { 0 }];
        for (name, rows) in
            split.iter().flat_map(|split| [("train", &split.train), ("test", &split.test)])
        {
            rows.iter().for_each(|&row| sets[row as usize] = name);
        }

        let mut sheet = Spreadsheet::new(&header);
        let answer = |sheet: &mut Spreadsheet, vote: &Vote| match vote.class {
            Some(class) => sheet.text(&target.classes[class]),
            None => sheet.number(vote.outputs[0]),
        };
        for row in 0..table.rows {
            let vote = self.vote(top, row);
            sheet.text(&table.line(row).to_string());
            answer(&mut sheet, &vote);
            vote.outputs
                .iter()
                .skip(usize::from(vote.class.is_none()))
                .for_each(|&output| sheet.number(output));
            (0..top).for_each(|branch| answer(&mut sheet, &self.vote(branch, row)));
            sets.get(row).into_iter().for_each(|set| sheet.text(set));
            for column in &table.columns {
                match &column.values {
                    Values::Numbers(values) => sheet.number(values[row]),
                    Values::Categories { levels, codes } => {
                        sheet.text(codes[row].map_or("", |code| &levels[code as usize]))
                    }
                }
            }
            sheet.end_row();
        }
        sheet.finish()
    }
}
