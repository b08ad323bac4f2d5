//! The page in English.

use super::{TableText, Text};
use crate::data::Plane;
use crate::error::Cause;
use crate::experiment::{Balance, Builtin, Hierarchy, Scale};
use crate::nn::{Activation, ErrorFunction, Init, Optimizer};

pub static TEXT: Text = Text {
    language: "English",
    train: "Train",
    play: "Play",
    pause: "Pause",
    step: "Step",
    step_hint: "Train one epoch: one pass over the training rows",
    replay: "Replay",
    replay_hint: "Back to epoch 0, with the same starting weights",
    new_start: "New start",
    new_start_hint: "Draw other starting weights and other test rows",
    epoch: "Epoch",
    speed: "Speed",
    rows_a_frame: |rows| format!("{rows} {} a frame", if rows == 1 { "row" } else { "rows" }),
    epochs_a_frame: |epochs| {
        format!("{epochs} {} a frame", if epochs == 1 { "epoch" } else { "epochs" })
    },
    fastest: "As fast as possible",
    stop_at: "Stop at",
    last_epoch: "Last epoch",

    rate: "Learning rate",
    slower: "Lower the rate",
    faster: "Raise the rate",
    activation: "Activation",
    activation_name: |activation| match activation {
        Activation::Sigmoid => "Sigmoid",
        Activation::Tanh => "Tanh",
        Activation::Bipolar => "Bipolar",
        Activation::Relu => "ReLU",
        Activation::Linear => "Linear",
        Activation::Softmax => "Softmax",
    },
    error_function: "Error function",
    error_name: |error| match error {
        ErrorFunction::Squared => "Squared",
        ErrorFunction::CrossEntropy => "Cross-entropy",
        ErrorFunction::TargetNode { .. } => "Target node",
    },
    balance: "Class balance",
    balance_name: |balance| match balance {
        Balance::None => "None",
        Balance::Weights => "Weights",
        Balance::Oversample => "Oversample",
        Balance::Undersample => "Undersample",
    },
    more: "More…",
    learning: "Learning",
    optimizer: "Optimiser",
    optimizer_name: |optimizer| match optimizer {
        Optimizer::Sgd => "SGD",
        Optimizer::Momentum => "Momentum",
        Optimizer::Adam => "Adam",
    },
    batch: "Batch size",
    row_order: "Order of rows",
    row_orders: ["Shuffled", "Fixed"],
    l1: "L1 decay",
    l2: "L2 decay",
    order_n: "Order n, rarer classes",
    order_m: "Order m, largest class",
    hierarchy: "Hierarchy",
    hierarchy_mode: "How it is trained",
    hierarchy_name: |mode| match mode {
        Hierarchy::Separate => ("Separate", "Each network learns from its own error."),
        Hierarchy::Joint => ("Joint", "The top's error also flows into the branches."),
        Hierarchy::Staged => ("Staged", "First only the branches learn, then only the top."),
    },
    branch_epochs: "Epochs for the branches",
    output_activation: "Output layer",
    automatic: "Automatic",
    init: "Starting weights",
    init_name: |init| match init {
        Init::Xavier => "Xavier",
        Init::He => "He",
        Init::Normal => "Normal",
        Init::Uniform(_) => "Uniform",
    },
    init_radius: "Within ±",
    seed: "Seed",
    scale: "Input scaling",
    scale_name: |scale| match scale {
        Scale::Standard => "Standardised",
        Scale::Minmax => "0 to 1",
        Scale::None => "None",
    },
    test_share: "Test share (0 to 0.9)",

    data: "Data",
    credits: "Sources",
    real_tables: "Real data",
    simulated_tables: "Simulated points",
    table,
    glossary: GLOSSARY,
    loading: "Loading the table…",
    row_counts: |train, test| format!("{train} training rows · {test} test rows"),
    noise: "Noise",
    class_share: "Share of B",
    derived_inputs: "Derived inputs",

    sub_vectors: "Sub-vectors",
    partition_hint: "drag or tap",
    partition_keys: "Space selects. Shift with an arrow selects a range. 1 to 9 move to that sub-vector; 0 moves out of use.",
    inputs: "Inputs",
    unused: "Not used",
    part: |number| format!("Part {number}"),
    name_of_part: |number| format!("Name of sub-vector {number}"),
    rename: "Type to rename",
    column_count: |count| format!("{count} {}", if count == 1 { "column" } else { "columns" }),
    more_columns: |count| format!("+ {count} more"),
    fewer_columns: "Show fewer",
    drop_here: "Drag columns here",
    move_here: "Move here",
    picked: |count| format!("{count} selected"),
    fill_range: "All between",
    pick_all: "Select all",
    clear: "Clear",
    actions_for: |name| format!("Actions for {name}"),
    add_sub_vector: "+ Sub-vector",
    split: "Split in two",
    merge_into: |name| format!("Merge into {name}"),
    remove: "Remove",
    go_flat: "Go flat",

    network: "Network",
    top: "Top",
    flat: "Flat",
    network_named: |name| format!("{name} network"),
    graph: "Network graph. Arrow keys select a neuron, Shift with Up or Down its weights, and Enter goes to the value.",
    parameter_count: |count| format!("{count} parameters"),
    beside_the_twin: |own, shape, twin| {
        format!("{own} parameters · its flat twin, {shape}, has {twin}")
    },
    twin_meaning: "The flat twin is one MLP on the same columns, with a hidden layer as wide as the branches' first ones together.",
    input_count: |count| format!("weights from {count} inputs"),
    undo: "Undo",
    redo: "Redo",
    switch_hint: "Switch this branch on or off",
    branch_off: "Off: the top does not hear this branch",
    branch_empty: "Move a column here to start this branch",
    layers: "layers",
    add_layer: "Add a hidden layer",
    remove_layer: "Remove a hidden layer",
    neurons_in_layer: |layer| format!("Neurons in hidden layer {layer}"),
    add_neuron: |layer| format!("Add a neuron to hidden layer {layer}"),
    remove_neuron: |layer| format!("Remove a neuron from hidden layer {layer}"),
    map_decides: "What it decides",
    map_predicts: "What it predicts",
    select_hint: "Select a neuron or a weight to pin and edit it.",
    key_planes: "Shaded neurons show their output over the map, where test rows are hollow.",
    key_bars: "Bars are a neuron's mean output for each class.",
    key_regression_planes: "Shaded neurons show their output over the map, where orange is low, blue is high and test rows are squares.",
    key_regression_bars: "Bars are a neuron's mean output, from low targets to high.",
    key_matrices: "A striped row is one neuron's weights, a cell for each input.",
    key_bias: "The corner dot is the bias.",
    scale_key: "Weights and outputs",
    negative_key: "− (dashed)",
    hidden_neuron: |layer, unit| format!("layer {layer}, neuron {unit}"),
    output_neuron: |name| format!("output {name}"),
    bias: "Bias",
    weight_from: |source| format!("Weight from {source}"),
    parameter: "Bias or weight",
    mean_output: "Mean output",
    value_now: "Now",
    new_value: "New value",
    unpin: "Unpin",

    g_mean: "G-Mean",
    g_mean_hint: "test rows, %",
    g_mean_meaning: "The geometric mean of the classes' recalls. It is high only if every class is recognised.",
    r2: "R²",
    r2_hint: "test rows",
    r2_meaning: "1 is a perfect fit; 0 is no better than always answering the mean.",
    previous_run: "previous run",
    score_chart: "Each network's test score by epoch",
    loss: "Loss",
    log_scale: "log scale",
    loss_chart: "Training and test loss by epoch",
    network_shown: "Network shown",
    epoch_axis: "epoch",
    training: "train",
    test: "test",
    confusion: "Confusion",
    on_test_rows: |name| format!("{name}, test rows"),
    true_class: "true ↓",
    predicted_as: |name| format!("Predicted: {name}"),
    recall: "recall",
    recall_meaning: "The share of a class's rows that were predicted right.",
    no_rows: "no rows",
    no_test_rows: "No rows are held out, so there is nothing to score.",
    accuracy: |percent| format!("Accuracy {percent}\u{a0}%."),
    always_answering: |class, accuracy, g_mean| {
        format!("Always answering “{class}”: accuracy {accuracy}\u{a0}%, G-Mean {g_mean}.")
    },
    predicted_against_true: "Predicted against true",
    true_value: "true",
    predicted: "predicted",

    cause: Cause::to_string,
    run_unchanged: "Nothing was changed.",
    dismiss: "Dismiss",
    not_a_number: "Type a number, such as 0.05 or 1e-3.",
    not_a_whole_number: "Type a whole number, such as 8.",
    download_failed: "The table could not be downloaded. Check the connection and try again.",
    worker_stopped: "The trainer has stopped, perhaps for lack of memory.",
    reload: "Reload the page",
    diverged: |epoch| {
        format!(
            "Training diverged in epoch {epoch}: each update overshot, and the error grew out of control."
        )
    },
    go_back: |epoch, rate| format!("Go back to epoch {epoch} with rate {rate}"),
};

fn table(table: Builtin) -> TableText {
    let (title, about) = match table {
        Builtin::Penguins => ("Palmer penguins", "Three species, by bill and body."),
        Builtin::Iris => ("Iris", "Three species, by sepal and petal."),
        Builtin::IrisRegression => {
            ("Iris, as regression", "Predict petal length with a 4-2-1 network.")
        }
        Builtin::BreastCancer => ("Breast cancer", "Benign or malignant, from cell nuclei."),
        Builtin::Digits => ("Digits, 8 × 8", "Each branch sees a quarter of the image."),
        Builtin::MultipleFeatures => {
            ("Multiple Features", "Handwritten digits: 649 inputs in six views.")
        }
        Builtin::Landsat => ("Landsat", "Find damp grey soil in four spectral bands."),
        Builtin::Hypothyroid => ("Hypothyroid", "Find the few patients who have it."),
        Builtin::Plane(Plane::Circle) => ("Circle (simulated)", "One class inside the other."),
        Builtin::Plane(Plane::Xor) => ("XOR (simulated)", "Opposite corners belong together."),
        Builtin::Plane(Plane::Blobs) => ("Blobs (simulated)", "A straight line is enough."),
        Builtin::Plane(Plane::Spiral) => ("Spiral (simulated)", "Two arms, wound into each other."),
        Builtin::Plane(Plane::Moons) => ("Moons (simulated)", "Two interlocking arcs."),
        Builtin::Plane(Plane::Slope) => ("Slope (simulated)", "Regression: a tilted plane."),
        Builtin::Plane(Plane::Hills) => {
            ("Hills (simulated)", "Regression: two hills and two hollows.")
        }
    };
    TableText { title, about }
}

const GLOSSARY: &[(&str, &str)] = &[
    ("bill_length_mm", "bill length"),
    ("bill_depth_mm", "bill depth"),
    ("flipper_length_mm", "flipper length"),
    ("body_mass_g", "body mass"),
    ("not damp grey soil", "the rest"),
];
