//! The Data view and the Export dialog in English.

use super::{DataText, ExportText};
use crate::experiment::{Decimal, Kind, Separator, Task};
use crate::note::{Note, Stray};
use crate::survey::Grouping;
use crate::wording::{count, counted};

pub static DATA: DataText = DataText {
    pages: "Page",
    table_page: "Table",
    predict_page: "Predict",
    about_table: "Bring a table, check how it was read, and choose what to learn from it.",
    about_predict: "Ask a trained model about rows that it has never seen.",

    drop_table: "Drop a table here",
    formats: "Excel (xlsx), CSV, TSV or aligned text, up to 200 MB",
    choose_file: "Choose a file",
    paste: "Paste",
    paste_here: "Paste cells or text here",
    read_pasted: "Read this text",
    stays_here: "It is read on this device and never uploaded.",
    kept_here: "It is never uploaded, and is kept in this browser for your next visit.",
    not_kept: "It is never uploaded. This browser would not store it, so a reload loses it.",
    forget: "Remove it",
    working: "Working…",
    reading_file: |name| format!("Reading {name}…"),
    cancel: "Cancel",
    needs_its_table: |file| {
        format!("This experiment needs its table, {file}. Drop or choose both files together.")
    },
    reader_stopped: "The reader stopped, for lack of memory or of a connection. Try again, or try a smaller file.",
    file_unreadable: "The browser could not open this. Choose a file, not a folder.",
    several_tables: "Bring one table at a time.",
    typed_rows: "This experiment has typed rows and no table. Run it with mlp-lab run.",

    how_it_was_read: "How it was read",
    encoding: "Encoding",
    sheet: "Sheet",
    separator: "Separator",
    separator_name: |separator| match separator {
        Separator::Tab => "Tab",
        Separator::Semicolon => "Semicolon",
        Separator::Bar => "Bar |",
        Separator::Comma => "Comma",
        Separator::Gaps => "2+ spaces",
        Separator::Spaces => "Spaces",
    },
    decimal: "Numbers",
    decimal_name: |decimal| if decimal == Decimal::Point { "1,234.5" } else { "1.234,5" },
    header_line: "Header on line",
    first_line: "First row on line",
    last_line: "Last row on line",
    about_lines: "Header on line 0 means none. With no last row, all are read.",
    merge_labels: "Labels ignore case and spaces",
    guess_again: "Guess everything again",
    table_size: |rows, columns| {
        format!("{} · {}", counted(rows, "row"), counted(columns, "column"))
    },
    first_rows: "Some of the rows",
    as_read: "As read",
    as_saved: "In the file",
    line: "line",
    skip_line: |line| format!("Leave out line {line}"),
    mend_it: "Correct the file and drop it again, or change how it is read.",
    notes: "Notes",
    note: Note::to_string,
    more_notes: |notes| format!("{notes} more notes"),

    columns: "Columns",
    about_columns: "ticked ones are inputs",
    find_column: "Find a column",
    more_columns: |columns| format!("Show more ({} left)", count(columns)),
    kind: "Kind",
    kind_name: |kind| match kind {
        Kind::Number => "Number",
        Kind::Category => "Category",
        Kind::Text => "Text",
    },
    missing: |cells| format!("{cells} missing"),
    target_tag: "target",
    why_unused: |reason| format!("Not used: {reason}."),
    stray: |Stray { line, word, count }| match count {
        1 => format!("Line {line} has “{word}”, read as missing."),
        _ => format!("Line {line} has “{word}”. It and {} more are read as missing.", count - 1),
    },
    histogram: "Histogram for each class or band of the target",
    histogram_key: "The histograms' colours, with their numbers of rows",
    commonest: |shown, all| format!("the {shown} commonest of {}", count(all)),

    what_to_learn: "What to learn",
    target: "Target",
    task: "Task",
    task_name: |task| if task == Task::Classification { "Classification" } else { "Regression" },
    classes: "Classes",
    all_classes: |classes| format!("All {classes} classes"),
    against_the_rest: |class| format!("{class} against the rest"),
    test_rows: "Held out to test",
    group_by: "Keep together by",
    no_groups: "No groups",
    groups_tag: "groups",
    about_groups: |groups| format!("{groups} groups. Each trains or tests as a whole."),
    likely_groups: |column| {
        format!(
            "The rows come in blocks by “{column}”. If a block is on both sides of the split, test scores are too high."
        )
    },
    group_by_it: "Keep them together",
    window: "Window",
    window_width: |width| if width > 1 { format!("{width} rows") } else { "Its own row".into() },
    about_window: |reach, inputs| {
        format!(
            "In the columns ticked “in the window”, a row also sees {reach} before it and {reach} after, which makes {inputs} inputs."
        )
    },
    in_the_window: "in the window",
    grouping: "Sub-vectors",
    grouping_name: |grouping| match grouping {
        Grouping::Names => (
            "By column name",
            "Columns that share a word feed one small network, and a top network combines the answers.",
        ),
        Grouping::Correlation => (
            "By correlation",
            "Columns that rise and fall together feed one small network, and a top network combines the answers.",
        ),
        Grouping::Flat => ("None: one flat network", "One network reads all the inputs."),
    },
    part_name: "Part {}",
    rest_name: "Other",
    start: "Start training",
    about_start: "Replaces the network in Train, where you can edit it.",

    model: "Model",
    the_run: "The network in Train",
    about_model: |target, columns, epochs| {
        format!(
            "Predicts {target} from {}, after {}.",
            counted(columns, "column"),
            counted(epochs as usize, "epoch")
        )
    },
    untrained: "It has not been trained yet, so its answers mean little.",
    go_train: "Go to Train",
    open_model: "Open a model file",
    resume: "Continue training this model",
    resume_needs: |file| format!("To train it further, first bring {file} on the Table page."),
    use_run: "Close this model",
    whole_table: "A whole table",
    drop_new_rows: "Drop new rows here",
    about_matching: "Columns are matched by name, in any order. The target may be left out.",
    predicted_rows: |rows| format!("{} predicted", counted(rows, "row")),
    save_predictions: "Save as CSV",
    needs_neighbours: "This model reads the rows around each row, so it predicts whole sequences and not one typed row. Give it a table.",
    one_row: "Type one row",
    about_one_row: "an empty box stands for the training rows' mean",
    far_out: "Far from the training rows. Check the unit.",
    its_vote: "Its vote",
    answer: "Answer",
    top_answers: "The top combines the votes",
};

pub static EXPORT: ExportText = ExportText {
    preparing: "Preparing the file…",
    not_drawn: "The browser could not draw this figure.",
    model_heading: "Model",
    tables_heading: "Tables, for Excel",
    figures_heading: "Figures",
    model: ("Model file", "Drop it on the lab later to predict, or to go on training."),
    onnx: ("ONNX model", "For onnxruntime and other tools. It takes unscaled inputs."),
    numpy: ("NumPy script", "The forward pass in a page of Python, with the weights."),
    experiment: ("Experiment", "The settings alone, to run again here or on the command line."),
    history: ("History", "Each network's losses and score, epoch by epoch."),
    predictions: ("Predictions", "Every row with its prediction and the branches' votes."),

    positive_weight: "positive weight or output",
    negative_weight: "negative",
    network_caption: "A thicker line or a stronger colour is a larger weight.",
    g_mean_caption: "G-Mean on the test rows, in %.",
    r2_caption: "R² on the test rows.",
    loss_caption: "The mean error per row, on a logarithmic scale. The training loss is taken during each epoch, and the test loss after it.",
    test_rows_shown: |shown, all| format!("a test row ({shown} of {all} shown)"),
    diagonal: "a perfect prediction",
    scatter_caption: |target| format!("Both axes are {target}, in its own units."),
    predicted_across: "predicted →",
    right: "right",
    wrong: "wrong",
    confusion_caption: "Test rows, by true and predicted class. Recall is the share of a class's rows that were predicted right.",
};
