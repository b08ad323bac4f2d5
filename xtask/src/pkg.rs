//! Builds `pkg/`, the wasm modules and their npm manifest, and knows when it is stale.

use crate::tools::{self, WASM};
use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use std::{env, path::PathBuf};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

/// Each is a cargo feature, a cargo profile and a file in `pkg/`.
pub const MODULES: [&str; 3] = ["engine", "page", "reader"];
const HASH_FILE: &str = "pkg/sources.sha256";
const WASM_FEATURES: [&str; 7] = [
    "--enable-simd",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-mutable-globals",
    "--enable-reference-types",
    "--enable-multivalue",
];

pub fn build(project: &Shell) -> Result<()> {
    tools::npm_packages(project, "tests")?;
    let shell = tools::wasm_shell(project)?;
    cmd!(shell, "cargo fetch --locked").run()?;
    shell.set_var("CARGO_ENCODED_RUSTFLAGS", rust_flags(&shell)?.join("\x1f"));
    let hash = hash_of_sources(&shell)?;
    for module in MODULES {
        compile(&shell, module)?;
    }
    for module in ["engine", "reader"] {
        teach_node_to_load(&shell, module)?;
    }
    shell.copy_file("src/engine/package.json", "pkg")?;
    Ok(shell.write_file(HASH_FILE, hash)?)
}

pub fn ensure_fresh(shell: &Shell) -> Result<()> {
    ensure!(
        shell.read_file(HASH_FILE)? == hash_of_sources(shell)?,
        "pkg/ is older than its sources. Run `cargo xtask pkg`"
    );
    Ok(())
}

fn compile(shell: &Shell, module: &str) -> Result<()> {
    let features = ["--no-default-features", "--features", module];
    cmd!(
        shell,
        "cargo rustc --lib --crate-type cdylib --profile {module} --target {WASM} {features...}"
    )
    .run()?;
    let root = shell.current_dir();
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{WASM}/{module}/mlp_lab.wasm")))
        .out_name(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join("pkg"))?;
    let wasm = format!("pkg/{module}_bg.wasm");
    shell.remove_path(format!("{wasm}.d.ts"))?;
    // Browsers optimise a function only between its calls, so a hot one must stay out of its caller's loop.
    let level: &[_] = if module == "page" {
        &["-Oz"]
    } else {
        &["-O3", "--one-caller-inline-max-function-size=0"]
    };
    let wasm_opt = "tests/node_modules/binaryen/bin/wasm-opt";
    Ok(cmd!(shell, "node {wasm_opt} {level...} {WASM_FEATURES...} {wasm} -o {wasm}")
        .quiet()
        .run()?)
}

/// SIMD on, and every local folder renamed, so that the modules are the same wherever they are built.
fn rust_flags(shell: &Shell) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("cannot find cargo's home folder")?;
    let mut renames = vec![
        (shell.current_dir(), "."),
        (cmd!(shell, "rustc --print sysroot").read()?.into(), "rust"),
        (cargo_home.clone(), "cargo"),
    ];
    // The last matching prefix wins, and these folders are named after a registry's host.
    let registries = shell.read_dir(cargo_home.join("registry/src"))?;
    renames.extend(registries.into_iter().map(|folder| (folder, "crates")));
    let remaps =
        renames.iter().map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    Ok(remaps.chain(["-Ctarget-feature=+simd128".to_owned()]).collect())
}

/// A bare `init()` fetches the module beside it, and Node cannot fetch a `file:` URL.
fn teach_node_to_load(shell: &Shell, module: &str) -> Result<()> {
    let (path, find_module) = (
        format!("pkg/{module}.js"),
        format!("module_or_path = new URL('{module}_bg.wasm', import.meta.url);"),
    );
    const READ_FILE: &str = "
        const files = globalThis.process?.getBuiltinModule?.('node:fs');
        if (files && module_or_path.protocol === 'file:') module_or_path = files.readFileSync(module_or_path);";
    let glue = shell.read_file(&path)?;
    ensure!(glue.contains(&find_module), "wasm-bindgen's loader has changed");
    Ok(shell.write_file(&path, glue.replace(&find_module, &[&find_module, READ_FILE].concat()))?)
}

fn hash_of_sources(shell: &Shell) -> Result<String> {
    let root = shell.current_dir();
    let mut hasher = Sha256::new();
    for source in ["Cargo.toml", "Cargo.lock", "xtask/src/pkg.rs", "src"] {
        let entries = WalkDir::new(root.join(source)).sort_by_file_name().into_iter();
        let in_modules = |name: &str| name != "cli" && !name.starts_with('.');
        for entry in entries.filter_entry(|entry| in_modules(&entry.file_name().to_string_lossy()))
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.update(entry.file_name().as_encoded_bytes());
                hasher.update(std::fs::read(entry.path())?);
            }
        }
    }
    Ok(format!("{:x}\n", hasher.finalize()))
}
