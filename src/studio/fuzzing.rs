//! What has to hold for any file of deeds.

use super::conjure::Deeds;
use super::making::Work;
use crate::core::bank::Assets;
use crate::core::locale::Message;

/// What is read can be done, and is saved so that it is read again as the same.
pub(crate) fn check_deeds(bytes: &[u8]) -> Result<(), Message> {
    let deeds = Deeds::default().with_contents(bytes)?;
    assert_eq!(Deeds::default().with_contents(&deeds.contents()).as_ref(), Ok(&deeds));
    let outcome = deeds.outcome(&Assets::default());
    assert_eq!(outcome.scene().wizard, Some((outcome.cell, outcome.facing)));
    Ok(())
}
