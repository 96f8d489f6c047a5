//! Piškvorky, played with the computer's answers given, so that the engine's taste does not matter.

use image::Rgb;

use crate::harness::{Desk, Played, play};

const RED: Rgb<u8> = Rgb([0xe5, 0x30, 0x3a]);
const BLUE: Rgb<u8> = Rgb([0x2a, 0x57, 0xc4]);
const YELLOW: Rgb<u8> = Rgb([0xff, 0xcf, 0x3f]);
const LATEST: Rgb<u8> = Rgb([198, 236, 190]);

const PERSON_STARTS: &str = "1 key enter\n";
const COMPUTER_STARTS: &str = "1 key right\n1 key enter\n";

fn name(column: u32, row: u32) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

fn centre(column: u32, row: u32) -> (u32, u32) {
    (57 + 34 * column, 407 - 34 * row)
}

/// The input for moves in turn, the computer's with a `=` in front.
fn moves(moves: &str) -> String {
    let lines = (2..).zip(moves.split(' ')).map(|(frame, word)| match word.strip_prefix('=') {
        Some(square) => format!("{frame} answer {square}\n"),
        None => format!("{frame} type {word}\n{frame} key enter\n"),
    });
    lines.collect()
}

fn game(start: &str, played: &str, flags: &[&str]) -> Played {
    play("piskvorky", &(start.to_owned() + &moves(played)), flags)
}

/// The squares that have a colour at an offset from their middles, column by column.
fn squares(game: &Played, colour: Rgb<u8>, offset: (u32, u32)) -> Vec<String> {
    let all = (0..12).flat_map(|column| (0..12).map(move |row| (column, row)));
    let has_colour = |&(column, row): &(u32, u32)| {
        let (x, y) = centre(column, row);
        game.picture[(x + offset.0, y + offset.1)] == colour
    };
    all.filter(has_colour).map(|(column, row)| name(column, row)).collect()
}

fn crosses(game: &Played) -> Vec<String> {
    squares(game, RED, (0, 0))
}

fn circles(game: &Played) -> Vec<String> {
    squares(game, BLUE, (11, 0))
}

fn marked(game: &Played, colour: Rgb<u8>) -> Vec<String> {
    squares(game, colour, (15, 15))
}

fn winner(game: &Played) -> Option<&str> {
    game.texts().into_iter().skip_while(|text| *text != "The winner:").nth(1)
}

#[test]
fn the_board_has_twelve_columns_and_rows_counted_from_the_bottom_left() {
    let game = game(PERSON_STARTS, "a1 =l1 l12 =a12", &[]);
    assert_eq!(
        (crosses(&game), circles(&game)),
        (vec!["a1".into(), "l12".into()], vec!["a12".into(), "l1".into()])
    );
    let labels = (0..12).flat_map(|i| [name(i, 0)[..1].to_owned(), format!("{:>2}", i + 1)]);
    assert!(labels.into_iter().all(|label| game.texts().contains(&label.as_str())));
}

#[test]
fn who_starts_and_the_level_are_chosen_by_keys_or_by_clicks() {
    play("piskvorky", "", &[]).looks_like("piskvorky-choice");
    for (input, computer_starts, level) in [
        ("1 key enter", false, 2),
        ("1 key right\n2 key down\n3 key enter", true, 3),
        ("1 key right\n2 key left\n3 key up\n3 key up\n4 key enter", false, 1),
        ("1 key 5\n2 key down\n3 key enter", false, 5),
        ("1 key č\n3 key enter", false, 4),
        ("1 click 630 114\n2 click 570 185\n3 click 570 410", true, 1),
    ] {
        let game = play("piskvorky", &format!("{input}\n9 answer g7"), &[]);
        assert_eq!(crosses(&game) == ["g7"], computer_starts, "{input}");
        assert!(game.state["variables"]["level"] == level && game.shows("Your move"), "{input}");
    }
}

#[test]
fn a_move_is_typed_in_any_ordinary_way_or_clicked_and_the_answer_is_shown_and_marked() {
    let typed = |text: &str| format!("2 type \"{text}\"\n3 key enter");
    let (x, y) = centre(2, 7);
    for (input, square) in [
        (typed("c8"), "c8"),
        (typed("C8"), "c8"),
        (typed(" c8 "), "c8"),
        (typed("c 8"), "c8"),
        (typed("cč"), "c4"),
        (typed("c+ľ"), "c12"),
        (format!("2 type c9\n2 key backspace\n{}", typed("8")), "c8"),
        (format!("2 click 5 5\n3 click {x} {y}"), "c8"),
    ] {
        let game = play("piskvorky", &format!("{PERSON_STARTS}{input}\n9 answer h11"), &[]);
        assert_eq!(crosses(&game), [square], "{input}");
        assert!(circles(&game) == ["h11"] && marked(&game, LATEST) == ["h11"]);
        assert!(game.texts().contains(&"h11"));
    }
}

#[test]
fn a_wrong_or_taken_square_is_refused_with_the_reason_and_costs_no_turn() {
    for (wrong, reason) in [
        ("8c", "a letter and then"),
        ("c", "a letter and then"),
        ("c1.5", "a letter and then"),
        ("m1", "no column m"),
        ("a13", "no row 13"),
        ("a0", "no row 0"),
        ("a99999999999999999999", "no row 9999999"),
        ("f6", "f6 is taken"),
        ("g7", "g7 is taken"),
    ] {
        let refused = game(PERSON_STARTS, &format!("f6 =g7 {wrong}"), &[]);
        assert!(refused.shows(reason) && refused.shows("Moves: 2 of 60"), "{wrong}");
    }
    let corrected = game(PERSON_STARTS, "f6 =g7 g7 m1 a2 =b3", &[]);
    assert!(crosses(&corrected) == ["a2", "f6"] && !corrected.shows("no column"));
    game(PERSON_STARTS, "f6 =h11 m1", &["--lang=cs"]).looks_like("piskvorky-refused");
}

#[test]
fn five_in_any_direction_end_the_game_and_are_marked() {
    for five in ["h1 i1 j1 k1 l1", "a8 a9 a10 a11 a12", "h8 i9 j10 k11 l12", "a5 b4 c3 d2 e1"] {
        let [a, b, c, d, e] = five.split(' ').collect::<Vec<_>>()[..] else { unreachable!() };
        let four = format!("{a} =f6 {b} =f7 {d} =f8 {e} =f9");
        assert_eq!(game(PERSON_STARTS, &four, &[]).state["status"], "waiting");
        let won = game(PERSON_STARTS, &format!("{four} {c}"), &[]);
        assert_eq!(marked(&won, YELLOW).join(" "), five);
        assert!(winner(&won) == Some("You") && won.state["status"] == "finished");
    }
}

#[test]
fn the_computer_wins_under_the_authors_name() {
    let played = "=e5 e6 =f6 f7 =g7 d4 =h8 g8 =i9";
    let won = game(COMPUTER_STARTS, played, &[]);
    assert_eq!(winner(&won), Some("Baltík"));
    won.looks_like("piskvorky-won");
    assert_eq!(
        winner(&game(COMPUTER_STARTS, played, &["--set=AUTHOR=Třída 5. B"])),
        Some("Třída 5. B")
    );
}

#[test]
fn six_in_a_row_win_too() {
    let won = game(PERSON_STARTS, "a1 =a5 b1 =c5 c1 =e5 e1 =g5 f1 =i5 d1", &[]);
    assert_eq!((winner(&won), marked(&won, YELLOW).len()), (Some("You"), 6));
}

#[test]
fn sixty_stones_are_a_draw_unless_the_last_makes_five() {
    // Rows of alternating pairs, each shifted by two, hold no line longer than two.
    let all = (3..8).flat_map(|row| (0..12).map(move |column| (column, row)));
    let (own, others): (Vec<_>, Vec<_>) =
        all.partition(|(column, row)| (column / 2 + row) % 2 == 0);
    let turns = own
        .iter()
        .zip(others)
        .map(|(own, other)| format!("{} ={}", name(own.0, own.1), name(other.0, other.1)));
    let turns: Vec<_> = turns.collect();
    assert_eq!(game(PERSON_STARTS, &turns[..29].join(" "), &[]).state["status"], "waiting");
    let drawn = game(PERSON_STARTS, &turns.join(" "), &[]);
    assert!(
        drawn.shows("A draw!") && drawn.shows("60 of 60") && drawn.state["status"] == "finished"
    );
    drawn.looks_like("piskvorky-draw");
    let race = "a1 =a5 b1 =c5 c1 =e5 d1 =g5 e1";
    assert!(game(PERSON_STARTS, race, &["--set=MOVE_LIMIT=8"]).shows("A draw!"));
    assert_eq!(winner(&game(PERSON_STARTS, race, &["--set=MOVE_LIMIT=9"])), Some("You"));
}

#[test]
fn keys_typed_while_the_computer_thinks_are_kept() {
    let input =
        "1 key enter\n2 type c8\n3 key enter\n5 type d9\n6 key enter\n50 answer a1\n60 answer a2";
    let thinking = play("piskvorky", input, &["--frames=49"]);
    assert!(
        thinking.shows("thinking") && crosses(&thinking) == ["c8"] && circles(&thinking).is_empty()
    );
    assert_eq!(crosses(&play("piskvorky", input, &[])), ["c8", "d9"]);
}

#[test]
fn the_real_engine_beats_aimless_play_and_the_recording_replays() {
    let desk = Desk::new();
    let aimless = moves("a1 l1 a12 l12 a4 l4 a8 l8 d1 h1 d12 h12");
    desk.write("input", format!("1 key 4\n{COMPUTER_STARTS}{aimless}"));
    let run = |flags: &[&str]| {
        desk.baltik(&[&["run", "piskvorky", "--headless", "--state"], flags].concat()).succeeds()
    };
    let state = run(&["--input=input", "--record=recorded"]);
    assert!(
        state.contains("The winner:") && desk.read("recorded").matches(" answer ").count() >= 5
    );
    assert_eq!(run(&["--input=recorded"]), state);
    assert_eq!(winner(&play("piskvorky", &desk.read("recorded"), &[])), Some("Baltík"));
}

#[test]
fn the_command_gives_a_row_and_a_column_and_names_what_is_wrong_with_a_board() {
    let desk = Desk::new();
    let run = |change: &str, more: &str| {
        let board = "b = list(5, list(5, 0))\nb[1] = [1, 1, 1, 0, 1]";
        desk.write("a.bal", format!("{board}\n{change}\nprint engine_move(b, {more})"));
        desk.baltik(&["run", "a.bal", "--headless", "--input=input"])
    };
    desk.write("input", "");
    assert_eq!(run("", "5").succeeds(), "[1, 3]\n");
    for (change, more, words) in [
        ("remove b", "1", "5 to 20 rows, and this one has 4"),
        ("b = list(21, list(21, 0))", "1", "this one has 21"),
        ("b[2] = 0", "1", "Row [2] must be a list of 5"),
        ("b[2][3] = \"x\"", "1", "Square [2][3] holds"),
        ("b[1][3] = 1", "1", "already has five"),
        ("for i from 0 to 4\nb[i][4 - i] = 2\nend", "1", "already has five"),
        ("", "1, 4", "is a draw"),
        ("", "6", "from 1 to 5"),
    ] {
        run(change, more).fails(1, &["a.bal", words]);
    }
    desk.write("input", "5 answer a2");
    run("", "1").fails(1, &["a2 is not a free square"]);
}
