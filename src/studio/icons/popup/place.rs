//! Picks a point or a cell on a picture of the stage.

use super::state::{Popup, Request};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Grid};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Message, Word};
use crate::core::stage::Stage;
use crate::studio::icons::outline::Outline;
use crate::studio::icons::pads;
use crate::studio::icons::phrases::Phrase;
use crate::studio::icons::row::{Face, Picker};
use crate::studio::scene::staged;
use crate::ui::theme::{self, NOTE, STRONG};
use crate::ui::{Button, Event, Look, Ui, Zone};

const WAYS: [(&str, i32, i32); 4] = [("←", -1, 0), ("↑", 0, -1), ("↓", 0, 1), ("→", 1, 0)];

/// With no run to show, the last scene that the program opens before a row.
fn likely_stage(outline: &Outline, row: usize) -> Stage {
    let mut scenes = outline.rows[..row].iter().rev().filter(|row| row.id == Word::Id("scene"));
    let scene = scenes.find_map(|row| match row.slots.first().and(row.only_face(0))? {
        Face::Text(name) => outline.assets.scene(name)?.clone().ok(),
        _ => None,
    });
    staged(&scene.unwrap_or_default(), &outline.assets)
}

impl Popup {
    pub(super) fn place(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        outline: &Outline,
    ) -> Option<Request> {
        let spots = outline.coordinates(self.spot)?;
        let is_cell = matches!(
            outline.slot(self.spot).place.picker,
            Some(Picker::Place { is_cell: true, .. })
        );
        let stage = self.stage.get_or_insert_with(|| likely_stage(outline, self.spot.row));
        let mut foot = area.cut_bottom(ui.target(30));
        for (name, right, down) in
            WAYS.into_iter().rev().filter(|_| stage.grid() != Grid::USUAL).collect::<Vec<_>>()
        {
            if pads::key(ui, foot.cut_right(foot.height), name, STRONG, Look::Plain) {
                let (x, y) = stage.view().centre();
                stage.look_at((x + 7 * CELL_WIDTH * right, y + 5 * CELL_HEIGHT * down));
            }
        }
        let view = stage.view();
        let (size, place) =
            ((view.width, view.height), area.inset(2).fitting(view.width, view.height));
        ui.rounded(place.inset(-2), 3, theme::INK);
        ui.landmark("icons-stage", place);
        ui.zone(place, Zone::Presses);
        if ui.draws() {
            ui.fresh_picture(stage.compose(false), place);
        }
        let (width, height) = if is_cell { (CELL_WIDTH, CELL_HEIGHT) } else { (1, 1) };
        let shown = |(x, y): (i32, i32)| {
            Rect::new(x * width - view.x, y * height - view.y, width, height).stretched(size, place)
        };
        let [x, y] = spots
            .map(|spot| outline.written(outline.slot(spot)).parse::<i16>().ok().map(i32::from));
        let (across, down) = ui.mouse_in_picture(place, size);
        let inside = |at: i32, start: i32, length: i32, side: i32| {
            (start + at.clamp(0, length - 1)).div_euclid(side)
        };
        let pointed =
            (inside(across, view.x, view.width, width), inside(down, view.y, view.height, height));
        let is_over = ui.under_mouse(place);
        ui.within(place, |ui| {
            for cell in stage.grid().cells_under(view).filter(|_| is_cell) {
                let rect = shown((cell.x(), cell.y()));
                ui.tint(Rect { width: 1, ..rect }, Colour::LIGHT_GREY, 90);
                ui.tint(Rect { height: 1, ..rect }, Colour::LIGHT_GREY, 90);
            }
            for (point, colour) in
                [(is_over.then_some(pointed), Colour::WHITE), (x.zip(y), Colour::YELLOW)]
            {
                let Some(rect) = point.map(shown) else { continue };
                if is_cell {
                    ui.outline(rect, 2, colour);
                } else {
                    ui.tint(Rect { x: rect.x, width: 1, ..place }, colour, 150);
                    ui.tint(Rect { y: rect.y, height: 1, ..place }, colour, 150);
                    ui.rounded(rect.centred(9, 9), 4, colour);
                }
            }
        });
        let told = Message::new(if is_cell { "icons-pointed-cell" } else { "icons-pointed" })
            .with("x", pointed.0)
            .with("y", pointed.1);
        ui.value(
            &ui.word(&if is_over { told } else { Message::new("icons-pick-place") }),
            foot.padded(2, 0),
            NOTE,
        );
        let is_dragged = ui.gripped(place) && matches!(ui.event(), Some(Event::Move(..)));
        (ui.pressed(place, Button::Left) || is_dragged).then_some(())?;
        let [x, y] = [pointed.0, pointed.1].map(|at| Phrase::atom(at.to_string()));
        // The x may have had parts, and with those gone the y is another slot.
        self.spot = spots[0];
        self.picked(&x.text, outline);
        Some(Request::Try(Ok(outline.setting(spots[0], &x).beside(outline.setting(spots[1], &y)))))
    }
}
