//! Decides what each thing of one level is, from the verdicts and from what a person has answered.

use super::doubts::{self, Repeated};
use super::name;
use super::neighbours;
use super::node::Node;
use super::question::{Asking, Folders, Question};
use super::task::{Purpose, Task};
use super::verdict::{self, Verdict};

#[derive(Clone, PartialEq)]
pub(super) enum Role {
    Pupil,
    /// It holds pupils, who may have work elsewhere too.
    Group,
    Class,
    /// It holds work of the same pupils as those beside it do.
    Lesson(Option<Purpose>),
    Doubt,
}

struct Seat<'a> {
    node: &'a Node,
    role: Role,
    /// It has a single program, and is a group of one if it lies beside groups.
    may_be_group: bool,
}

/// Gives no [`Role::Doubt`], but the question in its place.
pub(super) fn of_level(
    nodes: &[&Node],
    task: &Task,
    asking: &mut Asking,
    is_alone: bool,
) -> Result<Vec<Role>, Question> {
    let has_chosen = nodes.iter().any(|node| node.is_folder() && task.is_chosen(&node.name));
    let verdicts = neighbours::verdicts(nodes, task, is_alone);
    let seat = |(node, verdict)| Seat::new(node, verdict, has_chosen, task, asking);
    let mut seats: Vec<_> = nodes.iter().copied().zip(verdicts).map(seat).collect();
    if seats.iter().any(|seat| matches!(seat.role, Role::Group | Role::Class)) {
        seats.iter_mut().for_each(|seat| seat.follow(&Role::Group));
    }
    settle_doubts(&mut seats, task, asking)?;
    Ok(seats.into_iter().map(|seat| seat.role).collect())
}

impl<'a> Seat<'a> {
    /// `has_chosen` says that a folder of this level is the assignment that a person has chosen.
    fn new(
        node: &'a Node,
        verdict: Verdict,
        has_chosen: bool,
        task: &Task,
        asking: &Asking,
    ) -> Self {
        let told = asking.about(&node.path).filter(|_| node.is_folder());
        let may_be_group = told.is_none() && verdict::is_small_group(node, task);
        let is_group = verdict != Verdict::Pupil || may_be_group;
        let role = match (told, verdict) {
            (Some(Folders::Pupils), _) => Role::Pupil,
            (Some(_), _) => Role::Class,
            _ if has_chosen && is_group && !name::is_class(&node.name) => {
                let other = || Purpose::Other(node.name.clone());
                Role::Lesson(Some(task.named(&node.name).unwrap_or_else(other)))
            }
            (_, Verdict::Pupil) => Role::Pupil,
            (_, Verdict::Group) => Role::Group,
            (_, Verdict::Doubt | Verdict::Unsure) => Role::Doubt,
        };
        Self { node, role, may_be_group }
    }

    /// Takes the role of the groups beside it, if it may be one of them.
    fn follow(&mut self, role: &Role) {
        if self.role == Role::Pupil && self.may_be_group {
            self.role = role.clone();
        }
    }

    /// Groups with the same people in them may be classes, but also one class's assignments.
    fn is_doubtful(&self, repeated: &Repeated, task: &Task) -> bool {
        let is_named = name::is_class(&self.node.name) || task.named(&self.node.name).is_some();
        self.role == Role::Doubt
            || self.role == Role::Group && !is_named && repeated.fill(self.node)
    }
}

fn settle_doubts(seats: &mut [Seat], task: &Task, asking: &mut Asking) -> Result<(), Question> {
    let level = Vec::from_iter(seats.iter().map(|seat| seat.node));
    let groups = seats.iter().filter(|seat| seat.role != Role::Pupil);
    let repeated = Repeated::in_groups(groups.map(|seat| seat.node).collect());
    let (doubtful, plain): (Vec<_>, Vec<_>) =
        seats.iter_mut().partition(|seat| seat.is_doubtful(&repeated, task));
    let nodes = Vec::from_iter(doubtful.iter().map(|seat| seat.node));
    let Some(first) = nodes.first() else { return Ok(()) };
    let answered = match asking.next() {
        Some(Folders::Pupils) => Role::Pupil,
        Some(Folders::Classes) => Role::Class,
        Some(Folders::Attempts) => Role::Lesson(None),
        Some(Folders::Mixed) => return Err(doubts::about_one(first)),
        None => {
            let open = doubtful.iter().filter(|seat| seat.role == Role::Doubt).count();
            return Err(doubts::about_all(&nodes, &level, &repeated, open, task));
        }
    };
    // What is known to hold several pupils does not become one by an answer about other folders.
    let is_open = |seat: &&mut Seat| seat.role == Role::Doubt || answered != Role::Pupil;
    doubtful.into_iter().filter(is_open).for_each(|seat| seat.role = answered.clone());
    plain.into_iter().for_each(|seat| seat.follow(&answered));
    Ok(())
}
