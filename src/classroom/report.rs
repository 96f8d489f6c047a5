//! A gradebook as web pages: one of the whole class for the teacher, and one for each pupil.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::gradebook::{Gradebook, Row, Status, on_all_cores};
use super::names::portable;
use super::pages::{self, Pages};
use crate::debug::Film;
use crate::files::{self, Project, Setup};
use crate::locale::{Message, fold};
use crate::run::{Event, Key, Recording, Subject};
use crate::script::{Role, highlight};
use crate::stage::FRAMES_PER_SECOND;

/// How much of a program a page shows: its first lines, and the first characters of each.
const LONGEST_LISTING: (usize, usize) = (500, 200);

/// In frames, and in the program's work.
const LONGEST_FILM: (u64, u64) = (30 * FRAMES_PER_SECOND, 5_000_000);

/// In bytes: one film, and all the films of a class together.
const LARGEST_FILMS: (usize, usize) = (1 << 20, 64 << 20);

/// Ten pictures a second show what a program does, at a third of the cost of a smooth film.
const FRAMES_APART: u64 = 6;

/// A film ends once its pictures have had this many pixels, which only a large screen comes to.
const MOST_FILM_PIXELS: u64 = 100_000_000;

impl Gradebook {
    /// Saves the class's page, and the pupils' in a folder beside it, whose path it gives.
    pub(crate) fn save_html(
        &self,
        path: &Path,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Result<PathBuf, Message> {
        let rows = self.described(progress);
        files::save(path, self.class_page(&rows)?.as_bytes())?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let folder =
            path.with_file_name(format!("{stem}-{}", self.language.say("grade-pupils-folder")));
        for page in self.own_pages(&rows) {
            let (name, page) = page?;
            files::save_in_new_folder(&folder.join(name), page.as_bytes())?;
        }
        Ok(folder)
    }

    fn class_page(&self, rows: &[Value]) -> Result<String, Message> {
        let parts = self.examiner.manifest.parts.iter().map(|part| part.title(self.language));
        let flags = |row: &Row| {
            Vec::from_iter(row.flags.iter().map(|flag| flag.message().text(self.language)))
        };
        let values = json!({
            "title": self.exercise.title(self.language),
            "summary": self.summary(),
            "parts": Vec::from_iter(parts),
            "notes": Vec::from_iter(self.rows.iter().map(flags)),
            "rows": rows,
        });
        Pages::new(self.language).fill("class.html", &values)
    }

    /// Each row's own page with a name for its file. It shows no other pupil, and no flags.
    fn own_pages(&self, rows: &[Value]) -> impl Iterator<Item = Result<(String, String), Message>> {
        let (pages, title) = (Pages::new(self.language), self.exercise.title(self.language));
        let mut taken = BTreeSet::new();
        self.rows.iter().zip(rows).map(move |(row, described)| {
            let stem = portable(&row.hand_in.pupil);
            let numbered = (2..).map(|number: u32| format!("{stem} ({number})"));
            let name =
                [stem.clone()].into_iter().chain(numbered).find(|name| taken.insert(fold(name)));
            let page = pages.fill("pupil.html", &json!({"title": title, "row": described}))?;
            Ok((name.unwrap_or_default() + ".html", page))
        })
    }

    /// What `work.html` shows of each row.
    fn described(&self, progress: &(dyn Fn(usize, usize) + Sync)) -> Vec<Value> {
        on_all_cores(self.rows.iter().collect(), progress, |row| self.describe(row))
    }

    fn describe(&self, row: &Row) -> Value {
        let language = self.language;
        let parts = self.examiner.manifest.parts.iter().zip(self.part_points(row)).enumerate();
        let parts = parts.map(|(index, (part, points))| {
            let (state, reason) = match (points, row.failure(index)) {
                (None, _) => ("waiting", Some(language.say("grade-for-teacher"))),
                // A mistake that fails every part is told once.
                (_, Some(reason)) if (0..index).any(|earlier| row.failure(earlier) == Some(reason)) => ("wrong", None),
                (_, Some(reason)) => ("wrong", Some(reason.text(language))),
                _ if row.marks.is_none() => ("wrong", None),
                _ => (if part.is_manual { "judged" } else { "right" }, None),
            };
            json!({"title": part.title(language), "points": points, "most": part.points, "state": state, "reason": reason})
        });
        let project = row.hand_in.project.as_ref();
        json!({
            "pupil": row.hand_in.pupil,
            "file": row.hand_in.file.rsplit('/').next(),
            "status": row.status.id(),
            "result": row.status.message().text(language),
            "points": row.points,
            "most": self.max_points(),
            "share": u64::from(row.points) * 100 / u64::from(self.max_points().max(1)),
            "problem": project.err().map(|problem| problem.text(language)),
            "pictures": self.pictures(row),
            "parts": Value::from_iter(parts),
            "source": project.ok().filter(|project| !project.source.trim().is_empty()).map(|project| self.listing(project)),
        })
    }

    /// Each picture with its caption.
    fn pictures(&self, row: &Row) -> Vec<(Value, String)> {
        let Some(marks) = row.marks.as_ref().filter(|_| row.status != Status::Empty) else {
            return Vec::new();
        };
        let stills = marks.evidence.iter().flat_map(|evidence| {
            [(&evidence.picture, "grade-picture"), (self.examiner.goal_of(evidence), "grade-goal")]
                .map(|(canvas, caption)| (pages::picture(canvas, evidence.cell), caption))
        });
        let film = self.film(row).map(|gif| {
            (json!({"address": pages::embedded("gif", &gif), "mark": null}), "grade-film")
        });
        stills.chain(film).map(|(picture, caption)| (picture, self.language.say(caption))).collect()
    }

    fn listing(&self, project: &Project) -> Value {
        let language = project.script(&[]).language();
        let coloured = |line: &str| {
            let line = match line.char_indices().nth(LONGEST_LISTING.1) {
                Some((cut, _)) => format!("{}…", &line[..cut]),
                None => line.to_owned(),
            };
            let (mut pieces, mut done) = (Vec::new(), 0);
            for (bytes, role) in highlight(&line, language) {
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
        let lines = project.source.lines();
        let rest = lines.clone().skip(LONGEST_LISTING.0).count();
        json!({
            "lines": Value::from_iter(lines.take(LONGEST_LISTING.0).map(coloured)),
            "rest": (rest > 0).then(|| Message::new("grade-more-lines").with("count", rest).text(self.language)),
        })
    }

    /// A GIF of the run, if a part needs a person. It has the input that the checks gave, if any did.
    fn film(&self, row: &Row) -> Option<Vec<u8>> {
        let part = self.examiner.manifest.parts.iter().find(|part| part.is_manual)?;
        let (index, case) =
            self.examiner.cases.iter().enumerate().find(|(_, case)| part.applies_to(case))?;
        let project = self.examiner.furnish(row.hand_in.project.clone().ok()?);
        let setup = case.setup(project, self.language).ok()?;
        let checked =
            row.marks.as_ref()?.evidence.as_ref().filter(|evidence| evidence.case == index);
        let inputs = [
            Some(case.input.clone()),
            checked.map(|evidence| evidence.recording.clone()),
            Some(self.exercise.preview()),
        ];
        let input =
            inputs.into_iter().flatten().find(|input| !input.events.is_empty()).unwrap_or_default();
        let input = Recording { end: case.input.end, ..input };
        let largest = LARGEST_FILMS.0.min(LARGEST_FILMS.1 / self.rows.len());
        let mut frames = LONGEST_FILM.0;
        while frames > 0 {
            let (gif, length) = shoot(&setup, case.seed, &input, frames)?;
            if gif.len() <= largest {
                return Some(gif);
            }
            frames = length.min(frames) * largest as u64 / gif.len() as u64 * 3 / 4;
        }
        None
    }
}

/// The first frames of a run as a GIF, and how many it has. A wait for a key gets one after a second.
fn shoot(setup: &Setup, seed: u64, input: &Recording, frames: u64) -> Option<(Vec<u8>, u64)> {
    let mut subject = Subject::new(setup.start(seed), input, LONGEST_FILM.1);
    let (mut film, mut starved, mut pixels) = (Film::default(), 0, 0);
    while !subject.has_ended() && subject.run.frame() < frames && pixels < MOST_FILM_PIXELS {
        starved = if subject.is_starved() { starved + 1 } else { 0 };
        if starved > FRAMES_PER_SECOND {
            if subject.run.stage().console.prompt().is_some() {
                break;
            }
            subject.queued.extend(Event::tap(Key::Letter(' ')));
        }
        subject.advance(subject.run.frame() + 1);
        if subject.run.frame() % FRAMES_APART == 1 {
            film.watch(&subject.run);
            pixels += subject.run.stage().background().bounds().area();
        }
    }
    Some((film.finish(&subject.run).ok()?, subject.run.frame()))
}
