//! A lesson in which the pupil reads a program, and marks what it will do before it runs.

use crate::classroom::{Examiner, Exercise, Kind, Prediction};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Cell, ItemId};
use crate::core::canvas::{Rect, Sprite};
use crate::core::locale::{Language, Message};
use crate::core::source::FileId;
use crate::project::Setup;
use crate::studio::code::Reader;
use crate::studio::debugger::{Debugger, Start};
use crate::studio::icons::Snippet;
use crate::studio::illustrator::Illustrator;
use crate::studio::item_picker::{ITEM_GROUND, describe};
use crate::studio::marks::View;
use crate::studio::workshop::Workshop;
use crate::studio::workshop::file::Dialog;
use crate::ui::theme::{self, BUTTON, GAP, STRONG, Style};
use crate::ui::{Align, Button, Field, Look, Scroll, Ui};

/// Baltík, facing the pupil.
const WIZARD: ItemId = ItemId::known(100_006);
const TOOL: (i32, i32) = (CELL_WIDTH * 3 / 2 + 10, CELL_HEIGHT * 3 / 2 + 10);

pub(super) struct Question {
    setup: Setup,
    icons: Option<Snippet>,
    scroll: Scroll,
    reader: Reader,
    /// What a click on the stage marks: an item, or with none Baltík's place.
    tools: Vec<Option<ItemId>>,
    tool: usize,
    printed: Option<(Field, Scroll)>,
}

impl Question {
    pub(super) fn of(
        exercise: &Exercise,
        examiner: &Examiner,
        illustrator: &Illustrator,
        answer: &str,
        language: Language,
    ) -> Result<Option<Self>, Message> {
        if examiner.manifest.kind != Kind::Predict {
            return Ok(None);
        }
        let (solution, asked) = (exercise.solution(language, &[])?, examiner.asked());
        let icons = Snippet::of_program(&solution.source, &illustrator.assets, language);
        let items = examiner
            .changed_items()
            .into_iter()
            .chain(examiner.prediction().items.into_values().find(|it| *it == ItemId::EMPTY));
        Ok(Some(Self {
            setup: examiner.cases[0]
                .setup(solution, language)
                .map_err(|refusal| refusal.summary())?,
            icons,
            scroll: Scroll::default(),
            reader: Reader::default(),
            tools: items
                .filter(|_| asked.items)
                .map(Some)
                .chain(asked.wizard.then_some(None))
                .collect(),
            tool: 0,
            printed: asked
                .printed
                .then(|| (Field::area(&Prediction::parse(answer).printed), Scroll::default())),
        }))
    }
}

/// A mark has a question mark, so that it is not taken for the real thing.
fn guess(ui: &mut Ui<'_>, place: Rect, sprite: Option<&Sprite>) {
    if let Some(sprite) = sprite {
        ui.sprite(sprite, place);
    }
    ui.outline(place, 2, theme::PAPER);
    let dot = Rect::new(place.x - 3, place.y - 3, 13, 13);
    ui.rounded(dot, 6, theme::ACCENT);
    ui.label("?", dot, Style { size: 10, ..STRONG.coloured(theme::PAPER) }, Align::Centre);
}

impl Workshop {
    pub(in crate::studio::workshop) fn is_prediction(&self) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.question.is_some())
    }

    /// The program may be run only once the pupil has said what it will do.
    pub(in crate::studio::workshop) fn run_question(&mut self, paused: bool) {
        let Some((question, lesson)) =
            self.lesson.as_ref().and_then(|it| Some((it.question.as_ref()?, it)))
        else {
            return;
        };
        if !lesson.is_checked() {
            self.dialog = Some(Dialog::Notice(Message::new("predict-first")));
            return;
        }
        let start = Start {
            seed: Some(lesson.case().seed),
            input: lesson.case().input.clone(),
            paused,
            is_only_played: true,
            ..Start::default()
        };
        self.run = Some((
            Debugger::new(self.autosave.system(), question.setup.clone(), start),
            self.document.revision(),
        ));
    }

    /// Takes the editor's place: what to mark with, and the program to read.
    pub(in crate::studio::workshop) fn question(&mut self, ui: &mut Ui<'_>, card: Rect) {
        let lit = self.current_run().map(|run| run.lit(FileId::MAIN)).unwrap_or_default();
        let Some((question, assets)) = self
            .lesson
            .as_mut()
            .and_then(|it| Some((it.question.as_mut()?, &it.illustrator.assets)))
        else {
            return;
        };
        ui.card(card);
        let mut inside = card.inset(GAP);
        if let Some((field, scroll)) = &mut question.printed {
            let mut prediction = Prediction::parse(self.document.text());
            // An undo or another window may have changed the answer.
            if field.text().lines().ne(prediction.printed.lines())
                && field.text().trim_end() != prediction.printed.trim_end()
            {
                *field = Field::area(&prediction.printed);
            }
            let mut area = inside.cut_bottom((inside.height / 3).min(150));
            ui.value(&ui.say("predict-printed"), area.cut_top(30), STRONG.coloured(theme::ACCENT));
            ui.takes_text(area);
            ui.landmark("predict-printed", area);
            field.show_area(ui, area, scroll, true);
            prediction.printed = field.text().to_owned();
            self.document.set_text(&prediction.to_string());
        }
        if let Some(chosen) = question.tools.get(question.tool) {
            let advice = ui.say(if chosen.is_some() { "predict-items" } else { "predict-wizard" });
            inside.cut_top(ui.paragraph(&advice, inside, STRONG.coloured(theme::ACCENT)) + 4);
            let has_choice = chosen.is_some() || question.tools.len() > 1;
            let mut row = inside.cut_top(if has_choice { TOOL.1 + GAP } else { 0 }).cut_top(TOOL.1);
            let width = TOOL.0.min(row.width / question.tools.len() as i32 - 4).max(BUTTON);
            for (index, tool) in question.tools.iter().enumerate().filter(|_| has_choice) {
                let (place, item) =
                    (row.cut_left(width + 4).cut_left(width), tool.unwrap_or(WIZARD));
                if ui.blank_button(place, Look::chosen_if(index == question.tool)).1 {
                    question.tool = index;
                }
                if index == question.tool {
                    ui.outline(place, 3, theme::ACCENT);
                }
                let picture = place.inset(5).fitting(CELL_WIDTH, CELL_HEIGHT);
                ui.fill(picture, ITEM_GROUND);
                assets.sprite(item).inspect(|sprite| ui.sprite(sprite, picture));
                ui.tip(place, |ui| describe(assets, item, ui.language()));
                ui.landmark(&format!("mark {}", item.number()), place);
            }
        }
        ui.value(&ui.say("predict-read"), inside.cut_top(28), STRONG.coloured(theme::BAR));
        match (question.icons.as_ref().filter(|_| !self.shows_text), &question.setup.listing) {
            (Some(icons), _) => question.scroll.show(ui, inside, |ui, page| {
                icons.draw(ui, (page.x, page.y), page.width, &lit);
                icons.height(ui, page.width)
            }),
            (None, Some(listing)) => {
                question.reader.show(ui, inside, listing, &lit, &mut Default::default())
            }
            (None, None) => {}
        }
    }

    /// Shows her marks on the stage, where a click sets one or takes it away.
    pub(super) fn mark_prediction(&mut self, ui: &mut Ui<'_>, view: View) {
        let Some((question, lesson)) =
            self.lesson.as_ref().and_then(|it| Some((it.question.as_ref()?, it)))
        else {
            return;
        };
        let (mut prediction, assets) =
            (Prediction::parse(self.document.text()), &lesson.illustrator.assets);
        // Over a run, only the frames stay, so that she sees what really happens under them.
        let picture = |item| assets.sprite(item).filter(|_| self.run.is_none());
        let items = prediction
            .items
            .iter()
            .filter_map(|((x, y), item)| Some((Cell::new((*x).into(), (*y).into())?, *item)));
        for (cell, item) in items.chain(prediction.wizard.map(|cell| (cell, WIZARD))) {
            guess(ui, view.rect(cell.rect()), picture(item));
        }
        let (x, y) = ui.mouse_in_picture(view.place, view.size);
        let cell = Cell::new((x / CELL_WIDTH).into(), (y / CELL_HEIGHT).into());
        let Some((cell, tool)) = cell
            .zip(question.tools.get(question.tool))
            .filter(|_| ui.pressed(view.place, Button::Left))
        else {
            return;
        };
        match tool {
            Some(item) if prediction.items.remove(&(cell.x(), cell.y())) == Some(*item) => {}
            Some(item) => _ = prediction.items.insert((cell.x(), cell.y()), *item),
            None => prediction.wizard = Some(cell),
        }
        self.document.set_text(&prediction.to_string());
    }
}
