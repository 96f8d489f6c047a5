//! Goes down the outline level by level, through classes, lessons and wrappings, to the pupils.

use std::collections::{BTreeMap, BTreeSet};

use super::name;
use super::outline::{Node, Shape};
use super::question::{Answer, Asking, Choice, Folders, Question, examples};
use super::task::{Purpose, SEPARATORS, Task};
use super::verdict::{self, Verdict};
use crate::locale::{Message, fold};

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

/// What a thing of a level has turned out to be.
#[derive(Clone, PartialEq)]
enum Role {
    Pupil,
    /// It holds pupils, who may have work elsewhere too.
    Group,
    Class,
    /// It holds work of the same pupils as those beside it do.
    Lesson(Option<Purpose>),
    Doubt,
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
        let roles = roles(&nodes, task, asking, is_alone)?;
        for (claim, role) in std::mem::take(&mut level).into_iter().zip(roles) {
            if role == Role::Pupil {
                claims.push(claim);
                continue;
            }
            let (mut node, mut trail) = (claim.node, claim.trail.through(claim.node, &role, task));
            // A folder that only wraps another is not asked about a second time.
            while let Some(inner) = wrapped(node) {
                (node, trail) = (inner, trail.through(inner, &Role::Group, task));
            }
            level.extend(members(node, trail, task, notes));
        }
    }
    Ok(claims)
}

fn wrapped(node: &Node) -> Option<&Node> {
    let is_group =
        |inner: &Node| !name::is_personal(&inner.name) && inner.spread().items().count() > 1;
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
    // Only Hand in's way of joining two names is sure; another must show in work for this exercise.
    let is_used = |separator: &&str| {
        let is_this =
            |node: &Node| matches!(task.split(&node.name, separator), Some((_, Purpose::This)));
        *separator == SEPARATORS[0] || group.inside.iter().any(is_this)
    };
    let separators: Vec<_> = SEPARATORS.into_iter().filter(is_used).collect();
    let claim = |node: &'a Node| {
        let split = separators.iter().find_map(|separator| task.split(&node.name, separator));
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

fn roles(
    nodes: &[&Node],
    task: &Task,
    asking: &mut Asking,
    is_alone: bool,
) -> Result<Vec<Role>, Question> {
    let verdicts = verdict::of_level(nodes, task, is_alone);
    let has_chosen = nodes.iter().any(|node| node.is_folder() && task.is_chosen(&node.name));
    let role = |(node, verdict): (&&Node, &Verdict)| {
        let is_group = *verdict != Verdict::Pupil || verdict::is_small_group(node, task);
        match asking.about(&node.path).filter(|_| node.is_folder()) {
            Some(Folders::Pupils) => Role::Pupil,
            Some(_) => Role::Class,
            None if has_chosen && is_group && !name::is_class(&node.name) => {
                let other = || Purpose::Other(node.name.clone());
                Role::Lesson(Some(task.named(&node.name).unwrap_or_else(other)))
            }
            None if *verdict == Verdict::Pupil => Role::Pupil,
            None if *verdict == Verdict::Group => Role::Group,
            None => Role::Doubt,
        }
    };
    let mut roles: Vec<_> = nodes.iter().zip(&verdicts).map(role).collect();
    let is_open = |(node, role): &(&&Node, &Role)| {
        let is_named = name::is_class(&node.name) || task.named(&node.name).is_some();
        **role == Role::Doubt || **role == Role::Group && !is_named
    };
    let may_be_pupils = roles.contains(&Role::Doubt);
    // Groups with the same people in them may be classes, but also one class's assignments.
    let groups = nodes.iter().zip(&roles).filter(|(_, role)| **role != Role::Pupil);
    let repeated = Repeated::in_groups(groups.map(|(node, _)| *node).collect());
    let is_doubtful = |pair: (&&Node, &Role)| {
        *pair.1 == Role::Doubt || is_open(&pair) && !has_chosen && repeated.fill(pair.0)
    };
    let is_doubtful: Vec<_> = nodes.iter().zip(&roles).map(is_doubtful).collect();
    let doubtful = nodes.iter().zip(&is_doubtful).filter(|(_, is_doubtful)| **is_doubtful);
    let doubtful: Vec<_> = doubtful.map(|(node, _)| *node).collect();
    let mut for_groups = roles.iter().any(|role| *role != Role::Pupil).then_some(Role::Group);
    if let Some(first) = doubtful.first() {
        let answered = match asking.next() {
            Some(Folders::Pupils) => Role::Pupil,
            Some(Folders::Classes) => Role::Class,
            Some(Folders::Attempts) => Role::Lesson(None),
            Some(Folders::Mixed) => return Err(about_one(first)),
            None => return Err(about_all(&doubtful, nodes, &repeated, may_be_pupils, task)),
        };
        for (role, _) in roles.iter_mut().zip(is_doubtful).filter(|(_, is_doubtful)| *is_doubtful) {
            *role = if answered == Role::Pupil && *role == Role::Group {
                Role::Group
            } else {
                answered.clone()
            };
        }
        for_groups = Some(answered).filter(|role| *role != Role::Pupil);
    }
    for (node, role) in nodes.iter().zip(&mut roles) {
        let is_plain = *role == Role::Pupil && asking.about(&node.path).is_none();
        if let Some(group) =
            for_groups.clone().filter(|_| is_plain && verdict::is_small_group(node, task))
        {
            *role = group;
        }
    }
    Ok(roles)
}

/// The names that are in more than one group.
struct Repeated(BTreeSet<String>);

/// A label says what its work is for, so those that have one raise no doubt.
fn names_in(group: &Node) -> BTreeSet<String> {
    let unsigned = group.spread().items().filter(|item| item.label().is_none());
    unsigned.map(|item| fold(&item.name)).collect()
}

impl Repeated {
    fn in_groups(groups: Vec<&Node>) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for name in groups.into_iter().flat_map(names_in) {
            *counts.entry(name).or_default() += 1;
        }
        Self(counts.into_iter().filter(|(_, count)| *count > 1).map(|(name, _)| name).collect())
    }

    /// Whether they are at least half of a group.
    fn fill(&self, group: &Node) -> bool {
        let names = names_in(group);
        !names.is_empty() && 2 * names.intersection(&self.0).count() >= names.len()
    }
}

fn inner_names(folders: &[&Node]) -> String {
    examples(
        folders
            .iter()
            .flat_map(|node| node.spread().items())
            .map(|item| item.signer().unwrap_or(&item.name)),
    )
}

fn about_one(folder: &Node) -> Question {
    let (name, inside) = (folder.path.as_str(), inner_names(&[folder]));
    let one = Message::new("ask-one-pupil").with("name", folder.name.as_str());
    let several = Message::new("ask-one-class").with("inside", inside.as_str());
    Question {
        text: Message::new("ask-folder").with("name", name).with("inside", inside),
        choices: vec![
            Choice::new(one, Answer::Pupil(name.to_owned())),
            Choice::new(several, Answer::Class(name.to_owned())),
        ],
    }
}

fn about_all(
    doubtful: &[&Node],
    level: &[&Node],
    repeated: &Repeated,
    may_be_pupils: bool,
    task: &Task,
) -> Question {
    let (names, inside) =
        (examples(doubtful.iter().map(|node| &*node.name)), inner_names(doubtful));
    let choice = |text, folders| Choice::new(text, Answer::Folders(folders));
    let mut choices = Vec::new();
    let pupils = Message::new("ask-pupils").with("names", names.as_str());
    choices.extend(may_be_pupils.then(|| choice(pupils, Folders::Pupils)));
    let classes = Message::new("ask-classes").with("inside", inside.as_str());
    choices.push(choice(classes, Folders::Classes));
    let is_this = |node: &&&Node| node.is_folder() && task.named(&node.name) == Some(Purpose::This);
    let is_repeated =
        |node: &&Node| node.spread().items().any(|item| repeated.0.contains(&fold(&item.name)));
    let is_numbered = |pair: &[&Node]| name::family(&pair[0].name) == name::family(&pair[1].name);
    if doubtful.iter().any(is_repeated) || doubtful.windows(2).any(is_numbered) {
        let lessons: BTreeSet<_> =
            level.iter().filter(is_this).chain(doubtful).map(|node| &*node.name).collect();
        choices.extend(super::lessons::choices(lessons, task));
    }
    if may_be_pupils && doubtful.len() > 1 {
        choices.push(choice(Message::new("ask-mixed"), Folders::Mixed));
    }
    Question {
        text: Message::new("ask-folders").with("names", names).with("inside", inside),
        choices,
    }
}
