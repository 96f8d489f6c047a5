//! What a program shows: the grid and its pixels, with the wizard, animated objects, turtles and
//! texts on top.

mod animation;
mod console;
mod journal;
mod sound;
mod sprites;
mod texts;
mod turtles;
mod wizard;

pub(crate) use animation::{Animated, Frames, Order, Repeats};
pub(crate) use console::{Console, LONGEST_ANSWER, MOST_PRINTED_BYTES, MOST_PRINTED_LINES};
pub(crate) use sound::{Tone, draw_sound_sign};
pub(crate) use sprites::{MOST_SPRITES, Sprites};
pub(crate) use texts::{Align, Label, Speaker, TEXT_FONT};
pub(crate) use turtles::{GroupId, MOST_TURTLES, Turtle, TurtleId, Turtles};
pub(crate) use wizard::{Speed, Wizard};

use std::sync::Arc;

use crate::core::bank::{Assets, Cell, Grid, ItemId, STAGE_HEIGHT, STAGE_WIDTH, Scene};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::core::sound::Clip;
use sound::{Audio, SOUND_SIGN_FRAMES};
use texts::Texts;

pub(crate) const FRAMES_PER_SECOND: u64 = 60;

/// The whole frames that cover a time.
pub(crate) fn frames_in(milliseconds: u64) -> u64 {
    milliseconds.saturating_mul(FRAMES_PER_SECOND).div_ceil(1000)
}

#[derive(Clone, Debug)]
pub(crate) struct Stage {
    assets: Arc<Assets>,
    cells: Vec<ItemId>,
    /// The size of the picture that is shown.
    screen: (i32, i32),
    /// The point of the scene in the top left corner of that.
    camera: (i32, i32),
    /// As large as the screen, or as a larger scene. Shared between clones until one of them paints.
    background: Arc<Canvas>,
    pub(crate) wizard: Wizard,
    pub(crate) sprites: Sprites,
    pub(crate) turtles: Turtles,
    pub(crate) texts: Texts,
    pub(crate) console: Console,
    pub(crate) pointer_visible: bool,
    pub(crate) audio: Audio,
    /// How many sounds of any kind there have been, and how many beeps and tones.
    pub(crate) sounds: u64,
    pub(crate) tones: u64,
    /// The latest beep or tone, and the frame that it began in.
    pub(crate) tone: Option<(Tone, u64)>,
    /// It behaves as the 1997 Baltík's did, where that differs.
    pub(crate) is_classic: bool,
    /// How many texts have been written.
    written: u64,
    frame: u64,
}

impl Stage {
    pub(crate) fn new(assets: Arc<Assets>) -> Self {
        Self {
            assets,
            cells: vec![ItemId::EMPTY; Grid::USUAL.count()],
            screen: (STAGE_WIDTH, STAGE_HEIGHT),
            camera: (0, 0),
            background: Arc::new(Canvas::new(STAGE_WIDTH, STAGE_HEIGHT)),
            wizard: Wizard::default(),
            sprites: Sprites::default(),
            turtles: Turtles::default(),
            texts: Texts::default(),
            console: Console::default(),
            pointer_visible: true,
            audio: Audio::default(),
            sounds: 0,
            tones: 0,
            tone: None,
            is_classic: false,
            written: 0,
            frame: 0,
        }
    }

    pub(crate) fn assets(&self) -> &Arc<Assets> {
        &self.assets
    }

    pub(crate) fn grid(&self) -> Grid {
        self.wizard.grid
    }

    /// The part of the scene that is on the screen.
    pub(crate) fn view(&self) -> Rect {
        Rect::new(self.camera.0, self.camera.1, self.screen.0, self.screen.1)
    }

    /// Brings a point to the middle of the screen, as far as the edges of a large scene allow.
    pub(crate) fn look_at(&mut self, (x, y): (i32, i32)) {
        let (width, height) = self.screen;
        self.camera = (x - width / 2, y - height / 2);
        if self.grid() != Grid::USUAL {
            self.camera.0 = self.camera.0.clamp(0, self.background.width() - width);
            self.camera.1 = self.camera.1.clamp(0, self.background.height() - height);
        }
    }

    /// The pixels under everything that moves.
    pub(crate) fn background(&self) -> &Canvas {
        &self.background
    }

    /// The same without a copy, unless there are more pixels than `most`.
    pub(crate) fn background_within(&self, most: u64) -> Option<Arc<Canvas>> {
        (self.background.bounds().area() <= most).then(|| Arc::clone(&self.background))
    }

    pub(crate) fn canvas(&mut self) -> &mut Canvas {
        Arc::make_mut(&mut self.background)
    }

    pub(crate) fn swap_background(&mut self, background: Arc<Canvas>) -> Arc<Canvas> {
        std::mem::replace(&mut self.background, background)
    }

    /// About how much memory a clone takes, the picture and other shared parts aside.
    pub(crate) fn bytes(&self) -> usize {
        self.sprites.count() * size_of::<Animated>()
            + size_of_val(&self.cells[..])
            + self.turtles.bytes()
            + self.texts.bytes()
            + self.console.bytes()
    }

    /// The items along the rows.
    pub(crate) fn cells(&self) -> &[ItemId] {
        &self.cells
    }

    /// How many lines have been printed and texts written.
    pub(crate) fn words_shown(&self) -> u64 {
        self.written + self.console.printed_count() as u64
    }

    /// A cell of a larger grid is empty.
    pub(crate) fn item(&self, cell: Cell) -> ItemId {
        self.grid().place(cell).map_or(ItemId::EMPTY, |place| self.cells[place])
    }

    /// Replaces a cell's number and paints the item over the old pixels.
    pub(crate) fn put(&mut self, item: ItemId, cell: Cell) {
        let Some(place) = self.grid().place(cell) else { return };
        self.cells[place] = item;
        let rect = cell.rect();
        if item == ItemId::EMPTY {
            // It erases even if a bank of the user's has nothing there.
            self.canvas().fill_rect(rect, Colour::BLACK);
        }
        self.draw(item, rect.x, rect.y);
    }

    /// Paints an item with its top left corner at a pixel; the grid stays as it is.
    pub(crate) fn draw(&mut self, item: ItemId, x: i32, y: i32) {
        if let Some(sprite) = self.assets.sprite(item) {
            Arc::make_mut(&mut self.background).blit(sprite, x, y);
        }
    }

    /// Fills a rectangle, which takes away the texts that it covers whole.
    pub(crate) fn cover(&mut self, rect: Rect, colour: Colour) {
        self.canvas().fill_rect(rect, colour);
        self.texts.remove_within(rect, self.view());
    }

    /// Empties the grid and the picture and takes every text away.
    pub(crate) fn clear(&mut self) {
        self.show_scene(&Scene::empty(self.grid()));
    }

    /// Shows a scene in the place of the picture and the texts.
    pub(crate) fn show_scene(&mut self, scene: &Scene) {
        self.texts = Texts::default();
        self.console.clear();
        let grid = scene.grid();
        self.lay_out(grid);
        let (canvas, ground) = (Arc::make_mut(&mut self.background), scene.ground());
        // The ground's items are painted whole, so a screen that they cover needs no clearing.
        let is_covered = canvas.bounds() == grid.rect() && !ground.is_empty();
        if !is_covered {
            canvas.fill_rect(canvas.bounds(), Colour::BLACK);
        }
        for ((cell, item), own) in grid.cells().zip(ground).zip(&mut self.cells) {
            let (rect, backing) = (cell.rect(), item.and_then(|item| self.assets.backing(item)));
            let backing = backing.unwrap_or(Colour::BLACK);
            *own = item.unwrap_or(ItemId::EMPTY);
            match item.and_then(|item| self.assets.sprite(item)) {
                Some(sprite) => canvas.blit_on(sprite, rect.x, rect.y, backing),
                None => canvas.fill_rect(rect, backing),
            }
        }
        scene.above_ground().for_each(|(cell, item)| self.put(item, cell));
        if let Some((cell, facing)) = scene.wizard.filter(|_| !self.is_classic) {
            self.wizard.cell = cell;
            self.wizard.facing = facing;
        }
    }

    /// Empties the cells, and makes room for those of a grid. Another grid puts the camera back.
    fn lay_out(&mut self, grid: Grid) {
        if grid != self.grid() {
            (self.camera, self.wizard.grid, self.wizard.cell) =
                ((0, 0), grid, grid.nearest(self.wizard.cell));
        }
        self.cells.clear();
        self.cells.resize(grid.count(), ItemId::EMPTY);
        let least = if grid == Grid::USUAL { Rect::default() } else { grid.rect() };
        let size = (self.screen.0.max(least.width), self.screen.1.max(least.height));
        if size != (self.background.width(), self.background.height()) {
            self.background = Arc::new(Canvas::new(size.0, size.1));
        }
    }

    /// Gives the screen another size, and clears it.
    pub(crate) fn resize(&mut self, width: i32, height: i32) {
        (self.screen, self.camera) = ((width, height), (0, 0));
        self.clear();
    }

    pub(crate) fn write(&mut self, label: Label) {
        self.written += 1;
        if let Some(oldest) = self.texts.write(label) {
            let view = self.view();
            oldest.draw_in(self.canvas(), (0, 0), view);
        }
    }

    pub(crate) fn walk_turtle(&mut self, turtle: TurtleId, (x, y): (f64, f64)) {
        self.turtles[turtle].walk_to(x, y, Arc::make_mut(&mut self.background));
    }

    pub(crate) fn sound(&mut self, tone: Tone) {
        self.sounds += 1;
        self.tones += 1;
        self.tone = Some((tone, self.frame));
    }

    /// Starts a sound that the program does not wait for.
    pub(crate) fn play(&mut self, clip: Clip, repeats: Repeats, volume: f64) {
        self.sounds += 1;
        self.audio.play(self.sounds, clip, repeats, volume);
    }

    /// In how many frames the sprites and the sounds have finished whatever is not endless.
    pub(crate) fn busy_frames(&self) -> u64 {
        self.sprites.busy_frames(None).max(self.audio.busy_frames())
    }

    /// Moves everything that moves by itself on by one frame.
    pub(crate) fn tick(&mut self) {
        self.frame += 1;
        if let Some((item, cell)) = self.wizard.tick() {
            self.put(item, cell);
        }
        self.sprites.iter_mut().for_each(Animated::tick);
        self.audio.pass(1);
        self.texts.tick();
    }

    /// Counts frames as gone by, which the next [`Self::tick`] then shows. The wizard must have that
    /// many quiet ones left, if he is busy.
    pub(crate) fn leap(&mut self, frames: u64) {
        self.frame += frames;
        self.wizard.leap(frames);
        self.sprites.iter_mut().for_each(|object| object.leap(frames));
        self.audio.pass(frames);
        self.texts.leap(frames);
    }

    /// Takes over what a world's program has built, and where it has put the wizard.
    pub(crate) fn inherit(&mut self, world: &Self) {
        (self.cells, self.background, self.texts) =
            (world.cells.clone(), Arc::clone(&world.background), world.texts.clone());
        (self.screen, self.camera, self.wizard.grid) = (world.screen, world.camera, world.grid());
        (self.wizard.cell, self.wizard.facing, self.wizard.costume) =
            (world.wizard.cell, world.wizard.facing, world.wizard.costume);
    }

    /// Each label, and the question at a point, with its place and colour.
    pub(crate) fn placed_texts(&self) -> Vec<(String, Rect, Colour)> {
        let question = self.console.placed_question();
        self.texts.labels().chain(&question).map(Label::summary).collect()
    }

    /// The picture and the middle of each visible sprite and turtle.
    pub(crate) fn movers(&self) -> impl Iterator<Item = (ItemId, (i32, i32))> {
        self.sprites
            .iter()
            .filter(|(_, object)| object.is_visible)
            .map(|(_, object)| (object.item(), object.pixel()))
            .chain(self.turtles.visible())
    }

    /// The picture on the screen. `waiting` says that the program waits for its user.
    pub(crate) fn compose(&self, waiting: bool) -> Canvas {
        let mut picture = self.background.cropped(self.view());
        for (_, object) in self.sprites.back_to_front() {
            object.placed(&self.assets).inspect(|placed| placed.draw(&mut picture, self.camera));
        }
        self.turtles.draw(&mut picture, self.camera, &self.assets);
        self.wizard.draw(&mut picture, self.camera, &self.assets, waiting, self.frame);
        self.texts.draw(&mut picture, self.view(), |speaker| match speaker {
            Speaker::Wizard => Some(self.wizard.rect()),
            Speaker::At(rect) => Some(rect),
            Speaker::Sprite(number) => {
                let object = self.sprites.get(number)?;
                // Its feet and arms move, and the bubble should not shake with them.
                let (x, y) = object.pixel();
                let side = |side: i32| (f64::from(side) * object.scale) as i32;
                let cell = Cell::BOTTOM_LEFT.rect();
                Some(Rect::new(x, y, 0, 0).padded(-side(cell.width) / 2, -side(cell.height) / 2))
            }
        });
        self.console.draw(&mut picture, self.frame);
        // A classic program's picture is its own to the last pixel; the window adds the sign.
        if self
            .tone
            .filter(|_| !self.is_classic)
            .is_some_and(|(tone, began)| self.frame - began < tone.frames.max(SOUND_SIGN_FRAMES))
        {
            draw_sound_sign(&mut picture);
        }
        picture
    }

    /// The texts that can be read on the screen now.
    pub(crate) fn legible_texts(&self) -> Vec<String> {
        let mut texts = self.texts.legible(self.view());
        texts.extend(self.console_texts());
        texts
    }

    /// Those of them that are printed lines and questions.
    pub(crate) fn console_texts(&self) -> Vec<String> {
        self.console.legible(Rect { x: 0, y: 0, ..self.view() })
    }
}
