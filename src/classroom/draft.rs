//! Drafts an exercise from its solution, with parts that fit what the solution is seen to do.

mod answers;
mod plan;
pub(super) mod recipe;
mod trial;

use super::exercise::{Exercise, MANIFEST, SOLUTION, STARTER};
use super::marking::Examiner;
use crate::core::locale::{Language, Message, Words, fold};
use crate::core::script::{Role, Script, highlight};
use crate::project::{self, BankFile, Bundle, Files, Folder, belongings, names};
use crate::system::Location;
use plan::Plan;
use trial::Compiled;

/// A rule asks for the first of these that does some of the solution's work.
const FEATURES: [&str; 3] = ["recursion", "helper", "loop"];

/// The files of a sound exercise called `id`, whose prose is in `language`.
pub(crate) fn draft(solution: &Location, id: &str, language: Language) -> Result<Files, Message> {
    let path = solution.find(".bal");
    let bundle = Bundle::open(&path, &[])?;
    let (compiled, script) = (Compiled::of(&bundle, language)?, bundle.script(&[]));
    if compiled.outline.lines.is_empty() {
        return Err(Message::new("new-empty").in_file(&bundle.file));
    }
    let starter = starter(&bundle, &script, language);
    let worlds = answers::worlds(&compiled, &bundle.source);
    let plan = Plan::of(&compiled, &Compiled::of(&starter, language)?, &worlds)
        .map_err(|problem| problem.in_file(&bundle.file))?;
    let texts = [(SOLUTION, bundle.source.clone()), (STARTER, starter.source)];
    let mut common = shared_by_all(belongings(&Folder(path.parent()), &bundle)?);
    common.extend(texts.map(|(name, text)| (name.to_owned(), text.into_bytes())));
    let count = compiled.outline.counted().count();
    let made = |plan: &Plan| {
        let must_walk = plan.aspects.contains(&"position") && !script.uses("jump");
        let texts = [
            (MANIFEST, plan.manifest(count, language)),
            ("statement.md", statement(id, must_walk, language)),
        ];
        let mut files = common.clone();
        files.extend(texts.map(|(name, text)| (name.to_owned(), text.into_bytes())));
        let folder = Folder::holding("", files.clone());
        (Exercise { id: id.to_owned(), folder, is_built_in: false }, files)
    };
    let attempt = |plan: Plan| {
        let does_work = |feature: &&'static str| {
            let (exercise, _) = made(&Plan { feature: Some(feature), ..plan.clone() });
            Examiner::new(&exercise, language).is_ok_and(|it| it.model_works_with(feature))
        };
        let written = FEATURES.into_iter().filter(|feature| script.uses(feature));
        let feature = written.filter(|_| !plan.aspects.is_empty()).find(does_work);
        let (exercise, files) = made(&Plan { feature, ..plan });
        exercise.flaws(language).into_iter().next().map_or(Ok(files), Err)
    };
    attempt(plan.clone())
        .or_else(|_| attempt(Plan { has_checkpoints: false, ..plan }))
        .or_else(|_| attempt(Plan::default()))
}

/// Renames the classic banks that are one program's own, and their names files, to be the folder's.
fn shared_by_all(files: Files) -> Files {
    let owner = |name: &str| BankFile::of(names::stem(name))?.owner;
    let (own, others): (Files, Files) =
        files.into_iter().partition(|(name, _)| owner(name).is_some());
    let renamed = own.into_iter().map(|(name, bytes)| {
        let name = fold(&name);
        (format!("baltik{}", &name[owner(&name).unwrap_or_default().len()..]), bytes)
    });
    let renamed: Files = renamed.collect();
    let number = |name: &str| project::bank_number(names::stem(name));
    let is_hidden = |name: &str| {
        number(name).is_some() && renamed.iter().any(|(own, _)| number(own) == number(name))
    };
    let others: Files = others.into_iter().filter(|(name, _)| !is_hidden(name)).collect();
    [others, renamed].concat()
}

/// An invitation to write, after the scene that the solution opens with, if it does.
fn starter(bundle: &Bundle, script: &Script, language: Language) -> Bundle {
    let own = script.language();
    let mut pieces = bundle.source.lines().map(|line| {
        let pieces = highlight(line, own).into_iter().filter(|(_, role)| *role != Role::Comment);
        Vec::from_iter(pieces.map(|(bytes, role)| (&line[bytes], role)))
    });
    let opening = match pieces.find(|pieces| !pieces.is_empty()).as_deref() {
        Some([(word, _), (name, Role::Text)])
            if Words::of(own).id(&fold(word)) == Some("scene") =>
        {
            format!("{word} {name}\n\n")
        }
        _ => String::new(),
    };
    Bundle { source: format!("{opening}// {}\n", language.say("new-starter")), ..bundle.clone() }
}

fn statement(id: &str, must_walk: bool, language: Language) -> String {
    let name = names::tidy(&id.replace(['-', '_'], " "));
    let (first, rest) = name.split_at(name.ceil_char_boundary(1));
    let [summary, task, hint] = ["new-summary", "new-task", "new-hint"].map(|id| language.say(id));
    let rule = Message::new("mark-must-walk").with("word", Words::of(language).spell("jump"));
    let rule = if must_walk { format!("\n{}\n", rule.text(language)) } else { String::new() };
    format!("# {}{rest}\n\n{summary}\n\n## {task}\n\n*{hint}*\n{rule}", first.to_uppercase())
}
