//! What the scene builder, the conjuring mode and the item painter share.

mod board;
mod draft;
mod gallery;
mod history;
mod makers;
pub(super) mod points;
pub(super) mod program;
mod work;
mod workspace;

pub(super) use board::Board;
pub(super) use draft::{Draft, Wish};
pub(super) use gallery::{Gallery, files_of, show_tile};
pub(super) use makers::{MAKERS, USE};
pub(super) use work::Work;
pub(crate) use workspace::Workspace;

use super::item_picker::{ItemPicker, Pick};
use crate::core::bank::ItemId;
use crate::core::canvas::Rect;
use crate::ui::theme::GAP;
use crate::ui::{Icon, Look, Ui};

pub(super) const ERASER: Icon = Icon("3,15 13,5 20,12 12,20 8,20 3,15; 8,10 15,17; 12,20 21,20");
pub(super) const BUCKET: Icon = Icon(
    "3,12 10,5 17,12 10,19 3,12; 10,5 7.5,2.5; fill 4,12.5 16,12.5 10,18.5; fill 20.5,15 21.5,19 20.5,20 19.5,19",
);
pub(super) const PIPETTE: Icon =
    Icon("3,21 4,17 13,8; 3,21 7,20 16,11; 11,6 18,13; fill 14,7 18,3 21,6 17,10");
pub(super) const TWO_SHEETS: Icon = Icon("9,9 21,9 21,21 9,21 9,9; 5,15 3,15 3,3 15,3 15,5");
pub(super) const BIN: Icon =
    Icon("4,6 20,6; 9,6 9,3 15,3 15,6; 6,6 7,21 17,21 18,6; 10,10 10,17; 14,10 14,17");
pub(super) const LANDSCAPE: Icon = Icon(
    "2.5,4.5 21.5,4.5 21.5,19.5 2.5,19.5 2.5,4.5; fill 4,19 9,12 13,17 16,15 20,19; fill arc 16.5,9,0.8,0,360",
);
pub(super) const WAND: Icon = Icon(
    "3,21 13,11; fill 16.5,3 17.5,6.5 21,7.5 17.5,8.5 16.5,12 15.5,8.5 12,7.5 15.5,6.5; 6,5 6,7; 19,17 19,19",
);

/// The height of a tool's button, for the smallest hands.
pub(super) const TOOL: i32 = 46;

/// A row of banks and one of items.
const LOWEST_PICKER: i32 = 104;

/// Takes a card with the item picker off the desk: off its right, or off what an upright desk has
/// left below the height that is `needed`.
pub(super) fn pick_item(
    ui: &mut Ui<'_>,
    (desk, needed): (&mut Rect, i32),
    picker: &mut ItemPicker,
    workspace: &Workspace,
    chosen: Option<ItemId>,
) -> Option<Pick> {
    let (assets, language) = (&workspace.assets, workspace.language);
    if desk.is_upright() || desk.width < 560 {
        let card = desk.cut_bottom((desk.height - needed).max(LOWEST_PICKER));
        ui.card(card);
        return picker.sideways(ui, card.inset(4), assets, language, chosen);
    }
    let width = (desk.width / 4).max(if ui.is_low() { 230 } else { 270 });
    let card = desk.cut_right(width + GAP).cut_right(width);
    ui.card(card);
    let inside = card.inset(6);
    picker.show(ui, Rect { width: inside.width + 4, ..inside }, assets, language, chosen)
}

/// A button whose icon is as large as its place allows. `name` is the id of its tooltip.
pub(super) fn big_tool(
    ui: &mut Ui<'_>,
    place: Rect,
    name: &'static str,
    icon: Icon,
    look: Look,
) -> bool {
    let (ink, clicked) = ui.blank_button(place, look);
    ui.icon(icon, place, place.width.min(place.height) * 2 / 3, ink);
    ui.tip(place, |ui| ui.say(name));
    ui.landmark(name, place);
    clicked
}
