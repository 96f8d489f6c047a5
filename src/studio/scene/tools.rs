//! The scene builder's tools, and what each does to the stage.

use super::SceneBuilder;
use super::edit::{self, cell_at, wizard_in};
use crate::core::bank::{Cell, Grid, ItemId, Scene};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::studio::bar::HAND;
use crate::studio::making::points::{self, Point};
use crate::studio::making::{BUCKET, Board, ERASER, PIPETTE, TWO_SHEETS};
use crate::ui::{Button, Event, Icon, Ui};

const BRUSH: Icon =
    Icon("fill 20,3 21,4 13,14 10.5,11.5; fill 8,14.5 10,16.5 8.5,20 3,21 5,18 5.5,15.5");
const HAT: Icon = Icon("2.5,19.5 21.5,19.5; fill 7,18 11,6 17,3 14.5,8 17,18");

/// The first of Baltík's pictures, and how many there are of each facing.
const WIZARD: (ItemId, u32) = (ItemId::known(100_001), 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Move,
    Brush,
    Fill,
    Erase,
    Copy,
    PickUp,
    Wizard,
}

/// Each tool with its icon, and the ids of its name and of its hint.
pub(super) const TOOLS: [(Tool, Icon, &str, &str); 7] = [
    (Tool::Move, HAND, "builder-move", "builder-move-hint"),
    (Tool::Brush, BRUSH, "builder-brush", "builder-brush-hint"),
    (Tool::Fill, BUCKET, "builder-fill", "builder-fill-hint"),
    (Tool::Erase, ERASER, "builder-erase", "builder-erase-hint"),
    (Tool::Copy, TWO_SHEETS, "builder-copy", "builder-copy-hint"),
    (Tool::PickUp, PIPETTE, "builder-pick-up", "builder-pick-up-hint"),
    (Tool::Wizard, HAT, "builder-wizard", "builder-wizard-hint"),
];

/// What the held mouse button is doing.
pub(super) enum Drag {
    /// An item is carried from the bank, from a cell that it leaves, or as a copy.
    Item {
        item: ItemId,
        leaves: Option<Cell>,
    },
    Wizard,
    /// The brush or the eraser is drawn over cells, each of which it changes once.
    Stroke {
        last: Point,
        done: Vec<Cell>,
    },
}

impl SceneBuilder {
    /// Lets the mouse work on the stage.
    pub(super) fn work(&mut self, ui: &mut Ui<'_>, board: Board) {
        let cell = board.cell_under_mouse(ui);
        if let Some(cell) = cell {
            if ui.pressed(board.place, Button::Left) {
                self.press(cell, ui.shell.modifiers.control);
                self.draw_on(board.point(ui), board);
            } else if self.drag.is_none() && ui.pressed(board.place, Button::Right) {
                self.draft.history.change(|scene| scene.remove_top(cell));
            }
        }
        match ui.event() {
            Some(Event::Move(..)) => self.draw_on(board.point(ui), board),
            Some(Event::Release(Button::Left)) => self.drop_at(cell),
            _ => {}
        }
    }

    fn press(&mut self, cell: Cell, copies: bool) {
        let (top, (stands, facing)) = (self.draft.now().top(cell), wizard_in(self.draft.now()));
        let history = &mut self.draft.history;
        history.end_stroke();
        match self.tool {
            Tool::Move | Tool::Wizard if cell == stands => self.drag = Some(Drag::Wizard),
            Tool::Wizard => history.change(|scene| scene.wizard = Some((cell, facing))),
            Tool::Brush | Tool::Erase => {
                self.drag = Some(Drag::Stroke { last: (cell.x(), cell.y()), done: Vec::new() });
            }
            Tool::Fill => {
                history.change(|scene| edit::fill(scene, cell, self.item, &self.workspace.assets))
            }
            Tool::Move | Tool::Copy | Tool::PickUp if top == ItemId::EMPTY => {}
            Tool::Move | Tool::Copy => {
                let leaves = (self.tool == Tool::Move && !copies).then_some(cell);
                self.drag = Some(Drag::Item { item: top, leaves });
            }
            Tool::PickUp => {
                (self.item, self.tool) = (top, Tool::Brush);
                self.picker.reveal(top);
            }
        }
    }

    /// Goes on with a stroke, through the cells that a quick mouse has jumped over.
    fn draw_on(&mut self, point: Point, board: Board) {
        let Some(Drag::Stroke { last, done }) = &mut self.drag else { return };
        let from = std::mem::replace(last, point);
        let grid = self.draft.now().grid();
        let line = points::drawn((grid.columns(), grid.rows()), |mask, mark| {
            mask.line(from, point, 1, mark)
        });
        let cells: Vec<_> = line
            .into_iter()
            .filter_map(|it| cell_at(grid, it))
            .filter(|cell| !done.contains(cell) && board.view().intersect(cell.rect()).area() > 0)
            .collect();
        self.draft.history.stroke(|scene| {
            for cell in &cells {
                if self.tool == Tool::Erase {
                    scene.remove_top(*cell)
                } else {
                    scene.put(self.item, *cell)
                }
            }
        });
        done.extend(cells);
    }

    /// Lets go of what is carried. Off the stage, an item is thrown away, and the scene no longer
    /// says where Baltík stands.
    fn drop_at(&mut self, cell: Option<Cell>) {
        match self.drag.take() {
            Some(Drag::Item { item, leaves }) => {
                if cell.is_some() && self.tool != Tool::Copy {
                    self.tool = Tool::Move;
                }
                self.draft.history.change(|scene| {
                    leaves.inspect(|from| scene.remove_top(*from));
                    cell.inspect(|cell| scene.put(item, *cell));
                });
            }
            Some(Drag::Wizard) => self.draft.history.change(|scene| {
                let (stands, facing) = wizard_in(scene);
                scene.wizard =
                    cell.map(|cell| (cell, if cell == stands { facing.right() } else { facing }));
            }),
            Some(Drag::Stroke { .. }) | None => {}
        }
    }

    /// The stage without what is being carried.
    pub(super) fn stage_picture(&self, board: Board) -> Canvas {
        let (whole, mut part) = (self.draft.now(), Scene::default());
        let (stands, facing) = wizard_in(whole);
        for (own, cell) in Grid::USUAL.cells().zip(whole.grid().cells_under(board.view())) {
            let mut pile = whole.pile(cell);
            pile.pop_if(
                |_| matches!(self.drag, Some(Drag::Item { leaves, .. }) if leaves == Some(cell)),
            );
            part.set_pile(own, pile);
            part.wizard = part.wizard.or((cell == stands).then_some((own, facing)));
        }
        let mut stage = edit::staged(&part, &self.workspace.assets);
        stage.wizard.visible = part.wizard.is_some() && !matches!(self.drag, Some(Drag::Wizard));
        stage.compose(false)
    }

    /// Draws what the mouse carries or would paint, in front of everything else.
    pub(super) fn show_in_hand(&self, ui: &mut Ui<'_>, board: Board) {
        let cell = board.cell_under_mouse(ui);
        let item = match self.drag {
            Some(Drag::Item { item, .. }) => Some(item),
            Some(Drag::Wizard) => WIZARD.0.later(wizard_in(self.draft.now()).1 as u32 * WIZARD.1),
            None if matches!(self.tool, Tool::Brush | Tool::Fill) => cell.and(Some(self.item)),
            _ => None,
        };
        let (Rect { width, height, .. }, (x, y)) = (board.rect(Cell::BOTTOM_LEFT), ui.mouse());
        let loose = Rect::new(x - width / 2, y - height / 2, width, height);
        let place = cell.map_or(loose, |cell| board.rect(cell));
        if let Some(sprite) = item.and_then(|item| self.workspace.assets.sprite(item)) {
            ui.sprite(sprite, place);
        }
        if cell.is_some() {
            ui.outline(place, 2, Colour::YELLOW);
        }
    }
}
