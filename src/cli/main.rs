//! The `mlp-lab` command.

mod columns;
mod compare;
mod files;
mod inspect;
mod link;
mod model;
mod run;
mod site;

use clap::{Args, Parser, Subcommand};
use files::ReadingFlags;
use std::{path::PathBuf, process::ExitCode};

/// Watch flat and hierarchical neural networks learn. With no command, serves the lab.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the lab on 127.0.0.1 and open it in a browser
    Serve(Serve),
    /// Write the lab as a static site, for GitHub Pages or any web server
    Site {
        /// The folder to write
        dir: PathBuf,
        #[command(flatten)]
        additions: site::Additions,
    },
    /// Do a lesson's tasks, check its claims and print its outcomes
    Lesson {
        /// A lesson file (JSON)
        lesson: PathBuf,
    },
    /// Train an experiment, or recompute a link, and print its report
    Run(run::Arguments),
    /// Cross-validate an experiment beside its flat twin
    Compare(compare::Arguments),
    /// Show how a table is read
    Inspect {
        /// CSV, TSV or space-aligned text, plain or gzipped, or xlsx
        table: PathBuf,
        /// Print it as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        reading: ReadingFlags,
    },
    /// Print a model's predictions for a table, as CSV
    Predict {
        /// A model file, from `run --save` or from the page's Export
        model: PathBuf,
        /// A table with the model's columns, in any order
        table: PathBuf,
        #[command(flatten)]
        reading: ReadingFlags,
    },
    /// Write a model for other tools
    Export {
        /// A model file
        model: PathBuf,
        /// NAME.onnx, or NAME.py for a NumPy script
        out: PathBuf,
    },
}

#[derive(Args)]
struct Serve {
    /// The port to listen on; 0 takes any [default: 8642, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    additions: site::Additions,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(Serve { port, no_open, additions }) => {
            site::serve(port, !no_open, &additions)
        }
        Command::Site { dir, additions } => site::write(&dir, &additions),
        Command::Lesson { lesson } => site::rehearse(&lesson),
        Command::Run(arguments) => run::run(&arguments),
        Command::Compare(arguments) => compare::compare(&arguments),
        Command::Inspect { table, json, reading } => {
            inspect::inspect(&table, &reading.into(), json)
        }
        Command::Predict { model, table, reading } => {
            model::predict(&model, &table, &reading.into())
        }
        Command::Export { model, out } => model::export(&model, &out),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
