//! The inner loop's shortcuts give what the slow path gives, and count the same work.

use std::sync::Arc;

use super::compile;
use crate::core::locale::Language;
use crate::core::run::{Event, Run};
use crate::core::script::commands::shortcuts::SHORTCUTS;
use crate::core::script::structure::{Command, Gives};

const PRELUDE: &str = "object Box
v = 1
w = 2
end
object Bag
w = 3
helper v
return 4
end
end
typed = ask(\"\")
t = table()
t[typed] = 1
t[\"ab\"] = 2
many = table()
for i from 0 to 39
many[2 * i] = i
end
all = [0, 2, -7, 9223372036854775807, 2.5, 0.1 + 0.2, 2.0, \"\", \"b\", \"ab\", \"2\", \"Žluťoučký kůň\", typed,
    typed[0], pad(\"ž\", 300), [], [2, \"ab\", 2.5], list(70, 0) + [2], t, many, nothing, true, north, new Box, new Bag]
";

const VALUES: usize = 25;

const STATEMENTS: [&str; 20] = [
    "r = a + b",
    "a += b",
    "r = a + 2",
    "r = a - 2",
    "r = a - b",
    "r = a * b",
    "r = a / b",
    "r = [a div b, a mod b]",
    "r = [a div 2, a mod 2]",
    "r = (a = b)",
    "r = [a < b, a >= b]",
    "r = [a = 2, a <= 2, a > 2]",
    "r = a[b]",
    "r = a[b - 1]",
    "a[b] = 5",
    "a[b + 1] = b",
    "r = [a.v, a.w]",
    "a.w = b",
    "for c in a\nr = [c, r]\nend",
    "for c from a to 3 by b\nr = c\nbreak\nend",
];

/// Runs a statement on each two values.
fn compare(statement: &str, in_helper: bool) {
    let [before, after] = if in_helper { ["main\nhelper main\n", "end\n"] } else { ["", ""] };
    let script = compile(&format!(
        "{PRELUDE}pair = split(ask(\"\"))\nr = 0\na = all[number(pair[0])]\nb = all[number(pair[1])]
        {before}repeat 2\n{statement}\nend\nprint r, a, length(t), length(many)\n{after}"
    ));
    let tuned = script.start().unwrap_or_else(|| panic!("{statement}: {:?}", script.diagnostics));
    let runs = [tuned, script.start_untuned()].map(|machine| {
        let mut run = Run::of(machine, Arc::default(), 7, Language::English);
        run.advance(&[]);
        run.advance(&Vec::from_iter(Event::entering("2")));
        run
    });
    let seconds = if statement.contains('b') { VALUES } else { 1 };
    let mut successes = 0;
    for (one, other) in (0..VALUES).flat_map(|one| (0..seconds).map(move |other| (one, other))) {
        let [tuned, plain] = runs.clone().map(|mut run| {
            run.advance(&Vec::from_iter(Event::entering(&format!("{one} {other}"))));
            let printed = super::printed(&run).join("\n");
            let fault = run.fault().map(|fault| (fault.message.clone(), fault.span));
            (fault, printed, run.is_over(), run.work())
        });
        assert_eq!(tuned, plain, "{statement} with values {one} and {other}");
        successes += usize::from(tuned.0.is_none() && tuned.2);
    }
    assert!(successes > 0, "{statement} never ran");
}

#[test]
fn operators_agree_on_values_of_every_kind() {
    for statement in STATEMENTS {
        compare(statement, false);
        compare(statement, true);
    }
}

#[test]
fn commands_agree_on_values_of_every_kind() {
    for (id, _) in SHORTCUTS {
        let command = Command::with_id(id).unwrap();
        let start = if command.gives == Gives::Nothing { "" } else { "r = " };
        let lists = [(1, "a"), (2, "a, b"), (3, "a, b, b")];
        for (count, arguments) in lists.into_iter().filter(|(count, _)| command.takes(*count)) {
            compare(&format!("{start}{id}({arguments})"), count % 2 == 0);
        }
    }
}

#[test]
fn a_frame_ends_at_the_same_instruction() {
    let script = compile(
        "t = table()\nl = []\ns = \"\"\nhelper work(n)\nrepeat 9000\nfor c in \"až\"\ns = part(s + c + n, 1, 200)
        t[c] = max(length(s), abs(n))\nappend l, [c = \"a\", c < \"b\"]\nremove l\nend\nend\nend
        start work(1)\nstart work(22)\nwork(333)",
    );
    let [mut tuned, mut plain] = [script.start().unwrap(), script.start_untuned()]
        .map(|machine| Run::of(machine, Arc::default(), 7, Language::English));
    while !plain.is_over() {
        let [tuned, plain] = [&mut tuned, &mut plain].map(|run| {
            run.advance(&[]);
            (
                run.work(),
                Vec::from_iter(run.tasks().iter().map(|task| task.place)),
                run.variables(100),
            )
        });
        assert_eq!(tuned, plain);
    }
    assert!(plain.frame() > 5 && plain.fault().is_none() && tuned.is_over());
}
