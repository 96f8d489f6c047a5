//! The large limits of scripts through the binary, with a small stack and a cap on its memory.

use crate::harness::{Desk, Output};

/// Megabytes: the limit on values, the garbage that may lie above it, and the program itself.
const LITTLE_OVER_THE_LIMIT: u32 = 340;

fn run(megabytes: u32, source: &str, flags: &[&str]) -> Output {
    let desk = Desk::capped(megabytes);
    desk.write("a.bal", source).baltik(&[&["run", "a.bal", "--headless"], flags].concat())
}

#[test]
fn whatever_grows_for_ever_is_stopped_with_the_limit_and_the_line() {
    for (first, growing) in [
        ("[0]", "x = x + x"),
        ("\"abc\"", "x = x + x"),
        ("\"abc\"", "x = join([x, x, x])"),
        ("\"abc\"", "x = pad(x, 3 * length(x))"),
        ("pad(\"a\", 999)", "x = replace(x, \"a\", pad(\"aa\", 99999999))"),
        ("[]", "append x, 1"),
        ("[]", "append x, list(1000, 0)"),
        ("[]", "x = [x]"),
    ] {
        let source = format!("x = {first}\nrepeat forever\n{growing}\nend");
        run(LITTLE_OVER_THE_LIMIT, &source, &[]).fails(1, &["256 MB", "a.bal:3:"]);
    }
}

#[test]
fn a_command_makes_no_copy_that_there_is_no_room_for() {
    let (text, list) = ("pad(1, 250 * 1024 * 1024)", "list(16000000, 0)");
    for (first, copying) in
        [(text, "upper(x)"), (text, "reverse(x)"), (text, "trim(x + 1)"), (list, "part(x, 0)")]
    {
        let source = format!("x = {first}\nprint length(x)\ny = {copying}");
        let output = run(LITTLE_OVER_THE_LIMIT, &source, &[]);
        assert!(["262144000\n", "16000000\n"].contains(&&*output.stdout), "{output:?}");
        output.fails(1, &["256 MB", "a.bal:3:"]);
    }
    for (last, words) in [("print x", "64 MB"), ("fail x", "…"), ("y = -x * 2", "a.bal:2:")] {
        run(LITTLE_OVER_THE_LIMIT, &format!("x = {text}\n{last}"), &[]).fails(1, &[words]);
    }
}

#[test]
fn endless_recursion_and_printing_are_stopped_with_the_limit_and_the_line() {
    run(64, "helper f(n)\nf n + 1\nend\nf 1", &[]).fails(1, &["10000 deep", "a.bal:2:"]);
    let output = run(128, "repeat forever\nprint \"hello\"\nend", &[]);
    assert_eq!(output.stdout.lines().count(), 1_000_000);
    output.fails(1, &["1000000 lines", "a.bal:2:"]);
}

#[test]
fn an_endless_loop_gives_up_each_frame_and_keeps_no_garbage() {
    let source = "n = 0\nrepeat forever\nn += 1\nx = list(100, n)\nend";
    let state = run(64, source, &["--frames", "100", "--state"]).succeeds();
    let state: serde_json::Value = serde_json::from_str(&state).unwrap();
    assert_eq!((&state["frame"], &state["status"]), (&100.into(), &"running".into()));
    assert!(state["variables"]["n"].as_u64().unwrap() * 1600 > 512 << 20);
}

#[test]
fn the_state_of_deep_cyclic_and_widely_shared_values_is_json() {
    let source = "object Node\nnext = nothing\nend
        ring = new Node\nring.next = ring\ndeep = []\nwide = [1]
        repeat 200000\ndeep = [deep]\nend\nrepeat 60\nwide = [wide, wide]\nend
        print ring, deep = copy(deep), wide = copy(wide), length(text(wide)) < 5000000";
    let state = run(256, source, &["--state"]).succeeds();
    let state: serde_json::Value = serde_json::from_str(&state).unwrap();
    assert_eq!(state["printed"][0], "Node(next = Node(…)) true true true");
    assert_eq!(state["variables"]["ring"]["next"], "…");
}

#[test]
fn the_longest_source_is_run_and_a_longer_one_refused() {
    let line = "total = (total + 12) mod 7 // a comment\n";
    let lines = (4 << 20) / line.len() - 1;
    let mut source = format!("total = 0\n{}print total", line.repeat(lines));
    source += &" ".repeat((4 << 20) - source.len());
    assert_eq!(run(200, &source, &[]).succeeds(), format!("{}\n", lines * 12 % 7));
    run(64, &(source + " "), &[]).fails(1, &["4 MB"]);
}

#[test]
fn the_deepest_tree_is_checked_formatted_and_translated() {
    let program = |depth: usize| {
        let value = format!("{}1{}", "[".repeat(depth - 1), "]".repeat(depth - 1));
        format!("{}x = {value}\n{}", "repeat 1\n".repeat(1000), "end\n".repeat(1000))
    };
    let desk = Desk::capped(64);
    desk.write("deepest.bal", program(1000)).write("deeper.bal", program(1001));
    for (command, word) in [
        (&["check"][..], "deepest.bal"),
        (&["format"], "        repeat 1"),
        (&["translate", "--to", "hr"], "ponovi 1"),
    ] {
        assert!(desk.baltik(&[command, &["deepest.bal"]].concat()).succeeds().contains(word));
        let refused = desk.baltik(&[command, &["deeper.bal"]].concat());
        refused.fails(1, &["1000 levels", "deeper.bal:1001:"]);
    }
}
