//! Every reader of text, given its file as schools really save, paste and name it.

use encoding_rs::WINDOWS_1250;
use image::{DynamicImage, Rgb, RgbImage};
use unicode_normalization::UnicodeNormalization;

use crate::grading::{WALL, brief, classroom, rows};
use crate::harness::Desk;

/// A file, a call that reads it, and what the call then shows. In `text`, `·` is a gap of any kind.
struct Reader {
    /// `-` is standard input.
    file: &'static str,
    text: &'static str,
    call: &'static str,
    shows: &'static str,
}

const BOARD: &str = "Úloha: žluťoučký kůň\n.·M·.·.·.·.·.·.\n........\n.S...T..\n........\n\
    ........\n........\n........\n........\n";
const MATE: &str = ".M...T..\n........\n.S......\n........\n\
    ........\n........\n........\n........\n";

/// The files lie side by side, so one may rely on another.
const READERS: &[Reader] = &[
    Reader {
        file: "kůň.bal",
        text: "// žába\nvypiš·\"žluťoučký kůň\",·5·-2·-·1\n",
        call: "run kůň.bal --headless",
        shows: "žluťoučký kůň 2\n",
    },
    Reader {
        file: "jeskyně.scene",
        text: "baltik·scene·1\n# žába\nwizard·3·4·north\n{rows}",
        call: "run scene.bal --headless",
        shows: "12 north\n",
    },
    Reader {
        file: "bank30.txt",
        text: "# žába\n1·en:dragon·cs:saň\n2·\"kůň\"·+walkable\n",
        call: "run names.bal --headless",
        shows: "30001 30002\n",
    },
    Reader {
        file: "klávesy.input",
        text: "# žába\n1·move·-5·7\n2·type·žluťoučký kůň\n3·key·enter\n4·key·\"ž\"\n",
        call: "run asks.bal --headless --input klávesy.input",
        shows: "žluťoučký kůň\nž -5\n",
    },
    Reader {
        file: "-",
        text: "žluťoučký·kůň\n-3,14\n",
        call: "run two.bal --headless",
        shows: "žluťoučký kůň\n-6.28\n",
    },
    Reader {
        file: "zeď/exercise.toml",
        text: "# žába\n[[part]]\nid·=·\"žluť\"\ncompare·=·[\"printed\"]\npoints·=·3\n\
            [[part]]\ncheck·=·\"kontrola.bal\"\n[[part]]\nid·=·\"m\"\nmanual·=·true\n",
        call: "grade zeď třída --json",
        shows: "\"id\": \"žluť\",\n        \"points\": 3,",
    },
    Reader {
        file: "zeď/statement.md",
        text: "#·Žluťoučký kůň\n\nPostav zeď.\n",
        call: "list zeď",
        shows: "zeď  Žluťoučký kůň\n",
    },
    Reader {
        file: "zeď/solution.bal",
        text: "print·\"horse\",·\"žluť\"\n",
        call: "run zeď --headless",
        shows: "horse žluť\n",
    },
    Reader {
        file: "zeď/glossary.cs.txt",
        text: "# žába\n\"horse\"·=>·\"žluťoučký kůň\"\n",
        call: "run zeď --headless --lang cs",
        shows: "žluťoučký kůň žluť\n",
    },
    Reader {
        file: "zeď/kontrola.bal",
        text: "expect·1·=·2,·\"žluťoučký kůň\"\n",
        call: "grade zeď třída",
        shows: "žluťoučký kůň",
    },
    Reader {
        file: "kurz/order.txt",
        text: "žába·\ncesta\n",
        call: "list kurz",
        shows: "žába   žába\ncesta  cesta\n",
    },
    Reader {
        file: "třída/Jiří.bal",
        text: "print·\"horse\",·\"žluť\"\n",
        call: "grade zeď třída",
        shows: " 3/5 ",
    },
    Reader { file: "deska.txt", text: BOARD, call: "chess solve deska.txt", shows: MATE },
    Reader { file: "-", text: BOARD, call: "chess solve", shows: MATE },
    Reader { file: "odpověď.txt", text: MATE, call: "chess judge deska odpověď", shows: "f6" },
    Reader {
        file: "zahájení.txt",
        text: "# žába\nf6·G7,·c·8·cč\n",
        call: "gomoku match hráč.bal hráč.bal --openings zahájení.txt --save out",
        shows: "f6 g7 c8 c4",
    },
];

fn spelt(reader: &Reader, gap: &str) -> String {
    reader.text.replace("{rows}", &("12·".repeat(15) + "\n").repeat(10)).replace('·', gap)
}

fn school() -> Desk {
    let desk = Desk::new();
    for reader in READERS.iter().filter(|reader| reader.file != "-") {
        desk.write(reader.file, spelt(reader, " "));
    }
    RgbImage::from_pixel(585, 290, Rgb([9; 3])).save(desk.path("bank30.png")).unwrap();
    desk.write("scene.bal", "scene \"jeskyně\"\nprint ahead, facing")
        .write("names.bal", "vypiš saň, kůň")
        .write("asks.bal", "print ask\nprint wait_key, mouse_x")
        .write("two.bal", "print ask\nprint ask_number * 2")
        .write("hráč.bal", "helper choose_move(board)\nreturn [0, 0]\nend")
        .write("kurz/cesta/exercise.toml", "")
        .write("kurz/žába/exercise.toml", "");
    desk
}

/// Gives a reader these bytes under this name, and then puts its file back.
#[track_caller]
fn reads(desk: &Desk, reader: &Reader, name: &str, bytes: &[u8], how: &str) {
    let call = Vec::from_iter(reader.call.split(' '));
    let output = if reader.file == "-" {
        desk.baltik_typing(&call, bytes)
    } else {
        std::fs::remove_file(desk.path(reader.file)).unwrap();
        let output = desk.write(name, bytes).baltik(&call);
        std::fs::remove_file(desk.path(name)).unwrap();
        desk.write(reader.file, spelt(reader, " "));
        output
    };
    let saved = std::fs::read_to_string(desk.path("out")).unwrap_or_default();
    _ = std::fs::remove_file(desk.path("out"));
    let shown = output.stdout.clone() + &saved.replace("\",\"", " ");
    let is_right = output.code == 0 && output.stderr.is_empty() && shown.contains(reader.shows);
    assert!(is_right, "{}, {name}, {how}: {output:?} {saved}", reader.call);
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// A text as editors and shells save it.
fn savings(text: &str) -> [(&'static str, Vec<u8>); 7] {
    let (marked, crlf) = (format!("\u{feff}{text}"), text.replace('\n', "\r\n"));
    [
        ("clean", text.into()),
        ("UTF-8 with a mark", marked.clone().into()),
        ("UTF-16 from Notepad", utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&marked, u16::to_be_bytes)),
        ("CR", text.replace('\n', "\r").into()),
        ("no last newline", text.trim_end().into()),
        ("decomposed", text.nfd().collect::<String>().into()),
    ]
}

#[test]
fn every_reader_takes_its_text_however_it_was_saved() {
    let desk = school();
    for reader in READERS {
        for (how, bytes) in savings(&spelt(reader, " ")) {
            reads(&desk, reader, reader.file, &bytes, how);
        }
    }
}

#[test]
fn a_text_in_another_encoding_is_left_as_it_is_with_advice_to_save_it_as_utf_8() {
    let silent = ["statement.md", "order.txt"];
    for reader in READERS.iter().filter(|reader| !silent.iter().any(|it| reader.file.ends_with(it)))
    {
        let (desk, call) = (school(), Vec::from_iter(reader.call.split(' ')));
        let text = format!("kůň\n{}", spelt(reader, " "));
        for bytes in [WINDOWS_1250.encode(&text).0.into(), utf16(&text, u16::to_le_bytes)] {
            let output = desk.write(reader.file, &bytes).baltik_typing(&call, &bytes);
            assert!(format!("{output:?}").contains("UTF-8"), "{}: {output:?}", reader.file);
            assert_eq!(std::fs::read(desk.path(reader.file)).unwrap(), bytes);
        }
    }
}

#[test]
fn a_hand_in_in_windows_1250_keeps_its_row_and_is_not_formatted_over() {
    let (desk, bytes) = (classroom(), WINDOWS_1250.encode("vypiš  \"odkiaľ\"").0);
    desk.write("class/Eva.bal", &bytes).write("class/Jan.bal", WALL);
    assert_eq!(brief(&rows(&desk, "wall", "class")), ["Eva 0 unreadable", "Jan 4 passed"]);
    for (language, advice) in
        [("en", "Save as"), ("cs", "Uložit jako"), ("sk", "Uložiť ako"), ("hr", "Spremi kao")]
    {
        let output = desk.baltik(&["format", "class/Eva.bal", "--lang", language]);
        output.fails(1, &["Eva.bal", advice, "UTF-8"]);
    }
    assert_eq!(std::fs::read(desk.path("class/Eva.bal")).unwrap(), *bytes);
}

#[test]
fn every_reader_takes_its_text_pasted_from_a_worksheet() {
    let desk = school();
    for reader in READERS {
        let typed = spelt(reader, " ");
        let mut pastes =
            ["\t", "\u{a0}", "\u{200b} \u{200b}"].map(|gap| spelt(reader, gap)).to_vec();
        pastes.push(typed.replace('\n', "\u{200b}\n\u{feff}").replace('-', "–"));
        // A glossary has each text exactly as its program does.
        for quotes in [['„', '“'], ['“', '”']].iter().filter(|_| !reader.file.contains("glossary"))
        {
            let mut quotes = quotes.iter().cycle();
            let curled = |c| if c == '"' { *quotes.next().unwrap() } else { c };
            pastes.push(typed.chars().map(curled).collect());
        }
        for pasted in pastes.iter().filter(|pasted| **pasted != typed) {
            reads(&desk, reader, reader.file, pasted.as_bytes(), pasted);
        }
    }
}

#[test]
fn every_file_is_found_in_capitals_decomposed_or_with_notepads_ending() {
    let desk = school();
    for reader in READERS.iter().filter(|reader| reader.file != "-") {
        let (folder, name) = reader.file.split_at(reader.file.find('/').map_or(0, |at| at + 1));
        for name in [name.to_uppercase(), name.nfd().collect(), format!("{name}.txt")] {
            reads(&desk, reader, &format!("{folder}{name}"), spelt(reader, " ").as_bytes(), "");
        }
    }
}

#[test]
fn packs_labels_and_points_are_read_after_an_editor_has_saved_them() {
    let desk = classroom();
    desk.write("wall/exercise.toml", "[[part]]\ncompare = 'printed'\n[[part]]\nmanual = true")
        .write("wall/solution.bal", "print \"žluť\"")
        .write("class/x/kůň.bal", "print \"žluť\"")
        .write("class/x/wrong.bal", "step");
    desk.baltik(&["pack", "wall", "out"]).succeeds();
    let label = r#"{"format": 1, "pupil": "Jiří", "exercise": "wall", "program": "kůň.bal"}"#;
    for (how, bytes) in savings(&desk.read("out/wall/expected.json")) {
        desk.write("out/wall/expected.json", bytes);
        let label = savings(label).into_iter().find(|(own, _)| *own == how).unwrap().1;
        desk.write("class/x/baltik-hand-in.json", label);
        assert_eq!(brief(&rows(&desk, "out", "class/x")), ["Jiří 1 passed"], "{how}");
    }
    let stored = |name| crate::harness::in_project("tests/formats").join(name);
    desk.write("stored/fence.zip", std::fs::read(stored("hand-ins/fence.zip")).unwrap());
    let points = std::fs::read_to_string(stored("hand-ins/baltik-points.json")).unwrap();
    for (how, bytes) in savings(&points) {
        desk.write("stored/baltik-points.json", bytes);
        let rows = rows(&desk, stored("exercise/fence").to_str().unwrap(), "stored");
        assert_eq!(brief(&rows), ["Jiří Černý 5 passed"], "{how}");
    }
}

#[test]
fn a_spreadsheet_may_save_a_scene_or_names() {
    let desk = school();
    let [scene, names] = [&READERS[1], &READERS[2]];
    for gap in [";", ",", "\t"] {
        let row = format!("{}\r\n", ["\"12\""; 15].join(gap));
        let head = "sep=;\r\nbaltik scene 1;;;\r\nWizard;3;4;North;;\r\n;;;;\r\n".replace(';', gap);
        reads(&desk, scene, scene.file, (head + &row.repeat(10)).as_bytes(), gap);
        reads(
            &desk,
            names,
            names.file,
            "1;saň;;\n;;;\n2;kůň;+walkable".replace(';', gap).as_bytes(),
            gap,
        );
    }
}

#[test]
fn a_set_value_may_be_pasted() {
    let desk = Desk::new();
    desk.write("a.bal", "const ŠÍŘE = 1\nconst JMÉNO = \"\"\nprint ŠÍŘE * 2, length(JMÉNO)");
    for (setting, printed) in [
        ("šíře=3,14", "6.28 0\n"),
        ("SIRE\u{a0}=\u{a0}–3\u{200b}", "-6 0\n"),
        ("JME\u{301}NO=Jir\u{30c}i\u{301}", "2 4\n"),
        ("jméno=„Jiří“", "2 4\n"),
        ("jméno=\"Jiří\"", "2 4\n"),
    ] {
        let output = desk.baltik(&["run", "a.bal", "--headless", "--set", setting]);
        assert_eq!(output.succeeds(), printed, "{setting}");
    }
    desk.baltik(&["run", "trams", "--headless", "--set", "d1=\u{200b}30,5"]).succeeds();
}

#[test]
fn what_is_ambiguous_or_no_text_is_refused_with_its_cause() {
    let desk = school();
    for (file, text, call, words) in [
        ("a.bal", "žába = 3,14", "check a.bal", &["a.bal:1:8", "3.14"][..]),
        ("a.bal", "z\u{30c}a\u{301}ba = 1 §", "check a.bal", &["a.bal:1:10", "§"]),
        ("o.txt", "8c", "gomoku match starter starter --openings o", &["“8c” is not a square"]),
        ("o.txt", "a 13", "gomoku match starter starter --openings o", &["a 13", "outside"]),
        ("keys", "1 answer 8c", "run asks.bal --headless --input keys", &["line 1", "h11"]),
    ] {
        desk.write(file, text).baltik(&Vec::from_iter(call.split(' '))).fails(1, words);
    }
    let word_file = b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0\xdf\xa4\xd2lZ\x01";
    let silent = ["statement.md", "order.txt"];
    for reader in READERS.iter().filter(|reader| !silent.iter().any(|it| reader.file.ends_with(it)))
    {
        let (desk, call) = (school(), Vec::from_iter(reader.call.split(' ')));
        let wanted = if call.contains(&"cs") { "není textový" } else { "not a text file" };
        let output = desk.write(reader.file, word_file).baltik_typing(&call, word_file);
        assert!(format!("{output:?}").contains(wanted), "{}: {output:?}", reader.file);
    }
    desk.write("zeď/statement.md", word_file);
    desk.baltik(&["check", "zeď"]).fails(1, &["statement.md", "not a text file"]);
}

#[test]
fn a_bank_has_the_same_colours_from_every_paint_program() {
    let (desk, colours) = (Desk::new(), [[200, 100, 50], [255, 0, 255]]);
    let sheet = RgbImage::from_fn(585, 290, |x, _| Rgb(colours[usize::from(x >= 20)]));
    let (sheet, mut indexed) = (DynamicImage::from(sheet), Vec::new());
    let indices = Vec::from_iter((0..585 * 290).map(|at| u8::from(at % 585 >= 20)));
    image::codecs::bmp::BmpEncoder::new(&mut indexed)
        .encode_with_palette(&indices, 585, 290, image::ExtendedColorType::L8, Some(&colours))
        .unwrap();
    desk.write("a.bal", "put 30001, 0, 0").write("palette.bmp", indexed);
    desk.write("palette.png", include_bytes!("../formats/palette.png"));
    let others: [(&str, DynamicImage); 5] = [
        ("alpha.png", sheet.to_rgba8().into()),
        ("16.png", sheet.to_rgb16().into()),
        ("16-alpha.png", sheet.to_rgba16().into()),
        ("24.bmp", sheet.clone()),
        ("32.bmp", sheet.to_rgba8().into()),
    ];
    others.iter().for_each(|(file, picture)| picture.save(desk.path(file)).unwrap());
    for file in others.iter().map(|(file, _)| *file).chain(["palette.bmp", "palette.png"]) {
        let bank = format!("--bank=30={file}");
        desk.baltik(&["run", "a.bal", "--headless", "--screenshot=a.png", &bank]).succeeds();
        let shown = [5, 30].map(|x| desk.picture("a.png").get_pixel(x, 5).0);
        assert_eq!(shown, [colours[0], [0; 3]], "{file}");
    }
}

#[test]
fn a_pupil_who_hands_in_something_else_gets_a_row_with_the_reason() {
    let desk = classroom();
    desk.write("class/Adam.bal", format!("scene \"field\"\n{WALL}"))
        .write("class/adam.docx", "PK")
        .write("class/field.txt", (". ".repeat(15) + "\n").repeat(10))
        .write("class/Bára.txt", WALL)
        .write("class/Cyril.bal.docx", "PK")
        .write("class/Cyril.png", "")
        .write("class/Dana", WALL)
        .write("class/Eva.txt", "I forgot.");
    let rows = rows(&desk, "wall", "class");
    let wanted = [
        "Adam 4 passed",
        "Bára 4 passed",
        "Cyril 0 unreadable",
        "Dana 0 unreadable",
        "Eva 0 broken",
    ];
    assert_eq!(brief(&rows), wanted);
    assert!(rows[2]["reason"].as_str().unwrap().starts_with("Cyril.bal.docx: No program"));
    let output = desk.baltik(&["grade", "wall", "class"]);
    output.fails(0, &["adam.docx", "Cyril.png"]);
    assert_eq!(output.stderr.lines().count(), 2);
}

#[test]
fn an_answer_is_right_in_each_language_of_the_solution_whichever_the_teachers_is() {
    let desk = classroom();
    desk.write("wall/exercise.toml", "[[part]]\ncompare = ['printed', 'texts']")
        .write("wall/solution.bal", "print \"one\"\nprint \"two\"")
        .write("wall/glossary.cs.txt", "\"one\" => \"jedna\"\n\"two\" => \"dvě\"")
        .write("class/cs.bal", "vypiš \"jedna\"\nvypiš \"dvě\"")
        .write("class/en.bal", "print \"one\"\nprint \"two\"")
        .write("class/wrong.bal", "vypiš \"jedna\"\nvypiš \"tři\"");
    desk.baltik(&["pack", "wall", "out"]).succeeds();
    for (exercise, language) in [("wall", "en"), ("wall", "cs"), ("wall", "hr"), ("out", "sk")] {
        let json = desk.baltik(&["grade", exercise, "class", "--json", "--lang", language]);
        let rows: Vec<_> = serde_json::from_str(&json.succeeds()).unwrap();
        assert_eq!(brief(&rows), ["cs 1 passed", "en 1 passed", "wrong 0 failed"], "{language}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_unzipping_or_a_windows_shell_has_mangled_still_lead_to_the_pupils() {
    use std::os::unix::ffi::OsStrExt;
    let desk = classroom();
    let mangled = |name: &[u8]| desk.path("5. třída").join(std::ffi::OsStr::from_bytes(name));
    std::fs::create_dir_all(mangled(b"\xacern\xec")).unwrap();
    std::fs::write(mangled(b"\xacern\xec/les.bal"), WALL).unwrap();
    std::fs::write(mangled(b"Ji\xfd\xa1.bal"), WALL).unwrap();
    std::fs::write(mangled(b"Ji\xfd\xa0.bal"), "step").unwrap();
    for folder in ["5. třída", "5. třída/", "5. třída\""] {
        assert_eq!(
            brief(&rows(&desk, "wall", folder)),
            ["Ji�FD�A0 0 failed", "Ji�FD�A1 4 passed", "�ACern�EC 4 passed"]
        );
    }
}
