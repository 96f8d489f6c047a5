//! The scenes, banks and shortcuts with which a part can be earned.

use super::examiner::Examiner;
use crate::classroom::manifest::{Allowance, Part};
use crate::core::bank::{Assets, Scene};

/// A scene that differs from one of the exercise's in no more cells than this is a copy of it.
const MOST_EDITS: usize = 30;

/// Which of a pupil's own files do anything when the program is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Means {
    pub(super) scenes: Scenes,
    pub(super) banks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scenes {
    /// Only those that the solution or the starter opens, and the start itself.
    Given,
    /// Also those that are not copies of them, unless one earns the part by itself. The program
    /// sets its own stage here, as a game does.
    New,
    Any,
}

impl Examiner {
    pub(super) fn means(&self, part: &Part, case: usize) -> Means {
        let conduct = &self.expected[case].conduct;
        let sets_stage = part.comparison.aspects.is_empty()
            && self.cases[case].start.is_none()
            && !conduct.scenes.is_empty();
        let scenes = match part.allows(Allowance::Scene) || conduct.only_shows || !part.runs() {
            true => Scenes::Any,
            false if sets_stage => Scenes::New,
            false => Scenes::Given,
        };
        Means { scenes, banks: part.allows(Allowance::Bank) || conduct.only_shows || sets_stage }
    }

    /// The exercise's scenes that a program may open in a case.
    pub(super) fn given_scenes(&self, case: usize) -> impl Iterator<Item = (&str, &Scene)> {
        let names = self.expected[case].conduct.scenes.iter().chain(&self.starter_texts);
        names.filter_map(|name| Some((name.as_str(), self.assets.scene(name)?.as_ref().ok()?)))
    }

    /// A program's files as a part is judged with them, and whether that sets any bank aside.
    pub(super) fn judged_assets(&self, own: &Assets, case: usize, means: Means) -> (Assets, bool) {
        let mut assets = own.clone();
        let has_lost_bank = !means.banks && assets.take_banks_of(&self.assets);
        let (given, start) = (Vec::from_iter(self.given_scenes(case)), &self.starts[case]);
        let counts = |scene: &Scene| {
            let is_start = scene.wizard.is_none_or(|pose| pose == start.wizard.pose())
                && scene
                    .grid()
                    .cells()
                    .chain(start.grid().cells())
                    .all(|cell| scene.top(cell) == start.item(cell));
            is_start || given.iter().any(|(_, given)| given.is_same_as(scene))
        };
        let is_copy = |scene: &Scene| {
            let edits = |of: &Scene| {
                scene.grid().cells().filter(|at| of.top(*at) != scene.top(*at)).count()
            };
            given.iter().any(|(_, given)| edits(given) <= MOST_EDITS)
        };
        assets.replace_scenes(|name, scene| {
            let original = self.assets.scene(name).and_then(|scene| scene.as_ref().ok());
            match (means.scenes, original.filter(|original| counts(original))) {
                (Scenes::Any, _) => None,
                (_, Some(original)) => Some(original.clone()),
                (Scenes::New, None) if !is_copy(scene) => None,
                (_, None) => (!counts(scene)).then(Scene::ignored),
            }
        });
        (assets, has_lost_bank)
    }
}
