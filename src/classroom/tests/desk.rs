//! Makes an exercise for one test, and marks programs against it.

use crate::classroom::{Examiner, Exercise, Mark, Marks};
use crate::core::bank::{Cell, Grid, ItemId, Scene};
use crate::core::locale::Language;
use crate::project::Bundle;
use crate::system::{Location, fake};

pub(super) const CELLS: &str = "[[part]]\ncompare = 'cells'";
pub(super) const WALL: &str = "repeat 3\nconjure 2\nstep\nend";

pub(super) fn exercise(
    manifest: &str,
    solution: &str,
    others: &[(&str, &str)],
) -> (Location, Exercise) {
    let folder = fake::system().documents.join("task");
    for (name, text) in
        [("exercise.toml", manifest), ("solution.bal", solution), ("statement.md", "# A")]
            .iter()
            .chain(others)
    {
        folder.join(name).write(crate::system::Expected::Anything, text.as_bytes()).unwrap();
    }
    let exercise = Exercise::at(&folder).unwrap();
    (folder, exercise)
}

pub(super) fn examiner(manifest: &str, solution: &str, others: &[(&str, &str)]) -> Examiner {
    Examiner::new(&exercise(manifest, solution, others).1, Language::English).unwrap()
}

pub(super) fn bundle(source: &str) -> Bundle {
    Bundle { source: source.to_owned(), ..Bundle::default() }
}

/// Each part's reason, or `ok`, or `manual`.
pub(super) fn verdicts(marks: &Marks) -> Vec<String> {
    let verdict = |mark: &Mark| match mark {
        Mark::Passed => "ok".to_owned(),
        Mark::Manual => "manual".to_owned(),
        Mark::Failed(reason, _) => reason.text(Language::English),
    };
    marks.parts.iter().map(verdict).collect()
}

#[track_caller]
pub(super) fn assert_marks(examiner: &Examiner, source: &str, wanted: &[&str]) -> Marks {
    assert_project(examiner, bundle(source), wanted)
}

#[track_caller]
pub(super) fn assert_project(examiner: &Examiner, bundle: Bundle, wanted: &[&str]) -> Marks {
    let (source, marks) = (bundle.source.clone(), examiner.mark(bundle));
    let found = verdicts(&marks);
    let fits = |(found, wanted): (&String, &&str)| {
        if *wanted == "ok" { found == "ok" } else { found.contains(wanted) }
    };
    assert!(
        found.len() == wanted.len() && found.iter().zip(wanted).all(fits),
        "{source}\n{found:?}"
    );
    marks
}

pub(super) fn built_in(id: &str) -> (Examiner, String) {
    let exercise = Exercise::named(id).unwrap();
    let solution = exercise.solution(Language::English, &[]).unwrap().source;
    (Examiner::new(&exercise, Language::English).unwrap(), solution)
}

/// A scene of one item, with others in some cells of the bottom row.
pub(super) fn scene(ground: i64, bottom: &[(i32, i64)]) -> Scene {
    Scene::of_cells(Grid::USUAL, |cell: Cell| {
        let own = bottom.iter().find(|(x, _)| (*x, 9) == (cell.x(), cell.y()));
        ItemId::known(own.map_or(ground, |(_, item)| *item))
    })
}

pub(super) fn beside(source: &str, name: &str, scene: Scene) -> Bundle {
    let mut bundle = bundle(source);
    bundle.assets.set_scene(name, Ok(scene));
    bundle
}
