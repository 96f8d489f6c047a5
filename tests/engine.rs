//! `pbrain-baltik` as a tournament manager and a trainer use it.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_pbrain-baltik"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The engine may exit before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// Everything that the engine prints.
fn transcript(input: impl AsRef<[u8]>) -> String {
    let output = run(&[], input.as_ref());
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The answers, without `MESSAGE` lines.
fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let text = transcript(input);
    let lines = text.lines().filter(|line| !line.starts_with("MESSAGE"));
    lines.map(str::to_owned).collect()
}

/// The first word of each answer, with `move` for a move.
fn kinds(input: impl AsRef<[u8]>) -> String {
    let kind = |line: String| match line.split([' ', '=']).next().unwrap() {
        word if word.contains(',') => "move".to_owned(),
        word => word.to_owned(),
    };
    answers(input).into_iter().map(kind).collect::<Vec<_>>().join(" ")
}

fn board(mine: &str, theirs: &str) -> String {
    let lines = |stones: &str, field| -> String {
        let stones = stones.split_whitespace();
        stones.map(|stone| format!("{stone},{field}\n")).collect()
    };
    format!("BOARD\n{}{}DONE\n", lines(mine, 1), lines(theirs, 2))
}

#[test]
fn each_command_gets_its_answer_and_end_ends() {
    let input = "ABOUT\r\nINFO max_node 100\r\nINFO folder C:\\a b\r\nstart 15\r\n\r\nBEGIN\r\n\
                 TURN 0, 0\r\nTAKEBACK 0,0\r\nHELLO\r\nRESTART\r\nTURN 7,7\r\nEND\r\nABOUT\r\n";
    assert_eq!(kinds(input), "name OK move move OK UNKNOWN OK move");
}

#[test]
fn wrong_commands_are_errors_and_the_game_goes_on() {
    let early =
        "INFO max_node 50\nBEGIN\nRESTART\nBOARD\n1,1,1\nDONE\nSTART 4\nSTART 21\nSTART x\n";
    assert_eq!(kinds(early), ["ERROR"; 6].join(" "));
    for wrong in [
        "TURN 12,0",
        "TURN -1,0",
        "TURN 3",
        "TURN 0,0",
        "TAKEBACK 11,11",
        "BOARD\n1,1,7\n2,2,1\nDONE",
        "BOARD\n1,1,1\n1,1,2\nDONE",
    ] {
        let input = format!("INFO max_node 50\nSTART 12\nTURN 0,0\n{wrong}\nTAKEBACK 0,0\nBEGIN");
        assert_eq!(kinds(input), "OK move ERROR OK move", "{wrong}");
    }
}

#[test]
fn it_wins_before_it_blocks_even_with_no_time() {
    let (four, other) = ("0,0 1,0 2,0 3,0", "0,5 1,5 2,5 3,5");
    for limit in ["timeout_turn 0", "time_left -5", "max_node 1"] {
        let input =
            format!("START 20\nINFO {limit}\n{}{}", board(four, other), board("9,9", other));
        assert_eq!(answers(input), ["OK", "4,0", "4,5"]);
    }
}

#[test]
fn a_five_after_the_move_limit_is_not_claimed() {
    let position = board("4,4 5,4 6,4", "0,0 11,0 0,11");
    let claims = |limit| {
        let input = format!("INFO max_node 500\nINFO max_moves {limit}\nSTART 12\n{position}");
        transcript(input).contains("win in")
    };
    assert_eq!([claims(8), claims(9), claims(0)], [false, true, true]);
}

#[test]
fn every_square_of_a_board_is_played_once_and_then_it_is_full() {
    for size in [5, 6, 20] {
        let squares = size * size;
        let begins = "BEGIN\n".repeat(squares + 1);
        let answers =
            answers(format!("INFO max_node 50\nINFO max_memory 1\nSTART {size}\n{begins}"));
        let played: BTreeSet<_> = answers[1..=squares].iter().cloned().collect();
        let all = (0..squares).map(|index| format!("{},{}", index % size, index / size));
        assert_eq!(played, all.collect());
        assert!(answers[squares + 1].starts_with("ERROR"));
    }
}

#[test]
fn a_node_limit_gives_the_same_search_in_any_order_of_stones() {
    let search =
        |mine, theirs| transcript(format!("START 12\nINFO max_node 5000\n{}", board(mine, theirs)));
    let first = search("2,2 9,4", "5,5 3,9");
    assert!(first.contains("nodes 5000"), "{first}");
    assert_eq!(first, search("9,4 2,2", "3,9 5,5"));
}

#[test]
fn a_level_that_does_not_exist_changes_nothing() {
    let play = |more: &str| {
        transcript(format!(
            "START 12\nINFO max_node 900\nINFO level 1\n{more}{}",
            board("7,7", "8,8")
        ))
    };
    assert_eq!(play("INFO level 9\n"), play(""));
    assert_ne!(play("INFO level 5\n"), play(""));
}

#[test]
fn no_input_makes_it_fail() {
    let words: Vec<&[u8]> = b"START 5|START 20|START |RESTART|BEGIN|TURN |TAKEBACK |BOARD|DONE|\
        INFO max_moves |INFO timeout_match |INFO time_left |INFO timeout_turn |INFO level |\
        INFO rule |INFO max_memory |INFO|\xff\xfe|\xc4|\0|"
        .split(|&byte| byte == b'|')
        .collect();
    let huge = "9".repeat(10_000);
    let values = ["0", "-1", "3", "18446744073709551615", "255,255", ",", &huge];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut input = b"INFO max_node 30\n".to_vec();
    for _ in 0..20_000 {
        let word = *words.choose(&mut random).unwrap();
        let [x, y, field] = [6, 6, 3].map(|end| random.random_range(0..end));
        let value = match (word, random.random_range(0..8)) {
            (_, 0) => values.choose(&mut random).unwrap().to_string(),
            (b"TURN " | b"TAKEBACK ", _) => format!("{x},{y}"),
            (b"", _) => format!("{x},{y},{field}"),
            _ if word.ends_with(b" ") => x.to_string(),
            _ => String::new(),
        };
        input.extend([word, value.as_bytes(), b"\n"].concat());
    }
    assert!(kinds(input).matches("move").count() > 100);
}

#[test]
fn games_become_weights_that_play_and_build_a_book() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (games, weights) = (path("games.txt"), path("weights.bin"));
    let lines = |arguments: &[&str]| {
        let output = run(arguments, b"");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let play = ["selfplay", "--games", "4", "--nodes", "100"];
    assert_eq!(lines(&play), lines(&play));
    std::fs::write(&games, lines(&play)).unwrap();
    lines(&["fit", &games, "--output", &weights, "--epochs", "2"]);
    let book = lines(&["book", "--weights", &weights, "--positions", "5", "--nodes", "100"]);
    assert_eq!(book.lines().count(), 5);

    for wrong in ["60 a1 a1", "60 z9", "60 a1=x", "60 a1=5=m1", "2 a1 a2 a3", "x", "60 a1"] {
        std::fs::write(&games, wrong).unwrap();
        let output = run(&["fit", &games, "--output", &weights], b"");
        assert_eq!(output.status.code(), Some(1), "{wrong}");
    }
    assert_eq!(run(&["selfplay", "--weights", &games], b"").status.code(), Some(1));
    assert_eq!(run(&["selfplay", "--games", "x"], b"").status.code(), Some(2));
}

#[test]
fn swap2_gets_one_answer_in_each_of_its_three_cases() {
    let answer = |stones: &str| {
        let lines: String = stones.split_whitespace().map(|stone| format!("{stone}\n")).collect();
        let mut all = answers(format!("START 15\nINFO max_node 2000\nSWAP2BOARD\n{lines}DONE\n"));
        assert_eq!(all.len(), 2, "{all:?}");
        all.remove(1)
    };
    assert_eq!(BTreeSet::from_iter(answer("").split(' ').filter(|it| it.contains(','))).len(), 3);
    assert_eq!(answer("7,7 0,0 7,8"), "SWAP");
    assert_eq!(answer("7,7 0,0 7,8 0,14 8,8"), "SWAP");
    for poor in ["0,0 7,7 14,14", "0,0 7,7 14,14 7,8 0,14"] {
        assert!(answer(poor).split(',').all(|at| at.parse::<u8>().is_ok()), "{poor}");
    }
    assert!(answer("7,7 8,8").starts_with("ERROR"));
}

#[test]
fn a_square_of_value_three_is_nobodys() {
    // The engine's own four is closed by such a square, so it has to block.
    let position = board("0,0 1,0 2,0 3,0", "0,5 1,5 2,5 3,5").replace("DONE", "4,0,3\nDONE");
    let input = format!("START 12\nINFO rule 2\nINFO max_node 50\n{position}TURN 4,0\n");
    assert_eq!(answers(input), ["OK", "4,5", "ERROR the square is taken"]);
}

#[test]
fn under_the_rule_of_exactly_five_a_longer_row_is_nothing() {
    let answer = |rule: u8, mine, theirs| {
        answers(format!("START 15\nINFO rule {rule}\nINFO max_node 500\n{}", board(mine, theirs)))
            .remove(1)
    };
    let (long, four) = ("0,0 1,0 2,0 4,0 5,0", "0,5 1,5 2,5 3,5");
    assert_eq!([answer(0, long, four), answer(1, long, four)], ["3,0", "4,5"]);
    let stones = board("3,7 4,7 5,7 8,7", "1,7 0,0 14,0 14,14");
    let hope = transcript(format!("START 15\nINFO rule 1\nINFO max_node 2000\n{stones}"));
    assert!(hope.contains("score") && !hope.contains("win"), "{hope}");
    // Neither a row of six that is there nor one that threatens keeps it from its open four.
    for theirs in [long, "0,0 1,0 2,0 3,0 4,0 5,0"] {
        assert!(["5,9", "9,9"].contains(&&*answer(1, "6,9 7,9 8,9", theirs)), "{theirs}");
    }
}
