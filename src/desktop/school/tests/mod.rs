//! A real server on loopback, asked as browsers ask it.

mod access;
mod marks;
mod stored;
mod work;

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::database::Queries;
use super::site::Site;
use super::{Launch, School};
use crate::classroom::Sending;
use crate::core::locale::Language;
use crate::project::{Folder, Label, Packed, archive};
use crate::system::fake::{Computer, in_source_tree};

const SITE: Site = Site(&[("index.html", b"<body>"), ("pages.js", b"")]);
const SOLVED: &str = "step\nstep\nstep\nstep\nleft\nstep\nstep\nright\nstep\nstep\nleft\nstep\n";
/// It earns 1 of the 3 points of `way-home`.
const HALF: &str = "step\nstep\nstep\nstep\n";

struct Server {
    school: Arc<School>,
    pc: Computer,
    folder: TempDir,
    teacher: Browser,
}

#[derive(Clone)]
struct Browser {
    host: String,
    headers: Vec<(&'static str, String)>,
}

struct Answer {
    status: u16,
    head: String,
    body: Vec<u8>,
}

/// A pupil's tab.
struct Tab {
    id: i64,
    browser: Browser,
    writer: String,
    serial: i64,
    since: i64,
}

fn launch(folder: &TempDir) -> Launch {
    Launch {
        folder: folder.path().to_owned(),
        socket: (Ipv4Addr::LOCALHOST, 0).into(),
        address: None,
        language: Language::English,
    }
}

impl Server {
    fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap())
    }

    fn in_folder(folder: TempDir) -> Self {
        let pc = Computer::new();
        let listening = launch(&folder).listen_with(pc.system.clone(), SITE).unwrap();
        let (school, key) = (Arc::clone(&listening.school), listening.teachers_address().unwrap());
        let (host, path) = key.strip_prefix("http://").unwrap().split_once('/').unwrap();
        std::thread::spawn(|| listening.run());
        let nobody = Browser { host: host.to_owned(), headers: Vec::new() };
        let teacher = nobody.with(
            "Cookie",
            nobody.get(&format!("/{path}")).header("set-cookie").split(';').next().unwrap(),
        );
        Self { school, pc, folder, teacher }
    }

    fn nobody(&self) -> Browser {
        Browser { headers: Vec::new(), ..self.teacher.clone() }
    }

    /// Gives the path of its board. It has `way-home` for today.
    fn class(&self, name: &str, pupils: &str) -> String {
        let page = self.teacher.post("/teacher/classes", &[("name", name)]);
        let class = page.header("location").trim_end_matches("/pupils").to_owned();
        self.teacher.post(&format!("{class}/pupils"), &[("names", pupils)]).ok();
        self.teacher.post(&format!("{class}/exercises"), &[("today", "way-home")]).ok();
        class
    }

    /// Signs in the latest pupil with this name.
    fn tab(&self, name: &str) -> Tab {
        let sql = "SELECT id, password FROM pupil WHERE name = ? ORDER BY id DESC";
        let (id, password): (i64, String) = self.school.data().first(sql, [name]).unwrap().unwrap();
        let seat = self
            .nobody()
            .post("/api/enter", &[("pupil", &id.to_string()), ("password", &password)])
            .json();
        let token = seat["token"].as_str().unwrap();
        Tab {
            id,
            browser: self.nobody().with("Authorization", &format!("Bearer {token}")),
            writer: token.to_owned(),
            serial: 0,
            since: 0,
        }
    }

    /// Waits for the marking to show on a teacher's page. The limit only keeps a failure from hanging.
    #[track_caller]
    fn wait_for(&self, path: &str, words: &str) -> String {
        for _ in 0..600 {
            let page = self.teacher.get(path).text();
            if page.contains(words) {
                return page;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("{words} never shows in {}", self.teacher.get(path).text());
    }
}

impl Browser {
    fn with(&self, name: &'static str, value: &str) -> Self {
        let mut browser = self.clone();
        browser.headers.push((name, value.to_owned()));
        browser
    }

    fn ask(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        let mut request = format!("{method} {path} HTTP/1.1\r\nConnection: close\r\n");
        let usual = [("Host", self.host.clone()), ("Content-Length", body.len().to_string())];
        let usual =
            usual.iter().filter(|(name, _)| self.headers.iter().all(|(own, _)| own != name));
        usual
            .chain(&self.headers)
            .for_each(|(name, value)| request += &format!("{name}: {value}\r\n"));
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        stream.write_all(&[request.as_bytes(), b"\r\n", body].concat()).unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let body =
            answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(answer).unwrap();
        Answer { status: head[9..12].parse().unwrap(), head, body }
    }

    fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, b"")
    }

    fn post(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        self.with("Content-Type", "application/x-www-form-urlencoded").ask(
            "POST",
            path,
            form.as_bytes(),
        )
    }

    fn upload(&self, path: &str, files: &[(&str, &[u8])]) -> Answer {
        let part = |(name, bytes): &(&str, &[u8])| {
            let head = format!(
                "--cut-here\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n"
            );
            [head.as_bytes(), bytes, b"\r\n"].concat()
        };
        let body = Vec::from_iter(files.iter().flat_map(part).chain(*b"--cut-here--\r\n"));
        self.with("Content-Type", "multipart/form-data; boundary=cut-here").ask("POST", path, &body)
    }
}

impl Answer {
    fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    fn ok(self) -> Self {
        assert!(self.status < 400, "{} {}", self.status, self.text());
        self
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_slice(&self.ok().body).unwrap()
    }

    #[track_caller]
    fn header(&self, name: &str) -> &str {
        let found = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        found.unwrap_or_else(|| panic!("no {name} in {}{}", self.head, self.text()))
    }
}

impl Tab {
    fn change(&mut self, path: &str, bytes: &[u8]) -> Value {
        self.serial += 1;
        json!({ "path": path, "time": 1, "bytes": BASE64_STANDARD.encode(bytes), "base": self.since, "writer": self.writer, "serial": self.serial })
    }

    fn ask(&self, mut request: Value) -> Answer {
        request["since"] = self.since.into();
        self.browser.ask("POST", "/api/sync", request.to_string().as_bytes())
    }

    #[track_caller]
    fn sync(&mut self, request: Value) -> Value {
        let reply = self.ask(request).json();
        self.since = reply["revision"].as_i64().unwrap();
        reply
    }

    #[track_caller]
    fn save(&mut self, path: &str, bytes: &[u8]) -> Value {
        let change = self.change(path, bytes);
        self.sync(json!({ "changes": [change] }))
    }

    fn send(&mut self, sending: Sending, exercise: &str, source: &str) {
        let label = Label {
            program: "program.bal".to_owned(),
            pupil: "Eva Tajná".to_owned(),
            ..Label::default()
        };
        let packed = Packed { label, files: vec![("program.bal".to_owned(), source.into())] };
        let change = self.change(&sending.path(exercise, "work"), &packed.to_zip().unwrap());
        self.sync(
            json!({ "changes": [change], "sighting": { "title": "", "exercise": exercise } }),
        );
    }

    /// What the tab is told of an exercise.
    fn assigned(&mut self, key: &str) -> Value {
        let all = self.sync(json!({}))["bulletin"]["exercises"].take();
        all.as_array().unwrap().iter().find(|it| it["key"] == key).cloned().unwrap_or_default()
    }
}

/// The texts of the files in a reply.
fn texts(files: &Value) -> Vec<String> {
    let text = |file: &Value| {
        String::from_utf8_lossy(
            &BASE64_STANDARD.decode(file["bytes"].as_str().unwrap_or_default()).unwrap(),
        )
        .into_owned()
    };
    files.as_array().unwrap().iter().map(text).collect()
}

/// The key that [`fence`] gets.
const FENCE: &str = "class - fence";

/// A teacher's own exercise: 4 points from the check, and 2 from a person.
fn fence() -> Vec<u8> {
    let folder = Folder(in_source_tree("tests/formats/exercise"));
    archive::pack(folder.read_all(&folder.paths(3)).unwrap()).unwrap()
}
