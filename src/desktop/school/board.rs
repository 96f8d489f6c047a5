//! The live board: what each pupil is doing, who needs help, and the mistakes that they share.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hyper::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::call::{Call, Handled, Refusal, Reply};
use super::database::{Class, Pupil, Queries, record};
use super::exercises::TODAY;
use super::{lock, pages};

/// A tab calls every two seconds, but only once a minute while it is hidden.
const GONE: Duration = Duration::from_secs(70);
/// A pupil is stuck after so many failed checks that gain nothing, or so long with no edit.
const STUCK: (u32, Duration) = (3, Duration::from_secs(300));
/// A pupil's most calls in a time.
const RATE: (u32, Duration) = (50, Duration::from_secs(5));
const LARGEST_PICTURE: usize = 128 << 10;
const LONGEST_TEXT: usize = 250;

/// What a pupil's tab says that it shows.
#[derive(Default, Deserialize)]
pub(super) struct Sighting {
    title: String,
    /// The path of the project's folder, and its exercise's key.
    pub(super) project: Option<String>,
    pub(super) exercise: Option<String>,
    /// The stage as a PNG in Base64, if it has changed.
    picture: Option<String>,
}

#[derive(Default)]
pub(super) struct Presence {
    pub(super) sighting: Sighting,
    /// With the time at which it came.
    picture: Option<(Bytes, Duration)>,
    /// In the clock's ticks, as are the rest.
    seen: Option<Duration>,
    edited: Duration,
    calls: (u32, Duration),
}

impl Presence {
    /// Says whether the call is within the rate.
    pub(super) fn count_call(&mut self, now: Duration) -> bool {
        self.calls =
            if now > self.calls.1 + RATE.1 { (1, now) } else { (self.calls.0 + 1, self.calls.1) };
        self.calls.0 <= RATE.0
    }

    pub(super) fn see(&mut self, sighting: Option<Sighting>, has_edited: bool, now: Duration) {
        if has_edited || !self.is_here(now) {
            self.edited = now;
        }
        self.seen = Some(now);
        let is_short = |it: &Sighting| {
            [&it.project, &it.exercise]
                .into_iter()
                .flatten()
                .all(|text| text.len() <= 4 * LONGEST_TEXT)
        };
        let Some(mut sighting) = sighting.filter(is_short) else { return };
        if sighting.project != self.sighting.project {
            (self.edited, self.picture) = (now, None);
        }
        let png = sighting.picture.take().and_then(|png| BASE64_STANDARD.decode(png).ok());
        let png = png.filter(|png| png.len() <= LARGEST_PICTURE && is_small_png(png));
        self.picture = png.map(|png| (png.into(), now)).or(self.picture.take());
        self.sighting =
            Sighting { title: sighting.title.chars().take(LONGEST_TEXT).collect(), ..sighting };
    }

    pub(super) fn leave(&mut self) {
        self.seen = None;
    }

    fn is_here(&self, now: Duration) -> bool {
        self.seen.is_some_and(|seen| now < seen + GONE)
    }
}

/// A few bytes can claim a size that would take all of the teacher's browser's memory.
fn is_small_png(bytes: &[u8]) -> bool {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
    decoder.read_header_info().is_ok_and(|info| info.width.max(info.height) <= 1024)
}

record! {
    struct Trial { points: u32, best: u32, failures: u32, kind: Option<String>, mistake: Option<String> }
}

#[derive(Default, Serialize)]
struct Tile {
    id: i64,
    name: String,
    is_here: bool,
    title: String,
    exercise: Option<String>,
    /// It changes with the picture.
    picture: Option<u64>,
    has_work: bool,
    /// The last check's, and the most that a check can give.
    points: Option<(u32, u32)>,
    is_done: bool,
    has_handed_in: bool,
    /// Its place among the hands, from 1.
    hand: Option<usize>,
    failures: Option<u32>,
    idle_minutes: Option<u64>,
    is_guessed_at: bool,
    #[serde(skip)]
    mistake: Option<(String, String)>,
}

fn tile(call: &Call, pupil: &Pupil, all: &[Pupil]) -> Result<Tile, Refusal> {
    let (school, now) = (&call.school, call.school.system.clock.ticks());
    let hand = pupil.hand.map(|own| {
        all.iter()
            .filter(|it| it.hand.is_some_and(|since| (since, it.id) <= (own, pupil.id)))
            .count()
    });
    let is_guessed_at = lock(&school.guesses).is_suspect(pupil.id, now);
    let mut tile = Tile {
        id: pupil.id,
        name: pupil.name.clone(),
        hand,
        is_guessed_at,
        has_work: pupil.revision > 0,
        ..Tile::default()
    };
    let mut idle = Duration::ZERO;
    if let Some(presence) = lock(&school.present).get(&pupil.id) {
        (tile.is_here, idle) = (presence.is_here(now), now.saturating_sub(presence.edited));
        (tile.title, tile.exercise) =
            (presence.sighting.title.clone(), presence.sighting.exercise.clone());
        tile.picture = presence.picture.as_ref().map(|(_, time)| time.as_millis() as u64);
    }
    let known =
        tile.exercise.as_ref().map(|key| school.exercise(pupil.class, key)).transpose()?.flatten();
    let Some(known) = known else { return Ok(Tile { exercise: None, ..tile }) };
    let (data, own) = (school.data(), (pupil.id, &tile.exercise));
    let trial: Option<Trial> =
        data.first("SELECT * FROM trial WHERE pupil = ? AND exercise = ?", own)?;
    tile.has_handed_in = data.first::<(i64,)>("SELECT time FROM mark WHERE pupil = ? AND exercise = ? AND time IS NOT NULL AND NOT is_returned", own)?.is_some();
    let most = known.most.0 - known.most.1;
    known.title(call.language).clone_into(&mut tile.title);
    tile.points = trial.as_ref().map(|trial| (trial.points, most));
    tile.is_done = trial.as_ref().is_some_and(|trial| trial.best == most && most > 0);
    if tile.is_here && !tile.is_done {
        tile.failures =
            trial.as_ref().map(|trial| trial.failures).filter(|failures| *failures >= STUCK.0);
        tile.idle_minutes = (idle >= STUCK.1 && !tile.has_handed_in).then_some(idle.as_secs() / 60);
        tile.mistake = trial.and_then(|trial| trial.kind.zip(trial.mistake));
    }
    Ok(tile)
}

/// The mistakes of the last checks, the commonest first, each with those who have made it.
fn mistakes(tiles: &[Tile]) -> Vec<Value> {
    let mut groups = BTreeMap::<_, Vec<&Tile>>::new();
    for (tile, (kind, _)) in tiles.iter().filter_map(|tile| Some((tile, tile.mistake.as_ref()?))) {
        groups.entry((&tile.exercise, kind)).or_default().push(tile);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let shown = |group: &Vec<&Tile>| {
        let (first, pupils) =
            (group[0], Vec::from_iter(group.iter().map(|tile| (tile.id, &tile.name))));
        json!({ "title": first.title, "words": first.mistake.as_ref().map(|(_, words)| words), "pupils": pupils })
    };
    groups.iter().map(shown).collect()
}

fn values(call: &Call, class: &Class) -> Result<Value, Refusal> {
    let (school, pupils) = (&call.school, call.school.pupils(class)?);
    let mut tiles: Vec<_> =
        pupils.iter().map(|pupil| tile(call, pupil, &pupils)).collect::<Result<_, _>>()?;
    // Nobody can edit a paused screen.
    tiles.iter_mut().filter(|_| class.is_paused).for_each(|tile| tile.idle_minutes = None);
    let mut today = Vec::new();
    for assignment in school.assignments(class.id)?.iter().filter(|it| it.state == TODAY) {
        today.extend(
            school.known(class.id, assignment)?.map(|known| known.title(call.language).to_owned()),
        );
    }
    Ok(json!({
    "class": class,
    "mistakes": mistakes(&tiles),
    "here": tiles.iter().filter(|tile| tile.is_here).count(),
    "tiles": tiles,
    "today": today,
    "addresses": school.addresses,
    "is_reached": school.is_reached.load(Relaxed),
    }))
}

pub(super) fn page(call: &Call) -> Handled {
    pages::fill("board.html", call.language, values(call, &call.class()?)?)
}

pub(super) fn tiles(call: &Call) -> Handled {
    pages::fill("tiles.html", call.language, values(call, &call.class()?)?)
}

pub(super) fn stage(call: &Call) -> Handled {
    let picture =
        lock(&call.school.present).get(&call.id("pupil")?).and_then(|it| it.picture.clone());
    Ok(Reply::of("image/png", picture.ok_or_else(Refusal::missing)?.0))
}
