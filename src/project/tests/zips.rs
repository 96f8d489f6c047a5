//! Zips as pupils and their systems make them.

use crate::core::locale::Language;
use crate::project::{LABEL, Packed, archive};

const SIGNED: &str =
    r#"{"format": 1, "pupil": "Eva", "exercise": "", "program": "Hra.bal", "new": 1}"#;

/// The paths in the project, or the refusal.
fn unzipped(files: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let zip = archive::pack(
        files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect(),
    );
    let packed = Packed::unzip(zip.unwrap()).map_err(|problem| problem.text(Language::English))?;
    assert!(packed.files.iter().any(|(path, _)| *path == packed.label.program));
    Ok(packed.files.into_iter().map(|(path, _)| path).collect())
}

#[test]
fn a_folder_that_was_zipped_by_hand_opens_without_the_systems_junk() {
    let files = [
        ("Hra/hra.bal.txt", ""),
        ("Hra/a/b.scene", ""),
        ("__MACOSX/Hra/._hra.bal", ""),
        ("Hra/Thumbs.db", ""),
    ];
    assert_eq!(unzipped(&files).unwrap(), ["a/b.scene", "hra.bal.txt"]);
    let label = format!("Hra/{LABEL}");
    let files =
        [(&*label, SIGNED), ("Hra/HRA.BAL", ""), ("Hra/other.bal", ""), ("outside.scene", "")];
    assert_eq!(unzipped(&files).unwrap(), ["HRA.BAL", "other.bal"]);
}

#[test]
fn no_path_leads_out_of_the_project_and_nothing_but_work_comes_in() {
    let files = [
        (LABEL, SIGNED),
        ("Hra.bal", ""),
        ("../../up.scene", ""),
        ("C:x/nul.scene", ""),
        ("run.exe", ""),
        ("baltik-project.json", ""),
    ];
    assert_eq!(unzipped(&files).unwrap(), ["C_x/_nul.scene", "Hra.bal", "up.scene"]);
}

#[test]
fn a_zip_that_is_no_project_is_refused_with_the_cause() {
    let names = Vec::from_iter((0..5000).map(|number| format!("{number}.scene")));
    let crowded = Vec::from_iter(names.iter().map(|name| (&**name, "")).chain([("a.bal", "")]));
    for (files, cause) in [
        (&[("a.scene", "")][..], "no program"),
        (&[(LABEL, SIGNED), ("a.bal", "")], "no program"),
        (&[("a.bal", ""), ("b/a.bal", "")], "several programs"),
        (&[(LABEL, &SIGNED.replace("1,", "2,")), ("Hra.bal", "")], "version"),
        (&crowded, "5000"),
    ] {
        assert!(unzipped(files).unwrap_err().contains(cause), "{cause}");
    }
}
