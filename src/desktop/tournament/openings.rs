//! The positions that games start from: read from a file, or made up and weighed by the engine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::core::gomoku::{Board, Engine, Level, Limits, MoveError, Point};
use crate::core::locale::{Message, for_each_line, with_digits};

/// A game that is not over, with its first moves made.
pub(crate) type Opening = Board;

/// An opening is the most even of this many random ones, by a glance at each and then a closer
/// look at the finalists.
const CANDIDATES: usize = 24;
const FINALISTS: usize = 4;
const GLANCE_NODES: u64 = 500;
const LOOK_NODES: u64 = 10_000;

/// The stones of a random opening lie in a square with this side.
const PATCH: u8 = 5;

/// A line's squares, each as it is written and as the point that it names, if it names one.
fn squares(words: &[&str], size: usize) -> Vec<(String, Option<Point>)> {
    let offset = |word: &str| word.replace(['–', '−'], "-").parse::<i32>().ok();
    if words.iter().all(|word| offset(word).is_some()) {
        // Any that is outside the board stays outside.
        let place = |word: &str| {
            offset(word).map(|offset| {
                u8::try_from(offset.saturating_add(size as i32 / 2)).unwrap_or(u8::MAX)
            })
        };
        let point = |pair: &[&str]| Some(Point::new(place(pair[0])?, place(pair.get(1)?)?));
        return words.chunks(2).map(|pair| (pair.join(","), point(pair))).collect();
    }
    // A letter by itself has its number in the next word.
    let is_letter = |word: &str| word.len() == 1 && word.as_bytes()[0].is_ascii_alphabetic();
    let apart = |word: String| {
        let letters = Vec::from_iter(word.chars());
        let is_joined = word.starts_with(|letter: char| letter.is_ascii_alphabetic());
        let pieces = letters.chunk_by(|one, next| {
            !(is_joined && one.is_ascii_digit() && next.is_ascii_alphabetic())
        });
        Vec::from_iter(pieces.map(String::from_iter))
    };
    let written =
        words.chunk_by(|word, _| is_letter(word)).map(|words| words.join(" ")).flat_map(apart);
    written.map(|square| (square.clone(), Point::parse(&with_digits(&square)))).collect()
}

/// Reads one opening a line: `f7 e10 c11`, the same joined, or offsets from the centre, `0,0, -1,2`.
pub(crate) fn parse_openings(text: &str, empty: &Board) -> Result<Vec<Opening>, Message> {
    let mut openings = Vec::new();
    for_each_line(text, |words| {
        let mut board = empty.clone();
        for (square, point) in squares(words, empty.size()) {
            let wrong = |id| Message::new(id).with("square", square.as_str());
            match board.play(point.ok_or_else(|| wrong("gomoku-opening-square"))?) {
                Err(MoveError::OffBoard(_)) => return Err(wrong("gomoku-opening-outside")),
                Err(MoveError::Taken(_)) => return Err(wrong("gomoku-opening-twice")),
                Ok(()) if board.outcome().is_none() => {}
                _ => return Err(wrong("gomoku-opening-over")),
            }
        }
        openings.extend((!board.stones().is_empty()).then_some(board));
        Ok(())
    })?;
    (!openings.is_empty()).then_some(openings).ok_or_else(|| Message::new("gomoku-no-openings"))
}

/// Endless openings of three and four stones in turn, in which neither side stands clearly better.
pub(crate) fn balanced_openings(empty: &Board, seed: u64) -> impl Iterator<Item = Opening> {
    let (mut random, mut engine) = (Xoshiro256PlusPlus::seed_from_u64(seed), Engine::new());
    [3, 4].into_iter().cycle().filter_map(move |stones| {
        let mut candidates: Vec<_> =
            (0..CANDIDATES).map(|_| scattered(empty, stones, &mut random)).collect();
        candidates.sort_by_cached_key(|board| imbalance(&mut engine, board, GLANCE_NODES));
        let finalists = candidates.into_iter().take(FINALISTS);
        finalists.min_by_key(|board| imbalance(&mut engine, board, LOOK_NODES))
    })
}

fn scattered(empty: &Board, stones: usize, random: &mut Xoshiro256PlusPlus) -> Board {
    let mut board = empty.clone();
    let corner = [(); 2].map(|()| random.random_range(0..=board.size() as u8 - PATCH));
    while board.stones().len() < stones && board.outcome().is_none() {
        let [x, y] = corner.map(|start| start + random.random_range(0..PATCH));
        // A square that is taken is refused, and another is tried.
        _ = board.play(Point::new(x, y));
    }
    board
}

/// A move from the book comes with no estimate, so such a position is never preferred.
fn imbalance(engine: &mut Engine, board: &Board, nodes: u64) -> u32 {
    let limits = Limits { level: Level::Full, nodes: Some(nodes), seed: 0 };
    let choice = engine.best_move(board, limits, &mut || false).filter(|choice| choice.nodes > 0);
    choice.map_or(u32::MAX, |choice| choice.score.unsigned_abs())
}
