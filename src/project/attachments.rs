//! Finds the files that a program names besides its scenes: used programs, data and sounds. Only
//! those are read, and go along with it, since its folder may have anything else too.

use std::collections::{BTreeMap, BTreeSet};

use super::folder::Contents;
use crate::core::bank::{DATA_ENDINGS, file_key};
use crate::core::locale::{Message, check_length, decode};
use crate::core::script::{MOST_USED, Named};
use crate::core::sound::SOUND_ENDINGS;

/// The most bytes of them all.
pub(crate) const MOST_ATTACHED: usize = 64 << 20;

/// How many folders below its program such a file may be.
const DEEPEST: usize = 4;

/// Where a program's files are looked for.
pub(crate) trait Shelf {
    /// The paths of the files in a folder, whose own path is folded and empty or ends in `/`.
    fn paths(&self, folder: &str) -> Vec<String>;

    fn read(&mut self, path: &str) -> Contents;
}

/// Whether a text names a file: whole, without its ending, or without the number before that, as
/// in `"level" + n`.
fn is_named(path: &str, endings: &[&str], texts: &BTreeSet<String>) -> bool {
    let key = file_key(path);
    [Some(key.as_str()), key.strip_suffix(".txt")].into_iter().flatten().any(|key| {
        let Some(stem) = endings.iter().find_map(|ending| key.strip_suffix(ending)) else {
            return false;
        };
        let series = stem.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
        [key, stem, series].iter().any(|name| !name.is_empty() && texts.contains(*name))
    })
}

/// The files by their paths. `named` gains what the used programs name.
pub(crate) fn gather(named: &mut Named, shelf: &mut impl Shelf) -> BTreeMap<String, Contents> {
    let (mut files, mut room) = (BTreeMap::new(), MOST_ATTACHED);
    let mut take = |names: &[String], endings: &[&str], most: usize| {
        let texts = BTreeSet::from_iter(names.iter().map(|name| file_key(name)));
        let folders = texts.iter().map(|text| &text[..text.rfind('/').map_or(0, |end| end + 1)]);
        let folders = BTreeSet::from_iter(folders.filter(|it| it.matches('/').count() <= DEEPEST));
        let mut paths = Vec::from_iter(folders.into_iter().flat_map(|folder| shelf.paths(folder)));
        paths.retain(|path| is_named(path, endings, &texts) && !files.contains_key(path));
        paths.truncate(most.saturating_sub(files.len()));
        let mut programs = Vec::new();
        for path in paths {
            let too_much =
                || Message::new("file-too-many-attached").with("megabytes", MOST_ATTACHED >> 20);
            let bytes =
                if room == 0 { Err(too_much()) } else { shelf.read(&path) }.and_then(|bytes| {
                    room = room.saturating_sub(bytes.len());
                    if endings == DATA_ENDINGS {
                        check_length(bytes.len()).map_err(|problem| problem.in_file(&path))?;
                    }
                    if room == 0 { Err(too_much()) } else { Ok(bytes) }
                });
            programs.extend(bytes.iter().filter(|_| endings == [".bal"]).flat_map(|it| decode(it)));
            files.insert(path, bytes);
        }
        programs
    };
    // One more than may be used, so that the program is told of the limit and not of a missing file.
    while let programs @ [_, ..] = &take(&named.used, &[".bal"], MOST_USED + 1)[..] {
        programs.iter().for_each(|text| named.add(Named::in_source(text)));
    }
    for (is_wanted, endings) in
        [(named.reads_files, &DATA_ENDINGS[..]), (named.plays, &SOUND_ENDINGS)]
    {
        take(if is_wanted { &named.texts } else { &[] }, endings, usize::MAX);
    }
    files
}
