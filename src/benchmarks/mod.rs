//! What `cargo bench --features benchmarks` measures. It lives here because it needs the inside.

mod grading;
mod history;
mod reading;
mod scaling;

/// Runs every benchmark, and prints each figure with its ratio to what it is held against.
#[doc(hidden)]
pub fn benchmarks() {
    if scaling::serve() {
        return;
    }
    grading::run();
    history::run();
    scaling::run();
    reading::run();
}
