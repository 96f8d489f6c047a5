//! Goes down the outline level by level, through classes, lessons and wrappings, to the pupils.

use std::collections::BTreeSet;

use super::contents::Contents;
use super::name;
use super::node::{Node, Shape};
use super::question::{Asking, Question};
use super::roles::{self, Role};
use super::task::{Purpose, SEPARATORS, Task};
use crate::core::locale::{Message, fold};

/// What the folders above a pupil say.
#[derive(Clone, Default)]
pub(super) struct Trail {
    /// Those that may set two people of one name apart.
    pub(super) groups: Vec<String>,
    /// Those of them that surely do.
    pub(super) classes: Vec<String>,
    pub(super) purpose: Option<Purpose>,
    /// A person has said that one name in these folders is one pupil.
    pub(super) has_same_pupils: bool,
}

/// A file or a folder that is one pupil's.
pub(super) struct Claim<'a> {
    pub(super) node: &'a Node,
    /// Its name, without an exercise's that is part of it.
    pub(super) name: &'a str,
    pub(super) trail: Trail,
}

pub(super) fn claims<'a>(
    root: &'a Node,
    task: &Task,
    asking: &mut Asking,
    notes: &mut Vec<Message>,
) -> Result<Vec<Claim<'a>>, Question> {
    let (mut claims, mut level) = (Vec::<Claim>::new(), Vec::new());
    match root.is_folder() {
        true => level.extend(members(root, Trail::default(), task, notes)),
        false => level.push(Claim { node: root, name: &root.name, trail: Trail::default() }),
    }
    while !level.is_empty() {
        let nodes = Vec::from_iter(level.iter().map(|claim| claim.node));
        let all = claims.iter().chain(&level);
        let is_alone = all.filter(|claim| claim.node.has_program).count() <= 1;
        let roles = roles::of_level(&nodes, task, asking, is_alone)?;
        for (claim, role) in std::mem::take(&mut level).into_iter().zip(roles) {
            if role == Role::Pupil {
                claims.push(claim);
                continue;
            }
            let (mut node, mut trail) = (claim.node, claim.trail.through(claim.node, &role, task));
            // A folder that only wraps another is not asked about a second time.
            while let Some(inner) = wrapped(node, task) {
                (node, trail) = (inner, trail.through(inner, &Role::Group, task));
            }
            level.extend(members(node, trail, task, notes));
        }
    }
    Ok(claims)
}

fn wrapped<'a>(node: &'a Node, task: &Task) -> Option<&'a Node> {
    let is_group = |inner: &Node| {
        let may_be_pupil = name::is_personal(&inner.name)
            || inner.is_stranger(task) && !Contents::of(inner, task).has_strangers();
        !may_be_pupil && inner.spread().items().count() > 1
    };
    match &node.inside[..] {
        [inner] if inner.is_folder() && is_group(inner) => Some(inner),
        _ => None,
    }
}

impl Trail {
    fn through(mut self, node: &Node, role: &Role, task: &Task) -> Self {
        let named = task.named(&node.name);
        match role {
            Role::Lesson(None) => self.has_same_pupils = true,
            Role::Lesson(purpose) => self.purpose = purpose.clone(),
            Role::Group if named.is_some() => self.purpose = named,
            _ => {
                self.groups.push(node.name.clone());
                let is_class = *role == Role::Class || name::is_class(&node.name);
                self.classes.extend(is_class.then(|| node.name.clone()));
            }
        }
        self
    }
}

/// What is inside a group. A file that is no program stands for a pupil who has nothing else there.
fn members<'a>(
    group: &'a Node,
    trail: Trail,
    task: &Task,
    notes: &mut Vec<Message>,
) -> Vec<Claim<'a>> {
    // `Nick Cave` is split only where work for this exercise shows that names are joined in that way.
    let is_used = |separator: &&str| {
        let is_this =
            |node: &Node| matches!(task.split(&node.name, separator), Some((_, Purpose::This)));
        *separator == SEPARATORS[0] || group.inside.iter().any(is_this)
    };
    let separators: Vec<_> = SEPARATORS.into_iter().filter(is_used).collect();
    let claim = |node: &'a Node| {
        let split = separators.iter().find_map(|separator| task.split(&node.name, separator));
        let split = split.or_else(|| task.split_other(&node.name));
        match split.filter(|_| !matches!(node.shape, Shape::Pupil(_))) {
            Some((name, purpose)) => {
                Claim { node, name, trail: Trail { purpose: Some(purpose), ..trail.clone() } }
            }
            None => Claim { node, name: &node.name, trail: trail.clone() },
        }
    };
    let mut claims: Vec<_> = group.inside.iter().map(claim).collect();
    let rank = |claim: &Claim| match claim.node.shape {
        Shape::Text => 1,
        Shape::Stray => 2,
        _ => 0,
    };
    claims.sort_by_key(rank);
    let mut pupils = BTreeSet::new();
    claims.retain(|claim| {
        let is_new = pupils.insert(fold(claim.node.signer().unwrap_or(claim.name)));
        let is_kept = is_new || rank(claim) == 0;
        notes.extend((!is_kept).then(|| Message::new("hand-in-skipped").in_file(&claim.node.path)));
        is_kept
    });
    claims
}
