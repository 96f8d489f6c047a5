//! Leapfrog, played by clicks and read from the picture. Squares are named as in chess.

use image::Rgb;

use crate::harness::{Desk, Played, play};

const RED: Rgb<u8> = Rgb([0xe5, 0x30, 0x3a]);
const BLUE: Rgb<u8> = Rgb([0x2a, 0x57, 0xc4]);
const YELLOW: Rgb<u8> = Rgb([0xff, 0xcf, 0x3f]);
const GREY: Rgb<u8> = Rgb([0x8b, 0x8f, 0xa3]);

const START: &str = "b-b-b-/-b-b-b/.-.-.-/-.-.-./.-.-.-/-r-r-r/r-r-r-";

/// The constants M, N, VYS and SIR.
#[derive(Clone, Copy)]
struct Size([u32; 4]);

const USUAL: Size = Size([6, 7, 4, 6]);
const SMALL: Size = Size([5, 5, 4, 6]);

struct Game {
    size: Size,
    played: Played,
}

impl Size {
    fn square(self) -> (u32, u32) {
        (self.0[3] * 8, self.0[2] * 16)
    }

    /// Clicks the squares in a text such as `b2c3 d6`, and then adds the lines `more`.
    fn play_with(self, squares: &str, more: &str, flags: &[&str]) -> Game {
        let ((width, height), squares) = (self.square(), squares.replace(' ', ""));
        let clicks = (2..).zip(squares.as_bytes().chunks(2)).map(|(frame, name)| {
            let (column, row) = (u32::from(name[0] - b'a'), self.0[1] - u32::from(name[1] - b'0'));
            format!("{frame} click {} {}\n", column * width + width / 2, row * height + height / 2)
        });
        let names = ["M", "N", "VYS", "SIR"].into_iter().zip(self.0);
        let set: Vec<_> = names.map(|(name, value)| format!("--set={name}={value}")).collect();
        let flags: Vec<_> = set.iter().map(String::as_str).chain(flags.iter().copied()).collect();
        Game { size: self, played: play("leapfrog", &(clicks.collect::<String>() + more), &flags) }
    }

    fn play(self, squares: &str) -> Game {
        self.play_with(squares, "", &[])
    }
}

impl Game {
    /// The rows from the top: `-` is grey, `.` yellow, `r` and `b` stones, `R` and `B` dotted ones.
    fn board(&self) -> String {
        let (Size([columns, rows, ..]), (width, height)) = (self.size, self.size.square());
        let look = |column: u32, row: u32| {
            let pixel = |x, y| self.played.picture[(column * width + x, row * height + y)];
            let corner = pixel(8, 16);
            let is_plain = (8..width - 8).all(|x| (16..height - 16).all(|y| pixel(x, y) == corner));
            assert!(corner == GREY || [pixel(7, 16), pixel(8, 15)] == [YELLOW; 2]);
            assert!(corner == GREY || corner == YELLOW || pixel(width - 8, height - 16) != corner);
            let looks = [(GREY, '-'), (YELLOW, '.'), (RED, 'r'), (BLUE, 'b')];
            let letter = looks.into_iter().find(|(colour, _)| *colour == corner).unwrap().1;
            if is_plain { letter } else { letter.to_ascii_uppercase() }
        };
        let rows = (0..rows).map(|row| (0..columns).map(|column| look(column, row)).collect());
        rows.collect::<Vec<String>>().join("/")
    }

    /// The colour in the top right corner.
    fn turn(&self) -> Rgb<u8> {
        self.played.picture[(self.played.picture.width() - 1, 0)]
    }

    fn beeps(&self) -> u64 {
        self.played.state["sounds"].as_u64().unwrap()
    }
}

#[test]
fn the_game_starts_with_red_below_and_to_move() {
    let game = Game { size: USUAL, played: play("leapfrog", "", &[]) };
    assert_eq!((game.board().as_str(), game.turn()), (START, RED));
    assert_eq!(game.played.state["status"], "waiting");
}

#[test]
fn odd_and_even_boards_fit_the_screen_and_give_each_player_m_stones() {
    for size in [SMALL, Size([5, 6, 5, 5]), Size([8, 8, 4, 7]), Size([9, 5, 6, 9])] {
        let (game, Size([columns, rows, ..])) = (size.play("b2c3"), size);
        let (board, (width, height)) = (game.board(), size.square());
        assert_eq!(game.played.picture.dimensions(), (columns * width + 224, rows * height));
        assert_eq!(["r", "b"].map(|stone| board.matches(stone).count() as u32), [columns; 2]);
        assert_eq!((game.turn(), game.beeps()), (BLUE, 0), "{board}");
    }
}

#[test]
fn a_click_dots_a_stone_and_a_second_puts_it_back() {
    let game = USUAL.play("b2");
    assert_eq!(game.board(), START.replace("/-r", "/-R"));
    game.played.looks_like("leapfrog-selected");
    let game = USUAL.play("b2 b2");
    assert_eq!((game.played.picture == USUAL.play("").played.picture, game.beeps()), (true, 0));
}

#[test]
fn stones_step_and_jump_either_colour_in_any_direction_and_capture_nothing() {
    let game = USUAL.play("a1c3 b6c5 c3d4 c5e3 d4c3 e3c5");
    assert_eq!(game.beeps(), 1, "blue's last jump has nothing to jump over");
    assert_eq!(game.board(), "b-b-b-/-.-b-b/.-.-.-/-.-.-./.-r-B-/-r-r-r/.-r-r-");
    assert_eq!(USUAL.play("a1c3 b6c5 c3a1 c5b6").board(), START);
}

#[test]
fn each_wrong_move_beeps_and_the_game_waits_for_a_right_one() {
    let done = USUAL.play("b2c3").board();
    for (clicks, reason) in [
        ("c3", "No stone of yours"),
        ("b6", "No stone of yours"),
        ("h4", "No stone of yours"),
        ("b2b3", "yellow squares"),
        ("b2h4", "yellow squares"),
        ("b2a1", "taken"),
        ("b2b6", "taken"),
        ("b2b4", "diagonally"),
        ("b2e5", "too far"),
        ("b2d4", "no stone"),
    ] {
        let game = USUAL.play(clicks);
        assert!(game.played.shows(reason), "{clicks}: {:?}", game.played.texts());
        assert_eq!(
            (game.board().to_lowercase().as_str(), game.turn(), game.beeps()),
            (START, RED, 1)
        );
        let right = if clicks.starts_with("b2") { "c3" } else { "b2c3" };
        assert_eq!(USUAL.play(&format!("{clicks} {right}")).board(), done);
    }
}

#[test]
fn a_constant_says_what_may_be_jumped() {
    for (rule, beeps) in [("stone", [0, 1]), ("empty", [1, 0]), ("any", [0, 0])] {
        let flags = ["--lang", "sk", "--set", &format!("JUMP_OVER={rule}")];
        assert_eq!(["a1c3", "b2d4"].map(|jump| USUAL.play_with(jump, "", &flags).beeps()), beeps);
    }
}

#[test]
fn a_whole_game_ends_in_a_win() {
    let all_but_one = "a1c3 c7a5 b2d4 a7c5 c1e3 d6b4 c3e5 c5a3 d4c5 a5c3 d2f4 b6d4 f4d6 b4d2 e5c7 \
        d4b2 c5b6 a3c1 f2d4 c3a1 e1c3 e7c5 c3e5 d2e1 b6a7 c5b4 e3c5 b4c3 d4b6 f6d4 c5e7 c3d2";
    assert_eq!(USUAL.play(all_but_one).played.state["status"], "waiting");
    let game = USUAL.play(&format!("{all_but_one} e5f6"));
    assert!(game.board().starts_with("r-r-r-/-r-r-r/") && game.beeps() == 0);
    assert!(game.played.shows("Red wins!") && game.played.state["status"] == "finished");
    game.played.looks_like("leapfrog-won");
}

#[test]
fn staying_at_home_or_going_back_there_blocks_nothing() {
    for moves in ["b2c3 d4b2", "b2a3 a5c3 d2e3 b4d2 a3b2"] {
        let game = SMALL.play(moves);
        assert!(game.played.shows("Blue wins!") && game.turn() == BLUE, "{moves}");
    }
}

#[test]
fn a_player_with_no_move_passes() {
    let game = SMALL.play("b2a3 a5c3 a1b2 b4a5 c1e3 c3b4 e1c3");
    assert!(game.played.shows("no move") && game.turn() == RED && game.beeps() == 0);
}

#[test]
fn escape_ends_it_at_any_time_and_other_keys_do_nothing() {
    for clicks in ["", "b2", "b2b3", "b2c3"] {
        let status = |key| USUAL.play_with(clicks, key, &[]).played.state["status"].clone();
        assert_eq!([status("9 key escape"), status("9 key enter")], ["finished", "waiting"]);
    }
}

#[test]
fn constants_out_of_range_get_a_clear_error() {
    for (setting, words) in [
        ("M=4", "M and N must be greater than 4"),
        ("N=-1", "M and N must be greater than 4"),
        ("VYS=3", "VYS must be greater than 3"),
        ("SIR=4", "SIR must be greater than 4"),
        ("M=5.5", "whole numbers"),
        ("M=81", "too wide"),
        ("M=99999999999999999999", "too wide"),
        ("N=65", "too tall"),
        ("JUMP_OVER=all", "stone, empty or any"),
    ] {
        Desk::new().baltik(&["run", "leapfrog", "--headless", "--set", setting]).fails(1, &[words]);
    }
    let largest = play("leapfrog", "", &["--set", "M=80", "--set", "N=5"]);
    assert_eq!(largest.picture.width(), 4064);
}
