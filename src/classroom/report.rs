//! A gradebook as web pages: one of the whole class for the teacher, and one for each pupil.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_128;

use super::gradebook::{Excerpt, Gradebook, Row, Status};
use super::pages::{self, Pages};
use crate::core::locale::{Language, Message, fold};
use crate::core::script::{Role, highlight};
use crate::project::Folder;
use crate::project::names::portable;
use crate::system::{Batch, Location, Turn};

/// Where `class.html` has the pupils' cards, which are made and written one at a time.
const CARDS: &str = "<!-- cards -->";

/// The page of more pupils than a class has stays within so many bytes, as far as it can.
const LARGEST_CLASS: usize = 40;
const LARGEST_PAGE: usize = 9_500_000;

/// How much of a pupil's own page their card on the class's page has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    Marks,
    Source,
    Pictures,
    Film,
}

/// A picture as a page gets it.
struct Shown<'a> {
    format: &'static str,
    bytes: &'a [u8],
    size: (i32, i32),
    mark: Option<[String; 4]>,
    caption: &'static str,
}

/// A report that is being made, most of which is filming each row.
pub(crate) struct Report(Batch<usize, Option<Vec<u8>>>);

impl Report {
    pub(crate) fn of(book: &Gradebook) -> Self {
        Self(Batch::of(0..book.rows.len()))
    }

    /// Works for a turn. The last one saves the class's page, and the pupils' in a folder beside
    /// it, which it gives.
    pub(crate) fn save(
        &mut self,
        book: &Gradebook,
        file: &Location,
        turn: &Turn<'_>,
    ) -> Result<Option<Location>, Message> {
        let Some(films) = self.0.work(turn, |row| book.film(&book.rows[row])) else {
            return Ok(None);
        };
        book.gathering.close();
        let pages = Pages::new(book.language);
        let folder = |language: Language| {
            file.with_name(format!("{}-{}", file.stem(), language.say("grade-pupils-folder")))
        };
        // A file that cannot be saved is known before anything is removed.
        let names = book.page_names(&folder(book.language));
        book.save_class_page(file, &pages, &films, (&folder(book.language).name(), &names))?;
        Language::ALL.into_iter().try_for_each(|language| remove_pages(&folder(language)))?;
        let folder = folder(book.language);
        book.save_own_pages(&folder, &pages, &films, &names).map(|()| Some(folder))
    }
}

impl Gradebook {
    /// `own` is the folder of the pupils' pages, and their names.
    fn save_class_page(
        &self,
        path: &Location,
        pages: &Pages,
        films: &[Option<Vec<u8>>],
        own: (&str, &[String]),
    ) -> Result<(), Message> {
        let overview = pages.fill("class.html", &self.overview())?;
        let (top, bottom) = overview.split_once(CARDS).unwrap_or((&overview, ""));
        let fits = |extent: &Extent| {
            let mut sizes =
                self.cards(pages, films, own, *extent).map(|card| card.map_or(0, |it| it.len()));
            let room = LARGEST_PAGE.saturating_sub(overview.len());
            self.rows.len() <= LARGEST_CLASS || sizes.try_fold(room, usize::checked_sub).is_some()
        };
        let extent = [Extent::Film, Extent::Pictures, Extent::Source].into_iter().find(fits);
        let cards = self.cards(pages, films, own, extent.unwrap_or(Extent::Marks));
        let [top, bottom] = [top, bottom].map(|piece| [Ok(piece.to_owned())]);
        path.save_in_pieces(top.into_iter().chain(cards).chain(bottom))
    }

    fn cards(
        &self,
        pages: &Pages,
        films: &[Option<Vec<u8>>],
        (folder, names): (&str, &[String]),
        extent: Extent,
    ) -> impl Iterator<Item = Result<String, Message>> {
        let mut known = BTreeMap::new();
        self.rows.iter().zip(films).zip(names).zip(1..).map(move |(((row, film), name), number): (_, u32)| {
            let picture = |shown: &Shown| {
                let count = known.len();
                let id = *known.entry(xxh3_128(shown.bytes)).or_insert(count);
                json!({
                    "id": format!("picture-{id}"),
                    "address": (id == count).then(|| pages::embedded(shown.format, shown.bytes)),
                    "width": shown.size.0,
                    "height": shown.size.1,
                    "mark": shown.mark,
                })
            };
            let (notes, anchor) = (self.flags_in_words(row), format!("pupil-{number}"));
            let is_cut = extent < Extent::Film && row.marked.is_ok();
            let mut row = self.describe(row, film.as_deref(), extent, picture);
            row["rest"] = json!(is_cut.then(|| format!("./{}/{}", in_address(folder), in_address(name))));
            pages.fill("card.html", &json!({"row": row, "notes": notes, "anchor": anchor}))
        })
    }

    /// The names of the pupils' pages. Whatever else is in the folder is not ours to overwrite.
    fn page_names(&self, folder: &Location) -> Vec<String> {
        let folder = Folder(folder.clone());
        let others = folder.files().into_iter().filter(|name| !is_page(&folder, name));
        let (mut taken, mut numbers): (BTreeSet<_>, _) =
            (others.map(|name| fold(&name)).collect(), BTreeMap::new());
        let name = |row: &Row| {
            let stem = portable(&row.pupil.title);
            let number = numbers.entry(fold(&stem)).or_insert(0_u32);
            loop {
                *number += 1;
                let name = if *number == 1 {
                    format!("{stem}.html")
                } else {
                    format!("{stem} ({number}).html")
                };
                if taken.insert(fold(&name)) {
                    return name;
                }
            }
        };
        self.rows.iter().map(name).collect()
    }

    /// A pupil's page shows no other pupil, and no flags.
    fn save_own_pages(
        &self,
        folder: &Location,
        pages: &Pages,
        films: &[Option<Vec<u8>>],
        names: &[String],
    ) -> Result<(), Message> {
        let title = self.exercise.title(self.language);
        self.rows.iter().zip(films).zip(names).try_for_each(|((row, film), name)| {
            let picture = |shown: &Shown| {
                let address = pages::embedded(shown.format, shown.bytes);
                json!({"address": address, "mark": shown.mark})
            };
            let row = self.describe(row, film.as_deref(), Extent::Film, picture);
            let page = pages.fill("pupil.html", &json!({"title": title, "row": row}))?;
            folder.join(name).create(page.as_bytes())
        })
    }

    /// What `class.html` shows above the cards.
    fn overview(&self) -> Value {
        let (language, details) = (self.language, self.details());
        let line = |row: &Row| {
            let parts =
                self.parts(row).map(|(points, state)| json!({"points": points, "state": state}));
            json!({
                "pupil": self.name_beside_details(row),
                "details": Vec::from_iter(details.iter().map(|detail| detail.of(row))),
                "points": row.shown_points(),
                "most": self.max_points(),
                "share": u64::from(row.points) * 100 / u64::from(self.max_points().max(1)),
                "parts": Value::from_iter(parts),
                "status": row.status.id(),
                "result": row.status.message().text(language),
                "notes": self.flags_in_words(row),
            })
        };
        let parts = self.examiner.manifest.parts.iter().map(|part| part.title(language));
        json!({
            "title": self.exercise.title(language),
            "summary": self.summary(),
            "details": Vec::from_iter(details.iter().map(|detail| detail.heading(language))),
            "parts": Vec::from_iter(parts),
            "rows": Value::from_iter(self.rows.iter().map(line)),
        })
    }

    /// Each part's points as a page shows them, and its state.
    fn parts(&self, row: &Row) -> impl Iterator<Item = (String, &'static str)> {
        let parts = self.examiner.manifest.parts.iter().zip(self.part_points(row)).enumerate();
        parts.map(|(index, (part, points))| match points {
            _ if row.status == Status::Missing => (String::new(), "missing"),
            None => ("?".to_owned(), "waiting"),
            Some(points) if row.marked.is_err() || row.failure(index).is_some() => {
                (points.to_string(), "wrong")
            }
            Some(points) => (points.to_string(), if part.is_manual { "judged" } else { "right" }),
        })
    }

    /// What `work.html` shows of a row.
    fn describe(
        &self,
        row: &Row,
        film: Option<&[u8]>,
        extent: Extent,
        mut picture: impl FnMut(&Shown) -> Value,
    ) -> Value {
        let language = self.language;
        let parts = self.examiner.manifest.parts.iter().zip(self.parts(row)).enumerate();
        let parts = parts.map(|(index, (part, (points, state)))| {
            // A mistake that fails every part is told once.
            let is_new =
                |reason: &&Message| (0..index).all(|earlier| row.failure(earlier) != Some(reason));
            let reason = match state {
                "waiting" => Some(language.say("grade-for-teacher")),
                _ => row.failure(index).filter(is_new).map(|reason| reason.text(language)),
            };
            json!({
                "title": part.title(language),
                "points": points,
                "most": part.points,
                "state": state,
                "reason": reason,
            })
        });
        let pictures = pictures(row, film.filter(|_| extent == Extent::Film))
            .filter(|_| extent >= Extent::Pictures);
        let pictures = pictures.map(|shown| json!([picture(&shown), language.say(shown.caption)]));
        let source =
            row.marked.as_ref().ok().map(|marked| &marked.source).filter(|it| !it.is_blank());
        json!({
            "title": row.pupil.title,
            "file": row.file.rsplit('/').next(),
            "status": row.status.id(),
            "result": row.status.message().text(language),
            "points": row.shown_points(),
            "most": self.max_points(),
            "problem": row.marked.as_ref().err().map(|problem| problem.text(language)),
            "pictures": Value::from_iter(pictures),
            "parts": Value::from_iter(parts),
            "has_program": source.is_some(),
            "rest": null,
            "source": source.filter(|_| extent >= Extent::Source).map(|source| self.listing(source)),
        })
    }

    fn listing(&self, source: &Excerpt) -> Value {
        let coloured = |line: &str| {
            let (mut pieces, mut done) = (Vec::new(), 0);
            for (bytes, role) in highlight(line, source.language) {
                let class = match role {
                    Role::Keyword => "keyword",
                    Role::Command => "command",
                    Role::Value => "value",
                    Role::Text => "text",
                    Role::Comment => "comment",
                    Role::Name | Role::Sign => continue,
                };
                pieces.extend([("", &line[done..bytes.start]), (class, &line[bytes.clone()])]);
                done = bytes.end;
            }
            pieces.push(("", &line[done..]));
            json!(pieces)
        };
        json!({
            "lines": Value::from_iter(source.text.lines().map(coloured)),
            "rest": source.rest().map(|rest| rest.text(self.language)),
        })
    }
}

fn pictures<'a>(row: &'a Row, film: Option<&'a [u8]>) -> impl Iterator<Item = Shown<'a>> {
    let marked = row.marked.as_ref().ok().filter(|_| row.status != Status::Empty);
    let stills = marked.and_then(|marked| marked.stills.as_ref()).into_iter().flat_map(|stills| {
        stills.captioned().map(|(still, caption)| {
            let mark = pages::mark(still.size, stills.cell);
            Shown { format: "png", bytes: &still.png, size: still.size, mark, caption }
        })
    });
    let film = film.filter(|_| marked.is_some()).and_then(|bytes| {
        let header = gif::Decoder::new(bytes).ok()?;
        let size = (header.width().into(), header.height().into());
        Some(Shown { format: "gif", bytes, size, mark: None, caption: "grade-film" })
    });
    stills.chain(film)
}

/// Removes the pupils' pages of an earlier report, which may be another class's.
fn remove_pages(path: &Location) -> Result<(), Message> {
    let folder = Folder(path.clone());
    let mut pages = folder.files().into_iter().filter(|name| is_page(&folder, name));
    pages.try_for_each(|name| path.join(name).remove())
}

fn is_page(folder: &Folder, name: &str) -> bool {
    name.ends_with(".html") && folder.read_text(name).is_ok_and(|page| pages::is_pupils(&page))
}

fn in_address(name: &str) -> impl std::fmt::Display {
    percent_encoding::utf8_percent_encode(name, percent_encoding::NON_ALPHANUMERIC)
}
