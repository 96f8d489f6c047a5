//! Progress bars. They are drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

pub(super) fn bar(label: String, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}  {eta_precise}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length as u64).with_style(style).with_message(label);
    bar.tick();
    bar
}

/// Shows a bar during `work`, which tells how much it has done, and of how much.
pub(super) fn during<T>(
    label: String,
    work: impl FnOnce(&(dyn Fn(usize, usize) + Sync)) -> T,
) -> T {
    let bar = bar(label, 1);
    let result = work(&|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    result
}
