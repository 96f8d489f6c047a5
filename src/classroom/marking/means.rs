//! The scenes, banks and shortcuts with which a part can be earned.

use std::collections::BTreeSet;

use super::Examiner;
use super::entry::Entry;
use crate::classroom::manifest::{Allowance, Aspect, Part};
use crate::core::bank::{Assets, Cell, Scene, scene_key};
use crate::core::judging::JudgedRun;
use crate::core::locale::{Message, Words};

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
                && Cell::all().all(|cell| scene.top(cell) == start.item(cell));
            is_start || given.iter().any(|(_, given)| given.is_same_as(scene))
        };
        let is_copy = |scene: &Scene| {
            let edits = |of: &Scene| Cell::all().filter(|at| of.top(*at) != scene.top(*at)).count();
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

impl Entry<'_> {
    /// What is wrong with a jump that has got round a part about walking, if there was one.
    pub(super) fn forbidden_jump(&self, part: &Part, judged: &JudgedRun) -> Option<Message> {
        let (examiner, witness) = (self.examiner, judged.witness.as_ref()?);
        if part.allows(Allowance::Jump) || !examiner.expected[self.case].conduct.only_walks {
            return None;
        }
        let watches_him =
            examiner.check_of(part).is_some_and(|it| it.has_any(&["wizard_x", "wizard_y"]));
        let byte = match part.compares_any(&[Aspect::Position, Aspect::Wizard]) {
            true => witness.jump?,
            // A game may well move him by a cell at a time, or choose where he starts.
            false => {
                witness.far_jump.filter(|_| watches_him && self.means.scenes == Scenes::Given)?
            }
        };
        let word = Words::of(examiner.language).spell("jump");
        Some(Message::new("mark-jumped").with("word", word).with("line", self.player.line_at(byte)))
    }

    /// The first scene that a run has opened, and that did not do what the pupil's file says.
    pub(super) fn scene_set_aside<'s>(&self, judged: &'s JudgedRun) -> Option<&'s str> {
        let used = judged.run.stage().assets();
        let is_changed = |name: &&String| match (self.own.scene(name), used.scene(name)) {
            (Some(Ok(own)), Some(Ok(used))) => !own.is_same_as(used),
            _ => false,
        };
        judged.witness.as_ref()?.scenes.iter().find(is_changed).map(String::as_str)
    }
}

/// The names that a program's texts could be of scenes.
pub(super) fn scene_names(source: &str) -> BTreeSet<String> {
    crate::core::script::written_texts(source).iter().map(|text| scene_key(text)).collect()
}
