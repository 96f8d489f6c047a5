//! `baltik run`: gathers what a run needs, hands it to a driver, and saves what was asked for.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::{
    all, command, file_option, flag, number_option, operand, option, path, refuse_overwriting,
    required_path, setting,
};
use super::headless::Source;
use super::terminal::{Done, Failure, Terminal};
use super::{headless, output, programs};
use crate::classroom::Exercise;
use crate::core::locale::{Language, Message};
use crate::core::run::{Recording, Run, Status};
use crate::desktop::window;
use crate::project::debug::{Film, Playback};
use crate::project::{self, Setup};
use crate::studio::{App, Origin, Player, Start};

pub(super) fn declare(language: Language) -> Command {
    command("run", "cli-run", language).args([
        operand("TARGET", "cli-program", language),
        flag("headless", "cli-headless", language),
        number_option("seed", "cli-seed", language),
        file_option("input", "FILE", "cli-input", language),
        file_option("record", "FILE", "cli-record", language).value_parser(output::text()),
        number_option("frames", "cli-frames", language),
        flag("paused", "cli-paused", language),
        flag("state", "cli-state", language),
        file_option("screenshot", "FILE.png", "cli-screenshot", language)
            .value_parser(output::picture()),
        file_option("gif", "FILE.gif", "cli-gif", language).value_parser(output::gif()),
        programs::bank_option(language),
        option("set", "NAME=VALUE", "cli-set", language)
            .action(ArgAction::Append)
            .value_parser(setting),
    ])
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let program = project::find(required_path(matches, "TARGET"), ".bal");
    let banks = all::<(u8, PathBuf)>(matches, "bank").into_iter().map(|(_, file)| file);
    for source in banks.chain([program.clone()]) {
        let mut outputs =
            ["record", "screenshot", "gif"].into_iter().filter_map(|name| path(matches, name));
        outputs.try_for_each(|output| refuse_overwriting(&source, output))?;
    }
    let input = path(matches, "input").map(project::read_recording).transpose()?;
    let setup = prepare(matches, input.as_ref(), terminal)?;
    let seed = matches.get_one("seed").copied().or(input.as_ref().and_then(|input| input.seed));
    let (frames, prints) = (matches.get_one("frames").copied(), !matches.get_flag("state"));
    let exercise = programs::exercise(required_path(matches, "TARGET"));
    let manifest = exercise.as_ref().map(Exercise::manifest).transpose()?;
    let world =
        manifest.and_then(|manifest| manifest.worlds.into_iter().next()).unwrap_or_default();
    if matches.get_flag("headless") {
        let source = input.as_ref().map_or(Source::Answers(world.answers), Source::File);
        let (run, recording) =
            headless::play(&setup, seed.unwrap_or(0), (source, frames), prints, terminal)?;
        // A person is told why the picture is unfinished; a script has `--state` for that.
        if io::stderr().is_terminal() && frames.is_none() && input.is_none() && !run.is_over() {
            let id = if run.status() == Status::Waiting { "cli-starved" } else { "cli-cut-short" };
            terminal.warn(&Message::new(id).with("frames", run.frame()));
        }
        return conclude(matches, &setup, (&run, &recording), terminal);
    }
    // An input file means the same here as in a headless run, whose seed is 0.
    let seed = seed.or(input.as_ref().map(|_| 0));
    let start = Start {
        seed,
        input: input.unwrap_or_else(|| world.typed_answers()),
        paused: matches.get_flag("paused"),
        last_frame: frames,
        ..Start::default()
    };
    let origin = exercise.map_or(Origin::File(program), Origin::Exercise);
    let mut player = Player::new(setup.clone(), origin, start);
    path(matches, "record").inspect(|file| player.record_to(file.to_path_buf()));
    let mut app = App::new(player, setup.language);
    window::show(&mut app)?;
    let Some(session) = app.screen().map(Player::session) else { return Ok(()) };
    session.wind_up();
    let printed = session
        .run()
        .stage()
        .console
        .printed(0)
        .filter(|_| prints)
        .try_for_each(|line| terminal.print(line));
    conclude(matches, &setup, (session.run(), &session.recording()), terminal).and(printed)
}

/// Loads the target. What the flags leave open, a recording decides.
fn prepare(
    matches: &ArgMatches,
    input: Option<&Recording>,
    terminal: &mut Terminal,
) -> Result<Setup, Failure> {
    let recorded = input.and_then(|input| input.language).filter(|_| !terminal.language_is_chosen);
    let language = recorded.unwrap_or(terminal.language);
    let mut settings = input.map(|input| input.settings.clone()).unwrap_or_default();
    settings.extend(all(matches, "set"));
    let (target, banks) = (required_path(matches, "TARGET"), all(matches, "bank"));
    let setup = match programs::exercise(target) {
        Some(exercise) => exercise.setup(language, &settings, &banks),
        None => Setup::of_script(
            programs::open(target, &banks, language, terminal)?,
            &settings,
            language,
        ),
    };
    let setup = setup.map_err(|refusal| terminal.refuse(refusal))?;
    setup.listing.iter().for_each(|listing| terminal.report(listing));
    for file in input.iter().flat_map(|input| setup.changed_files(input)) {
        terminal.warn(&Message::new("cli-changed-file").with("file", file));
    }
    Ok(setup)
}

/// Tells how the run ended, and saves every file that can be saved.
fn conclude(
    matches: &ArgMatches,
    setup: &Setup,
    (run, recording): (&Run, &Recording),
    terminal: &mut Terminal,
) -> Done {
    let mut failed = run.fault().is_some();
    if let Some((listing, failure)) = setup.listing.as_ref().zip(setup.failure(run)) {
        terminal.tell(listing.render(&failure, terminal.language));
    }
    let saved = [
        path(matches, "record").map(|file| project::save(file, recording.to_string().as_bytes())),
        path(matches, "screenshot").map(|file| project::save_picture(file, &run.picture())),
        path(matches, "gif").map(|file| {
            let playback = Playback::new(setup.start(recording.seed.unwrap_or(0)), recording, None);
            Film::save(playback, file)
        }),
    ];
    for problem in saved.into_iter().flatten().filter_map(Result::err) {
        terminal.complain(&problem);
        failed = true;
    }
    let printed = if matches.get_flag("state") { terminal.print(run.state()) } else { Ok(()) };
    if failed { Err(Failure::Reported) } else { printed }
}
