//! Every check of the project, cheapest first, and the benchmark.

use crate::{pkg, tools};
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn test(shell: &Shell) -> Result<()> {
    pkg::ensure_fresh(shell)?;
    tools::npm_packages(shell, "tests")?;
    tools::python_packages(shell)?;
    tools::chromium(shell)?;
    tools::firefox(shell)?;
    tools::wasm_target(shell)?;

    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "node tests/node_modules/eslint/bin/eslint.js --config tests/eslint.config.js --max-warnings 0 www tests").run()?;
    for project in ["tests/tsconfig.json", "tests/tsconfig.offline.json"] {
        cmd!(shell, "node tests/node_modules/typescript/bin/tsc --checkJs --project {project}")
            .run()?;
    }
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    for module in pkg::MODULES {
        let target = ["--target", tools::WASM, "--no-default-features", "--features", module];
        cmd!(shell, "cargo clippy --locked --all-targets {target...} -- -D warnings")
            .env("RUSTFLAGS", pkg::RUST_FLAGS.join(" "))
            .run()?;
    }
    cmd!(shell, "cargo test --locked").run()?;

    // The JavaScript tests compare with this binary, and browse the site that it serves.
    cmd!(shell, "cargo build --locked").run()?;
    Ok(cmd!(shell, "node --test --test-concurrency=1 tests/browser/*.test.js").run()?)
}

pub fn bench(shell: &Shell, flags: &[String]) -> Result<()> {
    pkg::ensure_fresh(shell)?;
    tools::npm_packages(shell, "tests/bench")?;
    tools::chromium(shell)?;
    let _inside = shell.push_dir("tests/bench");
    Ok(cmd!(shell, "node run.mjs {flags...}").run()?)
}

pub fn bench_interfaces(shell: &Shell, script: &str, arguments: &[String]) -> Result<()> {
    pkg::ensure_fresh(shell)?;
    tools::npm_packages(shell, "tests")?;
    tools::chromium(shell)?;
    cmd!(shell, "cargo build --locked --release").run()?;
    Ok(cmd!(shell, "node {script} {arguments...}").run()?)
}
