//! An X server of the test's own, with the product's window on it.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::harness::Desk;

/// A process that does not outlive its test.
pub(super) struct Running(Option<Child>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            _ = child.kill();
            _ = child.wait();
        }
    }
}

pub(super) struct Display {
    pub(super) name: String,
    _server: Running,
}

pub(super) struct Window<'a> {
    display: &'a Display,
    pub(super) id: String,
    process: Running,
}

/// Waits for something that another process does. The limit only keeps a failure from hanging.
#[track_caller]
pub(super) fn eventually(mut has_happened: impl FnMut() -> bool) {
    let pause = |_: &u32| std::thread::sleep(Duration::from_millis(50));
    assert!((0..1200).inspect(pause).any(|_| has_happened()));
}

impl Display {
    pub(super) fn with_layout(layout: &str) -> Self {
        let options =
            ["-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset", "-nolisten", "tcp"];
        let mut server = Command::new("Xvfb")
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = Self { name: format!(":{}", number.trim()), _server: Running(Some(server)) };
        // The server takes its layout from the first keyboard that is used, so one key comes first.
        display.tool("xdotool", "key Shift_L");
        display.tool("setxkbmap", layout);
        display
    }

    fn tool(&self, tool: &str, arguments: &str) -> String {
        let output = Command::new(tool)
            .args(arguments.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .expect(tool);
        String::from_utf8(output.stdout).unwrap()
    }

    /// Starts the product, with an input method named that is not running. The programs in the
    /// desk's `bin` come before the system's.
    pub(super) fn open(&self, desk: &Desk, arguments: &[&str]) -> Window<'_> {
        let mut command = desk.command();
        command
            .args(arguments)
            .envs([("DISPLAY", self.name.as_str()), ("XMODIFIERS", "@im=ibus")])
            .env("PATH", format!("{}:{}", desk.path("bin").display(), env::var("PATH").unwrap()))
            .stdout(Stdio::piped());
        let (process, mut id) = (Running(Some(command.spawn().unwrap())), String::new());
        eventually(|| {
            id = self.tool("xdotool", "search --onlyvisible --name Balt").trim().to_owned();
            !id.is_empty()
        });
        let window = Window { display: self, id, process };
        window.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0} sleep 1.5", window.id));
        window
    }
}

impl Window<'_> {
    pub(super) fn xdotool(&self, commands: &str) -> String {
        self.display.tool("xdotool", commands)
    }

    /// Presses keys by their codes, so that the layout decides what they type.
    pub(super) fn keys(&self, codes: &str) {
        self.xdotool(&format!("key --delay 30 {codes}"));
    }

    /// The button is down for no time at all, as under a finger on a touch screen.
    pub(super) fn click(&self, x: i32, y: i32) {
        self.xdotool(&format!("mousemove {x} {y} mousedown 1 mouseup 1"));
    }

    /// Closes the window with Ctrl+Q, and gives what the product printed.
    pub(super) fn close(mut self) -> String {
        self.keys("ctrl+q");
        eventually(|| self.process.0.as_mut().unwrap().try_wait().unwrap().is_some());
        let output = self.process.0.take().unwrap().wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }
}
