//! The pictures of the commands and constructs, and the colours of their tiles.
//!
//! `sprites/icons.png` has cells of an item's size; each line of `icons.txt` names a row of them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::catalogue::{is_event, topic_of};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Colour, Rect, Sprite};
use crate::core::locale::{Keyword, Word};
use crate::ui::{Icon, Ui, theme};

const SHEET: &[u8] = include_bytes!("../../../sprites/icons.png");
const NAMES: &str = include_str!("../../../sprites/icons.txt");

pub(super) const BIN: Icon =
    Icon("4,7 20,7; 9,7 9,4 15,4 15,7; 6,7 7,21 17,21 18,7; 10,11 10,17; 14,11 14,17");

const LOOPS: u32 = 0xf59427;
const CHOICES: u32 = 0xe8b70f;
const HELPERS: u32 = 0xa55ee6;
const VARIABLES: u32 = 0xe8734a;
const TASKS: u32 = 0xa9b812;
const PLAIN: u32 = 0x8b8fa3;

static PICTURES: LazyLock<BTreeMap<&str, Sprite>> = LazyLock::new(|| {
    let sheet = image::load_from_memory(SHEET).unwrap_or_default().into_rgba8();
    let cell = |column: i32, row: i32| {
        Sprite::new(CELL_WIDTH, CELL_HEIGHT, |x, y| {
            let (x, y) = (column * CELL_WIDTH + x, row * CELL_HEIGHT + y);
            sheet.get_pixel_checked(x as u32, y as u32).map_or([0; 4], |pixel| pixel.0)
        })
    };
    let rows = (0..).zip(NAMES.lines().filter(|line| !line.starts_with('#')));
    rows.flat_map(|(row, line)| {
        (0..).zip(line.split_whitespace()).map(move |(column, id)| (id, column, row))
    })
    .map(|(id, column, row)| (id, cell(column, row)))
    .collect()
});

pub(super) fn picture(id: &str) -> Option<&'static Sprite> {
    PICTURES.get(id)
}

/// Draws a picture in the middle of a place, at a whole scale. The commands of an exercise's check,
/// which no palette offers, share one.
pub(super) fn draw(ui: &mut Ui<'_>, id: &str, place: Rect, scale: i32) {
    if let Some(sprite) = picture(id).or_else(|| picture("check")) {
        ui.sprite(sprite, place.centred(scale * CELL_WIDTH, scale * CELL_HEIGHT));
    }
}

/// The ground and the edge of the tile of a command or a construct.
pub(super) fn colours(id: Word) -> (Colour, Colour) {
    let hue = Colour::hex(match id {
        _ if is_event(id) => TASKS,
        Word::Keyword(keyword) => match keyword {
            Keyword::Start | Keyword::Until => TASKS,
            Keyword::Repeat
            | Keyword::Forever
            | Keyword::While
            | Keyword::For
            | Keyword::Break
            | Keyword::Continue => LOOPS,
            Keyword::If | Keyword::Else => CHOICES,
            Keyword::Helper
            | Keyword::Use
            | Keyword::Return
            | Keyword::Object
            | Keyword::New
            | Keyword::SelfValue => HELPERS,
            Keyword::Local | Keyword::Global | Keyword::Const => VARIABLES,
            _ => PLAIN,
        },
        Word::Id(id) => match topic_of(id).unwrap_or(id) {
            "wizard" => 0x3f92ec,
            "grid" | "turtles" => 0x4bae45,
            "speech" | "texts" => 0xe0559b,
            "timing" | "input" => 0x1f9e9a,
            "tasks" => TASKS,
            "sound" => 0xc94fd0,
            "drawing" | "sprites" | "touching" => 0x7f6fe8,
            "each" => LOOPS,
            "else_if" => CHOICES,
            "call" | "member" => HELPERS,
            "assign" | "change" | "variable" | "lists" | "tables" | "memory" => VARIABLES,
            "broken" => 0xc9252f,
            _ => PLAIN,
        },
    });
    (hue.mix(theme::PAPER, 185), hue.mix(theme::PAPER, 30))
}
