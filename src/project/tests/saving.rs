//! Autosave's names and versions.

use std::time::Duration;

use crate::core::locale::Message;
use crate::project::{Autosave, Editor, Parts, Pupil};
use crate::system::fake::Computer;

#[derive(Default)]
struct Pad(String, u64);

impl Editor for Pad {
    fn revision(&self) -> u64 {
        self.1
    }

    fn parts(&self) -> Parts {
        vec![self.0.clone().into()]
    }

    fn take(&mut self, parts: &Parts) -> Result<(), Message> {
        *self = Self(String::from_utf8_lossy(&parts[0]).into_owned(), self.1 + 1);
        Ok(())
    }
}

fn save(autosave: &mut Autosave, pad: &mut Pad, text: &str) {
    pad.take(&vec![text.into()]).unwrap();
    autosave.tick(Duration::from_millis(500), pad);
    assert!(!autosave.is_unsaved());
}

#[test]
fn two_new_files_with_one_name_do_not_overwrite_each_other() {
    let pc = Computer::new();
    let fresh = || Autosave::fresh(&pc.system, &pc.at("level1.scene"));
    let (mut first, mut second) = (fresh(), fresh());
    assert!(!pc.at("level1.scene").exists());
    save(&mut first, &mut Pad::default(), "one");
    save(&mut second, &mut Pad::default(), "two");
    assert_eq!([pc.text("level1.scene"), second.file().read_text().unwrap()], ["one", "two"]);
    assert!(second.file().name().starts_with("level1"));
}

#[test]
fn what_a_save_takes_away_stays_as_a_version_even_after_renaming() {
    let (pc, pad, long) = (Computer::new(), &mut Pad::default(), "conjure 2\n".repeat(9));
    let (mut autosave, _) = Autosave::open(&pc.system, vec![pc.at("a.bal")]).unwrap();
    for text in ["step", "step 2", &long, "x", "xy"] {
        save(&mut autosave, pad, text);
    }
    pc.clock.pass(Duration::from_secs(60));
    for text in ["xyz", "xyz!", "xyz!!"] {
        save(&mut autosave, pad, text);
    }
    autosave.rename("b.bal", pad).unwrap();
    let read = |version| String::from_utf8(autosave.read(version).unwrap().remove(0)).unwrap();
    assert_eq!(Vec::from_iter(autosave.versions(pad).iter().map(read)), ["xyz", &long, "step"]);
    assert!(!pc.at("a.bal").exists() && pc.text("b.bal") == "xyz!!");
}

#[test]
fn a_name_cannot_lead_out_of_the_class_folder() {
    let names = [" ../Jir\u{30c}í:  Černý\\ ", " ./- ", "nul"].map(Pupil::name_of);
    assert_eq!(names, [Some("Jiří Černý".into()), None, Some("_nul".into())]);
}
