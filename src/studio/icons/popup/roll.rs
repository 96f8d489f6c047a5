//! Edits a tune on a small piano roll: a column for each note, and a row for each key of an octave.

use std::sync::Arc;

use super::state::{Popup, Request};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::Language;
use crate::core::script::structure::Kind;
use crate::core::sound::{Chord, Clip, Instrument, Tune, USUAL_TEMPO};
use crate::studio::icons::outline::Outline;
use crate::studio::icons::pads;
use crate::studio::icons::palette::cells;
use crate::studio::icons::phrases::Phrase;
use crate::studio::icons::row::Face;
use crate::ui::theme::{self, NOTE, STRONG, Style};
use crate::ui::{Action, Align, Button, Icon, Look, Ui};

const PLAY: Action = Action::new("icons-play-tune", Icon::PLAY);

const COLUMNS: usize = 8;
const KEYS: u8 = 13;
const KEYBOARD: i32 = 44;

/// The lowest keys that the roll can begin with: C1 and C6.
const LOWEST: (u8, u8) = (24, 84);

/// A click on a note's length gives it the next of these beats.
const LENGTHS: [(f64, &str); 6] =
    [(0.25, "¼"), (0.5, "½"), (1.0, "1"), (1.5, "1½"), (2.0, "2"), (4.0, "4")];

const SMALL: Style = Style { size: 12, ..STRONG };

impl Popup {
    pub(super) fn roll(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        outline: &Outline,
    ) -> Option<Request> {
        let row = &outline.rows[self.spot.row];
        let text = |slot| {
            if let Some(Face::Text(text)) = row.only_face(slot) { text.as_str() } else { "" }
        };
        let tune = match Tune::parse(text(self.spot.slot)) {
            Ok(tune) => tune,
            Err(problem) => {
                ui.paragraph(&ui.word(&problem), area.inset(4), NOTE);
                return None;
            }
        };
        let instrument = row.slots.iter().position(|slot| slot.place.kind == Kind::Instrument);
        let instrument =
            instrument.and_then(|slot| Instrument::named(text(slot))).unwrap_or_default();
        let clip = |tune| Clip::Tune(Arc::new(tune), instrument, USUAL_TEMPO);
        let mut chords = Vec::from_iter(tune.chords().map(|(_, chord)| chord.clone()));
        if self.roll_controls(ui, area.cut_bottom(ui.target(34)), &chords) {
            self.play(clip(tune));
        }
        let ((first, lowest), with_h) = (self.roll?, outline.language() != Language::English);
        let mut lengths = area.cut_bottom(ui.target(28));
        lengths.cut_left(KEYBOARD);
        let (column, pitch) = keys(ui, area, &chords, (first, lowest), with_h).unzip();
        let mut lengthened = None;
        for (index, place) in
            (first..chords.len()).zip(cells(lengths, COLUMNS as i32, lengths.height).take(COLUMNS))
        {
            let known = LENGTHS.iter().find(|(beats, _)| *beats == chords[index].beats);
            let (ink, is_clicked) = ui.blank_button(place.inset(1), Look::Plain);
            ui.label(
                known.map_or("…", |(_, name)| name),
                place,
                STRONG.coloured(ink),
                Align::Centre,
            );
            ui.tip(place, |ui| ui.say("icons-note-length"));
            ui.landmark(&format!("length {index}"), place);
            lengthened = lengthened.or(is_clicked.then_some(index));
        }
        let index = column.or(lengthened)?;
        chords.resize(chords.len().max(index + 1), Chord { pitches: Vec::new(), beats: 1.0 });
        let chord = &mut chords[index];
        match pitch {
            Some((pitch, _)) if chord.pitches.contains(&pitch) => {
                chord.pitches.retain(|own| *own != pitch)
            }
            Some((pitch, adds)) => {
                chord.pitches.truncate(if adds { 5 } else { 0 });
                chord.pitches.push(pitch);
            }
            None => {
                chord.beats =
                    LENGTHS.iter().find(|(beats, _)| *beats > chord.beats).unwrap_or(&LENGTHS[0]).0
            }
        }
        self.play(clip(Tune::from_iter([chord.clone()])));
        // Taking the last note away makes the tune shorter, and leaves no rest.
        if pitch.is_some() && index + 1 == chords.len() {
            while chords.pop_if(|last| last.pitches.is_empty()).is_some() {}
        }
        self.picked(&Phrase::quoted(&Tune::from_iter(chords).written(with_h)).text, outline)
    }

    /// Moves the roll over the tune, and says whether that is to be played.
    fn roll_controls(&mut self, ui: &mut Ui<'_>, mut row: Rect, chords: &[Chord]) -> bool {
        let (first, lowest) = self.roll.get_or_insert_with(|| {
            let pitches = chords.iter().take(COLUMNS).flat_map(|chord| &chord.pitches);
            (0, pitches.min().map_or(60, |least| least - least % 12).clamp(LOWEST.0, LOWEST.1))
        });
        let width = row.width / 6;
        let mut key = |name, is_usable| {
            pads::key(ui, row.cut_left(width), name, STRONG, Look::Plain.usable_if(is_usable))
        };
        *lowest -= 12 * u8::from(key("↓", *lowest > LOWEST.0));
        *lowest += 12 * u8::from(key("↑", *lowest < LOWEST.1));
        *first -= COLUMNS / 2 * usize::from(key("←", *first > 0));
        *first += COLUMNS / 2 * usize::from(key("→", *first + COLUMNS <= chords.len()));
        ui.tool(row.inset(1), PLAY, Look::Go)
    }
}

/// Draws the keys and the notes. Gives the column and the pitch that are clicked, and whether the
/// note joins a chord, as it does with Shift or the right button.
fn keys(
    ui: &mut Ui<'_>,
    area: Rect,
    chords: &[Chord],
    (first, lowest): (usize, u8),
    with_h: bool,
) -> Option<(usize, (u8, bool))> {
    let (height, mut clicked) = (area.height / i32::from(KEYS), None);
    for (pitch, y) in (lowest..lowest + KEYS).rev().zip((area.y..).step_by(height.max(1) as usize))
    {
        let (mut row, name) =
            (Rect { y, height: height - 1, ..area }, Tune::note_name(pitch, with_h));
        let is_black = name.contains('#');
        let (key, ink) =
            if is_black { (theme::INK, Colour::WHITE) } else { (theme::SHADE, theme::INK) };
        let keyboard = row.cut_left(KEYBOARD).cut_left(KEYBOARD - 2);
        ui.rounded(keyboard, 3, key);
        ui.text(
            &name,
            (keyboard.x + 6, keyboard.centre().1 - SMALL.line_height() / 2),
            SMALL.coloured(ink),
        );
        for (index, place) in (first..first + COLUMNS).zip(cells(row, COLUMNS as i32, row.height)) {
            let own = chords.get(index).map_or(&[][..], |chord| &chord.pitches);
            let ground = match () {
                () if own.contains(&pitch) => theme::ACCENT,
                () if ui.hovered(place) => theme::SELECTED,
                () if is_black => theme::EDGE.mix(theme::PAPER, 90),
                () => theme::SHADE,
            };
            ui.rounded(place.padded(1, 0), 3, ground);
            let is_beyond = pitch == lowest && own.iter().any(|it| *it < pitch);
            if is_beyond || pitch == lowest + KEYS - 1 && own.iter().any(|it| *it > pitch) {
                let corner = (place.centre().0 - 5, place.centre().1 - SMALL.line_height() / 2);
                ui.text(if is_beyond { "↓" } else { "↑" }, corner, SMALL);
            }
            ui.landmark(&format!("note {index} {name}"), place);
            let adds = ui.pressed(place, Button::Right);
            clicked = clicked.or((adds || ui.clicked_finely(place))
                .then_some((index, (pitch, adds || ui.shell.modifiers.shift))));
        }
    }
    clicked
}
