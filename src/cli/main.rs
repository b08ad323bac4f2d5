//! The `mlp-lab` command.

mod run;
mod site;

use clap::{Args, Parser, Subcommand};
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
    },
    /// Train an experiment and print its report
    Run {
        /// An experiment file (JSON)
        experiment: PathBuf,
        /// Train this many epochs, not the experiment's number
        #[arg(long, value_name = "N")]
        epochs: Option<u32>,
        /// Print the whole report, weights included, as JSON
        #[arg(long)]
        json: bool,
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
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command.unwrap_or(Command::Serve(arguments.serve)) {
        Command::Serve(Serve { port, no_open }) => site::serve(port, !no_open),
        Command::Site { dir } => site::write(&dir),
        Command::Run { experiment, epochs, json } => run::run(&experiment, epochs, json),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
