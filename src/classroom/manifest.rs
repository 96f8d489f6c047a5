//! `exercise.toml`: the worlds that a program is tried in, and the parts that earn points.

use std::collections::BTreeSet;

use toml::Value;

use super::toml_table::{Table, count, typed};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, COLUMNS, ItemId, LARGEST_PICTURE, ROWS};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, Words, fold};
use crate::core::run::{Event, Recording};
use crate::core::script::FEATURES;

/// The version of the format that this release reads.
const VERSION: u32 = 1;

/// More runs of one program than any exercise needs; it keeps grading quick.
const MOST_SEEDS: usize = 100;
const MOST_POINTS: u32 = 10_000;

/// The palette's entries that have no one word of their own.
const WORDLESS: [&str; 4] = ["assign", "change", "each", "when_touching"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Manifest {
    /// The heading that the launcher lists it under.
    pub(crate) topic: Option<String>,
    /// The words on the palette's first tab. With none it has the usual ones.
    pub(crate) palette: Vec<&'static str>,
    /// The items that it has there, besides those that the solution conjures.
    pub(crate) items: Vec<ItemId>,
    /// The line of the starter, from 1, after which the cursor stands at first.
    pub(crate) cursor: Option<usize>,
    pub(crate) kind: Kind,
    /// There is at least one.
    pub(crate) worlds: Vec<World>,
    pub(crate) parts: Vec<Part>,
}

/// What the pupil does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Build,
    /// Repairs the starter, with a limit on changes.
    Mend,
    /// Reads the solution, and marks what it will do.
    Predict,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    /// A scene, or a program, that sets the stage before the pupil's program starts.
    pub(super) start: Option<String>,
    /// There is at least one.
    pub(super) seeds: Vec<u64>,
    pub(super) input: Option<String>,
    /// Lines that are typed, each with Enter.
    pub(crate) answers: Vec<String>,
    pub(super) settings: Vec<(String, String)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) id: String,
    titles: Vec<(Option<Language>, String)>,
    pub(crate) points: u32,
    /// Only a person can judge it, so it is never given points here.
    pub(crate) is_manual: bool,
    pub(super) comparison: Comparison,
    pub(super) check: Option<String>,
    pub(super) rules: Rules,
    allowances: Vec<Allowance>,
    /// Indices of the worlds that it is tried in; none means all.
    pub(super) worlds: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Comparison {
    pub(super) aspects: Vec<Aspect>,
    pub(super) when: When,
    /// The cells that count.
    pub(super) area: Option<Rect>,
    /// If there are any, only the cells where either program has one of these count.
    pub(super) items: Vec<ItemId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aspect {
    Cells,
    Pixels,
    /// His cell and where he faces.
    Wizard,
    /// His cell alone.
    Position,
    Printed,
    Texts,
}

/// A checkpoint is a wait for a key; the end is the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum When {
    End,
    Checkpoints,
    /// By its index.
    Checkpoint(usize),
}

/// What earns nothing unless the exercise says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Allowance {
    /// The pupil's own scenes, and wiping the stage.
    Scene,
    /// The pictures of the pupil's own banks.
    Bank,
    /// Jumping where the solution walks.
    Jump,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Rules {
    pub(super) most_statements: Option<usize>,
    pub(super) most_changes: Option<usize>,
    pub(super) uses: Vec<&'static str>,
    pub(super) avoids: Vec<&'static str>,
}

impl Manifest {
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        let mut table = Table::parse(text)?;
        if table.count::<u32>("format")?.is_some_and(|version| version != VERSION) {
            return Err(Message::new("manifest-version"));
        }
        let (topic, mut worlds) =
            (table.text("topic")?, table.tables("world", |_, table| World::read(table))?);
        if worlds.is_empty() {
            worlds.push(World { seeds: vec![0], ..World::default() });
        }
        let mut parts =
            table.tables("part", |index, table| Part::read(index, table, worlds.len()))?;
        let (avoids, allowances) =
            (Rules::words(&mut table, "avoids")?, Allowance::read(&mut table)?);
        for part in parts.iter_mut().filter(|part| !part.is_manual) {
            part.rules.avoids.extend(&avoids);
            part.allowances.extend(&allowances);
        }
        let palette = table.list("palette", "manifest-wanted-word", |value| {
            let word = value.as_str()?;
            WORDLESS.into_iter().find(|id| *id == word).or_else(|| word_id(word))
        })?;
        let items = table.list("palette_items", "manifest-wanted-item", |value| {
            ItemId::new(value.as_integer()?)
        })?;
        let kind =
            table.take("kind", "manifest-wanted-kind", |value| match &*fold(value.as_str()?) {
                "build" => Some(Kind::Build),
                "mend" => Some(Kind::Mend),
                "predict" => Some(Kind::Predict),
                _ => None,
            })?;
        let (cursor, kind) = (table.count("cursor")?, kind.unwrap_or_default());
        table.finish()?;
        let mut manifest = Self { topic, palette, items, cursor, kind, worlds, parts };
        manifest.fit_kind().map(|()| manifest)
    }

    fn fit_kind(&mut self) -> Result<(), Message> {
        let is_markable = |part: &Part| {
            let comparison = &part.comparison;
            part.is_manual
                || part.check.is_none()
                    && part.runs()
                    && comparison.when == When::End
                    && !part.compares_any(&[Aspect::Pixels, Aspect::Texts, Aspect::Wizard])
        };
        match self.kind {
            Kind::Mend if self.most_changes().is_none() => Err(Message::new("manifest-mend")),
            Kind::Predict
                if !self.parts.iter().all(is_markable)
                    || self.worlds.iter().flat_map(|it| &it.seeds).count() > 1 =>
            {
                Err(Message::new("manifest-predict"))
            }
            Kind::Predict => {
                for part in &mut self.parts {
                    part.allowances.push(Allowance::Jump);
                    part.rules = Rules::default();
                }
                Ok(())
            }
            Kind::Build | Kind::Mend => Ok(()),
        }
    }

    /// The strictest limit on changes to the starter.
    pub(crate) fn most_changes(&self) -> Option<usize> {
        self.parts.iter().filter_map(|part| part.rules.most_changes).min()
    }

    pub(crate) fn points(&self) -> u32 {
        self.parts.iter().map(|part| part.points).sum()
    }

    /// Each word that a rule names, once.
    pub(super) fn ruled_words(&self) -> Vec<&'static str> {
        let rules = self.parts.iter().map(|part| &part.rules);
        let words = rules.flat_map(|rules| rules.uses.iter().chain(&rules.avoids));
        Vec::from_iter(BTreeSet::from_iter(words.copied()))
    }
}

impl World {
    /// Its answers as input, all typed ahead of the first question.
    pub(crate) fn typed_answers(&self) -> Recording {
        let events = self.answers.iter().flat_map(|answer| Event::entering(answer));
        Recording { events: events.map(|event| (0, event)).collect(), ..Recording::default() }
    }

    fn read(table: &mut Table) -> Result<Self, Message> {
        let mut seeds = table.list("seeds", "kind-count", count)?;
        if seeds.len() > MOST_SEEDS {
            return Err(Message::new("manifest-seeds").with("limit", MOST_SEEDS));
        }
        seeds.extend(seeds.is_empty().then_some(0));
        let settings = table.take("set", "manifest-wanted-settings", |value| {
            value
                .as_table()?
                .iter()
                .map(|(name, value)| Some((name.clone(), typed(value.clone())?)))
                .collect()
        });
        let (start, input, answers) = (
            table.text("start")?,
            table.text("input")?,
            table.list("answers", "kind-text", typed)?,
        );
        Ok(Self { start, seeds, input, answers, settings: settings?.unwrap_or_default() })
    }
}

impl Part {
    fn read(index: usize, table: &mut Table, worlds: usize) -> Result<Self, Message> {
        let titles = table.take("title", "kind-text", |value| match value {
            Value::Table(titles) => titles
                .into_iter()
                .map(|(code, title)| Some((Some(Language::from_code(&code)?), typed(title)?)))
                .collect(),
            title => Some(vec![(None, typed(title)?)]),
        });
        let world = |value| count::<usize>(value)?.checked_sub(1).filter(|index| *index < worlds);
        let part = Self {
            id: table.text("id")?.unwrap_or_else(|| (index + 1).to_string()),
            titles: titles?.unwrap_or_default(),
            points: table
                .take("points", "manifest-wanted-points", |value| {
                    count(value).filter(|points| *points <= MOST_POINTS)
                })?
                .unwrap_or(1),
            is_manual: table
                .take("manual", "kind-truth", |value| value.as_bool())?
                .unwrap_or(false),
            comparison: Comparison::read(table)?,
            check: table.text("check")?,
            rules: Rules::read(table)?,
            allowances: Allowance::read(table)?,
            worlds: table.list("worlds", "manifest-wanted-world", world)?,
        };
        table.finish()?;
        let has_rules = part.rules.most_statements.or(part.rules.most_changes).is_some()
            || !part.rules.uses.is_empty()
            || !part.rules.avoids.is_empty();
        match (part.is_manual, part.runs() || has_rules) {
            (true, true) => Err(Message::new("manifest-manual-and-checked")),
            (false, false) => Err(Message::new("manifest-checks-nothing")),
            _ => Ok(part),
        }
    }

    /// Whether it runs the program, and does not only read it.
    pub(super) fn runs(&self) -> bool {
        self.check.is_some() || !self.comparison.aspects.is_empty()
    }

    pub(super) fn compares_any(&self, aspects: &[Aspect]) -> bool {
        self.comparison.aspects.iter().any(|aspect| aspects.contains(aspect))
    }

    pub(super) fn allows(&self, allowance: Allowance) -> bool {
        self.allowances.contains(&allowance)
    }

    pub(crate) fn title(&self, language: Language) -> String {
        let written_in =
            |language| self.titles.iter().find(|(own, _)| own.is_none_or(|own| own == language));
        let title = language.with_fallbacks().find_map(written_in).map(|(_, title)| title.clone());
        title.unwrap_or_else(|| {
            Message::new("mark-part").with("id", self.id.as_str()).text(language)
        })
    }
}

impl Allowance {
    fn read(table: &mut Table) -> Result<Vec<Self>, Message> {
        table.list("allows", "manifest-wanted-allowance", |value| match &*fold(value.as_str()?) {
            "scene" => Some(Self::Scene),
            "bank" => Some(Self::Bank),
            "jump" => Some(Self::Jump),
            _ => None,
        })
    }
}

impl Comparison {
    /// The pixels that count.
    pub(super) fn pixels(&self) -> Rect {
        self.area.map_or(Rect::new(0, 0, LARGEST_PICTURE, LARGEST_PICTURE), |area| {
            let (x, y) = (area.x * CELL_WIDTH, area.y * CELL_HEIGHT);
            Rect::new(x, y, area.width * CELL_WIDTH, area.height * CELL_HEIGHT)
        })
    }

    fn read(table: &mut Table) -> Result<Self, Message> {
        let aspects = table.list("compare", "manifest-wanted-aspect", |value| {
            use Aspect::{Cells, Pixels, Position, Printed, Texts, Wizard};
            let names = [
                ("cells", Cells),
                ("pixels", Pixels),
                ("wizard", Wizard),
                ("position", Position),
                ("printed", Printed),
                ("texts", Texts),
            ];
            names
                .into_iter()
                .find(|(name, _)| value.as_str().map(fold).as_deref() == Some(name))
                .map(|(_, aspect)| aspect)
        })?;
        let when = table.take("at", "manifest-wanted-when", |value| match value.as_str() {
            Some("end") => Some(When::End),
            Some("checkpoints") => Some(When::Checkpoints),
            _ => count::<usize>(value)?.checked_sub(1).map(When::Checkpoint),
        })?;
        let area = table.take("area", "manifest-wanted-area", |value| {
            let numbers: Option<Vec<i32>> = value.as_array()?.iter().cloned().map(count).collect();
            let [x, y, width, height] = numbers?[..] else { return None };
            Some(Rect::new(x, y, width, height)).filter(|area| {
                area.area() > 0 && area.intersect(Rect::new(0, 0, COLUMNS, ROWS)) == *area
            })
        })?;
        let items = table
            .list("items", "manifest-wanted-item", |value| ItemId::new(value.as_integer()?))?;
        Ok(Self { aspects, when: when.unwrap_or(When::End), area, items })
    }
}

impl Rules {
    fn read(table: &mut Table) -> Result<Self, Message> {
        let (uses, avoids) = (Self::words(table, "uses")?, Self::words(table, "avoids")?);
        let (most_statements, most_changes) =
            (table.count("max_statements")?, table.count("max_changes")?);
        Ok(Self { most_statements, most_changes, uses, avoids })
    }

    fn words(table: &mut Table, key: &'static str) -> Result<Vec<&'static str>, Message> {
        table.list(key, "manifest-wanted-word", |value| {
            let word = fold(value.as_str()?);
            FEATURES.into_iter().find(|feature| *feature == word).or_else(|| word_id(&word))
        })
    }
}

/// Of a word in any language.
fn word_id(word: &str) -> Option<&'static str> {
    Language::ALL.into_iter().find_map(|language| Words::of(language).id(&fold(word)))
}
