//! Finds or installs what a fresh machine lacks: the wasm target, npm and Python packages, browsers and actionlint.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::{Path, PathBuf};
use which::which;
use xshell::{Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";

pub fn wasm_target(shell: &Shell) -> Result<()> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM}").read()?;
    if !Path::new(&libraries).exists() {
        cmd!(shell, "rustup target add {WASM}")
            .run()
            .with_context(|| format!("Rust has no {WASM} target, and rustup cannot add it"))?;
    }
    Ok(())
}

pub fn npm() -> Result<PathBuf> {
    which("npm").context("npm is missing. Install Node.js 26 or later")
}

pub fn actionlint(shell: &Shell) -> Result<PathBuf> {
    let prefix = shell.current_dir().join(".tools/actionlint");
    let program = which("actionlint").unwrap_or(prefix.join("bin/actionlint"));
    if !program.exists() {
        which("micromamba").context("actionlint is missing. Install it, or micromamba")?;
        cmd!(shell, "micromamba create -y -q -p {prefix} -c conda-forge actionlint").run()?;
    }
    Ok(program)
}

/// Installs the packages locked in `folder`, unless they are there already.
pub fn npm_packages(shell: &Shell, folder: &str) -> Result<()> {
    let _inside = shell.push_dir(folder);
    let lock = shell.read_file("package-lock.json")?;
    let installed = "node_modules/.installed-lock.json";
    if shell.read_file(installed).ok().as_ref() != Some(&lock) {
        let npm = npm()?;
        cmd!(shell, "{npm} ci --no-audit --no-fund --ignore-scripts").run()?;
        shell.write_file(installed, lock)?;
    }
    Ok(())
}

/// Installs the programs that check the exports, in `.tools/python`, unless they are there already.
pub fn python_packages(shell: &Shell) -> Result<()> {
    let wanted = shell.read_file("tests/requirements.txt")?;
    let installed = ".tools/python/installed.txt";
    if shell.read_file(installed).ok().as_ref() != Some(&wanted) {
        let python = which("python3").context("Python is missing. Install Python 3.11 or later")?;
        cmd!(shell, "{python} -m venv .tools/python").run()?;
        let own = shell.current_dir().join(".tools/python/bin/python");
        cmd!(
            shell,
            "{own} -m pip install --quiet --disable-pip-version-check -r tests/requirements.txt"
        )
        .run()?;
        shell.write_file(installed, wanted)?;
    }
    Ok(())
}

pub fn chromium(shell: &Shell) -> Result<()> {
    browser(shell, "CHROMIUM", &["chromium"])
}

pub fn firefox(shell: &Shell) -> Result<()> {
    browser(shell, "FIREFOX", &["firefox-esr", "firefox"])
}

/// Makes sure that the tests find a browser: in `variable`, or on the PATH. Debian's package has the first name.
fn browser(shell: &Shell, variable: &str, names: &[&str]) -> Result<()> {
    if env::var_os(variable).is_some() || names.iter().any(|name| which(name).is_ok()) {
        return Ok(());
    }
    let package = names[0];
    ensure!(
        which("apt-get").is_ok(),
        "{package} is missing. Install it, or set {variable} to its path"
    );
    let runner = if cmd!(shell, "id -u").read()? == "0" { "env" } else { "sudo" };
    cmd!(shell, "{runner} apt-get update -qq").run()?;
    cmd!(shell, "{runner} DEBIAN_FRONTEND=noninteractive apt-get install -y -qq {package}")
        .run()?;
    Ok(())
}
