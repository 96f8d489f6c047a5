//! Shows how a program did in each part of an exercise, to its pupil and to the teacher alike.

use super::debugger::Start;

use crate::classroom::{Evidence, Examiner, Mark, Part};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Cell, ItemId};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::core::locale::{Language, Message};
use crate::core::run::Recording;
use crate::project::{Bundle, Refusal, Setup};
use crate::ui::theme::{self, BODY, GAP, NOTE, STRONG};
use crate::ui::{Align, Figures, Icon, Markdown, Ui};

/// A longer run, which is an endless one, is opened after these ten minutes.
const FARTHEST_FRAME: u64 = 36_000;

const SIGN: i32 = 30;
const PERSON: Icon = Icon("arc 12,9,3.5,0,360; arc 12,21,7,-70,70");

/// Where a picture of a size lies on the screen.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) place: Rect,
    pub(super) size: (i32, i32),
    /// The part of the scene that it shows.
    pub(super) part: Rect,
}

impl View {
    pub(super) fn rect(self, rect: Rect) -> Rect {
        rect.moved(-self.part.x, -self.part.y).stretched(self.size, self.place)
    }
}

/// A reason as a pupil reads it beside the stage, where the wrong cell has its mark. If it has none,
/// `unmarked` is what to say instead.
fn for_pupil(reason: &Message, language: Language, unmarked: Option<&'static str>) -> String {
    let items = reason.number("wanted_item").zip(reason.number("found_item"));
    let message = match (reason.id(), items) {
        ("mark-cells" | "mark-position" | "mark-pixel", _) if unmarked.is_some() => {
            Message::new(unmarked.unwrap_or_default())
        }
        ("mark-cells", Some((wanted, found))) => {
            let id = match [wanted, found].map(|item| item == i64::from(ItemId::EMPTY.number())) {
                [true, _] => "lesson-extra-item",
                [_, true] => "lesson-missing-item",
                _ => "lesson-wrong-item",
            };
            let first = Message::new(id)
                .with("wanted", wanted.to_string())
                .with("found", found.to_string());
            Message::new("mark-cells")
                .with("first", first)
                .with("others", reason.number("others").unwrap_or(0))
        }
        ("mark-position", _) => Message::new("lesson-wrong-place"),
        ("mark-pixel", _) => Message::new("lesson-wrong-picture"),
        ("mark-must-use" | "mark-must-avoid" | "mark-must-work" | "mark-jumped", _) => {
            return reason.text(language).replace(['„', '“', '”'], "`");
        }
        _ => return reason.text(language).replace('`', "'"),
    };
    message.text(language)
}

/// Shows a part from the top of `page`, and takes the room that it needed off that. With
/// figures it is for the pupil.
pub(super) fn part(
    ui: &mut Ui<'_>,
    page: &mut Rect,
    (part, mark): (&Part, &Mark),
    pupils: Option<(&dyn Figures, Option<&'static str>)>,
) -> Rect {
    let figures = pupils.map_or(&() as &dyn Figures, |(illustrator, _)| illustrator);
    let worded = |reason: &Message| match pupils {
        Some((_, unmarked)) => for_pupil(reason, ui.language(), unmarked),
        None => ui.word(reason).replace('`', "'"),
    };
    let (icon, colour, reason) = match mark {
        Mark::Passed => (Icon::TICK, theme::GO, None),
        Mark::Failed(reason, _) => {
            (Icon::CLOSE, theme::ERROR, Some(Markdown::line(&worded(reason), BODY)))
        }
        Mark::Manual => {
            (PERSON, theme::FAINT, Some(Markdown::line(&ui.say("lesson-manual"), NOTE)))
        }
    };
    let points = match mark {
        Mark::Passed => format!("{0}/{0}", part.points),
        Mark::Failed(..) => format!("0/{}", part.points),
        Mark::Manual => format!("?/{}", part.points),
    };
    let (mut title, width) = (part.title(ui.language()), page.width - SIGN - GAP);
    // By itself, a title such as "The hole is gone" would read as praise.
    if pupils.is_some() && matches!(mark, Mark::Failed(..)) {
        title = ui.word(&Message::new("lesson-not-done").with("part", title));
    }
    let points_width = ui.text_width(&points, STRONG) + GAP;
    let title_height = ui.paragraph_height(&title, width - points_width, STRONG);
    let place = page.cut_top(
        title_height + reason.as_ref().map_or(0, |text| text.height(ui, width, figures)) + 8,
    );
    if matches!(mark, Mark::Failed(_, Some(_))) && ui.hovered(place) {
        ui.rounded(place, 6, theme::SELECTED);
        ui.tip(place, |ui| ui.say("lesson-see-run"));
    }
    let mut inside = place.padded(GAP / 2, 4);
    let sign = inside.cut_left(SIGN).cut_top(STRONG.line_height()).cut_left(22);
    ui.rounded(sign, 11, colour);
    ui.icon(icon, sign, 16, theme::PAPER);
    let mut heading = inside.cut_top(title_height);
    ui.label(
        &points,
        heading.cut_right(points_width).cut_top(STRONG.line_height()),
        STRONG.coloured(colour),
        Align::Right,
    );
    ui.paragraph(&title, heading, STRONG);
    reason.inspect(|text| _ = text.show(ui, inside, figures));
    place
}

/// Shows a picture as large as fits from the top of an area, with a cell marked.
pub(super) fn picture(ui: &mut Ui<'_>, area: Rect, picture: &Canvas, cell: Option<Cell>) -> Rect {
    let place = Rect { y: area.y + 2, ..area.inset(2).fitting(picture.width(), picture.height()) };
    ui.rounded(place.inset(-2), 3, theme::INK);
    match ui.real(place).width * 3 < picture.width() * 2 {
        true if ui.draws() => ui.picture(&picture.halved(), place),
        _ => ui.picture(picture, place),
    }
    cell.inspect(|cell| {
        mark_cell(ui, cell.rect().stretched((picture.width(), picture.height()), place))
    });
    point_out_cell(ui, place, picture);
    place.inset(-2)
}

/// Frames the cell under the mouse in a picture of the stage, and tells its column and row.
pub(super) fn point_out_cell(ui: &mut Ui<'_>, place: Rect, picture: &Canvas) {
    let size = (picture.width(), picture.height());
    let (x, y) = ui.mouse_in_picture(place, size);
    if let Some(cell) = Cell::new((x / CELL_WIDTH).into(), (y / CELL_HEIGHT).into())
        .filter(|_| ui.under_mouse(place))
    {
        let frame = cell.rect().stretched(size, place).intersect(place);
        ui.outline(frame, 2, Colour::YELLOW);
        ui.tip(frame.inset(-1), |ui| {
            ui.word(&Message::new("lesson-cell").with("x", cell.x()).with("y", cell.y()))
        });
    }
}

pub(super) fn mark_cell(ui: &mut Ui<'_>, place: Rect) {
    ui.outline(place.inset(-3), 5, theme::PAPER);
    ui.outline(place.inset(-2), 3, theme::ERROR);
    let side = (place.height * 2 / 3).clamp(10, 20);
    cross(ui, Rect::new(place.right() - side / 2, place.y - side / 2, side, side));
}

pub(super) fn cross(ui: &mut Ui<'_>, place: Rect) {
    ui.rounded(place, place.height / 2, theme::PAPER);
    ui.rounded(place.inset(1), place.height / 2 - 1, theme::ERROR);
    ui.icon(Icon::CLOSE, place, place.height * 3 / 4, theme::PAPER);
}

/// A program as it ran in the evidence, and the start that replays that run to its wrong moment.
pub(super) fn replay(
    examiner: &Examiner,
    bundle: Bundle,
    evidence: &Evidence,
    language: Language,
) -> Result<(Setup, Start), Message> {
    let case = &examiner.cases[evidence.case];
    let setup = examiner.setup_of(bundle, evidence, language).map_err(Refusal::summary)?;
    let end = evidence.recording.end.map(|end| end.min(FARTHEST_FRAME));
    let input = Recording { end, ..evidence.recording.clone() };
    Ok((
        setup,
        Start {
            seed: Some(case.seed),
            input,
            paused: true,
            shows_end: true,
            marked: evidence.cell,
            ..Start::default()
        },
    ))
}
