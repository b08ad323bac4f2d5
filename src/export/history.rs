//! A run's curves as CSV: a row for each epoch.

use super::spreadsheet::Spreadsheet;
use crate::run::Run;
use crate::session::{Curve, History};

pub fn history_csv(run: &Run, history: &History) -> String {
    let headline = if run.data().target.classes().is_some() { "test G-Mean" } else { "test R²" };
    let kinds = [
        (Curve::TrainLoss, "train loss"),
        (Curve::TestLoss, "test loss"),
        (Curve::Headline, headline),
    ];
    let (mut header, mut curves) = (vec!["epoch".to_owned()], vec![]);
    for (network, name) in run.names().iter().enumerate() {
        header.extend(kinds.map(|(_, what)| format!("{name}: {what}")));
        curves.extend(kinds.map(|(curve, _)| history.curve(network, curve).collect::<Vec<_>>()));
    }
    let mut sheet = Spreadsheet::new(&header);
    for (index, &(epoch, _)) in curves[0].iter().enumerate() {
        sheet.number(epoch);
        curves.iter().for_each(|curve| sheet.number(curve[index].1 as f32));
        sheet.end_row();
    }
    sheet.finish()
}
