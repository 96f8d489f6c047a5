//! The editor's actions, and the row of buttons above the text.

use crate::core::canvas::Rect;
use crate::ui::theme::{BUTTON, CODE, Style};
use crate::ui::{Action, Align, Icon, Key, Look, Ui};

/// The language's signs that need AltGr on a Czech, Slovak or Croatian keyboard.
const SIGNS: [char; 7] = ['<', '>', '[', ']', '*', '#', '\\'];
const SIGN_WIDTH: i32 = 32;
pub(super) const HEIGHT: i32 = BUTTON + 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Cut,
    Copy,
    Paste,
    SelectAll,
    Comment,
    Tidy,
    Suggest,
    Find,
}

/// What a button of the row does.
pub(super) enum Pressed {
    Tool(Tool),
    Sign(char),
}

impl Tool {
    pub(super) const CLIPBOARD: [Self; 4] = [Self::Cut, Self::Copy, Self::Paste, Self::SelectAll];

    pub(super) fn action(self) -> Action {
        let (name, letter, icon) = match self {
            Self::Cut => {
                ("text-cut", 'x', "arc 7,18,3,0,360; arc 17,18,3,0,360; 8.5,15 17,3; 15.5,15 7,3")
            }
            Self::Copy => ("text-copy", 'c', "9,9 20,9 20,20 9,20 9,9; 4,15 4,4 15,4"),
            Self::Paste => {
                ("text-paste", 'v', "8,5 5,5 5,21 19,21 19,5 16,5; 9,3 15,3 15,7 9,7 9,3")
            }
            Self::SelectAll => (
                "text-select-all",
                'a',
                "4,8 4,4 8,4; 16,4 20,4 20,8; 20,16 20,20 16,20; 8,20 4,20 4,16; 9,10 15,10; 9,14 15,14",
            ),
            Self::Comment => ("text-comment", 'k', "11,5 6,19; 18,5 13,19"),
            Self::Tidy => {
                ("text-tidy", 'l', "20,3 13,11; 10,9 15.5,14 12,21 3,13.5 10,9; 7.5,17 10,14.5")
            }
            Self::Suggest => {
                ("text-suggest", 'e', "arc 12,9,6,-145,145; 8.6,14 9,17 15,17 15.4,14; 10,21 14,21")
            }
            Self::Find => ("text-find", 'f', "arc 10,10,6,0,360; 14.5,14.5 20,20"),
        };
        Action::new(name, Icon(icon)).key(Key::Control(letter))
    }

    /// What a right click offers.
    pub(super) fn menu(has_selection: bool) -> Vec<Self> {
        let clipboard = Self::CLIPBOARD.into_iter().skip(if has_selection { 0 } else { 2 });
        clipboard.chain([Self::Comment, Self::Tidy, Self::Find]).collect()
    }
}

pub(super) fn show(ui: &mut Ui<'_>, area: Rect) -> Option<Pressed> {
    let (mut row, mut pressed) = (area.padded(6, 0), None);
    for sign in SIGNS {
        let width = if ui.is_touch() { BUTTON - 2 } else { SIGN_WIDTH };
        let place = row.cut_left(width + 3).cut_left(width).centred(width, BUTTON);
        let (ink, clicked) = ui.blank_button(place, Look::Plain);
        ui.label(&sign.to_string(), place, Style { size: 18, ..CODE.coloured(ink) }, Align::Centre);
        ui.landmark(&format!("sign {sign}"), place);
        ui.tip(place, |ui| ui.say("text-sign"));
        pressed = pressed.or(clicked.then_some(Pressed::Sign(sign)));
    }
    // From the right, the buttons have their names for as long as the rest still fit without.
    for (others, tool) in (0..4).rev().zip([Tool::Find, Tool::Tidy, Tool::Suggest, Tool::Comment]) {
        let clicked = ui.sparing_right(&mut row, others * (BUTTON + 4), tool.action(), Look::Plain);
        pressed = pressed.or(clicked.then_some(Pressed::Tool(tool)));
    }
    pressed
}
