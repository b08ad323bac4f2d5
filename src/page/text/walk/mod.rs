//! The strings of the Walkthrough view.

pub(super) mod english;
pub(super) mod korean;

use crate::nn::{Activation, ErrorFunction, Learners, Optimizer};

/// What a gradient says about its weight.
#[derive(Clone, Copy)]
pub enum Reading {
    Uphill,
    Downhill,
    NoInput,
    NoSlope,
    NoSignal,
}

/// What an update did to its row's error.
#[derive(Clone, Copy)]
pub enum Outcome {
    Fell,
    Same,
    Overshot,
    /// It rose, and this row's gradient was not all that moved the weights.
    Outweighed,
}

/// A mistake that the quiz recognises.
#[derive(Clone, Copy)]
pub enum Slip {
    Sign,
    /// The sign of a backward signal, as from t − y.
    Direction,
    /// The gradient added, not subtracted.
    Uphill,
    NoSlope,
    NoSlopeAbove,
    UpdatedWeight,
    SumForOutput,
    NoInput,
    NoBias,
    NoActivation,
    NoHalf,
    NoClassWeight,
    NoTop,
    NoRate,
}

pub struct WalkText {
    // Stages
    pub back: &'static str,
    pub next: &'static str,
    pub keys_hint: &'static str,
    pub stages: &'static str,
    pub forward: &'static str,
    pub backward: &'static str,
    pub error: &'static str,
    pub update: &'static str,
    pub error_again: &'static str,
    pub input: &'static str,
    pub hidden: &'static str,
    pub output: &'static str,
    pub apply: &'static str,
    pub apply_hint: &'static str,
    pub test_row_hint: &'static str,
    pub steps_applied: fn(usize) -> String,
    pub skip_to_gradient: &'static str,

    // The run and the row
    pub source: &'static str,
    pub live_run: &'static str,
    pub by_hand: &'static str,
    pub diverged_advice: &'static str,
    pub digits: &'static str,
    pub row_name: fn(u32, bool) -> String,
    pub class_weight: &'static str,
    pub choose_row: &'static str,
    pub next_in_training: &'static str,
    pub worst_predicted: &'static str,
    pub row: &'static str,
    pub row_number: &'static str,
    pub row_set: &'static str,
    pub error_worst_first: &'static str,
    pub rows_plot: &'static str,
    pub rows_plot_key: &'static str,
    pub more_rows: &'static str,
    pub no_such_row: &'static str,

    // The graph
    pub graph_name: &'static str,
    pub graph_key: &'static str,
    pub scaled: &'static str,
    pub votes: &'static str,
    pub bias: &'static str,
    pub slope: &'static str,
    pub before: &'static str,
    pub more_neurons: fn(usize) -> String,
    pub flows_forward: &'static str,
    pub flows_again: &'static str,
    pub flows_back: &'static str,
    pub gradient_size: &'static str,
    pub gradient_size_hint: &'static str,
    pub votes_go_up: &'static str,
    pub flow: fn(Learners) -> &'static str,

    // The forward pass and the error
    pub neuron: &'static str,
    pub weight_between: fn(&str, &str) -> String,
    pub bias_of: fn(&str) -> String,
    pub the_other: fn(usize) -> String,
    pub out_of_digits: &'static str,
    pub forward_title: fn(&str) -> String,
    pub forward_sentence: fn(&str, Activation) -> String,
    pub weighted_sum: &'static str,
    pub softmax_total: &'static str,
    pub error_title: &'static str,
    pub own_error_title: fn(&str) -> String,
    pub share_of: fn(&str) -> String,
    pub error_line: &'static str,
    pub error_sentence: fn(ErrorFunction, Activation) -> &'static str,
    pub class_weight_sentence: fn(&str) -> String,

    // The backward pass
    pub backward_title: fn(&str) -> String,
    pub from_error: &'static str,
    pub straight_from_error: &'static str,
    pub from_own_error: &'static str,
    pub sent_back: &'static str,
    pub sent_by_top: &'static str,
    pub slope_of: fn(&str) -> String,
    pub relu_slope: fn(&str) -> String,
    pub softmax_mean: &'static str,
    pub softmax_output: &'static str,
    pub delta_of: fn(&str) -> String,
    pub carried_input: &'static str,
    pub bias_input: &'static str,
    pub gradient_line: &'static str,
    pub gradient: &'static str,
    pub gradient_sentence: fn(Reading, &str, &str) -> String,

    // Check it, and the curves
    pub check_it: &'static str,
    pub check_hint: fn(&str, &str) -> String,
    pub measured_slope: &'static str,
    pub agrees: &'static str,
    pub kink: &'static str,
    pub kink_reason: fn(&str, &str) -> String,
    pub rounding: &'static str,
    pub rounding_reason: &'static str,
    pub differs: &'static str,
    pub differs_reason: &'static str,
    pub error_curve: fn(&str) -> String,
    pub error_curve_name: &'static str,
    pub gradient_word: &'static str,
    pub move_hint: &'static str,
    pub activation_curve_name: &'static str,
    pub activation_hint: &'static str,

    // The update
    pub update_title: fn(&str) -> String,
    pub own_gradient: &'static str,
    pub weighted_gradient: &'static str,
    pub batch_mean: fn(usize) -> String,
    pub with_decay: &'static str,
    pub velocity: &'static str,
    pub adam_mean: &'static str,
    pub adam_square: &'static str,
    pub adam_direction: fn(u32) -> String,
    pub step_line: fn(&str) -> String,
    pub new_value_line: &'static str,
    pub update_sentence: fn(Optimizer) -> &'static str,
    pub held_sentence: fn(u32, bool) -> String,
    pub no_decay_for_biases: &'static str,
    pub step_too_small: &'static str,
    pub again_title: &'static str,
    pub error_before: &'static str,
    pub error_after: &'static str,
    pub error_change: &'static str,
    pub again_sentence: fn(Outcome) -> &'static str,

    // The quiz
    pub quiz_me: &'static str,
    pub your_answer: &'static str,
    pub check: &'static str,
    pub hint: &'static str,
    pub show_answer: &'static str,
    pub right: fn(&str) -> String,
    pub wrong: &'static str,
    pub quiz_done: &'static str,
    pub slip: fn(Slip) -> &'static str,

    // By hand
    pub edit_numbers: &'static str,
    pub type_a_network: &'static str,
    pub done: &'static str,
    pub typing_hint: &'static str,
    pub hidden_layers: &'static str,
    pub target: &'static str,
    pub load_seed: &'static str,
    pub fewer: fn(&str) -> String,
    pub more: fn(&str) -> String,
    pub from: fn(&str) -> String,
    pub to: fn(&str) -> String,

    // Worksheets
    pub worksheet: &'static str,
    pub close_worksheet: &'static str,
    pub this_step: &'static str,
    pub class_set: &'static str,
    pub class_set_hint: &'static str,
    pub first_seed: &'static str,
    pub students: &'static str,
    pub with_answers: &'static str,
    pub print: &'static str,
    pub sheet_title: &'static str,
    pub answer_key: &'static str,
    pub student_name: &'static str,
    pub tables_task: fn(usize) -> String,
    pub workings_task: fn(&str, &str) -> String,
    pub neurons_task: &'static str,
    pub weights_task: &'static str,
    pub errors_task: &'static str,
    pub sum_column: &'static str,
    pub output_column: &'static str,
    pub signal_column: &'static str,
    pub slope_column: &'static str,
    pub weight: &'static str,
    pub value_now: &'static str,
    pub new_value: &'static str,
    pub its_input: &'static str,
    pub relu_rule: &'static str,
}
