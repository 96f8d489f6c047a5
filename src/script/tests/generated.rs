//! Programs made of every command, with input: nothing panics, and every driver gives one run.

use super::{Dice, Witness, compile, start};
use crate::bank::Assets;
use crate::locale::Language;
use crate::run::{Event, Key, Run, Stride};
use crate::script::commands::{Command, Gives, Kind, TOPICS};
use crate::script::{Diagnostic, Glossary};

const PRELUDE: &str = "object Box\nv = [1]\nhelper m(q)\nself.v = q\nwait 1\nreturn self\nend\nend
helper f(q)\nstep\nreturn [q, mouse_x]\nend
n = 3\nx = nothing\nt = \"žluť a\"\nl = [3, 1, 2]\no = new Box\nw = stopwatch\nu = new_turtle
g = new_group\nappend g, u\nsprite 1, 12\nsprite 2, 21\nspeed 8\n";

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
        Kind::Between(..) | Kind::Repeats => &["1", "2"],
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
    }
}

fn call(dice: &mut Dice, command: &Command) -> String {
    let counts: Vec<_> = (0..7).filter(|count| command.takes(*count)).collect();
    let arguments = (0..dice.pick(&counts)).map(|index| {
        match command.parameter(index).unwrap().kind {
            // As a list's element, a wrong value gets past the compiler.
            _ if dice.below(25) == 0 => format!("[{}][0]", dice.pick(&EXTREMES)),
            Kind::Number if dice.below(4) == 0 => dice.pick(&EXTREMES[..8]).to_owned(),
            Kind::Between(low @ 2.., _) => (low + 20).to_string(),
            kind => dice.pick(fitting(kind)).to_owned(),
        }
    });
    let call = format!("{}({})", command.id, arguments.collect::<Vec<_>>().join(", "));
    if command.gives == Gives::Nothing { call } else { format!("x = {call}") }
}

fn block(dice: &mut Dice, depth: u32) -> String {
    let lines = (0..2 + dice.below(5)).map(|_| {
        let (_, commands) = dice.pick(&TOPICS);
        let command = &commands[dice.below(commands.len())];
        if depth > 0 && dice.below(3) == 0 {
            let header = dice.pick(&[
                "repeat 3",
                "repeat 30000\nend\nif n = 3",
                "for i from 0.5 to 2",
                "for c in t",
                "for e in g",
                "while not key_down(\"a\")",
                "while next_key <> nothing",
                "if mouse_down\nprint time\nelse",
            ]);
            format!("{header}\n{}end\n", block(dice, depth - 1))
        } else if command.id == "scene" {
            "l[0] = o.m(n).v\n".to_owned()
        } else {
            call(dice, command) + "\n"
        }
    });
    lines.collect()
}

fn program(dice: &mut Dice) -> String {
    format!("{PRELUDE}repeat 2\n{}end\n", block(dice, 2))
}

fn events(dice: &mut Dice) -> Vec<Event> {
    let (x, y) = (dice.below(600) as i32, dice.below(300) as i32);
    let key = dice.pick(&[Key::Letter('a'), Key::Letter('5'), Key::Enter, Key::Enter, Key::Left]);
    match dice.below(5) {
        0 | 1 => Event::tap(key).to_vec(),
        2 => vec![Event::Press(x, y)],
        3 => vec![Event::Release(x, y)],
        _ => Vec::new(),
    }
}

/// Words everything that a user could be told about a program.
fn report(diagnostics: &[&Diagnostic], source: &str) {
    for diagnostic in diagnostics.iter().take(5) {
        let text = diagnostic.render("a.bal", source, Language::Czech);
        assert!(text.contains("a.bal:") && !text.contains("{$"), "{text}");
    }
}

fn report_fault(run: &Run, source: &str) {
    if let Some(fault) = run.fault() {
        report(&[&Diagnostic::of_fault(fault, source)], source);
    }
}

#[test]
fn running_stepping_and_resuming_a_clone_give_the_same_frames() {
    let mut frames = 0;
    for mut dice in Dice::each(60) {
        let source = program(&mut dice);
        let _witness = Witness(&source);
        let script = compile(&source);
        let mut straight = start(&script).unwrap_or_else(|| panic!("{:?}", script.diagnostics));
        let (mut stepped, mut cloned) = (straight.clone(), straight.clone());
        while !straight.is_over() && straight.frame() < 20 {
            let events = events(&mut dice);
            straight.advance(&events);
            stepped.begin_frame(&events);
            while stepped.is_mid_frame() {
                stepped.proceed(Stride::Statement);
            }
            cloned.begin_frame(&events);
            (0..dice.below(30)).for_each(|_| cloned.proceed(Stride::Statement));
            // What the original does afterwards must not reach its clone.
            let resumed = cloned.clone();
            cloned.locals(100);
            cloned.advance(&Event::tap(Key::Enter));
            cloned = resumed;
            cloned.finish_frame();
            let state = straight.state();
            assert_eq!(stepped.state(), state, "stepping");
            assert_eq!(cloned.state(), state, "cloning");
        }
        frames += straight.frame();
        report_fault(&straight, &source);
    }
    assert!(frames > 300, "the programs ran for only {frames} frames");
}

fn mangle(dice: &mut Dice, source: &str) -> String {
    let debris: Vec<_> = "\n|\n|\nend\n|\nelse\n|(|)|[|]|,|.|=|-|\"|„|//| |\u{200b}|\u{30c}|\t|😀|{|\r|not |new |self| s|\
        \nhelper |\nobject |\nconst |\nlocal |\nreturn |\nbreak\n|\nfor |\nif |konec| a | i |language |x|q|n|9|init"
        .split('|')
        .collect();
    let mut pieces: Vec<&str> = source.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
    for _ in 0..=dice.below(3) {
        let (at, other) = (dice.below(pieces.len()), dice.pick(&pieces));
        match dice.below(6) {
            0 => pieces[at] = "",
            1 => pieces[at] = other,
            2 => pieces.insert(at, other),
            3 if dice.below(4) == 0 => pieces.truncate(at + 1),
            _ => pieces.insert(at, dice.pick(&debris)),
        }
    }
    pieces.concat()
}

#[test]
fn a_mangled_program_is_reported_or_else_runs_and_survives_rewriting() {
    let mut verdicts = [0, 0];
    for mut dice in Dice::each(400) {
        let whole = program(&mut dice);
        let source = mangle(&mut dice, &whole);
        let _witness = Witness(&source);
        let script = compile(&source);
        report(&script.diagnostics.sorted(), &source);
        let formatted = script.formatted();
        verdicts[usize::from(script.start().is_some())] += 1;
        let Some(mut run) = start(&script) else { continue };
        assert!(compile(&formatted).code.ops == script.code.ops, "formatted:\n{formatted}");
        let to = dice.pick(&Language::ALL);
        assert!(script.translate(to, &Assets::default(), &Glossary::default()).is_some(), "{to:?}");
        (0..5).for_each(|_| run.advance(&events(&mut dice)));
        run.state();
        report_fault(&run, &source);
    }
    assert!(verdicts.iter().all(|count| *count > 20), "{verdicts:?}");
}
