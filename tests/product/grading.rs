//! `baltik grade` on hand-ins as schools really have them.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::harness::{Desk, in_project};

pub(crate) const WALL: &str = "// the model's secret\nrepeat 3\n    conjure 2\n    step\nend\n";
const SHORT_WALL: &str = "conjure 2\n";
const PARTS: &str = "[[part]]\npoints = 3\ncompare = 'cells'\n[[part]]\nuses = 'loop'\n";

/// A desk with the exercise `wall`, which is worth 4 points.
pub(crate) fn classroom() -> Desk {
    let desk = Desk::new();
    desk.write("wall/exercise.toml", PARTS).write("wall/solution.bal", WALL);
    desk.write("wall/statement.md", "# A wall\n\nBuild it.\n");
    desk
}

pub(crate) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn signed(pupil: &str, exercise: &str, source: &str) -> Vec<u8> {
    let label = json!({"format": 1, "pupil": pupil, "exercise": exercise, "program": "a.bal"});
    zipped(&[("baltik-hand-in.json", label.to_string().as_bytes()), ("a.bal", source.as_bytes())])
}

#[track_caller]
pub(crate) fn rows(desk: &Desk, exercise: &str, hand_ins: &str) -> Vec<Value> {
    serde_json::from_str(&desk.baltik(&["grade", exercise, hand_ins, "--json"]).succeeds()).unwrap()
}

/// Each row's pupil, points, status and flags in one line.
pub(crate) fn brief(rows: &[Value]) -> Vec<String> {
    let line = |row: &Value| {
        let fields = [&row["pupil"], &row["points"], &row["status"]].into_iter();
        let fields = fields.chain(row["flags"].as_array().unwrap());
        Vec::from_iter(fields.map(|field| field.to_string().replace('"', ""))).join(" ")
    };
    rows.iter().map(line).collect()
}

#[test]
fn every_pupil_gets_a_row_whatever_was_handed_in_and_junk_gets_none() {
    let desk = classroom();
    for junk in ["Thumbs.db", ".DS_Store", "._Adam.bal", "__MACOSX/Adam.bal", ".baltik/old.bal"] {
        desk.write(&format!("class/{junk}"), [0, 5, 22, 7]);
    }
    desk.write("class/Adam.bal", WALL)
        .write("class/Černá/LES.BAL", "opakuj 3\r\nčaruj 2\r\npopojdi\r\nkonec")
        .write("class/Cyril.bal.txt", "conjure 2\nstep\n".repeat(3))
        .write("class/Dana.bal", "")
        .write("class/Eva.bal", "repeat forever\nx = 1\nend")
        .write("class/Filip.bal", [0x89, 0, 1, 2, 255, 3, 4, 5, 6])
        .write("class/Gita.bal", "conjure (")
        .write("class/Hana.bal", "// long\n".repeat(600_000))
        .write("class/Ivo/essay.docx", "PK")
        .write("class/Jan.bal", "x = 0\nprint 1 / x")
        .write("class/Karel/first.bal", SHORT_WALL)
        .write("class/Karel/deep/second.bal", WALL)
        .write("class/Lucie.zip", "no zip")
        .write("class/Marek/les.bal", WALL)
        .write("class/Marek/bank3.png", "no picture")
        .write("class/pupil 10.bal", SHORT_WALL)
        .write("class/pupil 9.bal", SHORT_WALL)
        .write("class/Ota.docx", "PK")
        .write("class/bank21.png", "no picture");
    let rows = rows(&desk, "wall", "class");
    let wanted = [
        "Adam 4 passed",
        "Cyril 3 partial",
        "Černá 4 passed",
        "Dana 0 empty",
        "Eva 0 endless",
        "Filip 0 unreadable",
        "Gita 0 broken",
        "Hana 0 unreadable",
        "Ivo 0 unreadable",
        "Jan 0 crashed",
        "Karel 4 passed several",
        "Lucie 0 unreadable",
        "Marek 0 unreadable",
        "Ota 0 unreadable",
        "pupil 9 0 failed",
        "pupil 10 0 failed",
    ];
    assert_eq!(brief(&rows), wanted);
    assert_eq!(
        (&rows[10]["file"], &rows[10]["max_points"]),
        (&json!("Karel/deep/second.bal"), &json!(4))
    );
    assert!(rows[7]["reason"].as_str().unwrap().contains("4 MB"));
    let output = desk.baltik(&["grade", "wall", "class"]);
    output.fails(0, &["bank21.png"]);
    assert_eq!(output.stderr.lines().count(), 1, "no progress bar, and no word of junk");
    assert!(output.stdout.contains("3/4  partly right"));
}

#[test]
fn zips_of_every_arrangement_give_the_same_rows() {
    let (desk, right, wrong) = (classroom(), WALL.as_bytes(), SHORT_WALL.as_bytes());
    let (eva, jiri) = (signed("Eva Malá", "wall", WALL), signed("Jiří", "wall", SHORT_WALL));
    let plain = zipped(&[("les/les.bal", right)]);
    let arrangements: [&[(&str, &[u8])]; 7] = [
        &[("Eva Malá.bal", right), ("Jir\u{30c}i\u{301}.bal", wrong), ("__MACOSX/._x.bal", b"\0")],
        &[("5A\\Eva Malá\\les.bal", right), ("5A\\Jiří\\les.bal", wrong)],
        &[("1.zip", &eva), ("2.zip", &jiri)],
        &[("Eva Malá.zip", &plain), ("../../Jiří.bal", wrong)],
        &[
            ("Eva Malá_17_assignsubmission_file_/les.zip", &plain),
            ("Jiří_18_assignsubmission_file/les.bal", wrong),
        ],
        &[
            ("Eva Malá_17_assignsubmission_file_les.bal", right),
            ("Jiří_18_assignsubmission_file_les.zip", &jiri),
        ],
        &[
            ("Work/Submitted files/Eva Malá/Wall/Version 1/les.bal", right),
            ("Work/Submitted files/Jiří/Wall/Version 2/les.bal", right),
            ("Work/Submitted files/Jiří/Wall/Version 10/les.bal", wrong),
            ("Work/Working files/Jiří/Wall/les.bal", right),
        ],
    ];
    for (number, files) in arrangements.into_iter().enumerate() {
        desk.write(&format!("{number}/class.zip"), zipped(files));
        for path in [format!("{number}/class.zip"), number.to_string()] {
            assert_eq!(
                brief(&rows(&desk, "wall", &path)),
                ["Eva Malá 4 passed", "Jiří 0 failed"],
                "{path}"
            );
        }
        assert_eq!(desk.path(&number.to_string()).read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_zips_own_fields_say_whether_its_names_are_utf_8_or_cp852() {
    use zip::System::{Dos, Unix};

    let desk = classroom();
    let stand_in = |length| "#".repeat(length);
    for (system, written, name, pupil) in [
        (Dos, stand_in(10), &b"Ji\xfd\xa1 \xacern\xec"[..], "Jiří Černý"),
        // These bytes are valid UTF-8 as well.
        (Dos, stand_in(5), b"B\xd8\xa7el", "Běžel"),
        (Unix, stand_in(6), "Jiří".as_bytes(), "Jiří"),
        // A name that is not ASCII gets the flag for UTF-8.
        (Dos, "Jiří".to_owned(), "Jiří".as_bytes(), "Jiří"),
    ] {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file(format!("{written}.bal"), SimpleFileOptions::default().system(system))
            .unwrap();
        zip.write_all(WALL.as_bytes()).unwrap();
        let mut zip = zip.finish().unwrap().into_inner();
        for at in 0..zip.len() {
            if zip[at..].starts_with(written.as_bytes()) {
                zip[at..at + name.len()].copy_from_slice(name);
            }
        }
        desk.write("class.zip", zip);
        assert_eq!(brief(&rows(&desk, "wall", "class.zip")), [format!("{pupil} 4 passed")]);
    }
}

#[test]
fn starters_in_any_language_and_long_copies_are_flagged_but_short_ones_are_not() {
    let desk = classroom();
    let long: String = (1..=12).map(|number| format!("print {number}\n")).collect();
    let almost = long.replace("print 12\n", "");
    desk.write("wall/starter.bal", "// Go on.\nconjure 2\n")
        .write("class/a.bal", "// Pokračuj.\nČARUJ  2")
        .write("class/b.bal", &long)
        .write("class/c.bal", format!("// All my own work\n{}", long.to_uppercase()))
        .write("class/d.bal", &almost)
        .write("class/e.bal", &almost)
        .write("class/f.zip", signed("f", "forest", WALL));
    let rows = rows(&desk, "wall", "class");
    let wanted = [
        "a 0 failed starter",
        "b 0 failed identical",
        "c 0 failed identical",
        "d 0 failed",
        "e 0 failed",
        "f 0 missing other-exercise",
    ];
    assert_eq!(brief(&rows), wanted);
    assert_eq!(rows[1]["identical_to"], json!(["c"]));
}

#[test]
fn a_classmates_scene_does_not_replace_the_exercises() {
    let (desk, scene) = (classroom(), |item: &str| (item.repeat(15) + "\n").repeat(10));
    let program = "scene \"field\"\nrepeat 1\nconjure 2\nend";
    desk.write("wall/solution.bal", program).write("wall/field.scene", scene("12 "));
    desk.write("class/a.bal", program).write("class/field.scene", scene("3 "));
    desk.write("class/b/b.bal", program).write("class/b/field.scene", scene("3 "));
    assert_eq!(brief(&rows(&desk, "wall", "class")), ["a 4 passed", "b 4 passed"]);
}

#[test]
fn reports_keep_text_as_text_and_a_pupils_page_shows_nobody_else() {
    let desk = classroom();
    desk.write("wall/exercise.toml", format!("{PARTS}[[part]]\nmanual = true\npoints = 2"));
    desk.write("class/=1+1.bal", "print \"<script>\"")
        .write("class/x.zip", signed("<b>Žofie/;", "wall", SHORT_WALL));
    let before = rows(&desk, "wall", "class");
    desk.baltik(&[
        "grade",
        "wall",
        "class",
        "--lang",
        "cs",
        "--csv",
        "class/r.csv",
        "--html",
        "class/r.html",
    ])
    .succeeds();
    let csv = desk.read("class/r.csv");
    assert!(
        csv.starts_with("\u{feff}Žák;Body;")
            && csv.contains("\r\n'=1+1;0;6;")
            && csv.contains("\r\n\"<b>Žofie/;\";0;6;"),
        "{csv}"
    );
    let (class, own) = (desk.read("class/r.html"), desk.read("class/r-zaci/=1+1.html"));
    for page in [&class, &own] {
        assert!(
            page.contains("&lt;script&gt;")
                && !page.contains("<script")
                && !page.contains("<b>Žofie")
        );
        assert!(
            page.contains("data:image/png")
                && page.contains("data:image/gif")
                && page.contains("class=\"mark\"")
        );
        assert!(!page.contains("secret") && !page.contains("http:") && !page.contains("https:"));
    }
    assert!(class.contains("Žofie") && !own.contains("Žofie"));
    assert!(desk.path("class/r-zaci/_b_Žofie_;.html").exists());
    assert_eq!(rows(&desk, "wall", "class"), before, "the reports are no hand-ins");
    assert_eq!(
        (&before[0]["pending_points"], &before[0]["parts"][2]["points"]),
        (&json!(2), &Value::Null)
    );
}

#[test]
fn a_wrong_call_says_what_is_wrong_and_overwrites_nothing() {
    let desk = classroom();
    desk.write("class/a.bal", WALL).write("none/Thumbs.db", "").write("broken.zip", "PK");
    desk.baltik(&["grade", "roof", "class"]).fails(2, &["roof", "no exercise"]);
    desk.baltik(&["grade", "wall", "missing"]).fails(1, &["missing", "no such file"]);
    desk.baltik(&["grade", "wall", "none"]).fails(1, &["no hand-ins"]);
    desk.baltik(&["grade", "wall", "broken.zip"]).fails(1, &["broken.zip", "damaged"]);
    desk.baltik(&["grade", "wall", "class", "--csv", "no/r.csv"])
        .fails(1, &["r.csv", "not be saved"]);
    desk.baltik(&["grade", "wall", "class", "--html", "class/a.bal"]).fails(2, &["overwritten"]);
    assert_eq!(desk.read("class/a.bal"), WALL);
}

#[test]
fn the_stored_exercise_pack_hand_in_and_points_still_open() {
    let sample = |name: &str| in_project("tests/formats").join(name).to_str().unwrap().to_owned();
    let desk = Desk::new();
    for exercise in [sample("exercise/fence"), sample("pack/fence")] {
        desk.baltik(&["check", &exercise]).succeeds();
        assert_eq!(brief(&rows(&desk, &exercise, &sample("hand-ins"))), ["Jiří Černý 5 passed"]);
    }
}
