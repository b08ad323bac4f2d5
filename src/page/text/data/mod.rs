//! The strings of the Data view and of the Export dialog.

pub mod english;
pub mod korean;

use crate::experiment::{Decimal, Kind, Separator, Task};
use crate::note::{Note, Stray, Unused};
use crate::survey::Grouping;

/// A name and a sentence.
type Described = (&'static str, &'static str);

pub struct DataText {
    pub pages: &'static str,
    pub table_page: &'static str,
    pub predict_page: &'static str,
    pub about_table: &'static str,
    pub about_predict: &'static str,

    // Taking a file
    pub your_table: &'static str,
    pub own_table: &'static str,
    pub about_own_table: fn(&str) -> String,
    pub drop_table: &'static str,
    pub formats: &'static str,
    pub choose_file: &'static str,
    pub paste: &'static str,
    pub paste_here: &'static str,
    pub read_pasted: &'static str,
    pub pasted_file: &'static str,
    pub let_go: &'static str,
    pub stays_here: &'static str,
    pub kept_here: &'static str,
    pub not_kept: &'static str,
    pub forget: &'static str,
    pub working: &'static str,
    pub reading_file: fn(&str) -> String,
    pub cancel: &'static str,
    pub needs_its_table: fn(&str) -> String,
    pub reader_stopped: &'static str,
    pub file_unreadable: &'static str,
    pub several_tables: &'static str,
    pub typed_rows: &'static str,

    // How it was read
    pub how_it_was_read: &'static str,
    pub encoding: &'static str,
    pub sheet: &'static str,
    pub separator: &'static str,
    pub separator_name: fn(Separator) -> &'static str,
    pub decimal: &'static str,
    pub decimal_name: fn(Decimal) -> &'static str,
    pub header_line: &'static str,
    pub first_line: &'static str,
    pub last_line: &'static str,
    pub about_lines: &'static str,
    pub merge_labels: &'static str,
    pub guess_again: &'static str,
    pub table_size: fn(usize, usize) -> String,
    pub first_rows: &'static str,
    pub as_read: &'static str,
    pub as_saved: &'static str,
    pub line: &'static str,
    pub mend_it: &'static str,
    pub notes: &'static str,
    pub note: fn(&Note) -> String,
    pub more_notes: fn(usize) -> String,

    // Columns
    pub columns: &'static str,
    pub about_columns: &'static str,
    pub find_column: &'static str,
    pub more_columns: fn(usize) -> String,
    pub kind: &'static str,
    pub kind_name: fn(Kind) -> &'static str,
    pub missing: fn(&str) -> String,
    pub target_tag: &'static str,
    pub why_unused: fn(Unused) -> String,
    pub stray: fn(&Stray) -> String,
    pub histogram: &'static str,
    pub histogram_key: &'static str,
    pub commonest: fn(usize, usize) -> String,

    // The plan
    pub what_to_learn: &'static str,
    pub target: &'static str,
    pub task: &'static str,
    pub task_name: fn(Task) -> &'static str,
    pub classes: &'static str,
    pub all_classes: fn(usize) -> String,
    pub against_the_rest: fn(&str) -> String,
    pub all_but: fn(&str) -> String,
    pub test_rows: &'static str,
    pub grouping: &'static str,
    pub grouping_name: fn(Grouping) -> Described,
    /// With `{}` for its number.
    pub part_name: &'static str,
    pub rest_name: &'static str,
    pub start: &'static str,
    pub about_start: &'static str,

    // Predict
    pub model: &'static str,
    pub the_run: &'static str,
    pub about_model: fn(&str, usize, u32) -> String,
    pub untrained: &'static str,
    pub go_train: &'static str,
    pub open_model: &'static str,
    pub resume: &'static str,
    pub use_run: &'static str,
    pub whole_table: &'static str,
    pub drop_new_rows: &'static str,
    pub about_matching: &'static str,
    pub predicted_rows: fn(usize) -> String,
    pub save_predictions: &'static str,
    pub one_row: &'static str,
    pub about_one_row: &'static str,
    pub its_vote: &'static str,
    pub answer: &'static str,
    pub top_answers: &'static str,
}

pub struct ExportText {
    pub export: &'static str,
    pub close: &'static str,
    pub preparing: &'static str,
    pub not_drawn: &'static str,
    pub model_heading: &'static str,
    pub tables_heading: &'static str,
    pub figures_heading: &'static str,
    pub model: Described,
    pub onnx: Described,
    pub numpy: Described,
    pub experiment: Described,
    pub history: Described,
    pub predictions: Described,

    // Inside the figures
    pub positive_weight: &'static str,
    pub negative_weight: &'static str,
    pub network_caption: &'static str,
    pub g_mean_caption: &'static str,
    pub r2_caption: &'static str,
    pub loss_caption: &'static str,
    pub test_rows_shown: fn(&str, &str) -> String,
    pub diagonal: &'static str,
    pub scatter_caption: fn(&str) -> String,
    pub predicted_across: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
    pub confusion_caption: &'static str,
}
