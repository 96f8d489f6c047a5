//! Folds into an instruction the loads that only fetch its operands, and the store of its result.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::{Draft, Operand, Role};
use super::{Kind, LEFT, RIGHT, Space, TO};
use crate::core::script::code::{Code, Register};

/// The drafts that stand for runs of the compiler's instructions, in their order.
pub(super) fn groups(code: &Code, drafts: &[Draft], folds: bool) -> Vec<(Range<usize>, Draft)> {
    // Nothing is folded across a place that running can come to from elsewhere.
    let mut is_bound = Vec::from_iter(code.starts.iter().map(|starts| *starts || !folds));
    let entries = code.helpers.iter().map(|helper| helper.entry);
    for target in drafts.iter().filter_map(|draft| draft.target).chain(entries) {
        is_bound[target as usize] = true;
    }
    let last_uses = last_uses(code, drafts);
    let mut groups: Vec<(Range<usize>, Draft)> = Vec::new();
    for (address, draft) in drafts.iter().enumerate() {
        let (mut start, mut draft, mut open) = (address, draft.clone(), last_uses[address]);
        while let Some((range, before)) = groups.last().filter(|_| !is_bound[start]) {
            let written = before.operands[TO];
            let mut fed = (0..open.len()).filter(|at| {
                let Operand { place, role } = draft.operands[*at];
                role == Role::Read && place == written.place
            });
            let (Some(fed), None, Role::Written) = (fed.next(), fed.next(), written.role) else {
                break;
            };
            if !open[fed] {
                break;
            } else if before.kind == Kind::Move {
                (draft.operands[fed].place, open[fed]) = (before.operands[LEFT].place, false);
            } else if let (Kind::AddWhole, RIGHT, Some(kind)) =
                (before.kind, fed, neighbour(draft.kind))
            {
                (draft.kind, draft.numbers) = (kind, before.numbers);
                (draft.operands[fed].place, open[fed]) = (before.operands[LEFT].place, false);
            } else if draft.kind == Kind::Move {
                let to = draft.operands[TO];
                (draft, open) = (before.clone(), [false; 3]);
                draft.operands[TO] = to;
            } else {
                break;
            }
            start = range.start;
            groups.pop();
        }
        groups.push((start..address + 1, draft));
    }
    groups
}

/// The kind that adds a whole number to its index itself.
fn neighbour(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::GetElement => Some(Kind::GetNeighbour),
        Kind::SetElement => Some(Kind::SetNeighbour),
        _ => None,
    }
}

/// For each operand, whether it is a temporary register whose value nothing else reads from here on.
///
/// The compiler gives out no register anew while its value is still needed, so it is enough to go
/// through the instructions backwards, whatever jumps there are.
fn last_uses(code: &Code, drafts: &[Draft]) -> Vec<[bool; 3]> {
    let (mut uses, mut needed) = (vec![[false; 3]; drafts.len()], BTreeSet::<Register>::new());
    for (address, draft) in drafts.iter().enumerate().rev() {
        let variables = code.helper_at(address).variables.len() as Register;
        let temporaries = |role| {
            draft.operands.map(|Operand { place, role: own }| {
                (own == role && place.space == Space::Registers && place.index >= variables)
                    .then_some(place.index)
            })
        };
        temporaries(Role::Written)
            .iter()
            .flatten()
            .for_each(|register| _ = needed.remove(register));
        let read = temporaries(Role::Read);
        let is_last = |register| {
            !needed.contains(&register)
                && read.iter().filter(|it| **it == Some(register)).count() == 1
        };
        uses[address] = read.map(|register| register.is_some_and(is_last));
        needed.extend(read.into_iter().flatten().chain(draft.row.clone()));
        if code.starts[address] {
            // Only a loop's own registers outlive a statement, and they are no instruction's operands.
            needed.clear();
        }
    }
    uses
}
