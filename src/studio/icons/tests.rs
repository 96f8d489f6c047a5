//! Checks the icons' structure: that it has all of a program, and that the palette's entries work.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::catalogue::{self, Entry};
use super::editor::IconEditor;
use super::outline::Outline;
use super::pictures;
use super::row::{Face, Role};
use crate::core::bank::Assets;
use crate::core::locale::{Keyword, Language, Word, Words};
use crate::core::run::{Run, Status};
use crate::core::script::structure::TOPICS;
use crate::studio::document::Document;

fn outline(text: &str, language: Language) -> Outline {
    let mut document = Document::new(text.to_owned(), Assets::default(), language);
    Outline::new(document.script(), document.assets())
}

fn built_in_entries() -> Vec<Entry> {
    let empty = outline("", Language::English);
    catalogue::topics().flat_map(|(topic, _)| catalogue::entries(topic, &empty, 0)).collect()
}

#[test]
fn everything_in_the_palette_has_a_picture_of_its_own() {
    let others = ["call", "variable", "new", "self", "broken", "number_pad", "check"];
    let ids: BTreeSet<_> =
        built_in_entries().iter().map(|entry| entry.word().id()).chain(others).collect();
    assert!(
        TOPICS.iter().flat_map(|(_, commands)| *commands).all(|command| ids.contains(command.id))
    );
    let mut seen = Vec::new();
    for id in ids {
        let picture = pictures::picture(id).unwrap_or_else(|| panic!("{id} has no picture"));
        assert!(!picture.is_blank() && !seen.contains(&picture), "{id}");
        seen.push(picture);
    }
}

#[test]
fn everything_in_the_palette_has_a_name_and_help() {
    let others = ["call", "new", "self", "broken"].map(|id| Entry::Named(id.into()));
    for entry in built_in_entries().iter().chain(&others).chain([&Entry::Variable("n".into())]) {
        let tip = entry.tip(Language::Czech, Language::English);
        assert!(tip.lines().filter(|line| !line.is_empty()).count() > 1, "{tip}");
    }
}

#[test]
fn everything_in_the_palette_makes_a_program_that_runs() {
    for language in Language::ALL {
        for entry in built_in_entries() {
            let around = match entry.word() {
                Word::Keyword(Keyword::Break | Keyword::Continue) => Keyword::Repeat.into(),
                Word::Keyword(Keyword::Local | Keyword::Global | Keyword::Return) => {
                    Keyword::Helper.into()
                }
                // These need a file and an object of the pupil's.
                Word::Id("scene" | "read_lines" | "member") | Word::Keyword(Keyword::Use) => {
                    continue;
                }
                _ => Word::Id("blank"),
            };
            let (mut editor, mut document) =
                (IconEditor::default(), Document::new(String::new(), Assets::default(), language));
            editor.insert(&Entry::with_id(around), 0, &mut document);
            editor.insert(&entry, editor.gap, &mut document);
            let (script, text) = (document.script(), document.text());
            assert_eq!((editor.refusal, script.language()), (None, language), "{entry:?}");
            assert!(script.diagnostics.sorted().is_empty(), "{text}{:?}", script.diagnostics);
            if let Entry::Command(command) = entry {
                assert!(text.contains(Words::of(language).spell(command.id)), "{text}");
            }
            if language == Language::English {
                let mut run =
                    Run::of(script.start().unwrap(), Assets::default().into(), 0, language);
                run.advance(&[]);
                assert_eq!(
                    run.status() == Status::Error,
                    entry.word() == Word::Id("fail"),
                    "{text}"
                );
            }
        }
    }
}

/// Writes random programs that use every construct, in a way that `formatted` leaves as it is.
pub(in crate::studio) struct Author {
    random: Xoshiro256PlusPlus,
    language: Language,
}

impl Author {
    pub(in crate::studio) fn program(seed: u64, language: Language) -> String {
        let mut author = Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), language };
        let skeleton = "language\nconst qc = V\nqa = V\nqb = [V, V]\nB\nhelper qh(qp, qr)\nlocal ql\nlocal qm = V\nglobal qa\nglobal qz = V\nB\nreturn V\nend\n\
                        object Qt\nqf = V\nhelper qg\nself.qf += V\nreturn\nend\nend\nB\n\
                        use \"qu\"\nwhen key \"a\"\nB\nend\nwhen click\nend\nwhen clicked qa\nend\n\
                        when touching qa, N\nend\nwhen message V\nend\nwhen V\nend";
        let text = author.expand(skeleton, 3).replacen('\n', &format!(" {}\n", language.code()), 1);
        let commented = text.lines().map(|line| match author.random.random_range(0..9) {
            0 => format!("{line} // žluťoučký  kůň, \"end\"\n"),
            1 => format!("{line}\n# if (\n\n"),
            _ => format!("{line}\n"),
        });
        outline(&commented.collect::<String>(), language).script.formatted()
    }

    /// `B` is a body, `S` a statement, `V` a value, `N` a sum, and `A` what needs no brackets.
    fn expand(&mut self, pattern: &str, depth: usize) -> String {
        let mut text = String::new();
        for part in
            pattern.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_')
        {
            let (word, rest) = part
                .split_at(part.trim_end_matches(|letter: char| !letter.is_alphanumeric()).len());
            let (flat, nested): (&[&str], &[&str]) = match word {
                "B" => (&["S"], &["S\nS", "S\nS\nS"]),
                "S" => (
                    &[
                        "step",
                        "left",
                        "conjure 2",
                        "qa = V",
                        "qa -= N",
                        "qa *= 2",
                        "qb[N] = V",
                        "qa.qf /= N",
                        "qh(V, V)",
                        "qa.qg",
                        "print V, V",
                        "wait N s",
                        "wait until V",
                        "start qh(V, V)",
                        "put 3, N, N",
                    ],
                    &[
                        "repeat N\nB\nbreak\nend",
                        "repeat forever\nB\ncontinue\nend",
                        "while V\nend",
                        "for qi from N to N\nB\nend",
                        "for qi from 1 to N by N\nB\nend",
                        "for qe in V\nB\nend",
                        "if V\nB\nend",
                        "if V\nB\nelse if V\nelse\nB\nend",
                    ],
                ),
                "V" => (
                    &["N"],
                    &["N = N", "N < N <= N", "N <> N", "N > N >= N", "not N", "N and V", "N or V"],
                ),
                "N" => (
                    &["A"],
                    &["A + N", "A - N", "A * N", "A / N", "A div N", "A mod N", "-A", "A ms"],
                ),
                "A" => (
                    &[
                        "7",
                        "2.50",
                        "qa",
                        "qc",
                        "red",
                        "north",
                        "ahead",
                        "true",
                        "\"č # \\\"7\\\"\"",
                        "[]",
                        "new Qt",
                    ],
                    &["(V)", "[V, V]", "qb[V]", "qa.qf", "random(N, N)", "qh(V, V)", "qb[0].qg"],
                ),
                _ => (&[], &[]),
            };
            let choices = if depth > 0 && self.random.random_bool(0.55) { nested } else { flat };
            text += &match choices.choose(&mut self.random) {
                Some(choice) => self.expand(
                    choice,
                    depth - usize::from(depth > 0 && choices == nested && word != "B"),
                ),
                None => Words::of(self.language).spell(word).to_owned(),
            };
            text += rest;
        }
        text
    }
}

/// A program's text, from nothing but what its icons show and how deep they stand.
fn text_of_icons(outline: &Outline) -> String {
    let (words, mut text) = (Words::of(outline.language()), String::new());
    for row in &outline.rows {
        let mut line = " ".repeat(4 * row.depth);
        for piece in row.pieces.iter() {
            let is_prose = matches!(piece.face, Face::Comment(_) | Face::Broken(_));
            if matches!(piece.face, Face::Sign("[") | Face::Silent("(")) {
                line.pop();
            }
            line += &match &piece.face {
                Face::Word(word) => words.spell(word.id()).to_owned(),
                Face::Link(keyword) => words.spell(keyword.id()).to_owned(),
                Face::Sign(sign) | Face::Silent(sign) => (*sign).to_owned(),
                Face::Number(text)
                | Face::Name(text)
                | Face::Comment(text)
                | Face::Broken(text) => text.clone(),
                Face::Text(text) => super::phrases::Phrase::quoted(text).text,
                Face::Item(item) => item.number().to_string(),
                Face::Language(language) => language.code().to_owned(),
                Face::Break => "\n".to_owned(),
                Face::Badge(_) | Face::Label(_) | Face::Margin | Face::Add(_) => continue,
            };
            line += if is_prose { "" } else { " " };
        }
        text += &(line + "\n");
    }
    text
}

#[test]
fn random_programs_come_back_from_their_icons_as_they_were() {
    let mut ids = BTreeSet::new();
    for (seed, language) in (0..100).zip(Language::ALL.into_iter().cycle()) {
        let text = Author::program(seed, language);
        let icons = outline(&text, language);
        assert_eq!(
            outline(&text_of_icons(&icons), language).script.formatted(),
            text,
            "seed {seed}"
        );
        let indents = text.lines().map(|line| (line.len() - line.trim_start().len()) / 4);
        for (row, indent) in icons.rows.iter().zip(indents) {
            assert!(row.role == Role::Blank || row.depth == indent, "seed {seed}");
            assert_ne!(row.id, Word::Id("broken"), "{}", &text[row.line.clone()]);
            ids.insert(row.id);
        }
    }
    let missing =
        catalogue::CONSTRUCTS.iter().map(|construct| construct.id).filter(|id| !ids.contains(id));
    // `repeat forever` is a `repeat` with a value of its own.
    assert_eq!(missing.collect::<Vec<_>>(), [Keyword::Forever]);
}

#[test]
fn lines_that_the_tree_leaves_out_are_kept_as_broken_ones() {
    let text = "end // stray\nrepeat 2\nelse\nstep (\nend\nif\nleft";
    let icons = outline(text, Language::English);
    let ids: Vec<_> = icons.rows.iter().map(|row| (row.id.id(), row.depth)).collect();
    let broken = |depth| ("broken", depth);
    assert_eq!(
        ids,
        [broken(0), ("repeat", 0), broken(1), broken(1), ("repeat", 0), broken(0), ("left", 1)]
    );
    assert_eq!(
        icons.text_of(0..7),
        "end // stray\nrepeat 2\n    else\n    step (\nend\nif\n    left\n"
    );
}

#[test]
fn a_patched_outline_has_the_rows_of_one_that_is_read_whole() {
    let shape = |outline: &Outline| {
        let row = |row: &super::row::Row| {
            let slots =
                Vec::from_iter(row.slots.iter().map(|it| (&it.span, &it.removal, &it.pieces)));
            let additions = Vec::from_iter(row.additions.iter().map(|addition| addition.at));
            let places =
                (&row.line, &row.numbers, &row.code, &row.statement, row.parent, row.depth);
            format!("{places:?} {:?} {:?} {slots:?} {additions:?}", row.role, row.id)
        };
        Vec::from_iter(outline.rows.iter().map(row))
    };
    let (mut random, mut patches) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for (seed, language) in (0..8).zip(Language::ALL.into_iter().cycle()) {
        let (text, other) = (Author::program(seed, language), Author::program(seed + 9, language));
        let text = text.replace(", ", if seed % 2 == 0 { ", " } else { ",  " })
            + "qb = [1,\n2,\n3]\nqa = 1";
        let [old, donor] = [&text, &other].map(|text| outline(text, language));
        for _ in 0..60 {
            let mut some = |outline: &Outline| {
                let row = random.random_range(0..outline.rows.len());
                let rows = [row..row, row..row + 1, outline.whole(row..row + 1)];
                outline.bytes(rows.choose(&mut random).unwrap())
            };
            let (mut new, removed, inserted) = (text.clone(), some(&old), some(&donor));
            new.replace_range(removed, &other[inserted]);
            if let Some(patched) = old.patched(&new) {
                assert_eq!(shape(&patched), shape(&outline(&new, language)), "{new}");
                patches += 1;
            }
        }
    }
    assert!(patches > 200, "{patches}");
}
