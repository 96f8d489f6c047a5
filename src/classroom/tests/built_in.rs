//! Every built-in exercise is whole, sound and translated, and marks other programs as it should.

use crate::classroom::exercise::{SOLUTION, STARTER};
use crate::classroom::{Examiner, Exercise, Mark};
use crate::core::locale::Language;
use crate::project::{Bundle, Folder};

fn folder(path: &str) -> Folder {
    Folder(crate::system::fake::in_source_tree(path))
}

#[test]
fn every_folder_is_listed_and_has_its_statements_and_something_to_show() {
    let mut listed: Vec<_> = Exercise::built_in().into_iter().map(|exercise| exercise.id).collect();
    listed.sort();
    assert_eq!(listed, folder("exercises").folders());
    for exercise in Exercise::built_in() {
        assert!(
            exercise.preview().end.is_some() || !exercise.manifest().unwrap().parts.is_empty(),
            "{}",
            exercise.id
        );
        for language in Language::ALL {
            let statement = exercise.folder.read_text(&format!("statement.{}.md", language.code()));
            assert!(
                statement.is_ok_and(|text| text.starts_with("# ")),
                "{} {language:?}",
                exercise.id
            );
        }
    }
}

#[test]
fn every_program_that_a_pupil_meets_is_clean_tidy_and_wholly_translated() {
    for exercise in Exercise::built_in().iter().filter(|exercise| exercise.has_solution()) {
        let is_met = |name: &String| {
            [SOLUTION, STARTER].contains(&name.as_str()) || name.starts_with("check")
        };
        let names: Vec<_> = exercise.folder.files().into_iter().filter(is_met).collect();
        let originals: String =
            names.iter().map(|name| exercise.folder.read_text(name).unwrap()).collect();
        for language in Language::ALL {
            for name in &names {
                let (script, place) = (
                    exercise.program(name, language, &[]).unwrap().script(&[]),
                    format!("{} {name} {language:?}", exercise.id),
                );
                assert!(
                    script.diagnostics.sorted().is_empty(),
                    "{place}: {:?}",
                    script.diagnostics
                );
                assert_eq!(script.formatted(), script.source(), "{place}");
                assert!(name != SOLUTION || script.language() == language, "{place}");
            }
            if language != Language::English {
                assert_eq!(
                    exercise.glossary(language).unwrap().mismatches(&originals),
                    [""; 0],
                    "{} {language:?}",
                    exercise.id
                );
            }
        }
    }
}

#[test]
fn a_pupil_gets_scenes_by_the_names_of_her_language() {
    let czech = |id| Exercise::named(id).unwrap().starter(Language::Czech).unwrap().source;
    assert!(czech("barrels").ends_with("scéna \"hřiště\"\n"));
    assert!(czech("tracks").contains("scéna \"první\"\n"));
    let copy = Exercise::named("platformer").unwrap().solution_as_project(Language::Croatian);
    assert!(copy.unwrap().files.iter().any(|(name, _)| name == "razina.scene"));
}

#[test]
fn no_exercise_misjudges_its_solution_its_starter_a_variant_or_a_cheat() {
    for (exercise, language) in Exercise::built_in().iter().zip(Language::ALL.into_iter().cycle()) {
        let problems: Vec<_> = exercise
            .flaws(language)
            .iter()
            .map(|problem| problem.text(Language::English))
            .collect();
        assert_eq!(problems, [""; 0], "{}", exercise.id);
    }
}

/// `tests/attempts/ID/` has other programs for an exercise. The first line of each names the parts
/// that it loses, as in `// loses: roof, short` or `// loses: nothing`.
#[test]
fn each_attempt_loses_just_the_parts_that_it_should_and_every_exercise_has_a_wrong_one() {
    for exercise in Exercise::built_in()
        .iter()
        .filter(|exercise| exercise.manifest().unwrap().parts.iter().any(|part| !part.is_manual))
    {
        let (examiner, attempts) = (
            Examiner::new(exercise, Language::English).unwrap(),
            folder(&format!("tests/attempts/{}", exercise.id)),
        );
        let mut has_wrong_one = false;
        for name in attempts.files().iter().filter(|name| name.ends_with(".bal")) {
            let source = attempts.read_text(name).unwrap();
            let marks = examiner.mark(Bundle::new(&attempts, name, source.clone(), &[]).unwrap());
            let failures =
                examiner.manifest.parts.iter().zip(&marks.parts).filter_map(|(part, mark)| {
                    match mark {
                        Mark::Failed(reason, _) => {
                            Some((part.id.as_str(), reason.text(Language::English)))
                        }
                        _ => None,
                    }
                });
            let (lost, reasons): (Vec<_>, Vec<_>) = failures.unzip();
            let lost = if lost.is_empty() { "nothing".to_owned() } else { lost.join(", ") };
            assert_eq!(
                source.lines().next(),
                Some(format!("// loses: {lost}").as_str()),
                "{} {name}: {reasons:?}",
                exercise.id
            );
            assert!(
                marks.condition != crate::classroom::marking::Condition::Broken,
                "{} {name}: {reasons:?}",
                exercise.id
            );
            has_wrong_one |= !reasons.is_empty();
        }
        assert!(has_wrong_one, "{}", exercise.id);
    }
}
