//! Progress bars. They are drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressStyle};

use crate::core::locale::Message;
use crate::desktop::host;
use crate::system::Turn;

pub(super) fn bar(label: String, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}  {eta_precise}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length as u64).with_style(style).with_message(label);
    bar.tick();
    bar
}

/// Shows a bar while `work` takes its turns.
pub(super) fn during<T>(
    label: String,
    work: impl FnMut(&Turn<'_>) -> Result<Option<T>, Message>,
) -> Result<T, Message> {
    let (bar, system) = (bar(label, 1), host::system());
    let report = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    };
    let result = Turn::endless(&system).reporting(&report).finish(work);
    bar.finish_and_clear();
    result
}
