//! The columns that feed one network, and the order of the inputs that they make.

use super::{Encoder, Table};
use crate::experiment::Data;
use crate::nn::{Inputs, Place, Windows};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The inputs go position by position, each with the `windowed` columns. The `plain` ones come last.
pub struct Feed {
    pub width: usize,
    pub windowed: Vec<Encoder>,
    pub plain: Vec<Encoder>,
}

/// A column, for a one-hot input its level, and in a window the distance from the row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputName {
    pub column: String,
    pub level: Option<String>,
    pub offset: Option<i32>,
}

impl Feed {
    /// `columns` are a network's, in order, each with the name that `data.window` knows it by.
    pub fn new<'a>(columns: impl IntoIterator<Item = (&'a String, Encoder)>, data: &Data) -> Self {
        let names = data.windowed();
        let width = data.window.as_ref().map_or(1, |window| window.width as usize);
        let mut feed = Self { width, windowed: vec![], plain: vec![] };
        for (name, encoder) in columns {
            if names.contains(name) { &mut feed.windowed } else { &mut feed.plain }.push(encoder);
        }
        feed
    }

    pub fn encoders(&self) -> impl Iterator<Item = &Encoder> {
        self.windowed.iter().chain(&self.plain)
    }

    /// The inputs at each position of the window.
    pub fn features(&self) -> usize {
        self.windowed.iter().map(Encoder::width).sum()
    }

    /// The numbers that are stored for each row.
    pub fn stored(&self) -> usize {
        self.encoders().map(Encoder::width).sum()
    }

    pub fn inputs(&self) -> usize {
        self.stored() + (self.width - 1) * self.features()
    }

    pub fn input_names(&self, table: &Table) -> Vec<InputName> {
        let mut names = vec![];
        let mut add = |encoders: &[Encoder], offset| {
            for encoder in encoders {
                let column = &table.columns[encoder.column].name;
                let named = |level| InputName { column: column.clone(), level, offset };
                names.extend(encoder.rule.input_levels().into_iter().map(named));
            }
        };
        let reach = self.width as i32 / 2;
        (-reach..=reach).for_each(|offset| add(&self.windowed, Some(offset)));
        add(&self.plain, None);
        names
    }

    /// `places` are those of the table's rows, if there is a window.
    pub fn encode(&self, table: &Table, places: Option<&Arc<[Place]>>) -> Inputs {
        let windows = places.filter(|_| self.features() > 0).map(|places| {
            Windows::new(self.width, &Encoder::encode(&self.windowed, table), places.clone())
        });
        Inputs { windows, plain: Encoder::encode(&self.plain, table) }
    }
}
