//! What each step of making an exercise shows.

use super::Authoring;
use crate::classroom::{Made, edition};
use crate::core::bank::Scene;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::Message;
use crate::project::{Preference, archive};
use crate::studio::making::{Draft, LANDSCAPE, Work};
use crate::studio::route::{Addition, Go, Maker, Route};
use crate::studio::saving::{HAND_IN, SAVE_AS_FILE};
use crate::studio::screen::Context;
use crate::studio::transfer::{Export, FirstFolder};
use crate::studio::{bar, icons, marks, scene};
use crate::ui::theme::{self, BODY, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Action, Align, Event, Finish, Icon, Key, Look, Ui};

const BUILD: Action = Action::new("author-build", LANDSCAPE);
const SOLVE: Action = Action::new("author-solve", Icon::EDIT);
const FEWER: Action = Action::new("grading-fewer", Icon::MINUS);
const MORE: Action = Action::new("grading-more", Icon::PLUS);
const ASSIGN: Action = Action::new("author-assign", HAND_IN.icon);
const FOR_PUPILS: Action = Action::new("author-for-pupils", SAVE_AS_FILE.icon);
const FOR_TEACHERS: Action = Action::new("author-for-teachers", bar::TEACHER);

const MOST_POINTS: u32 = 20;

/// Takes the place of a step's explanation off its top.
fn explain(ui: &mut Ui<'_>, area: &mut Rect, id: &'static str) {
    if !ui.is_low() {
        area.cut_top(ui.paragraph(&ui.say(id), *area, NOTE) + GAP);
    }
}

impl Authoring {
    pub(super) fn step(&mut self, ui: &mut Ui<'_>, area: Rect, context: &Context) -> Option<Go> {
        match self.step {
            0 => return self.stage(ui, area).map(Go::To),
            1 => self.statement(ui, area),
            2 => self.parts(ui, area),
            3 => self.palette(ui, area),
            _ => return self.verdict(ui, area, context),
        }
        None
    }

    /// Until there is an exercise, it says why there is none.
    fn tell_if_unmade(&self, ui: &mut Ui<'_>, area: Rect) {
        match &self.tried {
            Some(Err(problem)) => {
                _ = ui.paragraph(&ui.word(problem), area, STRONG.coloured(theme::WARNING))
            }
            None => _ = ui.paragraph(&ui.say("lesson-checking"), area, NOTE),
            Some(Ok(_)) => {}
        }
    }

    fn stage(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> Option<Route> {
        let workspace = &self.workspace;
        let name = Draft::<Scene>::latest(workspace).map(|file| scene::name_of(&file));
        let start = name.as_ref().and_then(|name| workspace.assets.scene(name)?.as_ref().ok());
        let start =
            ui.draws().then(|| start.cloned().unwrap_or_default().picture(&workspace.assets));
        let goal = self.tried.as_ref().and_then(|tried| tried.as_ref().ok()?.1.as_ref());
        let half = |ui: &mut Ui<'_>,
                    mut half: Rect,
                    action: Action,
                    about,
                    picture: Option<&Canvas>| {
            let is_clicked =
                ui.action_left(&mut half.cut_top(BUTTON + GAP).cut_top(BUTTON), action, Look::Main);
            explain(ui, &mut half, about);
            match picture {
                Some(picture) if half.height > GAP => _ = marks::picture(ui, half, picture, None),
                _ => self.tell_if_unmade(ui, half),
            }
            is_clicked
        };
        if half(ui, area.cut_share(50, 2 * GAP), BUILD, "author-build-about", start.as_ref()) {
            return Some(Route::Make(Maker::Builder, Some(workspace.clone())));
        }
        half(ui, area, SOLVE, "author-solve-about", goal).then(|| {
            let source = workspace.project.source(&workspace.system).unwrap_or_default();
            let has_scene = workspace
                .project
                .bundle(&workspace.system, source)
                .is_ok_and(|it| it.script(&[]).uses("scene"));
            Route::Program(
                workspace.clone(),
                name.filter(|_| !has_scene).map_or(Addition::Nothing, Addition::Scene),
            )
        })
    }

    fn statement(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let form = &mut self.form;
        let mut row = area.cut_top(BUTTON + GAP).cut_top(BUTTON);
        let label = ui.say("author-title");
        ui.label(&label, row.cut_left(ui.text_width(&label, STRONG) + GAP), STRONG, Align::Left);
        explain(ui, &mut area, "author-statement-about");
        ui.landmark("author-text", area);
        if matches!(ui.event(), Some(Event::Press(_)))
            && (ui.under_mouse(row) || ui.under_mouse(area))
        {
            self.types_title = ui.under_mouse(row);
        }
        self.types_title ^= ui.key(Key::Tab);
        self.types_title &=
            form.title.show(ui, row, BODY, self.types_title) != Some(Finish::Accepted);
        form.statement.show_area(ui, area, &mut self.scroll, !self.types_title);
        if (form.title.text(), form.statement.text())
            != (&form.recipe.title, &form.recipe.statement)
        {
            (form.recipe.title, form.recipe.statement) =
                (form.title.text().to_owned(), form.statement.text().to_owned());
            form.revision += 1;
        }
    }

    fn parts(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let Some(Ok((made, _))) = &self.tried else { return self.tell_if_unmade(ui, area) };
        explain(ui, &mut area, "author-parts-about");
        let form = &mut self.form;
        self.scroll.show(ui, Rect { width: area.width.min(760), ..area }, |ui, mut page| {
            let top = page.y;
            for criterion in &made.criteria {
                let text =
                    ui.paragraph_height(&criterion.title, page.width - 4 * (BUTTON + 4), BODY);
                let (mut row, old) =
                    (page.cut_top(text.max(BUTTON) + GAP), form.recipe.points_of(criterion));
                let mut new = old
                    + u32::from(ui.tool_right(
                        &mut row,
                        MORE,
                        Look::Plain.usable_if(old < MOST_POINTS),
                    ));
                ui.label(&old.to_string(), row.cut_right(BUTTON + 4), STRONG, Align::Centre);
                new -= u32::from(ui.tool_right(&mut row, FEWER, Look::Plain.usable_if(old > 0)));
                ui.landmark(&format!("criterion {}", criterion.id), row);
                if ui.clicked(row) {
                    new = if old == 0 { criterion.usual } else { 0 };
                }
                ui.check_box(row.cut_left(BUTTON + 4), old > 0);
                ui.paragraph(&criterion.title, row.centred(row.width, text), BODY);
                if new != old {
                    form.recipe.points.insert(criterion.id.to_owned(), new);
                    form.revision += 1;
                }
            }
            page.y - top
        });
    }

    fn palette(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        explain(ui, &mut area, "author-palette-about");
        let words = self.tried.iter().flatten().flat_map(|(made, _)| made.words.clone());
        let changes = icons::choose_first(
            ui,
            (area, &mut self.scroll),
            &Vec::from_iter(words),
            &mut self.form.recipe.palette,
        );
        self.form.revision += u64::from(changes);
    }

    fn verdict(&mut self, ui: &mut Ui<'_>, mut area: Rect, context: &Context) -> Option<Go> {
        if self.job.is_some() || self.tried_revision != Some(self.form.revision) {
            ui.paragraph(&ui.say("lesson-checking"), area, NOTE);
            return None;
        }
        let Some(Ok((made, _))) = &self.tried else {
            self.tell_if_unmade(ui, area);
            return None;
        };
        let (mut row, is_usable) =
            (area.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON), made.problems.is_empty());
        let assigns = context.system.teaching.is_some()
            && ui.action_left(&mut row, ASSIGN, Look::Go.usable_if(is_usable));
        let [for_pupils, for_teachers] = [FOR_PUPILS, FOR_TEACHERS].map(|action| {
            ui.folded_if(row.width < ui.action_width(action), |ui| {
                ui.action_left(&mut row, action, Look::Plain.usable_if(is_usable))
            })
        });
        let (id, colour, found) = match () {
            () if !is_usable => ("author-unusable", theme::ERROR, &made.problems),
            () if made.misjudgements.is_empty() => ("author-sound", theme::GO, &made.misjudgements),
            () => ("author-misjudges", theme::WARNING, &made.misjudgements),
        };
        self.scroll.show(ui, area, |ui, mut page| {
            let top = page.y;
            page.cut_top(ui.paragraph(&ui.say(id), page, STRONG.coloured(colour)) + GAP);
            found.iter().for_each(|it| {
                _ = page.cut_top(ui.paragraph(&format!("• {}", ui.word(it)), page, BODY) + GAP / 2)
            });
            page.y - top
        });
        let route = (assigns || for_pupils || for_teachers)
            .then(|| self.way_out(made, assigns, for_pupils))?;
        Some(route.map_or_else(Go::tell, Go::To))
    }

    fn way_out(
        &self,
        Made { exercise, .. }: &Made,
        assigns: bool,
        is_for_pupils: bool,
    ) -> Result<Route, Message> {
        let language = self.workspace.language;
        let zip = archive::pack(if is_for_pupils {
            edition(std::slice::from_ref(exercise), language)?
        } else {
            exercise.files()?
        })?;
        let (title, stem) = match is_for_pupils {
            true => ("author-for-pupils", exercise.id.clone()),
            false => (
                "author-for-teachers",
                Message::new("author-with-solution")
                    .with("id", exercise.id.as_str())
                    .text(language),
            ),
        };
        let start = FirstFolder::remembered(Preference::Files);
        Ok(if assigns {
            Route::Teach(Some(zip))
        } else {
            Route::Export(Export::of_bytes(title, (stem, ".zip"), start, zip))
        })
    }
}
