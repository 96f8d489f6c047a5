//! Tests of the limits and of what is pinned. Single rules are tested in `tests/language`.

mod fixes;
mod limits;
mod messages;
mod tuning;

use std::sync::Arc;

use super::Script;
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::run::Run;

fn compile(source: &str) -> Script {
    Script::new(source, &Assets::default(), &[])
}

fn start(script: &Script) -> Option<Run> {
    Some(Run::of(script.start()?, Arc::default(), 7, Language::English))
}

#[track_caller]
fn finish(source: &str) -> Run {
    let script = compile(source);
    let mut run = start(&script).unwrap_or_else(|| panic!("{:?}", script.diagnostics));
    while !run.is_over() {
        run.advance(&[]);
    }
    run
}

fn printed(run: &Run) -> Vec<&str> {
    run.stage().console.printed(0).collect()
}

/// Every stored recording depends on these numbers.
#[test]
fn the_random_stream_never_changes() {
    let run = finish(
        "print random(1, 6), random(1, 1000000), random(-9223372036854775807, 9223372036854775807)
         print shuffle([1, 2, 3, 4, 5, 6])",
    );
    assert_eq!(printed(&run), ["1 172116 4013571156380768370", "[4, 1, 6, 2, 5, 3]"]);
}

/// So do they on the frame in which each kind of work ends.
#[test]
fn the_counting_of_work_never_changes() {
    let bodies = [
        "x = 1",
        "f",
        "x = abs(1)",
        "x = \"a\" + 1.5",
        "x = list(100, [1])",
        "put 2, 1, 1",
        "line 0, 0, 99, 99",
        "write 123, 0, 0",
    ];
    let frames =
        bodies.map(|body| finish(&format!("helper f\nend\nrepeat 100000\n{body}\nend")).frame());
    assert_eq!(frames, [2, 3, 3, 20, 269, 7, 29, 34]);
}
