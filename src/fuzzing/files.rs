//! The small files: what is read from one is written so that it is read again as the same.

use super::Verdict;
use crate::core::bank::{ITEMS_IN_BANK, Names, Picture, Scene, Tiling};
use crate::core::chess::{self, Board};
use crate::core::locale::{Language, decode, fold};
use crate::core::run::Recording;
use crate::core::script::highlight;
use crate::core::sound::{Clip, Instrument, Recorded, Tune};

/// A text as it comes back from a file.
fn saved(text: impl ToString) -> String {
    decode(text.to_string().as_bytes()).expect("what we write is text")
}

pub(super) fn scene(bytes: &[u8]) -> Verdict {
    let scene = Scene::parse(&decode(bytes)?)?;
    assert_eq!(Scene::parse(&saved(&scene)).as_ref(), Ok(&scene));
    Ok(())
}

/// Each name is one word of a program and finds its item, and an edit leaves the other items alone.
pub(super) fn names(bytes: &[u8]) -> Verdict {
    let text = decode(bytes)?;
    let names = Names::parse(&text)?;
    let (edited, language) = (1 + bytes.len() as u32 % 3, Language::ALL[bytes.len() % 4]);
    let renamed = Names::renamed(&text, edited, language, "žába").ok();
    let walkable = Names::with_walkable(&text, edited, true).expect("it has been read");
    let [walkable, renamed] = [Some(walkable), renamed].map(|text| {
        text.map(|text| Names::parse(&saved(text)).expect("an edit keeps it readable"))
    });
    assert!(walkable.as_ref().is_some_and(|names| names.is_walkable(edited)));
    assert!(renamed.iter().all(|names| names.index_of("zaba", language) == Some(edited)));
    for index in 1..=ITEMS_IN_BANK {
        let own = names.of(index, language);
        for name in own {
            assert_eq!(names.index_of(&fold(name), language), Some(index));
            assert_eq!(highlight(name, language).len(), 1, "{name}");
        }
        for after in walkable.iter().chain(renamed.iter().filter(|_| index != edited)) {
            assert_eq!(after.of(index, language), own);
            assert_eq!(after.is_costume(index), names.is_costume(index));
        }
    }
    Ok(())
}

pub(super) fn input(bytes: &[u8]) -> Verdict {
    let recording = Recording::parse(&decode(bytes)?)?;
    assert!(recording.events.is_sorted_by_key(|(frame, _)| *frame));
    assert_eq!(Recording::parse(&saved(&recording)).as_ref(), Ok(&recording), "{recording}");
    Ok(())
}

/// A grid that is guessed fits its picture.
pub(super) fn picture(bytes: &[u8]) -> Verdict {
    let frames = Picture::read(bytes)?;
    let tiling = Tiling::guess(&frames[0]).unwrap_or(Tiling::plain(frames[0].size()));
    assert!(!tiling.leaves_out(&frames[0]));
    tiling.cut(&frames).map(drop)
}

fn check_clip(clip: &Clip) -> Verdict {
    assert!((0..100).all(|at| clip.sample(clip.seconds() * f64::from(at) / 100.0).is_finite()));
    Ok(())
}

pub(super) fn sound(bytes: &[u8]) -> Verdict {
    check_clip(&Clip::Recorded(Recorded::read(bytes)?.into()))
}

pub(super) fn tune_samples() -> Vec<Vec<u8>> {
    ["C4 E:2 -:1/2 | C+E+G:0.5", "Fis5 Es B H3 Bb2:1,5"].map(Vec::from).into()
}

pub(super) fn tune(bytes: &[u8]) -> Verdict {
    check_clip(&Clip::Tune(Tune::parse(&decode(bytes)?)?.into(), Instrument::default(), 120.0))
}

pub(super) fn chess_samples() -> Vec<Vec<u8>> {
    let board = "M.S.....\n........\n........\n........\n...L....\n.T......\n........\n........\n";
    let answer = board.replace(".T", "T.");
    let spaced = format!("Úloha 1\n\n{}", board.to_lowercase().replace('.', ". "));
    [format!("{board}={answer}"), spaced].map(String::into_bytes).into()
}

/// A board, and after a `=` an answer. The solver's mate is judged right.
pub(super) fn chess(bytes: &[u8]) -> Verdict {
    let text = decode(bytes)?;
    let (board, answer) = text.split_once('=').unwrap_or((&text, ""));
    let board = Board::parse(board)?;
    assert_eq!(Board::parse(&board.to_string()), Ok(board));
    let mate = chess::solve(board)?;
    assert!(chess::judge(board, mate).is_ok() && chess::judge(board, board).is_err());
    let praise = chess::judge(board, Board::parse(answer).unwrap_or(mate))?;
    super::check_wording(&praise, bytes);
    Ok(())
}
