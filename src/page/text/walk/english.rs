//! The Walkthrough view in English.

use super::{Outcome, Reading, Slip, WalkText};
use crate::nn::{Activation, ErrorFunction, Learners, Optimizer};

pub static TEXT: WalkText = WalkText {
    back: "Back",
    next: "Next",
    keys_hint: "Also the arrow keys, PageDown and PageUp",
    stages: "Stages",
    forward: "Forward",
    backward: "Backward",
    error: "Error",
    update: "Update",
    error_again: "Error again",
    input: "Input",
    hidden: "Hidden",
    output: "Output",
    apply: "Apply this step",
    apply_hint: "So far this is a preview. Applying keeps the new weights, and Back undoes that.",
    test_row_hint: "This is a test row: the step is shown, but the network never learns from it.",
    steps_applied: |steps| format!("{steps} {} applied", if steps == 1 { "step" } else { "steps" }),
    start_small: "New to backpropagation? By hand has a smaller network to start with.",
    skip_to_gradient: "Skip to its gradient",

    source: "Network to walk through",
    live_run: "Live run",
    by_hand: "By hand",
    diverged_advice: "Lower the rate in the Train view to go on.",
    digits: "Digits",
    row_name: |row, trains| format!("{} {row}", if trains { "Row" } else { "Test row" }),
    class_weight: "class weight",
    choose_row: "Choose a row",
    next_in_training: "Next in training",
    worst_predicted: "Worst predicted",
    row: "Row",
    row_number: "Row number",
    row_set: "set",
    error_worst_first: "error, worst first",
    rows_plot: "Each row's error. The list below has the same rows.",
    rows_plot_key: |network| {
        format!(
            "Pick a mark; test rows are hollow. The error is the {network} network's, without the class weight."
        )
    },
    more_rows: "More rows",
    no_such_row: "No training or test row has that number. Rows are counted from 1.",

    graph_name: "Network graph. Up and Down select a neuron, and with Shift its weights. The table beside it has its numbers.",
    graph_key: "Click a line for its weight, or a neuron for its bias. Blue is positive, dashed orange negative; t is the target.",
    scaled: "scaled",
    votes: "Branches' outputs",
    bias: "bias",
    slope: "slope",
    more_neurons: |count| format!("+ {count} more"),
    flows_forward: "the signal flows forward",
    flows_again: "the same row, through the new weights",
    flows_back: "δ flows back",
    gradient_size: "Gradient size",
    gradient_size_hint: "per layer (RMS)",
    branch: "a branch",
    combines: "combines",
    hierarchy_meaning: "Each branch is a small network that guesses the answer from its own columns, and has its own error E. The top network reads their guesses, and has an error too. Pick one to see inside it.",
    votes_go_up: "outputs go to the top →",
    flow: |learners| match learners {
        Learners::Jointly => "← Top's error flows down",
        Learners::Separately => "✕ Top's error is not sent back",
        Learners::Branches => "✕ only the branches learn now",
        Learners::Top => "✕ only the top learns now",
    },

    neuron: "Neuron",
    weight_between: |from, to| format!("the weight from {from} to {to}"),
    bias_of: |neuron| format!("the bias of {neuron}"),
    the_other: |count| {
        if count == 1 { "the other one".into() } else { format!("the other {count}") }
    },
    out_of_digits: "Training's 32-bit numbers run out of digits here, so this arithmetic is only approximate.",
    forward_title: |neuron| format!("What {neuron} outputs"),
    forward_sentence: |neuron, activation| {
        let then = match activation {
            Activation::Sigmoid => "squeezes the sum to between 0 and 1",
            Activation::Tanh | Activation::Bipolar => "squeezes the sum to between −1 and 1",
            Activation::Relu => "passes the sum on if it is positive, and else 0",
            Activation::Linear => "passes the sum on as it is",
            Activation::Softmax => "turns the sum into its share of outputs that add up to 1",
        };
        format!("{neuron} multiplies each input by its weight w, adds its bias b, and {then}.")
    },
    weighted_sum: "Weighted sum:",
    softmax_total: "The layer's total:",
    error_title: "The error on this row",
    own_error_title: |network| format!("{network}: its own error on this row"),
    share_of: |output| format!("From {output}:"),
    error_line: "The error:",
    error_sentence: |error, output| match (error, output) {
        (ErrorFunction::Squared, _) => {
            "The error grows with the square of each output's distance from its target t."
        }
        (ErrorFunction::CrossEntropy, Activation::Softmax) => {
            "Only outputs whose target t is not 0 count: the less they get, the larger the error."
        }
        (ErrorFunction::CrossEntropy, _) => {
            "The error grows without bound as an output nears the opposite of its target t."
        }
        (ErrorFunction::TargetNode { .. }, _) => {
            "The largest class's output has the higher order, so its small misses hardly count."
        }
    },
    scaled_target_sentence: |truth, target| {
        format!("The row's {truth} is scaled to the outputs' range, as t = {target}.")
    },
    class_weight_sentence: |weight| {
        format!("This row's class is a common one, so it counts only c = {weight} times.")
    },

    backward_title: |parameter| format!("The chain rule for {parameter}"),
    from_error: "How the error changes with this output:",
    straight_from_error: "The error signal, ∂E/∂z. This error function cancels the output's slope, leaving",
    from_own_error: "From the branch's own error:",
    sent_back: "Sent back by the next layer, through its weights v:",
    sent_by_top: "Sent back by the top's first layer, through its weights v:",
    slope_of: |activation| format!("{activation} slope:"),
    relu_slope: |z| format!("ReLU slope: 1 if z is above 0, and else 0. Here z = {z}"),
    softmax_mean: "Softmax ties the outputs together. With e for ∂E/∂y, their mean is",
    softmax_output: "This neuron's own output:",
    delta_of: |neuron| format!("The error signal of {neuron}, ∂E/∂z:"),
    carried_input: "The input that the weight multiplies:",
    bias_input: "A bias is added as it is, like a weight whose input is 1",
    gradient_line: "Gradient:",
    gradient: "Gradient",
    gradient_sentence: |reading, w, size| match reading {
        Reading::Uphill => format!(
            "Raising {w} a little raises the error by {size} times as much, so a smaller {w} is better."
        ),
        Reading::Downhill => format!(
            "Raising {w} a little lowers the error by {size} times as much, so a larger {w} is better."
        ),
        Reading::NoInput => format!("The input is 0, so {w} has no effect on this row."),
        Reading::NoSlope => {
            format!("The activation is flat here, so no error signal gets through to {w}.")
        }
        Reading::NoSignal => {
            format!("No error signal reaches this neuron, so this row teaches {w} nothing.")
        }
    },

    check_it: "Check it",
    check_hint: |w, nudge| format!("nudge {w} by ±{nudge} and measure the error"),
    measured_slope: "Measured slope",
    agrees: "✓ agrees",
    kink: "at a kink",
    kink_reason: |left, right| {
        format!(
            "A ReLU on the way has z = 0, where it bends. The slope is {left} to the left and {right} to the right. The measurement averages the two; backpropagation takes one side, and counts a ReLU at 0 as off."
        )
    },
    rounding: "agrees within rounding",
    rounding_reason: "Both are nearly 0. Training keeps about 7 digits of each output, and the measurement 16.",
    differs: "differs",
    differs_reason: "Very large numbers or a very steep error leave too few digits to compare.",
    error_curve: |w| format!("The step of {w}, close up"),
    error_curve_name: "The error as this weight alone changes, with its tangent",
    gradient_word: "gradient",
    move_hint: "from the dot to the ring, all else held still",
    activation_curve_name: "The activation function, with this neuron's sum and output marked",
    activation_hint: "the backward pass will use the dashed slope",

    update_title: |parameter| format!("Updating {parameter}"),
    own_gradient: "This row's gradient, from the backward pass:",
    weighted_gradient: "This row's gradient is its class weight c times the unweighted g₀:",
    batch_mean: |rows| format!("The mean over the batch's {rows} rows:"),
    with_decay: "With weight decay of strength λ, which pulls towards 0:",
    velocity: "Momentum keeps most of the last velocity:",
    adam_mean: "Adam's running mean:",
    adam_square: "Its running mean of squares:",
    adam_direction: |update| format!("Their ratio, corrected for update number {update}:"),
    step_line: |rate| format!("The step, at learning rate η = {rate}:"),
    new_value_line: "New value:",
    update_sentence: |optimizer| match optimizer {
        Optimizer::Sgd => {
            "Every weight and bias takes its own small step against its gradient, all at once."
        }
        Optimizer::Momentum => {
            "Every weight and bias steps against its velocity, which remembers its earlier gradients."
        }
        Optimizer::Adam => {
            "Every weight and bias steps against its recent gradients, scaled by their usual size."
        }
    },
    held_sentence: |epochs, is_top| {
        if is_top {
            format!("Staged training holds the top still until epoch {epochs}.")
        } else {
            format!("Staged training holds the branches still from epoch {epochs} on.")
        }
    },
    no_decay_for_biases: "Biases have no decay.",
    step_too_small: "This step is too small to change a 32-bit number.",
    again_title: "The same row, after the update",
    error_before: "The error before:",
    error_after: "The error after:",
    error_change: "Change:",
    again_sentence: |outcome| match outcome {
        Outcome::Fell => "The error on this row fell. Training repeats this step, row after row.",
        Outcome::Same => "The error on this row did not change.",
        Outcome::Overshot => {
            "The error rose: the step went too far. A lower learning rate would help."
        }
        Outcome::Outweighed => {
            "The error on this row rose. The step went too far, or served something else too: decay, momentum, the rest of the batch or another network."
        }
    },

    quiz_me: "Quiz me",
    your_answer: "Your answer",
    check: "Check",
    hint: "Hint",
    show_answer: "Show",
    right: |value| format!("✓ Right: {value}."),
    close: "Close. Keep more digits on the way.",
    wrong: "Not right. Go through the formula term by term.",
    try_a_hint: "Hint puts the numbers in.",
    quiz_done: "This stage is done.",
    slip: |slip| match slip {
        Slip::Sign => "Check the signs: one minus is lost or extra.",
        Slip::Direction => {
            "The size is right, but not the sign. The error's derivative is output minus target, not the reverse."
        }
        Slip::Uphill => "That step goes uphill. Check the sign: the update subtracts the gradient.",
        Slip::NoSlope => "The activation's slope is missing: multiply by it too.",
        Slip::NoSlopeAbove => {
            "The next layer's slopes are missing: use its δ, which includes them."
        }
        Slip::UpdatedWeight => {
            "This looks like weights that were already updated. Every gradient uses the old weights; all change together afterwards."
        }
        Slip::SumForOutput => "You put in the sum z. This formula takes the neuron's output.",
        Slip::NoInput => "That is δ. Multiply it by the weight's input.",
        Slip::NoBias => "The bias is missing.",
        Slip::NoActivation => "That is the sum z. It still has to go through the activation.",
        Slip::NoHalf => "The ½ is missing.",
        Slip::NoClassWeight => "The class weight c is missing.",
        Slip::NoTop => "That is the branch's own error alone. Add what the top sends back.",
        Slip::NoRate => "The learning rate is missing.",
    },

    edit_numbers: "Edit the numbers",
    type_a_network: "Type a network",
    done: "Done",
    typing_hint: "Write “0.25”, “0,25” or “1/4”. The live run stays as it is.",
    hidden_layers: "Hidden layers",
    target: "Target",
    load_seed: "Load a sheet's seed",
    fewer: |name| format!("{name}: one fewer"),
    more: |name| format!("{name}: one more"),
    from: |neuron| format!("from {neuron}"),
    to: |neuron| format!("to {neuron}"),

    worksheet: "Worksheet",
    close_worksheet: "← Walkthrough",
    this_step: "The example shown",
    class_set: "A network for each student",
    class_set_hint: "Each sheet shows its seed. The same seeds with answers are the key.",
    first_seed: "First seed",
    students: "Students",
    with_answers: "With answers",
    print: "Print",
    sheet_title: "One step of backpropagation",
    answer_key: "Answer key",
    student_name: "Name",
    tables_task: |digits| {
        format!(
            "Work through one training step; table 2 lists the weights. Keep {digits} significant digits, and use the old weights for every gradient."
        )
    },
    workings_task: |network, parameter| {
        format!(
            "{network} network: follow {parameter} through one training step. Q1 stands for your answer to question 1; other numbers are the network’s own."
        )
    },
    neurons_task: "1. Go forward, top to bottom; then backward, bottom to top",
    weights_task: "2. Find each gradient, and update",
    errors_task: "3. Did the error fall?",
    sum_column: "Sum z",
    output_column: "Output h or y",
    signal_column: "∂E/∂h or ∂E/∂y",
    slope_column: "Slope f′",
    weight: "Weight",
    value_now: "Now",
    new_value: "New",
    its_input: "input",
    relu_rule: "1 if z > 0, else 0",
};
