//! The painter's right column: the bank's sheet, the item's name, and its previews.

use super::Painter;
use super::film::Film;
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, Names, STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Message, Words, fold};
use crate::core::script::item_names_in;
use crate::project;
use crate::studio::making::{Board, Work, Workspace};
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING, NOTE};
use crate::ui::{Action, Align, Button, Event, Field, Finish, Icon, Look, Ui};

const WALKABLE: Action =
    Action::new("painter-walkable", Icon("4,4 20,4 20,20 4,20 4,4; 8,12 11,16 16.5,8"));
const NOT_WALKABLE: Action = Action::new("painter-walkable", Icon("4,4 20,4 20,20 4,20 4,4"));

/// A name that is being typed. It counts letter by letter, so leaving the field loses nothing.
pub(super) struct Naming {
    field: Field,
    /// The names file as it was before, which is what a wrong name leaves it.
    before: String,
    /// The same as the typing has left it.
    pub(super) made: String,
    /// The folded names by which the project's programs mean other items.
    taken: Vec<String>,
    refusal: Option<Message>,
}

impl Painter {
    fn index(&self) -> u32 {
        self.cell.index() as u32 + 1
    }

    pub(super) fn panel(&mut self, ui: &mut Ui<'_>, card: Rect) {
        ui.card(card);
        let mut inside = card.inset(GAP);
        let sheet = match inside.width > inside.height * 3 / 2 {
            true => inside.cut_share(55, GAP).fitting(STAGE_WIDTH, STAGE_HEIGHT),
            false => {
                let height = inside.width * STAGE_HEIGHT / STAGE_WIDTH;
                inside.cut_top(height + GAP).cut_top(height)
            }
        };
        let mut row = inside.cut_top(BUTTON + 4).cut_top(BUTTON);
        if matches!(ui.event(), Some(Event::Press(_))) && !ui.under_mouse(row) {
            self.finish_naming();
        }
        self.sheet(ui, sheet);
        let number = (u32::from(self.number()) * 1000 + self.index()).to_string();
        ui.label(
            &number,
            row.cut_left(ui.text_width(&number, HEADING) + GAP),
            HEADING,
            Align::Left,
        );
        self.name(ui, row);
        if let Some(refusal) = self.naming.as_ref().and_then(|naming| naming.refusal.as_ref()) {
            ui.paragraph(&ui.word(refusal), inside, BODY.coloured(theme::ERROR));
            return;
        }
        let (index, sheet) = (self.index(), self.draft.now());
        let is_walkable = sheet.bank.names.is_walkable(index);
        let action = if is_walkable { WALKABLE } else { NOT_WALKABLE };
        let mut row = inside.cut_top(BUTTON + GAP).cut_top(BUTTON);
        let buttons = row.cut_right(2 * (BUTTON + 4));
        if ui.action(row, action, Look::chosen_if(is_walkable))
            && let Ok(text) = Names::with_walkable(sheet.names(), index, !is_walkable)
        {
            self.draft.history.change(|sheet| _ = sheet.set_names(text));
        }
        self.film_buttons(ui, &mut { buttons });
        if self.show_film(ui, inside).is_none() {
            self.previews(ui, inside);
        }
    }

    fn sheet(&mut self, ui: &mut Ui<'_>, place: Rect) {
        let board = Board::at(place);
        board.show(ui, || self.draft.now().picture(&Assets::default()));
        board.lines(ui);
        if let Some(cell) = board.cell_under_mouse(ui) {
            ui.outline(board.rect(cell), 1, theme::PAPER);
            if ui.pressed(place, Button::Left) {
                self.cell = cell;
            }
        }
        for cell in self.film.iter().flat_map(Film::cells) {
            ui.outline(board.rect(cell), 1, theme::GO);
        }
        ui.outline(board.rect(self.cell).inset(-1), 2, Colour::YELLOW);
    }

    /// An own name wins over a built-in one, so one of these would change what a program conjures.
    fn names_of_other_items(&mut self) -> Vec<String> {
        self.save();
        let Workspace { system, project, assets, .. } = &self.workspace;
        let own = u32::from(self.number()) * 1000 + self.index();
        let programs = project::programs_in(system, &project.folder).into_iter();
        let named =
            programs.flat_map(|file| item_names_in(&file.read_text().unwrap_or_default(), assets));
        named.filter(|(_, item)| item.number() != own).map(|(name, _)| name).collect()
    }

    /// A field that is left empty takes the name away.
    fn finish_naming(&mut self) {
        if let Some(naming) = self.naming.take().filter(|it| it.field.text().trim().is_empty())
            && let Ok(text) =
                Names::renamed(&naming.before, self.index(), self.workspace.language, "")
        {
            self.draft.history.stroke(|sheet| _ = sheet.set_names(text));
        }
    }

    fn name(&mut self, ui: &mut Ui<'_>, place: Rect) {
        let taken =
            (self.naming.is_none() && ui.clicked(place)).then(|| self.names_of_other_items());
        let (index, language, sheet) = (self.index(), self.workspace.language, self.draft.now());
        let name = sheet.bank.names.of(index, language).first().cloned().unwrap_or_default();
        ui.landmark("painter-name", place);
        if let Some(taken) = taken {
            let before = sheet.names().to_owned();
            self.naming = Some(Naming {
                field: Field::new(&name),
                made: before.clone(),
                before,
                taken,
                refusal: None,
            });
            self.draft.history.end_stroke();
        }
        let Some(naming) = &mut self.naming else {
            Field::new(&name).show(ui, place, BODY, false);
            if name.is_empty() {
                ui.value(&ui.say("painter-name"), place.padded(GAP, 0), NOTE);
            }
            return;
        };
        ui.wants_text();
        let typed = naming.field.text().to_owned();
        let finish = naming.field.show(ui, place, BODY, true);
        if naming.field.text() != typed {
            let name = naming.field.text().split_whitespace().collect::<Vec<_>>().join("_");
            let renamed = match Words::of(language).id(&fold(&name)).is_some()
                || naming.taken.contains(&fold(&name))
            {
                true => Err(Message::new("painter-name-taken").with("name", name)),
                // Programs follow the name, and must not lose it just before a new one is typed.
                false if name.is_empty() => Ok(naming.before.clone()),
                false => Names::renamed(&naming.before, index, language, &name),
            };
            naming.refusal = renamed.as_ref().err().cloned();
            let text = renamed.unwrap_or_else(|_| naming.before.clone());
            naming.made.clone_from(&text);
            self.draft.history.stroke(|sheet| _ = sheet.set_names(text));
        }
        match finish {
            Some(Finish::Accepted) if naming.refusal.is_none() => self.finish_naming(),
            Some(Finish::Cancelled) => {
                let text = std::mem::take(&mut naming.before);
                self.draft.history.stroke(|sheet| _ = sheet.set_names(text));
                self.naming = None;
            }
            _ => {}
        }
    }

    /// The item at its own size on the black stage, and next to its like, as a wall or a lawn is.
    fn previews(&self, ui: &mut Ui<'_>, mut area: Rect) {
        let mut show = |name, place: Rect, count: i32, zoom: i32| {
            ui.fill(place, Colour::BLACK);
            ui.tip(place, |ui| ui.say(name));
            let (width, height) = (CELL_WIDTH * zoom, CELL_HEIGHT * zoom);
            let tiles = place.centred(count * width, count * height);
            ui.within(place, |ui| {
                for at in 0..count * count {
                    let tile = Rect::new(
                        tiles.x + at % count * width,
                        tiles.y + at / count * height,
                        width,
                        height,
                    );
                    ui.sprite(self.item(), tile);
                }
            });
        };
        let single = area.cut_left(area.width / 4);
        area.cut_left(GAP);
        show("painter-real-size", single, 1, 1);
        let zoom = (area.height / (3 * CELL_HEIGHT)).clamp(1, 2);
        let count = (area.width / (CELL_WIDTH * zoom)).max(area.height / (CELL_HEIGHT * zoom)) + 1;
        show("painter-tiled", area, count | 1, zoom);
    }
}
