//! One world with one seed: a single trial of a program.

use super::manifest::{Part, World};
use crate::core::bank::scene_key;
use crate::core::locale::{Language, Message, fold};
use crate::core::run::Recording;
use crate::core::stage::Stage;
use crate::project::{Bundle, Folder, Refusal, Setup};

#[derive(Clone)]
pub(crate) struct Case {
    /// The index of its world.
    pub(crate) world: usize,
    pub(crate) seed: u64,
    /// The input file, with the answers typed ahead of it.
    pub(crate) input: Recording,
    pub(super) file_input: Recording,
    pub(super) answers: Vec<String>,
    pub(super) start: Option<Setup>,
}

impl Case {
    pub(super) fn all_in(
        folder: &Folder,
        index: usize,
        world: &World,
    ) -> Result<Vec<Self>, Message> {
        let real_name = |name: &String| folder.find_text(name).unwrap_or_else(|| name.clone());
        let file_input = match world.input.as_ref().map(real_name) {
            Some(file) => Recording::parse(&folder.read_text(&file)?)
                .map_err(|problem| problem.in_file(&folder.shown(&file)))?,
            None => Recording::default(),
        };
        let mut input = file_input.clone();
        input.events.splice(..0, world.typed_answers().events);
        input.settings.extend(world.settings.iter().cloned());
        let start = world.start.as_ref().map(|name| {
            let source = if fold(name).ends_with(".bal") {
                folder.read_text(&real_name(name))?
            } else {
                format!("scene \"{}\"", scene_key(name))
            };
            Setup::of_script(Bundle::new(folder, name, source, &[])?, &[], Language::English)
                .map_err(Refusal::summary)
        });
        let start = start.transpose()?;
        let case = |seed: &u64| {
            let case = Self {
                world: index,
                seed: *seed,
                input: input.clone(),
                file_input: file_input.clone(),
                answers: world.answers.clone(),
                start: start.clone(),
            };
            case.start
                .as_ref()
                .and_then(|start| start.problem_as_world(*seed))
                .map_or(Ok(case.clone()), Err)
        };
        world.seeds.iter().map(case).collect()
    }

    /// A program as it starts in this case's world.
    pub(crate) fn setup(&self, bundle: Bundle, language: Language) -> Result<Setup, Refusal> {
        Ok(Setup::of_script(bundle, &self.input.settings, language)?.in_world(self.start.clone()))
    }

    /// The stage before a program has done anything.
    pub(crate) fn first_stage(&self) -> Stage {
        let mut stage = Stage::new(Default::default());
        self.start.iter().for_each(|world| stage.inherit(world.build(self.seed).run.stage()));
        stage
    }

    /// Whether its input file has events for the program to wait for.
    pub(super) fn is_led(&self) -> bool {
        self.file_input.events.iter().any(|(frame, _)| *frame > 0)
    }
}

impl Part {
    pub(super) fn applies_to(&self, case: &Case) -> bool {
        self.worlds.is_empty() || self.worlds.contains(&case.world)
    }
}
