//! Tables of what a stone on an empty cell would make, from the four cells on each side of it.
//!
//! A *side* is those four cells, two bits each, nearest first. Only the colour of the nearest stone
//! can make a five through the centre there, so a stone of the other colour counts as the edge.
//! That leaves 57 sides, and 1,653 *classes* of line when mirror images are one.

use std::sync::LazyLock;

use super::Player;

const SIDES: usize = 57;
pub(super) const CLASSES: usize = SIDES * (SIDES + 1) / 2;
pub(super) const EDGE: u8 = 3;
/// The bit of the centre in a nine-cell mask.
pub(super) const CENTRE: u32 = 4;

/// The two bits of a stone; an empty cell is 0.
pub(super) const fn code(player: Player) -> u8 {
    player as u8 + 1
}

/// What a stone makes along one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    #[default]
    Nothing,
    /// One stone short of an open three.
    OpenTwo,
    /// One stone short of a four.
    Three,
    /// One stone short of an open four.
    OpenThree,
    /// One cell completes five.
    Four,
    /// Two cells complete five.
    OpenFour,
    Five,
}

/// What a stone makes along its four lines together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    Nothing,
    OpenThree,
    DoubleThree,
    Four,
    /// A four with an open two or a three across it, from which more fours can follow.
    FourPlus,
    FourThree,
    /// An open four or two fours.
    OpenFour,
    Five,
}

pub(super) const THREATS: usize = 8;

/// One colour's prospects on a line. The masks cover its nine cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub(super) shape: Shape,
    /// The cells that turn a four into five, or a three into a four.
    pub(super) gains: u16,
    /// The cells where an enemy stone spoils an open three.
    pub(super) stops: u16,
    /// How many unblocked runs of five cells through the centre hold 0 to 4 own stones.
    pub(super) runs: [u8; 5],
}

/// What every move needs to know of a line, kept small to stay in the cache.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary(u32);

impl Summary {
    /// The class lies between the two colours' shapes.
    fn new(class: usize, [crosses, circles]: [Shape; 2]) -> Self {
        Self(crosses as u32 | (class as u32) << 3 | (circles as u32) << 16)
    }

    pub(super) fn class(self) -> u16 {
        self.0 as u16 >> 3
    }

    /// The crosses' shape in the lower half, and the circles' in the upper.
    pub(super) fn shapes(self) -> u32 {
        self.0 & 0x7_0007
    }
}

/// A class of line as crosses see it.
#[derive(Clone, Copy, Default)]
pub(super) struct Class {
    /// The class with the colours exchanged.
    pub(super) swapped: usize,
    pub(super) prospects: [Prospect; 2],
}

pub(super) struct Patterns {
    /// Side numbers, by the eight bits before the centre and by those after it.
    sides: [[u8; 256]; 2],
    /// By the same bits: the cells whose line changes when a stone is put on the centre.
    touched: [[u8; 256]; 2],
    summaries: [Summary; 4096],
    prospects: Vec<[Prospect; 2]>,
    /// By four shapes of three bits each.
    threats: [Threat; 4096],
    pub(super) classes: Vec<Class>,
}

pub(super) static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::build);

impl Patterns {
    /// `window` holds nine cells, two bits each.
    fn index(&self, window: u64) -> usize {
        let before = self.sides[0][window as u8 as usize];
        let after = self.sides[1][(window >> 10) as u8 as usize];
        (usize::from(before) * 64 + usize::from(after)) % 4096
    }

    pub(super) fn summary(&self, window: u64) -> Summary {
        self.summaries[self.index(window)]
    }

    pub(super) fn prospect(&self, window: u64, player: Player) -> &Prospect {
        &self.prospects[self.index(window)][player as usize]
    }

    /// A nine-cell mask of the empty cells that can see the centre.
    pub(super) fn touched(&self, window: u64) -> u64 {
        let before = self.touched[0][window as u8 as usize];
        let after = self.touched[1][(window >> 10) as u8 as usize];
        u64::from(before) | u64::from(after) << 5
    }

    pub(super) fn threat(&self, shapes: u32) -> Threat {
        self.threats[shapes as usize % 4096]
    }

    fn build() -> Self {
        let mut sides: Vec<Side> = (0..=255).map(|bits| trimmed(unpack(bits))).collect();
        sides.sort_unstable();
        sides.dedup();
        let number = |side: Side| sides.binary_search(&trimmed(side)).unwrap_or(0);
        let class_of = |a: usize, b: usize| a.max(b) * (a.max(b) + 1) / 2 + a.min(b);
        let swapped = |side: Side| number(side.map(|cell| [0, 2, 1, EDGE][usize::from(cell)]));
        let mut tables = Self {
            sides: [[0; 256]; 2],
            touched: [[0; 256]; 2],
            summaries: [Summary::default(); 4096],
            prospects: vec![Default::default(); 4096],
            threats: std::array::from_fn(combined_threat),
            classes: vec![Class::default(); CLASSES],
        };
        for bits in 0..256 {
            let after = unpack(bits as u8);
            let before = [after[3], after[2], after[1], after[0]];
            tables.sides[0][bits] = number(before) as u8;
            tables.sides[1][bits] = number(after) as u8;
            tables.touched[0][bits] = empty_in_sight(before).reverse_bits() >> 4;
            tables.touched[1][bits] = empty_in_sight(after);
        }
        let shapes = shape_table();
        for (a, &before) in sides.iter().enumerate() {
            for (b, &after) in sides.iter().enumerate() {
                let prospects = [Player::Cross, Player::Circle].map(|player| {
                    let own = mask(before, after, code(player));
                    prospect(&shapes, own, mask(before, after, 0))
                });
                tables.prospects[a * 64 + b] = prospects;
                tables.summaries[a * 64 + b] =
                    Summary::new(class_of(a, b), prospects.map(|prospect| prospect.shape));
                tables.classes[class_of(a, b)] =
                    Class { swapped: class_of(swapped(before), swapped(after)), prospects };
            }
        }
        tables
    }
}

type Side = [u8; 4];

fn unpack(bits: u8) -> Side {
    [0, 2, 4, 6].map(|shift| bits >> shift & 3)
}

/// Puts the edge in place of all that cannot matter to the centre.
fn trimmed(side: Side) -> Side {
    let mut seen = 0;
    side.map(|cell| {
        seen |= cell;
        if seen == EDGE { EDGE } else { cell }
    })
}

fn empty_in_sight(side: Side) -> u8 {
    let side = trimmed(side);
    (0..4).fold(0, |mask, i| mask | u8::from(side[i] == 0) << i)
}

/// The cells around the centre that hold `code`.
fn mask(before: Side, after: Side, code: u8) -> u16 {
    (0..4).fold(0, |mask, i| {
        mask | u16::from(before[i] == code) << (3 - i) | u16::from(after[i] == code) << (5 + i)
    })
}

/// The single bits of a nine-cell mask.
fn bits(mask: u16) -> impl Iterator<Item = u16> {
    (0..9).map(|i| 1 << i).filter(move |bit| mask & bit != 0)
}

/// The runs of five cells through the centre, without the centre.
fn runs() -> impl Iterator<Item = u16> {
    (0..5).map(|start| 0b11111 << start & !(1 << CENTRE))
}

fn shape_slot(own: u16, empty: u16) -> usize {
    let squeeze = |mask: u16| usize::from(mask & 15 | mask >> 5 << 4);
    squeeze(own) << 8 | squeeze(empty)
}

/// Shapes by [`shape_slot`]. Each follows from those with one more stone, so those come first.
fn shape_table() -> Vec<Shape> {
    let mut table = vec![Shape::Nothing; 1 << 16];
    let masks = || (0..512_u16).rev().filter(|mask| mask >> CENTRE & 1 == 0);
    for own in masks() {
        for empty in masks().filter(|empty| empty & own == 0) {
            let next = || bits(empty).map(|bit| table[shape_slot(own | bit, empty ^ bit)]);
            table[shape_slot(own, empty)] = match next().max() {
                _ if runs().any(|run| own & run == run) => Shape::Five,
                Some(Shape::Five) if next().filter(|&s| s == Shape::Five).count() > 1 => {
                    Shape::OpenFour
                }
                Some(Shape::Five) => Shape::Four,
                Some(Shape::OpenFour) => Shape::OpenThree,
                Some(Shape::Four) => Shape::Three,
                Some(Shape::OpenThree) => Shape::OpenTwo,
                _ => Shape::Nothing,
            };
        }
    }
    table
}

fn prospect(shapes: &[Shape], own: u16, empty: u16) -> Prospect {
    let mut prospect = Prospect { shape: shapes[shape_slot(own, empty)], ..Prospect::default() };
    let goal = if prospect.shape >= Shape::Four { Shape::Five } else { Shape::Four };
    for bit in bits(empty) {
        if shapes[shape_slot(own | bit, empty ^ bit)] >= goal {
            prospect.gains |= bit;
        }
        if shapes[shape_slot(own, empty ^ bit)] < Shape::OpenThree {
            prospect.stops |= bit;
        }
    }
    for run in runs().filter(|run| (own | empty) & run == *run) {
        prospect.runs[(own & run).count_ones() as usize] += 1;
    }
    prospect
}

fn combined_threat(shapes: usize) -> Threat {
    let count = |shape: Shape| {
        let lines = (0..4).filter(|line| shapes >> (3 * line) & 7 == shape as usize);
        lines.count()
    };
    let support = count(Shape::Three) + count(Shape::OpenTwo);
    let fours = count(Shape::Four) + 2 * count(Shape::OpenFour);
    match (count(Shape::Five), fours, count(Shape::OpenThree)) {
        (1.., _, _) => Threat::Five,
        (_, 2.., _) => Threat::OpenFour,
        (_, 1, 1..) => Threat::FourThree,
        (_, 1, _) if support > 0 => Threat::FourPlus,
        (_, 1, _) => Threat::Four,
        (_, _, 2..) => Threat::DoubleThree,
        (_, _, 1) => Threat::OpenThree,
        _ => Threat::Nothing,
    }
}
