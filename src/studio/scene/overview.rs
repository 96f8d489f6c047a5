//! A scene larger than the stage: its size, and the small map on which one goes about it.

use super::edit::staged;
use crate::core::bank::{Assets, COLUMNS, Grid, LONGEST_GRID, MOST_CELLS, ROWS, Scene};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::core::locale::Message;
use crate::studio::making::points::Point;
use crate::studio::making::{Board, Draft};
use crate::ui::theme::{self, BODY, BUTTON, GAP, HEADING, NOTE};
use crate::ui::{Action, Align, Answer, Button, Event, Icon, Key, Look, Ui, Zone};

const DONE: Action = Action::new("icons-done", Icon::TICK).key(Key::Enter);

/// The map's picture is halved until it is no wider or higher than this.
const LARGEST_MAP: i32 = 1200;

#[derive(Default)]
pub(super) struct Overview {
    /// The cell in the middle of the board.
    middle: Point,
    /// With the revision of the scene that it shows.
    map: Option<(Canvas, u64)>,
}

impl Overview {
    pub(super) fn height(ui: &Ui<'_>, grid: Grid) -> i32 {
        match grid {
            Grid::USUAL => 0,
            _ if ui.is_low() || grid.columns() > 4 * grid.rows() => 64,
            _ => 110,
        }
    }

    /// Gives the board over the part of the scene that the user has gone to.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        (area, board): (Rect, Board),
        draft: &Draft<Scene>,
        assets: &Assets,
    ) -> Board {
        let (grid, revision) = (draft.now().grid(), draft.history.revision());
        if grid == Grid::USUAL {
            return board;
        }
        let place = area.padded(0, GAP / 2 + 2).fitting(grid.rect().width, grid.rect().height);
        for (key, right, down) in
            [(Key::Left, -1, 0), (Key::Right, 1, 0), (Key::Up, 0, -1), (Key::Down, 0, 1)]
        {
            let steps = i32::from(ui.key(key));
            self.middle = (self.middle.0 + right * steps, self.middle.1 + down * steps);
        }
        let is_sideways = ui.shell.modifiers.shift || grid.rows() == ROWS;
        *if is_sideways { &mut self.middle.0 } else { &mut self.middle.1 } +=
            2 * ui.wheel(board.place);
        ui.zone(area, Zone::Presses);
        if ui.pressed(area, Button::Left)
            || ui.gripped(area) && matches!(ui.event(), Some(Event::Move(..)))
        {
            self.middle = ui.mouse_in_picture(place, (grid.columns(), grid.rows()));
        }
        let board = board.over(grid, self.middle);
        self.middle = (board.corner.0 + COLUMNS / 2, board.corner.1 + ROWS / 2);
        ui.landmark("builder-map", place);
        ui.tip(place, |ui| ui.say("builder-map"));
        if ui.draws() {
            // Painting a large scene takes too long for each cell of a stroke.
            self.map.take_if(|(_, shown)| *shown != revision && ui.grip().is_none());
            let (map, _) =
                self.map.get_or_insert_with(|| (small_picture(draft.now(), assets), revision));
            ui.rounded(place.inset(-2), 3, theme::INK);
            ui.picture(map, place);
            ui.outline(
                board.view().stretched((grid.rect().width, grid.rect().height), place),
                2,
                Colour::YELLOW,
            );
        }
        board
    }
}

fn small_picture(scene: &Scene, assets: &Assets) -> Canvas {
    let mut picture = staged(scene, assets).background().halved();
    while picture.width().max(picture.height()) > LARGEST_MAP {
        picture = picture.halved();
    }
    picture
}

/// The dialog in which a scene's size is chosen, by single cells and by whole screens.
pub(super) fn choose_size(ui: &mut Ui<'_>, grid: &mut Grid) -> Answer<Grid> {
    let (width, line) = (ui.dialog_width(420), BODY.line_height());
    let note = ui.word(
        &Message::new("builder-size-limit").with("longest", LONGEST_GRID).with("most", MOST_CELLS),
    );
    let height =
        2 * (line + BUTTON + GAP) + ui.paragraph_height(&note, width, NOTE) + BUTTON + 2 * GAP;
    let Some(mut inside) = ui.dialog(&ui.say("builder-size"), (420, height)) else {
        return Answer::Cancelled;
    };
    for (name, screen, (right, down)) in
        [("builder-columns", COLUMNS, (1, 0)), ("builder-rows", ROWS, (0, 1))]
    {
        ui.label(&ui.say(name), inside.cut_top(line), BODY, Align::Left);
        let mut row = inside.cut_top(BUTTON + GAP).cut_top(BUTTON);
        let side = row.width / 5;
        for change in [-screen, -1, 0, 1, screen] {
            let (place, other) = (
                row.cut_left(side).padded(2, 0),
                Grid::new(grid.columns() + right * change, grid.rows() + down * change),
            );
            if change == 0 {
                ui.label(
                    &(right * grid.columns() + down * grid.rows()).to_string(),
                    place,
                    HEADING,
                    Align::Centre,
                );
                continue;
            }
            let (ink, is_clicked) = ui.blank_button(place, Look::Plain.usable_if(other.is_some()));
            ui.label(&format!("{change:+}"), place, BODY.coloured(ink), Align::Centre);
            ui.landmark(&format!("{name} {change:+}"), place);
            *grid = other.filter(|_| is_clicked).unwrap_or(*grid);
        }
    }
    let is_done = ui.action_right(&mut inside.cut_bottom(BUTTON), DONE, Look::Go);
    ui.paragraph(&note, inside, NOTE);
    if is_done { Answer::Given(*grid) } else { Answer::Open }
}
