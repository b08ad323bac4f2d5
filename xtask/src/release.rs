//! Installs the lab in each way that users do, outside the checkout and with no wasm toolchain, and runs it.

use crate::{pkg, tools};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

pub fn check(project: &Shell) -> Result<()> {
    pkg::ensure_fresh(project)?;
    tools::npm_packages(project, "tests")?;
    tools::chromium(project)?;
    let actionlint = tools::actionlint(project)?;
    cmd!(project, "{actionlint}").run()?;

    let (root, outside) = (project.current_dir(), project.create_temp_dir()?);
    let shell = project.clone();
    shell.change_dir(outside.path());
    // The installs share only their compiled dependencies.
    shell.set_var("CARGO_TARGET_DIR", root.join("target"));

    let url = format!("file://{}", root.display());
    cmd!(shell, "cargo install --locked --git {url} --root git mlp-lab").run()?;

    project.remove_path("target/package")?;
    cmd!(project, "cargo package --locked --no-verify --package mlp-lab").run()?;
    let package = file_ending(project, &root.join("target/package"), ".crate")?;
    shell.create_dir("source")?;
    cmd!(shell, "tar -xzf {package} -C source --strip-components 1").run()?;
    cmd!(shell, "cargo install --locked --path source --root package").run()?;

    let (npm, modules) = (tools::npm()?, root.join("pkg"));
    cmd!(shell, "{npm} pack --silent {modules}").run()?;
    let tarball = file_ending(&shell, outside.path(), ".tgz")?;
    shell.write_file("package.json", r#"{"type": "module"}"#)?;
    cmd!(shell, "{npm} install --no-audit --no-fund {tarball}").run()?;

    let checks = root.join("tests/browser/installed.js");
    Ok(cmd!(shell, "node --test {checks}").run()?)
}

fn file_ending(shell: &Shell, folder: &Path, ending: &str) -> Result<PathBuf> {
    let found =
        shell.read_dir(folder)?.into_iter().find(|file| file.to_string_lossy().ends_with(ending));
    found.with_context(|| format!("no {ending} file was made"))
}
