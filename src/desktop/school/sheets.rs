//! The gradebook for a spreadsheet.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::call::{Call, Handled, Refusal, Reply};
use super::database::failure;
use super::gradebook::{Book, Cell};
use crate::classroom::csv_for_excel;

enum Value {
    Text(String),
    Number(u32),
}

type Table = Vec<Vec<Value>>;

/// The class's name, its points, and the teacher's comments.
fn tables(call: &Call) -> Result<(String, Table, Table), Refusal> {
    let (class, language) = (call.class()?, call.language);
    let Book { columns, rows } = Book::of(&call.school, &class, language)?;
    let word = |id| Value::Text(language.say(id));
    let line = |first: Value, middle: Vec<Value>, last: Value| {
        Vec::from_iter([first].into_iter().chain(middle).chain([last]))
    };
    // A word stays outside a spreadsheet's sum and average, where a 0 would not.
    let shown = |cell: &Cell| {
        cell.points.map_or_else(
            || word(if cell.is_pending { "teach-pending" } else { "teach-not-handed-in" }),
            Value::Number,
        )
    };
    let mut points = vec![
        line(
            word("grade-pupil"),
            columns.iter().map(|it| Value::Text(it.title.clone())).collect(),
            word("teach-total"),
        ),
        line(
            word("grade-most"),
            columns.iter().map(|it| Value::Number(it.most)).collect(),
            Value::Number(columns.iter().map(|it| it.most).sum()),
        ),
    ];
    let mut comments =
        vec![vec![word("grade-pupil"), word("teach-exercise"), word("teach-comment")]];
    for row in &rows {
        points.push(line(
            Value::Text(row.name.clone()),
            row.cells.iter().map(shown).collect(),
            Value::Number(row.total),
        ));
        for (column, cell) in
            columns.iter().zip(&row.cells).filter(|(_, cell)| !cell.mark.comment.is_empty())
        {
            comments.push(
                [&row.name, &column.title, &cell.mark.comment]
                    .map(|text| Value::Text(text.clone()))
                    .into(),
            );
        }
    }
    Ok((class.name, points, comments))
}

pub(super) fn csv(call: &Call) -> Handled {
    let (name, points, _) = tables(call)?;
    let text = |value| match value {
        Value::Text(text) => text,
        Value::Number(number) => number.to_string(),
    };
    let lines = points.into_iter().map(|line| line.into_iter().map(text).collect());
    Ok(Reply::download(&format!("{name}.csv"), csv_for_excel(lines).into()))
}

pub(super) fn xlsx(call: &Call) -> Handled {
    let (name, points, comments) = tables(call)?;
    let write = || -> Result<Vec<u8>, XlsxError> {
        let (mut workbook, bold) = (Workbook::new(), Format::new().set_bold());
        for (title, table) in [("grade-points", &points), ("teach-comment", &comments)] {
            let sheet = workbook.add_worksheet().set_name(call.language.say(title))?;
            sheet.set_row_format(0, &bold)?.set_freeze_panes(1, 1)?.set_column_range_width(
                0,
                table[0].len() as u16,
                20,
            )?;
            for (row, line) in (0..).zip(table) {
                for (column, value) in (0..).zip(line) {
                    match value {
                        Value::Text(text) => sheet.write_string(row, column, text)?,
                        Value::Number(number) => sheet.write_number(row, column, *number)?,
                    };
                }
            }
        }
        workbook.save_to_buffer()
    };
    Ok(Reply::download(&format!("{name}.xlsx"), write().map_err(failure)?))
}
