//! Programs made of every command, with input: nothing panics, and every driver gives one run.

use super::Verdict;
use super::dice::Dice;
use super::script::{Witness, check_running, compile};
use crate::core::bank::Assets;
use crate::core::locale::Message;
use crate::core::script::structure::{Command, Gives, Kind, TOPICS};

const PRELUDE: &str =
    "object Box\nv = [1]\nhelper m(q)\nself.v = q\nwait 1 ms\nreturn self\nend\nend
helper junk(q)\nlist_of_junk = list(70000, q = 0)\nreturn q\nend
helper down(d, q)\nif d > 0\nreturn down(d - 1, [q])[0]\nend\nreturn q\nend
helper f(q)\nstep\nreturn [q, mouse_x]\nend
n = 3\nx = nothing\nt = \"žluť a\"\nl = [3, 1, 2]\no = new Box\nw = stopwatch\nu = new_turtle
g = new_group\nappend g, u\nsprite 1, 12\nsprite 2, 21\nspeed 8\np = new_sprite(3, 40, 20)
b = table()\nb[t] = l\nhelper alongside(q)\nrepeat 3\nappend l, [q]\nn += 1\nwait 20 ms\nend\nf(q)\nend
when key \"a\"\nb[n] = junk([t + n])\nbroadcast \"a\"\nend\nwhen click\nstep\nend
when message \"a\"\nwait until n > 4\nprint b\nend\nwhen touching p, [1, 2]\nshift p, 3, 1\nend\n";

const EXTREMES: [&str; 12] = [
    "9223372036854775807",
    "(-9223372036854775807 - 1)",
    "power(10.0, 308)",
    "-power(10.0, 308)",
    "power(0.1, 320)",
    "2147483648",
    "-1",
    "0",
    "[]",
    "\"\"",
    "[l, [o]]",
    "x",
];

/// Values that fit a parameter.
fn fitting(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Truth => &["true", "n = 1"],
        Kind::Any => {
            &["n", "t", "l", "o", "x", "1.5", "red", "w", "f(n)", "o.m(t).v", "t + l", "n = x"]
        }
        Kind::Number => &["n", "40", "-7.5", "200", "mouse_x", "random(0, 300)", "time / 7"],
        Kind::NotNegative => &["0", "n", "20", "33.3"],
        Kind::Whole | Kind::Count | Kind::Bank | Kind::Speed => &["0", "1", "2", "n"],
        Kind::Between(..) | Kind::Repeats | Kind::Column | Kind::Row => &["1", "2"],
        Kind::Item => &["1", "tree", "3031", "9001"],
        Kind::Facing => &["north", "facing"],
        Kind::Colour => &["red", "\"#123456\""],
        Kind::Key => &["\"a\"", "\"left\""],
        Kind::Text | Kind::Scene => &["t", "\"\"", "\" \""],
        Kind::List | Kind::ListOrGroup => &["l", "[n, 5, 1]"],
        Kind::ListOrText | Kind::Sequence => &["l", "t"],
        Kind::Points => {
            &["[[0, 0], [90, n], [n, 70]]", "[[5, 5]]", "[]", "[[-9999999, 0], [9999999, 9999999]]"]
        }
        Kind::Stopwatch => &["w"],
        Kind::Turtle => &["u"],
        Kind::Group => &["g"],
        Kind::Turtles => &["u", "g"],
        Kind::Items => &["tree", "[1, 12]"],
        Kind::Sprite => &["1", "2", "p"],
        Kind::Sprites => &["1", "[2, p]"],
        Kind::Sound => &["\"shot\"", "\"coin\""],
        Kind::Tune => &["\"C E:2 -:1/2 C+G\""],
        Kind::Instrument => &["\"flute\""],
        Kind::Table => &["b"],
        Kind::ListOrTable | Kind::Searchable => &["l", "b"],
        Kind::Program | Kind::File => &["t"],
    }
}

/// Any values, in any operation: `_` is a further one. Many such expressions are errors.
#[rustfmt::skip]
const SHAPES: [&str; 24] = [
    "[_, _]", "(_ + _)", "(_ - _)", "(_ * _)", "(_ / _)", "(_ div _)", "(_ mod _)", "(-_)", "(_ s)",
    "(_ = _)", "(_ < _ <= _)", "(_ <> _ or _ > _)", "_[_]", "[_, _][n mod 2]", "(t + _)", "f(_)",
    "o.m(_)", "_.v", "copy(_)", "list(n, _)", "(_ + 1)", "(_ mod 4)", "(_ div 2)", "(_ < 2)",
];

/// Ways of keeping a value while garbage is collected or the stack grows. Each gives it back.
const DETOURS: [&str; 5] = [
    "[_, junk(0)][0]",
    "junk(_)",
    "down(40, _)",
    "new Box.m([_, junk(0)]).v[0]",
    "([_] + [junk(t)])[0]",
];

const HEADERS: [&str; 12] = [
    "repeat 3",
    "repeat 9000\nend\nif n = 3",
    "for i from 0.5 to 2",
    "for i from [_][0] to [_][0] by [_][0]",
    "for c in t",
    "for e in g",
    "for x in [_, _]",
    "for x in l",
    "while not key_down(\"a\")",
    "while next_key <> nothing",
    "if mouse_down\nprint time\nelse",
    "if _ = _",
];

const STATEMENTS: [&str; 12] = [
    "start alongside(_)",
    "broadcast_and_wait \"a\"",
    "b[_] = _",
    "wait until n > 3",
    "x = _",
    "l[0] = _",
    "o.v = _",
    "print _, _",
    "n += 1",
    "o.v += l",
    "l[1] -= n",
    "if n = _\nbreak\nelse if n > 4\ncontinue\nend",
];

fn fill(dice: &mut Dice<'_>, pattern: &str, depth: u32) -> String {
    let mut text = String::new();
    for (at, sign) in pattern.char_indices() {
        // Inside a word, it is part of the word.
        match sign == '_' && !pattern[at + 1..].starts_with(char::is_alphabetic) {
            true => text += &value(dice, depth),
            false => text.push(sign),
        }
    }
    text
}

fn value(dice: &mut Dice<'_>, depth: u32) -> String {
    match dice.below(8) {
        7 if depth > 0 => {
            let shape = dice.pick(&SHAPES);
            fill(dice, shape, depth - 1)
        }
        6 => format!("({})", dice.pick(&EXTREMES)),
        4 | 5 => format!("({})", dice.pick(fitting(Kind::Number))),
        _ => format!("({})", dice.pick(fitting(Kind::Any))),
    }
}

fn call(dice: &mut Dice<'_>, command: &Command) -> String {
    let counts: Vec<_> = (0..7).filter(|count| command.takes(*count)).collect();
    let parameters = command.parameters.iter().chain(command.parameters.last().into_iter().cycle());
    let arguments = parameters.take(dice.pick(&counts)).map(|parameter| match parameter.kind {
        // As a list's element, a wrong value gets past the compiler.
        _ if dice.one_in(25) => format!("[{}][0]", value(dice, 2)),
        Kind::Number if dice.one_in(4) => dice.pick(&EXTREMES[..8]).to_owned(),
        Kind::Between(low @ 2.., _) => (low + 20).to_string(),
        kind => dice.pick(fitting(kind)).to_owned(),
    });
    let call = format!("{}({})", command.id, arguments.collect::<Vec<_>>().join(", "));
    if command.gives == Gives::Nothing { call } else { format!("x = {call}") }
}

fn block(dice: &mut Dice<'_>, depth: u32) -> String {
    let lines = (0..1 + dice.below(6)).map(|_| {
        let (_, commands) = dice.pick(&TOPICS);
        let command = &commands[dice.below(commands.len())];
        if depth > 0 && dice.one_in(3) {
            let header = dice.pick(&HEADERS);
            format!("{}\n{}end\n", fill(dice, header, 1), block(dice, depth - 1))
        } else if dice.one_in(30) {
            let detour = dice.pick(&DETOURS).replace('_', "[t + n, [1.5]]");
            format!("if text({detour}) <> text([t + n, [1.5]])\nfail \"lost\"\nend\n")
        } else if ["scene", "read_lines"].contains(&command.id) || dice.one_in(5) {
            let statement = dice.pick(&STATEMENTS);
            fill(dice, statement, 2) + "\n"
        } else {
            call(dice, command) + "\n"
        }
    });
    lines.collect()
}

pub(super) fn check(bytes: &[u8]) -> Verdict {
    let mut dice = Dice(bytes);
    // A helper reaches the globals by other instructions than the top level does.
    let [before, after] = dice.pick(&[["", ""], ["main\nhelper main\n", "end\n"]]);
    let source = format!("{PRELUDE}{before}repeat 2\n{}end\n{after}", block(&mut dice, 2));
    let _witness = Witness(&source);
    let script = compile(&source);
    // Chance can compare what is never equal. Any other error is this file's.
    let errors = script.diagnostics.sorted();
    if let Some(error) = errors.iter().find(|error| error.message.id() == "check-never-equal") {
        return Err(error.message.clone());
    }
    let verdict = check_running(&script, Assets::default(), 20, &mut dice);
    let lost = Message::new("run-failed").with("reason", "lost");
    assert_ne!(verdict, Err(lost), "a value in use was collected");
    verdict
}
