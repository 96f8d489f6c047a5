//! Snapshots of a run, from which any frame can be reached again quickly.

use std::sync::Arc;
use std::time::Duration;

use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Canvas, Tiled, Tiles};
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
    packed: Option<(Arc<Canvas>, Arc<Tiled>)>,
    tiles: Tiles,
    /// At least what the snapshots take. Counting that exactly takes time.
    estimate: usize,
    most_bytes: usize,
}

struct Snapshot {
    /// It is packed, and its picture is taken out.
    run: Run,
    picture: Arc<Tiled>,
}

impl History {
    pub(super) fn new(start: &Run) -> Self {
        let mut history = Self {
            snapshots: Vec::new(),
            spacing: FIRST_SPACING,
            since_last: Duration::ZERO,
            packed: None,
            tiles: Tiles::default(),
            estimate: 0,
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
        if self.estimate <= self.most_bytes {
            return;
        }
        // Leaving some room keeps the counting from being done at every snapshot.
        while self.recount() > self.most_bytes / 8 * 7 && self.snapshots.len() > 1 {
            let mut keeps = [true, false].into_iter().cycle();
            self.snapshots.retain(|_| keeps.next() == Some(true));
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    fn recount(&mut self) -> usize {
        self.tiles.forget_unused();
        self.estimate = self.bytes();
        self.estimate
    }

    fn take(&mut self, run: &Run) {
        let mut run = run.packed(self.snapshots.last().map(|last| &last.run));
        let picture = run.swap_background(Arc::new(Canvas::new(1, 1)));
        let unchanged = self.packed.take().filter(|(last, _)| Arc::ptr_eq(last, &picture));
        let is_new = unchanged.is_none();
        let pack = || Arc::new(self.tiles.keep(&picture, (CELL_WIDTH, CELL_HEIGHT)));
        let packed = unchanged.map_or_else(pack, |(_, packed)| packed);
        self.estimate += run.bytes() + if is_new { packed.bytes() } else { 0 };
        self.snapshots.push(Snapshot { run, picture: Arc::clone(&packed) });
        self.packed = Some((picture, packed));
        self.since_last = Duration::ZERO;
    }

    /// About how much memory the snapshots take; what several share counts once.
    pub(super) fn bytes(&self) -> usize {
        let sharing = self.snapshots.chunk_by(|a, b| Arc::ptr_eq(&a.picture, &b.picture));
        let runs = self.snapshots.iter().map(|snapshot| snapshot.run.bytes());
        sharing.map(|group| group[0].picture.bytes()).chain(runs).sum()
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
        let mut run = snapshot.run.unpacked();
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
        let mut history = History { most_bytes: 150_000, ..History::new(&run) };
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
    fn snapshots_share_what_stays_of_a_long_list_and_of_the_picture() {
        let program = "trail = list(20000, 0.0)\nshow_bank 0\nrepeat forever
            append trail, [time]\ntrail[random(0, 999)] = -0.0 * time\nput 12, random(0, 14), 0\nnext_frame\nend";
        let mut run = setup(program).start(0);
        let (mut history, mut states) = (History::new(&run), vec![run.state().to_string()]);
        for _ in 0..30 {
            run.advance(&[]);
            history.note(&run, FIRST_SPACING);
            states.push(run.state().to_string());
        }
        assert!(history.bytes() < 4 * run.bytes(), "{}", history.bytes());
        let mut restored = history.restore(10);
        (11..=30).for_each(|frame| {
            restored.advance(&[]);
            assert_eq!(restored.state().to_string(), states[frame]);
            assert_eq!(history.restore(frame as u64).state().to_string(), states[frame]);
        });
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
