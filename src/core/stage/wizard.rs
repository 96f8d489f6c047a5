//! The wizard: where he is, how long his actions take, and how he looks during them.

use crate::core::bank::{Assets, Cell, Facing, Grid, ItemId};
use crate::core::canvas::{Canvas, Rect};

const OWN_SHAPE: ItemId = ItemId::known(100_001);
const CLOUD: ItemId = ItemId::known(100_031);
const CLOUD_PICTURES: u32 = 8;
const STEP_PHASES: u32 = 8;
const SPELL_PHASES: u32 = 9;

/// Milliseconds a phase at speeds 0 to 8. Speeds 1, 5 and 7 keep the pace that worksheets expect.
const PHASE_MILLISECONDS: [u32; 9] = [55, 220, 180, 150, 130, 110, 80, 55, 7];

/// From 0, a key after each action, over 9, no time, to infinite, where he is never seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Speed(u8);

impl Speed {
    pub(crate) const BY_KEY: Self = Self(0);
    const INSTANT: Self = Self(9);
    pub(crate) const INFINITE: Self = Self(10);

    pub(crate) fn new(level: i64) -> Option<Self> {
        u8::try_from(level).ok().map(Self).filter(|speed| *speed <= Self::INFINITE)
    }

    pub(crate) const fn level(self) -> i64 {
        self.0 as i64
    }

    fn frames(self, phases: u32) -> u32 {
        PHASE_MILLISECONDS.get(usize::from(self.0)).map_or(0, |phase| {
            ((phases * phase * super::FRAMES_PER_SECOND as u32 + 500) / 1000).max(1)
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Wizard {
    /// That of the stage, whose edges stop him.
    pub(super) grid: Grid,
    pub(crate) cell: Cell,
    pub(crate) facing: Facing,
    pub(crate) visible: bool,
    pub(crate) cloud: bool,
    pub(crate) speed: Speed,
    pub(crate) costume: Option<ItemId>,
    /// How many steps have taken him to another cell.
    pub(crate) steps: u64,
    action: Option<Action>,
}

#[derive(Clone, Copy, Debug)]
struct Action {
    kind: ActionKind,
    /// The frames shown so far, the present one included.
    shown: u32,
    frames: u32,
}

impl Action {
    fn half_way(self) -> u32 {
        (self.frames / 2).max(1)
    }
}

#[derive(Clone, Copy, Debug)]
enum ActionKind {
    Stand,
    Step { from: Cell, to: Cell },
    Spell { cloud: Option<(ItemId, Cell)> },
}

/// The pictures of one facing, in a costume's order.
#[derive(Clone, Copy)]
enum Stance {
    Standing,
    WalkA,
    WalkB,
    Waiting,
    Conjuring,
}

impl Default for Wizard {
    fn default() -> Self {
        Self {
            grid: Grid::USUAL,
            cell: Cell::BOTTOM_LEFT,
            facing: Facing::East,
            visible: true,
            cloud: true,
            speed: Speed(5),
            costume: None,
            steps: 0,
            action: None,
        }
    }
}

impl Wizard {
    pub(crate) fn is_busy(&self) -> bool {
        self.action.is_some()
    }

    /// Whether his action ends in the next frame, and he then goes on only after a key.
    pub(crate) fn is_about_to_want_key(&self) -> bool {
        self.speed == Speed::BY_KEY && self.action.is_some_and(|it| it.shown == it.frames)
    }

    pub(crate) fn pose(&self) -> (Cell, Facing) {
        (self.cell, self.facing)
    }

    pub(crate) fn ahead(&self) -> Option<Cell> {
        self.grid.neighbour(self.cell, self.facing)
    }

    /// Starts a step. At the edge he only stands for a moment.
    pub(crate) fn step(&mut self) {
        match self.ahead() {
            Some(to) if self.is_watched() => {
                self.begin(ActionKind::Step { from: self.cell, to }, STEP_PHASES);
            }
            to => {
                to.into_iter().for_each(|to| self.arrive(to));
                self.begin(ActionKind::Stand, 1);
            }
        }
    }

    fn arrive(&mut self, cell: Cell) {
        self.cell = self.grid.nearest(cell);
        self.steps += 1;
    }

    /// The cells that this many steps straight ahead have just taken him to, in their order.
    pub(crate) fn last_cells(&self, steps: usize) -> Vec<Cell> {
        let back = self.facing.left().left();
        let behind =
            std::iter::successors(Some(self.cell), |cell| self.grid.neighbour(*cell, back));
        let mut cells: Vec<_> = behind.take(steps).collect();
        cells.reverse();
        cells
    }

    pub(crate) fn turn(&mut self, facing: Facing) {
        self.facing = facing;
        self.begin(ActionKind::Stand, 1);
    }

    /// Starts a spell, and gives the cell ahead if the item is to land there at once.
    pub(crate) fn conjure(&mut self, item: ItemId) -> Option<Cell> {
        let cloud = self.ahead().filter(|_| self.cloud && self.is_watched());
        let phases = if cloud.is_some() { SPELL_PHASES } else { 1 };
        self.begin(ActionKind::Spell { cloud: cloud.map(|cell| (item, cell)) }, phases);
        self.ahead().filter(|_| cloud.is_none())
    }

    fn is_watched(&self) -> bool {
        self.visible && self.speed < Speed::INSTANT
    }

    fn begin(&mut self, kind: ActionKind, phases: u32) {
        let frames = self.speed.frames(phases);
        self.action = (frames > 0).then_some(Action { kind, shown: 1, frames });
    }

    /// How many frames will pass before his action changes anything but the picture.
    pub(crate) fn quiet_frames(&self) -> u32 {
        self.action.map_or(0, |action| {
            action.half_way().checked_sub(action.shown).unwrap_or(action.frames - action.shown)
        })
    }

    pub(super) fn leap(&mut self, frames: u64) {
        let frames = frames.min(self.quiet_frames().into()) as u32;
        self.action = self.action.map(|action| Action { shown: action.shown + frames, ..action });
    }

    /// Goes on by a frame. Half way he is in the next cell, or the item lands, which is returned.
    pub(super) fn tick(&mut self) -> Option<(ItemId, Cell)> {
        let action = self.action.take()?;
        let shown = action.shown + 1;
        self.action = (shown <= action.frames).then_some(Action { shown, ..action });
        if action.shown != action.half_way() {
            return None;
        }
        match action.kind {
            ActionKind::Stand => {}
            ActionKind::Step { to, .. } => self.arrive(to),
            ActionKind::Spell { cloud } => return cloud,
        }
        None
    }

    /// Where he is drawn, which during a step is between two cells.
    pub(crate) fn rect(&self) -> Rect {
        let Some(Action { kind: ActionKind::Step { from, to }, shown, frames }) = self.action
        else {
            return self.cell.rect();
        };
        let (from, to) = (from.rect(), to.rect());
        let between = |from: i32, to: i32| from + (to - from) * shown as i32 / frames as i32;
        Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        (left, top): (i32, i32),
        assets: &Assets,
        waiting: bool,
        frame: u64,
    ) {
        if !(self.is_watched() || self.visible && self.speed == Speed::INSTANT && waiting) {
            return;
        }
        let mut paint = |item: Option<ItemId>, rect: Rect| {
            if let Some(sprite) = item.and_then(|item| assets.sprite(item)) {
                canvas.blit(sprite, rect.x - left, rect.y - top);
            }
        };
        let first = self.costume.unwrap_or(OWN_SHAPE);
        let posed = first == OWN_SHAPE || assets.is_costume(first);
        let offset = self.facing as u32 * 5 + self.stance(waiting, frame) as u32;
        paint(first.later(if posed { offset } else { 0 }), self.rect());
        if let Some(Action { kind: ActionKind::Spell { cloud: Some((_, cell)) }, shown, frames }) =
            self.action
        {
            paint(CLOUD.later((shown - 1) * CLOUD_PICTURES / frames), cell.rect());
        }
    }

    fn stance(&self, waiting: bool, frame: u64) -> Stance {
        let Some(action) = self.action else {
            return if waiting && frame % 90 >= 60 { Stance::Waiting } else { Stance::Standing };
        };
        match action.kind {
            ActionKind::Stand => Stance::Standing,
            ActionKind::Spell { .. } => Stance::Conjuring,
            ActionKind::Step { .. } => {
                let stride = [Stance::WalkA, Stance::Standing, Stance::WalkB, Stance::Standing];
                stride[((action.shown - 1) * STEP_PHASES / action.frames) as usize % 4]
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_speed_is_faster_than_the_one_below() {
        for phases in [1, STEP_PHASES, SPELL_PHASES] {
            let frames: Vec<_> = (1..=9).map(|level| Speed(level).frames(phases)).collect();
            assert!(frames.is_sorted_by(|slower, faster| slower > faster), "{frames:?}");
        }
    }

    #[test]
    fn a_step_moves_him_smoothly_and_changes_his_cell_half_way() {
        let mut wizard = Wizard::default();
        wizard.step();
        let mut trail = vec![(0, 0)];
        while wizard.is_busy() {
            trail.push((wizard.rect().x, wizard.cell.x()));
            wizard.tick();
        }
        assert_eq!(trail.len(), 54);
        assert!(trail.windows(2).all(|pair| (0..=1).contains(&(pair[1].0 - pair[0].0))));
        assert_eq!([trail[26], trail[27], trail[53]], [(19, 0), (19, 1), (39, 1)]);
    }
}
