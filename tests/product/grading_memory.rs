//! No hand-in stops a batch that has 2 GB, and a large school needs far less.

use serde_json::Value;

use crate::grading::{brief, zipped};
use crate::grading_pupils::RIGHT;
use crate::harness::Desk;

/// Grades the folder `class` with every output.
fn graded(desk: &Desk, exercise: &str) -> Vec<Value> {
    let call = ["grade", exercise, "class", "--json", "--csv", "a.csv", "--html", "a.html"];
    let rows: Vec<_> = serde_json::from_str(&desk.baltik(&call).succeeds()).unwrap();
    assert_eq!(desk.read("a.csv").lines().count(), rows.len() + 1);
    assert_eq!(desk.path("a-pupils").read_dir().unwrap().count(), rows.len());
    rows
}

fn capped(megabytes: u32) -> Desk {
    Desk::new().limited(&format!("ulimit -v {}", megabytes << 10))
}

#[test]
fn greedy_hand_ins_get_their_rows_under_2_gb() {
    let desk = capped(2000);
    desk.write("task/exercise.toml", "[[part]]\ncompare = 'printed'");
    desk.write("task/solution.bal", "print 1").write("class/right.bal", "print 1");
    let screens = "screen 4096, 4096\nrepeat forever\n\
        dot random(0, 4000), random(0, 4000), red\nwait_key\nend";
    for (name, source) in [
        ("screen a", screens),
        ("screen b", screens),
        ("doubling", "x = \"ab\"\nrepeat forever\nx = x + x\nend"),
        ("long line", "x = \"ab\"\nrepeat 20\nx = x + x\nend\nprint x"),
        ("recursion", "helper down(n)\ndown(n + 1)\nend\ndown(0)"),
        ("printing", "repeat forever\nprint \"again\"\nend"),
    ] {
        desk.write(&format!("class/{name}.bal"), source);
    }
    let rows = graded(&desk, "task");
    assert_eq!((rows.len(), &*brief(&rows)[4]), (7, "right 1 passed"));
}

#[test]
fn a_pupils_bomb_in_the_classs_zip_costs_the_others_nothing() {
    let (desk, zeros) = (capped(400), vec![0; 20 << 20]);
    let bomb = zipped(&[("a.bal", &zeros)]);
    let names = Vec::from_iter((0..30).map(|number| format!("bomb/{number}.zip")));
    let mut files = Vec::from_iter(names.iter().map(|name| (name.as_str(), &*bomb)));
    files.push(("Jan/les.bal", RIGHT.as_bytes()));
    let rows = graded(desk.write("class/all.zip", zipped(&files)), "forest");
    assert_eq!(brief(&rows), ["bomb 0 unreadable", "Jan 5 passed"]);
}

#[test]
fn a_pupil_with_very_many_files_leaves_room_for_the_others() {
    // A long path counts as many files, which saves writing them all.
    let path = |number| format!("{number}/{}a.docx", format!("{}/", "x".repeat(250)).repeat(10));
    let paths = Vec::from_iter((0..1500).map(path));
    let crowd = zipped(&Vec::from_iter(paths.iter().map(|path| (path.as_str(), &b""[..]))));
    let desk = capped(600);
    (0..4).for_each(|number| _ = desk.write(&format!("class/a{number}.zip"), &crowd));
    let rows = graded(desk.write("class/z.zip", zipped(&[("a.bal", RIGHT.as_bytes())])), "forest");
    let is_refused = |row: &Value| row["reason"].to_string().contains("too many files");
    assert!(!is_refused(&rows[0]) && rows.iter().any(is_refused), "{rows:?}");
    assert_eq!(brief(&rows)[4], "z 5 passed");
}

#[test]
fn a_school_of_copies_has_short_lists_and_a_small_report() {
    let desk = capped(300);
    let copied = (0..8).fold(RIGHT.to_owned(), |source, line| source + &format!("n = {line}\n"));
    for pupil in 0..300 {
        let own = format!("{RIGHT}put 2, {}, {}", pupil % 15, pupil / 30);
        desk.write(&format!("class/{pupil}.bal"), if pupil % 10 < 7 { &copied } else { &own });
    }
    let rows = graded(&desk, "forest");
    let groups = rows.iter().filter(|row| row["identical_group"] == 1);
    assert_eq!((groups.count(), rows[0]["identical_to"].as_array().unwrap().len()), (210, 50));
    assert!(desk.read("a.html").len() < 3 << 20);
}
