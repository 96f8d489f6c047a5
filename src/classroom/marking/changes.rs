//! How many changes lie between a starter and a pupil's program.

use std::ops::Range;

use crate::core::bank::Assets;
use crate::core::locale::{Language, fold};
use crate::core::script::{Glossary, Role, Script, highlight};

/// Programs that are compared are cut off here, which is past any limit on changes.
const MOST_LINES: usize = 2000;

const END: &str = "end";

/// A correct program's statements and `end`s in one spelling, without what costs nothing.
pub(super) fn plain_lines(script: &Script, assets: &Assets) -> Option<Vec<String>> {
    let english = script.translate(Language::English, assets, &Glossary::default())?;
    let english = Script::new(&Script::new(&english, assets, &[]).formatted(), assets, &[]);
    let (outline, mut start) = (english.outline(), 0);
    let lines = english.source().split_inclusive('\n').filter_map(|line| {
        let bytes = start..start + line.len();
        start = bytes.end;
        let own = outline
            .line_at(bytes.end - 1)
            .map(|at| &outline.lines[at])
            .filter(|it| bytes.contains(&it.start));
        let spelt = |(bytes, role): (Range<usize>, Role)| {
            let word = fold(&line[bytes]);
            let item =
                assets.item_named(&word, Language::English).map(|item| item.number().to_string());
            (role != Role::Comment).then(|| item.unwrap_or(word))
        };
        let words =
            Vec::from_iter(highlight(line, Language::English).into_iter().filter_map(spelt));
        let is_free = own.is_some_and(|own| own.is_free)
            || words.first().is_none_or(|word| word == "language");
        (!is_free).then(|| words.join(" "))
    });
    Some(lines.take(MOST_LINES).collect())
}

/// A line that is added, removed, changed or moved is one change. A block's `end` comes and goes
/// with its first line.
pub(super) fn distance(old: &[String], new: &[String]) -> usize {
    let mut common = vec![vec![0_u16; new.len() + 1]; old.len() + 1];
    for (i, j) in (0..old.len()).rev().flat_map(|i| (0..new.len()).rev().map(move |j| (i, j))) {
        common[i][j] = if old[i] == new[j] {
            common[i + 1][j + 1] + 1
        } else {
            common[i + 1][j].max(common[i][j + 1])
        };
    }
    let ends = |lines: &[String]| lines.iter().filter(|line| *line == END).count();
    let spare = |own: &[String], other: &[String]| {
        own.len() - usize::from(common[0][0]) - ends(own).saturating_sub(ends(other))
    };
    spare(old, new).max(spare(new, old))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_one_change_however_it_is_changed() {
        let lines = |source| {
            plain_lines(&Script::new(source, &Assets::default(), &[]), &Assets::default()).unwrap()
        };
        let starter = lines("repeat 3\nconjure 2\nend\nstep\nleft");
        for (source, changes) in [
            ("// mine\nrychlost 8\nopakuj 3\n  Čaruj 2\n\nkonec\npopojdi // ano\nvlevo", 0),
            ("repeat 4\nconjure 2\nend\nstep\nleft", 1),
            ("repeat 3\nconjure 2\nstep\nend\nleft", 1),
            ("repeat 3\nconjure 2\nstep\nleft\nend", 1),
            ("repeat 3\nconjure 2\nend\nrepeat 2\nstep\nend\nleft", 1),
            ("repeat 3\nconjure 2\nend\nleft", 1),
            ("repeat 4\nconjure 2\nend\nstep\nright", 2),
            ("put 2, 1, 9", 4),
        ] {
            assert_eq!(distance(&starter, &lines(source)), changes, "{source}");
        }
    }
}
