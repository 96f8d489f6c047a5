//! Each limit from both sides, the deep ones on a stack as small as that of Windows.

use super::{compile, finish, printed};
use crate::bank::Assets;
use crate::locale::Language;
use crate::script::syntax::DEEPEST_TREE;
use crate::script::vm::DEEPEST_CALLS;
use crate::script::{Diagnostic, Glossary, LONGEST_SOURCE, MOST_LINES};
use crate::stage::{MOST_PRINTED_LINES, MOST_TURTLES};

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

/// The id of a program's first error, before the run or in it, and its line.
fn error(source: &str) -> Option<(String, usize)> {
    let error = match compile(source).diagnostics.take_errors().first() {
        Some(error) => error.clone(),
        None => Diagnostic::of_fault(finish(source).fault()?, source),
    };
    assert!(error.render("a.bal", source, Language::English).len() < 3000);
    Some((error.message.id().to_owned(), crate::script::line_at(source, error.span.start)))
}

#[track_caller]
fn check(limit: usize, program: impl Fn(usize) -> String, (id, line): (&str, usize)) {
    assert_eq!(error(&program(limit)), None);
    assert_eq!(error(&program(limit + 1)), Some((id.to_owned(), line)));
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
    on_small_stack(move || check(DEEPEST_CALLS, program, ("run-too-many-calls", 3)));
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
    let doubling = "a = [0]\nrepeat forever\na = a + a\nend";
    assert_eq!(error(doubling), Some(("run-too-much-memory".into(), 3)));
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
    for last in ["x = max(many)", "sort many", "sort list(5000000, 0)"] {
        let source = format!("many = list(100000, pad(1, 1000000))\n{last}");
        assert_eq!(error(&source), Some(("run-too-much-work".into(), 2)));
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
    check(4096, |side| format!("screen {side}, 16"), ("run-argument", 1));
    check(100, |number| format!("sprite {number}, 2"), ("run-argument", 1));
}
