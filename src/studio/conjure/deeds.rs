//! What Baltík has been led to do, and the file that keeps it.

use crate::core::bank::{Assets, Cell, Facing, ItemId, Scene, scene_key};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message, decode, fold, for_each_line};
use crate::project::names::DEEDS;
use crate::studio::making::Work;
use crate::studio::scene::wizard_in;
use crate::system::Location;

const HEADING: &str = "baltik deeds 1";

/// Hours of clicking; it keeps undo small and each replay quick.
const MOST_DEEDS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::studio) enum Deed {
    Step,
    Face(Facing),
    Conjure(ItemId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Deeds {
    /// The name of the scene that he started in.
    pub(in crate::studio) scene: Option<String>,
    pub(in crate::studio) list: Vec<Deed>,
}

/// The stage at some moment of his deeds.
pub(in crate::studio) struct Outcome {
    scene: Scene,
    pub(in crate::studio) cell: Cell,
    pub(in crate::studio) facing: Facing,
}

impl Deeds {
    /// The text of a file of deeds, after a scene has got a new name.
    pub(in crate::studio) fn with_scene_renamed(text: &str, old: &str, new: &str) -> String {
        let starts_there =
            |deeds: &Self| deeds.scene.as_deref().map(scene_key) == Some(scene_key(old));
        match Self::default().with_contents(text.as_bytes()).ok().filter(starts_there) {
            Some(deeds) => {
                String::from_utf8_lossy(&Self { scene: Some(new.to_owned()), ..deeds }.contents())
                    .into_owned()
            }
            None => text.to_owned(),
        }
    }

    /// The scene that he started in, if it is still there and can be read.
    pub(super) fn start<'a>(&self, assets: &'a Assets) -> Option<&'a Scene> {
        assets.scene(self.scene.as_ref()?)?.as_ref().ok()
    }

    /// Does everything again. As in a program, no item stops him: the scene may have changed.
    pub(in crate::studio) fn outcome(&self, assets: &Assets) -> Outcome {
        let mut scene = self.start(assets).cloned().unwrap_or_default();
        let (mut cell, mut facing) = wizard_in(&scene);
        for deed in &self.list {
            match (*deed, scene.grid().neighbour(cell, facing)) {
                (Deed::Face(new), _) => facing = new,
                (Deed::Step, Some(ahead)) => cell = ahead,
                (Deed::Conjure(item), Some(ahead)) => scene.put(item, ahead),
                (_, None) => {}
            }
        }
        scene.wizard = Some((cell, facing));
        Outcome { scene, cell, facing }
    }

    /// The id of the message that tells why he will not do something now, if he will not.
    pub(super) fn refusal(&self, deed: Deed, assets: &Assets) -> Option<&'static str> {
        let Outcome { scene, cell, facing } = self.outcome(assets);
        let is_walkable = |item: ItemId| {
            item == ItemId::EMPTY
                || assets.bank(item.bank()).is_some_and(|bank| bank.names.is_walkable(item.index()))
        };
        match (deed, scene.grid().neighbour(cell, facing)) {
            _ if self.list.len() >= MOST_DEEDS => Some("conjure-tired"),
            (Deed::Step | Deed::Conjure(_), None) => Some("conjure-edge"),
            (Deed::Step, Some(ahead)) if !is_walkable(scene.top(ahead)) => Some("conjure-blocked"),
            _ => None,
        }
    }

    fn add_line(&mut self, words: &[&str]) -> Result<(), Message> {
        let line = fold(&words.join(" "));
        let deed = match line.split_once(' ').unwrap_or((&line, "")) {
            ("scene", _) => return Ok(()),
            _ if line == HEADING => return Ok(()),
            ("step", "") => Some(Deed::Step),
            ("face", way) => Facing::ALL.into_iter().find(|own| own.id() == way).map(Deed::Face),
            ("conjure", number) => number.parse().ok().and_then(ItemId::new).map(Deed::Conjure),
            _ => None,
        };
        let wrong = || Message::new("conjure-wrong-line").with("found", words.join(" "));
        self.list.push(deed.ok_or_else(wrong)?);
        let too_many = || Message::new("conjure-too-many").with("limit", MOST_DEEDS);
        (self.list.len() <= MOST_DEEDS).then_some(()).ok_or_else(too_many)
    }
}

impl Outcome {
    /// The scene that he has made, with himself in it.
    pub(in crate::studio) fn scene(&self) -> &Scene {
        &self.scene
    }
}

impl Work for Deeds {
    fn is_file(name: &str) -> bool {
        fold(name).ends_with(DEEDS)
    }

    fn title(file: &Location, _: Language) -> String {
        file.stem()
    }

    fn with_contents(&self, bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes)?;
        // A scene's name may have spaces or a `#`, so it is the whole rest of its line.
        let scene = text.lines().find_map(|line| {
            let (word, name) = line.trim().split_once(char::is_whitespace)?;
            (fold(word) == "scene").then(|| name.trim().to_owned())
        });
        let mut deeds = Self { scene, list: Vec::new() };
        for_each_line(&text, |words| deeds.add_line(words))?;
        Ok(deeds)
    }

    fn contents(&self) -> Vec<u8> {
        let scene = self.scene.iter().map(|name| format!("scene {name}"));
        let deeds = self.list.iter().map(|deed| match deed {
            Deed::Step => "step".to_owned(),
            Deed::Face(facing) => format!("face {}", facing.id()),
            Deed::Conjure(item) => format!("conjure {}", item.number()),
        });
        let lines = [HEADING.to_owned()].into_iter().chain(scene).chain(deeds);
        lines.flat_map(|line| (line + "\n").into_bytes()).collect()
    }

    fn picture(&self, assets: &Assets) -> Canvas {
        self.outcome(assets).scene.picture(assets)
    }
}
