//! The database and backups: released samples, restoring, and erasing.

use super::super::database::FILE;
use super::*;

fn sample(name: &str) -> Vec<u8> {
    in_source_tree("tests/formats/school").join(name).read().unwrap().to_vec()
}

/// What the samples' class has, as its pupils and its teacher reach it.
fn check_sample(server: &Server, class: &str) {
    let sheet = server.teacher.get(&format!("{class}/gradebook.csv")).text();
    assert!(sheet.contains("Eva N.;3;not handed in;3\r\nJan K.;1;not handed in;1"), "{sheet}");
    let mut jan = server.tab("Jan K.");
    assert!(texts(&jan.sync(json!({}))["files"]).iter().any(|text| text.contains("step\nstep")));
    assert_eq!(jan.assigned("way-home")["comment"], "Now find the door.");
    assert!(jan.browser.get("/api/exercises").text().contains("statement.md"));
    let work = server.teacher.get(&format!("/teacher/pupil/{}/work", jan.id)).ok().body;
    assert!(Packed::unzip(work).unwrap().program().unwrap().source.contains("step\nstep"));
}

#[test]
fn the_sample_database_and_backup_open_whole() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(FILE), sample(FILE)).unwrap();
    let server = Server::in_folder(folder);
    check_sample(&server, "/teacher/class/1");
    for backup in [sample("5.A.baltik"), server.teacher.get("/teacher/class/1/backup").body] {
        let restored = server.teacher.upload("/teacher/restore", &[("5.A.baltik", &backup)]);
        let class = restored.header("location").trim_end_matches("/pupils");
        assert!(server.teacher.get(class).text().contains("is closed"));
        server.teacher.post(&format!("{class}/control"), &[("open", "1")]).ok();
        check_sample(&server, class);
    }
    let cut = sample("5.A.baltik");
    for wrong in [&b""[..], b"hello", &cut[..cut.len() / 2], &sample(FILE)] {
        assert!(
            server
                .teacher
                .upload("/teacher/restore", &[("x", wrong)])
                .text()
                .contains("not a class")
        );
    }
    assert_eq!(server.school.classes().ok().unwrap().len(), 3);
}

#[test]
fn erasing_leaves_nothing_in_the_files() {
    let server = Server::new();
    let class = server.class("Sovičky", "Kunhuta\nBořivoj");
    for name in ["Kunhuta", "Bořivoj"] {
        server.tab(name).save("Baltik/a.bal", format!("diary of {name}").as_bytes());
    }
    let is_stored = |text: &str| {
        let mut files = std::fs::read_dir(server.folder.path()).unwrap();
        files.any(|file| {
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).contains(text)
        })
    };
    let erase = |sure| {
        server.teacher.post("/teacher/pupil/1", &[("action", "erase"), ("sure", sure)]).status
    };
    assert_eq!((erase("yes"), is_stored("diary of Kunhuta")), (400, true));
    assert_eq!(
        (erase("kunhuta"), is_stored("Kunhuta"), is_stored("diary of Bořivoj")),
        (303, false, true)
    );
    server.teacher.post(&format!("{class}/erase"), &[("sure", "Sovičky")]).ok();
    assert!(!is_stored("Bořivoj") && !is_stored("Sovičky"));
}

#[test]
fn a_folder_in_use_or_with_another_file_is_refused_and_left_alone() {
    let problem = |folder| {
        launch(folder)
            .listen_with(Computer::new().system, SITE)
            .err()
            .unwrap()
            .text(Language::English)
    };
    let (server, other) = (Server::new(), TempDir::new().unwrap());
    assert!(problem(&server.folder).contains("already running"));
    std::fs::write(other.path().join(FILE), "a letter").unwrap();
    assert!(problem(&other).contains("damaged"));
    assert_eq!(std::fs::read(other.path().join(FILE)).unwrap(), b"a letter");
}
