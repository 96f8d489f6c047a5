//! Draws the lawn, lays rails along the new part of the track, and says what to do next.

use super::track::{Point, apart};
use super::traffic::{CLOSING_DISTANCE, Traffic};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::core::locale::Message;
use crate::core::run::World;
use crate::core::stage::{Align, FRAMES_PER_SECOND, Label, MOST_TURTLES, Speaker};

pub(super) const WIDTH: i32 = 640;
pub(super) const HEIGHT: i32 = 480;

/// The strips at the top and the bottom are darkened for the texts; the track shows through.
const STRIP: i32 = 24;
const STRIP_SHADE: u8 = 170;

/// Rails follow the track's mean over this distance each way, which irons out a hand's tremble.
const SMOOTHING: f64 = 6.0;

/// The track is laid in steps of half a pixel, which leaves no gap in the outer rail of a bend.
const STEP: f64 = 0.5;
const STEPS_PER_GRAVEL: u64 = 6;
const STEPS_PER_SLEEPER: u64 = 16;

/// What the track is made of, from the bottom up. A layer never paints over a higher one, so new
/// track can be laid beside and across the old with no repainting.
#[derive(Clone, Copy)]
enum Layer {
    Verge,
    Gravel,
    Sleeper,
    RailEdge,
    Rail,
    RingEdge,
    Ring,
}

/// Each layer's colour; the built-in lawn has none of them.
const COLOURS: [u32; 7] = [0x3c7f3b, 0xd5c6a2, 0xa37449, 0x666880, 0xe9edf5, 0x201934, 0xffd040];

/// How much has been drawn already.
#[derive(Clone, Debug, Default)]
pub(super) struct View {
    steps: u64,
    /// The points, the trams and the movement that the picture shows.
    shown: Option<(usize, usize, bool)>,
    closed: bool,
}

/// Makes the screen an empty lawn.
pub(super) fn sow(world: &mut World) {
    world.show_wizard(false);
    world.stage.resize(WIDTH, HEIGHT);
    for y in (0..HEIGHT).step_by(CELL_HEIGHT as usize) {
        for x in (0..WIDTH).step_by(CELL_WIDTH as usize) {
            let item = match world.random(0, 19) {
                0 => 1026,
                1 => 1028,
                2 | 3 => 1027,
                _ => 1122,
            };
            world.draw(ItemId::known(item), x, y);
        }
    }
    for y in [0, HEIGHT - STRIP] {
        world.canvas().tint_rect(Rect::new(0, y, WIDTH, STRIP), Colour::INK, STRIP_SHADE);
    }
}

impl View {
    pub(super) fn update(&mut self, traffic: &Traffic, world: &mut World) {
        let now = (traffic.track.points(), traffic.trams, traffic.is_moving());
        let before = self.shown.replace(now);
        if before == Some(now) {
            return;
        }
        if before.unwrap_or_default().0 != now.0 {
            self.lay(traffic, world.canvas());
        }
        let language = world.language();
        let length = traffic.track.length().floor() as i64;
        for (message, anchor, colour) in [
            (Message::new("trams-length").with("length", length), (WIDTH / 4, 5), Colour::YELLOW),
            (Message::new("trams-count").with("count", now.1), (WIDTH * 3 / 4, 5), Colour::YELLOW),
            (advice(traffic), (WIDTH / 2, HEIGHT - STRIP + 5), Colour::WHITE),
        ] {
            world.stage.write(Label::new(
                &message.text(language),
                anchor,
                Align::Centre,
                16,
                colour,
            ));
        }
        if let Some((x, y)) = traffic.track.start().filter(|_| traffic.trams > 0 && !self.closed) {
            self.closed = traffic.closed;
            let (words, frames) = match traffic.closed {
                true => ("trams-closed-here", 2 * FRAMES_PER_SECOND),
                false => ("trams-close-here", u64::MAX),
            };
            world.stage.texts.say(&language.say(words), Speaker::at(x as i32, y as i32), frames);
        }
    }

    /// Lays the track as far as its course is known.
    fn lay(&mut self, traffic: &Traffic, canvas: &mut Canvas) {
        let Some(start) = traffic.track.start() else { return };
        let (length, ring) = (traffic.track.length(), CLOSING_DISTANCE);
        let point = |distance| traffic.place(distance).map_or(start, |place| place.point);
        let known = if traffic.closed { length } else { length - SMOOTHING };
        while self.steps as f64 * STEP <= known {
            let distance = self.steps as f64 * STEP;
            self.lay_step([-SMOOTHING, 0.0, SMOOTHING].map(|off| point(distance + off)), canvas);
            self.steps += 1;
        }
        bed(canvas, point(length));
        bed(canvas, start);
        disc(canvas, start, (ring - 1.5, ring + 3.5), Layer::RingEdge);
        disc(canvas, start, (ring - 0.5, ring + 2.5), Layer::Ring);
    }

    fn lay_step(&self, [behind, here, ahead]: [Point; 3], canvas: &mut Canvas) {
        if self.steps.is_multiple_of(STEPS_PER_GRAVEL) {
            bed(canvas, here);
        }
        let span = apart(behind, ahead);
        if span < 1.0 {
            // The track doubles back here, so it has no sides.
            return;
        }
        let middle = ((behind.0 + here.0 + ahead.0) / 3.0, (behind.1 + here.1 + ahead.1) / 3.0);
        let side = ((behind.1 - ahead.1) / span, (ahead.0 - behind.0) / span);
        let aside = |offset: f64| (middle.0 + side.0 * offset, middle.1 + side.1 * offset);
        if self.steps.is_multiple_of(STEPS_PER_SLEEPER) {
            (-7..=7).for_each(|at| disc(canvas, aside(at.into()), (0.0, 1.5), Layer::Sleeper));
        }
        for rail in [aside(-4.0), aside(4.0)] {
            disc(canvas, rail, (0.0, 1.6), Layer::RailEdge);
            disc(canvas, rail, (0.0, 0.6), Layer::Rail);
        }
    }
}

fn advice(traffic: &Traffic) -> Message {
    Message::new(match traffic.trams {
        _ if traffic.closed => "trams-circling",
        _ if traffic.is_full() => "trams-track-full",
        0 if traffic.track.points() == 0 => "trams-begin",
        0 => "trams-draw-on",
        _ if !traffic.is_moving() => "trams-waiting",
        MOST_TURTLES => "trams-depot-empty",
        _ => "trams-lead-back",
    })
    .with("length", traffic.first_birth.ceil() as i64)
}

fn bed(canvas: &mut Canvas, middle: Point) {
    disc(canvas, middle, (10.0, 12.0), Layer::Verge);
    disc(canvas, middle, (0.0, 10.5), Layer::Gravel);
}

/// Paints the pixels whose distance from a point is between two radii.
fn disc(canvas: &mut Canvas, (x, y): Point, (inner, outer): (f64, f64), layer: Layer) {
    let span = |middle: f64| (middle - outer).ceil() as i32..=(middle + outer).floor() as i32;
    for row in span(y) {
        let mut colours = COLOURS.map(Colour::hex);
        if !(STRIP..HEIGHT - STRIP).contains(&row) {
            colours = colours.map(|colour| colour.mix(Colour::INK, STRIP_SHADE));
        }
        let own_and_higher = &colours[layer as usize..];
        for column in span(x) {
            let (across, down) = (f64::from(column) - x, f64::from(row) - y);
            if (inner * inner..=outer * outer).contains(&(across * across + down * down))
                && canvas.pixel(column, row).is_some_and(|old| !own_and_higher.contains(&old))
            {
                canvas.blend(column, row, own_and_higher[0], u8::MAX);
            }
        }
    }
}
