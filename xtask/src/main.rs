//! The project's chores: `cargo xtask pkg`, `test`, `release` and the benchmarks.

mod checks;
mod pkg;
mod release;
mod tools;

use anyhow::{Result, bail, ensure};
use std::{path::Path, process::ExitCode};
use xshell::Shell;

const USAGE: &str = "usage: cargo xtask COMMAND
  pkg             rebuild pkg/ from src/
  test            install what the checks need, then run them all
  release         check the workflow, and install and run the last commit in each way that users do
  bench [FLAGS]   time the engine beside other in-browser trainers (tests/bench/README.md)
  bench-shapes    time training on other shapes and settings, in Chromium and natively
  bench-page      time frames and edits on every built-in table, and watch the memory
  bench-tables    time reading and predicting large tables in the page, in Node and natively
  bench-features  time tracing, exporting and opening models in the page, in Node and natively
  bench-compare   time comparisons in the page and natively, and Train beside them";

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the project"),
    );
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("pkg", [])) => pkg::build(&shell),
        Some(("test", [])) => checks::test(&shell),
        Some(("release", [])) => release::check(&shell),
        Some(("bench", flags)) => checks::bench(&shell, flags),
        Some((command, rest)) if command.starts_with("bench-") => {
            let script = format!("tests/browser/{}.bench.js", &command["bench-".len()..]);
            ensure!(shell.path_exists(&script), USAGE);
            checks::bench_interfaces(&shell, &script, rest)
        }
        _ => bail!(USAGE),
    }
}
