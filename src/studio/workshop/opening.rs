//! How the workshop comes by its program, and how that is kept.

use crate::core::bank::Attachment;
use crate::studio::debugger::Detail;
use std::collections::BTreeSet;

use super::file::Dialog;
use super::lesson::Lesson;
use super::{TEXT_VIEW, Workshop};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, decode};
use crate::core::script::Named;
use crate::core::stage::Stage;
use crate::project::{Autosave, Bundle, Editor, Parts, Preference, Project};
use crate::studio::code::{self, LINE_HEIGHT};
use crate::studio::document::Document;
use crate::studio::icons::IconEditor;
use crate::studio::saving::{Editing, Preview};
use crate::system::{Location, System};
use crate::ui::Ui;
use crate::ui::theme::{self, BODY, GAP};

impl Editor for Document {
    fn revision(&self) -> u64 {
        self.edits()
    }

    fn parts(&self) -> Parts {
        vec![self.text().into()]
    }

    fn take(&mut self, parts: &Parts) -> Result<(), Message> {
        self.set_text(&decode(&parts[0])?);
        Ok(())
    }
}

/// A program's file, and its text if it has any yet.
pub(super) fn read(
    system: &System,
    file: &Location,
) -> Result<(Autosave, Option<String>), Message> {
    let (autosave, parts) = Autosave::open(system, vec![file.clone()])?;
    Ok((autosave, parts.map(|parts| file.decode(&parts[0])).transpose()?))
}

impl Workshop {
    pub(in crate::studio) fn open(
        system: &System,
        project: Project,
        language: Language,
    ) -> Result<Self, Message> {
        let (autosave, text) = read(system, &project.program_file())?;
        Ok(Self::new(project, autosave, text.unwrap_or_default(), language, None))
    }

    pub(in crate::studio) fn of_used(
        system: &System,
        file: &Location,
        language: Language,
    ) -> Result<Self, Message> {
        Ok(Self { is_used_file: true, ..Self::open(system, Project::loose(file), language)? })
    }

    /// A classic program as icons. It is left as it is: the first change makes a script beside it,
    /// and from then on that is opened.
    pub(in crate::studio) fn of_classic(
        system: &System,
        file: &Location,
        language: Language,
    ) -> Result<Self, Message> {
        let script = file.with_name(file.stem() + ".bal").find("");
        let (autosave, text, notice) = match read(system, &script) {
            Ok((autosave, Some(text))) if Named::in_source(&text).is_classic => {
                (autosave, text, Some(Message::new("classic-edited").with("file", script.name())))
            }
            _ => {
                let Bundle { source, warnings, .. } = Bundle::open_in(file, &[], language)?;
                (Autosave::fresh(system, &script), source, warnings.into_iter().next())
            }
        };
        let mut workshop =
            Self::new(Project::loose(autosave.file()), autosave, text, language, None);
        workshop.shows_text = false;
        workshop.dialog = workshop.dialog.or(notice.map(Dialog::Notice));
        Ok(workshop)
    }

    pub(super) fn new(
        project: Project,
        autosave: Autosave,
        text: String,
        language: Language,
        lesson: Option<Lesson>,
    ) -> Self {
        let mut workshop = Self {
            document: Document::new(text, Default::default(), language),
            shows_text: Preference::View.get(autosave.system()).is_some_and(|it| it == TEXT_VIEW),
            project,
            autosave,
            assets_hash: None,
            icons: IconEditor::offering(
                lesson.as_ref().map_or(&[], |it| &it.examiner.manifest.palette),
            ),
            text: Default::default(),
            shows_editor: lesson.is_none(),
            has_checked: false,
            foresight: Default::default(),
            detail: if lesson.is_some() { Detail::Beginner } else { Detail::Full },
            is_used_file: false,
            large_stage: false,
            run: None,
            first_picture: Stage::new(Default::default()).compose(false),
            lesson,
            stage_has_keyboard: false,
            problems: Default::default(),
            tab: Default::default(),
            dialog: None,
            language,
        };
        workshop.reload();
        workshop
    }

    /// Saves, takes in any change from elsewhere, and gives the program with its banks and scenes.
    /// With a rival there is none, since it is not known which program is meant.
    pub(super) fn latest(&mut self) -> Option<Bundle> {
        self.autosave.sync(&mut self.document);
        self.reload().filter(|_| self.autosave.rival().is_none())
    }

    /// Reads the project's banks and scenes anew, and gives the program with them.
    pub(super) fn reload(&mut self) -> Option<Bundle> {
        let bundle = self.project.bundle(self.autosave.system(), self.document.text().to_owned());
        let mut bundle =
            bundle.map_err(|problem| self.dialog = Some(Dialog::Notice(problem))).ok()?;
        self.first_picture = Stage::new(bundle.assets.clone().into()).compose(false);
        if let Some(lesson) = &self.lesson {
            bundle = lesson.examiner.furnish(bundle);
            bundle.assets.featured.clone_from(&lesson.items);
            self.first_picture = lesson.case().first_stage().compose(false);
            bundle.file = self.shown_file();
        }
        bundle.assets.feature_own_items();
        // The editor also knows the files that the program does not name yet, so that it can offer them.
        let (spare, hash) = self.project.spare_files(self.autosave.system(), bundle.assets_hash);
        // The same assets leave the last run and the last check current.
        if self.assets_hash.replace(hash) != Some(hash) {
            let mut assets = bundle.assets.clone();
            spare
                .into_iter()
                .for_each(|file| assets.attach(Attachment::new(file.name(), file.read())));
            self.document.set_assets(assets);
        }
        Some(bundle)
    }
}

impl Editing for Workshop {
    fn draft(&mut self) -> (&mut Autosave, &mut dyn Editor) {
        (&mut self.autosave, &mut self.document)
    }

    fn project(&self) -> &Project {
        &self.project
    }

    /// The lines that `others` lack are lit, and the first that differs is brought into view.
    fn preview(
        &mut self,
        ui: &mut Ui<'_>,
        view: &mut Preview,
        area: Rect,
        parts: &Parts,
        others: &Parts,
    ) {
        let (text, others) = match decode(&parts[0]) {
            Ok(text) => (text, decode(&others[0]).unwrap_or_default()),
            Err(problem) => {
                ui.paragraph(&ui.word(&problem.into()), area.inset(GAP), BODY);
                return;
            }
        };
        if !std::mem::replace(&mut view.is_known, true) {
            let same = text.lines().zip(others.lines()).take_while(|(own, other)| own == other);
            view.scroll.follow(same.count() as i32 * LINE_HEIGHT, LINE_HEIGHT);
        }
        let (language, others) =
            (self.document.script().language(), BTreeSet::from_iter(others.lines()));
        view.scroll.show(ui, area, |ui, page| {
            for (row, _) in (0..).zip(text.lines()).filter(|(_, line)| !others.contains(line)) {
                ui.fill(
                    Rect { y: page.y + row * LINE_HEIGHT, height: LINE_HEIGHT, ..page },
                    theme::LIT,
                );
            }
            code::page(ui, page, &text, language)
        });
    }

    fn synced(&mut self) {
        // A classic program's script takes its name only when it is first saved.
        if self.project.is_loose {
            self.project.program = self.autosave.file().name();
        }
    }
}
