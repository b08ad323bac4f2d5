//! Builds `pkg/`, the wasm modules and their npm manifest, and knows when it is stale.

use crate::tools::{self, WASM};
use anyhow::{Context, Result, anyhow, ensure};
use sha2::{Digest, Sha256};
use std::env;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};
use xshell::{Shell, cmd};

/// Each is a cargo feature, a cargo profile and a file in `pkg/`.
pub const MODULES: [&str; 3] = ["engine", "page", "reader"];
/// With `erase_components`, Leptos boxes views instead of compiling code for each one's type.
pub const RUST_FLAGS: [&str; 2] = ["-Ctarget-feature=+simd128", "--cfg=erase_components"];
const PAGE_REST: &str = "pkg/split_page_rest.wasm";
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
    tools::wasm_target(project)?;
    let shell = project.clone();
    // The modules are read from there, wherever the user builds otherwise.
    shell.set_var("CARGO_TARGET_DIR", shell.current_dir().join("target"));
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
    let is_page = module == "page";
    let features = ["--no-default-features", "--features", module];
    let for_splitting = is_page.then_some("-Clink-arg=--emit-relocs");
    cmd!(
        shell,
        "cargo rustc --lib --crate-type cdylib --profile {module} --target {WASM} {features...} -- {for_splitting...}"
    )
    .run()?;
    let root = shell.current_dir();
    let built = root.join(format!("target/{WASM}/{module}/mlp_lab.wasm"));
    Bindgen::new()
        .input_path(if is_page { split(shell, &built)? } else { built })
        .out_name(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .demangle(!is_page)
        .keep_lld_exports(is_page)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(root.join("pkg"))?;
    let wasm = format!("pkg/{module}_bg.wasm");
    shell.remove_path(format!("{wasm}.d.ts"))?;
    if is_page {
        return [&wasm, PAGE_REST].iter().try_for_each(|part| optimise(shell, part, &["-Oz"]));
    }
    // Browsers optimise a function only between its calls, so a hot one must stay out of its caller's loop.
    optimise(shell, &wasm, &["-O3", "--one-caller-inline-max-function-size=0"])
}

/// Moves all that only `src/page/rest.rs` reaches into a file of its own. Returns where the remainder is.
fn split(shell: &Shell, page: &Path) -> Result<PathBuf> {
    let (bytes, first, folder) = (
        shell.read_binary_file(page)?,
        page.with_file_name("first.wasm"),
        shell.current_dir().join("pkg"),
    );
    let mut options = Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (&folder, &first);
    (options.main_module, options.link_name) = ("./page.js", "./page_loader.js");
    let parts = transform(options)
        .map_err(|error| anyhow!("cannot split the page: {error:#}"))?
        .split_modules;
    ensure!(parts == [shell.current_dir().join(PAGE_REST)], "the page was split into {parts:?}");
    Ok(first)
}

fn optimise(shell: &Shell, wasm: &str, level: &[&str]) -> Result<()> {
    let wasm_opt = "tests/node_modules/binaryen/bin/wasm-opt";
    Ok(cmd!(shell, "node {wasm_opt} {level...} {WASM_FEATURES...} --strip-debug {wasm} -o {wasm}")
        .quiet()
        .run()?)
}

/// Every local folder is renamed, so that the modules are the same wherever they are built.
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
    Ok(remaps.chain(RUST_FLAGS.map(String::from)).collect())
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
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "\n")
}
