//! The classic files: a program that is taken runs, and banks and scenes are written as they were read.

use super::dice::{Dice, throws};
use super::script::{Witness, check_running, compile};
use super::{Verdict, check_wording};
use crate::core::bank::{Assets, Bank, Cell, Scene};
use crate::core::classic::{MissingScene, Program, read_bank, read_scene, write_bank, write_scene};
use crate::core::locale::Language;

/// The numbers of the icons that are not items start here.
const FIRST_ICON: i32 = 101_015;

/// A program's file with one icon for each throw, so that any bytes give a whole one.
fn program_of(throws: &[u8]) -> Vec<u8> {
    let code = |throw: &u8| match i32::from(*throw) {
        icon @ ..75 => FIRST_ICON + icon,
        // Digits, then the signs for times, brackets and comments.
        digit @ ..140 => FIRST_ICON + 6 + digit % 10,
        sign @ ..190 => FIRST_ICON + 53 + sign % 4,
        item => (item - 200) * 201,
    };
    let header = b"BPR\x01".iter().copied().chain((throws.len() as u16).to_le_bytes());
    header.chain(throws.iter().map(code).flat_map(i32::to_le_bytes)).collect()
}

pub(super) fn program_samples() -> Vec<Vec<u8>> {
    let short = (0..20).map(|seed| throws(seed)[..60].to_vec());
    short.flat_map(|throws| [program_of(&throws), throws]).collect()
}

pub(super) fn program(bytes: &[u8]) -> Verdict {
    let file = if bytes.starts_with(b"B") { bytes.to_vec() } else { program_of(bytes) };
    let (program, language) = (Program::read(&file)?, Language::ALL[bytes.len() % 4]);
    let (source, warnings) =
        program.script("OLD", &Assets::default(), language, MissingScene::Clears);
    warnings.iter().take(3).for_each(|warning| check_wording(warning, bytes));
    let (script, _witness) = (compile(&source), Witness(&source));
    assert_eq!(script.language(), language);
    assert_eq!(check_running(&script, Assets::default(), 10, &mut Dice(bytes)), Ok(()));
    Ok(())
}

pub(super) fn scene_samples() -> Vec<Vec<u8>> {
    vec![write_scene(&Scene::of_bank(2)).0]
}

pub(super) fn scene(bytes: &[u8]) -> Verdict {
    let scene = read_scene(bytes)?;
    let (written, lost) = write_scene(&scene);
    let again = read_scene(&written).expect("we wrote it");
    assert!(lost == 0 && again.items().eq(scene.items()));
    assert!(scene.wizard.is_none() || again.wizard == scene.wizard);
    assert_eq!(Scene::parse(&scene.to_string()), Ok(scene));
    Ok(())
}

pub(super) fn bank_samples() -> Vec<Vec<u8>> {
    let start = |number| Some(write_bank(Assets::built_in(number)?).0[..1224].to_vec());
    [0, 2].into_iter().filter_map(start).collect()
}

/// A whole bank is too long to mutate well, so a shorter input is laid over a blank one's start.
pub(super) fn bank(bytes: &[u8]) -> Verdict {
    static BLANK: std::sync::LazyLock<Vec<u8>> =
        std::sync::LazyLock::new(|| write_bank(&Bank::blank()).0);
    let bank = read_bank(&[bytes, BLANK.get(bytes.len()..).unwrap_or_default()].concat())?;
    let (written, changed) = write_bank(&bank);
    let again = read_bank(&written).expect("we wrote it");
    assert!(changed == 0 && again.names == bank.names);
    assert!(Cell::all().all(|cell| again.at(cell) == bank.at(cell)));
    Ok(())
}
