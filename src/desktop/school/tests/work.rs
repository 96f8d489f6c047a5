//! A pupil's files, and the board.

use super::*;

const PROGRAM: &str = "Baltik/Eva/game/program.bal";

#[test]
fn work_follows_a_pupil_and_no_device_replaces_what_it_has_not_seen() {
    let server = Server::new();
    server.class("5.A", "Eva");
    let (mut laptop, mut tablet) = (server.tab("Eva"), server.tab("Eva"));
    laptop.save(PROGRAM, b"one");
    assert_eq!(texts(&tablet.sync(json!({}))["files"]), ["one"]);
    let late = laptop.change(PROGRAM, b"late");
    laptop.save(PROGRAM, b"two");
    let reply = tablet.save(PROGRAM, b"stale");
    assert_eq!(
        (&reply["refused"], texts(&reply["files"]).pop().unwrap()),
        (&json!([PROGRAM]), "two".to_owned())
    );
    // A request that the network has held up must not undo a later one.
    assert_eq!(texts(&laptop.sync(json!({ "changes": [late] }))["files"]), ["two"]);
    assert_eq!(tablet.save(PROGRAM, b"three")["refused"], json!([]));
    assert_eq!(texts(&server.tab("Eva").sync(json!({}))["files"]), ["three"]);
}

#[test]
fn the_board_groups_mistakes_and_shows_hands_and_who_is_stuck() {
    let server = Server::new();
    let tiles = server.class("5.A", "Eva\nJan\nOta\nIva") + "/tiles";
    let [mut eva, mut jan, mut ota, mut iva] =
        ["Eva", "Jan", "Ota", "Iva"].map(|name| server.tab(name));
    iva.send(Sending::Check, "way-home", "repeat forever\nleft\nend");
    eva.send(Sending::Check, "way-home", HALF);
    jan.send(Sending::Check, "way-home", "repeat 4\nstep\nend");
    ota.send(Sending::Check, "way-home", SOLVED);
    let page = server.wait_for(&tiles, "3/3");
    assert!(
        page.contains("2 pupils · ") && page.contains("1 pupil · ") && !page.contains("Stuck"),
        "{page}"
    );
    // A check that waits gives way to the pupil's next, so each has to be marked first.
    eva.send(Sending::Check, "way-home", "");
    ota.send(Sending::Check, "way-home", HALF);
    server.wait_for(&tiles, "✓ 1/3");
    eva.send(Sending::Check, "way-home", HALF);
    server.wait_for(&tiles, "Stuck: 3 failed checks");
    for _ in 0..6 {
        server.pc.clock.pass(Duration::from_secs(60));
        jan.sync(json!({}));
        ota.sync(json!({}));
    }
    jan.sync(json!({ "hand": true }));
    let page = server.teacher.get(&tiles).text();
    assert_eq!(
        (page.matches("no edit for 6 min").count(), page.matches("Hand up (1) Jan").count()),
        (1, 1)
    );
    server.teacher.post(&format!("/teacher/pupil/{}", jan.id), &[("action", "lower")]).ok();
    assert_eq!(jan.sync(json!({}))["bulletin"]["hand"], false);
}

#[test]
fn the_teacher_gets_a_program_with_no_name_in_it() {
    let server = Server::new();
    let class = server.class("5.A", "Eva");
    server.tab("Eva").send(Sending::HandIn, "way-home", SOLVED);
    server.wait_for(&format!("{class}/gradebook.csv"), "Eva;3");
    let packed =
        Packed::unzip(server.teacher.get("/teacher/pupil/1/work?exercise=way-home").ok().body)
            .unwrap();
    assert_eq!(
        (packed.label.pupil.as_str(), packed.program().unwrap().source.as_str()),
        ("", SOLVED)
    );
}

#[test]
fn all_of_a_pupils_free_work_can_be_opened() {
    let server = Server::new();
    server.class("5.A", "Eva");
    let mut eva = server.tab("Eva");
    for name in ["cat", "dog"] {
        eva.save(
            &format!("Baltik/pupils/me/projects/{name}/program.bal"),
            format!("print \"{name}\"").as_bytes(),
        );
    }
    let page = server.teacher.get("/teacher/pupil/1/mark?exercise=-").ok().text();
    let open = |rest: &str| {
        let zip = server
            .teacher
            .get(&format!("/teacher/pupil/1/work?project={}", rest.split('"').next().unwrap()))
            .ok()
            .body;
        Packed::unzip(zip).unwrap().program().unwrap().source
    };
    let sources = std::collections::BTreeSet::from_iter(page.split("project=").skip(1).map(open));
    assert_eq!(Vec::from_iter(sources), ["print \"cat\"", "print \"dog\""]);
}
