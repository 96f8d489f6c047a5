//! A set of exercises as cards to pick from.

mod map;

use std::collections::BTreeMap;

use crate::classroom::{Assigned, Exercise, Kind};
use crate::core::bank::{STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::{Canvas, Packed, Rect};
use crate::core::judging::JudgedRun;
use crate::core::locale::{Language, Message};
use crate::project::Score;
use crate::project::debug::Playback;
use crate::studio::portraits::PREVIEW_WORK;
use crate::studio::screen::Context;
use crate::ui::theme::{self, GAP, HEADING, NOTE, STRONG, Style};
use crate::ui::{Align, Event, Icon, Key, Markdown, Scroll, Ui};

const NARROWEST_CARD: i32 = 280;
const CAPTION: i32 = 100;
const BADGE: Style = Style { size: 15, ..STRONG.coloured(theme::PAPER) };

pub(super) struct Shelf {
    cards: Vec<Card>,
    /// The card that the arrow keys have come to.
    chosen: Option<usize>,
    scroll: Scroll,
    /// The course is a map, which first shows where the pupil has got to.
    map: Option<map::Map>,
}

struct Card {
    exercise: Exercise,
    /// What its points are filed under.
    key: String,
    title: String,
    summary: String,
    topic: Option<String>,
    /// Made once the card is in view, one in a frame, so that the window opens at once.
    picture: Option<(Packed, Size)>,
    wanted: Option<Size>,
}

/// A picture is kept at half its size unless the card is large enough to show more.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Size {
    Half,
    Whole,
}

impl Shelf {
    pub(super) fn new(exercises: Vec<Exercise>, is_map: bool, language: Language) -> Self {
        let card = |exercise: Exercise| {
            let topic = exercise.topic_name(language);
            let (title, summary) =
                (exercise.title(language), Markdown::new(&exercise.statement(language)).summary());
            Card {
                key: exercise.lesson().key,
                title,
                summary,
                topic,
                picture: None,
                wanted: None,
                exercise,
            }
        };
        Self {
            map: is_map.then(map::Map::default),
            cards: exercises.into_iter().map(card).collect(),
            chosen: None,
            scroll: Scroll::default(),
        }
    }

    /// Makes one missing picture, and says whether there was one.
    pub(super) fn make_picture(&mut self, language: Language) -> bool {
        let is_wanting = |card: &&mut Card| {
            card.wanted.is_some() && card.wanted != card.picture.as_ref().map(|(_, size)| *size)
        };
        let Some(card) = self.cards.iter_mut().find(is_wanting) else { return false };
        let picture = preview(&card.exercise, language).unwrap_or_else(|| Canvas::new(1, 1));
        let picture = if card.wanted == Some(Size::Half) { picture.halved() } else { picture };
        card.picture = card.wanted.map(|size| (Packed::new(&picture), size));
        true
    }

    /// The arrows choose a card, and Enter gives it.
    fn keys(
        &mut self,
        ui: &mut Ui<'_>,
        columns: i32,
        place: impl Fn(usize) -> Rect,
    ) -> Option<usize> {
        let arrows = [(Key::Left, -1), (Key::Right, 1), (Key::Up, -columns), (Key::Down, columns)];
        let arrow = ui.take(|event| {
            arrows
                .into_iter()
                .find(|(arrow, _)| matches!(event, Event::Down { key, .. } if key == *arrow))
        });
        if let Some((_, offset)) = arrow {
            let next =
                self.chosen.map_or(Some(0), |chosen| chosen.checked_add_signed(offset as isize));
            self.chosen = next.filter(|next| *next < self.cards.len()).or(self.chosen);
            self.chosen.map(place).inspect(|place| self.scroll.reveal(place.y, place.height));
        }
        self.chosen.filter(|_| ui.key(Key::Enter))
    }

    /// Shows the cards, and gives the exercise that is picked.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        progress: &BTreeMap<String, Score>,
        context: &Context,
    ) -> Option<Exercise> {
        if self.map.is_some() {
            return self.show_map(ui, area, progress);
        }
        let columns = ((area.width - GAP) / (NARROWEST_CARD + GAP)).max(1);
        let width = (area.width - GAP) / columns;
        let height = (width - 2 * GAP - 2) * STAGE_HEIGHT / STAGE_WIDTH + CAPTION + 2 * GAP + 2;
        let place = |index: usize| {
            Rect::new(
                index as i32 % columns * width,
                index as i32 / columns * height,
                width,
                height,
            )
        };
        let mut picked = self.keys(ui, columns, place);
        self.scroll.show(ui, area, |ui, contents| {
            for (index, card) in self.cards.iter_mut().enumerate() {
                let place = place(index).moved(contents.x, contents.y).inset(GAP / 2);
                if place.intersect(area).area() > 0 {
                    let score = progress.get(&card.key).copied();
                    picked = picked.or(card
                        .show(
                            ui,
                            place,
                            self.chosen == Some(index),
                            (score, context.assigned(&card.key)),
                        )
                        .then_some(index));
                }
            }
            place(self.cards.len().saturating_sub(1)).bottom()
        });
        picked.map(|index| self.cards[index].exercise.clone())
    }
}

fn preview(exercise: &Exercise, language: Language) -> Option<Canvas> {
    let input = exercise.preview();
    if input.end.is_some() {
        let run = exercise.setup(language, &[], &[]).ok()?.start(input.seed.unwrap_or(0));
        return Some(Playback::new(run, &input, None).finish().picture());
    }
    let manifest = exercise.manifest().ok()?;
    let case = exercise.cases(&manifest).ok()?.swap_remove(0);
    if manifest.kind == Kind::Predict {
        return Some(case.first_stage().compose(false));
    }
    let Ok(solution) = exercise.solution(language, &[]) else {
        // A pupils' edition has the goal in place of the solution.
        return crate::classroom::Examiner::new(exercise, language)
            .ok()
            .map(|examiner| examiner.goal(0).clone());
    };
    let mut judged = JudgedRun::new(
        case.setup(solution, language).ok()?.start(case.seed),
        &case.input,
        PREVIEW_WORK,
    );
    judged.settle(u64::MAX);
    Some(judged.run.picture())
}

impl Card {
    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        place: Rect,
        is_chosen: bool,
        (score, assigned): (Option<Score>, Option<&Assigned>),
    ) -> bool {
        let is_lit = is_chosen || ui.hovered(place);
        ui.framed(place, if is_lit { (3, theme::ACCENT) } else { (1, theme::EDGE) }, theme::PAPER);
        let mut inside = place.inset(GAP / 2 + 1);
        let mut caption = inside.cut_bottom(CAPTION).padded(4, 0);
        ui.fill(inside, theme::INK);
        self.wanted = Some(if ui.real(inside).width > STAGE_WIDTH * 2 / 3 {
            Size::Whole
        } else {
            Size::Half
        });
        if let Some((picture, _)) = self.picture.as_ref().filter(|_| ui.draws()) {
            let picture = picture.unpack();
            // Rounding would leave a dark line beside a picture of the stage's own shape.
            let place = inside.fitting(picture.width(), picture.height());
            ui.picture(
                &picture,
                if inside.width - place.width < GAP / 2 && inside.height - place.height < GAP / 2 {
                    inside
                } else {
                    place
                },
            );
        }
        if is_lit {
            ui.rounded(inside.centred(56, 56), 28, theme::PAPER);
            ui.rounded(inside.centred(50, 50), 25, theme::GO);
            ui.icon(
                if self.topic.is_some() { Icon::EDIT } else { Icon::PLAY },
                inside,
                32,
                theme::PAPER,
            );
        }
        let mut heading = caption.cut_top(34);
        score.inspect(|score| show_score(ui, &mut heading, *score));
        ui.value(&self.title, heading, HEADING);
        let standing = assigned.and_then(standing).map(|it| ui.word(&it));
        if let Some(line) = standing.as_ref().or(self.topic.as_ref()) {
            ui.value(line, caption.cut_bottom(23), BADGE.coloured(theme::ACCENT));
        }
        match assigned.filter(|it| !it.comment.is_empty()) {
            Some(it) => {
                ui.rounded(caption.padded(-2, 2), 6, theme::LIT);
                ui.value(&it.comment, caption.padded(4, 0), NOTE.coloured(theme::INK));
            }
            None => _ = ui.paragraph(&self.summary, caption, NOTE),
        }
        ui.landmark(&self.exercise.id, place);
        ui.clicked(place)
    }
}

/// Where a pupil stands with what the teacher has given.
fn standing(assigned: &Assigned) -> Option<Message> {
    Some(match assigned.score {
        _ if assigned.is_returned => Message::new("class-try-again"),
        Some((points, most)) => {
            Message::new(if assigned.is_handed_in { "class-score" } else { "class-given" })
                .with("points", points)
                .with("most", most)
        }
        None => assigned.is_today.then(|| Message::new("class-today"))?,
    })
}

/// Takes the place of a badge off the right of a heading.
pub(super) fn show_score(ui: &mut Ui<'_>, heading: &mut Rect, (points, most): Score) {
    let (text, colour) =
        (format!("{points}/{most}"), if points == most { theme::GO } else { theme::WARNING });
    let mut badge = heading
        .cut_right(ui.text_width(&text, BADGE) + if points == most { 36 } else { 16 })
        .padded(0, 5);
    ui.rounded(badge, 12, colour);
    ui.icon(
        Icon::TICK,
        badge.cut_left(if points == most { 20 } else { 0 }).moved(5, 0),
        16,
        theme::PAPER,
    );
    ui.label(&text, badge, BADGE, Align::Centre);
}
