//! Files, pasted text and home folders as schools have them.

use crate::core::bank::{Facing, ItemId};
use crate::core::locale::Language;
use crate::project;
use crate::studio::conjure::{Deed, Deeds};
use crate::studio::making::Work;
use crate::system::fake::Computer;
use crate::ui::Key;

/// The samples stay as they are: files that users have saved must open in every later release.
#[test]
fn the_first_version_of_the_deeds_opens_in_its_scene() {
    let pc = &Computer::new();
    let deeds = include_str!("../../../tests/formats/cave.deeds");
    pc.write("cave.scene", include_str!("../../../tests/formats/cave.scene"));
    pc.write("cave.deeds", deeds);
    let mut robot = pc.edit("cave.deeds");
    let stage = super::conjure::stage(&mut robot);
    let (cell, facing) = (stage.wizard.cell, stage.wizard.facing);
    assert_eq!((cell.x(), cell.y(), facing), (3, 4, Facing::North));
    assert_eq!(stage.item(stage.grid().neighbour(cell, facing).unwrap()), ItemId::known(12));
}

#[test]
fn deeds_are_read_however_they_were_saved_or_typed() {
    let clean = "baltik deeds 1\nscene kůň\nface north\nconjure 12\n";
    let list = vec![Deed::Face(Facing::North), Deed::Conjure(ItemId::known(12))];
    let wanted = Deeds { scene: Some("kůň".into()), list };
    for bytes in [
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Vec::from(clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r").trim_end().into(),
        clean.replace(' ', "\u{200b}\u{a0}").into(),
        "Baltik Deeds 1\n\tScene\tkůň\nFACE North # up\nConjure 12".into(),
    ] {
        assert_eq!(Deeds::default().with_contents(&bytes).as_ref(), Ok(&wanted), "{bytes:?}");
    }
}

#[test]
fn a_file_has_10000_deeds() {
    let read = |count| Deeds::default().with_contents("step\n".repeat(count).as_bytes());
    assert_eq!(read(10_000).unwrap().list.len(), 10_000);
    let refusal = read(10_001).unwrap_err().text(Language::English);
    assert!(refusal.contains("line 10001") && refusal.contains("10000 deeds"), "{refusal}");
}

#[test]
fn a_program_from_notepad_takes_a_paste_from_a_worksheet_and_is_saved_as_utf_8() {
    let pc = &Computer::new();
    let saved = "\u{feff}vypiš \"kůň\"\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    pc.write("LES.BAL.txt", Vec::from_iter(saved));
    let mut robot = pc.edit("les.bal");
    robot.click("workshop-text");
    robot.app.shell.clipboard.set("\tVYPIS\u{30c}\u{a0}„žluť“,\u{200b} 5 – 2\r\n");
    robot.press(Key::Control('v')).wait(60);
    assert!(
        pc.text("LES.BAL.txt").ends_with("5 – 2\nvypiš \"kůň\"\n"),
        "{}",
        pc.text("LES.BAL.txt")
    );
    let bundle = project::Bundle::open(&pc.at("les.bal"), &[]).unwrap();
    let run = project::Setup::of_script(bundle, &[], Language::Czech).unwrap().start(0);
    let run = crate::project::debug::Playback::new(run, &Default::default(), None).finish();
    assert_eq!(Vec::from_iter(run.stage().console.printed(0)), ["žluť 3", "kůň"]);
}
