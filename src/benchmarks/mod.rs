//! What `cargo bench --features benchmarks` measures. It lives here because it needs the inside.

mod grading;
mod history;

/// Runs every benchmark, and prints each figure with its ratio to what it is held against.
#[doc(hidden)]
pub fn benchmarks() {
    grading::run();
    history::run();
}
