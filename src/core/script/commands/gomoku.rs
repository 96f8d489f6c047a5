//! The command that asks the piškvorky engine for a move.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::parameter::{Example, Kind, Parameter};
use super::{Command, gives};
use crate::core::gomoku::{Level, Mark, MoveRequest};
use crate::core::locale::{Message, problems};
use crate::core::script::call::{Call, Reply};
use crate::core::script::problem::RunProblem;
use crate::core::script::show::Viewer;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;

pub(in crate::core::script) const ENGINE_MOVE: &str = "engine_move";

/// The sides of the boards that the engine plays on.
const SIZES: RangeInclusive<usize> = 5..=20;

pub(super) const COMMANDS: &[Command] = &[gives(
    ENGINE_MOVE,
    &[
        Parameter::new("board", Kind::List).with_example(Example::Board),
        Parameter::new("level", Kind::Between(1, Level::ALL.len() as i64)),
        Parameter::new("limit", Kind::Count).like("200").optional(),
    ],
    engine_move,
)
.needing(super::Shared::Engine)];

problems! {
    /// Why the engine cannot move on a board.
    enum BoardProblem {
        Size { rows: usize, least: usize, most: usize } = "gomoku-board-size",
        Row { row: usize, size: usize } = "gomoku-board-row",
        Mark { row: usize, column: usize, found: Message } = "gomoku-board-mark",
        Won = "gomoku-board-won",
        Drawn { stones: usize } = "gomoku-board-drawn",
    }
}

fn engine_move(call: &mut Call<'_>) -> Reply {
    let stone_limit = call.has(2).then(|| call.count(2));
    let rows = read_board(call.viewer(), call.value(0))
        .and_then(|rows| check_unfinished(&rows, stone_limit).map(|()| rows))
        .map_err(|problem| RunProblem::Engine { problem: problem.into() })?;
    call.work += rows.len().pow(2) as u64;
    // The move is made when the wait ends, where the heap cannot be collected.
    call.reserve_values(2)?;
    let (level, seed) = (call.count(1), call.world.random(0, i64::MAX).cast_unsigned());
    call.world.request = Some(Arc::new(MoveRequest { rows, level, stone_limit, seed }));
    call.wait(Wait::Engine)
}

pub(in crate::core::script) fn read_board(
    viewer: Viewer<'_>,
    board: Value,
) -> Result<Vec<Vec<Mark>>, BoardProblem> {
    let elements = |value| match value {
        Value::List(list) => viewer.heap.values(list),
        _ => &[],
    };
    let size = elements(board).len();
    if !SIZES.contains(&size) {
        return Err(BoardProblem::Size { rows: size, least: *SIZES.start(), most: *SIZES.end() });
    }
    let read_row = |(row, marks): (usize, &Value)| {
        if elements(*marks).len() != size {
            return Err(BoardProblem::Row { row, size });
        }
        let read_mark = |(column, mark): (usize, &Value)| match mark.whole() {
            Some(0) => Ok(Mark::Empty),
            Some(1) => Ok(Mark::Mine),
            Some(2) => Ok(Mark::Theirs),
            _ => Err(BoardProblem::Mark { row, column, found: viewer.describe(*mark) }),
        };
        elements(*marks).iter().enumerate().map(read_mark).collect()
    };
    elements(board).iter().enumerate().map(read_row).collect()
}

fn check_unfinished(rows: &[Vec<Mark>], stone_limit: Option<usize>) -> Result<(), BoardProblem> {
    let size = rows.len();
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    let stones: Vec<_> =
        squares.filter(|&(row, column)| rows[row][column] != Mark::Empty).collect();
    let starts_five = |&(row, column): &(usize, usize)| {
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(up, across)| {
            (1..5).all(|step| {
                let column_there = column.wrapping_add_signed(across * step);
                let row_there = rows.get(row.wrapping_add_signed(up * step));
                row_there.and_then(|marks| marks.get(column_there)) == Some(&rows[row][column])
            })
        })
    };
    if stones.iter().any(starts_five) {
        Err(BoardProblem::Won)
    } else if stones.len() >= stone_limit.unwrap_or(usize::MAX).min(size * size) {
        Err(BoardProblem::Drawn { stones: stones.len() })
    } else {
        Ok(())
    }
}
