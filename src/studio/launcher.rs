//! The first screen: the exercises as cards to pick from.

use std::path::PathBuf;
use std::time::Duration;

use super::app::{Go, Screen};
use super::storage::{Chooser, OPEN};
use super::ui::theme::{self, BUTTON, GAP, HEADING, NOTE, TITLE};
use super::ui::{Action, Align, Answer, Event, Icon, Key, Look, Markdown, Scroll, Ui};
use super::{Origin, Player, Start, Workshop, bar, workshop};
use crate::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId, STAGE_HEIGHT, STAGE_WIDTH};
use crate::canvas::{Canvas, Rect};
use crate::classroom::Exercise;
use crate::debug::Playback;
use crate::files;
use crate::locale::{Language, Message};

const NEW_PROGRAM: Action = Action::new("launcher-new", Icon::PLUS).key(Key::Control('n'));
const CONTINUE: Action = Action::new("launcher-continue", Icon::EDIT);

/// The name under which the chosen language is remembered.
const LAST_LANGUAGE: &str = "language";

const NARROWEST_CARD: i32 = 280;
const CAPTION: i32 = 100;
const MASCOT: ItemId = ItemId::known(100_006);

pub(crate) struct Launcher {
    language: Language,
    cards: Vec<Card>,
    /// The card that the arrow keys have come to.
    chosen: Option<usize>,
    scroll: Scroll,
    last_program: Option<PathBuf>,
    chooser: Option<Chooser>,
    notice: Option<Message>,
}

struct Card {
    exercise: Exercise,
    title: String,
    summary: String,
    /// Made after the first frame, one in each, so that the window opens at once.
    picture: Option<Canvas>,
}

impl Launcher {
    pub(crate) fn new(language: Language) -> Self {
        let card = |exercise: Exercise| Card {
            title: exercise.title(language),
            summary: Markdown::new(&exercise.statement(language)).summary(),
            picture: None,
            exercise,
        };
        Self {
            language,
            cards: Exercise::built_in().into_iter().map(card).collect(),
            chosen: None,
            scroll: Scroll::default(),
            last_program: Workshop::last_program(),
            chooser: None,
            notice: None,
        }
    }

    /// The language that was last chosen here.
    pub(crate) fn last_language() -> Option<Language> {
        Language::from_code(&files::recall(LAST_LANGUAGE)?)
    }

    fn main(&mut self, ui: &mut Ui<'_>) -> Result<Option<Box<dyn Screen>>, Message> {
        let (mut row, mut desk) = bar::frame(ui);
        let mascot =
            row.cut_left(CELL_WIDTH * 3 / 2).centred(CELL_WIDTH * 3 / 2, CELL_HEIGHT * 3 / 2);
        Assets::default().sprite(MASCOT).inspect(|sprite| ui.sprite(sprite, mascot));
        Self::languages(ui, &mut row);
        ui.label("Baltík", row, TITLE.coloured(theme::PAPER), Align::Left);
        if let Some(editor) = self.buttons(ui, desk.cut_top(BUTTON + 4).padded(GAP / 2, 0))? {
            return Ok(Some(editor));
        }
        ui.label(
            &ui.say("launcher-pick"),
            desk.cut_top(40).padded(GAP / 2, 0),
            HEADING.coloured(theme::BAR),
            Align::Left,
        );
        let Some(exercise) = self.cards(ui, desk).map(|picked| self.cards[picked].exercise.clone())
        else {
            return Ok(None);
        };
        let setup = exercise.setup(self.language, &[], &[]).map_err(|refusal| refusal.summary())?;
        Ok(Some(Box::new(Player::new(setup, Origin::Exercise(exercise), Start::default()))))
    }

    /// The row of buttons that lead to the user's own work.
    fn buttons(
        &mut self,
        ui: &mut Ui<'_>,
        mut row: Rect,
    ) -> Result<Option<Box<dyn Screen>>, Message> {
        if ui.action_left(&mut row, NEW_PROGRAM, Look::Main) {
            return Ok(Some(Box::new(Workshop::fresh(self.language))));
        }
        if ui.action_left(&mut row, OPEN, Look::Plain) {
            let folder = self
                .last_program
                .as_deref()
                .map_or_else(files::documents, |last| files::parent(last).to_owned());
            self.chooser = Some(Chooser::open("storage-open", &folder, &[".bal"]));
        }
        if let Some(last) = &self.last_program {
            let place = Rect { width: ui.action_width(CONTINUE), ..row };
            if ui.action_left(&mut row, CONTINUE, Look::Plain) {
                return workshop::open(last, self.language).map(Some);
            }
            ui.tip(place, |_| files::shown(last));
        }
        Workshop::makers_alone(ui, &mut row)
    }

    fn languages(ui: &mut Ui<'_>, row: &mut Rect) {
        for language in [Language::English, Language::Croatian, Language::Slovak, Language::Czech] {
            let width = ui.button_width(language.own_name(), false);
            let look = if language == ui.language() { Look::Chosen } else { Look::OnBar };
            if ui.button(
                row.cut_right(width + 4).centred(width, BUTTON),
                None,
                language.own_name(),
                look,
            ) {
                ui.shell.language = language;
                files::remember(LAST_LANGUAGE, language.code());
            }
        }
    }

    /// Shows the cards, and gives the one that is picked.
    fn cards(&mut self, ui: &mut Ui<'_>, area: Rect) -> Option<usize> {
        let columns = ((area.width - GAP) / (NARROWEST_CARD + GAP)).max(1);
        let width = (area.width - GAP) / columns;
        let height = (width - 2 * GAP) * STAGE_HEIGHT / STAGE_WIDTH + CAPTION + 2 * GAP;
        let place = |index: usize| {
            Rect::new(
                index as i32 % columns * width,
                index as i32 / columns * height,
                width,
                height,
            )
        };
        let arrow = ui.take(|event| match event {
            Event::Down { key, .. } => {
                [(Key::Left, -1), (Key::Right, 1), (Key::Up, -columns), (Key::Down, columns)]
                    .into_iter()
                    .find(|arrow| arrow.0 == key)
            }
            _ => None,
        });
        if let Some((_, offset)) = arrow {
            let next =
                self.chosen.map_or(Some(0), |chosen| chosen.checked_add_signed(offset as isize));
            self.chosen = next.filter(|next| *next < self.cards.len()).or(self.chosen);
            self.chosen.inspect(|chosen| self.scroll.reveal(place(*chosen).y, height));
        }
        let mut picked = self.chosen.filter(|_| ui.key(Key::Enter));
        self.scroll.show(ui, area, |ui, contents| {
            for (index, card) in self.cards.iter().enumerate() {
                let place = place(index).moved(contents.x, contents.y).inset(GAP / 2);
                picked =
                    picked.or(card.show(ui, place, self.chosen == Some(index)).then_some(index));
            }
            place(self.cards.len().saturating_sub(1)).bottom()
        });
        picked
    }
}

impl Card {
    fn show(&self, ui: &mut Ui<'_>, place: Rect, is_chosen: bool) -> bool {
        let is_lit = is_chosen || ui.hovered(place);
        ui.framed(place, if is_lit { (3, theme::ACCENT) } else { (1, theme::EDGE) }, theme::PAPER);
        let mut inside = place.inset(GAP / 2 + 1);
        let mut caption = inside.cut_bottom(CAPTION).padded(4, 0);
        ui.fill(inside, theme::INK);
        if let Some(picture) = &self.picture {
            ui.picture(picture, inside.fitting(picture.width(), picture.height()));
        }
        if is_lit {
            ui.rounded(inside.centred(56, 56), 28, theme::PAPER);
            ui.rounded(inside.centred(50, 50), 25, theme::GO);
            ui.icon(Icon::PLAY, inside, 32, theme::PAPER);
        }
        ui.label(&self.title, caption.cut_top(34), HEADING, Align::Left);
        ui.paragraph(&self.summary, caption, NOTE);
        ui.landmark(&self.exercise.id, place);
        ui.clicked(place)
    }

    fn make_picture(&mut self, language: Language) {
        let input = self.exercise.preview();
        let run = self
            .exercise
            .setup(language, &[], &[])
            .map(|setup| setup.start(input.seed.unwrap_or(0)));
        let picture = run.map(|run| Playback::new(run, &input, None).finish().picture());
        self.picture = Some(picture.map_or_else(|_| Canvas::new(1, 1), |picture| picture.halved()));
    }
}

impl Screen for Launcher {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        if self.language != ui.language() {
            *self = Self { scroll: self.scroll.clone(), ..Self::new(ui.language()) };
        }
        let is_free = self.chooser.is_none() && self.notice.is_none();
        let mut next = ui.enabled_if(is_free, |ui| self.main(ui));
        match self.chooser.as_mut().map(|chooser| chooser.show(ui)) {
            None | Some(Answer::Open) => {}
            Some(Answer::Cancelled) => self.chooser = None,
            Some(Answer::Given(file)) => {
                (self.chooser, next) = (None, workshop::open(&file, self.language).map(Some))
            }
        }
        self.notice.take_if(|notice| ui.notice("Baltík", &ui.word(notice)));
        next.map_err(|problem| self.notice = Some(problem)).ok()?.map(Go::To)
    }

    fn resume(&mut self, _closed: &dyn Screen) {
        self.last_program = Workshop::last_program();
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        let bare = self
            .cards
            .iter_mut()
            .find(|card| card.picture.is_none())
            .filter(|_| !elapsed.is_zero());
        bare.map(|card| card.make_picture(self.language)).is_some()
    }
}
