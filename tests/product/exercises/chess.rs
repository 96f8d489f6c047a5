//! The chess puzzles in the window.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::json;

use crate::harness::{Desk, Played, play};

/// The rook mates on f8.
const ROOK: &str = ".M....../......../.S...T../......../......../......../......../........";
/// The rook mates on a6; on b7 it stalemates.
const CORNER: &str = "M.S...../......L./.T....../......../......../......../......../........";
/// The bishop mates on c6.
const BISHOP: &str = "M......./......../S......./.L....../......../......../.T....../........";

/// The middle of a square such as `b8`.
fn point(square: &str) -> String {
    let [column, row] = square.as_bytes() else { panic!("{square}") };
    format!("{} {}", 54 + 60 * i32::from(column - b'a'), 54 + 60 * i32::from(b'8' - row))
}

/// Each word is a square or a button to click, or an event and its square, as in `press:b8`.
fn input(actions: &str) -> String {
    let events = actions.split_whitespace().map(|action| match action.split_once(':') {
        Some(("key", key)) => format!("key {key}"),
        Some((event, square)) => format!("{event} {}", point(square)),
        None if action == "help" => "click 660 430".to_owned(),
        None if action == "next" => "click 660 490".to_owned(),
        None => format!("click {}", point(action)),
    });
    (2..).zip(events).map(|(frame, event)| format!("{frame} {event}\n")).collect()
}

fn tried(board: &str, actions: &str) -> Played {
    play("chess", &input(actions), &["--set", &format!("BOARD={board}")])
}

#[track_caller]
fn ends(played: &Played, verdict: Option<&str>, solved: u32, words: &str) {
    let variables = &played.state["variables"];
    assert_eq!([&variables["verdict"], &variables["solved"]], [&json!(verdict), &json!(solved)]);
    let texts = played.texts().join(" ").replace('\n', " ");
    assert!(texts.contains(words), "{texts}");
    assert_eq!(played.state["status"], "waiting");
}

#[test]
fn a_mate_is_clicked_or_dragged_and_counts_once() {
    let clicked = tried(ROOK, "f6 f8");
    ends(&clicked, Some("mate"), 1, "Checkmate!");
    assert_eq!(clicked.state["variables"]["board"][0], ".M...T..");
    clicked.looks_like("chess-mate");
    assert_eq!(tried(ROOK, "press:f6 move:g7 release:f8").picture, clicked.picture);
    ends(&tried(ROOK, "f6 f8 help f6 f8"), Some("mate"), 1, "Solved: 1");
    ends(&tried(ROOK, "f6 f8 next"), None, 1, "Puzzle 2");
}

#[test]
fn a_wrong_try_shows_why_and_can_be_taken_back() {
    ends(&tried(BISHOP, "b2 h2"), Some("no_check"), 0, "not in check");
    ends(&tried(BISHOP, "b2 h2 key:escape"), None, 0, "Your move");
    let escape = tried(CORNER, "b6 b8");
    ends(&escape, Some("check"), 0, "escapes to a7");
    escape.looks_like("chess-escape");
    ends(&tried(CORNER, "b6 b7"), Some("stalemate"), 0, "That is stalemate");
    ends(&tried(CORNER, "b6 b7 d4 b6 a6"), Some("mate"), 1, "Checkmate!");
}

#[test]
fn an_illegal_move_is_refused_with_its_reason_and_the_piece_stays_in_hand() {
    for (actions, reason) in [
        ("b8", "Pick a white piece"),
        ("f6 e5", "only along its row"),
        ("f6 a6", "in the way"),
        ("press:f6 release:b6", "taken"),
        ("b6 b7", "next to the other king"),
    ] {
        ends(&tried(ROOK, actions), None, 0, reason);
    }
    ends(&tried(ROOK, "f6 e5 f8"), Some("mate"), 1, "Checkmate!");
    ends(&tried(ROOK, "f6 f6 f8"), None, 0, "Pick a white piece");
}

#[test]
fn a_hint_names_the_piece_and_a_shown_solution_does_not_count() {
    ends(&tried(BISHOP, "help"), None, 0, "Move the bishop");
    ends(&tried(BISHOP, "key:space b5 c6"), Some("mate"), 1, "Checkmate!");
    ends(&tried(BISHOP, "help help"), Some("mate"), 0, "Solution");
    ends(&tried(BISHOP, "help help help b5 c6"), Some("mate"), 0, "Checkmate!");
}

#[test]
fn the_window_shows_the_puzzles_that_the_seed_generates() {
    let generated = Desk::new().baltik(&["chess", "generate", "--seed", "7", "--count", "3"]);
    let generated = generated.succeeds();
    let third: Vec<_> = generated.lines().skip(18).collect();
    let played = play("chess", &input("next key:enter"), &["--seed", "7", "--lang", "hr"]);
    assert_eq!(played.state["variables"]["board"], json!(third));
    assert!(played.shows("Zadatak 3"));
}

#[test]
fn wild_clicks_and_drags_lose_no_piece() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let events = (0..3000).map(|index| {
        let [event, x, y] = [4, 900, 630].map(|count| chance.next_u64() % count);
        let event = ["press", "move", "release", "click"][event as usize];
        format!("{} {event} {} {}\n", 1 + index / 20, x as i32 - 50, y as i32 - 50)
    });
    let variables = &play("chess", &events.collect::<String>(), &[]).state["variables"];
    let board = variables["board"].to_string();
    assert_eq!(["M", "S", "T"].map(|piece| board.matches(piece).count()), [1; 3]);
    assert!(variables["puzzle"].as_u64() > Some(10));
}

#[test]
fn a_wrong_setting_is_refused() {
    let run = |setting: &str| Desk::new().baltik(&["run", "chess", "--headless", "--set", setting]);
    run("D1=5").fails(2, &["D1", "BOARD"]);
    run("BOARD=.M....../........").fails(2, &["8 rows", "has 2"]);
    run(&format!("board={}", ROOK.replace('T', "L"))).fails(2, &["no mate"]);
}
