//! The binary embeds the site, so it must be rebuilt when the site changes.

fn main() {
    // The wasm modules embed nothing, and would otherwise be rebuilt by their own output.
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=www");
        println!("cargo::rerun-if-changed=pkg");
    }
    println!("cargo::rerun-if-changed=src/cli/build.rs");
}
