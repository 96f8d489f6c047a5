//! Buttons on the screen for the keys that a program reads, for those who have only fingers.

use crate::core::canvas::Rect;
use crate::core::run;
use crate::project::Setup;
use crate::ui::theme::{self, BUTTON, HEADING};
use crate::ui::{Action, Align, Icon, Key, Look, Ui, Zone};

const KEYBOARD: Action = Action::new(
    "ui-keyboard",
    Icon(
        "2,6 22,6 22,18 2,18 2,6; 6,10 6.1,10; 10,10 10.1,10; 14,10 14.1,10; 18,10 18.1,10; 8,14.5 16,14.5",
    ),
);
const RIGHT_CLICK: Action = Action::new(
    "pad-right-click",
    Icon(
        "6,15 6,8 9,3 15,3 18,8 18,15 15,21 9,21 6,15; 6,11 18,11; fill 12,4 15,4 17,8 17,11 12,11",
    ),
);

/// Each with its column and row, as on a keyboard.
const ARROWS: [(Key, (i32, i32)); 4] =
    [(Key::Up, (1, 0)), (Key::Left, (0, 1)), (Key::Down, (1, 1)), (Key::Right, (2, 1))];

/// The sides of a button with its gap, the better first.
const SIDES: [i32; 3] = [72, 56, BUTTON + 6];

/// A program with more is played with the whole keyboard.
const MOST_KEYS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Key(Key),
    RightClick,
    Keyboard,
}

pub(super) struct Pad {
    arrows: Vec<(Key, (i32, i32))>,
    others: Vec<Button>,
}

/// Where the buttons go.
pub(super) struct Places {
    side: i32,
    arrows: Rect,
    others: Rect,
}

impl Pad {
    pub(super) fn of(setup: &Setup) -> Self {
        let listing = setup.listing.as_ref();
        let named = listing.and_then(|listing| listing.named_keys());
        let keys = Vec::from_iter(named.iter().flatten().filter_map(|key| Key::of_program(*key)));
        let arrows = Vec::from_iter(ARROWS.into_iter().filter(|(key, _)| keys.contains(key)));
        let others = keys.into_iter().filter(|key| arrows.iter().all(|(arrow, _)| arrow != key));
        let mut others = Vec::from_iter(others.take(MOST_KEYS).map(Button::Key));
        if let Some(named) = named {
            // It waits for any key.
            others.extend(named.is_empty().then_some(Button::Key(Key::Typed(' '))));
            others.extend(named.contains(&run::Key::RightClick).then_some(Button::RightClick));
            let is_for_clicks = named == [run::Key::Click];
            others.extend((!is_for_clicks).then_some(Button::Keyboard));
        }
        Self { arrows, others }
    }

    /// The height that it needs below a stage of this width.
    pub(super) fn least_height(&self, width: i32) -> i32 {
        self.place_below(&mut Rect::new(0, 0, width, i32::from(i16::MAX))).others.height
    }

    pub(super) fn place_below(&self, area: &mut Rect) -> Places {
        self.below(area, SIDES[2])
    }

    fn arrows_size(&self, side: i32) -> (i32, i32) {
        let rows = 1 + i32::from(self.arrows.iter().any(|(key, _)| *key == Key::Up));
        if self.arrows.is_empty() { (0, 0) } else { (3 * side, rows * side) }
    }

    fn lines(&self, across: i32) -> i32 {
        self.others.len().div_ceil(across.max(1) as usize) as i32
    }

    fn below(&self, area: &mut Rect, side: i32) -> Places {
        let (width, height) = self.arrows_size(side);
        let mut others =
            area.cut_bottom(height.max(side * self.lines((area.width - width) / side)));
        Places { side, arrows: others.cut_left(width), others }
    }

    fn beside(&self, area: &mut Rect, side: i32) -> Places {
        let arrows = area.cut_left(self.arrows_size(side).0);
        Places { side, arrows, others: area.cut_right(side * self.lines(area.height / side)) }
    }

    /// Takes its room off the stage's area, wherever that leaves a picture of this size the most.
    pub(super) fn place(&self, area: &mut Rect, (width, height): (i32, i32)) -> Places {
        let ways = SIDES
            .into_iter()
            .flat_map(|side| [(side, Self::below as fn(_, &mut _, _) -> _), (side, Self::beside)]);
        let tried = ways.map(|(side, way)| {
            let mut rest = *area;
            (way(self, &mut rest, side), rest)
        });
        // Larger buttons are worth a little of the picture.
        let worth = |(places, rest): &(Places, Rect)| {
            let fits = self.others.is_empty() || places.others.width >= places.side;
            (fits, rest.fitting(width, height).width + places.side)
        };
        let (places, rest) = tried.max_by_key(worth).expect("there are ways to try");
        *area = rest;
        places
    }

    /// Its keys work only while it `is_live`. Says whether the right button is clicked.
    pub(super) fn show(&self, ui: &mut Ui<'_>, places: Places, is_live: bool) -> bool {
        let Places { side, arrows, others } = places;
        for (key, (x, y)) in &self.arrows {
            let place =
                Rect::new(arrows.x + x * side, arrows.bottom() - (2 - y) * side, side, side);
            show_key(ui, place, *key, is_live);
        }
        let (columns, mut clicks_right) = ((others.width / side).max(1), false);
        // From the corner that a thumb is in.
        for (at, button) in (0..).zip(&self.others) {
            let (x, y) = (
                others.right() - (at % columns + 1) * side,
                others.bottom() - (at / columns + 1) * side,
            );
            let place = Rect::new(x, y, side, side);
            match button {
                Button::Key(key) => show_key(ui, place, *key, is_live),
                Button::RightClick => {
                    clicks_right = ui.tool(place.inset(3), RIGHT_CLICK, Look::Plain)
                }
                Button::Keyboard => {
                    ui.takes_text(place);
                    ui.tool(place.inset(3), KEYBOARD, Look::Plain);
                }
            }
        }
        clicks_right
    }
}

fn show_key(ui: &mut Ui<'_>, place: Rect, key: Key, is_live: bool) {
    let (ground, ink) = match is_live {
        true if ui.is_fingered(key) => (theme::LIT, theme::INK),
        true => (theme::ACCENT, theme::PAPER),
        false => (theme::EDGE, theme::FAINT),
    };
    ui.rounded(place.inset(3), theme::RADIUS, ground);
    let icon = match key {
        Key::Up => "12,19 12,5; 6,11 12,5 18,11",
        Key::Down => "12,5 12,19; 6,13 12,19 18,13",
        Key::Left => "19,12 5,12; 11,6 5,12 11,18",
        Key::Right => "5,12 19,12; 13,6 19,12 13,18",
        Key::Enter => "19,5 19,14 5,14; 10,9 5,14 10,19",
        Key::Backspace => "9,6 21,6 21,18 9,18 3,12 9,6; 12,10 16,14; 16,10 12,14",
        Key::Typed(' ') => "4,11 4,16 20,16 20,11",
        _ => "",
    };
    match key {
        _ if !icon.is_empty() => ui.icon(Icon(icon), place, place.width * 3 / 5, ink),
        Key::Typed(letter) => ui.label(
            &letter.to_uppercase().to_string(),
            place,
            HEADING.coloured(ink),
            Align::Centre,
        ),
        named => {
            ui.label(&format!("{named:?}")[..3], place, theme::STRONG.coloured(ink), Align::Centre)
        }
    }
    ui.landmark(&format!("pad {key:?}"), place);
    if is_live {
        ui.zone(place, Zone::Key(key));
    }
}
