//! What has to hold for any input to each of our readers, and for any program on the machine.
//! `.fuzz/` searches for inputs that break it, and the tests here try mutated samples.

mod classic;
mod dice;
mod files;
mod generated;
mod model;
mod protocol;
mod script;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::core::locale::{Language, Message};

/// An error is a proper refusal of the input. What should never happen is a panic.
type Verdict = Result<(), Message>;

/// A reader, or a way of making programs, with the properties that are checked of it.
#[doc(hidden)]
pub struct FuzzTarget {
    pub name: &'static str,
    samples: Samples,
    check: fn(&[u8]) -> Verdict,
}

/// The inputs to start from, besides those that are kept in `tests/fuzzing/NAME`.
enum Samples {
    /// The project's files whose paths have this in them.
    Files(&'static str),
    /// The input is the throws of dice, so any bytes will do.
    Random,
    Made(fn() -> Vec<Vec<u8>>),
}

const fn target(name: &'static str, samples: Samples, check: fn(&[u8]) -> Verdict) -> FuzzTarget {
    FuzzTarget { name, samples, check }
}

static TARGETS: &[FuzzTarget] = &[
    target("script", Samples::Files(".bal"), script::check),
    target("machine", Samples::Random, generated::check),
    target("model", Samples::Random, model::check),
    target("glossary", Samples::Files("barrels/glossary."), script::glossary),
    target("scene", Samples::Files(".scene"), files::scene),
    target("names", Samples::Files("formats/bank30.txt"), files::names),
    target("deeds", Samples::Files(".deeds"), crate::studio::check_deeds),
    target("input", Samples::Files(".input"), files::input),
    target("picture", Samples::Files("sources/three-frames"), files::picture),
    target("sound", Samples::Files("whistle.ogg"), files::sound),
    target("tune", Samples::Made(files::tune_samples), files::tune),
    target("manifest", Samples::Files("exercise.toml"), crate::classroom::check_manifest),
    target("chess", Samples::Made(files::chess_samples), files::chess),
    target("openings", Samples::Made(protocol::openings_samples), protocol::openings),
    target("engine", Samples::Made(protocol::engine_samples), protocol::engine),
    target("manager", Samples::Made(protocol::manager_samples), protocol::manager),
    target("classic-program", Samples::Made(classic::program_samples), classic::program),
    target("classic-scene", Samples::Made(classic::scene_samples), classic::scene),
    target("classic-bank", Samples::Made(classic::bank_samples), classic::bank),
];

impl FuzzTarget {
    pub fn named(name: &str) -> Option<&'static Self> {
        TARGETS.iter().find(|target| target.name == name)
    }

    /// Whether the input is taken. It panics if a property does not hold.
    pub fn accepts(&self, bytes: &[u8]) -> bool {
        (self.check)(bytes).inspect_err(|refusal| check_wording(refusal, bytes)).is_ok()
    }

    pub fn samples(&self) -> Vec<Vec<u8>> {
        let mut samples = match self.samples {
            Samples::Files(part) => ["exercises", "tests"].map(|top| files_in(top, part)).concat(),
            Samples::Random => (0..50).map(dice::throws).collect(),
            Samples::Made(make) => make(),
        };
        samples.extend(self.findings());
        samples
    }

    /// The inputs that once broke a property.
    fn findings(&self) -> Vec<Vec<u8>> {
        files_in(format!("tests/fuzzing/{}", self.name), "")
    }
}

fn files_in(path: impl AsRef<Path>, part: &str) -> Vec<Vec<u8>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let Ok(entries) = path.read_dir() else {
        let is_wanted = path.to_string_lossy().replace('\\', "/").contains(part);
        return Vec::from_iter(is_wanted.then(|| std::fs::read(path).ok()).flatten());
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| files_in(path, part)).collect()
}

/// A message has words and all its values in every language, and any line that it names is there.
fn check_wording(message: &Message, input: &[u8]) {
    for language in Language::ALL {
        let text = message.text(language);
        // Fluent writes a missing value as `{$name}`, and a missing message comes out as its id.
        let is_whole = !text.contains("{$") || format!("{message:?}").contains("{$");
        assert!(is_whole && text != message.id(), "{message:?}: {text}");
    }
    if message.id() == "on-line" {
        let text = message.text(Language::English);
        let line = text.split([' ', ':']).find_map(|word| word.parse().ok()).unwrap_or(0);
        let lines = 1 + input.iter().filter(|byte| b"\r\n".contains(byte)).count();
        assert!((1..=lines).contains(&line), "{text}");
    }
}
