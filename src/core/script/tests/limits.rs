//! Each limit from both sides, on a stack as small as that of Windows.

use super::{compile, finish, printed, start};
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::run::{Event, Key};
use crate::core::script::call::MOST_WORK_AT_ONCE;
use crate::core::script::heap::{MEMORY_LIMIT, THING_BYTES};
use crate::core::script::syntax::DEEPEST_TREE;
use crate::core::script::vm::DEEPEST_CALLS;
use crate::core::script::{Diagnostic, Glossary, LONGEST_SOURCE, MOST_LINES};
use crate::core::source::{FileId, Source};
use crate::core::stage::{MOST_PRINTED_LINES, MOST_TURTLES};

fn on_small_stack(test: impl FnOnce() + Send) {
    let builder = std::thread::Builder::new().stack_size(1 << 20);
    std::thread::scope(|scope| builder.spawn_scoped(scope, test).unwrap().join().unwrap());
}

/// The id of a program's first error, before the run or in it, and its line.
fn error(source: &str) -> Option<(String, usize)> {
    let file = Source::new(FileId::MAIN, source);
    let error = match compile(source).diagnostics.take_errors().first() {
        Some(error) => error.clone(),
        None => Diagnostic::of_fault(finish(source).fault()?, |_| &file),
    };
    assert!(error.render("a.bal", &file, Language::English).len() < 3000);
    Some((error.message.id().to_owned(), error.line_in(&file)))
}

#[track_caller]
fn check(limit: usize, program: impl Fn(usize) -> String, (id, line): (&str, usize)) {
    let (programs, mut errors) = ([limit, limit + 1].map(program), [None, None]);
    on_small_stack(|| errors = programs.map(|source| error(&source)));
    assert_eq!(errors, [None, Some((id.to_owned(), line))]);
}

#[test]
fn the_source() {
    check(LONGEST_SOURCE, |length| "#".repeat(length), ("syntax-too-long", 1));
    check(MOST_LINES, |lines| "\n".repeat(lines), ("syntax-too-long", 1));
}

#[test]
fn the_deepest_expression_inside_the_deepest_block() {
    on_small_stack(|| {
        let blocks = |depth: usize, inside: &str| {
            let header = "n = 0\nb = true\nl = [0]\n";
            format!("{header}{}{inside}\n{}", "if true\n".repeat(depth), "end\n".repeat(depth))
        };
        let line = DEEPEST_TREE + 4;
        check(DEEPEST_TREE, |depth| blocks(depth, "step 0"), ("syntax-too-deep", line));
        for (before, core, after) in [
            ("(", "n", ")"),
            ("[", "n", "]"),
            ("-", "n", ""),
            ("not ", "b", ""),
            ("abs(", "n", ")"),
            ("l[", "n", "]"),
            ("", "n", " + n"),
            ("", "b", " and b"),
            ("", "n", " ms"),
        ] {
            let program = |depth: usize| {
                let [before, after] = [before, after].map(|side| side.repeat(depth - 1));
                blocks(DEEPEST_TREE, &format!("x = {before}{core}{after}\nprint x"))
            };
            check(DEEPEST_TREE, program, ("syntax-too-deep", line));
            assert_eq!(error(&program(20_000)).unwrap().0, "syntax-too-deep");
            let script = compile(&program(DEEPEST_TREE));
            assert!(compile(&script.formatted()).code.ops == script.code.ops);
            let czech = script.translate(Language::Czech, &Assets::default(), &Glossary::default());
            assert!(czech.unwrap().contains("když pravda"));
        }
    });
}

#[test]
fn a_chain_of_else_if_is_flat() {
    on_small_stack(|| {
        let parts: String = (1..5000).map(|n| format!("else if n = {n}\nprint {n}\n")).collect();
        assert_eq!(printed(&finish(&format!("n = 4999\nif n = 0\n{parts}end"))), ["4999"]);
    });
}

#[test]
fn calls() {
    let program = |depth| format!("helper f(n)\nif n > 1\nf n - 1\nend\nend\nf {depth}");
    check(DEEPEST_CALLS, program, ("run-too-many-calls", 3));
}

#[test]
fn deep_and_cyclic_values_are_printed_compared_copied_and_shown() {
    on_small_stack(|| {
        let run = finish(
            "first = [0]\nchain = first\nrepeat 50000\nchain = [chain]\nend\nfirst[0] = chain
             print chain = copy(chain), length(text(chain))",
        );
        assert_eq!(printed(&run), ["true 67"]);
        assert!(run.state().to_string().contains("[[\"…\"]]"));
    });
}

#[test]
fn many_names_for_one_long_list_do_not_multiply_the_state() {
    let names: String = (0..500).map(|n| format!("name{n} = long\n")).collect();
    let variables = finish(&format!("long = list(500000, 0)\n{names}")).variables(1_000_000);
    let is_whole = |datum: &_| matches!(datum, crate::Datum::List(all) if all.len() == 500_000);
    assert_eq!(variables.iter().filter(|(_, datum)| is_whole(datum)).count(), 3);
}

#[test]
fn memory_is_limited_by_what_is_kept() {
    // A million elements take 16 MB.
    let program = |millions| format!("a = list(1000000, 0)\nb = list({millions} * 1000000, 0)");
    check(15, program, ("run-too-much-memory", 2));
    assert_eq!(error("repeat 20\na = list(1000000, 0)\nend"), None);
    let text = |bytes| format!("a = pad('', {bytes})");
    check(MEMORY_LIMIT - 2 * THING_BYTES, text, ("run-too-much-memory", 1));
}

#[test]
fn one_step_cannot_take_for_ever() {
    let rings = |length: usize| {
        let ring =
            "helper ring(n)\nf = [0]\nl = f\nrepeat n\nl = [l]\nend\nf[0] = l\nreturn f\nend";
        format!("print ring({length}) = ring({length} + 1)\n{ring}")
    };
    assert_eq!(error(&rings(100)), None);
    assert_eq!(error(&rings(20_000)), Some(("run-too-much-work".into(), 1)));
    for last in ["x = max(many)", "sort many"] {
        let source = format!("many = list(100000, pad(1, 1000000))\n{last}");
        assert_eq!(error(&source), Some(("run-too-much-work".into(), 2)));
    }
}

#[test]
fn the_longest_sort() {
    // Each of these is counted as 22 units.
    let program = |count| format!("sort list({count}, 0)");
    check((MOST_WORK_AT_ONCE / 22) as usize, program, ("run-too-much-work", 1));
}

#[test]
fn what_is_shown_of_a_value() {
    let shown = |value: &str| printed(&finish(&format!("print {value}"))).concat();
    let nested = |depth| shown(&format!("{}7{}", "[".repeat(depth), "]".repeat(depth)));
    assert!(nested(32).contains("[7]") && nested(33).contains("[…]"));
    let long = |bytes: usize| shown(&format!("[pad(7, {bytes})]"));
    assert!(long((4 << 20) - 1).ends_with("7\"]") && long(4 << 20) == "[…]");
}

#[test]
fn a_typed_answer_and_placed_texts() {
    for (typed, kept) in [(1000, "1000"), (1001, "1000")] {
        let mut run = start(&compile("print length(ask)")).unwrap();
        run.advance(&[]);
        let letters = "ž".repeat(typed);
        run.advance(&Vec::from_iter(Event::typing(&letters).chain(Event::tap(Key::Enter))));
        assert_eq!(printed(&run), [kept]);
    }
    for (written, has_first) in [(500, true), (501, false)] {
        let run = finish(&format!("for n from 1 to {written}\nwrite n, n, 0\nend"));
        assert_eq!(run.stage().texts.label_count(), 500);
        assert_eq!(run.stage().legible_texts().contains(&"1".to_owned()), has_first);
    }
}

#[test]
fn errors_and_warnings() {
    for (lines, told) in [(99, 99), (100, 100), (101, 100)] {
        for line in ["stpe\n", "x = 7 // 2\n"] {
            assert_eq!(compile(&line.repeat(lines)).diagnostics.sorted().len(), told);
        }
    }
}

#[test]
fn printing_and_turtles() {
    let printing = |lines| format!("repeat {lines}\nprint\nend");
    check(MOST_PRINTED_LINES, printing, ("run-too-much-printed", 2));
    let megabytes = |count| format!("t = pad(1, 1024 * 1024)\nrepeat {count}\nprint t\nend");
    check(64, megabytes, ("run-too-much-printed", 3));
    let turtles = |count| format!("repeat {count}\nt = new_turtle\nend");
    check(MOST_TURTLES, turtles, ("run-too-many-turtles", 2));
    let groups = |count| format!("repeat {count}\ng = new_group\nend");
    check(MOST_TURTLES, groups, ("run-too-many-turtles", 2));
    check(0, |less| format!("screen 16, {}", 16 - less), ("run-argument", 1));
    check(4096, |side| format!("screen {side}, 16"), ("run-argument", 1));
    check(2000, |number| format!("n = [{number}]\nsprite n[0], 2"), ("run-no-sprite", 2));
    let sprites = |count| format!("repeat {count}\nnew_sprite 2\nend");
    check(2000, sprites, ("run-too-many-sprites", 2));
    let tasks = |count| format!("repeat {count} - 1\nstart nap\nend\nhelper nap\nwait 1 s\nend");
    check(5000, tasks, ("run-too-many-tasks", 2));
}
