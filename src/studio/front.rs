//! What a shell drives: the whole studio, or one game.

use std::time::Duration;

use crate::core::run::Run;
use crate::core::sound::Sound;
use crate::ui::{Event, Shell};

pub(crate) trait Front {
    fn shell(&mut self) -> &mut Shell;

    /// Makes one pass of the interface: with an event to handle it, and with none to draw.
    fn pass(&mut self, event: Option<Event>);

    /// Lets time pass, and says whether anything has to be drawn again.
    fn tick(&mut self, elapsed: Duration) -> bool;

    /// What the last frame wants heard.
    fn sound(&mut self) -> Sound;

    /// The run that is on the screen.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code, reason = "a page asks"))]
    fn run(&self) -> Option<&Run>;

    /// Handles the events and the time since the last frame, and says whether the picture is new.
    fn frame(&mut self, events: &[Event], size: (i32, i32), elapsed: Duration) -> bool {
        self.shell().take_in(events, size, elapsed);
        while let Some(event) = self.shell().next_event() {
            self.pass(Some(event));
        }
        self.shell().is_stale |= self.tick(elapsed);
        let mut drawn = 0;
        while self.shell().wants_drawing(drawn) {
            self.pass(None);
            drawn += 1;
        }
        self.shell().present(drawn > 0)
    }
}
