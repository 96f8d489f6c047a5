//! What the screens want heard, and the button that mutes it.

use crate::core::canvas::Rect;
use crate::core::stage::{FRAMES_PER_SECOND, Tone};
use crate::ui::{Action, Icon, Key, Look, Ui};

const MUTE: Action = Action::new(
    "ui-mute",
    Icon("fill 3.5,10 7,10 11,6 11,18 7,14 3.5,14; arc 12,12,4.2,50,130; arc 12,12,8.5,45,135"),
)
.key(Key::Control('m'));
const UNMUTE: Action = Action::new(
    "ui-unmute",
    Icon("fill 3.5,10 7,10 11,6 11,18 7,14 3.5,14; 15.5,9 21.5,15; 21.5,9 15.5,15"),
)
.key(Key::Control('m'));

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Note {
    /// In hertz.
    pub(crate) pitch: f64,
    pub(crate) seconds: f64,
}

impl Note {
    pub(crate) const BEEP: Self = Self::of(Tone::BEEP, 1.0);

    /// A tone of a run that plays `speed` times as fast as real time.
    pub(super) const fn of(tone: Tone, speed: f64) -> Self {
        Self { pitch: tone.pitch, seconds: tone.frames as f64 / FRAMES_PER_SECOND as f64 / speed }
    }
}

/// What the loudspeaker is to do after a frame of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    /// A note takes the place of any that is sounding.
    Start(Note),
    Unchanged,
    Stop,
}

/// Takes the button's place off the right of the bar.
pub(super) fn button(ui: &mut Ui<'_>, row: &mut Rect) {
    let (action, look) =
        if ui.shell.is_muted { (UNMUTE, Look::Chosen) } else { (MUTE, Look::OnBar) };
    ui.shell.is_muted ^= ui.tool_right(row, action, look);
}
