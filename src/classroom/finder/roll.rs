//! Makes one pupil of all that is surely one person's, and notes who else may be the same person.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::lessons::Sorted;
use super::name;
use super::pupil::{Pupil, Work};
use super::question::Answers;
use super::share::Share;
use super::task::{SEPARATORS, Task};
use crate::core::locale::{Message, as_typed, fold};
use crate::project::names;

/// How many who may be the same person a pupil is told of.
const MOST_NAMESAKES: usize = 5;

pub(super) fn call(
    sorted: Vec<Sorted>,
    task: &Task,
    answers: &Answers,
) -> Result<Vec<Pupil>, Message> {
    let people = merged(sorted.into_iter().flat_map(|one| Share::all_in(one, task)).collect());
    let mut pupils: Vec<_> = people.iter().map(Share::pupil).collect();
    name_classes(&people, &mut pupils);
    give_titles(&people, &mut pupils);
    let families = families(&people, task);
    let heads = joined(&mut pupils, answers)?;
    for family in families {
        let family = BTreeSet::from_iter(family.into_iter().map(|index| heads[index]));
        for index in &family {
            let others = family.iter().filter(|other| *other != index).take(MOST_NAMESAKES);
            let titles = Vec::from_iter(others.map(|other| pupils[*other].title.clone()));
            pupils[*index].namesakes.extend(titles);
        }
    }
    let own = pupils.into_iter().enumerate().filter(|(index, _)| heads[*index] == *index);
    Ok(own.map(|(_, pupil)| in_order(pupil)).collect())
}

/// The people of one name in one place, by the ids on their labels.
#[derive(Default)]
struct Namesakes<'a>(BTreeMap<Option<&'a str>, usize>);

impl<'a> Namesakes<'a> {
    /// Where either side has no id, the name is enough, unless two have it.
    fn find(&self, id: Option<&'a str>) -> Option<usize> {
        let only = self.0.first_key_value().filter(|_| self.0.len() == 1);
        let only = only.filter(|(own, _)| own.is_none() || id.is_none());
        self.0.get(&id).or(only.map(|(_, index)| index)).copied()
    }
}

/// Joins the shares that are surely one person's.
fn merged(shares: Vec<Share>) -> Vec<Share> {
    let (mut people, mut sure, mut named) = (Vec::<Share>::new(), BTreeMap::new(), BTreeMap::new());
    let mut shares: Vec<_> =
        shares.into_iter().map(|share| (share.is_elsewhere(), share)).collect();
    shares.sort_by_key(|(is_elsewhere, share)| {
        (share.is_guest, *is_elsewhere, share.signers_id().is_none())
    });
    for (is_elsewhere, share) in shares {
        let sure: &mut Namesakes =
            sure.entry((share.trail.groups.clone(), share.name, share.id)).or_default();
        let named: &mut Namesakes =
            named.entry((share.trail.groups.clone(), share.name)).or_default();
        let signer = share.signers_id();
        let (same, namesake) = (sure.find(signer).filter(|_| share.is_sure), named.find(signer));
        // Moodle gives a pupil another id in each assignment.
        let is_lessons = share.id.is_none() || share.trail.purpose.is_some();
        if share.is_guest && namesake.is_some_and(|index| people[index].has_work()) {
            // Their own hand-in counts, and the row of the folder's owner tells of this one.
            continue;
        }
        let is_theirs = is_elsewhere && is_lessons || share.is_guest;
        match same.or(namesake.filter(|_| is_theirs)) {
            Some(index) => people[index].absorb(share),
            None => {
                sure.0.extend(share.is_sure.then_some((signer, people.len())));
                named.0.entry(signer).or_insert(people.len());
                people.push(share);
            }
        }
    }
    people
}

/// Names each pupil's folders, but for those that all the pupils are in.
fn name_classes(people: &[Share], pupils: &mut [Pupil]) {
    let Some(first) = people.first().map(|first| &first.trail.groups) else { return };
    let common =
        |share: &Share| first.iter().zip(&share.trail.groups).take_while(|(a, b)| a == b).count();
    let common = people.iter().map(common).min().unwrap_or(0);
    for (share, pupil) in people.iter().zip(pupils) {
        pupil.class =
            Some(share.trail.groups[common..].join("/")).filter(|class| !class.is_empty());
    }
}

fn give_titles(people: &[Share], pupils: &mut [Pupil]) {
    let title = |pupil: &Pupil, more: Option<&str>| {
        let details = [pupil.class.as_deref(), pupil.id.as_deref(), more].into_iter().flatten();
        match Vec::from_iter(details).join(", ") {
            details if details.is_empty() => pupil.name.clone(),
            details => format!("{} [{details}]", pupil.name),
        }
    };
    let mut counts = BTreeMap::<_, usize>::new();
    pupils.iter().for_each(|pupil| *counts.entry(title(pupil, None)).or_default() += 1);
    let mut taken = BTreeMap::<_, usize>::new();
    for (share, pupil) in people.iter().zip(pupils) {
        let file = share.node.path.rsplit('/').next().filter(|_| counts[&title(pupil, None)] > 1);
        let own = title(pupil, file.map(names::tidy).as_deref());
        let count = taken.entry(own.clone()).or_default();
        *count += 1;
        pupil.title = if *count == 1 { own } else { format!("{own} {count}") };
    }
}

/// The sets of people whose names are so alike that they may be one.
fn families(people: &[Share], task: &Task) -> Vec<Vec<usize>> {
    let mut families = BTreeMap::<_, Vec<_>>::new();
    for (index, share) in people.iter().enumerate().filter(|(_, own)| !task.is_anonymous(own.name))
    {
        let name = name::original(name::person_in(share.name));
        let name = task.split(name, SEPARATORS[0]).map_or(name, |(name, _)| name);
        families.entry((&share.trail.classes, name::family(name))).or_default().push(index);
    }
    let is_doubtful = |family: &Vec<usize>| {
        let members = || family.iter().map(|index| &people[*index]);
        let are_numbered = members()
            .all(|one| one.id.is_some() && one.trail.groups == people[family[0]].trail.groups);
        let names: BTreeSet<_> = members().map(|one| fold(one.name)).collect();
        // `pupil 1` and `pupil 2` are two, and so are a whole class's `program`, `program(1)` and on.
        let has_original = members().any(|one| name::original(one.name) == one.name);
        let is_whole_class = family.len() > 2 && family.len() == people.len();
        let is_alike = members().any(|one| name::is_personal(one.name))
            || (has_original || names.len() < family.len()) && !is_whole_class;
        family.len() > 1 && is_alike && !are_numbered
    };
    families.into_values().filter(is_doubtful).collect()
}

/// Moves the work of those who are joined to the first of them. Gives that one's index for each pupil.
fn joined(pupils: &mut [Pupil], answers: &Answers) -> Result<Vec<usize>, Message> {
    let mut heads = Vec::from_iter(0..pupils.len());
    let is_separated = |pair: &[String; 2]| {
        answers.separated.iter().any(|own| pair.iter().all(|title| own.contains(title)))
    };
    let asked = answers.joins.iter().map(|pair| (pair, answers.are_typed));
    for (pair, is_typed) in answers.joined.iter().map(|pair| (pair, false)).chain(asked) {
        let find = |title: &String| {
            let found = pupils.iter().position(|pupil| pupil.title == as_typed(title.trim()));
            found.ok_or_else(|| Message::new("ask-no-pupil").with("name", title.as_str()))
        };
        let (one, other) = match find(&pair[0]).and_then(|one| Ok((one, find(&pair[1])?))) {
            Err(problem) if is_typed => return Err(problem),
            Ok((one, other)) if heads[one] != heads[other] && !is_separated(pair) => {
                (heads[one], heads[other])
            }
            _ => continue,
        };
        heads.iter_mut().filter(|head| **head == other).for_each(|head| *head = one);
        let Pupil { title, works, joined, signed_by, found_with, .. } = pupils[other].clone();
        let head = &mut pupils[one];
        head.works.extend(works);
        head.joined.extend([title].into_iter().chain(joined));
        head.signed_by = head.signed_by.take().or(signed_by);
        head.found_with = head.found_with.take().or(found_with);
    }
    Ok(heads)
}

/// Of files with one time, as a download has them, the one with the higher number is the later.
fn in_order(mut pupil: Pupil) -> Pupil {
    let key = |work: &Work| {
        let names = work.file.split('/').map(|own| name::order(names::stem(own)));
        Reverse((work.time, Vec::from_iter(names)))
    };
    pupil.works.sort_by_cached_key(key);
    pupil
}
