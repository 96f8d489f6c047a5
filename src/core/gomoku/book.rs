//! The opening book for 12 x 12: one answer for each position, up to turning and mirroring.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::network::HOME_SIZE;
use super::{Board, Level, Limits, Point};

/// The book's moves assume that the game has this many stones to go.
const MIN_STONES_LEFT: usize = 40;

/// A search that may visit more nodes than this finds better moves than the book's.
const MAX_NODES: u64 = 3_000_000;

/// The sorted stones, each with whether it is the mover's.
pub(super) type Key = Vec<(Point, bool)>;

/// Each line of the file is a game's moves, of which the last is the answer to those before it.
static BOOK: LazyLock<BTreeMap<Key, Point>> =
    LazyLock::new(|| include_str!("book.txt").lines().filter_map(entry).collect());

fn entry(line: &str) -> Option<(Key, Point)> {
    let points: Option<Vec<Point>> = line.split_whitespace().map(Point::parse).collect();
    let points = points?;
    let (&answer, moves) = points.split_last()?;
    let mut board = Board::new(HOME_SIZE, None).ok()?;
    for &point in moves {
        board.play(point).ok()?;
    }
    let (key, symmetry) = canonical(&board);
    board.play(answer).ok()?;
    Some((key, transform(answer, symmetry, HOME_SIZE)))
}

/// The centre of an empty board, or the book's answer at full strength.
pub(super) fn opening_move(board: &Board, limits: Limits) -> Option<Point> {
    if !board.blocked().is_empty() {
        return None;
    } else if board.stones().is_empty() {
        let centre = board.size() as u8 / 2;
        return Some(Point::new(centre, centre));
    }
    let is_wanted =
        limits.level == Level::Full && limits.nodes.is_none_or(|nodes| nodes <= MAX_NODES);
    if !is_wanted || board.size() != HOME_SIZE || board.stones_left() < MIN_STONES_LEFT {
        return None;
    }
    let (key, symmetry) = canonical(board);
    let answer = *BOOK.get(&key)?;
    let mut points = board.empty_points();
    points.find(|&point| transform(point, symmetry, HOME_SIZE) == answer)
}

/// The least of a position's eight images, and the symmetry that gives it.
pub(super) fn canonical(board: &Board) -> (Key, u8) {
    let images = (0..8).map(|symmetry| {
        let image = |&(point, player)| {
            let point = transform(point, symmetry, board.size());
            (point, board.to_move() == player)
        };
        let mut key: Key = board.stones().iter().map(image).collect();
        key.sort_unstable();
        (key, symmetry)
    });
    images.min().unwrap_or_default()
}

pub(super) fn transform(point: Point, symmetry: u8, size: usize) -> Point {
    let mirror = |value: u8, bit: u8| match symmetry & bit {
        0 => value,
        _ => size as u8 - 1 - value,
    };
    let (x, y) = (mirror(point.x, 1), mirror(point.y, 2));
    match symmetry & 4 {
        0 => Point::new(x, y),
        _ => Point::new(y, x),
    }
}
