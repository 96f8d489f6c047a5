//! Runs the binary in a fresh folder, and compares pictures with the stored ones.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

/// A path below the project's folder.
pub(crate) fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// An empty folder to work in, which is removed afterwards.
pub(crate) struct Desk {
    folder: TempDir,
    /// Shell commands that limit the binary's process before it starts.
    limits: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Output {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), limits: None }
    }

    /// A desk whose binary has the 1 MB stack that Windows gives, and this much memory.
    pub(crate) fn capped(megabytes: u32) -> Self {
        Self::new().limited(&format!("ulimit -s 1024 && ulimit -d {}", megabytes << 10))
    }

    /// From now on, `sh` runs `limits` and then becomes the binary. Without `sh`, nothing changes.
    pub(crate) fn limited(self, limits: &str) -> Self {
        Self { limits: cfg!(unix).then(|| limits.to_owned()), ..self }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn picture(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }

    /// The binary with an English system, no display, and this folder as its home.
    pub(crate) fn command(&self) -> Command {
        let binary = env!("CARGO_BIN_EXE_baltik");
        let mut command = Command::new(if self.limits.is_some() { "sh" } else { binary });
        if let Some(limits) = &self.limits {
            command.args(["-c", &format!("{limits} && exec \"$0\" \"$@\""), binary]);
        }
        command.current_dir(self.folder.path()).env_remove("DISPLAY");
        command.envs([("LANGUAGE", "en"), ("LC_ALL", "C")]).env("HOME", self.folder.path());
        command
    }

    pub(crate) fn baltik(&self, arguments: &[impl AsRef<OsStr>]) -> Output {
        self.baltik_typing(arguments, "")
    }

    pub(crate) fn baltik_typing(
        &self,
        arguments: &[impl AsRef<OsStr>],
        typed: impl AsRef<[u8]>,
    ) -> Output {
        let mut command = self.command();
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // The program may well end without reading it.
        _ = child.stdin.take().unwrap().write_all(typed.as_ref());
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stderr.contains("panicked"), "{stderr}");
        let code = output.status.code().unwrap_or_else(|| panic!("{}: {stderr}", output.status));
        if let Some(runs) = std::env::var_os("BALTIK_RUNS").filter(|_| typed.as_ref().is_empty()) {
            self.leave_for_browser(Path::new(&runs), arguments, &stdout);
        }
        Output { code, stdout, stderr }
    }

    /// Copies a run that has printed its state, for `web/test/states.test.js` to repeat.
    fn leave_for_browser(&self, runs: &Path, arguments: &[impl AsRef<OsStr>], stdout: &str) {
        let arguments = Vec::from_iter(arguments.iter().map(|it| it.as_ref().to_string_lossy()));
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let is_wanted = ["language::", "exercises::"].iter().any(|module| test.starts_with(module));
        if !is_wanted || !arguments.iter().any(|it| it == "--state") || !stdout.starts_with('{') {
            return;
        }
        std::fs::create_dir_all(runs).unwrap();
        let folder = TempDir::new_in(runs).unwrap().keep();
        assert!(
            Command::new("cp")
                .arg("-R")
                .arg(self.path("."))
                .arg(folder.join("files"))
                .status()
                .unwrap()
                .success()
        );
        let call =
            serde_json::json!({ "test": test, "arguments": arguments, "state": stdout.trim() });
        std::fs::write(folder.join("call.json"), call.to_string()).unwrap();
    }
}

impl Output {
    #[track_caller]
    pub(crate) fn succeeds(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    /// Checks the exit code, and that the error has all of the `words`.
    #[track_caller]
    pub(crate) fn fails(&self, code: i32, words: &[&str]) {
        assert!(
            self.code == code && words.iter().all(|word| self.stderr.contains(word)),
            "{self:?}"
        );
    }
}

/// Where a headless run ended.
pub(crate) struct Played {
    pub(crate) state: Value,
    pub(crate) picture: RgbImage,
}

/// Plays an exercise or a file headless with an input file, to its `end` if it has one.
#[track_caller]
pub(crate) fn play(target: &str, input: &str, flags: &[&str]) -> Played {
    let desk = Desk::new();
    desk.write("input", input);
    let fixed =
        ["run", target, "--headless", "--state", "--input", "input", "--screenshot", "last.png"];
    let output = desk.baltik(&[&fixed, flags].concat());
    assert_eq!(output.stderr, "");
    Played {
        state: serde_json::from_str(&output.succeeds()).unwrap(),
        picture: desk.picture("last.png"),
    }
}

impl Played {
    pub(crate) fn frame(&self) -> u64 {
        self.state["frame"].as_u64().unwrap()
    }

    pub(crate) fn wizard(&self) -> (i64, i64) {
        let wizard = &self.state["wizard"];
        (wizard["x"].as_i64().unwrap(), wizard["y"].as_i64().unwrap())
    }

    /// The columns and rows of the cells that hold an item.
    pub(crate) fn cells_with(&self, item: i64) -> Vec<(i64, i64)> {
        let cells = (0..10).flat_map(|y| (0..15).map(move |x| (x, y)));
        cells.filter(|(x, y)| self.state["cells"][*y as usize][*x as usize] == item).collect()
    }

    pub(crate) fn texts(&self) -> Vec<&str> {
        self.state["texts"].as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Compares the picture with `tests/pictures/NAME.png`; `BALTIK_BLESS=1` stores it instead.
    #[track_caller]
    pub(crate) fn looks_like(&self, name: &str) {
        let stored = in_project(&format!("tests/pictures/{name}.png"));
        if std::env::var_os("BALTIK_BLESS").is_some() {
            self.picture.save(&stored).unwrap();
        }
        if !image::open(&stored).is_ok_and(|stored| stored.into_rgb8() == self.picture) {
            let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
            self.picture.save(&actual).unwrap();
            panic!("{} differs from {}", actual.display(), stored.display());
        }
    }
}
