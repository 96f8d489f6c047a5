//! The pictures by which a child knows their projects. Each is made once it is in view.

use super::conjure::Deeds;
use super::making::Work;
use super::painter::Sheet;
use super::route::Maker;
use crate::classroom::Exercise;
use crate::core::bank::{LARGEST_PICTURE, STAGE_HEIGHT, STAGE_WIDTH, Scene};
use crate::core::canvas::{Canvas, Rect};
use crate::core::judging::JudgedRun;
use crate::core::locale::Language;
use crate::core::run::Recording;
use crate::core::stage::Stage;
use crate::project::{Project, Setup, as_edited};
use crate::system::{Job, System};
use crate::ui::{Ui, theme};

/// A program is played only this far for its picture.
pub(super) const PREVIEW_WORK: u64 = 2_000_000;

pub(super) struct Portrait {
    pub(super) project: Project,
    exercise: Option<Exercise>,
    is_wanted: bool,
    picture: Option<Canvas>,
    job: Option<Job<Canvas>>,
}

impl Portrait {
    pub(super) fn of(project: Project, exercise: Option<Exercise>) -> Self {
        Self { project, exercise, is_wanted: false, picture: None, job: None }
    }

    /// The height that goes with a width.
    pub(super) fn height(width: i32) -> i32 {
        width * STAGE_HEIGHT / STAGE_WIDTH
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>, place: Rect) {
        self.is_wanted = true;
        ui.fill(place, theme::INK);
        if let Some(picture) = &self.picture {
            let own = place.fitting(picture.width(), picture.height());
            // Rounding would leave a dark line beside a picture of the stage's own shape.
            let is_close = place.width - own.width < 5 && place.height - own.height < 5;
            ui.picture(picture, if is_close { place } else { own });
        }
    }

    /// Works on the first picture that is wanted, and says whether there was one.
    pub(super) fn make_next<'a>(
        mut all: impl Iterator<Item = &'a mut Self>,
        system: &System,
        language: Language,
    ) -> bool {
        let Some(next) = all.find(|one| one.is_wanted && one.picture.is_none()) else {
            return false;
        };
        let job = next.job.get_or_insert_with(|| {
            let (own, project, exercise) =
                (system.clone(), next.project.clone(), next.exercise.clone());
            Job::start(system, move |_| {
                let picture = make(&own, &project, exercise.as_ref(), language);
                Ok(Some(
                    picture
                        .unwrap_or_else(|| Stage::new(Default::default()).compose(false))
                        .halved(),
                ))
            })
        });
        if let Some(made) = job.poll() {
            (next.picture, next.job) = (Some(made.unwrap_or_else(|_| Canvas::new(1, 1))), None);
        }
        true
    }
}

/// The stage as the last run left it; else as the program leaves it; else the latest scene or items.
fn make(
    system: &System,
    project: &Project,
    exercise: Option<&Exercise>,
    language: Language,
) -> Option<Canvas> {
    if let Some(stored) =
        project.picture_file().and_then(|file| Canvas::decoded(&file.read().ok()?, LARGEST_PICTURE))
    {
        return Some(stored);
    }
    let bundle = project.bundle(system, project.source(system).ok()?).ok()?;
    if let Some(name) = project.latest_sketch(system) {
        let parts = vec![as_edited(system, &project.folder).read(&name).ok()?];
        return Some(match Maker::of_file(&name)? {
            Maker::Builder => Scene::default().with_parts(&parts).ok()?.picture(&bundle.assets),
            Maker::Conjurer => Deeds::default().with_parts(&parts).ok()?.picture(&bundle.assets),
            Maker::Painter => Sheet::default().with_parts(&parts).ok()?.close_up(),
        });
    }
    let setup = match exercise {
        Some(exercise) => exercise.setup_of(bundle, &[], language),
        None => Setup::of_script(bundle, &[], language),
    };
    let mut judged = JudgedRun::new(setup.ok()?.start(0), &Recording::default(), PREVIEW_WORK);
    judged.settle(u64::MAX);
    Some(judged.run.picture())
}
