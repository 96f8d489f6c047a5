//! What has to hold for any exercise's manifest.

use super::manifest::Manifest;
use crate::core::locale::{Language, Message, decode};

/// Marking relies on there being a world and a seed, and on each part naming only real worlds.
pub(crate) fn check_manifest(bytes: &[u8]) -> Result<(), Message> {
    let manifest = Manifest::parse(&decode(bytes)?)?;
    let worlds = &manifest.worlds;
    assert!(!worlds.is_empty() && worlds.iter().all(|world| !world.seeds.is_empty()));
    for part in &manifest.parts {
        assert!(part.worlds.iter().all(|index| *index < worlds.len()));
        assert!(part.points <= manifest.points() && !(part.is_manual && part.runs()));
        assert!(part.comparison.area.is_none_or(|area| area.right() <= crate::core::bank::COLUMNS));
        Language::ALL.into_iter().for_each(|language| _ = part.title(language));
    }
    Ok(())
}
