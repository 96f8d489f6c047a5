//! The code in the built-in statements works, in each language and in the exercise's own world.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::classroom::Exercise;
use crate::classroom::player::Player;
use crate::core::locale::{Language, Words, fold};
use crate::core::script::{Role, highlight};
use crate::project::Bundle;

/// The blocks that do not say that they are something other than a script.
fn examples(statement: &str) -> Vec<String> {
    let (mut events, mut examples) = (Parser::new(statement), Vec::new());
    while let Some(event) = events.next() {
        let Event::Start(Tag::CodeBlock(kind)) = event else { continue };
        if !matches!(kind, CodeBlockKind::Fenced(info) if ["text", "sh"].contains(&&*info)) {
            let lines = events.by_ref().map_while(|event| match event {
                Event::Text(text) => Some(text.into_string()),
                _ => None,
            });
            examples.push(lines.collect());
        }
    }
    examples
}

#[test]
fn every_example_runs() {
    let (mut count, mut problems) = (0, Vec::new());
    for exercise in Exercise::built_in() {
        let mut case = exercise.cases(&exercise.manifest().unwrap()).unwrap().swap_remove(0);
        // An example does not have the constants of the task.
        case.input.settings.clear();
        for language in Language::ALL {
            for source in examples(&exercise.statement(language)) {
                let bundle = Bundle { source, ..exercise.starter(language).unwrap() };
                let outline = bundle.script(&[]).outline().into();
                let problem = match case.setup(bundle, language) {
                    Ok(setup) => {
                        let player = Player {
                            case: &case,
                            setup,
                            outline,
                            words: &[],
                            work_limit: 1_000_000,
                        };
                        player.unfinished(&player.play(0, |_| ()))
                    }
                    Err(refusal) => Some(refusal.summary()),
                };
                let place = format!("{} {}", exercise.id, language.code());
                problems
                    .extend(problem.map(|problem| problem.in_file(&place).text(Language::English)));
                count += 1;
            }
        }
    }
    assert!(count > 100 && problems.is_empty(), "{count} {problems:#?}");
}

/// Code inside a sentence is a fragment and cannot run, but it can be misspelt or untranslated.
#[test]
fn every_word_of_code_in_a_sentence_of_the_course_means_something() {
    let (mut count, mut unknown) = (0, Vec::new());
    for exercise in Exercise::built_in().iter().filter(|exercise| exercise.topic().is_some()) {
        for language in Language::ALL {
            let (statement, solution) =
                (exercise.statement(language), exercise.solution(language, &[]).unwrap());
            let own = examples(&statement).concat() + &solution.source;
            let own: Vec<_> = own.lines().flat_map(|line| words(line, language)).collect();
            for event in Parser::new(&statement) {
                let Event::Code(code) = event else { continue };
                for word in words(&code, language) {
                    let is_known = Words::of(language).id(&word).is_some()
                        || solution.assets.item_named(&word, language).is_some()
                        || own.contains(&word);
                    unknown.extend(
                        (!is_known).then(|| format!("{} {language:?}: {code}", exercise.id)),
                    );
                    count += 1;
                }
            }
        }
    }
    assert!(count > 100 && unknown.is_empty(), "{count} {unknown:#?}");
}

/// The folded words of a line, outside its texts and its comment.
fn words(line: &str, language: Language) -> Vec<String> {
    let code = highlight(line, language)
        .into_iter()
        .filter(|(_, role)| !matches!(role, Role::Text | Role::Comment));
    code.map(|(bytes, _)| fold(&line[bytes]))
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect()
}
