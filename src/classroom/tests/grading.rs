//! What the studio does with hand-ins, and the limits of zips.

use std::io::Cursor;
use std::sync::Mutex;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::classroom::finder::MOST_PROGRAMS;
use crate::classroom::gradebook::Flag;
use crate::classroom::{Answer, Exercise, Finding, Gathering, Gradebook, Grader, Report, ledger};
use crate::core::locale::Language;
use crate::project::archive::{self, Archive};
use crate::project::{Bundle, Project};
use crate::system::fake::{self, Computer, in_source_tree};
use crate::system::{Location, Turn};

const MANIFEST: &str = "[[part]]\ncompare = 'cells'\n[[part]]\nmanual = true\npoints = 5";

/// The zip of a program, signed by a pupil for an exercise.
pub(crate) fn hand_in(pupil: &str, exercise: &str, program: &Location) -> Vec<u8> {
    let mut packed =
        Project::loose(program).pack(&fake::system(), program.read_text().unwrap()).unwrap();
    (packed.label.pupil, packed.label.exercise) = (pupil.to_owned(), exercise.to_owned());
    packed.to_zip().unwrap()
}

fn school() -> Computer {
    let folder = Computer::new();
    folder.write("wall/exercise.toml", MANIFEST);
    folder.write("wall/solution.bal", "conjure 2");
    folder
}

fn grade(school: &Computer) -> Gradebook {
    let exercise = Exercise::at(&school.at("wall")).unwrap();
    let (gathering, told) = (Gathering::of(&school.at("class")).unwrap(), Mutex::new(Vec::new()));
    let Finding::Pupils(roll) = gathering.find(&exercise, &Default::default()).unwrap() else {
        panic!("it asks")
    };
    let progress = |done, total| told.lock().unwrap().push((done, total));
    let mut grader = Grader::new(&exercise, gathering, roll, Language::English).unwrap();
    // Each turn is over at once, and so marks one pupil.
    let turn = Turn::lasting(&school.system, Default::default()).reporting(&progress);
    let book = turn.finish(|turn| Ok(grader.work(turn))).unwrap();
    let total = book.rows.len();
    assert_eq!(*told.lock().unwrap(), Vec::from_iter((1..=total).map(|done| (done, total))));
    book
}

fn points(book: &Gradebook) -> Vec<u32> {
    book.rows.iter().map(|row| row.points).collect()
}

#[test]
fn a_persons_points_are_kept_until_the_hand_in_changes() {
    let school = school();
    school.write("class/a.bal", "conjure 2");
    school.write("class/b.bal", "conjure 2");
    let mut book = grade(&school);
    assert!(
        book.set_manual(0, 0, 1).is_err()
            && book.set_manual(0, 1, 6).is_err()
            && book.set_manual(2, 1, 1).is_err()
    );
    for (row, given) in [(0, 2), (0, 5), (1, 3)] {
        book.set_manual(row, 1, given).unwrap();
    }
    assert_eq!([points(&book), points(&grade(&school))], [[6, 4], [6, 4]]);
    school.write("class/b.bal", "conjure 2\nleft");
    assert_eq!(points(&grade(&school)), [6, 1]);
    book.set_manual(0, 1, None).unwrap();
    assert_eq!(points(&grade(&school)), [1, 1]);
}

#[test]
fn a_damaged_file_of_points_is_told_of_and_never_overwritten() {
    let (school, file) = (school(), format!("class/{}", ledger::FILE));
    school.write("class/a.bal", "conjure 2");
    school.write(&file, "{\"format\": 1, \"poi");
    let mut book = grade(&school);
    assert!(book.warnings.len() == 1 && book.set_manual(0, 1, 2).is_err());
    assert_eq!(school.text(&file), "{\"format\": 1, \"poi");
}

#[test]
fn a_hand_in_brings_its_program_scenes_and_banks_and_nothing_else() {
    let (school, scene) = (school(), ("12 ".repeat(15) + "\n").repeat(10));
    let bank = in_source_tree("sprites/bank21.png").read().unwrap();
    school.write("home/les.bal", "scene \"plain\"\nscene \"more/deep\"\nconjure 50001");
    for name in ["plain.txt", "more/deep.scene", "private/diary.scene", "diary.txt", "other.bal"] {
        school.write(&format!("home/{name}"), &scene);
    }
    school.write("home/Bank50.PNG", bank);
    let program = school.at("home/les.bal");
    let zip = hand_in(" Jiří  Černý ", "wall", &program);
    let members = Archive::open(Cursor::new(zip.clone())).unwrap().members();
    let mut paths = Vec::from_iter(members.into_iter().map(|member| member.path));
    paths.sort();
    assert_eq!(
        paths,
        ["Bank50.PNG", "baltik-hand-in.json", "les.bal", "more/deep.scene", "plain.txt"]
    );
    school.write("class/any.zip", zip);
    let book = grade(&school);
    assert_eq!(book.rows[0].pupil.name, "Jiří Černý");
    assert_eq!(
        book.program(&book.rows[0]).unwrap().hashes,
        Bundle::open(&program, &[]).unwrap().hashes
    );
}

#[test]
fn a_pupil_who_hands_in_again_keeps_one_row() {
    let school = school();
    for (file, exercise, source) in [
        ("aaa", "aaa", "left"),
        ("wall", "wall", "step"),
        ("wall2", "wall", "conjure 2"),
        ("zoo", "zoo", "left"),
    ] {
        school.write("home/a.bal", source);
        let zip = hand_in("Eva", exercise, &school.at("home/a.bal"));
        school.write(&format!("class/Eva - {file}.zip"), zip);
    }
    let book = grade(&school);
    assert_eq!((points(&book), &book.rows[0].flags), (vec![1], &vec![Flag::Several(2)]));
}

#[test]
fn a_join_is_kept_until_it_is_taken_back_and_points_go_along() {
    let school = school();
    school.write("class/Eva.bal", "conjure 2");
    school.write("class/Eva (1).bal", "conjure 2\nleft");
    let (mut book, [one, other]) = (grade(&school), ["Eva", "Eva (1)"].map(str::to_owned));
    book.set_manual(1, 1, 4).unwrap();
    book.remember(&Answer::Join(one.clone(), other.clone())).unwrap();
    let joined = grade(&school);
    assert_eq!((points(&joined), &*joined.rows[0].pupil.name), (vec![5], "Eva"));
    book.remember(&Answer::Separate(other, one)).unwrap();
    assert_eq!(points(&grade(&school)), [1, 5]);
}

#[test]
fn a_program_that_has_changed_since_it_was_marked_is_not_opened() {
    let school = school();
    school.write("class/a.bal", "conjure 2");
    let book = grade(&school);
    assert!(book.program(&book.rows[0]).is_ok());
    school.write("class/a.bal", "conjure 3");
    assert!(book.program(&book.rows[0]).unwrap_err().text(Language::English).contains("changed"));
}

#[test]
fn zips_nest_three_deep_and_twenty_programs_are_tried() {
    let (school, mut file) = (school(), ("a.bal".to_owned(), b"conjure 2".to_vec()));
    for depth in 1..=4 {
        file = (format!("{depth}.zip"), archive::pack(vec![file]).unwrap());
        school.write(&format!("class/{}", file.0), &file.1);
    }
    (0..=MOST_PROGRAMS)
        .for_each(|number| _ = school.write(&format!("class/Ota/{number}.bal"), "left"));
    let book = grade(&school);
    assert_eq!(points(&book), [1, 1, 1, 0, 0]);
    assert_eq!(book.rows[4].flags, [Flag::Several(MOST_PROGRAMS)]);
}

#[test]
fn a_zip_damaged_anywhere_gets_a_row_and_harms_nobody_else() {
    let (school, mut random) = (school(), Xoshiro256PlusPlus::seed_from_u64(6));
    school.write("class/a.bal", "conjure 2");
    let program = school.at("class/a.bal");
    for number in 0..100 {
        let mut damaged = hand_in(&format!("z{number}"), "wall", &program);
        let length = damaged.len();
        (0..3).for_each(|_| damaged[random.random_range(0..length)] = random.random());
        school.write(&format!("class/z{number}.zip"), damaged);
    }
    let book = grade(&school);
    assert!(book.rows.len() > 100 && book.rows[0].points == 1);
    let page = school.at("report.html");
    let mut report = Report::of(&book);
    let pages =
        Turn::endless(&school.system).finish(|turn| report.save(&book, &page, turn)).unwrap();
    assert_eq!(pages.entries().count(), book.rows.len());
    assert!(page.read_text().unwrap().contains("damaged"));
}

#[test]
fn the_page_of_a_school_stays_small_and_leads_to_each_pupils_own() {
    let school = school();
    let line = format!("x = [{}]\n", ["1"; 90].join(","));
    for number in 0..45 {
        school
            .write(&format!("class/Žák #{number}.bal"), format!("conjure 2\n{}", line.repeat(130)));
    }
    let (book, page) = (grade(&school), school.at("a report.html"));
    let mut report = Report::of(&book);
    let folder =
        Turn::endless(&school.system).finish(|turn| report.save(&book, &page, turn)).unwrap();
    let page = page.read_text().unwrap();
    assert!(page.len() < 1_000_000 && page.matches("<ul class=\"parts\">").count() == 45);
    assert!(
        page.replace("&#x2f;", "/").contains("./a%20report%2Dpupils/%C5%BD%C3%A1k%20%237%2Ehtml")
    );
    let own = folder.join("Žák #7.html").read_text().unwrap();
    assert!(own.len() * 45 > 10_000_000 && own.contains("image/gif") && own.contains("<pre>"));
}
