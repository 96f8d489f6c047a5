//! Any text as a program: it is reported, coloured and helped with, or else rewritten and run.

use std::sync::Arc;

use super::dice::Dice;
use super::{Verdict, check_wording};
use crate::core::bank::Assets;
use crate::core::locale::{Language, decode};
use crate::core::run::{Event, Key, Run, Stride};
use crate::core::script::assist::Vocabulary;
use crate::core::script::{Diagnostic, Glossary, Script, Severity, highlight, written_texts};
use crate::core::source::Source;

/// A run that has done this much work is not followed further.
const ENOUGH_WORK: u64 = 50_000;

/// Shows the program if a property fails.
pub(super) struct Witness<'a>(pub(super) &'a str);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The program was:\n{}", self.0);
        }
    }
}

pub(super) fn compile(source: &str) -> Script {
    Script::new(source, &Assets::default(), &[])
}

/// Starts a program that has to be right.
pub(super) fn start(script: &Script, assets: Assets) -> Run {
    let machine = script.start().unwrap_or_else(|| panic!("{:?}", script.diagnostics));
    Run::of(machine, Arc::new(assets), 7, Language::English)
}

pub(super) fn check(bytes: &[u8]) -> Verdict {
    // The editor's text has not been through a file, so it may hold what a file may not.
    let source = str::from_utf8(bytes).map(str::to_owned).or_else(|_| decode(bytes))?;
    let hash = xxhash_rust::xxh3::xxh3_128(bytes).to_le_bytes();
    let (script, mut dice) = (compile(&source), Dice(&hash));
    check_editing(&script, &mut dice);
    let found = script.diagnostics.sorted();
    found.iter().take(3).chain(found.last()).for_each(|found| check_report(found, script.file()));
    if let Some(error) = found.iter().find(|found| found.severity == Severity::Error) {
        return Err(error.message.clone());
    }
    check_formatting(&script);
    check_translating(&script, dice.pick(&Language::ALL));
    _ = check_running(&script, Assets::default(), 3, &mut dice);
    Ok(())
}

fn check_report(diagnostic: &Diagnostic, source: &Source) {
    assert!(source.get(diagnostic.span.clone()).is_some(), "{diagnostic:?}");
    check_wording(&diagnostic.message, source.as_bytes());
    for fix in &diagnostic.fixes {
        assert!(fix.apply(source) != **source, "{diagnostic:?}");
    }
    let place = format!("a.bal:{}:", diagnostic.line_in(source));
    for language in Language::ALL {
        let text = diagnostic.render("a.bal", source, language);
        assert!(text.contains(&place), "{text}");
    }
}

/// The coloured pieces of a line follow each other, and help and completion point at whole letters.
fn check_editing(script: &Script, dice: &mut Dice<'_>) {
    let (source, language) = (script.source(), script.language());
    for line in source.split('\n') {
        highlight(line, language).into_iter().fold(0, |end, (bytes, _)| {
            assert!(end <= bytes.start && line.get(bytes.clone()).is_some_and(|it| !it.is_empty()));
            bytes.end
        });
    }
    // Gathering the words takes longer than all the rest.
    if !dice.one_in(4) {
        return;
    }
    let vocabulary = Vocabulary::new(script, &Assets::default());
    let lines = script.file().line_index();
    let bytes = lines.row(lines.row_at(dice.below(source.len() + 1)));
    let (start, line) = (bytes.start, &source[bytes]);
    for at in (0..=line.len()).filter(|at| line.is_char_boundary(*at)).take(40) {
        let (bytes, _) = vocabulary.offer((line, start), at, at % 2 == 0);
        assert!(bytes.start <= at && at <= bytes.end && line.get(bytes).is_some());
        let help = vocabulary.help((line, start), at);
        assert!(help.is_none_or(|help| help.usage.get(help.marked).is_some()));
    }
}

fn check_formatting(script: &Script) {
    let text = script.formatted();
    let (again, _witness) = (compile(&text), Witness(&text));
    assert!(script.means_the_same(&again, script.language()), "{:?}", again.diagnostics);
    assert_eq!(written_texts(&text), written_texts(script.source()));
    assert_eq!(again.formatted(), text);
}

fn check_translating(script: &Script, to: Language) {
    let translate = |script: &Script, to| {
        let text = script.translate(to, &Assets::default(), &Glossary::default());
        compile(&text.unwrap_or_else(|| panic!("no {to:?} for:\n{}", script.source())))
    };
    let back = translate(&translate(script, to), script.language());
    assert!(script.means_the_same(&back, script.language()));
    assert_eq!(written_texts(back.source()), written_texts(script.source()));
}

fn events(dice: &mut Dice<'_>) -> Vec<Event> {
    let key = dice.pick(&[Key::Enter, Key::Letter('a'), Key::Letter('5'), Key::Enter, Key::Left]);
    match dice.below(5) {
        0 | 1 => Event::tap(key).to_vec(),
        2 => vec![Event::Press(dice.below(600) as i32, dice.below(300) as i32)],
        3 => vec![Event::Release(dice.below(600) as i32, dice.below(300) as i32)],
        _ => Vec::new(),
    }
}

/// Running straight, stepping, resuming a clone taken inside a frame, and running with no shortcuts
/// all give the same run.
pub(super) fn check_running(
    script: &Script,
    assets: Assets,
    frames: u64,
    dice: &mut Dice<'_>,
) -> Verdict {
    let mut untuned =
        Run::of(script.start_untuned(), Arc::new(assets.clone()), 7, Language::English);
    let mut straight = start(script, assets);
    let (mut stepped, mut cloned) = (straight.clone(), straight.clone());
    while !straight.is_over() && straight.frame() < frames && straight.work() < ENOUGH_WORK {
        let events = events(dice);
        straight.advance(&events);
        untuned.advance(&events);
        stepped.begin_frame(&events);
        while stepped.is_mid_frame() {
            stepped.proceed(Stride::Statement);
        }
        cloned.begin_frame(&events);
        (0..dice.below(30)).for_each(|_| cloned.proceed(Stride::Statement));
        // What the original does afterwards must not reach its clone.
        let resumed = cloned.clone();
        cloned.tasks().iter().for_each(|task| _ = cloned.locals(task.id, 100));
        cloned.advance(&Event::tap(Key::Enter));
        cloned = resumed;
        cloned.finish_frame();
        let places = |run: &Run| Vec::from_iter(run.tasks().iter().map(|it| (it.id, it.depth)));
        let glance = |run: &Run| (run.status(), run.work(), places(run), run.variables(100));
        assert_eq!(glance(&stepped), glance(&straight), "stepping");
        assert_eq!(glance(&cloned), glance(&straight), "cloning");
        assert_eq!(glance(&untuned), glance(&straight), "tuning");
    }
    let state = straight.state();
    assert!(stepped.state() == state, "stepping");
    assert!(cloned.state() == state, "cloning");
    assert!(untuned.state() == state, "tuning");
    let Some(fault) = straight.fault() else { return Ok(()) };
    let failure = Diagnostic::of_fault(fault, |_| script.file());
    check_report(&failure, script.file());
    Err(failure.message)
}

/// With any glossary, a translation is refused or computes what the original does.
pub(super) fn glossary(bytes: &[u8]) -> Verdict {
    let glossary = Glossary::parse(&decode(bytes)?)?;
    let script = compile(
        "barrels = 2 // count\nhelper roll(n)\nreturn n + barrels\nend\nprint roll(3), \"!\"",
    );
    if let Some(text) = script.translate(Language::Czech, &Assets::default(), &glossary) {
        let (mut run, _witness) = (start(&compile(&text), Assets::default()), Witness(&text));
        run.advance(&[]);
        assert!(run.stage().console.printed(0).next().is_some_and(|line| line.starts_with("5 ")));
    }
    Ok(())
}
