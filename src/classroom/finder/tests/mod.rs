//! Trees are written as paths. One that ends in `@Eva:forest` is a hand-in with that label. A
//! pupil's id follows `#`, and free work has `*` and its title in place of an exercise.

mod layouts;
mod nestings;

use std::collections::BTreeMap;

use super::{Answer, Answers, Finding, Task, find};
use crate::classroom::tree::{Content, Entry, File};
use crate::project::Label;
use crate::project::names::Kind;

fn file(prefix: &str, name: &str) -> Entry {
    let content = Content::File(File { kind: Kind::of(name), size: 1, key: 0 });
    Entry { name: name.to_owned(), path: format!("{prefix}{name}"), time: 0, content }
}

fn entries(prefix: &str, paths: &[&str]) -> Vec<Entry> {
    let folder = |name: &str, inside: Vec<Entry>, label| Entry {
        content: Content::Folder(inside.into(), label),
        ..file(prefix, name)
    };
    let (mut all, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for path in paths.iter().filter(|path| !path.is_empty()) {
        match (path.split_once('/'), path.split_once('@')) {
            (Some((name, rest)), _) => folders.entry(name).or_default().push(rest),
            (None, Some((name, label))) => {
                let (pupil, exercise) = label.split_once(':').unwrap_or((label, "forest"));
                let (pupil, id) =
                    pupil.split_once('#').map_or((pupil, None), |(a, b)| (a, Some(b.into())));
                let title = exercise.strip_prefix('*').map(str::to_owned);
                let exercise = if title.is_some() { "" } else { exercise };
                let [pupil, exercise, program] = [pupil, exercise, "p.bal"].map(str::to_owned);
                let inside = vec![file(&format!("{prefix}{name}/"), &program)];
                let label = Label { pupil, exercise, program, id, title, ..Label::default() };
                all.push(folder(name, inside, Some(label)));
            }
            (None, None) => all.push(file(prefix, path)),
        }
    }
    for (name, paths) in folders {
        all.push(folder(name, entries(&format!("{prefix}{name}/"), &paths), None));
    }
    all
}

/// What is found for the exercise `forest`, whose Czech title is `Les`. Pupils may borrow `Piknik`.
#[track_caller]
fn finding(paths: &[&str], given: &[Answer]) -> Finding {
    let tree = Entry {
        path: String::new(),
        content: Content::Folder(entries("", paths).into(), None),
        ..file("", "root")
    };
    let others = ["cave", "Malý dráček", "storm"].map(str::to_owned).into_iter();
    let task =
        Task::new("forest", &["Les".to_owned()], others).beside(["Piknik".to_owned()].into_iter());
    let mut answers = Answers::typed();
    given.iter().for_each(|answer| answers.add(answer.clone()));
    find(&tree, &task, &answers).unwrap()
}
