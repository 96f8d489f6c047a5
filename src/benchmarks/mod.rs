//! What `cargo bench --features benchmarks` measures. It lives here because it needs the inside.

mod crowd;
mod grading;
mod history;
mod limit;
mod memory;
mod reading;
mod scaling;
mod studio;

const ALL: &[(&str, fn())] = &[
    ("studio", studio::run),
    ("crowd", crowd::run),
    ("grading", grading::run),
    ("history", history::run),
    ("limit", limit::run),
    ("reading", reading::run),
    ("scaling", scaling::run),
];

/// Runs the benchmarks that the arguments name, or all, and prints each figure with its ratio to
/// what it is held against.
#[doc(hidden)]
pub fn benchmarks() {
    if scaling::serve() {
        return;
    }
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in ALL {
        if named.is_empty() || named.iter().any(|word| word == name) {
            run();
        }
    }
}
