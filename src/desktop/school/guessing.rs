//! Slows the guessing of passwords, so that the guesser waits and the pupil does not.
//!
//! A browser that keeps guessing has to wait longer and longer. A program can pose as a new browser
//! each time, so one computer's tries at one pupil are also paced. Other computers feel neither.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

/// The mistakes that cost nothing: a browser's, and a computer's at one pupil.
const FREE: (u32, u32) = (5, 10);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// The time between a computer's later tries, and the longest that one is held for its turn.
const PACE: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(10));
const FORGOTTEN: Duration = Duration::from_secs(900);
/// More are not told apart, which bounds the memory.
const MOST_BROWSERS: usize = 10_000;

#[derive(Default)]
struct Record {
    mistakes: u32,
    /// No try is judged before this, in the clock's ticks.
    next: Duration,
}

#[derive(Default)]
pub(super) struct Guesses {
    browsers: HashMap<String, Record>,
    computers: HashMap<(IpAddr, i64), Record>,
}

impl Guesses {
    /// Notes a try. Gives how long its answer is to be held back, or `None` if it must not be judged.
    pub(super) fn attempt(
        &mut self,
        (computer, browser): (IpAddr, &str),
        pupil: i64,
        is_right: bool,
        now: Duration,
    ) -> Option<Duration> {
        self.browsers.retain(|_, record| record.next + FORGOTTEN > now);
        self.computers.retain(|_, record| record.next + FORGOTTEN > now);
        let browser = Some(format!("{computer} {browser:.32}"))
            .filter(|it| self.browsers.len() < MOST_BROWSERS || self.browsers.contains_key(it));
        let mut own = browser.map(|browser| self.browsers.entry(browser).or_default());
        let shared = self.computers.entry((computer, pupil)).or_default();
        let wait = shared.next.saturating_sub(now);
        if own.as_ref().is_some_and(|own| own.next > now) || wait > PACE.1 {
            return None;
        }
        shared.mistakes += u32::from(!is_right);
        shared.next = now + wait + if shared.mistakes >= FREE.1 { PACE.0 } else { Duration::ZERO };
        if let Some(own) = own.as_mut().filter(|_| !is_right) {
            own.mistakes += 1;
            let seconds = own.mistakes.checked_sub(FREE.0).map_or(0, |more| 5 << more.min(8));
            own.next = now + Duration::from_secs(seconds).min(LONGEST_WAIT);
        }
        Some(wait)
    }

    /// Whether somebody has been guessing at a pupil's password.
    pub(super) fn is_suspect(&self, pupil: i64, now: Duration) -> bool {
        let is_at = |((_, own), record): (&(IpAddr, i64), &Record)| {
            *own == pupil && record.mistakes >= FREE.1 && record.next + FORGOTTEN > now
        };
        self.computers.iter().any(is_at)
    }

    pub(super) fn forget(&mut self, pupil: i64) {
        self.computers.retain(|(_, own), _| *own != pupil);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many tries are judged in ten minutes of ten a second.
    fn judged(guesses: &mut Guesses, browser: impl Fn(u64) -> String) -> usize {
        let attempt = |at: &u64| {
            guesses
                .attempt(
                    ([10, 0, 0, 1].into(), &browser(*at)),
                    7,
                    false,
                    Duration::from_millis(at * 100),
                )
                .is_some()
        };
        (0..6000).filter(attempt).count()
    }

    #[test]
    fn a_guesser_gets_few_tries_and_the_pupil_still_gets_in() {
        let (mut guesses, end) = (Guesses::default(), Duration::from_secs(600));
        assert_eq!(judged(&mut guesses, |_| "same".to_owned()), 11);
        assert_eq!(
            guesses.attempt(([10, 0, 0, 1].into(), "own"), 7, true, end),
            Some(Duration::ZERO)
        );

        let mut guesses = Guesses::default();
        assert!(
            (300..320).contains(&judged(&mut guesses, |at| at.to_string()))
                && guesses.is_suspect(7, end)
        );
        assert_eq!(
            guesses.attempt(([10, 0, 0, 2].into(), "own"), 7, true, end),
            Some(Duration::ZERO)
        );
        assert_eq!(
            guesses.attempt(([10, 0, 0, 1].into(), "own"), 8, true, end),
            Some(Duration::ZERO)
        );
    }
}
