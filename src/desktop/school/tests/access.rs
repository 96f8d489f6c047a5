//! Who may ask what.

use super::super::routes::{Access, ROUTES};
use super::*;

const PRIVATE: &str = "print \"my diary\"";

/// A route's path for the first class and its first pupil.
fn filled(path: &str) -> String {
    path.replace("{class}", "1")
        .replace("{pupil}", "1")
        .replace("{number}", "a")
        .replace("{file}", "pages.js")
}

#[test]
fn every_route_keeps_a_pupils_work_from_nobody_a_classmate_and_another_class() {
    let server = Server::new();
    let class = server.class("5.A", "Eva\nJan");
    server.class("5.B", "Ota");
    server.teacher.upload(&format!("{class}/own"), &[("fence.zip", &fence())]).ok();
    let mut eva = server.tab("Eva");
    eva.save("Baltik/Eva/diary/program.bal", PRIVATE.as_bytes());
    eva.send(Sending::HandIn, "way-home", PRIVATE);
    server.wait_for(&format!("/teacher/pupil/{}/mark?exercise=way-home", eva.id), "my diary");
    let backup = || server.teacher.get(&format!("{class}/backup")).ok().body;
    let (before, secret) = (backup(), &server.teacher.headers[0].1["teacher=".len()..]);
    let forbidden = [PRIVATE, &BASE64_STANDARD.encode(PRIVATE), secret, "solution.bal"];
    for (route, name) in
        ROUTES.iter().flat_map(|route| ["", "Jan", "Ota"].map(|name| (route, name)))
    {
        server.pc.clock.pass(Duration::from_secs(1));
        let browser = if name.is_empty() { server.nobody() } else { server.tab(name).browser };
        let token = browser.headers.first().map_or("", |(_, value)| &value["Bearer ".len()..]);
        let browser = browser.with("Cookie", &format!("teacher={token}"));
        let path = filled(route.path);
        let path = path.replace("{key}", "0")
            + "?pupil=1&class=1&exercise=way-home&action=erase&sure=Eva&name=X&pause=1&renew=1";
        let body = if route.path == "/api/sync" {
            &br#"{"since": 0, "pupil": 1, "hand": false}"#[..]
        } else {
            b""
        };
        let answer = browser.ask(route.method.as_str(), &path, body);
        // The path says who may ask, so a wrong entry in the table shows here.
        let wanted = match route.path {
            "/key/{key}" | "/api/enter" => 403,
            path if path.starts_with("/teacher") => 403,
            path if path.starts_with("/api/") && name.is_empty() => 401,
            _ => 200,
        };
        assert_eq!(answer.status, wanted, "{path} as {name}");
        assert!(!forbidden.iter().any(|text| answer.text().contains(text)), "{path} as {name}");
    }
    assert!(backup() == before);
    assert_eq!(server.tab("Ota").browser.get("/api/exercises").json(), json!([]));
    let given = server.tab("Jan").browser.get("/api/exercises").json();
    assert!(
        given.to_string().contains("class/fence/statement.md")
            && !texts(&given).concat().contains("repeat 4")
    );
}

#[test]
fn every_page_of_the_teachers_opens_in_every_language_with_names_as_text() {
    let server = Server::new();
    let class = server.class("<i>A", "<i>Eva");
    let mut eva = server.tab("<i>Eva");
    eva.send(Sending::HandIn, "way-home", "print \"<i>\"");
    server.wait_for("/teacher/pupil/1/mark?exercise=way-home", "print");
    eva.sync(json!({ "hand": true, "sighting": { "title": "<i>" } }));
    server
        .teacher
        .post("/teacher/pupil/1/mark", &[("exercise", "way-home"), ("comment", "\"><i>")])
        .ok();
    server.teacher.post(&format!("{class}/control"), &[("note", "<i>")]).ok();
    let pages = ROUTES.iter().filter(|it| {
        it.method == "GET"
            && it.access != Access::Pupil
            && !it.path.ends_with("stage")
            && !it.path.starts_with("/key")
    });
    for (route, language) in pages.flat_map(|route| Language::ALL.map(|language| (route, language)))
    {
        let path = filled(route.path);
        let page = server
            .teacher
            .with("Accept-Language", language.code())
            .get(&format!("{path}?exercise=way-home"))
            .ok();
        assert!(
            !page.header("content-type").contains("html") || !page.text().contains("<i>"),
            "{path}"
        );
    }
}

#[test]
fn other_sites_and_other_names_are_refused() {
    let server = Server::new();
    let (class, teacher) = (server.class("5.A", "Eva"), &server.teacher);
    let pause =
        |browser: Browser| browser.post(&format!("{class}/control"), &[("pause", "1")]).status;
    for (name, value) in [
        ("Origin", "http://games.example"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "same-site"),
        ("Host", "games.example"),
    ] {
        assert_eq!(pause(teacher.with(name, value)), 403, "{name}");
    }
    assert_eq!(server.tab("Eva").sync(json!({}))["bulletin"]["is_paused"], false);
    assert_eq!(pause(teacher.with("Origin", &format!("http://{}", teacher.host))), 303);
    assert_eq!(server.tab("Eva").sync(json!({}))["bulletin"]["is_paused"], true);
}

#[test]
fn a_session_ends_with_signing_out_a_new_password_or_a_long_silence() {
    let server = Server::new();
    let class = server.class("5.A", "Eva");
    let ends: [&dyn Fn(&Tab); 3] = [
        &|tab| _ = tab.browser.post("/api/leave", &[]),
        &|_| _ = server.teacher.post("/teacher/pupil/1", &[("action", "password")]),
        &|_| server.pc.clock.pass(Duration::from_secs(3 * 3600)),
    ];
    for end in ends {
        let tab = server.tab("Eva");
        assert_eq!(tab.ask(json!({})).status, 200);
        end(&tab);
        assert_eq!(tab.ask(json!({})).status, 401);
    }
    server.teacher.post(&format!("{class}/control"), &[("open", "0")]).ok();
    assert_eq!(["/class/1", "/pupil/1"].map(|path| server.nobody().get(path).status), [403; 2]);
    server.teacher.post("/teacher/key", &[("renew", "1")]).ok();
    assert_eq!(server.teacher.get("/teacher").status, 403);
}

#[test]
fn what_is_too_large_too_often_or_malformed_is_refused() {
    let server = Server::new();
    server.class("5.A", "Eva");
    let mut eva = server.tab("Eva");
    assert_eq!(
        eva.browser.with("Content-Length", "9000000").ask("POST", "/api/sync", b"").status,
        413
    );
    assert_eq!(eva.browser.ask("POST", "/api/sync", b"{").status, 400);
    for path in ["", "/Baltik", "Baltik/../x", &"a/".repeat(20)] {
        let change = eva.change(path, b"");
        assert_eq!(eva.ask(json!({ "changes": [change] })).status, 400);
    }
    let full =
        Vec::from_iter((0..5).map(|at| {
            eva.save(&format!("Baltik/{at}.png"), &vec![0; 4 << 20])["unkept"].to_string()
        }));
    assert_eq!(full, ["[]", "[]", "[]", "[]", "[\"Baltik/4.png\"]"]);
    assert!((0..50).any(|_| eva.ask(json!({})).status == 429));
    server.pc.clock.pass(Duration::from_secs(6));
    assert_eq!(eva.ask(json!({})).status, 200);
}
