//! A gradebook as JSON for programs, and as CSV for spreadsheets.

use serde::Serialize;

use super::gradebook::{Detail, Flag, Gradebook, Row, Status};

/// How many names `identical_to` has. More than a class's would make a school's lists grow by the square.
const MOST_IDENTICAL: usize = 50;

/// A spreadsheet would work out a cell that starts like a formula, unless an apostrophe comes first.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[derive(Serialize)]
struct JsonRow<'a> {
    pupil: &'a str,
    file: &'a str,
    points: u32,
    max_points: u32,
    status: &'static str,
    pending_points: u32,
    flags: Vec<&'static str>,
    identical_to: Vec<&'a str>,
    reason: Option<String>,
    parts: Vec<JsonPart<'a>>,
    id: Option<&'a str>,
    class: Option<&'a str>,
    title: &'a str,
    identical_group: Option<usize>,
    perhaps_same_as: &'a [String],
}

#[derive(Serialize)]
struct JsonPart<'a> {
    id: &'a str,
    points: Option<u32>,
    max_points: u32,
    manual: bool,
    reason: Option<String>,
}

impl Gradebook {
    /// A list with an object for each row.
    pub(crate) fn to_json(&self) -> String {
        let rows = Vec::from_iter(self.rows.iter().map(|row| self.json_row(row)));
        serde_json::to_string_pretty(&rows).unwrap_or_default()
    }

    fn json_row<'a>(&'a self, row: &'a Row) -> JsonRow<'a> {
        let parts = self.examiner.manifest.parts.iter().zip(self.part_points(row)).enumerate();
        let parts = parts.map(|(index, (part, points))| JsonPart {
            id: &part.id,
            points,
            max_points: part.points,
            manual: part.is_manual,
            reason: row.failure(index).map(|reason| reason.text(self.language)),
        });
        let alike = self.identical_to(row).take(MOST_IDENTICAL).map(|other| &*other.pupil.name);
        JsonRow {
            pupil: &row.pupil.name,
            file: &row.file,
            points: row.points,
            max_points: self.max_points(),
            status: row.status.id(),
            pending_points: self.pending(row),
            flags: row.flags.iter().map(Flag::id).collect(),
            identical_to: alike.collect(),
            reason: row.reason().map(|reason| reason.text(self.language)),
            parts: parts.collect(),
            id: row.pupil.id.as_deref(),
            class: row.pupil.class.as_deref(),
            title: &row.pupil.title,
            identical_group: row.identical_group().map(|group| group + 1),
            perhaps_same_as: &row.pupil.namesakes,
        }
    }

    pub(crate) fn to_csv(&self) -> String {
        let language = self.language;
        let say = |ids: &[&'static str]| Vec::from_iter(ids.iter().map(|id| language.say(id)));
        let titles = self.examiner.manifest.parts.iter().map(|part| part.title(language));
        let heading = [
            say(&["grade-pupil", "grade-points", "grade-most", "grade-result"]),
            titles.collect(),
            say(&["grade-notes", "grade-reason", "grade-file"]),
            Detail::ALL.map(|detail| detail.heading(language)).into(),
        ];
        let line = |row: &Row| {
            // An empty cell stays outside a spreadsheet's average, as it does outside ours.
            let cell = |points: Option<u32>| {
                let points = points.filter(|_| row.status != Status::Missing);
                points.map(|points| points.to_string()).unwrap_or_default()
            };
            let (points, most) = (cell(Some(row.points)), self.max_points().to_string());
            let reason = row.reason().map(|reason| reason.text(language)).unwrap_or_default();
            [
                vec![row.pupil.name.clone(), points, most, row.status.message().text(language)],
                self.part_points(row).into_iter().map(cell).collect(),
                vec![self.notes(row).join("; "), reason, row.file.clone()],
                Detail::ALL.map(|detail| detail.of(row).to_owned()).into(),
            ]
        };
        csv_for_excel(
            [heading].into_iter().chain(self.rows.iter().map(line)).map(|cells| cells.concat()),
        )
    }
}

/// As Excel expects it in our countries: a byte order mark, semicolons, and CRLF.
pub(crate) fn csv_for_excel(lines: impl Iterator<Item = Vec<String>>) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(b';').terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    // Writing lines of equal length to memory cannot fail.
    lines.for_each(|cells| _ = writer.write_record(cells.into_iter().map(as_text)));
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
