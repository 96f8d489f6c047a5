//! `baltik gomoku match`, with scripts and mock engines as the players.

use serde_json::{Value, json};

use crate::harness::Desk;

/// A contest from the opening `f6 g7`: what it printed, with single spaces, and the saved games.
fn contest(desk: &Desk, arguments: &[&str]) -> (String, Vec<Value>) {
    desk.write("openings.txt", "\u{feff}# one\r\nF6, g7\r\n");
    let fixed = ["gomoku", "match", "--openings=openings.txt", "--save=games", "--nodes=200"];
    let printed = desk.baltik(&[&fixed, arguments].concat()).succeeds();
    let games =
        desk.read("games").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (printed.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "), games)
}

/// A player that fills a row from the left, counting its moves in a global.
fn filler(row: u32, stride: u32) -> String {
    format!("n = -1\nhelper choose_move(board)\nn += 1\nreturn [{row}, n * {stride}]\nend")
}

#[test]
fn everybody_plays_everybody_with_both_colours_and_is_ranked_by_those_beaten() {
    let desk = Desk::new();
    desk.write("třída/Ada.BAL", filler(0, 1)).write("třída/b/hrac.bal.txt", filler(1, 1));
    desk.write("třída/slow.bal", filler(2, 2)).write("třída/Thumbs.db", [0]);
    desk.write("třída/__MACOSX/x.bal", [0]).write("třída/._Ada.bal", [0]);
    let (printed, games) = contest(&desk, &["třída", "--parallel=3"]);
    for row in [
        "1. Ada 1 3.0 75 ± 47 % 3 0 1 0",
        "1. b/hrac 1 3.0 75 ± 47 % 3 0 1 0",
        "3. slow 0 0.0 0 ± 49 % 0 0 4 0",
        "A Ada - 1.0 2.0",
    ] {
        assert!(printed.contains(row), "{printed}");
    }
    assert_eq!(games.len(), 6);
    assert_eq!(
        games[1],
        json!({"cross": "slow", "circle": "Ada", "size": 12, "move_limit": 60, "opening": 2,
            "moves": ["f6", "g7", "a3", "a1", "c3", "b1", "e3", "c1", "g3", "d1", "i3", "e1"],
            "winner": "Ada", "ending": "five", "reason": null})
    );
    let (printed, games) = contest(&desk, &["třída", "--move-limit=10"]);
    assert!(printed.contains("1. slow 0 2.0 50 ±"), "{printed}");
    assert!(games.iter().all(|game| game["ending"] == "draw" && game["moves"][10].is_null()));
}

#[test]
fn generated_openings_are_paired_and_a_seed_repeats_the_contest() {
    let desk = Desk::new();
    let games = |seed: &str, parallel: &str| {
        let fixed =
            ["gomoku", "match", "starter", "baltik:2", "--games=4", "--nodes=50", "--save=g"];
        desk.baltik(&[&fixed[..], &[seed, parallel]].concat()).succeeds();
        desk.read("g")
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    let first = games("--seed=1", "--parallel=1");
    let opening = |game: &Value| game["moves"].as_array().unwrap()[..3].to_vec();
    assert!(opening(&first[0]) == opening(&first[1]) && opening(&first[1]) != opening(&first[2]));
    assert_eq!(first[0]["cross"], first[1]["circle"]);
    assert_eq!(games("--seed=1", "--parallel=2"), first);
    assert_ne!(opening(&games("--seed=2", "--parallel=2")[0]), opening(&first[0]));
}

#[test]
fn openings_may_be_offsets_from_the_centre_or_joined_squares() {
    let desk = Desk::new();
    let play = |openings: &str| {
        desk.write("o.txt", openings);
        desk.baltik(&["gomoku", "match", "starter", "baltik:1", "--openings=o.txt", "--save=g"])
    };
    for written in ["g7 h8 f10", "0,0, 1,1, -1,3\r\n", "g7h8f10", "G7H8 f10"] {
        play(written).succeeds();
        assert!(desk.read("g").contains(r#""moves":["g7","h8","f10","#), "{written}");
    }
    for (wrong, reason) in [("0,0, -7,0", "-7,0 is outside"), ("0,0, 1", "“1” is not a square")]
    {
        assert!(play(wrong).stderr.contains(reason), "{wrong}");
    }
}

#[test]
fn the_starter_plays_alike_in_all_four_languages() {
    let desk = Desk::new();
    let (_, expected) = contest(&desk, &["p=starter", "baltik:1"]);
    assert!(expected.iter().all(|game| game["reason"].is_null()));
    for (language, word) in
        [("en", "helper"), ("cs", "vyber_tah"), ("sk", "vyber_ťah"), ("hr", "odaberi_potez")]
    {
        let source = desk.baltik(&["gomoku", "starter", "--lang", language]).succeeds();
        assert!(source.contains(word));
        desk.write("p.bal", source);
        assert_eq!(contest(&desk, &["p.bal", "baltik:1"]).1, expected);
    }
}

#[test]
fn a_script_that_fails_or_cheats_forfeits_with_the_reason() {
    let desk = Desk::new();
    desk.write("good.bal", filler(0, 1));
    let helper = |body: &str| format!("helper choose_move(board)\n{body}\nend");
    for (source, reason) in [
        (helper("return [5, 5]"), "f6, which is taken"),
        (helper("return [3, 12]"), "outside the board: row 3, column 12"),
        (helper("return [-1, 0]"), "outside the board"),
        (helper("return \"c8\""), "gave “c8”"),
        (helper("board[5][5] = 0\nreturn [5, 5]"), "changed the board"),
        (helper("return engine_move(board, 5)"), "line 2: “engine_move” is not allowed"),
        (helper("repeat forever\nend"), "10000000 steps"),
        (helper("return choose_move(board)"), "line 2: "),
        (helper("return board[20]"), "line 2: "),
        (helper("return ask(\"Where?\")"), "waits for a key"),
        (helper("stop"), "ended the program"),
        (helper("nonsense"), "line 2: "),
        (format!("wait 100 s\n{}", filler(3, 1)), "too long"),
        (String::new(), "needs a helper “choose_move”"),
        ("\0\0".to_owned(), "bad.bal"),
    ] {
        desk.write("bad.bal", &source);
        let (printed, games) = contest(&desk, &["bad.bal", "good.bal"]);
        assert!(printed.contains("bad forfeited 2 games") && printed.contains(reason), "{printed}");
        assert!(games.iter().all(|game| game["winner"] == "good" && game["ending"] == "forfeit"));
    }
    desk.write(
        "tidy.bal",
        helper("board[0][0] += 1\nboard[0][0] -= 1\nreturn [3, find(board[3], 0)]"),
    );
    assert!(!contest(&desk, &["tidy.bal", "good.bal"]).0.contains("forfeited"));
}

#[test]
fn a_wrong_call_or_file_is_refused_before_any_game() {
    let desk = Desk::new();
    desk.write("empty/notes.txt", "").write("games", "old");
    let refusal =
        |more: &str| desk.baltik(&["gomoku", "match", "starter", "starter", "--save=games", more]);
    desk.baltik(&["gomoku", "match", "starter"]).fails(2, &["at least two"]);
    refusal("--games=3").fails(2, &["--games", "even"]);
    refusal("--size=21").fails(2, &["--size", "from 5 to 20"]);
    refusal("--reserve=pela=30").fails(2, &["pela", "starter, starter (2)"]);
    refusal("baltik:6").fails(1, &["baltik:1 to baltik:5"]);
    refusal("missing.bal").fails(1, &["missing.bal"]);
    refusal("empty").fails(1, &["no .bal file"]);
    refusal("--save=nowhere/games").fails(1, &["nowhere"]);
    for (opening, words) in [
        ("a1\nb2 2b", "line 2: “2b” is not a square"),
        ("m1", "outside"),
        ("a1 a1", "twice"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1", "e1 ends the game"),
        ("# none", "no opening"),
    ] {
        desk.write("o.txt", opening);
        refusal("--openings=o.txt").fails(1, &["o.txt", words]);
    }
    assert_eq!(desk.read("games"), "old");
}

#[test]
fn our_own_protocol_engine_takes_part() {
    let engine = format!("ours={}", env!("CARGO_BIN_EXE_pbrain-baltik"));
    let (printed, games) = contest(&Desk::new(), &["starter", &engine, "--tolerance=60000"]);
    assert!(
        games.iter().all(|game| game["winner"] == "ours" && game["ending"] == "five"),
        "{printed}"
    );
}

#[cfg(unix)]
mod mock_engines {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    fn desk() -> Desk {
        let desk = Desk::new();
        desk.write("mock", include_str!("gomoku_mock.sh")).write("pids", "");
        desk
    }

    /// A killed process may take a moment to go, and stays listed until the system reaps it.
    fn assert_all_ended(desk: &Desk) {
        let runs = |pid: &str| {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            state.trim_ascii().first().is_some_and(|state| *state != b'Z')
        };
        assert!(eventually(|| !desk.read("pids").lines().any(runs)));
    }

    fn eventually(holds: impl Fn() -> bool) -> bool {
        (0..2000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            holds()
        })
    }

    #[test]
    fn an_engine_hears_the_protocol_and_may_print_anything_between_its_answers() {
        let desk = desk();
        let flags = [
            "a=sh mock noisy 0",
            "sh mock noisy 1",
            "--time=70",
            "--reserve=a=30",
            "--tolerance=60000",
        ];
        let (printed, games) = contest(&desk, &flags);
        assert_eq!(
            [&games[0]["winner"], &games[1]["winner"]],
            ["a", "sh mock noisy 1"],
            "{printed}"
        );
        let heard = desk.read("heard.0").replace('\n', ";");
        for part in [
            "START 12;ABOUT;INFO timeout_turn 100;",
            "INFO max_moves 60;",
            "RESTART;INFO time_left 1000000000;BOARD;5,5,1;6,6,2;DONE;ABOUT;",
            "ABOUT;INFO time_left 1000000000;TURN 0,1;",
            "TURN 3,1;END;START 12;",
            "RESTART;INFO time_left 1000000000;BOARD;5,5,2;6,6,1;0,1,2;DONE;",
        ] {
            assert!(heard.contains(part), "{heard}");
        }
    }

    #[test]
    fn an_engine_may_suggest_its_moves_and_end_its_lines_with_cr_alone() {
        let desk = desk();
        desk.write("old", include_str!("gomoku_suggesting.sh"));
        let (printed, games) = contest(&desk, &["a=sh old 0", "b=sh old 1", "--tolerance=60000"]);
        assert_eq!([&games[0]["winner"], &games[1]["winner"]], ["a", "b"], "{printed}");
        assert!(games.iter().all(|game| game["ending"] == "five"), "{printed}");
    }

    #[test]
    fn an_engine_that_drops_the_command_after_its_move_loses_no_turn() {
        let (printed, games) =
            contest(&desk(), &["sh mock deaf 0", "sh mock noisy 1", "--tolerance=5000"]);
        assert!(games.iter().all(|game| game["ending"] == "five"), "{printed}");
    }

    #[test]
    fn an_engine_that_crashes_hangs_floods_or_cheats_forfeits_and_is_ended() {
        let desk = desk();
        for (command, tolerance, reason) in [
            ("sh mock crash", 60_000, "exit status: 3"),
            ("sh mock hang", 100, "did not answer in 200 ms"),
            ("sh mock flood", 60_000, "more than 1 MB"),
            ("sh mock taken", 60_000, "f6, which is taken"),
            ("sh mock outside", 60_000, "row -1, column 12"),
            ("sh mock error", 60_000, "ERROR no idea"),
            ("./no-such-engine", 60_000, "not found"),
        ] {
            let (printed, games) =
                contest(&desk, &[command, "starter", &format!("--tolerance={tolerance}")]);
            assert!(printed.contains("forfeited 2 games") && printed.contains(reason), "{printed}");
            assert!(games.iter().all(|game| game["winner"] == "starter"));
        }
        assert_all_ended(&desk);
    }

    #[test]
    fn an_interrupted_contest_ends_its_engines_and_keeps_the_finished_games() {
        let desk = desk();
        desk.write("o", "f6 g7");
        let mut command = desk.command();
        command.args(["gomoku", "match", "starter", "baltik:1", "sh mock hang", "--openings=o"]);
        command.args(["--tolerance=600000", "--save=games"]);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(eventually(|| desk.read("pids").lines().count() == 2));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("2 of 6"), "{output:?}");
        assert_eq!((output.status.code(), desk.read("games").lines().count()), (Some(1), 2));
        assert_all_ended(&desk);
    }
}
