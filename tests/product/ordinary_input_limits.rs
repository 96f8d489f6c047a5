//! Both sides of each limit in `docs/limits.md`, with little memory and a small stack.

use std::fs::File;
use std::io::{Cursor, Write};

use image::GrayImage;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::grading::{WALL, brief, rows, zipped};
use crate::harness::{Desk, Output};

const MB: usize = 1 << 20;

/// A desk with the exercise `wall`, which is worth a point, and a program that asks.
fn desk(megabytes: u32) -> Desk {
    let desk = Desk::capped(megabytes);
    desk.write("wall/exercise.toml", "[[part]]\ncompare = 'cells'\n");
    desk.write("wall/solution.bal", WALL).write("wall/statement.md", "# A wall");
    desk.write("asks.bal", "print length(ask)\nprint ask");
    desk
}

fn call(desk: &Desk, call: &str) -> Output {
    desk.baltik(&Vec::from_iter(call.split(' ')))
}

/// The only row's status, or the reason why it is unreadable.
fn outcome(desk: &Desk, hand_ins: &str) -> String {
    let [row] = &rows(desk, "wall", hand_ins)[..] else { panic!("not one row") };
    row[if row["status"] == "unreadable" { "reason" } else { "status" }].as_str().unwrap().into()
}

fn grid() -> String {
    ("2 ".repeat(15) + "\n").repeat(10)
}

#[test]
fn a_file_has_64_mb_and_a_larger_one_is_not_even_read() {
    let (roomy, tight) = (desk(128), desk(32));
    for (desk, bytes, words) in [(roomy, 64 * MB, "not a PNG"), (tight, 64 * MB + 1, "64 MB")] {
        File::create(desk.path("a.png")).unwrap().set_len(bytes as u64).unwrap();
        call(&desk, "check a.png").fails(1, &["a.png", words]);
    }
    #[cfg(unix)]
    call(&desk(192), "check /dev/zero").fails(1, &["64 MB"]);
}

#[test]
fn a_small_file_of_data_has_1_mb() {
    let desk = desk(96);
    let board = ".M......\n........\n.S...T..\n".to_owned() + &"........\n".repeat(5);
    desk.write("a.bal", "helper choose_move(board)\nreturn [0, 0]\nend");
    call(&desk, "bank convert 100 bank30.png").succeeds();
    for (file, text, command) in [
        ("a.scene", grid(), "check a.scene"),
        ("bank30.txt", "1 dragon\n".into(), "check bank30.png"),
        ("wall/exercise.toml", "[[part]]\ncompare = 'cells'\n".into(), "check wall"),
        ("wall/glossary.en.txt", "a => b\n".into(), "check wall"),
        ("openings", "f6\n".into(), "gomoku match a.bal a.bal --openings openings"),
        ("board", board.clone(), "chess solve board"),
        ("-", board, "chess solve"),
    ] {
        // Lines this short take the most memory.
        let mut text = (text + &"#\n".repeat(MB / 2))[..MB].to_owned();
        let read = |text: &str| {
            desk.write(file, text).baltik_typing(&Vec::from_iter(command.split(' ')), text)
        };
        read(&text).succeeds();
        text.push('\n');
        read(&text).fails(1, &["1 MB"]);
        desk.write(file, &text[..MB]);
    }
    let label = r#"{"format": 1, "pupil": "Eva", "exercise": "wall", "program": "a.bal"}"#;
    for (bytes, wanted) in [(MB, "passed"), (MB + 1, "1 MB")] {
        let label = label.to_owned() + &" ".repeat(bytes - label.len());
        desk.write("eva/a.bal", WALL).write("eva/baltik-hand-in.json", label);
        assert!(outcome(&desk, "eva").contains(wanted), "{bytes}");
    }
}

#[test]
fn an_answer_keeps_1000_characters_of_a_line_of_1_mb() {
    let desk = desk(64);
    let answer = |length| {
        desk.baltik_typing(&["run", "asks.bal", "--headless"], "a".repeat(length) + "\nnext")
    };
    for (length, kept) in [(999, 999), (1000, 1000), (MB - 1, 1000)] {
        assert_eq!(answer(length).succeeds(), format!("{kept}\nnext\n"));
    }
    answer(MB).fails(0, &["standard input", "1 MB"]);
}

#[test]
fn a_scene_has_16_layers_and_a_picture_52_megapixels() {
    let desk = desk(320);
    call(desk.write("a.scene", grid().repeat(16)), "check a.scene").succeeds();
    call(desk.write("a.scene", grid().repeat(17)), "check a.scene").fails(1, &["16 layers"]);
    let cut = |width, height| {
        GrayImage::new(width, height).save(desk.path("a.bmp")).unwrap();
        call(&desk, "bank convert a.bmp cut.png --cut")
    };
    cut(5712, 4284).succeeds();
    cut(8000, 6501).fails(1, &["6501", "52 million"]);
    cut(1, 16_385).fails(1, &["16385", "16384"]);
}

#[test]
fn an_input_file_has_two_million_events_within_a_million_pixels() {
    let desk = desk(256);
    let play = |text: &str| call(desk.write("keys", text), "run asks.bal --headless --input keys");
    let full = format!("1 type {}\n", "a".repeat(999_999));
    assert_eq!(play(&format!("{full}1 key enter")).succeeds(), "1000\n");
    play(&format!("{full}1 key enter\n2 up a")).fails(1, &["line 3", "2000000 events"]);
    play(&format!("1 type {}", "a".repeat(16 * MB))).fails(1, &["line 1", "2000000 events"]);
    play("1 move -1000000 1000000").succeeds();
    play("1 move 0 1000001").fails(1, &["at most 1000000"]);
}

#[test]
fn a_world_has_100_seeds_and_a_part_10000_points() {
    let desk = desk(384);
    let check = |seeds: usize, points: u32| {
        let seeds = Vec::from_iter(0..seeds);
        let text =
            format!("[[world]]\nseeds = {seeds:?}\n[[part]]\nuses = 'loop'\npoints = {points}");
        call(desk.write("wall/exercise.toml", text), "check wall")
    };
    check(100, 10_000).succeeds();
    check(101, 1).fails(1, &["100"]);
    check(1, 10_001).fails(1, &["points", "10"]);
    let deep = format!("topic = {}", "[".repeat(100_000));
    call(desk.write("wall/exercise.toml", deep), "check wall").fails(1, &["line 1"]);
}

/// A zip with a right program, and with these many copies of a file.
fn copies(count: usize, name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut packed = ZipArchive::new(Cursor::new(zipped(&[("a", bytes)]))).unwrap();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..count {
        // Copying a packed entry saves packing all those megabytes.
        let name = name.replace('#', &number.to_string());
        zip.raw_copy_file_rename(packed.by_index(0).unwrap(), name).unwrap();
    }
    zip.start_file("a.bal", SimpleFileOptions::default()).unwrap();
    zip.write_all(WALL.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_programs_banks_have_128_mb_and_its_scenes_2() {
    let desk = desk(448);
    let mut bank = std::fs::read(crate::harness::in_project("sprites/bank21.png")).unwrap();
    bank.resize(8 * MB, 0);
    for (count, wanted) in [(16, "passed"), (17, "128 MB")] {
        desk.write("banks/eva.zip", copies(count, "bank#.png", &bank));
        assert!(outcome(&desk, "banks").contains(wanted), "{count}");
    }
    let scene = (grid() + &" ".repeat(MB))[..MB].to_owned();
    (0..3).for_each(|number| _ = desk.write(&format!("scenes/eva/{number}.scene"), &scene));
    for (count, is_refused) in [(2, false), (3, true)] {
        let source: String = (0..count).map(|number| format!("scene \"{number}\"\n")).collect();
        let rows = rows(desk.write("scenes/eva/a.bal", source), "wall", "scenes");
        assert_eq!(rows[0]["reason"].as_str().unwrap().contains("2 MB"), is_refused, "{}", rows[0]);
    }
}

#[test]
fn the_zips_in_a_pupils_zip_have_256_mb() {
    // A zip may have anything before its first file.
    let (desk, inner) = (desk(448), zipped(&[]));
    let inner = [vec![0; 32 * MB - inner.len()], inner].concat();
    for (count, wanted) in [(8, "eva 1 passed"), (9, "eva 1 passed several")] {
        desk.write("zips/eva.zip", copies(count, "#.zip", &inner));
        assert_eq!(brief(&rows(&desk, "wall", "zips")), [wanted], "the one too many is unreadable");
    }
}

#[test]
fn a_file_in_a_zip_has_64_mb() {
    let desk = desk(448);
    for (bytes, wanted) in [(64 * MB, "not a PNG"), (64 * MB + 1, "64 MB")] {
        let files = [("eva/bank30.png", &*vec![0; bytes]), ("eva/a.bal", WALL.as_bytes())];
        assert!(outcome(desk.write("one/eva.zip", zipped(&files)), "one").contains(wanted));
    }
}

#[test]
fn a_zip_or_a_folder_has_50000_entries() {
    let desk = desk(128);
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let write = |entries: usize| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        (1..entries).for_each(|number| zip.start_file(format!("eva/{number}"), stored).unwrap());
        zip.start_file("eva/a.bal", stored).unwrap();
        zip.write_all(WALL.as_bytes()).unwrap();
        desk.write("class.zip", zip.finish().unwrap().into_inner())
    };
    assert_eq!(outcome(write(50_000), "class.zip"), "passed");
    call(write(50_001), "grade wall class.zip").fails(1, &["50000 files"]);
    desk.write("class/eva.bal", WALL);
    let add = |number| File::create(desk.path(&format!("class/.{number}"))).map(drop).unwrap();
    (1..50_000).for_each(add);
    assert_eq!(outcome(&desk, "class"), "passed");
    add(0);
    call(&desk, "grade wall class").fails(1, &["50000 files"]);
}

#[test]
fn a_program_lies_12_folders_or_3_zips_deep_and_20_are_tried() {
    let desk = desk(64);
    for (depth, wanted) in [(12, "passed"), (13, "12 deep"), (300, "12 deep")] {
        let path = format!("{}a.bal", "a/".repeat(depth));
        desk.write(&format!("{depth}/{path}"), WALL);
        desk.write("class.zip", zipped(&[(&path, WALL.as_bytes())]));
        for hand_ins in [&depth.to_string(), "class.zip"] {
            assert!(outcome(&desk, hand_ins).contains(wanted), "{hand_ins}, {depth}");
        }
    }
    let mut zip = zipped(&[("a.bal", WALL.as_bytes())]);
    for wanted in ["passed", "passed", "passed", "too many other zips"] {
        assert!(outcome(desk.write("zips/a.zip", &zip), "zips").contains(wanted));
        zip = zipped(&[("a.zip", &zip)]);
    }
    desk.write("many/eva/z.bal", WALL).write("many/ivo.bal", WALL);
    for (wrong, wanted) in [(19, "eva 1 passed several"), (20, "eva 0 failed several")] {
        (0..wrong).for_each(|number| _ = desk.write(&format!("many/eva/{number}.bal"), "step"));
        assert_eq!(brief(&rows(&desk, "wall", "many")), [wanted, "ivo 1 passed"]);
    }
}

#[test]
fn a_player_lies_4_folders_deep() {
    let desk = desk(128);
    let player = "helper choose_move(board)\nreturn [0, 0]\nend";
    desk.write("near/a/a/a/a/eva.bal", player).write("far/a/a/a/a/a/eva.bal", player);
    desk.write("openings", "f6");
    assert!(call(&desk, "gomoku match near near --openings openings").succeeds().contains("eva"));
    call(&desk, "gomoku match far near").fails(1, &["no .bal file", "4 "]);
}

#[test]
fn nothing_is_read_from_outside_a_programs_an_exercises_or_a_pupils_folder() {
    let desk = desk(64);
    desk.write("secret.scene", grid()).write("secret.bal", WALL).write("secret.input", "1 end");
    let absolute = desk.path("secret").to_str().unwrap().replace('\\', "/");
    let mut paths = vec!["../secret", "below/../../secret", &absolute];
    desk.write("wall/below/inside.scene", grid());
    #[cfg(unix)]
    {
        let link = |to, name| std::os::unix::fs::symlink(desk.path(to), desk.path(name)).unwrap();
        for (to, name) in [
            ("secret.scene", "wall/link.scene"),
            ("secret.bal", "wall/link.bal"),
            ("secret.input", "wall/link.input"),
            ("", "wall/up"),
        ] {
            link(to, name);
        }
        paths.extend(["link", "up/secret"]);
        std::fs::create_dir_all(desk.path("class/eva")).unwrap();
        link("secret.bal", "class/eva/a.bal");
        link("class", "class/eva/loop");
        assert!(outcome(&desk, "class").contains("outside"));
    }
    let show = |path: &str| {
        call(desk.write("wall/a.bal", format!("scene \"{path}\"")), "run wall/a.bal --headless")
    };
    show("below/inside").succeeds();
    for path in paths {
        show(path).fails(1, &[if path == "link" { "outside" } else { "no scene" }]);
        for manifest in [
            format!("[[world]]\ninput = '{path}.input'\n[[part]]\nuses = 'loop'"),
            format!("[[world]]\nstart = '{path}.bal'\n[[part]]\nuses = 'loop'"),
            format!("[[part]]\ncheck = '{path}.bal'"),
        ] {
            call(desk.write("wall/exercise.toml", manifest), "check wall").fails(1, &["outside"]);
        }
    }
}
