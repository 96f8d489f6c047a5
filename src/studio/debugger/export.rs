//! Saves a run as a recording or as a GIF.

use crate::project::debug::{Film, Playback, Session};
use crate::project::names;
use crate::studio::transfer::{Export, FirstFolder, Saved};
use crate::system::{Job, Location, System};
use crate::ui::{Action, Answer, Icon, Ui};

pub(super) const EXPORT: Action =
    Action::new("export", Icon("12,4 12,14; 7.5,10 12,14.5 16.5,10; 5,16 5,20 19,20 19,16"));
const KINDS: [Action; 2] = [
    Action::new("export-gif", Icon("4,5 20,5 20,19 4,19 4,5; fill 10.5,10 14,12 10.5,14")),
    Action::new("export-recording", Icon("arc 12,12,8,0,360; fill arc 12,12,3,0,360")),
];

pub(super) fn menu(
    ui: &mut Ui<'_>,
    corner: (i32, i32),
    session: &Session,
    (name, start): (&str, FirstFolder),
) -> Answer<Export> {
    ui.menu(corner, &KINDS).map(|kind| {
        let (recording, stem) = (session.recording(), names::portable(name));
        if kind == 1 {
            return Export::of_bytes(
                "export",
                (stem, ".input"),
                start,
                recording.to_string().into(),
            );
        }
        let run = session.setup.start(recording.seed.unwrap_or(0));
        let save = move |system: &System, file: Location| {
            let (mut film, mut playback) =
                (Film::default(), Playback::new(run.clone(), &recording, None));
            Job::start(system, move |turn| {
                let bytes = film.shoot(&mut playback, turn)?;
                bytes.map(|bytes| file.create_numbered(&bytes).map(Saved::at)).transpose()
            })
        };
        Export { title: "export", stem, ending: ".gif", start, save: Box::new(save) }
    })
}
