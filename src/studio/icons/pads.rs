//! A number pad and a keyboard for the mouse. Each edits a line of text.

use super::palette::cells;
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::core::script::structure::Kind;
use crate::ui::theme::{HEADING, STRONG, Style};
use crate::ui::{Align, Icon, Look, Scroll, Ui};

const ERASE: Icon = Icon("9,6 21,6 21,18 9,18 3,12 9,6; 12,10 16,14; 16,10 12,14");
const CAPITALS: Icon = Icon("12,4 20,13 15,13 15,19 9,19 9,13 4,13 12,4");
const SPACE: Icon = Icon("4,12 4,17 20,17 20,12");

const NUMBER_KEYS: [&str; 16] =
    ["7", "8", "9", "+1", "4", "5", "6", "-1", "1", "2", "3", "+/-", "0", ".", "erase", "∞"];
const OTHER_CHARACTERS: &str = "1234567890.,!?_-+*/=<>()\"";
const KEYBOARD_COLUMNS: i32 = 11;

/// More digits than this could not be a whole number.
const MOST_DIGITS: usize = 17;

pub(super) enum Keyed {
    Text(String),
    Infinite,
}

pub(super) fn key(ui: &mut Ui<'_>, place: Rect, name: &str, style: Style, look: Look) -> bool {
    let (ink, clicked) = ui.blank_button(place.inset(1), look);
    match name {
        "erase" => ui.icon(ERASE, place, 22, ink),
        "capitals" => ui.icon(CAPITALS, place, 20, ink),
        " " => ui.icon(SPACE, place, 20, ink),
        "∞" => ui.icon(Icon("arc 7.5,12,4.5,0,360; arc 16.5,12,4.5,0,360"), place, 26, ink),
        _ => ui.label(name, place, style.coloured(ink), Align::Centre),
    }
    ui.landmark(&format!("key {name}"), place);
    clicked
}

/// Gives what a click makes of `text`. A digit starts a new number while the old one `is_fresh`.
pub(super) fn numbers(
    ui: &mut Ui<'_>,
    area: Rect,
    text: &str,
    is_fresh: bool,
    kind: Kind,
) -> Option<Keyed> {
    let (least, most) = match kind {
        Kind::Between(least, most) => (least, most),
        Kind::Speed => (0, 9),
        Kind::Count | Kind::NotNegative | Kind::Repeats | Kind::Bank => (0, i64::MAX),
        _ => (-i64::MAX, i64::MAX),
    };
    let mut pressed = None;
    for (place, name) in cells(area, 4, area.height / 4).zip(NUMBER_KEYS) {
        let look = match name {
            "+1" | "-1" => Look::Main,
            "+/-" => Look::Plain.usable_if(least < 0),
            "." => {
                Look::Plain.usable_if(matches!(kind, Kind::Any | Kind::Number | Kind::NotNegative))
            }
            "∞" if !matches!(kind, Kind::Speed | Kind::Repeats) => continue,
            _ => Look::Plain,
        };
        pressed = pressed.or(key(ui, place.inset(1), name, HEADING, look).then_some(name));
    }
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number = digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
    let number = if is_number { text } else { "0" };
    Some(Keyed::Text(match pressed? {
        "∞" => return Some(Keyed::Infinite),
        "+1" => stepped(number, 1, (least, most)),
        "-1" => stepped(number, -1, (least, most)),
        "+/-" => number.strip_prefix('-').map_or_else(|| format!("-{number}"), Into::into),
        "erase" => match &number[..number.len() - 1] {
            "" | "-" => "0".to_owned(),
            shorter => shorter.to_owned(),
        },
        "." if number.contains('.') => number.to_owned(),
        "." => format!("{number}."),
        digit if is_fresh || number == "0" => digit.to_owned(),
        digit if number == "-0" => format!("-{digit}"),
        _ if number.len() >= MOST_DIGITS => number.to_owned(),
        digit => format!("{number}{digit}"),
    }))
}

fn stepped(number: &str, step: i8, (least, most): (i64, i64)) -> String {
    match (number.parse::<i64>(), number.parse::<f64>()) {
        (Ok(whole), _) => whole.saturating_add(step.into()).clamp(least, most).to_string(),
        (_, Ok(real)) => {
            let decimals = number.split_once('.').map_or(0, |(_, decimals)| decimals.len());
            format!("{:.decimals$}", (real + f64::from(step)).max(least as f64))
        }
        _ => number.to_owned(),
    }
}

/// Gives what a click makes of `text`, with the letters of the program's language.
pub(super) fn keyboard(
    ui: &mut Ui<'_>,
    (mut area, scroll): (Rect, &mut Scroll),
    text: &str,
    capitals: &mut bool,
    language: Language,
) -> Option<String> {
    let alphabet = language.say("icons-alphabet");
    let alphabet = if *capitals { alphabet.to_uppercase() } else { alphabet };
    let letters: Vec<_> =
        alphabet.chars().chain(OTHER_CHARACTERS.chars()).map(String::from).collect();
    let rows = letters.len().div_ceil(KEYBOARD_COLUMNS as usize) as i32 + 1;
    let (mut controls, mut typed) = (area.cut_bottom(ui.target(area.height / rows)), None);
    // Keys that suit a finger do not all fit at once.
    let area =
        Rect { width: area.width + if ui.is_touch() { 0 } else { Scroll::BAR_WIDTH }, ..area };
    scroll.show(ui, area, |ui, page| {
        let (columns, mut end) = (KEYBOARD_COLUMNS.min(page.width / ui.target(1)).max(1), 0);
        for (place, letter) in cells(page, columns, controls.height).zip(letters) {
            end = place.bottom() - page.y;
            if key(ui, place, &letter, Style { size: 15, ..STRONG }, Look::Plain) {
                typed = Some(format!("{text}{letter}"));
            }
        }
        end
    });
    let side = controls.width / 4;
    *capitals ^= key(ui, controls.cut_left(side), "capitals", STRONG, Look::chosen_if(*capitals));
    if key(ui, controls.cut_right(side), "erase", STRONG, Look::Plain) {
        typed = Some(text[..text.floor_char_boundary(text.len().saturating_sub(1))].to_owned());
    }
    typed.or(key(ui, controls, " ", STRONG, Look::Plain).then(|| format!("{text} ")))
}
