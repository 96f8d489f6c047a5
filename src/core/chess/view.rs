//! Draws a puzzle, and knows where its squares and buttons are.

use super::board::{Board, Piece};
use super::rules::Verdict;
use super::square::{Square, Squares};
use super::state::{Button, Hold, Phase, Puzzle};
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::{Canvas, Colour, Face, Font, Rect};
use crate::core::locale::{Language, Message};
use crate::core::run::World;
use crate::core::stage::{Align, Label, Stage, TEXT_FONT};

const SIDE: i32 = 60;
const FRAME: i32 = 24;
const HEIGHT: i32 = 8 * SIDE + 2 * FRAME;
const WIDTH: i32 = 800;
const ZOOM: i32 = 2;

const BOARD: Rect = Rect { x: FRAME, y: FRAME, width: 8 * SIDE, height: 8 * SIDE };
const CARD: Rect = Rect { x: HEIGHT + 16, y: 136, width: WIDTH - HEIGHT - 32, height: 256 };

const LIGHT: Colour = Colour::hex(0xf3dfb8);
const DARK: Colour = Colour::hex(0xc08f5f);
const WOOD: Colour = Colour::hex(0x5e3623);
const PANEL: Colour = Colour::hex(0x2b2547);
const PAPER: Colour = Colour::hex(0xfff6e0);

pub(super) fn square_at(x: i32, y: i32) -> Option<Square> {
    BOARD.contains(x, y).then(|| Square::at((x - FRAME) / SIDE, (y - FRAME) / SIDE))?
}

pub(super) fn button_at(x: i32, y: i32) -> Option<Button> {
    [Button::Help, Button::Next].into_iter().find(|button| button_rect(*button).contains(x, y))
}

fn button_rect(button: Button) -> Rect {
    Rect { y: CARD.bottom() + 16 + 56 * button as i32, height: 46, ..CARD }
}

fn rect(square: Square) -> Rect {
    Rect::new(FRAME + square.column() * SIDE, FRAME + square.row() * SIDE, SIDE, SIDE)
}

fn around((x, y): (i32, i32), radius: i32) -> Rect {
    Rect::new(x - radius, y - radius, 2 * radius, 2 * radius)
}

pub(super) fn paint(puzzle: &Puzzle, world: &mut World) {
    let language = world.language();
    let stage = &mut world.stage;
    let assets = stage.assets().clone();
    stage.wizard.visible = false;
    stage.resize(WIDTH, HEIGHT);
    let canvas = stage.canvas();
    draw_board(canvas);
    draw_marks(canvas, puzzle);
    draw_pieces(canvas, puzzle, &assets);
    draw_panel(stage, puzzle, language);
}

fn draw_board(canvas: &mut Canvas) {
    canvas.fill_rect(BOARD.inset(-FRAME), WOOD);
    canvas.outline_rect(BOARD.inset(-FRAME), 2, Colour::BROWN);
    canvas.outline_rect(BOARD.inset(-2), 2, Colour::INK);
    let font = Font::new(Face::Bold, 14);
    for square in Squares::ALL {
        let is_light = (square.column() + square.row()) % 2 == 0;
        canvas.fill_rect(rect(square), if is_light { LIGHT } else { DARK });
        if square.column() == square.row() {
            let (name, (x, y)) = (square.to_string(), rect(square).centre());
            for edge in [0, HEIGHT - FRAME] {
                canvas.text(&name[..1], x - 4, edge + 2, font, LIGHT);
                canvas.text(&name[1..], edge + 8, y - 9, font, LIGHT);
            }
        }
    }
}

/// What lies under the pieces: the hint, where a held piece may go, or what a move has led to.
fn draw_marks(canvas: &mut Canvas, puzzle: &Puzzle) {
    if let Some(hint) = puzzle.hint() {
        canvas.tint_rect(rect(hint.from), Colour::LIGHT_BLUE, 200);
        canvas.outline_rect(rect(hint.from), 3, Colour::BLUE);
    }
    if let Phase::Holding(Hold { piece, from, .. }) = puzzle.phase {
        canvas.tint_rect(rect(from), Colour::YELLOW, 170);
        for target in puzzle.board.targets(piece, from) {
            canvas.rounded_rect(around(rect(target).centre(), 9), 9, Colour::DARK_GREEN);
        }
    }
    if let Some(played) = puzzle.played() {
        for square in [played.from, played.to] {
            canvas.tint_rect(rect(square), Colour::YELLOW, 150);
        }
        draw_surroundings(canvas, puzzle.shown());
    }
}

/// Shows who checks the lone king, which of his neighbours are guarded, and which are free.
fn draw_surroundings(canvas: &mut Canvas, board: Board) {
    let king = rect(board.lone);
    for square in board.lone.neighbours() {
        draw_safety(canvas, rect(square), board.escapes().has(square));
    }
    for checker in board.checkers(board.ours()) {
        canvas.tint_rect(king, Colour::RED, 190);
        canvas.line(rect(checker).centre(), king.centre(), 4, Colour::RED);
    }
}

/// Marks a square as free for the lone king, or as guarded.
fn draw_safety(canvas: &mut Canvas, area: Rect, is_free: bool) {
    if is_free {
        canvas.tint_rect(area, Colour::GREEN, 190);
        return canvas.outline_rect(area, 2, Colour::DARK_GREEN);
    }
    let ((x, y), arm) = (area.centre(), area.width / 6);
    canvas.tint_rect(area, Colour::RED, 60);
    for slant in [-arm, arm] {
        canvas.line((x - arm, y - slant), (x + arm, y + slant), arm / 2 + 1, Colour::RED);
    }
}

fn draw_pieces(canvas: &mut Canvas, puzzle: &Puzzle, assets: &Assets) {
    let board = puzzle.shown();
    let mut draw = |piece: Piece, (x, y): (i32, i32)| {
        let item = [3131, 3125, 3122, 3124].map(ItemId::known)[piece as usize];
        if let Some(sprite) = assets.sprite(item) {
            canvas.blit_zoomed(sprite, x - CELL_WIDTH * ZOOM / 2, y - CELL_HEIGHT * ZOOM / 2, ZOOM);
        }
    };
    let lifted = match puzzle.phase {
        Phase::Holding(hold) => hold.dragged.map(|point| (hold.piece, point)),
        _ => None,
    };
    for piece in Piece::ALL.into_iter().filter(|p| lifted.is_none_or(|(held, _)| held != *p)) {
        board.place(piece).into_iter().for_each(|square| draw(piece, rect(square).centre()));
    }
    if let Some((piece, (x, y))) = lifted {
        let on_board = |along: i32| along.clamp(SIDE / 2, HEIGHT - SIDE / 2);
        draw(piece, (on_board(x), on_board(y)));
    }
    for escape in board.escapes().filter(|_| puzzle.played().is_some()) {
        draw_arrow(canvas, board.lone, escape);
    }
}

/// An arrow across the border between two neighbours.
fn draw_arrow(canvas: &mut Canvas, from: Square, to: Square) {
    let (across, down) = (to.column() - from.column(), to.row() - from.row());
    let (x, y) = rect(to).centre();
    let tenths = if across != 0 && down != 0 { 7 } else { 10 };
    let point = |ahead: i32, aside: i32| {
        let (dx, dy) = (ahead * across - aside * down, ahead * down + aside * across);
        (x + dx * tenths / 10, y + dy * tenths / 10)
    };
    let outline = [(-36, 3), (-14, 3), (-14, 10), (2, 0), (-14, -10), (-14, -3), (-36, -3)]
        .map(|(ahead, aside)| point(ahead, aside));
    canvas.polygon(&outline, Some(4), Colour::INK);
    canvas.polygon(&outline, None, Colour::WHITE);
}

fn draw_panel(stage: &mut Stage, puzzle: &Puzzle, language: Language) {
    let write = |stage: &mut Stage, message: Message, y, size, colour| {
        let text = message.text(language);
        let wrapped = Font { size, ..TEXT_FONT }.wrap(&text, CARD.width - 24).join("\n");
        stage.write(Label::new(&wrapped, (CARD.centre().0, y), Align::Centre, size, colour));
    };
    stage.canvas().fill_rect(Rect::new(HEIGHT, 0, WIDTH - HEIGHT, HEIGHT), PANEL);
    let number = Message::new("chess-number").with("number", puzzle.number);
    write(stage, number, 36, 32, Colour::WHITE);
    write(stage, Message::new("chess-solved").with("count", puzzle.solved), 84, 16, Colour::YELLOW);

    let (heading, colour) = match (puzzle.phase, puzzle.verdict()) {
        (Phase::Revealed(_), _) => ("chess-heading-solution", Colour::BLUE),
        (_, None) => ("chess-heading-move", Colour::BLUE),
        (_, Some(Verdict::Mate)) => ("chess-heading-mate", Colour::DARK_GREEN),
        (_, Some(Verdict::Check)) => ("chess-heading-check", Colour::RED),
        (_, Some(Verdict::Stalemate)) => ("chess-heading-stalemate", Colour::RED),
        (_, Some(Verdict::NoCheck)) => ("chess-heading-no-check", Colour::RED),
    };
    let canvas = stage.canvas();
    canvas.rounded_rect(CARD, 10, colour);
    canvas.rounded_rect(
        Rect { y: CARD.y + 56, height: CARD.height - 56, ..CARD }.inset(3),
        8,
        PAPER,
    );
    write(stage, Message::new(heading), CARD.y + 14, 32, Colour::WHITE);
    let has_legend = puzzle.played().is_some();
    write(stage, puzzle.advice(), CARD.y + if has_legend { 84 } else { 120 }, 16, Colour::INK);
    let legend = [("chess-legend-guarded", false, 72), ("chess-legend-free", true, 40)];
    for (words, is_free, rise) in legend.into_iter().filter(|_| has_legend) {
        let sample = Rect::new(CARD.x + 16, CARD.bottom() - rise, 26, 26);
        draw_safety(stage.canvas(), sample, is_free);
        let anchor = (sample.right() + 10, sample.y + 6);
        stage.write(Label::new(&language.say(words), anchor, Align::Left, 16, Colour::DARK_GREY));
    }

    let help = match puzzle.played() {
        Some(_) => "chess-button-back",
        None if puzzle.hinted => "chess-button-solution",
        None => "chess-button-hint",
    };
    let expected =
        puzzle.verdict().map(|v| if v == Verdict::Mate { Button::Next } else { Button::Help });
    for (button, caption) in [(Button::Help, help), (Button::Next, "chess-button-next")] {
        let area = button_rect(button);
        let face = if expected == Some(button) { Colour::YELLOW } else { Colour::LIGHT_GREY };
        let lit = if puzzle.hovered == Some(button) { 110 } else { 0 };
        let canvas = stage.canvas();
        canvas.rounded_rect(area, 10, face.mix(Colour::INK, 110));
        canvas.rounded_rect(
            Rect { height: area.height - 4, ..area },
            10,
            face.mix(Colour::WHITE, lit),
        );
        write(stage, Message::new(caption), area.y + 14, 16, Colour::INK);
    }
}
