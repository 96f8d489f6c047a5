//! `baltik chess solve`, `judge` and `generate`.

use std::collections::BTreeSet;

use crate::harness::{Desk, Output};

const SOLVER: &str = include_str!("chess_solver.bal");

/// The task sheet's inputs and outputs.
const EXAMPLES: [[&str; 2]; 3] = [
    ["Mb8 Sb6 Tf6", "Mb8 Sb6 Tf8"],
    ["Ma8 Sa6 Lb5 Tb2", "Ma8 Sa6 Lc6 Tb2"],
    ["Mb8 Lb7 Tc7 Sb6", "Mb8 Lb7 Tc8 Sb6"],
];

/// The text of the board with pieces such as `Mb8`.
fn board(pieces: &str) -> String {
    let mut text = "........\n".repeat(8).into_bytes();
    for piece in pieces.split(' ').map(str::as_bytes) {
        text[usize::from((b'8' - piece[2]) * 9 + piece[1] - b'a')] = piece[0];
    }
    String::from_utf8(text).unwrap()
}

fn solve(text: impl AsRef<[u8]>) -> Output {
    Desk::new().baltik_typing(&["chess", "solve"], text)
}

fn judge(input: &str, answer: &str) -> Output {
    let desk = Desk::new();
    desk.write("in.txt", board(input)).write("out.txt", board(answer));
    desk.baltik(&["chess", "judge", "in.txt", "out.txt"])
}

#[test]
fn the_three_examples_are_solved_and_accepted() {
    for [input, output] in EXAMPLES {
        assert_eq!(solve(board(input)).succeeds(), board(output));
        assert!(judge(input, output).succeeds().contains("It is mate"));
    }
}

#[test]
fn a_kings_move_mates_by_uncovering_a_line() {
    let [input, output] = ["Ma1 Sc1 Th1 Ld5", "Ma1 Sc2 Th1 Ld5"];
    assert_eq!(solve(board(input)).succeeds(), board(output));
}

#[test]
fn a_board_is_read_however_it_was_typed_or_saved() {
    let [clean, answer] = EXAMPLES[1].map(board);
    let spaced = |gap: &str| clean.chars().map(|c| format!("{c}{gap}")).collect::<String>();
    let titled = format!("Úloha č. 2...\n\n{clean}\nHodně štěstí!\n");
    let utf16 = format!("\u{feff}{titled}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.to_lowercase(),
        spaced(" "),
        spaced("\t"),
        spaced("\u{a0}\u{200b}"),
        format!("\n \n{}\n", clean.replace('\n', "\n\n")),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r").trim_end().to_owned(),
        clean.replace("...", "…"),
        titled,
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(solve(&bytes).succeeds(), answer, "{bytes:?}");
        let desk = Desk::new();
        assert_eq!(
            desk.write("PLOČA.TXT", bytes).baltik(&["chess", "solve", "ploca"]).succeeds(),
            answer
        );
    }
}

#[test]
fn a_wrong_board_gets_its_cause() {
    let good = board(EXAMPLES[0][0]);
    for (text, cause) in [
        (String::new(), "no board"),
        (good[9..].to_owned(), "has 7"),
        (good.clone() + "........", "has 9"),
        (good.replace("T.", "T"), "line 3: A row needs 8 squares, but this one has 7"),
        (good.replace('M', "K"), "line 1: “K”"),
        (board("Sb6 Tf6"), "(M) is missing"),
        (board("Mb8 Tf6"), "(S) is missing"),
        (board("Mb8 Sb6 Tf6 Tg6"), "(T) is on the board more than once"),
        (board("Mb8 Sb7 Tf6"), "kings touch"),
        (board("Mb8 Sb6 Tf6 Lh2"), "(L) already has the lone king in check"),
        (board("Md5 Sb6 Tf6"), "no mate"),
        (board("Ma8 Sb6 Lh2"), "takes a rook"),
        ("\0\u{1}\u{2}PNG".to_owned(), "not a text file"),
    ] {
        let output = solve(text);
        output.fails(1, &[cause]);
        assert_eq!(output.stdout, "");
    }
    Desk::new().baltik(&["chess", "solve", "gone.txt"]).fails(1, &["gone.txt", "no such file"]);
}

#[test]
fn every_mate_is_accepted() {
    for bishop in ["Lg3", "Lg5", "Ld8"] {
        judge("Mh1 Sf2 Th7 Lh4", &format!("Mh1 Sf2 Th7 {bishop}")).succeeds();
    }
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    for (input, answer, reason) in [
        ("Mb8 Sb6 Tf6", "Mb8 Sb6 Tf6", "No piece has moved"),
        ("Mb8 Sb6 Tf6", "Mb8 Sc6 Tf8", "More than one"),
        ("Mb8 Sb6 Tf6", "Ma8 Sb6 Tf6", "not his move"),
        ("Mb8 Sb6 Tf6", "Mb8 Sb6", "(T) is missing"),
        ("Mb8 Sb6 Tf6", "Mb8 Sb6 Tf8 La1", "(L) is in the answer"),
        ("Mb8 Sb6 Tf6", "Mb8 Sb6 Th8", "from f6 to h8: A rook moves only"),
        ("Mb8 Sb6 Tf6", "Mb8 Sb6 Ta6", "in the way"),
        ("Mb8 Sb6 Tf6", "Mb8 Sb7 Tf6", "next to the other king"),
        ("Mb8 Sb6 Tf6", "Mb8 Sb6 Tf1", "not in check"),
        ("Ma8 Sc8 Tb6", "Ma8 Sc8 Tb7", "stalemate"),
        ("Ma8 Sc8 Tb6", "Ma8 Sc8 Tb8", "escapes to a7"),
        ("Ma8 Sb6 Tc7 Lh1", "Ma8 Sb6 Tc8 Lh1", "in.txt: The bishop (L) already"),
    ] {
        judge(input, answer).fails(1, &[reason]);
    }
}

#[test]
fn a_seed_decides_the_puzzles_and_each_has_a_mate() {
    let generate = |seed: u32| {
        Desk::new().baltik(&["chess", "generate", "--seed", &seed.to_string()]).succeeds()
    };
    let puzzles: BTreeSet<_> = (0..10).map(generate).collect();
    assert!(puzzles.len() == 10 && puzzles.contains(&generate(3)));
    for puzzle in puzzles {
        assert_eq!((puzzle.len(), solve(&puzzle).succeeds().len()), (72, 72));
    }
}

/// The report on a solver that fails on one of 40 boards.
fn report(desk: &Desk, solver: &str, flags: &[&str]) -> String {
    let output =
        desk.baltik(&[&["chess", "judge", "--count", "40", "--solver", solver], flags].concat());
    assert_eq!(output.code, 1, "{output:?}");
    assert!(
        output.stdout.contains("first wrong board") && output.stdout.len() < 10_000,
        "{output:?}"
    );
    output.stdout
}

#[test]
fn a_right_solver_passes_as_a_script_and_as_a_command() {
    let desk = Desk::new();
    let command = format!("\"{}\" chess solve", env!("CARGO_BIN_EXE_baltik"));
    desk.write("Jiří Černý.bal", SOLVER);
    let flags =
        ["--count", "16", "--time-limit", "60", "--solver", "Jiří Černý.bal", "--solver", &command];
    let output = desk.baltik(&[&["chess", "judge"], &flags[..]].concat()).succeeds();
    assert_eq!(output.matches("every board is right (16 of 16)").count(), 2, "{output}");
}

#[test]
fn the_generated_boards_catch_the_usual_mistakes() {
    for (right, wrong, reason) in [
        ("    append needed, lone\n", "", "stalemate"),
        ("        try target, rook, bishop\n", "", "no board"),
        ("blockers = [s, t, l]", "blockers = [s, t, l, lone]", "no board"),
        (
            "    needed = around(lone)\n",
            "    needed = around(lone)\n    append guarded[0], t\n",
            "unprotected",
        ),
    ] {
        assert!(SOLVER.contains(right));
        let desk = Desk::new();
        let report = report(desk.write("eva.bal", SOLVER.replace(right, wrong)), "eva.bal", &[]);
        assert!(report.contains(reason) && report.contains("A right answer:"), "{report}");
    }
}

#[test]
fn a_script_that_hangs_crashes_or_floods_stops_nothing() {
    let desk = Desk::new();
    desk.write("hangs.bal", "repeat forever\nend\n").write("crashes.bal", "x = 0\nprint 1 / x\n");
    desk.write("floods.bal", "repeat forever\nprint \"........\"\nend\n");
    desk.write("broken.bal", "repeat 3\n").write("good.bal", SOLVER.replace("stop", "wait_key"));
    assert!(report(&desk, "hangs.bal", &["--time-limit", "0,05"]).contains("limit of 0.05 s"));
    let others =
        ["floods.bal", "broken.bal", "gone.bal", "good.bal"].map(|name| ["--solver", name]);
    let report = report(&desk, "crashes.bal", others.as_flattened());
    for words in
        ["ended with an error", "crashes.bal:2", "more than 64 KB", "good.bal: every board"]
    {
        assert!(report.contains(words), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_hangs_crashes_or_floods_stops_nothing() {
    let desk = Desk::new();
    assert!(report(&desk, "sleep 600; true", &["--time-limit", "0.05"]).contains("time limit"));
    for (command, words) in [
        ("echo ouch >&2; exit 3", "ouch"),
        ("yes", "more than 64 KB"),
        ("cat", "No piece has moved"),
        ("sleep 600 & echo early", "early"),
    ] {
        let report = report(&desk, command, &["--time-limit", "60"]);
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [
        "judge",
        "judge in.txt",
        "judge a b --solver c",
        "generate --count 0",
        "judge --solver x --time-limit 0",
    ] {
        let arguments: Vec<_> = ["chess"].into_iter().chain(call.split(' ')).collect();
        Desk::new().baltik(&arguments).fails(2, &["--help"]);
    }
}
