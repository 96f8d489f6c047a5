//! Texts that float above the picture, so that they can be replaced: labels and speech bubbles.

use std::collections::VecDeque;

use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Canvas, Colour, Face, Font, Rect};

pub(crate) const TEXT_FONT: Font = Font::new(Face::Retro, 16);

/// Past this many labels the oldest is painted into the picture, which keeps a frame quick.
const MOST_LABELS: usize = 500;

/// Letters of one text that can be shown; a screen holds fewer.
const LONGEST_TEXT: usize = 2000;

/// More would cover each other, so the oldest goes.
const MOST_BUBBLES: usize = 30;

const BUBBLE_WIDTH: i32 = 224;
const BUBBLE_PADDING: i32 = 7;
const BUBBLE_TAIL: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    text: String,
    /// The point that the program gave, which identifies the label.
    anchor: (i32, i32),
    align: Align,
    font: Font,
    colour: Colour,
    rect: Rect,
    /// It moves with the scene. Any other stays on the screen, wherever the camera is.
    is_in_scene: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Speaker {
    Wizard,
    Sprite(u32),
    At(Rect),
}

impl Speaker {
    /// Somebody the size of an item, whose middle is at a point.
    pub(crate) fn at(x: i32, y: i32) -> Self {
        Self::At(Rect::new(x - CELL_WIDTH / 2, y - CELL_HEIGHT / 2, CELL_WIDTH, CELL_HEIGHT))
    }
}

#[derive(Clone, Debug)]
struct Bubble {
    text: String,
    speaker: Speaker,
    frames_left: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    labels: VecDeque<Label>,
    bubbles: Vec<Bubble>,
}

pub(super) fn shorten(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}

impl Label {
    /// A text in the stage's font whose top left corner, or the middle of whose top, is `anchor`.
    pub(crate) fn new(
        text: &str,
        anchor: (i32, i32),
        align: Align,
        size: i32,
        colour: Colour,
    ) -> Self {
        let (text, font) = (shorten(text), Font { size, ..TEXT_FONT });
        let width = text.lines().map(|line| font.width(line)).max().unwrap_or(0);
        let height = text.lines().count() as i32 * font.line_height();
        let left = anchor.0 - if align == Align::Centre { width / 2 } else { 0 };
        let rect = Rect::new(left, anchor.1, width, height);
        Self { text, anchor, align, font, colour, rect, is_in_scene: false }
    }

    pub(crate) fn in_scene(self) -> Self {
        Self { is_in_scene: true, ..self }
    }

    /// Where it is in the scene, when the screen shows `view` of that.
    fn rect_in(&self, view: Rect) -> Rect {
        if self.is_in_scene { self.rect } else { self.rect.moved(view.x, view.y) }
    }

    /// Draws it on a canvas whose top left corner is at a point of the scene.
    pub(super) fn draw_in(&self, canvas: &mut Canvas, (left, top): (i32, i32), view: Rect) {
        self.draw_at(canvas, self.rect_in(view).moved(-left, -top));
    }

    pub(crate) fn rect(&self) -> Rect {
        self.rect
    }

    pub(super) fn summary(&self) -> (String, Rect, Colour) {
        (self.text.clone(), self.rect, self.colour)
    }

    fn draw_at(&self, canvas: &mut Canvas, rect: Rect) {
        for (row, line) in (0..).zip(self.text.lines()) {
            let spare = self.rect.width - self.font.width(line);
            let x = rect.x + if self.align == Align::Centre { spare / 2 } else { 0 };
            canvas.text(line, x, rect.y + row * self.font.line_height(), self.font, self.colour);
        }
    }
}

impl Texts {
    /// Replaces the label at the same anchor, and returns the oldest if there are too many.
    pub(super) fn write(&mut self, label: Label) -> Option<Label> {
        self.labels
            .retain(|old| (old.anchor, old.is_in_scene) != (label.anchor, label.is_in_scene));
        if !label.text.trim().is_empty() {
            self.labels.push_back(label);
        }
        (self.labels.len() > MOST_LABELS).then(|| self.labels.pop_front())?
    }

    pub(crate) fn label_count(&self) -> usize {
        self.labels.len()
    }

    pub(super) fn bytes(&self) -> usize {
        self.labels.iter().map(|label| size_of::<Label>() + label.text.len()).sum()
    }

    pub(super) fn remove_within(&mut self, rect: Rect, view: Rect) {
        self.labels.retain(|label| label.rect_in(view).intersect(rect) != label.rect_in(view));
    }

    pub(crate) fn say(&mut self, text: &str, speaker: Speaker, frames: u64) {
        self.bubbles.retain(|old| old.speaker != speaker && old.frames_left > 0);
        self.bubbles.drain(..self.bubbles.len().saturating_sub(MOST_BUBBLES - 1));
        self.bubbles.push(Bubble { text: shorten(text), speaker, frames_left: frames });
    }

    pub(crate) fn hush(&mut self) {
        self.bubbles.clear();
    }

    pub(super) fn labels(&self) -> impl Iterator<Item = &Label> {
        self.labels.iter()
    }

    pub(super) fn leap(&mut self, frames: u64) {
        for bubble in &mut self.bubbles {
            bubble.frames_left = bubble.frames_left.saturating_sub(frames);
        }
    }

    pub(super) fn tick(&mut self) {
        self.leap(1);
        self.bubbles.retain(|bubble| bubble.frames_left > 0);
    }

    /// `locate` says where a speaker is in the scene.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        view: Rect,
        locate: impl Fn(Speaker) -> Option<Rect>,
    ) {
        for label in &self.labels {
            label.draw_in(canvas, (view.x, view.y), view);
        }
        for Bubble { text, speaker, .. } in &self.bubbles {
            locate(*speaker)
                .inspect(|rect| draw_bubble(canvas, text, rect.moved(-view.x, -view.y)));
        }
    }

    pub(super) fn legible(&self, view: Rect) -> Vec<String> {
        let labels =
            self.labels.iter().filter(|label| label.rect_in(view).intersect(view).area() > 0);
        let bubbles = self.bubbles.iter().map(|bubble| &bubble.text);
        labels.map(|label| &label.text).chain(bubbles).cloned().collect()
    }
}

/// Draws a bubble above the speaker, or below where there is no room, and always on the screen.
fn draw_bubble(canvas: &mut Canvas, text: &str, speaker: Rect) {
    let lines = TEXT_FONT.wrap(text, BUBBLE_WIDTH);
    let widest = lines.iter().map(|line| TEXT_FONT.width(line)).max().unwrap_or(0);
    let width = widest.max(24) + 2 * BUBBLE_PADDING;
    let height = lines.len() as i32 * TEXT_FONT.line_height() + 2 * BUBBLE_PADDING - 2;
    let middle = speaker.centre().0;
    let x = (middle - width / 2).min(canvas.width() - width - 1).max(1);
    let above = speaker.y - BUBBLE_TAIL - height;
    let (y, base, tip) = if above > 0 {
        (above, above + height - 1, speaker.y - 1)
    } else {
        (speaker.bottom() + BUBBLE_TAIL, speaker.bottom() + BUBBLE_TAIL, speaker.bottom())
    };
    let body = Rect::new(x, y, width, height);
    let root = middle.clamp(body.x + 12, body.right() - 13);
    let tail = [(root - 5, base), (root + 5, base), (root, tip)];
    canvas.rounded_rect(body.inset(-1), 7, Colour::INK);
    canvas.polygon(&tail, Some(3), Colour::INK);
    canvas.rounded_rect(body, 6, Colour::WHITE);
    canvas.polygon(&tail, None, Colour::WHITE);
    for (row, line) in (0..).zip(lines) {
        let y = y + BUBBLE_PADDING - 1 + row * TEXT_FONT.line_height();
        canvas.text(line, x + (width - TEXT_FONT.width(line)) / 2, y, TEXT_FONT, Colour::INK);
    }
}
