//! The gradebook.

use super::*;

#[test]
fn the_best_hand_in_counts_until_the_teacher_returns_it_or_overrides_it() {
    let server = Server::new();
    let sheet = server.class("5.A", "Eva\nJan\n=1+1") + "/gradebook.csv";
    let (mut eva, mut jan) = (server.tab("Eva"), server.tab("Jan"));
    eva.send(Sending::HandIn, "way-home", SOLVED);
    eva.send(Sending::HandIn, "way-home", HALF);
    jan.send(Sending::HandIn, "way-home", "stp");
    let lines = server.wait_for(&sheet, "Jan;0;0");
    assert!(lines.contains("Eva;3;3") && lines.contains("'=1+1;not handed in;0"), "{lines}");

    let mark = |fields: &[(&str, &str)]| {
        server.teacher.post("/teacher/pupil/1/mark?exercise=way-home", fields)
    };
    mark(&[("comment", "Use a loop."), ("return", "on")]).ok();
    let told = eva.assigned("way-home");
    assert_eq!((&told["comment"], &told["is_returned"]), (&json!("Use a loop."), &json!(true)));
    assert_eq!(jan.assigned("way-home")["comment"], "");
    eva.send(Sending::HandIn, "way-home", HALF);
    server.wait_for(&sheet, "Eva;1;1");
    assert_eq!(mark(&[("total", "2,5")]).status, 400);
    mark(&[("total", "2")]).ok();
    eva.send(Sending::HandIn, "way-home", SOLVED);
    server.wait_for("/teacher/class/1/gradebook", "new work");
    assert_eq!(eva.assigned("way-home")["score"], json!([2, 3]));
}

#[test]
fn a_teachers_own_exercise_is_marked_by_the_server_and_by_the_teacher() {
    let server = Server::new();
    let class = server.class("5.A", "Eva");
    server.teacher.ask("POST", "/teacher/offer", &fence()).ok();
    server.teacher.post(&format!("{class}/own"), &[("offered", "1")]).ok();
    let mut eva = server.tab("Eva");
    assert_eq!(eva.assigned(FENCE)["is_today"], true);
    eva.send(Sending::HandIn, FENCE, "repeat 4\nconjure 2\nstep\nend");
    server.wait_for(&format!("{class}/gradebook"), "to be marked");
    let extra = |points| {
        server
            .teacher
            .post("/teacher/pupil/1/mark", &[("exercise", FENCE), ("extra", points)])
            .status
    };
    assert_eq!([extra("3"), extra("1")], [400, 303]);
    assert_eq!(eva.assigned(FENCE)["score"], json!([5, 6]));

    let other = [
        ("fence/exercise.toml", "[[part]]\npoints = 4\ncompare = 'cells'"),
        ("fence/statement.md", "# Fence"),
        ("fence/solution.bal", "repeat 4\nconjure 2\nstep\nend"),
    ];
    for (answer, score) in [("keep", [5, 6]), ("replace", [4, 4])] {
        let asked = server
            .teacher
            .upload(&format!("{class}/own"), &other.map(|(path, text)| (path, text.as_bytes())));
        assert!(
            asked.text().contains("Keep both") && eva.assigned(FENCE)["score"] == json!([5, 6])
        );
        server
            .teacher
            .post(&format!("{class}/own"), &[("offered", "1"), ("namesakes", answer)])
            .ok();
        assert_eq!(
            [eva.assigned(FENCE), eva.assigned("class - fence-2")].map(|it| it["score"].clone()),
            [json!(score), Value::Null]
        );
        assert_eq!(eva.assigned("class - fence-2")["is_today"], true);
    }
    assert_eq!(
        server.teacher.upload(&format!("{class}/own"), &[("photo.zip", b"no zip")]).status,
        400
    );
}

#[test]
fn a_folder_and_a_school_systems_zip_go_into_the_gradebook() {
    let moodle =
        |name, source: &str| (format!("{name}_17_assignsubmission_file/home.bal"), source.into());
    let zip = archive::pack(vec![moodle("Eva Nováková", SOLVED), moodle("Jan Kos", HALF)]).unwrap();
    let folder = [("5A/Eva Nováková.bal", SOLVED.as_bytes()), ("5A/Jan Kos.bal", HALF.as_bytes())];
    for files in [&folder[..], &[("class.zip", &zip)]] {
        let server = Server::new();
        let class = server.class("5.A", "Jan K.\nEva N.\nOta");
        let page =
            server.teacher.upload(&format!("{class}/import?exercise=way-home"), files).ok().text();
        let value = |before: &str| before.rsplit('"').nth(1).unwrap().to_owned();
        let chosen =
            Vec::from_iter(page.match_indices(" selected").map(|(at, _)| value(&page[..at])));
        assert_eq!(chosen, ["2", "1"], "{page}");
        let id = page.split("name=\"import\" value=\"").nth(1).unwrap()[..32].to_owned();
        server
            .teacher
            .post(
                &format!("{class}/import/finish"),
                &[("import", &id), ("pupil", "2"), ("pupil", "1")],
            )
            .ok();
        let sheet = server.teacher.get(&format!("{class}/gradebook.csv")).text();
        assert!(sheet.contains("Eva N.;3;3\r\nJan K.;1;1\r\nOta;not handed in;0"), "{sheet}");
    }
}
