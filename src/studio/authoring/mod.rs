//! The screen on which a teacher makes an exercise of a project, step by step.

mod steps;

use std::time::Duration;

use super::bar;
use super::making::Workspace;
use super::route::{Go, Outcome, Route};
use super::saving::{self, Editing, Preview, VERSIONS};
use super::screen::{Context, Screen};
use crate::classroom::{Examiner, Made, Recipe};
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, Message, decode};
use crate::project::{self, Autosave, Editor, Parts, Project};
use crate::system::Job;
use crate::ui::theme::{BODY, BUTTON, GAP};
use crate::ui::{Action, Field, Icon, Look, Scroll, Ui};

const STEPS: [&str; 5] =
    ["author-stage", "author-statement", "author-parts", "author-palette", "author-verdict"];
const STATEMENT: usize = 1;
const NEXT: Action = Action::new("author-next", Icon("4,12 19,12; 13,5.5 19.5,12 13,18.5"));

/// The recipe, with the fields that its texts are typed in.
struct Form {
    recipe: Recipe,
    title: Field,
    statement: Field,
    revision: u64,
}

/// An exercise with the picture of its goal.
type Tried = (Made, Option<Canvas>);

pub(super) struct Authoring {
    workspace: Workspace,
    form: Form,
    autosave: Autosave,
    step: usize,
    types_title: bool,
    /// What has last come of it.
    tried: Option<Result<Tried, Message>>,
    /// The revision that this is of, or will be once the job is done; none after the project has changed.
    tried_revision: Option<u64>,
    job: Option<Job<Tried>>,
    scroll: Scroll,
}

impl Form {
    fn of(recipe: Recipe, revision: u64) -> Self {
        let title = Field::selected_from(&recipe.title, recipe.title.len());
        Self { title, statement: Field::area(&recipe.statement), recipe, revision }
    }
}

impl Editor for Form {
    fn revision(&self) -> u64 {
        self.revision
    }

    fn parts(&self) -> Parts {
        vec![self.recipe.to_json().into()]
    }

    fn take(&mut self, parts: &Parts) -> Result<(), Message> {
        *self = Self::of(Recipe::parse(&decode(&parts[0])?)?, self.revision + 1);
        Ok(())
    }
}

impl Authoring {
    pub(super) fn open(workspace: Workspace) -> Result<Self, Message> {
        let (mut autosave, parts) =
            Autosave::open(&workspace.system, vec![workspace.folder().join(Recipe::FILE)])?;
        let recipe = parts.map(|parts| Recipe::parse(&decode(&parts[0])?)).transpose()?;
        if recipe.is_none() {
            // A project is listed only once it has a program, and opens here only once it has a recipe.
            _ = workspace.project.program_file().create(&[]);
            autosave.touch();
        }
        let form = Form::of(recipe.unwrap_or_default(), 0);
        Ok(Self {
            workspace,
            form,
            autosave,
            step: 0,
            types_title: true,
            tried: None,
            tried_revision: None,
            job: None,
            scroll: Scroll::default(),
        })
    }

    fn try_out(&self) -> Job<Tried> {
        let (Workspace { system, project, language, .. }, recipe) =
            (self.workspace.clone(), self.form.recipe.clone());
        Job::start(&self.workspace.system, move |_| {
            let solution = project.bundle(&system, project.source(&system)?)?;
            let made =
                recipe.make(&project::as_edited(&system, &project.folder), &solution, language)?;
            let goal = Examiner::new(&made.exercise, language)
                .ok()
                .map(|examiner| examiner.goal(0).clone());
            Ok(Some((made, goal)))
        })
    }

    fn turn_to(&mut self, step: usize) {
        (self.step, self.scroll) = (step, Scroll::default());
        let title = self.form.recipe.title.trim();
        if !title.is_empty() && self.workspace.project.title() != title {
            // The recipe has the title too, so nothing is lost if this fails.
            _ = self.workspace.project.rename(title);
        }
    }
}

impl Screen for Authoring {
    fn show(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go> {
        let (mut row, mut desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row).then_some(Go::BACK);
        let versions = ui.tool_left(&mut row, VERSIONS, Look::OnBar).then_some(Go::Versions);
        if self.step + 1 < STEPS.len() && ui.sparing_right(&mut row, 200, NEXT, Look::Go) {
            self.turn_to(self.step + 1);
        }
        saving::file_name(ui, row, &self.title(ui.language()).unwrap_or_default(), &self.autosave);
        let tabs = desk.cut_top(BUTTON + GAP).cut_top(BUTTON + 4);
        ui.tabs(tabs, &STEPS, self.step).inspect(|step| self.turn_to(*step));
        ui.card(desk);
        let inside = desk.centred(desk.width.min(1100), desk.height).inset(if ui.is_wide() {
            2 * GAP
        } else {
            GAP
        });
        self.step(ui, inside, context).or(leaves).or(versions)
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        // Typing must not wait for it.
        if self.step != STATEMENT
            && self.tried_revision.replace(self.form.revision) != Some(self.form.revision)
        {
            self.job = Some(self.try_out());
        }
        let Some(job) = &mut self.job else { return false };
        if let Some(tried) = job.poll() {
            (self.tried, self.job) = (Some(tried), None);
        }
        true
    }

    fn title(&self, language: Language) -> Option<String> {
        let own = Some(self.form.recipe.title.trim().to_owned()).filter(|title| !title.is_empty());
        own.or_else(|| Some(language.say("launcher-author")))
    }

    fn editing(&mut self) -> Option<&mut dyn Editing> {
        Some(self)
    }

    fn resume(&mut self, outcome: Outcome) -> Option<Go> {
        self.tried_revision = None;
        // Trying the exercise out tells of a file that cannot be read.
        _ = self.workspace.reload();
        let Outcome::Made(workspace, addition) = outcome else { return None };
        Some(Go::To(Route::Program(workspace, addition)))
    }

    fn close(&mut self) {
        self.turn_to(0);
    }
}

impl Editing for Authoring {
    fn draft(&mut self) -> (&mut Autosave, &mut dyn Editor) {
        (&mut self.autosave, &mut self.form)
    }

    fn project(&self) -> &Project {
        &self.workspace.project
    }

    fn preview(
        &mut self,
        ui: &mut Ui<'_>,
        view: &mut Preview,
        area: Rect,
        parts: &Parts,
        _: &Parts,
    ) {
        let recipe = decode(&parts[0]).map_err(Message::from).and_then(|text| Recipe::parse(&text));
        let text = recipe.map_or_else(
            |problem| ui.word(&problem),
            |it| format!("{}\n\n{}", it.title, it.statement),
        );
        view.scroll.show(ui, area, |ui, page| ui.paragraph(&text, page.inset(GAP), BODY) + 2 * GAP);
    }
}
