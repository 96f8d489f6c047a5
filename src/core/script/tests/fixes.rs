//! Checks the fixes that errors offer against the cases in `tests/language/fixes.txt`.

use super::{compile, start};
use crate::core::locale::Language;
use crate::core::run::Event;
use crate::core::script::Diagnostic;
use crate::core::source::{FileId, Source};

/// A program's errors, from before the run or else from its first frames.
fn errors(source: &str) -> Vec<Diagnostic> {
    let script = compile(source);
    let Some(mut run) = start(&script) else {
        return script.diagnostics.sorted().into_iter().cloned().collect();
    };
    run.advance(&[]);
    run.advance(&Vec::from_iter(Event::entering("12")));
    Vec::from_iter(run.fault().map(|fault| Diagnostic::of_fault(fault, |_| script.file())))
}

fn check(case: &str) -> Result<(), String> {
    let programs: Vec<_> = case.split(" => ").map(|program| program.replace('|', "\n")).collect();
    let (source, wanted) = (&programs[0], &programs[1..]);
    let told = |source: &str| -> String {
        errors(source)
            .iter()
            .map(|error| {
                error.render("", &Source::new(FileId::MAIN, source), Language::English) + "\n"
            })
            .collect()
    };
    let found = errors(source);
    let mended: Vec<_> =
        found.iter().flat_map(|error| &error.fixes).map(|fix| fix.apply(source)).collect();
    let is_as_wanted =
        mended.iter().eq(wanted.iter().map(|program| program.trim_end_matches(" ?")));
    if found.len() != usize::from(!wanted.is_empty()) || !is_as_wanted {
        return Err(format!("{case}\n{mended:?}\n{}", told(source)));
    }
    let mut whole = wanted.iter().filter(|program| !program.ends_with(" ?"));
    whole
        .find(|program| !errors(program).is_empty())
        .map_or(Ok(()), |program| Err(format!("{case}\n{}", told(program))))
}

#[test]
fn each_mistake_gets_one_error_whose_fixes_mend_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/language/fixes.txt");
    let cases = std::fs::read_to_string(path).unwrap();
    let cases: Vec<_> =
        cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let failures: Vec<_> = cases.iter().filter_map(|case| check(case).err()).collect();
    assert!(cases.len() > 100 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_control_character_is_named_on_its_line_and_deleted() {
    for (source, mended) in
        [("step\nle\u{1b}ft", "step\nleft"), ("step\nprint \"a\u{7}\"", "step\nprint \"a\"")]
    {
        let source = crate::core::locale::decode(source.as_bytes()).unwrap();
        let [error] = &errors(&source)[..] else { panic!("{source}") };
        let file = Source::new(FileId::MAIN, &source);
        assert!(error.render("a.bal", &file, Language::English).contains("a.bal:2:"));
        assert_eq!(error.fixes[0].apply(&source), mended);
    }
}
