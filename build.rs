//! Rebuilds the crate when an embedded folder changes, which `include_dir!` cannot ask for itself.

fn main() {
    for folder in ["exercises", "locales", "sprites"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
