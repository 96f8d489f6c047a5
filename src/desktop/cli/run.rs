//! `baltik run`: gathers what a run needs, hands it to a driver, and saves what was asked for.

use std::io::{self, IsTerminal};
use std::sync::Arc;

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::{
    all, command, file_option, flag, location, number_option, operand, option, refuse_overwriting,
    required_location, setting,
};
use super::headless::Source;
use super::terminal::{Done, Failure, Terminal};
use super::{headless, output, programs};
use crate::classroom::Exercise;
use crate::core::locale::{Language, Message};
use crate::core::run::{Recording, Run, Status};
use crate::desktop::{host, window};
use crate::project::debug::{Film, Playback};
use crate::project::{self, Project, Setup};
use crate::studio::{App, Origin, Outcome, Route, Start};
use crate::system::{Location, Turn};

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
    let program = required_location(matches, "TARGET").find(".bal");
    let banks = all::<(u8, Location)>(matches, "bank").into_iter().map(|(_, file)| file);
    for source in banks.chain([program.clone()]) {
        let mut outputs =
            ["record", "screenshot", "gif"].into_iter().filter_map(|name| location(matches, name));
        outputs.try_for_each(|output| refuse_overwriting(&source, &output))?;
    }
    let input = location(matches, "input").as_ref().map(project::read_recording).transpose()?;
    let lesson = programs::lesson_of(&program)?;
    let setup = prepare(matches, input.as_ref(), lesson.as_ref(), terminal)?;
    let seed = matches.get_one("seed").copied().or(input.as_ref().and_then(|input| input.seed));
    let (frames, prints) = (matches.get_one("frames").copied(), !matches.get_flag("state"));
    let exercise = programs::exercise(&required_location(matches, "TARGET"));
    let manifest = exercise.as_ref().or(lesson.as_ref()).map(Exercise::manifest).transpose()?;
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
    let keeper = (input.is_none() && exercise.is_none())
        .then(|| Arc::new(Project::loose(&program.find(".bal")).memory_file()) as _);
    let start = Start {
        keeper,
        seed,
        input: input.unwrap_or_else(|| world.typed_answers()),
        paused: matches.get_flag("paused"),
        last_frame: frames,
        record: location(matches, "record"),
        ..Start::default()
    };
    let origin = exercise.map_or(Origin::File(program), Origin::Exercise);
    let route = Route::Play(Box::new(setup.clone()), origin, start);
    let mut app = App::new(host::system(), route, setup.language)?;
    window::show(&mut app)?;
    let Outcome::Played(mut session) = app.into_outcome() else { return Ok(()) };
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
    lesson: Option<&Exercise>,
    terminal: &mut Terminal,
) -> Result<Setup, Failure> {
    let recorded = input.and_then(|input| input.language).filter(|_| !terminal.language_is_chosen);
    let language = recorded.unwrap_or(terminal.language);
    let mut settings = input.map(|input| input.settings.clone()).unwrap_or_default();
    settings.extend(all(matches, "set"));
    let (target, banks) = (&required_location(matches, "TARGET"), all(matches, "bank"));
    let setup = match programs::exercise(target) {
        Some(exercise) => exercise.setup(language, &settings, &banks),
        None => {
            let bundle = programs::open(target, &banks, language, terminal)?;
            match lesson {
                Some(exercise) => exercise.setup_of(bundle, &settings, language),
                None => Setup::of_script(bundle, &settings, language),
            }
        }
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
        location(matches, "record").map(|file| file.save(recording.to_string().as_bytes())),
        location(matches, "screenshot").map(|file| project::save_picture(&file, &run.picture())),
        location(matches, "gif").map(|file| {
            let mut playback =
                Playback::new(setup.start(recording.seed.unwrap_or(0)), recording, None);
            let mut film = Film::default();
            let bytes =
                Turn::endless(&host::system()).finish(|turn| film.shoot(&mut playback, turn));
            file.save(&bytes.map_err(|problem| problem.in_file(&file.shown()))?)
        }),
    ];
    for problem in saved.into_iter().flatten().filter_map(Result::err) {
        terminal.complain(&problem);
        failed = true;
    }
    let printed = if matches.get_flag("state") { terminal.print(run.state()) } else { Ok(()) };
    if failed { Err(Failure::Reported) } else { printed }
}
