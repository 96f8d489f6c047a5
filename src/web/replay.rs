//! A run with no screen, as `baltik run --headless` makes it.

use std::sync::Arc;

use serde::Deserialize;

use super::files::Files;
use super::system::system;
use crate::classroom::Exercise;
use crate::core::locale::{Language, Message};
use crate::project::debug::Playback;
use crate::project::{self, Bundle, Folder, Refusal, Setup};

/// The arguments of that command.
#[derive(Deserialize)]
struct Call {
    target: String,
    input: Option<String>,
    seed: Option<u64>,
    frames: Option<u64>,
    lang: Option<String>,
    #[serde(default)]
    set: Vec<(String, String)>,
}

/// Gives the state at the end of a call's run.
pub fn replay(files: Files, call: &str) -> Result<String, String> {
    system(Arc::default());
    let call = serde_json::from_str(call).map_err(|it| it.to_string())?;
    state(&files.into_folder(), call).map_err(|problem| problem.text(Language::English))
}

fn state(Folder(folder): &Folder, call: Call) -> Result<String, Message> {
    let input = call
        .input
        .map(|name| project::read_recording(&folder.join(name)))
        .transpose()?
        .unwrap_or_default();
    let language = call
        .lang
        .as_deref()
        .and_then(Language::from_code)
        .or(input.language)
        .unwrap_or(Language::English);
    let (target, settings) =
        (folder.join(&call.target), [input.settings.clone(), call.set].concat());
    let setup = match Exercise::at(&target)
        .or_else(|| Exercise::named(&call.target).filter(|_| !target.is_file()))
    {
        Some(exercise) => exercise.setup(language, &settings, &[]),
        None => Setup::of_script(Bundle::open_in(&target, &[], language)?, &settings, language),
    };
    let run = setup.map_err(Refusal::summary)?.start(call.seed.or(input.seed).unwrap_or(0));
    Ok(Playback::new(run, &input, call.frames).finish().state().to_string())
}
