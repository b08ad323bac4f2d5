//! The project's chores: `cargo xtask pkg`, `test` and the benchmarks.

mod checks;
mod pkg;
mod tools;

use anyhow::{Result, bail};
use std::{path::Path, process::ExitCode};
use xshell::Shell;

const USAGE: &str = "usage: cargo xtask COMMAND
  pkg            rebuild pkg/ from src/
  test           install what the checks need, then run them all
  bench [FLAGS]  time the engine beside other in-browser trainers (tests/bench/README.md)
  bench-tables   time reading and predicting large tables in the page, in Node and natively
  bench-compare  time the default comparison in the page and natively, and Train beside it";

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
        Some(("bench", flags)) => checks::bench(&shell, flags),
        Some(("bench-tables", [])) => checks::bench_interfaces(&shell, "tables.bench.js"),
        Some(("bench-compare", [])) => checks::bench_interfaces(&shell, "compare.bench.js"),
        _ => bail!(USAGE),
    }
}
