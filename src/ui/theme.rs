//! The studio's colours and kinds of text.

use crate::core::canvas::{Colour, Face};
use crate::core::script::{Role, Severity};

pub(crate) const DESK: Colour = Colour::hex(0xe9e6f5);
pub(crate) const PAPER: Colour = Colour::WHITE;
/// Paper that is a little darker, for gutters and wells.
pub(crate) const SHADE: Colour = Colour::hex(0xf3f1fa);
pub(crate) const EDGE: Colour = Colour::hex(0xcfc9e6);
pub(crate) const BAR: Colour = Colour::hex(0x2f2760);
pub(crate) const INK: Colour = Colour::INK;
pub(crate) const FAINT: Colour = Colour::hex(0x676385);
pub(crate) const ACCENT: Colour = Colour::hex(0x5b48d6);
/// The ground of what is selected.
pub(crate) const SELECTED: Colour = Colour::hex(0xdcd6ff);
pub(crate) const GO: Colour = Colour::hex(0x23873c);
pub(crate) const ERROR: Colour = Colour::hex(0xc9252f);
pub(crate) const ERROR_GROUND: Colour = Colour::hex(0xffe4e4);
pub(crate) const WARNING: Colour = Colour::hex(0xb36500);
/// The ground of the running line or icon.
pub(crate) const LIT: Colour = Colour::hex(0xffec9e);
/// The lines of the tasks besides the one that is followed.
pub(crate) const ALSO_LIT: Colour = Colour::hex(0xd5f2dc);

pub(crate) const GAP: i32 = 10;
pub(crate) const RADIUS: i32 = 9;
/// The height of a button, which a small hand can hit.
pub(crate) const BUTTON: i32 = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) face: Face,
    pub(crate) size: i32,
    pub(crate) colour: Colour,
}

pub(crate) const BODY: Style = Style { face: Face::Sans, size: 17, colour: INK };
pub(crate) const STRONG: Style = Style { face: Face::Bold, ..BODY };
pub(crate) const NOTE: Style = Style { size: 16, colour: FAINT, ..BODY };
pub(crate) const HEADING: Style = Style { size: 20, ..STRONG };
pub(crate) const TITLE: Style = Style { size: 24, ..STRONG };
pub(crate) const CODE: Style = Style { face: Face::Mono, size: 15, colour: INK };

impl Style {
    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn line_height(self) -> i32 {
        self.size * 4 / 3
    }
}

pub(crate) fn code_colour(role: Role) -> Colour {
    match role {
        Role::Keyword => Colour::hex(0x8a2fc0),
        Role::Command => Colour::hex(0x1c4fc4),
        Role::Value => Colour::hex(0xb8480a),
        Role::Text => Colour::hex(0x1b7a36),
        Role::Name | Role::Sign => INK,
        Role::Comment => Colour::hex(0x76738f),
    }
}

pub(crate) fn problem_colour(severity: Severity) -> Colour {
    if severity == Severity::Error { ERROR } else { WARNING }
}
