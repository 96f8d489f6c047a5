//! The headless command line: running, checking and translating programs.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::harness::{Desk, Output, in_project};

fn desk_with(source: &str) -> Desk {
    let desk = Desk::new();
    desk.write("a.bal", source);
    desk
}

fn run(desk: &Desk, flags: &[&str]) -> Output {
    desk.baltik(&[&["run", "a.bal", "--headless"], flags].concat())
}

fn state(desk: &Desk, flags: &[&str]) -> Value {
    serde_json::from_str(&run(desk, &[&["--state"], flags].concat()).succeeds()).unwrap()
}

#[test]
fn the_state_is_all_that_is_printed() {
    let desk = desk_with(
        "speed 9\nconjure 2\nleft\nstep\nwrite \"hi\", 9, 99\nprint 1\nbeep\nx = [1.5, nothing]",
    );
    let mut state = state(&desk, &[]);
    assert_eq!(state["cells"][9].take(), json!([1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]));
    assert_eq!(state["cells"].as_array().unwrap().len(), 10);
    assert!(state["picture"].as_str().unwrap().bytes().all(|digit| digit.is_ascii_hexdigit()));
    let wizard = json!({
        "x": 0, "y": 8, "facing": "north", "visible": true, "costume": null, "speed": 9
    });
    for (field, value) in [
        ("frame", json!(1)),
        ("status", json!("finished")),
        ("wizard", wizard),
        ("printed", json!(["1"])),
        ("texts", json!(["hi", "1"])),
        ("variables", json!({"x": [1.5, null]})),
        ("sounds", json!(1)),
        ("pointer", json!(true)),
    ] {
        assert_eq!(state[field], value, "{field}");
    }
}

#[test]
fn a_run_ends_with_the_program_the_input_or_the_frames() {
    let polling = "while not key_down(\"a\")\nend";
    for (source, input, flags, frame, status) in [
        ("wait 1 s", "", &[][..], 61, "finished"),
        ("wait_key", "", &[], 1, "waiting"),
        ("wait_key\nwait_key", "9 key a", &[], 9, "waiting"),
        (polling, "", &[], 36_000, "running"),
        (polling, "50 end", &[], 50, "running"),
        (polling, "50 end", &["--frames", "20"], 20, "running"),
        (polling, "7 key a\n50 end", &["--paused"], 7, "finished"),
    ] {
        let desk = desk_with(source);
        let state = state(desk.write("keys", input), &[&["--input", "keys"], flags].concat());
        assert_eq!((&state["frame"], &state["status"]), (&json!(frame), &json!(status)), "{input}");
    }
}

#[test]
fn the_seed_is_the_flags_else_the_input_files_else_0() {
    let desk = desk_with("print random(1, 1000000)");
    desk.write("keys", "seed 7");
    let printed = |flags: &[&str]| run(&desk, flags).succeeds();
    assert_eq!(printed(&[]), printed(&["--seed", "0"]));
    assert_ne!(printed(&[]), printed(&["--seed", "7"]));
    assert_eq!(printed(&["--input", "keys"]), printed(&["--seed", "7"]));
    assert_eq!(printed(&["--input", "keys", "--seed", "0"]), printed(&[]));
}

#[test]
fn a_recording_plays_the_same_run_and_warns_of_a_changed_program() {
    let source = "const N = 1\nprint ask(\"Name?\"), random(1, 1000000), N";
    let desk = desk_with(source);
    let flags = "run a.bal --headless --state --seed 3 --set n=8 --record take";
    let first = desk.baltik_typing(&Vec::from_iter(flags.split(' ')), "Jiří #1\n").succeeds();
    assert!(first.contains("\"Jiří #1 ") && first.contains(" 8\""), "{first}");
    let again = run(&desk, &["--state", "--input", "take"]);
    assert_eq!((again.stdout, again.stderr), (first, String::new()));
    desk.write("a.bal", format!("{source}\nstep"));
    run(&desk, &["--input", "take"]).fails(0, &["warning", "a.bal", "has changed"]);
}

#[test]
fn questions_are_answered_from_standard_input_unless_there_is_an_input_file() {
    let desk = desk_with("print ask(\"Name?\")\nprint ask_number(\"Age?\") + 1\nprint ask + \"!\"");
    let typing = |typed: &[u8], flags: &[&str]| {
        desk.baltik_typing(&[&["run", "a.bal", "--headless"], flags].concat(), typed).succeeds()
    };
    assert_eq!(typing("Žofie\r\nnine\r\n8,5\r\nlast".as_bytes(), &[]), "Žofie\n9.5\nlast!\n");
    assert_eq!(typing(b"\xff\xfe\x7d\x01\n\x008\0\n\0a\0", &[]), "Ž\n9\na!\n");
    desk.write("keys", "5 type Ivo\n6 key enter");
    assert_eq!(typing(b"1\n2\n", &["--input", "keys"]), "Ivo\n");
}

#[test]
fn an_exercise_gets_its_first_worlds_answers_unless_others_are_given() {
    let desk = Desk::new();
    desk.write("sum/exercise.toml", "[[world]]\nanswers = [2, 3]\n[[world]]\nanswers = [7, 7]")
        .write("sum/solution.bal", "print ask_number(\"a\") + ask_number(\"b\")")
        .write("input", "");
    let run = |flags: &[&str], typed: &str| {
        desk.baltik_typing(&[&["run", "sum", "--headless"], flags].concat(), typed).succeeds()
    };
    assert_eq!(run(&["--record", "recorded"], ""), "5\n");
    assert_eq!(run(&["--input", "recorded"], ""), "5\n");
    assert_eq!(run(&[], "10\n20\n"), "30\n");
    assert_eq!([run(&[], "10\n"), run(&["--input", "input"], "")], ["", ""]);
}

#[test]
fn a_wrong_input_file_is_named_with_its_line_and_cause() {
    let desk = desk_with("step");
    for (line, cause) in [
        ("key a", "frame number"),
        ("3 jump", "“jump” is not an event"),
        ("3 key rigth", "“rigth” is not a key"),
        ("3 click 5", "two whole numbers"),
        ("seed many", "seed 7"),
        ("baltik input 3", "newer version"),
    ] {
        desk.write("keys.txt", format!("# mine\n{line}"));
        run(&desk, &["--input", "keys.txt"]).fails(1, &["keys.txt: line 2", cause]);
    }
}

#[test]
fn a_wrong_call_gives_2_and_says_what_is_wrong() {
    let desk = desk_with("const D1 = 5");
    for (call, cause) in [
        ("chekc", "Did you mean “check”"),
        ("run --headless", "TARGET"),
        ("run nowhere --headless", "baltik list"),
        ("run a.bal --hedless", "Did you mean “--headless”"),
        ("run a.bal --headless --seed -1", "0 or more"),
        ("run a.bal --headless --frames", "needs a value"),
        ("run a.bal --headless --bank 200=x.png", "0 to 199"),
        ("run a.bal --headless --set D1", "D1=500"),
        ("run a.bal --headless --set D2=1", "It has these: D1"),
        ("run a.bal --headless --set D1=lots", "needs a number"),
        ("translate a.bal", "--to"),
        ("translate a.bal --to de", "cs, sk, hr or en"),
        ("bank", "list, show, convert"),
        ("bank convert 0 out.jpg", ".png or .bmp"),
        ("bank --lang cs", "chyba: Vyber"),
        ("--lang=sk chekc", "Nemá to byť"),
    ] {
        let output = desk.baltik(&Vec::from_iter(call.split(' ')));
        output.fails(2, &[cause]);
        assert_eq!(output.stdout, "");
    }
}

#[test]
fn help_is_in_the_systems_language_unless_one_is_chosen() {
    let desk = Desk::new();
    let croatian = desk.command().env("LANGUAGE", "hr_HR").arg("--help").output().unwrap();
    assert!(
        cfg!(not(target_os = "linux"))
            || croatian.stdout.starts_with("Baltík: programiranje".as_bytes())
    );
    assert!(desk.baltik(&["run", "--help", "--lang", "cs"]).succeeds().contains("Použití: baltik"));
    let grade = desk.baltik(&["grade", "--help"]).succeeds().to_owned();
    assert!(grade.rfind("<EXERCISE>") < grade.rfind("<DIR>"), "{grade}");
    assert!(desk.baltik(&["--version"]).succeeds().contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn an_error_shows_its_place_and_the_rest_is_still_saved() {
    let desk = desk_with("print 1\nžluť = \"kůň\" + [][0]");
    let output = run(&desk, &["--state", "--screenshot", "last.png"]);
    output.fails(1, &["a.bal:2:16", "žluť = \"kůň\" + [][0]", "^^^^^", "empty"]);
    assert!(output.stdout.contains("\"status\":\"error\""));
    assert_eq!(desk.picture("last.png").dimensions(), (585, 290));
    let desk = desk_with("step");
    let output = run(&desk, &["--screenshot", "no/last.png", "--record", "take"]);
    output.fails(1, &["last.png could not be saved", "folder does not exist"]);
    assert!(desk.read("take").ends_with(" end\n"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = desk_with("repeat forever\nprint \"a line that is long enough\"\nend");
    let mut command = desk.command();
    command.args(["run", "a.bal", "--headless"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_gif_has_the_programs_size_and_time_and_ends_on_the_screenshot() {
    let desk = desk_with("screen 120, 60\nfor x from 0 to 2\nput 12, x, 1\nwait 1 s\nend");
    run(&desk, &["--gif", "a.gif", "--screenshot", "a.png"]).succeeds();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options.read_info(std::fs::File::open(desk.path("a.gif")).unwrap()).unwrap();
    let mut screen = image::RgbImage::new(film.width().into(), film.height().into());
    let mut delays = Vec::new();
    while let Some(frame) = film.read_next_frame().unwrap() {
        let width = u32::from(frame.width);
        for (at, pixel) in (0..).zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (u32::from(frame.left) + at % width, u32::from(frame.top) + at / width);
            screen.put_pixel(x, y, image::Rgb([pixel[0], pixel[1], pixel[2]]));
        }
        delays.push(frame.delay);
    }
    assert!(delays.len() == 3 && delays[0].abs_diff(100) <= 4, "{delays:?}");
    assert!(screen.dimensions() == (120, 60) && screen == desk.picture("a.png"));
}

#[test]
fn check_goes_through_every_file_and_runs_none() {
    let desk = desk_with("print 1 div 0");
    desk.write("warned.bal", "conjure 77001")
        .write("wrong.bal", "stpe\nlfet")
        .write("b.bal", [0, 1, 2]);
    let checked = desk.baltik(&["check", "a.bal", "warned.bal"]).succeeds();
    assert_eq!(checked, "a.bal: no mistakes\nwarned.bal: no mistakes, 1 warning\n");
    let output = desk.baltik(&["check", "wrong.bal", "gone.bal", "b.bal", "a.bal"]);
    output.fails(
        1,
        &["wrong.bal:1:1", "wrong.bal:2:1", "gone.bal: There is no", "b.bal: This is not"],
    );
    assert_eq!(output.stdout, "a.bal: no mistakes\n");
}

#[test]
fn translating_keeps_the_layout_and_moves_a_name_out_of_a_words_way() {
    let desk = desk_with("vlevo = 2 // mine\nrepeat  vlevo\n\tconjure tree\n\tleft\nend\n");
    let czech = desk.baltik(&["translate", "a.bal", "--to", "cs"]).succeeds();
    assert_eq!(czech, "vlevo = 2 // mine\nopakuj  vlevo\n\tčaruj smrk\n\tvlevo\nkonec\n");
    desk.write("a.bal", "pravda = 1\nprint pravda, true");
    let czech = desk.baltik(&["translate", "a.bal", "--to", "cs"]).succeeds();
    assert_eq!(czech, "pravda_ = 1\nvypiš pravda_, pravda\n");
    desk.write("a.bal", "stpe").baltik(&["translate", "a.bal", "--to", "cs"]).fails(1, &["“step”"]);
    desk.write("a.bal", "REPEAT 1+2\nput(2,0,0)# x\n   end");
    assert_eq!(
        desk.baltik(&["format", "a.bal"]).succeeds(),
        "repeat 1 + 2\n    put 2, 0, 0  # x\nend\n"
    );
}

#[test]
fn a_program_is_found_and_read_however_it_was_saved() {
    let source = "vypiš „žluťoučký kůň“\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, asked, bytes) in [
        ("LES.BAL", "les.bal", utf16),
        ("les.bal.txt", "les.bal", source.into()),
        ("Les.bal", "les", format!("\u{feff}{source}").into()),
        ("Jiří Černý/žába.bal", "Jiří Černý/zaba.bal", source.into()),
    ] {
        let output = Desk::new().write(file, bytes).baltik(&["run", asked, "--headless"]);
        assert_eq!(output.succeeds(), "žluťoučký kůň\n");
    }
    Desk::new().write("a.bal/inside", "").baltik(&["check", "a.bal"]).fails(1, &["a folder"]);
}

#[test]
fn the_second_version_of_scenes_and_of_input_files_opens() {
    let desk = Desk::new();
    for name in ["long.scene", "record.input"] {
        desk.write(name, std::fs::read(in_project("tests/formats").join(name)).unwrap());
    }
    desk.write("a.bal", "scene \"long\"\nprint item(19, 9), recall(\"best\")");
    let printed =
        desk.baltik(&["run", "a.bal", "--headless", "--input", "record.input"]).succeeds();
    assert_eq!(printed, "12 [12, \"Jiří\"]\n");
}

#[test]
fn a_scene_is_found_by_its_name_in_any_language_and_a_copy_does_not_take_those() {
    let desk = Desk::new();
    let scene = std::fs::read_to_string(in_project("tests/formats/named.scene")).unwrap();
    let other = scene.replace("\n2 ", "\n3 ");
    desk.write("named.scene", &scene).write("copy.scene", &other).write("other.scene", &other);
    desk.write("a.bal", "scene \"Spilja\"\nprint item(0, 0), \"named\"\nscene \"copy\"");
    assert_eq!(desk.baltik(&["run", "a.bal", "--headless"]).succeeds(), "2 named\n");
    let in_czech = || desk.baltik(&["translate", "a.bal", "--to", "cs"]).succeeds();
    let texts = |program: &str| Vec::from_iter(program.split('"').skip(1).step_by(2)).join(" ");
    assert_eq!(texts(&in_czech()), "jeskyně named copy");
    // A file of that name comes first, so the translation must not lead to it.
    desk.write("jeskyně.scene", other.replace("names", "#"));
    assert_eq!(texts(&in_czech()), "Spilja named copy");
    desk.write("copy.scene", scene.replace(" špilja", ""));
    desk.baltik(&["run", "a.bal", "--headless"]).fails(1, &["copy.scene", "four words"]);
}

/// The samples stay as they are: files that users have saved must open in every later release.
#[test]
fn the_first_version_of_every_format_opens() {
    let [program, recording] = ["dragon.bal", "dragon.input"]
        .map(|name| in_project("tests/formats").join(name).into_os_string().into_string().unwrap());
    let desk = Desk::new();
    let output = desk.baltik(&[
        "run",
        &program,
        "--headless",
        "--input",
        &recording,
        "--screenshot",
        "a.png",
    ]);
    assert_eq!(output.stderr, "");
    assert_eq!(output.succeeds(), "30001 30002 sever\nJiří 55361 3\nvpravo klik 120 45\n");
    assert_eq!(desk.picture("a.png").get_pixel(136, 130).0, [0, 160, 0]);
}
