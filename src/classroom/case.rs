//! One world with one seed: a single trial of a program.

use super::manifest::World;
use crate::bank::scene_key;
use crate::files::{Folder, Project, Refusal, Setup};
use crate::locale::{Language, Message, fold};
use crate::run::{Event, Key, Recording, Subject};
use crate::stage::Stage;

/// A program with no input gets a key at this many of its waits; the next one is its end.
const MOST_CHECKPOINTS: usize = 20;

#[derive(Clone)]
pub(crate) struct Case {
    /// The index of its world.
    pub(crate) world: usize,
    pub(crate) seed: u64,
    pub(crate) input: Recording,
    pub(super) start: Option<Setup>,
}

/// A program played to its end in a case.
pub(super) struct Trial {
    pub(super) subject: Subject,
    /// The stage and the frame at each wait for a key, and then at the end.
    pub(super) checkpoints: Vec<(Stage, u64)>,
}

impl Case {
    pub(super) fn all_in(
        folder: &Folder,
        index: usize,
        world: &World,
    ) -> Result<Vec<Self>, Message> {
        let real_name = |name: &String| folder.find_text(name).unwrap_or_else(|| name.clone());
        let mut input = match world.input.as_ref().map(real_name) {
            Some(file) => Recording::parse(&folder.read_text(&file)?)
                .map_err(|problem| problem.in_file(&folder.shown(&file)))?,
            None => Recording::default(),
        };
        input.events.splice(..0, world.typed_answers().events);
        input.settings.extend(world.settings.iter().cloned());
        let start = world.start.as_ref().map(|name| {
            let source = if fold(name).ends_with(".bal") {
                folder.read_text(&real_name(name))?
            } else {
                format!("scene \"{}\"", scene_key(name))
            };
            Setup::of_script(Project::new(folder, name, source, &[])?, &[], Language::English)
                .map_err(Refusal::summary)
        });
        let start = start.transpose()?;
        let case = |seed: &u64| {
            let case =
                Self { world: index, seed: *seed, input: input.clone(), start: start.clone() };
            case.start
                .as_ref()
                .and_then(|start| start.problem_as_world(*seed))
                .map_or(Ok(case.clone()), Err)
        };
        world.seeds.iter().map(case).collect()
    }

    /// A program as it starts in this case's world.
    pub(crate) fn setup(&self, project: Project, language: Language) -> Result<Setup, Refusal> {
        Ok(Setup::of_script(project, &self.input.settings, language)?.in_world(self.start.clone()))
    }

    /// The stage before a program has done anything.
    pub(crate) fn first_stage(&self) -> Stage {
        let mut stage = Stage::new(Default::default());
        self.start.iter().for_each(|world| stage.inherit(world.build(self.seed).run.stage()));
        stage
    }

    pub(super) fn subject(&self, setup: &Setup, work_limit: u64) -> Subject {
        Subject::new(setup.start(self.seed), &self.input, work_limit)
    }

    pub(super) fn play(&self, setup: &Setup, work_limit: u64) -> Trial {
        let (mut subject, mut checkpoints) = (self.subject(setup, work_limit), Vec::new());
        loop {
            subject.settle(u64::MAX);
            checkpoints.push((subject.run.stage().clone(), subject.run.frame()));
            let wants_key = !subject.has_ended() && subject.run.stage().console.prompt().is_none();
            // A program that is led by an input file would take further keys for moves.
            let is_led = self.input.events.iter().any(|(frame, _)| *frame > 0);
            if !wants_key || is_led || checkpoints.len() > MOST_CHECKPOINTS {
                return Trial { subject, checkpoints };
            }
            subject.queued.extend(Event::tap(Key::Letter(' ')));
        }
    }
}
