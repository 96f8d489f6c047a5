//! Time, which only a shell can tell.

use std::time::Duration;

pub(crate) trait Clock: Send + Sync {
    /// The date, as the time since 1970. Somebody may set it back.
    fn now(&self) -> Duration;

    /// The time since some earlier moment, which only goes on.
    fn ticks(&self) -> Duration;
}
