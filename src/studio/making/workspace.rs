//! What a maker works in: a project, with its banks and scenes and its program's language.

use crate::core::bank::Assets;
use crate::core::locale::{Language, Message};
use crate::project::{Bundle, Project, as_edited};
use crate::system::{Location, System};

#[derive(Clone)]
pub(crate) struct Workspace {
    pub(in crate::studio) system: System,
    pub(in crate::studio) project: Project,
    pub(in crate::studio) assets: Assets,
    pub(in crate::studio) language: Language,
}

impl Workspace {
    pub(in crate::studio) fn of(
        system: &System,
        project: Project,
        language: Language,
    ) -> Result<Self, Message> {
        let assets = project.bundle(system, project.source(system).unwrap_or_default())?.assets;
        Ok(Self { system: system.clone(), project, assets, language })
    }

    /// A loose file's folder, with the classic banks that belong to a file of its name.
    pub(in crate::studio) fn beside(
        system: &System,
        file: &Location,
        language: Language,
    ) -> Result<Self, Message> {
        let bundle =
            Bundle::new(&as_edited(system, &file.parent()), &file.name(), String::new(), &[])?;
        let project = Project::loose_in(&file.parent());
        Ok(Self { system: system.clone(), project, assets: bundle.assets, language })
    }

    pub(in crate::studio) fn folder(&self) -> &Location {
        &self.project.folder
    }

    /// Reads the banks and scenes anew.
    pub(in crate::studio) fn reload(&mut self) -> Result<(), Message> {
        let named = self.folder().join(format!("{}.bal", self.assets.program));
        Self::beside(&self.system, &named, self.language).map(|new| self.assets = new.assets)
    }
}
