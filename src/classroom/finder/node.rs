//! One thing of the outline: a program, a hand-in, or a folder with what is inside it.

use std::collections::BTreeMap;

use super::pupil::Work;
use crate::core::locale::fold;
use crate::project::{Label, names};

pub(super) struct Node {
    /// Without a file's ending.
    pub(super) name: String,
    pub(super) path: String,
    pub(super) shape: Shape,
    /// Of a file: one, or its copies from a zip and from that zip unzipped.
    pub(super) works: Vec<Work>,
    pub(super) inside: Vec<Self>,
    /// Whether it is a program or has one anywhere inside.
    pub(super) has_program: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// Or a zip that could not be read.
    Program,
    /// What Hand in has written.
    Signed(Label),
    /// A `.txt`, which counts where a pupil has nothing better.
    Text,
    /// A file that is no program.
    Stray,
    /// Something past a limit, which is told of only if the pupil has no program.
    Refused,
    Folder,
    /// A folder that is known to be one pupil's.
    Pupil(Origin),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// Moodle or Canvas, with the pupil's id.
    System(Option<String>),
    /// Each folder inside is an assignment.
    Teams,
    /// Each folder inside is a lesson.
    Studio,
}

impl Node {
    pub(super) fn holding(name: &str, path: &str, shape: Shape, inside: Vec<Self>) -> Self {
        let has_program = inside.iter().any(|node| node.has_program);
        let (name, path) = (names::tidy(name), path.to_owned());
        Self { name, path, shape, works: Vec::new(), inside, has_program }
    }

    pub(super) fn file(name: &str, path: &str, shape: Shape, work: Work) -> Self {
        let has_program = matches!(shape, Shape::Program | Shape::Signed(_));
        Self { works: vec![work], has_program, ..Self::holding(name, path, shape, Vec::new()) }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self.shape, Shape::Folder)
    }

    pub(super) fn label(&self) -> Option<&Label> {
        if let Shape::Signed(label) = &self.shape { Some(label) } else { None }
    }

    /// The name on its label.
    pub(super) fn signer(&self) -> Option<&str> {
        self.label().map(|label| &*label.pupil).filter(|pupil| !pupil.is_empty())
    }

    /// What tells its signer from their namesakes.
    pub(super) fn signers_id(&self) -> Option<&str> {
        self.label()?.id.as_deref()
    }

    /// What holds work directly inside it: programs, or where there are none, texts.
    pub(super) fn items(&self) -> impl Iterator<Item = &Self> {
        self.inside.iter().filter(|node| match self.has_program {
            true => node.has_program,
            false => node.any(&|inner| matches!(inner.shape, Shape::Text)),
        })
    }

    /// The first folder from here down in which the work is not all in one further folder.
    pub(super) fn spread(&self) -> &Self {
        let mut items = self.items();
        match (items.next(), items.next()) {
            (Some(only), None) if only.is_folder() => only.spread(),
            _ => self,
        }
    }

    pub(super) fn has_several(&self) -> bool {
        self.spread().items().nth(1).is_some()
    }

    /// Whether it, or anything inside it, passes a test.
    pub(super) fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.inside.iter().any(|node| node.any(test))
    }

    /// Whether anything in it is named or labelled so.
    pub(super) fn mentions(&self, name: &str) -> bool {
        let name = fold(name.trim());
        self.any(&|node| {
            fold(&node.name).contains(&name)
                || node.label().is_some_and(|label| fold(&label.exercise) == name)
        })
    }

    pub(super) fn has_folder(&self, path: &str) -> bool {
        let path = fold(path);
        self.any(&|node| node.is_folder() && fold(&node.path) == path)
    }

    /// Whether it is a folder in which the studio keeps one lesson's program.
    pub(super) fn is_lesson(&self) -> bool {
        let is_named = |program: &Self| {
            let rest = self.name.strip_suffix(&program.name);
            matches!(program.shape, Shape::Program)
                && rest.is_some_and(|rest| rest.is_empty() || rest.ends_with(" - "))
        };
        self.is_folder() && self.inside.iter().any(is_named)
    }

    /// Takes in its twin, in which a file of the same name is the same pupil's.
    pub(super) fn absorb(&mut self, twin: Self) {
        let key = |node: &Self| match node.shape {
            Shape::Folder => node.name.clone(),
            _ => format!("{}/{}", node.name, node.path.rsplit('/').next().unwrap_or_default()),
        };
        let known: BTreeMap<_, _> = self.inside.iter().map(key).zip(0..).collect();
        self.has_program |= twin.has_program;
        self.works.extend(twin.works);
        for node in twin.inside {
            let same = known.get(&key(&node)).map(|index| &mut self.inside[*index]);
            match same.filter(|same| {
                (same.signer(), same.signers_id()) == (node.signer(), node.signers_id())
            }) {
                Some(same) => same.absorb(node),
                None => self.inside.push(node),
            }
        }
    }

    /// Zipping or unzipping puts `Les` into another `Les`, and Google Drive into `Les-…-001` and on.
    pub(super) fn unwrapped(mut self) -> Self {
        let is_part = |rest: &str| {
            let is_stamp = rest.chars().all(|sign| sign.is_ascii_digit() || "-TZ".contains(sign));
            is_stamp && rest.rsplit_once('-').is_some_and(|(_, part)| part.len() == 3)
        };
        let wraps = |inner: &Self| {
            let rest = self.name.strip_prefix(&inner.name);
            matches!(inner.shape, Shape::Folder | Shape::Pupil(Origin::Studio))
                && rest.is_some_and(|rest| rest.is_empty() || is_part(rest))
        };
        match &self.inside[..] {
            [inner] if self.is_folder() && wraps(inner) => self.inside.remove(0),
            _ => self,
        }
    }
}
