//! Opens the real window under Xvfb, and measures its first frame, its idle load and its memory.
//! It needs Linux, Xvfb and xdotool.

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

type Outcome<T> = Result<T, Box<dyn Error>>;

const STARTS: usize = 7;
const IDLE: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(10);

/// A process that ends when this is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

impl Process {
    /// The number after `label` in one of the kernel's files about it.
    fn figure(&self, file: &str, label: &str) -> Outcome<f64> {
        let text = std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id()))?;
        let number = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
        Ok(number.ok_or("no such figure")?.parse()?)
    }
}

struct Display<'a> {
    name: String,
    folder: &'a Path,
    _server: Process,
}

impl<'a> Display<'a> {
    /// A black screen whose pixels are a file in `folder`.
    fn start(folder: &'a Path) -> Outcome<Self> {
        let mut command = Command::new("Xvfb");
        command
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0 1920x1080x24 -fbdir".split(' '));
        command.arg(folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(command.spawn().map_err(|error| format!("Xvfb: {error}"))?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().ok_or("no pipe")?).read_line(&mut number)?;
        Ok(Self { name: format!(":{}", number.trim()), folder, _server: server })
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.folder);
        command.env("DISPLAY", &self.name).env("HOME", self.folder);
        command
    }

    /// Waits until the middle of the screen is black, or until it is not.
    fn wait_until_black_is(&self, wanted: bool) -> Outcome<()> {
        let (mut screen, began) = (File::open(self.folder.join("Xvfb_screen0"))?, Instant::now());
        let mut row = [0; 1920 * 4];
        while began.elapsed() < PATIENCE {
            screen.seek(SeekFrom::End(-540 * 1920 * 4))?;
            screen.read_exact(&mut row)?;
            if row.chunks(4).all(|pixel| pixel[..3] == [0; 3]) == wanted {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err("the screen did not change".into())
    }

    /// The window's process, and the time to its first picture.
    fn open(&self, arguments: &str) -> Outcome<(Process, Duration)> {
        self.wait_until_black_is(true)?;
        let began = Instant::now();
        let process = Process(self.command(env!("CARGO_BIN_EXE_baltik"), arguments).spawn()?);
        self.wait_until_black_is(false)?;
        Ok((process, began.elapsed()))
    }

    fn xdotool(&self, arguments: &str) -> Outcome<()> {
        let status = self.command("xdotool", arguments).status()?;
        status.success().then_some(()).ok_or_else(|| format!("xdotool {arguments}").into())
    }
}

fn measure() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("long.bal"), include_str!("long.bal").repeat(100))?;
    let display = Display::start(folder.path())?;
    println!(
        "| Screen | First frame, of 200 ms | Idle, of 3% | Peak memory, of 60 MB |\n|---|---|---|---|"
    );
    let screens = [
        (
            "the launcher, all cards",
            "",
            "mousemove 330 205 mousedown 1 sleep 0.1 mouseup 1 mousemove 700 700 click --repeat 60 5",
        ),
        ("2,000 lines, both views", "edit long.bal", "key ctrl+t sleep 1 key ctrl+t"),
    ];
    for (name, arguments, visit) in screens {
        let starts = (0..STARTS).map(|_| Ok(display.open(arguments)?.1));
        let mut starts = starts.collect::<Outcome<Vec<_>>>()?;
        starts.sort();
        let (window, _) = display.open(arguments)?;
        display.xdotool("search --name Balt windowmove 0 0 windowsize 1920 1080 windowfocus")?;
        display.xdotool(&format!("sleep 1 {visit} sleep 1 mousemove 700 900 sleep 1"))?;
        let (before, began) = (window.figure("schedstat", "")?, Instant::now());
        std::thread::sleep(IDLE);
        let load = (window.figure("schedstat", "")? - before) / began.elapsed().as_nanos() as f64;
        let megabytes = window.figure("status", "VmHWM:")? / 1024.0;
        let first = starts[STARTS / 2];
        println!("| {name} | {first:.0?} | {:.1}% | {megabytes:.0} MB |", 100.0 * load);
    }
    Ok(())
}

fn main() -> ExitCode {
    let outcome = measure().inspect_err(|error| eprintln!("error: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
