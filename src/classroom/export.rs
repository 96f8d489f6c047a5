//! A gradebook as JSON for programs, and as CSV for spreadsheets.

use serde_json::{Value, json};

use super::Mark;
use super::gradebook::{Flag, Gradebook, Row};

/// A spreadsheet would work out a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

impl Row {
    /// Why a part fails, if it does.
    pub(super) fn failure(&self, part: usize) -> Option<&crate::locale::Message> {
        match self.marks.as_ref()?.parts.get(part)? {
            Mark::Failed(reason, _) => Some(reason),
            Mark::Passed | Mark::Manual => None,
        }
    }
}

impl Gradebook {
    /// A list with an object for each row.
    pub(crate) fn to_json(&self) -> String {
        format!("{:#}", Value::from_iter(self.rows.iter().map(|row| self.row_as_json(row))))
    }

    fn row_as_json(&self, row: &Row) -> Value {
        let parts = self.examiner.manifest.parts.iter().zip(self.part_points(row)).enumerate();
        let parts = parts.map(|(index, (part, points))| {
            json!({
                "id": part.id,
                "points": points,
                "max_points": part.points,
                "manual": part.is_manual,
                "reason": row.failure(index).map(|reason| reason.text(self.language)),
            })
        });
        let alike = row.flags.iter().flat_map(|flag| match flag {
            Flag::Identical(pupils) => pupils.as_slice(),
            _ => &[],
        });
        json!({
            "pupil": row.hand_in.pupil,
            "file": row.hand_in.file,
            "points": row.points,
            "max_points": self.max_points(),
            "status": row.status.id(),
            "pending_points": self.pending(row),
            "flags": Vec::from_iter(row.flags.iter().map(Flag::id)),
            "identical_to": Vec::from_iter(alike),
            "reason": row.reason().map(|reason| reason.text(self.language)),
            "parts": Value::from_iter(parts),
        })
    }

    /// As Excel expects it in our countries: a byte order mark, semicolons, and CRLF.
    pub(crate) fn to_csv(&self) -> String {
        let language = self.language;
        let say = |ids: &[&'static str]| Vec::from_iter(ids.iter().map(|id| language.say(id)));
        let titles = self.examiner.manifest.parts.iter().map(|part| part.title(language));
        let heading = [
            say(&["grade-pupil", "grade-points", "grade-most", "grade-result"]),
            titles.collect(),
            say(&["grade-notes", "grade-reason", "grade-file"]),
        ];
        let line = |row: &Row| {
            let (points, most) = (row.points.to_string(), self.max_points().to_string());
            let parts = self
                .part_points(row)
                .into_iter()
                .map(|points| points.map(|points| points.to_string()));
            let reason = row.reason().map(|reason| reason.text(language)).unwrap_or_default();
            [
                vec![row.hand_in.pupil.clone(), points, most, row.status.message().text(language)],
                parts.map(Option::unwrap_or_default).collect(),
                vec![self.notes(row).join("; "), reason, row.hand_in.file.clone()],
            ]
        };
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(b';').terminator(csv::Terminator::CRLF);
        let mut writer = builder.from_writer(Vec::from("\u{feff}"));
        for cells in [heading].into_iter().chain(self.rows.iter().map(line)) {
            // Writing lines of equal length to memory cannot fail.
            _ = writer.write_record(cells.into_iter().flatten().map(as_text));
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
