//! What the studio does with hand-ins, and the limits of zips.

use std::io::Cursor;
use std::path::Path;
use std::sync::Mutex;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::classroom::archive::{self, Archive};
use crate::classroom::finder::MOST_PROGRAMS;
use crate::classroom::gradebook::Flag;
use crate::classroom::{Answer, Exercise, Finding, Gathering, Gradebook, HandIn, ledger};
use crate::core::locale::Language;
use crate::project::{self, Bundle};

const MANIFEST: &str = "[[part]]\ncompare = 'cells'\n[[part]]\nmanual = true\npoints = 5";

fn write(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    project::save_in_new_folder(&folder.path().join(name), contents.as_ref()).unwrap();
}

fn school() -> TempDir {
    let folder = TempDir::new().unwrap();
    write(&folder, "wall/exercise.toml", MANIFEST);
    write(&folder, "wall/solution.bal", "conjure 2");
    folder
}

fn grade(school: &TempDir) -> Gradebook {
    let exercise = Exercise::at(&school.path().join("wall")).unwrap();
    let (gathering, told) =
        (Gathering::of(&school.path().join("class")).unwrap(), Mutex::new(Vec::new()));
    let Finding::Pupils(roll) = gathering.find(&exercise, &Default::default()).unwrap() else {
        panic!("it asks")
    };
    let progress = |done, total| told.lock().unwrap().push((done, total));
    let book = Gradebook::grade(&exercise, gathering, roll, Language::English, &progress).unwrap();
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
    write(&school, "class/a.bal", "conjure 2");
    write(&school, "class/b.bal", "conjure 2");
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
    write(&school, "class/b.bal", "conjure 2\nleft");
    assert_eq!(points(&grade(&school)), [6, 1]);
    book.set_manual(0, 1, None).unwrap();
    assert_eq!(points(&grade(&school)), [1, 1]);
}

#[test]
fn a_damaged_file_of_points_is_told_of_and_never_overwritten() {
    let (school, file) = (school(), format!("class/{}", ledger::FILE));
    write(&school, "class/a.bal", "conjure 2");
    write(&school, &file, "{\"format\": 1, \"poi");
    let mut book = grade(&school);
    assert!(book.warnings.len() == 1 && book.set_manual(0, 1, 2).is_err());
    assert_eq!(project::read_text(&school.path().join(file)).unwrap(), "{\"format\": 1, \"poi");
}

#[test]
fn a_hand_in_brings_its_program_scenes_and_banks_and_nothing_else() {
    let (school, scene) = (school(), ("12 ".repeat(15) + "\n").repeat(10));
    let bank =
        project::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites/bank21.png")).unwrap();
    write(&school, "home/les.bal", "scene \"plain\"\nscene \"more/deep\"\nconjure 50001");
    for name in ["plain.txt", "more/deep.scene", "private/diary.scene", "diary.txt", "other.bal"] {
        write(&school, &format!("home/{name}"), &scene);
    }
    write(&school, "home/Bank50.PNG", bank);
    let program = school.path().join("home/les.bal");
    let zip = HandIn::pack(" Jiří  Černý ", "wall", &program).unwrap();
    let members = Archive::open(Cursor::new(zip.clone())).unwrap().members();
    let mut paths = Vec::from_iter(members.into_iter().map(|member| member.path));
    paths.sort();
    assert_eq!(
        paths,
        ["Bank50.PNG", "baltik-hand-in.json", "les.bal", "more/deep.scene", "plain.txt"]
    );
    write(&school, "class/any.zip", zip);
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
        write(&school, "home/a.bal", source);
        let zip = HandIn::pack("Eva", exercise, &school.path().join("home/a.bal")).unwrap();
        write(&school, &format!("class/Eva - {file}.zip"), zip);
    }
    let book = grade(&school);
    assert_eq!((points(&book), &book.rows[0].flags), (vec![1], &vec![Flag::Several(2)]));
}

#[test]
fn a_join_is_kept_until_it_is_taken_back_and_points_go_along() {
    let school = school();
    write(&school, "class/Eva.bal", "conjure 2");
    write(&school, "class/Eva (1).bal", "conjure 2\nleft");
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
    write(&school, "class/a.bal", "conjure 2");
    let book = grade(&school);
    assert!(book.program(&book.rows[0]).is_ok());
    write(&school, "class/a.bal", "conjure 3");
    assert!(book.program(&book.rows[0]).unwrap_err().text(Language::English).contains("changed"));
}

#[test]
fn zips_nest_three_deep_and_twenty_programs_are_tried() {
    let (school, mut file) = (school(), ("a.bal".to_owned(), b"conjure 2".to_vec()));
    for depth in 1..=4 {
        file = (format!("{depth}.zip"), archive::pack(vec![file]).unwrap());
        write(&school, &format!("class/{}", file.0), &file.1);
    }
    (0..=MOST_PROGRAMS)
        .for_each(|number| write(&school, &format!("class/Ota/{number}.bal"), "left"));
    let book = grade(&school);
    assert_eq!(points(&book), [1, 1, 1, 0, 0]);
    assert_eq!(book.rows[4].flags, [Flag::Several(MOST_PROGRAMS)]);
}

#[test]
fn a_zip_damaged_anywhere_gets_a_row_and_harms_nobody_else() {
    let (school, mut random) = (school(), Xoshiro256PlusPlus::seed_from_u64(6));
    write(&school, "class/a.bal", "conjure 2");
    let program = school.path().join("class/a.bal");
    for number in 0..100 {
        let mut damaged = HandIn::pack(&format!("z{number}"), "wall", &program).unwrap();
        let length = damaged.len();
        (0..3).for_each(|_| damaged[random.random_range(0..length)] = random.random());
        write(&school, &format!("class/z{number}.zip"), damaged);
    }
    let book = grade(&school);
    assert!(book.rows.len() > 100 && book.rows[0].points == 1);
    let page = school.path().join("report.html");
    let pages = book.save_html(&page, &|_, _| ()).unwrap();
    assert_eq!(pages.read_dir().unwrap().count(), book.rows.len());
    assert!(project::read_text(&page).unwrap().contains("damaged"));
}
