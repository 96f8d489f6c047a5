//! Saving where things go wrong: a misleading name, no home, a full disk, a kill.

use image::ImageFormat;

use crate::grading::{WALL, classroom};
use crate::harness::Desk;

/// Each call that saves a file of more than 1 KB, with that file.
#[cfg(unix)]
const SAVES: [(&str, &str); 7] = [
    ("run class/0.bal --headless --screenshot old.png", "old.png"),
    ("run class/0.bal --headless --gif old.gif", "old.gif"),
    ("run busy.bal --headless --input keys --record old.input", "old.input"),
    ("bank convert 0 old.bmp", "old.bmp"),
    ("bank show 0 -o old.png", "old.png"),
    ("grade wall class --csv old.csv", "old.csv"),
    ("grade wall class --html old.html", "old.html"),
];

/// A desk for [`SAVES`] on which no file can grow past 1 KB, and `trap` runs first.
#[cfg(unix)]
fn cramped(trap: &str) -> Desk {
    let desk = classroom().limited(&format!("{trap} && ulimit -c 0 && ulimit -f 1"));
    (0..40).for_each(|pupil| _ = desk.write(&format!("class/{pupil}.bal"), WALL));
    desk.write("busy.bal", "ask").write("keys", format!("1 type {}", "a".repeat(200)));
    desk
}

fn words(call: &str) -> Vec<&str> {
    call.split(' ').collect()
}

#[test]
fn a_picture_is_saved_in_the_format_that_its_name_says() {
    let desk = Desk::new();
    desk.write("a.bal", "put 2, 0, 0");
    for (name, format) in [
        ("a.JPG", ImageFormat::Jpeg),
        ("a.bmp", ImageFormat::Bmp),
        ("a.png", ImageFormat::Png),
        ("a.tmp", ImageFormat::Png),
        ("plain", ImageFormat::Png),
    ] {
        for call in ["run a.bal --headless --screenshot", "bank show 100 -o"] {
            desk.baltik(&words(&format!("{call} {name}"))).succeeds();
            let bytes = std::fs::read(desk.path(name)).unwrap();
            assert_eq!(image::guess_format(&bytes).unwrap(), format, "{call} {name}");
        }
    }
    assert!(desk.picture("a.bmp") == desk.picture("a.png"));
}

#[test]
fn a_name_that_promises_a_format_which_is_not_written_is_refused() {
    let desk = classroom();
    desk.write("class/a.bal", WALL);
    for (call, name, wanted) in [
        ("run wall --headless --screenshot", "a.gif", ".png, .bmp or .jpg"),
        ("run wall --headless --gif", "a.MP4", ".gif"),
        ("run wall --headless --record", "a.gif", "text file"),
        ("bank show 0 -o", "a.pdf", ".png"),
        ("grade wall class --csv", "a.xlsx", ".csv"),
        ("grade wall class --html", "a.pdf", ".html"),
        ("gomoku match starter starter --save", "a.csv", "text file"),
    ] {
        desk.baltik(&words(&format!("{call} {name}"))).fails(2, &[name, wanted]);
        assert!(!desk.path(name).exists());
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_told_of_and_leaves_the_old_file_whole_and_no_other() {
    let desk = cramped("trap '' XFSZ");
    let count = || desk.path("").read_dir().unwrap().count();
    for (call, file) in SAVES {
        let before = (desk.write(file, "old"), count()).1;
        desk.baltik(&words(call)).fails(1, &[file, "could not be saved", "disk is full"]);
        assert_eq!((desk.read(file), count()), ("old".to_owned(), before), "{call}");
    }
    desk.baltik(&["pack", "wall", "out"]).fails(1, &["disk is full"]);
    assert!(!desk.path("out").exists());
}

/// The system kills a process in the very write that passes the limit on a file's size.
#[test]
#[cfg(unix)]
fn a_kill_in_the_middle_of_saving_leaves_the_old_file_whole() {
    use std::os::unix::process::ExitStatusExt;
    let desk = cramped("true");
    for (call, file) in SAVES {
        let output = desk.write(file, "old").command().args(words(call)).output().unwrap();
        assert_eq!(output.status.signal(), Some(libc::SIGXFSZ), "{call}");
        assert_eq!(desk.read(file), "old", "{call}");
    }
}

#[test]
fn the_command_line_needs_no_home_folder() {
    let desk = classroom().limited("export HOME=\"$HOME/file/home\" TMPDIR=\"$HOME/file/tmp\"");
    desk.write("file", "").write("class/a.bal", WALL);
    for call in
        ["run wall --headless --gif a.gif", "grade wall class --html a.html", "pack wall out"]
    {
        desk.baltik(&words(call)).succeeds();
    }
}
