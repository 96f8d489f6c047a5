//! Snapshots of a run, from which any frame can be reached again quickly.

use std::sync::Arc;
use std::time::Duration;

use crate::core::canvas::{Canvas, Packed};
use crate::core::run::Run;

/// What the snapshots may take together; past it, every other one goes.
const MOST_BYTES: usize = 64 << 20;

/// A larger state gets no snapshot, since too few would fit: it is replayed from an earlier one.
const LARGEST_STATE: usize = MOST_BYTES / 8;

/// How long the frames between two snapshots take to run, until the first thinning.
const FIRST_SPACING: Duration = Duration::from_millis(2);

pub(super) struct History {
    /// In the order of their frames; the first is the run's start.
    snapshots: Vec<Snapshot>,
    spacing: Duration,
    since_last: Duration,
    /// The picture that was packed last, kept to tell whether anything has been painted since.
    packed: Option<(Arc<Canvas>, Arc<Packed>)>,
    most_bytes: usize,
}

struct Snapshot {
    /// Its picture is taken out.
    run: Run,
    picture: Arc<Packed>,
    bytes: usize,
}

impl History {
    pub(super) fn new(start: &Run) -> Self {
        let mut history = Self {
            snapshots: Vec::new(),
            spacing: FIRST_SPACING,
            since_last: Duration::ZERO,
            packed: None,
            most_bytes: MOST_BYTES,
        };
        history.take(start);
        history
    }

    /// Notes that some of a run took `effort`, and takes a snapshot if that is due.
    pub(super) fn note(&mut self, run: &Run, effort: Duration) {
        if self.snapshots.last().is_some_and(|last| last.run.frame() >= run.frame()) {
            return;
        }
        self.since_last += effort;
        if self.since_last < self.spacing || run.is_mid_frame() || run.bytes() > LARGEST_STATE {
            return;
        }
        self.take(run);
        while self.bytes() > self.most_bytes && self.snapshots.len() > 1 {
            let mut keeps = [true, false].into_iter().cycle();
            self.snapshots.retain(|_| keeps.next() == Some(true));
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    fn take(&mut self, run: &Run) {
        let mut run = run.clone();
        let picture = run.swap_background(Arc::new(Canvas::new(1, 1)));
        let unchanged = self.packed.take().filter(|(last, _)| Arc::ptr_eq(last, &picture));
        let packed =
            unchanged.map_or_else(|| Arc::new(Packed::new(&picture)), |(_, packed)| packed);
        self.snapshots.push(Snapshot { bytes: run.bytes(), run, picture: Arc::clone(&packed) });
        self.packed = Some((picture, packed));
        self.since_last = Duration::ZERO;
    }

    /// About how much memory the snapshots take; a picture that several share counts once.
    pub(super) fn bytes(&self) -> usize {
        let sharing = self.snapshots.chunk_by(|a, b| Arc::ptr_eq(&a.picture, &b.picture));
        sharing
            .map(|group| {
                group[0].picture.bytes()
                    + group.iter().map(|snapshot| snapshot.bytes).sum::<usize>()
            })
            .sum()
    }

    fn latest(&self, frame: u64) -> &Snapshot {
        &self.snapshots
            [self.snapshots.partition_point(|snapshot| snapshot.run.frame() <= frame) - 1]
    }

    /// The frame of the latest snapshot that is not after `frame`.
    pub(super) fn latest_frame(&self, frame: u64) -> u64 {
        self.latest(frame).run.frame()
    }

    /// The run at [`Self::latest_frame`].
    pub(super) fn restore(&self, frame: u64) -> Run {
        let snapshot = self.latest(frame);
        let mut run = snapshot.run.clone();
        run.swap_background(Arc::new(snapshot.picture.unpack()));
        run
    }

    pub(super) fn forget_after(&mut self, frame: u64) {
        self.snapshots.retain(|snapshot| snapshot.run.frame() <= frame);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::debug::tests::setup;

    #[test]
    fn a_long_run_thins_its_snapshots_and_each_is_still_exact() {
        let mut run = setup(
            "repeat forever\nput random(2, 60), random(0, 14), random(0, 9)\nnext_frame\nend",
        )
        .start(1);
        let mut history = History { most_bytes: 600_000, ..History::new(&run) };
        let mut states = vec![run.state()];
        for _ in 0..120 {
            run.advance(&[]);
            history.note(&run, FIRST_SPACING);
            states.push(run.state());
            assert!(history.bytes() <= history.most_bytes);
        }
        assert!(history.spacing > FIRST_SPACING && history.snapshots.len() > 3);
        for frame in 0..=120 {
            assert_eq!(
                history.restore(frame).state(),
                states[history.latest_frame(frame) as usize]
            );
        }
    }

    #[test]
    fn snapshots_share_a_picture_that_has_not_changed() {
        let mut run = setup("show_bank 0\nwait 1 s").start(0);
        let mut history = History::new(&run);
        for _ in 0..20 {
            run.advance(&[]);
            history.note(&run, FIRST_SPACING);
        }
        assert_eq!(Arc::strong_count(&history.snapshots[20].picture), 21);
    }
}
