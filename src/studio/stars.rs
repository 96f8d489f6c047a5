//! A lesson's points as stars, and the confetti of a lesson that has passed.

use std::time::Duration;

use crate::core::canvas::{Colour, Rect};
use crate::project::Score;
use crate::ui::{Icon, Ui, theme};

const GOLD: Colour = Colour::hex(0xffb400);

pub(super) const CONFETTI_TIME: Duration = Duration::from_secs(3);
const CONFETTI: [u32; 5] = [0xffd23f, 0xf0574a, 0x3f92ec, 0x4bae45, 0xe0559b];

/// Three for all the points, two for half of them, and one for any.
pub(super) fn earned((points, most): Score) -> i32 {
    [points > 0, points > 0 && 2 * points >= most, points > 0 && points >= most]
        .into_iter()
        .map(i32::from)
        .sum()
}

/// Three stars across a place, of which the earned ones are full.
pub(super) fn show(ui: &mut Ui<'_>, mut place: Rect, earned: i32) {
    ui.landmark(&format!("stars {earned}"), place);
    let side = place.width / 3;
    for star in 0..3 {
        let place = place.cut_left(side);
        if star < earned {
            ui.icon(Icon::STAR, place, side, GOLD);
        }
        ui.icon(
            Icon::HOLLOW_STAR,
            place,
            side,
            if star < earned { theme::WARNING } else { theme::EDGE },
        );
    }
}

pub(super) fn confetti(ui: &mut Ui<'_>, area: Rect, since: Duration) {
    let share = since.div_duration_f64(CONFETTI_TIME);
    ui.within(area, |ui| {
        for piece in 0..90 {
            // Steps by irrational shares spread the pieces evenly, in no pattern that can be seen.
            let [across, lag, pace] =
                [0.618, 0.414, 0.732].map(|step| (f64::from(piece) * step).fract());
            let sway = 0.02 * libm::sin(14.0 * share + f64::from(piece));
            let (x, y) = (across + sway, share * (2.1 + pace) - lag - 0.05);
            let (x, y) = (
                area.x + (x * f64::from(area.width)) as i32,
                area.y + (y * f64::from(area.height)) as i32,
            );
            ui.rounded(
                Rect::new(x, y, 7 + piece % 3, 11 - piece % 4),
                2,
                Colour::hex(CONFETTI[piece as usize % CONFETTI.len()]),
            );
        }
    });
}
