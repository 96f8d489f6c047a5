//! Random schools, nested at random. Whatever is asked is answered truly, and then every pupil has to
//! have exactly one row, with their programs for this exercise and no others.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::super::{Folders, Question};
use super::*;

/// Common names, names that no list has, and logins. A school writes all its pupils' in one way.
const NAMES: [&str; 3] = [
    "Eva|Jan|Ota|Míša|Jiří Černý|Ana Horvat|Quido|Ľubica Malá",
    "Novák|Svoboda|Chalupa|Hora|Rys|Dvořák|Kos|Horvat",
    "xnovak|xhora|xrys|kos12|dvorakj|z07a|chalupa_p|horv",
];
const GROUPS: [&str; 12] = [
    "5A",
    "5.B",
    "třída 7",
    "Pondělí",
    "kroužek",
    "Hand-ins",
    "pozdě",
    "2026",
    "Nová složka",
    "PC učebna",
    "Skupina Petra",
    "Lucie Veselá",
];
const PROGRAMS: [&str; 6] = ["les", "forest", "pokus", "hotovo", "program", "ukol"];

#[derive(Default)]
struct School {
    paths: Vec<String>,
    /// For each pupil, the files that are for this exercise.
    pupils: Vec<BTreeSet<String>>,
    /// The paths of the folders that are not one pupil's.
    groups: BTreeSet<String>,
}

struct Builder {
    random: Xoshiro256PlusPlus,
    names: Vec<&'static str>,
    school: School,
}

impl Builder {
    fn below(&mut self, count: usize) -> usize {
        self.random.random_range(0..count)
    }

    fn some(&mut self, all: &[&'static str], count: usize) -> Vec<&'static str> {
        let mut left = all.to_vec();
        (0..count).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }

    fn folder(&mut self, prefix: &str, name: &str) -> String {
        format!("{prefix}{name}{}/", ["", "", ".zip"][self.below(3)])
    }

    fn group(&mut self, prefix: &str, depth: usize) {
        let inner = if depth < 3 { [0, 0, 1, 2][self.below(4)] } else { 0 };
        for name in self.some(&GROUPS, inner) {
            let folder = self.folder(prefix, name);
            self.school.groups.insert(folder.trim_end_matches('/').to_owned());
            self.group(&folder, depth + 1);
        }
        let count = if inner > 0 && self.below(3) > 0 { 0 } else { 2 + self.below(4) };
        let (names, system) = (self.names.clone(), self.below(8));
        for name in self.some(&names, count) {
            let own = self.pupil(prefix, name, system);
            self.school.pupils.push(own);
        }
        if count > 0 && system > 2 && self.below(4) == 0 {
            let (folder, name) = (self.folder(prefix, "dodatečně"), self.some(&names, 1)[0]);
            self.school.groups.insert(folder.trim_end_matches('/').to_owned());
            let own = self.pupil(&folder, name, system);
            self.school.pupils.push(own);
        }
    }

    fn pupil(&mut self, prefix: &str, name: &str, system: usize) -> BTreeSet<String> {
        let (id, count) = (100 + self.school.pupils.len(), 1 + self.below(3));
        let programs = self.some(&PROGRAMS, count);
        let inside =
            |folder: &str| Vec::from_iter(programs.iter().map(|own| format!("{folder}{own}.bal")));
        let (own, other) = match (system, self.below(8)) {
            (0, _) => (inside(&format!("{prefix}{name}_{id}_assignsubmission_file/")), None),
            (1, _) => (inside(&format!("{prefix}{name}_{id}_assignsubmission_file_")), None),
            (2, _) => {
                self.school.groups.insert(format!("{prefix}Submitted files"));
                let folder = format!("{prefix}Submitted files/{name}/Les/Version");
                (inside(&format!("{folder} 2/")), Some(format!("{folder} 1/les.bal")))
            }
            (_, 0 | 1) => (vec![format!("{prefix}{name}.bal")], None),
            (_, 2) => {
                let zip = |id| format!("{prefix}{name} - {id}.zip@{name}:{id}");
                (Vec::from_iter((count > 1).then(|| zip("forest"))), Some(zip("cave")))
            }
            (_, 3) => {
                let lesson = |id| format!("{prefix}{name}/{id}/{id}.bal");
                (Vec::from_iter((count > 1).then(|| lesson("forest"))), Some(lesson("storm")))
            }
            (_, 4) => (inside(&self.folder(prefix, name)), None),
            (_, 5) => {
                let folder = self.folder(prefix, name);
                (inside(&folder), Some(format!("{folder}Malý dráček.bal")))
            }
            (_, 6) => {
                let version = |number| inside(&format!("{prefix}{name}/verze {number}/"));
                ([version(1), version(2)].concat(), None)
            }
            _ => (inside(&format!("{}Baltik/", self.folder(prefix, name))), None),
        };
        self.school.paths.extend(own.iter().cloned().chain(other));
        let file = |path: String| {
            path.split_once('@').map_or(path.clone(), |(zip, _)| format!("{zip}/p.bal"))
        };
        own.into_iter().map(file).collect()
    }
}

impl School {
    fn random(seed: u64) -> Self {
        let names = NAMES[seed as usize % NAMES.len()].split('|').collect();
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut builder = Builder { random, names, school: Self::default() };
        builder.group("", 0);
        builder.school
    }

    /// A true answer that the question offers.
    fn answer(&self, question: &Question) -> Answer {
        let is_true = |answer: &&Answer| match answer {
            Answer::Pupil(path) => !self.groups.contains(path),
            Answer::Class(path) => self.groups.contains(path),
            _ => false,
        };
        let offered = || question.choices.iter().map(|choice| &choice.answer);
        let offers = |folders| offered().any(|answer| *answer == Answer::Folders(folders));
        let general = if offers(Folders::Classes) { Folders::Mixed } else { Folders::Attempts };
        offered().find(is_true).cloned().unwrap_or(Answer::Folders(general))
    }
}

#[test]
fn no_pupil_is_lost_split_or_merged() {
    let (mut plain, mut asked) = (0, 0);
    for seed in 0..1000 {
        let (school, mut answers) = (School::random(seed), Vec::new());
        let paths = Vec::from_iter(school.paths.iter().map(String::as_str));
        let roll = loop {
            match finding(&paths, &answers) {
                Finding::Pupils(roll) => break roll,
                Finding::Question(question) => answers.push(school.answer(&question)),
            }
            assert!(answers.len() <= paths.len() + 2, "seed {seed} asks for ever: {answers:?}");
        };
        let files =
            roll.pupils.iter().map(|one| one.works.iter().map(|work| work.file.clone()).collect());
        let (mut found, mut wanted) = (Vec::<BTreeSet<_>>::from_iter(files), school.pupils.clone());
        found.sort();
        wanted.sort();
        let wrong = Vec::from_iter(found.iter().filter(|row| !wanted.contains(row)));
        assert!(found == wanted, "seed {seed}: {wrong:#?} of {paths:#?} after {answers:?}");
        let titles = BTreeSet::from_iter(roll.pupils.iter().map(|pupil| &pupil.title));
        assert_eq!(titles.len(), wanted.len(), "seed {seed}");
        *if answers.is_empty() { &mut plain } else { &mut asked } += 1;
    }
    assert!(plain > 400 && asked > 200, "{plain} are plain, and {asked} are asked about");
}
