//! Whose work is whose: one row for each person, and a question where that cannot be told.

use std::fs::File;
use std::io::{Cursor, Write};
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::grading::{WALL, brief, classroom, rows, signed, zipped};
use crate::harness::{Desk, in_project};

pub(crate) const RIGHT: &str = "for y from 0 to 9\nfor x from 0 to 14\nput 12, x, y\nend\nend\n";
const WRONG: &str = "put 12, 0, 0\n";

/// A desk whose folder `class` has these files. The programs of those marked `+` are right.
fn class(files: &[&str]) -> Desk {
    let desk = Desk::new();
    for file in files {
        let (path, source) = file.strip_prefix('+').map_or((*file, WRONG), |path| (path, RIGHT));
        desk.write(&format!("class/{path}"), source);
    }
    desk
}

#[track_caller]
fn graded(desk: &Desk, flags: &[&str]) -> Vec<Value> {
    let call = [&["grade", "forest", "class", "--json"], flags].concat();
    serde_json::from_str(&desk.baltik(&call).succeeds()).unwrap()
}

#[track_caller]
fn check(desk: &Desk, flags: &[&str], wanted: &[&str]) {
    assert_eq!(brief(&graded(desk, flags)), wanted);
}

#[track_caller]
fn asks(desk: &Desk, words: &[&str]) {
    let output = desk.baltik(&["grade", "forest", "class", "--json", "--csv", "a.csv"]);
    output.fails(1, words);
    assert!(output.stdout.is_empty() && !desk.path("a.csv").exists());
}

#[test]
fn in_the_studios_own_folders_only_the_lesson_counts() {
    let desk = class(&["+Eva/forest/forest.bal", "Jan/forest/forest.bal"]);
    for number in 0..25 {
        desk.write(&format!("class/Eva/a{number}/a{number}.bal"), WRONG);
        desk.write(&format!("class/Jan/a{number}/a{number}.bal"), RIGHT);
    }
    check(&desk, &[], &["Eva 5 passed", "Jan 0 failed"]);

    let desk = class(&["+Eva/forest/forest.bal", "Eva/cave/cave.bal", "Eva/storm/storm.bal"]);
    check(desk.write("class/Eva/progress.txt", "baltik progress 1\n"), &[], &["Eva 5 passed"]);
    assert_eq!(brief(&rows(&desk, "forest", "class/Eva")), ["Eva 5 passed"]);
}

#[test]
fn a_class_beside_its_zip_in_two_parts_or_beside_another_class_is_its_pupils() {
    let [right, wrong] = [RIGHT, WRONG].map(str::as_bytes);
    let three = zipped(&[("Les/Eva.bal", right), ("Les/Jan.bal", wrong), ("Les/Ota.bal", wrong)]);
    let desk = class(&["+Les/Eva.bal", "Les/Jan.bal", "Les/Ota.bal"]);
    check(
        desk.write("class/Les.zip", &three),
        &[],
        &["Eva 5 passed", "Jan 0 failed", "Ota 0 failed"],
    );

    let desk = class(&[]);
    desk.write("class/Les-001.zip", three);
    desk.write("class/Les-002.zip", zipped(&[("Les/Ida.bal", wrong), ("Les/Iva.bal", right)]));
    check(
        &desk,
        &[],
        &["Eva 5 passed", "Ida 0 failed", "Iva 5 passed", "Jan 0 failed", "Ota 0 failed"],
    );

    let desk = class(&["+5A/Eva.bal", "5A/Ota.bal", "5B/Eva.bal", "+5B/Iva.bal"]);
    check(&desk, &[], &["Eva 5 passed", "Eva 0 failed", "Iva 5 passed", "Ota 0 failed"]);
    assert_eq!(graded(&desk, &[])[1]["class"], "5B");
}

#[test]
fn a_question_marks_nobody_and_names_the_flag_for_each_choice() {
    let desk = class(&["+Pondělí/Eva.bal", "Pondělí/Ota.bal", "Úterý/Iva.bal", "Úterý/Jan.bal"]);
    asks(&desk, &["Pondělí, Úterý", "Eva, Ota, Iva", "--folders pupils ", "--folders classes "]);
    let all = ["Eva 5 passed", "Iva 0 failed", "Jan 0 failed", "Ota 0 failed"];
    check(&desk, &["--folders", "classes"], &all);
    check(&desk, &["--folders", "pupils"], &["Pondělí 5 passed several", "Úterý 0 failed several"]);
    let wanted = ["Eva 5 passed", "Ota 0 failed", "Úterý 0 failed several"];
    check(&desk, &["--class", "Pondělí/", "--pupil", "utery"], &wanted);
    let call = |flags: &[&str]| desk.baltik(&[&["grade", "forest", "class"], flags].concat());
    call(&["--folders", "mixed"]).fails(1, &["--pupil Pondělí ", "--class Pondělí "]);
    call(&["--folders", "all"]).fails(2, &["pupils, classes"]);
    call(&["--class", "Středa"]).fails(1, &["Středa"]);
    call(&["--assignment", "Louka"]).fails(1, &["Louka"]);
}

#[test]
fn a_second_copy_is_flagged_and_can_be_joined_but_drives_copies_are_pupils() {
    let desk = class(&["Eva.bal", "+Eva (1).bal", "Jan.bal"]);
    check(
        &desk,
        &[],
        &["Eva 0 failed perhaps-same", "Eva (1) 5 passed perhaps-same", "Jan 0 failed"],
    );
    assert_eq!(graded(&desk, &[])[0]["perhaps_same_as"], json!(["Eva (1)"]));
    desk.baltik(&["grade", "forest", "class"]).fails(0, &["--join Eva \"Eva (1)\""]);
    check(&desk, &["--join", "Eva", "Eva (1)"], &["Eva 5 passed several joined", "Jan 0 failed"]);
    desk.baltik(&["grade", "forest", "class", "--join", "Eva", "Ida"]).fails(1, &["Ida"]);

    let desk = class(&["+forest.bal", "forest(1).bal", "+forest(2).bal"]);
    check(&desk, &[], &["forest 5 passed", "forest(1) 0 failed", "forest(2) 5 passed"]);
}

#[test]
fn work_for_other_exercises_alone_is_missing_and_outside_the_average() {
    let desk = class(&[]);
    let files: [(&str, &[u8]); 4] = [
        ("Les/Eva - forest.zip", &signed("Eva", "forest", WRONG)),
        ("Les/Eva - forest(1).zip", &signed("Eva", "forest", RIGHT)),
        ("Les/Eva - cave.zip", &signed("Eva", "cave", WRONG)),
        ("Les/Jan - cave.zip", &signed("Jan", "cave", RIGHT)),
    ];
    desk.write("class/Les.zip", zipped(&files));
    check(&desk, &[], &["Eva 5 passed several", "Jan 0 missing other-exercise"]);
    let table = desk.baltik(&["grade", "forest", "class", "--csv", "a.csv", "--html", "a.html"]);
    let summary = "Hand-ins: 1. Right: 1. Average points: 5.0 of 5. Not handed in: 1.";
    assert!(table.succeeds().contains(summary) && desk.read("a.html").contains(summary));
    assert!(desk.read("a.csv").contains("\r\nJan;;5;not handed in;;"));
}

#[test]
fn a_teachers_own_exercise_may_be_handed_in_under_a_name_of_the_courses() {
    let desk = classroom();
    desk.write("class/Eva/maze.bal", WALL).write("class/Jan/maze.bal", WALL);
    assert_eq!(brief(&rows(&desk, "wall", "class")), ["Eva 4 passed", "Jan 4 passed"]);
    desk.write("class/Eva/wall.bal", WRONG);
    assert_eq!(
        brief(&rows(&desk, "wall", "class")),
        ["Eva 0 failed", "Jan 0 missing other-exercise"]
    );
}

#[test]
fn another_exercises_title_earns_nothing_unless_most_of_the_class_has_borrowed_it() {
    let desk = class(&["Eva/Les.bal", "+Eva/Malý dráček.bal", "+Jan/Malý dráček.bal"]);
    check(&desk, &[], &["Eva 0 failed", "Jan 0 missing other-exercise"]);

    let desk = classroom();
    for file in ["Eva/wall", "Jan/Les", "Ota/Les"] {
        desk.write(&format!("class/{file}.bal"), WALL);
    }
    let call = |flags: &[&str]| desk.baltik(&[&["grade", "wall", "class"], flags].concat());
    call(&[]).fails(1, &["--assignment Les ", "--assignment wall "]);
    assert!(call(&["--assignment", "Les"]).succeeds().contains("Right: 3."));
    assert!(call(&["--assignment", "wall"]).succeeds().contains("Not handed in: 2."));
}

#[test]
fn teams_is_known_by_its_shape_and_its_assignment_is_asked_for() {
    let desk = class(&[
        "+Submitted files/Eva/Les/Version 1/les.bal",
        "Submitted files/Jan/Les/Version 1/les.bal",
        "+Submitted files/Jan/Louka/Version 1/les.bal",
    ]);
    for number in 0..20 {
        desk.write(&format!("class/Submitted files/Eva/Cvičení {number}/Version 1/c.bal"), WRONG);
    }
    asks(&desk, &["--assignment Les ", "--assignment Louka ", "--assignment \"Cvičení 19\""]);
    check(&desk, &["--assignment", "Les"], &["Eva 5 passed", "Jan 0 failed"]);

    let desk = class(&[
        "+Gesendete Dateien/Eva/Les/Version 1/les.bal",
        "Gesendete Dateien/Jan/Les/Version 1/les.bal",
        "+Arbeitsdateien/Jan/Les/les.bal",
    ]);
    check(&desk, &[], &["Eva 5 passed", "Jan 0 failed"]);
}

#[test]
fn pasted_text_is_a_program_unless_it_only_comes_with_a_file() {
    let desk = class(&["Jan_18_assignsubmission_file/les.bal"]);
    let page =
        |text: &str| format!("<html><body><p>{}</p></body></html>", text.replace('\n', "<br>"));
    desk.write("class/Eva_17_assignsubmission_onlinetext/onlinetext.html", page(RIGHT));
    desk.write("class/Jan_18_assignsubmission_onlinetext/onlinetext.html", page("Dobrý den!"));
    desk.write("class/rysota_1202_text.html", format!("<h1>Les: Ota Rys</h1>{}", page(RIGHT)));
    check(&desk, &[], &["Eva 5 passed", "Jan 0 failed", "rysota 5 passed"]);
}

#[test]
fn the_id_from_moodle_or_canvas_is_in_every_output() {
    let desk = class(&[
        "+Účastník_17_assignsubmission_file/les.bal",
        "Účastník_18_assignsubmission_file/les.bal",
        "malaeva_1201_88001_les.bal",
        "+malaeva_1201_88002_les-1.bal",
        "rysota_LATE_1202_88003_les.bal",
    ]);
    let wanted =
        ["malaeva 5 passed several", "rysota 0 failed", "Účastník 5 passed", "Účastník 0 failed"];
    check(&desk, &[], &wanted);
    let table = desk.baltik(&["grade", "forest", "class", "--csv", "a.csv", "--html", "a.html"]);
    let (table, csv, rows) = (table.succeeds(), desk.read("a.csv"), graded(&desk, &[]));
    for (index, id) in ["1201", "1202", "17", "18"].into_iter().enumerate() {
        assert_eq!(rows[index]["id"], id);
        assert_eq!(table.lines().nth(index + 1).unwrap().split_whitespace().nth(1), Some(id));
        assert!(csv.lines().nth(index + 1).unwrap().ends_with(&format!(";{id};")));
        assert!(desk.read("a.html").contains(&format!(">{id}</td>")));
    }
    assert!(desk.path("a-pupils/Účastník [18].html").exists());
}

#[test]
fn of_equal_results_the_latest_counts() {
    let desk = class(&["+Eva/a.bal", "+Eva/b.bal", "+Eva/c.bal", "Eva/d.bal"]);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, day, source) in [("a", 2, RIGHT), ("b", 3, RIGHT), ("c", 1, RIGHT), ("d", 4, WRONG)]
    {
        let file = File::options().write(true).open(desk.path(&format!("class/Eva/{name}.bal")));
        file.unwrap()
            .set_modified(UNIX_EPOCH + Duration::from_secs(86_400 * u64::from(day)))
            .unwrap();
        let time = DateTime::from_date_and_time(2026, 9, day, 8, 0, 0).unwrap();
        zip.start_file(
            format!("{name}.bal"),
            SimpleFileOptions::default().last_modified_time(time),
        )
        .unwrap();
        zip.write_all(source.as_bytes()).unwrap();
    }
    let rows = graded(desk.write("class/Jan.zip", zip.finish().unwrap().into_inner()), &[]);
    assert_eq!([&rows[0]["file"], &rows[1]["file"]], ["Eva/b.bal", "Jan.zip/b.bal"]);
}

#[test]
fn pupils_are_in_their_languages_order() {
    let desk = class(&["Chalupa.bal", "Hora.bal", "Ivo.bal"]);
    check(&desk, &["--lang", "cs"], &["Hora 0 failed", "Chalupa 0 failed", "Ivo 0 failed"]);
}

#[test]
fn anothers_hand_in_in_a_pupils_folder_is_flagged_and_does_not_replace_their_own() {
    let (desk, jans) = (class(&["Eva/les.bal"]), signed("Jan", "forest", RIGHT));
    for pupil in ["Eva", "Jan", "Ota"] {
        desk.write(&format!("class/{pupil}/Jan - forest.zip"), &jans);
    }
    check(&desk, &[], &["Eva 0 failed other-pupil", "Jan 5 passed", "Ota 5 passed other-pupil"]);
}

#[test]
fn a_hand_in_unzipped_among_the_others_is_only_one_of_them() {
    let desk = class(&["+p.bal", "Jan.bal", "xnovak/les.bal"]);
    let label = json!({"format": 1, "pupil": "Eva", "exercise": "forest", "program": "p.bal"});
    desk.write("class/baltik-hand-in.json", label.to_string());
    check(&desk, &[], &["Eva 5 passed", "Jan 0 failed", "xnovak 0 failed"]);
    desk.write("class/baltik-hand-in.json", "{");
    check(&desk, &[], &["Jan 0 failed", "p 5 passed", "xnovak 0 failed"]);
}

#[test]
fn a_reports_name_used_again_leaves_no_page_of_the_earlier_class() {
    let desk = class(&["Eva.bal", "Jan.bal"]);
    desk.write("other/Ota.bal", RIGHT).write("a-pupils/Ota.html", "<p>The teacher's own</p>");
    for (class, language) in [("class", "cs"), ("class", "en"), ("other", "en")] {
        desk.baltik(&["grade", "forest", class, "--html", "a.html", "--lang", language]).succeeds();
    }
    let count = |folder| desk.path(folder).read_dir().unwrap().count();
    assert_eq!((count("a-zaci"), count("a-pupils")), (0, 2));
    assert!(desk.read("a-pupils/Ota.html").contains("teacher's own"));
    assert!(desk.read("a-pupils/Ota (2).html").contains("Ota"));
}

#[test]
fn a_zip_is_read_or_its_method_is_named() {
    let packed = |method| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("les.bal", SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(RIGHT.as_bytes()).unwrap();
        zip.finish().unwrap().into_inner()
    };
    // A short deflate stream is valid Deflate64 too, and an unknown method is refused unread.
    let called = |method: u8| {
        let mut zip = packed(CompressionMethod::Deflated);
        let directory = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
        (zip[8], zip[directory + 10]) = (method, method);
        zip
    };
    let desk = class(&[]);
    desk.write("class/a.zip", packed(CompressionMethod::Bzip2)).write("class/b.zip", called(9));
    for (name, method) in [("c", 14), ("d", 93), ("e", 77)] {
        desk.write(&format!("class/{name}.zip"), called(method));
    }
    let rows = graded(&desk, &[]);
    assert_eq!(brief(&rows[..2]), ["a 5 passed", "b 5 passed"]);
    for (row, name) in rows[2..].iter().zip(["method LZMA,", "method ZSTD,", "method 77,"]) {
        assert!(row["reason"].as_str().unwrap().contains(name), "{row}");
    }
}

#[test]
fn stored_joins_and_points_for_an_id_or_a_whole_file_name_count() {
    let sample = |name: &str| in_project("tests/formats").join(name).to_str().unwrap().to_owned();
    let rows = rows(&Desk::new(), &sample("exercise/fence"), &sample("joined"));
    let wanted = [
        "Eva 5 passed several joined",
        "rysota 5 passed",
        "Účastník 5 passed",
        "Účastník 4 passed",
    ];
    assert_eq!(brief(&rows), wanted);
}
