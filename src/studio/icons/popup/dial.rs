//! Picks an angle on a dial.

use super::state::{Popup, Request};
use crate::core::bank::ItemId;
use crate::core::canvas::{Canvas, Colour, Placed, Rect};
use crate::core::stage::Turtle;
use crate::studio::icons::outline::Outline;
use crate::ui::theme::{self, NOTE};
use crate::ui::{Align, Button, Event, Ui, Zone};

/// In degrees. Any other angle is typed.
const NOTCH: f64 = 15.0;

/// The side of the picture that is made of it, in pixels.
const SIDE: i32 = 400;

/// It points north, as an angle of 0 does.
const ROCKET: ItemId = ItemId::known(48);

fn picture(degrees: Option<f64>, outline: &Outline) -> Canvas {
    let (mut picture, middle) = (Canvas::new(SIDE, SIDE), SIDE / 2);
    let at = |degrees: f64, distance: f64| {
        let mut turtle = Turtle::new(middle.into(), middle.into());
        turtle.set_heading(degrees);
        let (x, y) = turtle.point_ahead(distance);
        (x.round() as i32, y.round() as i32)
    };
    picture.fill_rect(picture.bounds(), theme::PAPER);
    picture.ellipse(picture.bounds().inset(2), None, theme::EDGE);
    picture.ellipse(picture.bounds().inset(7), None, theme::SHADE);
    for notch in 0..24 {
        let (degrees, is_main) = (f64::from(notch) * NOTCH, notch % 3 == 0);
        picture.line(
            at(degrees, if is_main { 162.0 } else { 176.0 }),
            at(degrees, 188.0),
            if is_main { 6 } else { 3 },
            theme::FAINT,
        );
    }
    if let Some(degrees) = degrees {
        let (x, y) = at(degrees, 172.0);
        picture.line((middle, middle), (x, y), 8, theme::ACCENT);
        picture.ellipse(Rect::new(x, y, 1, 1).inset(-20), None, theme::ACCENT);
        picture.ellipse(Rect::new(x, y, 1, 1).inset(-8), None, Colour::WHITE);
        let rocket = outline.assets.sprite(ROCKET);
        rocket.inspect(|it| {
            Placed::new(it, (middle, middle), degrees, 6.0, false).draw(&mut picture, (0, 0))
        });
    }
    picture
}

impl Popup {
    pub(super) fn dial(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        outline: &Outline,
    ) -> Option<Request> {
        let place = area.padded(0, 18).fitting(1, 1);
        let now = outline
            .written(outline.slot(self.spot))
            .parse::<f64>()
            .ok()
            .filter(|it| it.is_finite());
        ui.landmark("icons-dial", place);
        ui.zone(place, Zone::Presses);
        if ui.draws() {
            ui.fresh_picture(picture(now, outline), place);
        }
        let label = place.centred(44, 18);
        let (across, down) = (place.width / 2 + 22, place.height / 2 + 9);
        for (text, right, down) in
            [("0°", 0, -down), ("90°", across, 0), ("180°", 0, down), ("270°", -across, 0)]
        {
            ui.label(text, label.moved(right, down), NOTE, Align::Centre);
        }
        let is_dragged = ui.gripped(place) && matches!(ui.event(), Some(Event::Move(..)));
        (ui.pressed(place, Button::Left) || is_dragged).then_some(())?;
        let ((x, y), (left, top)) = (ui.mouse(), place.centre());
        let mut turtle = Turtle::new(left.into(), top.into());
        turtle.aim(x.into(), y.into());
        self.picked(&((turtle.heading() / NOTCH).round() * NOTCH % 360.0).to_string(), outline)
    }
}
