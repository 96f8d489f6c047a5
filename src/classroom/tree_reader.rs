//! Reads the tree of hand-ins from folders and zips, within limits that no pupil can use up for another.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::exercise::{MANIFEST, SOLUTION};
use super::pages;
use super::sources::{Source, Sources};
use super::tree::{Content, Entry, File};
use crate::core::bank::Scene;
use crate::core::locale::{Message, check_length, decode, fold};
use crate::core::script::LONGEST_SOURCE;
use crate::project::archive::{MOST_ENTRIES, Member};
use crate::project::names::{self, Kind};
use crate::project::{Folder, LABEL, Label};
use crate::system::Location;

/// No school system buries a file under more folders than this.
const DEEPEST: usize = 12;

/// How many zips deep a program may be: a class's, a pupil's, and one to spare.
const MOST_ZIPS: usize = 3;

/// The most bytes of the zips inside one zip, of those larger than an ordinary hand-in.
const MOST_NESTED: u64 = 256 << 20;
const ORDINARY_ZIP: u64 = 256 << 10;

/// The most files and folders of all the hand-ins, a long path counting as several.
const MOST_LISTED: usize = 300_000;
const BYTES_OF_AN_ENTRY: usize = 200;

/// A `.txt` with more bytes is not looked at to see whether it is a scene.
const LARGEST_PLAIN_SCENE: u64 = 32 << 10;

#[derive(Default)]
pub(super) struct TreeReader {
    pub(super) sources: Sources,
    /// On what is left out, and is no junk.
    pub(super) notes: Vec<Message>,
    listed: usize,
    nested: u64,
}

/// The folder or zip that is being listed.
#[derive(Clone, Default)]
struct Container {
    /// Its path, which ends in `/` unless it is the root.
    prefix: String,
    /// How many zips it is in.
    zips: usize,
    /// The same without the zip of all the hand-ins.
    own_zips: usize,
    /// That of the zip around it, which stands in for a time that a file lacks.
    time: u64,
    /// How far it may take the count of all that is listed.
    limit: usize,
}

/// The room of a folder or a zip as it goes to those inside it. Half is kept for them in equal parts,
/// so that a greedy one leaves enough for the rest.
struct Shares {
    limit: usize,
    kept_for_each: usize,
    waiting: usize,
}

impl Shares {
    fn next(&mut self) -> usize {
        self.waiting = self.waiting.saturating_sub(1);
        self.limit - self.waiting * self.kept_for_each
    }
}

impl Container {
    fn entry(&self, name: &str, time: u64, content: Content) -> Entry {
        Entry { name: name.to_owned(), path: format!("{}{name}", self.prefix), time, content }
    }

    /// The entry of a folder or a zip, which may have been refused.
    fn holder(&self, name: &str, time: u64, content: Result<Content, Message>) -> Entry {
        let path = format!("{}{name}", self.prefix);
        let refused = |problem: Message| Content::Unreadable(problem.in_file(&path));
        self.entry(name, time, content.unwrap_or_else(refused))
    }

    fn inner(&self, name: &str) -> Self {
        Self { prefix: format!("{}{name}/", self.prefix), ..self.clone() }
    }

    fn is_too_deep(&self) -> bool {
        self.prefix.matches('/').count() > DEEPEST
    }
}

fn too_deep() -> Content {
    Content::Refused(Message::new("hand-in-too-deep").with("limit", DEEPEST))
}

impl TreeReader {
    /// The tree of a folder, of a zip, or of one program with the files beside it.
    pub(super) fn root(&mut self, path: &Location) -> Result<Entry, Message> {
        let (parent, name) = (Folder(path.parent()), path.name());
        let (place, shown) =
            (Container { limit: MOST_LISTED, ..Container::default() }, path.shown());
        let content = if path.is_folder() {
            _ = path.list().map_err(|_| Message::new("file-forbidden").in_file(&shown))?;
            self.in_folder(Folder(path.clone()), &place)
        } else if Kind::of(&name) == Kind::Program && path.is_file() {
            let is_meant = |own: &String| *own == name || crate::project::names::is_work(own);
            let names = parent.files().into_iter().filter(is_meant).collect();
            let mut shares = self.shares(&place, 0);
            let mut entries = self.files_in(&Arc::new(parent), names, &place, &mut shares);
            // Another's `.txt` is no hand-in here, though the program may name it.
            for entry in &mut entries {
                if let Content::File(file @ File { kind: Kind::Text, .. }) = &mut entry.content {
                    file.kind = Kind::Scene;
                }
            }
            Ok(Content::Folder(entries.into(), None))
        } else {
            let key = self.sources.add(Source::Whole(path.to_owned()));
            self.in_zip(key, &Container { zips: 1, ..place })
        };
        let content = content.map_err(|problem| problem.in_file(&shown))?;
        // A path such as `.` has no name of its own.
        let name = path.real().map_or(name, |whole| whole.name());
        Ok(Entry { name, path: String::new(), time: 0, content })
    }

    /// Counts the entries of a folder or a zip, which have paths of these lengths.
    fn make_room(
        &mut self,
        place: &Container,
        paths: impl Iterator<Item = usize>,
    ) -> Result<(), Message> {
        let count: usize =
            paths.map(|bytes| 1 + (place.prefix.len() + bytes) / BYTES_OF_AN_ENTRY).sum();
        if self.listed + count > place.limit {
            return Err(Message::new("hand-in-crowded"));
        }
        self.listed += count;
        Ok(())
    }

    fn shares(&self, place: &Container, waiting: usize) -> Shares {
        let kept_for_each = (place.limit - self.listed) / 2 / waiting.max(1);
        Shares { limit: place.limit, kept_for_each, waiting }
    }

    fn in_folder(&mut self, folder: Folder, place: &Container) -> Result<Content, Message> {
        if folder.0.entries().nth(MOST_ENTRIES).is_some() {
            return Err(Message::new("hand-in-too-many").with("limit", MOST_ENTRIES));
        }
        let [files, folders] = [folder.files(), folder.folders()]
            .map(|all| Vec::from_iter(all.into_iter().filter(|name| !names::is_junk(name))));
        self.make_room(place, files.iter().chain(&folders).map(String::len))?;
        let zips = files.iter().filter(|name| Kind::of(name) == Kind::Zip).count();
        let (folder, mut shares) = (Arc::new(folder), self.shares(place, zips + folders.len()));
        let mut entries = self.files_in(&folder, files, place, &mut shares);
        for name in folders {
            let inner = Container { limit: shares.next(), ..place.inner(&name) };
            let content = match folder.inner(&name) {
                None => {
                    let path = inner.prefix.trim_end_matches('/');
                    self.notes.push(Message::new("file-outside").in_file(path));
                    continue;
                }
                Some(_) if inner.is_too_deep() => Ok(too_deep()),
                Some(folder) => self.in_folder(folder, &inner),
            };
            entries.push(place.holder(&name, 0, content));
        }
        Ok(self.folder(entries))
    }

    fn files_in(
        &mut self,
        folder: &Arc<Folder>,
        names: Vec<String>,
        place: &Container,
        shares: &mut Shares,
    ) -> Vec<Entry> {
        let file = |name: String| {
            let facts = folder.facts(&name);
            let (size, time) = (facts.size, facts.changed.as_secs());
            let key = self.sources.add(Source::InFolder(Arc::clone(folder), name.clone()));
            self.file(place, &name, time, File { kind: Kind::of(&name), size, key }, shares)
        };
        names.into_iter().map(file).collect()
    }

    fn in_zip(&mut self, key: usize, place: &Container) -> Result<Content, Message> {
        let (mut members, hides_files) =
            self.sources.in_zip(key, |zip| (zip.members(), zip.hides_files()))?;
        if hides_files {
            let note = Message::new("zip-same-names");
            self.notes.push(match place.prefix.strip_suffix('/') {
                Some(path) => note.in_file(path),
                None => note,
            });
        }
        members.retain(|member| Kind::of(&member.path) != Kind::Junk);
        members.sort_by(|one, other| one.path.cmp(&other.path));
        let mut paths = Vec::new();
        let mut last = "";
        for Member { path, .. } in &members {
            // A zip need not list its folders, and each one in a path takes room as well.
            let ends = path.match_indices('/').map(|(at, _)| at + 1).take(DEEPEST + 1);
            let new = ends.filter(|end| !last.starts_with(&path[..*end]));
            paths.extend(new.chain([path.len()]));
            last = path;
        }
        self.make_room(place, paths.into_iter())?;
        let zips = members.iter().filter(|member| Kind::of(&member.path) == Kind::Zip).count();
        let members = members.iter().map(|member| (&*member.path, member)).collect();
        Ok(self.members(key, members, place, &mut self.shares(place, zips)))
    }

    /// A folder of the zip `key`, from the members in it with the rest of their paths.
    fn members(
        &mut self,
        key: usize,
        members: Vec<(&str, &Member)>,
        place: &Container,
        shares: &mut Shares,
    ) -> Content {
        let (mut entries, mut folders) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (path, member) in members {
            match path.split_once('/') {
                Some((name, rest)) => folders.entry(name).or_default().push((rest, member)),
                None if path.is_empty() => {}
                None => {
                    let key = self.sources.add(Source::Zipped(key, member.index));
                    let file = File { kind: Kind::of(path), size: member.size, key };
                    entries.push(self.file(
                        place,
                        path,
                        member.time.unwrap_or(place.time),
                        file,
                        shares,
                    ));
                }
            }
        }
        for (name, members) in folders.into_iter().filter(|(name, _)| !name.is_empty()) {
            let inner = place.inner(name);
            let content = match inner.is_too_deep() {
                true => too_deep(),
                false => self.members(key, members, &inner, shares),
            };
            entries.push(place.entry(name, 0, content));
        }
        self.folder(entries)
    }

    fn file(
        &mut self,
        place: &Container,
        name: &str,
        time: u64,
        file: File,
        shares: &mut Shares,
    ) -> Entry {
        if file.kind == Kind::Zip {
            let (zips, own_zips) = (place.zips + 1, place.own_zips + 1);
            let inner =
                Container { zips, own_zips, time, limit: shares.next(), ..place.inner(name) };
            let content = self.nested_zip(file, &inner);
            return place.holder(name, time, content);
        }
        let entry = place.entry(name, time, Content::File(file));
        // No way of saving makes a text more than four times as long.
        if matches!(file.kind, Kind::Program | Kind::Text) && file.size > 4 * LONGEST_SOURCE as u64
        {
            let problem = Message::new("file-too-large").with("megabytes", LONGEST_SOURCE >> 20);
            return Entry { content: Content::Refused(problem.in_file(&entry.path)), ..entry };
        }
        let is_scene = file.kind == Kind::Text
            && file.size <= LARGEST_PLAIN_SCENE
            && self.text(&entry).is_ok_and(|text| Scene::parse(&text).is_ok());
        let kind = if is_scene { Kind::Scene } else { file.kind };
        Entry { content: Content::File(File { kind, ..file }), ..entry }
    }

    fn nested_zip(&mut self, file: File, place: &Container) -> Result<Content, Message> {
        if place.zips > MOST_ZIPS {
            return Err(Message::new("zip-too-deep"));
        }
        if place.own_zips == 1 {
            self.nested = 0;
        } else if file.size > ORDINARY_ZIP {
            self.nested = self.nested.saturating_add(file.size);
            if self.nested > MOST_NESTED {
                return Err(Message::new("zip-too-large").with("megabytes", MOST_NESTED >> 20));
            }
        }
        self.in_zip(file.key, place)
    }

    fn folder(&mut self, mut entries: Vec<Entry>) -> Content {
        entries.retain(|entry| !is_exercise(entry) && !self.has_only_pages(entry));
        let label = entries.iter().find(|entry| fold(&entry.name) == LABEL).map(|entry| {
            Label::parse(&self.text(entry)?).map_err(|problem| problem.in_file(&entry.path))
        });
        match label.transpose() {
            Ok(label) => Content::Folder(entries.into(), label),
            // A broken label among several programs must not hide them: they may be a whole class's.
            Err(problem) if entries.iter().filter(|entry| has_program(entry)).count() > 1 => {
                self.notes.push(problem);
                Content::Folder(entries.into(), None)
            }
            Err(problem) => Content::Unreadable(problem),
        }
    }

    /// A small file's text.
    fn text(&self, entry: &Entry) -> Result<String, Message> {
        let in_file = |problem: Message| problem.in_file(&entry.path);
        // UTF-16 takes twice the bytes.
        check_length(entry.file().map_or(0, |file| file.size / 2) as usize).map_err(in_file)?;
        decode(&self.sources.read(entry)?).map_err(|problem| in_file(problem.into()))
    }

    /// Whether it is the folder of a report.
    fn has_only_pages(&self, folder: &Entry) -> bool {
        let entries = folder.entries();
        let is_ours = |page| self.text(page).is_ok_and(|page| pages::is_ours(&page));
        entries.iter().all(|entry| entry.name.ends_with(".html"))
            && entries.iter().take(3).any(is_ours)
    }
}

fn has_program(entry: &Entry) -> bool {
    entry.is(Kind::Program) || entry.entries().iter().any(has_program)
}

fn is_exercise(folder: &Entry) -> bool {
    let names = || folder.entries().iter().map(|entry| fold(&entry.name));
    [MANIFEST, SOLUTION].iter().all(|own| names().any(|name| name.trim_end_matches(".txt") == *own))
}
