//! Every string of the page: one typed table, with a constant for each language, so that a missing
//! translation fails to compile.

mod classroom;
mod compare;
mod data;
mod english;
mod korean;
mod korean_causes;
mod walk;

pub use walk::{Outcome, Reading, Slip, WalkText};

use crate::error::Cause;
use crate::experiment::{Balance, Builtin, Hierarchy, Scale};
use crate::nn::{Activation, ErrorFunction, Init, Optimizer};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Korean,
}

impl Language {
    /// Of a code such as `ko-KR`. A language that the page does not have gives English.
    pub fn of(code: &str) -> Self {
        if code.split('-').next() == Some("ko") { Self::Korean } else { Self::English }
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Korean } else { Self::English }
    }

    pub fn code(self) -> &'static str {
        if self == Self::English { "en" } else { "ko" }
    }

    pub fn text(self) -> &'static Text {
        if self == Self::English { &english::TEXT } else { &korean::TEXT }
    }
}

/// The texts of the other views are reached through functions, which keeps them out of the first download.
impl Text {
    pub fn walk(&self) -> &'static WalkText {
        self.choose([&walk::english::TEXT, &walk::korean::TEXT])
    }

    pub fn compare(&self) -> &'static compare::CompareText {
        self.choose([&compare::english::TEXT, &compare::korean::TEXT])
    }

    pub fn data_view(&self) -> &'static data::DataText {
        self.choose([&data::english::DATA, &data::korean::DATA])
    }

    pub fn export_view(&self) -> &'static data::ExportText {
        self.choose([&data::english::EXPORT, &data::korean::EXPORT])
    }

    pub fn classroom(&self) -> &'static classroom::ClassroomText {
        self.choose([&classroom::ENGLISH, &classroom::KOREAN])
    }

    pub fn cause(&self, cause: &Cause) -> String {
        if self.is_korean { korean_causes::cause(cause) } else { cause.to_string() }
    }

    pub fn choose<T>(&self, [english, korean]: [T; 2]) -> T {
        if self.is_korean { korean } else { english }
    }

    /// A name from a built-in table.
    pub fn word(&self, name: &str) -> String {
        let known = self.glossary.iter().find(|(word, _)| *word == name);
        known.map_or_else(|| name.replace('_', " "), |(_, translation)| (*translation).into())
    }
}

pub struct TableText {
    pub title: &'static str,
    pub about: &'static str,
}

pub struct Text {
    // Masthead and transport
    is_korean: bool,
    pub language: &'static str,
    pub train: &'static str,
    pub walkthrough: &'static str,
    pub compare_tab: &'static str,
    pub pin: &'static str,
    pub pin_name: fn(usize) -> String,
    pub your_table: &'static str,
    pub own_table: &'static str,
    pub about_own_table: fn(&str) -> String,
    pub all_but: fn(&str) -> String,
    pub let_go: &'static str,
    pub pasted_file: &'static str,
    pub export: &'static str,
    pub close: &'static str,
    pub lessons: &'static str,
    pub share: &'static str,
    pub terms: &'static str,
    pub dark: &'static str,
    pub presentation: &'static str,
    pub timeline: &'static str,
    pub timeline_hint: &'static str,
    pub epoch_of: fn(u32, u32) -> String,
    pub at_epoch: fn(u32) -> String,
    pub play: &'static str,
    pub pause: &'static str,
    pub step: &'static str,
    pub step_hint: &'static str,
    pub replay: &'static str,
    pub replay_hint: &'static str,
    pub new_start: &'static str,
    pub new_start_hint: &'static str,
    pub epoch: &'static str,
    pub speed: &'static str,
    pub rows_a_frame: fn(usize) -> String,
    pub epochs_a_frame: fn(u32) -> String,
    pub fastest: &'static str,
    pub stop_at: &'static str,
    pub last_epoch: &'static str,

    // Settings
    pub rate: &'static str,
    pub slower: &'static str,
    pub faster: &'static str,
    pub activation: &'static str,
    pub activation_name: fn(Activation) -> &'static str,
    pub error_function: &'static str,
    pub error_name: fn(ErrorFunction) -> &'static str,
    pub balance: &'static str,
    pub balance_name: fn(Balance) -> &'static str,
    pub more: &'static str,
    pub learning: &'static str,
    pub optimizer: &'static str,
    pub optimizer_name: fn(Optimizer) -> &'static str,
    pub batch: &'static str,
    pub row_order: &'static str,
    pub row_orders: [&'static str; 2],
    pub l1: &'static str,
    pub l2: &'static str,
    pub order_n: &'static str,
    pub order_m: &'static str,
    pub hierarchy: &'static str,
    pub hierarchy_mode: &'static str,
    /// A name and a sentence.
    pub hierarchy_name: fn(Hierarchy) -> (&'static str, &'static str),
    pub branch_epochs: &'static str,
    pub holdout: &'static str,
    pub holdout_uses: [&'static str; 4],
    pub output_activation: &'static str,
    pub automatic: &'static str,
    pub init: &'static str,
    pub init_name: fn(Init) -> &'static str,
    pub init_radius: &'static str,
    pub seed: &'static str,
    pub scale: &'static str,
    pub scale_name: fn(Scale) -> &'static str,
    pub test_share: &'static str,

    // Data
    pub data: &'static str,
    pub credits: &'static str,
    pub real_tables: &'static str,
    pub simulated_tables: &'static str,
    pub table: fn(Builtin) -> TableText,
    /// The built-in tables' own names, as the page shows them.
    pub glossary: &'static [(&'static str, &'static str)],
    pub loading: &'static str,
    pub row_counts: fn(&str, &str) -> String,
    pub site_tables: &'static str,
    pub about_site_table: fn(&str) -> String,
    pub group_count: fn(&str) -> String,
    pub window_of: fn(u32) -> String,
    pub noise: &'static str,
    pub class_share: &'static str,
    pub derived_inputs: &'static str,

    // The partition editor
    pub sub_vectors: &'static str,
    pub partition_hint: &'static str,
    pub partition_keys: &'static str,
    pub inputs: &'static str,
    pub unused: &'static str,
    pub part: fn(usize) -> String,
    pub name_of_part: fn(usize) -> String,
    pub rename: &'static str,
    pub column_count: fn(usize) -> String,
    pub columns_to_inputs: fn(usize, usize) -> String,
    pub input_total: fn(usize) -> String,
    pub more_columns: fn(usize) -> String,
    pub fewer_columns: &'static str,
    pub about_hierarchy: &'static str,
    pub about_flat: &'static str,
    pub drop_here: &'static str,
    pub move_here: &'static str,
    pub picked: fn(usize) -> String,
    pub range_hint: &'static str,
    pub fill_range: &'static str,
    pub pick_all: &'static str,
    pub clear: &'static str,
    pub actions_for: fn(&str) -> String,
    pub add_sub_vector: &'static str,
    pub split: &'static str,
    pub merge_into: fn(&str) -> String,
    pub remove: &'static str,
    pub go_flat: &'static str,

    // The network
    pub network: &'static str,
    pub top: &'static str,
    pub flat: &'static str,
    pub network_named: fn(&str) -> String,
    pub graph: &'static str,
    pub parameter_count: fn(&str) -> String,
    pub beside_the_twin: fn(&str, &str, &str) -> String,
    pub twin_meaning: &'static str,
    pub input_count: fn(&str) -> String,
    pub undo: &'static str,
    pub redo: &'static str,
    pub switch_hint: &'static str,
    pub branch_off: &'static str,
    pub branch_empty: &'static str,
    pub layers: &'static str,
    pub add_layer: &'static str,
    pub remove_layer: &'static str,
    pub neurons_in_layer: fn(usize) -> String,
    pub add_neuron: fn(usize) -> String,
    pub remove_neuron: fn(usize) -> String,
    pub map_decides: &'static str,
    pub map_predicts: &'static str,
    pub select_hint: &'static str,
    pub key_planes: &'static str,
    pub key_bars: &'static str,
    pub key_regression_planes: &'static str,
    pub key_regression_bars: &'static str,
    pub key_windows: &'static str,
    pub key_matrices: &'static str,
    pub key_bias: &'static str,
    pub position: &'static str,
    pub track: &'static str,
    pub sequence: &'static str,
    pub previous_sequence: &'static str,
    pub next_sequence: &'static str,
    pub track_rows: [&'static str; 2],
    pub track_of_class: fn(&str) -> String,
    pub track_of_values: &'static str,
    pub truly: fn(&str) -> String,
    pub first_of: fn(&str) -> String,
    pub scale_key: &'static str,
    pub negative_key: &'static str,
    pub hidden_neuron: fn(usize, usize) -> String,
    pub output_neuron: fn(&str) -> String,
    pub bias: &'static str,
    pub weight_from: fn(&str) -> String,
    pub parameter: &'static str,
    pub mean_output: &'static str,
    pub value_now: &'static str,
    pub new_value: &'static str,
    pub unpin: &'static str,

    // Scores
    pub g_mean: &'static str,
    pub g_mean_hint: &'static str,
    pub g_mean_meaning: &'static str,
    pub r2: &'static str,
    pub r2_hint: &'static str,
    pub r2_meaning: &'static str,
    pub previous_run: &'static str,
    pub before: &'static str,
    pub score_chart: &'static str,
    pub loss: &'static str,
    pub log_scale: &'static str,
    pub loss_chart: &'static str,
    pub network_shown: &'static str,
    pub epoch_axis: &'static str,
    pub training: &'static str,
    pub test: &'static str,
    pub confusion: &'static str,
    pub on_test_rows: fn(&str) -> String,
    pub predicted_across: &'static str,
    pub true_class: &'static str,
    pub predicted_as: fn(&str) -> String,
    pub recall: &'static str,
    pub recall_meaning: &'static str,
    pub no_rows: &'static str,
    pub no_test_rows: &'static str,
    pub accuracy: fn(&str) -> String,
    pub always_answering: fn(&str, &str, &str) -> String,
    pub predicted_against_true: &'static str,
    pub true_value: &'static str,
    pub predicted: &'static str,

    // The lesson's card
    pub lesson: &'static str,
    pub step_of: fn(usize, usize) -> String,
    pub previous_step: &'static str,
    pub next_step: &'static str,
    pub go_on: &'static str,
    pub more_lessons: &'static str,
    pub close_lesson: &'static str,
    pub show_me: &'static str,
    pub show_me_hint: &'static str,
    pub where_is_it: &'static str,
    pub you_predict: fn(&str) -> String,
    pub predicted_right: &'static str,
    pub the_answer_is: fn(&str) -> String,
    pub rewind_to_outcome: fn(u32) -> String,
    pub other_setup: &'static str,
    pub run_differs: &'static str,

    // Trouble
    pub run_unchanged: &'static str,
    pub explain: &'static str,
    pub where_output_is_set: &'static str,
    pub dismiss: &'static str,
    pub not_a_number: &'static str,
    pub not_a_whole_number: &'static str,
    pub download_failed: &'static str,
    pub worker_stopped: &'static str,
    pub not_downloaded: &'static str,
    pub work_is_safe: &'static str,
    pub try_again: &'static str,
    pub reload: &'static str,
    pub diverged: fn(u32) -> String,
    pub go_back: fn(u32, f64) -> String,
}
