//! The buttons that lead to the makers, and what a maker's work adds to a program.

use super::workspace::Workspace;
use super::{LANDSCAPE, WAND, program};
use crate::core::locale::Words;
use crate::studio::route::{Addition, Maker};
use crate::ui::{Action, Icon};

const PALETTE: Icon = Icon(
    "arc 12,12,9,170,460; 20.9,13.6 19,15 15,15 13.5,17 14.5,19.5 13.6,20.9; fill arc 7.5,12.5,0.5,0,360; fill arc 10,7.8,0.5,0,360; fill arc 15.3,8.5,0.5,0,360",
);

pub(in crate::studio) const MAKERS: [(Action, Maker); 3] = [
    (Action::new("makers-build", LANDSCAPE), Maker::Builder),
    (Action::new("makers-conjure", WAND), Maker::Conjurer),
    (Action::new("makers-paint", PALETTE), Maker::Painter),
];

pub(in crate::studio) const USE: Action = Action::new("builder-use", Icon::PLAY);

impl Addition {
    pub(in crate::studio) fn added_to(&self, old: &str, workspace: &Workspace) -> String {
        match self {
            Self::Nothing => old.to_owned(),
            Self::Deeds(deeds) => deeds.added_to(old, workspace),
            Self::Scene(name) => {
                let text = program::with_scene(old, name, workspace);
                // A new program has to say whose classic banks the scene needs.
                let is_classic = old.is_empty() && workspace.assets.has_classic_bank();
                let owner = name.rsplit_once('.').filter(|_| is_classic).map(|(owner, _)| owner);
                let word = Words::of(workspace.language).spell("classic");
                text + &owner.map(|owner| format!("{word} \"{owner}\"\n")).unwrap_or_default()
            }
        }
    }
}
