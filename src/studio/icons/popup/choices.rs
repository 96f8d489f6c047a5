//! Picks one of the texts that are known to fit: a sound or an instrument by ear, a file or a message.

use std::sync::Arc;

use super::parts::{CHOICE_HEIGHT, PADDING};
use super::state::{Popup, Request};
use crate::core::canvas::Rect;
use crate::core::locale::fold;
use crate::core::script::structure::Kind;
use crate::core::sound::{Clip, Effect, Instrument, SOUND_ENDINGS, Tune, USUAL_TEMPO};
use crate::studio::icons::layout::WORD;
use crate::studio::icons::outline::Outline;
use crate::studio::icons::palette::cells;
use crate::studio::icons::phrases::Phrase;
use crate::studio::icons::pictures;
use crate::studio::icons::row::Face;
use crate::ui::theme::NOTE;
use crate::ui::{Look, Ui};

/// What an instrument is tried on.
const TRIAL: &str = "C3:0.5 C4:0.5 E4:0.5 G4:0.5 C5";

fn clip(kind: Kind, name: &str, outline: &Outline) -> Option<Clip> {
    match (kind, outline.assets.attachment(name, &SOUND_ENDINGS)) {
        (Kind::Sound, Some(file)) => file.sound().ok().map(Clip::Recorded),
        (Kind::Sound, None) => Effect::named(name).map(Clip::Effect),
        (Kind::Instrument, _) => Some(Clip::Tune(
            Arc::new(Tune::parse(TRIAL).ok()?),
            Instrument::named(name)?,
            USUAL_TEMPO,
        )),
        _ => None,
    }
}

impl Popup {
    pub(super) fn choices(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        outline: &Outline,
    ) -> Option<Request> {
        let (kind, is_message) =
            (outline.slot(self.spot).place.kind, outline.slot(self.spot).place.picker.is_some());
        let names = match is_message {
            true => outline.messages().into_iter().map(str::to_owned).collect(),
            false => kind.choices(&outline.assets, outline.language()),
        };
        if names.is_empty() && !is_message {
            ui.paragraph(&ui.say("icons-no-file"), area.inset(4), NOTE);
        }
        let now = match outline.rows[self.spot.row].only_face(self.spot.slot) {
            Some(Face::Text(text)) => fold(text),
            _ => String::new(),
        };
        let mut clicked = None;
        self.list.show(ui, Rect { width: area.width + PADDING - 2, ..area }, |ui, page| {
            let mut height = 0;
            for (place, name) in cells(page, 2, ui.target(CHOICE_HEIGHT)).zip(&names) {
                let (ink, is_clicked) =
                    ui.blank_button(place.inset(1), Look::chosen_if(fold(name) == now));
                let picture = match kind {
                    Kind::Sound => "sound",
                    Kind::Instrument => Instrument::named(name).unwrap_or_default().id(),
                    Kind::File => "read_lines",
                    Kind::Program => "use",
                    _ => "broadcast",
                };
                let mut inside = place.padded(3, 0);
                pictures::draw(ui, picture, inside.cut_left(42), 1);
                ui.value(name, inside, WORD.coloured(ink));
                ui.landmark(&format!("choice {name}"), place);
                (height, clicked) =
                    (place.bottom() - page.y, clicked.or(is_clicked.then_some(name)));
            }
            height
        });
        clip(kind, clicked?, outline).into_iter().for_each(|clip| self.play(clip));
        self.picked(&Phrase::quoted(clicked?).text, outline)
    }
}
