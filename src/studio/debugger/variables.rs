//! The tasks, the running helpers and the values of the variables.

use super::Debugger;
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, Words};
use crate::core::run::{Datum, TaskView};
use crate::core::script::Role;
use crate::ui::theme::{self, CODE, GAP, NOTE, STRONG, code_colour};
use crate::ui::{Align, Ui};

const ROW: i32 = 22;

/// How many values of one variable are fetched; a tooltip holds no more.
const DETAIL: usize = 60;
const LISTED_CALLS: usize = 20;

enum Row {
    Heading(String),
    Variable(String, Datum),
    Task(TaskView),
}

impl Debugger {
    pub(in crate::studio) fn variables(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let language =
            self.session.setup.listing.as_ref().map_or(ui.language(), |listing| listing.language);
        let rows = self.rows(ui);
        if rows.is_empty() {
            ui.paragraph(&ui.say("debug-no-variables"), area.padded(4, 2), NOTE);
        }
        let mut scroll = std::mem::take(&mut self.variables);
        scroll.show(ui, area, |ui, contents| {
            for (y, row) in (contents.y..area.bottom())
                .step_by(ROW as usize)
                .zip(&rows)
                .filter(|(y, _)| y + ROW > area.y)
            {
                let mut place = Rect::new(contents.x + 4, y, contents.width - 4, ROW);
                match row {
                    Row::Heading(text) => ui.label(
                        text,
                        place,
                        theme::Style { size: 16, ..STRONG.coloured(theme::ACCENT) },
                        Align::Left,
                    ),
                    Row::Task(task) => self.task_row(ui, place, *task),
                    Row::Variable(name, value) => {
                        let (text, name) = (shown(value, language), format!("{name} ="));
                        let room = (ui.text_width(&name, CODE) + GAP).min(place.width * 3 / 4);
                        ui.label(&name, place.cut_left(room), CODE, Align::Left);
                        let role =
                            if matches!(value, Datum::Text(_)) { Role::Text } else { Role::Value };
                        ui.value(&text, place, CODE.coloured(code_colour(role)));
                    }
                }
            }
            rows.len() as i32 * ROW
        });
        self.variables = scroll;
    }

    fn rows(&self, ui: &Ui<'_>) -> Vec<Row> {
        let run = self.session.run();
        let variables = |variables: Vec<(String, Datum)>| {
            variables.into_iter().map(|(name, value)| Row::Variable(name, value))
        };
        let (task, listing) =
            (self.session.task().map(|it| it.id).unwrap_or_default(), &self.session.setup.listing);
        let mut calls = run.calls(task).into_iter().take(LISTED_CALLS).map(|(helper, from)| {
            let line = listing
                .as_ref()
                .map(|it| it.file_with(from.file()).source.label_of(from))
                .unwrap_or_default();
            Row::Heading(
                ui.word(&Message::new("debug-call").with("helper", helper).with("line", line)),
            )
        });
        let mut rows: Vec<_> = calls
            .next()
            .into_iter()
            .chain(variables(run.locals(task, DETAIL)))
            .chain(calls)
            .collect();
        // Constants never change, so they come after what is worth watching.
        let mut globals = run.variables(DETAIL);
        globals.sort_by_key(|(name, _)| {
            name.chars().count() > 1 && !name.contains(char::is_lowercase)
        });
        let mut tasks = run.tasks();
        // One task is the plain program, unless something else has started it.
        tasks.retain({
            let is_plain = tasks.len() == 1;
            move |task| !is_plain || task.origin.is_some()
        });
        let heading = (!tasks.is_empty())
            .then(|| ui.word(&Message::new("debug-tasks").with("count", tasks.len())));
        let tasks = heading.map(Row::Heading).into_iter().chain(tasks.into_iter().map(Row::Task));
        // While it plays, the calls and the tasks change too fast to read and would make the globals jump.
        if self.session.is_playing() {
            return variables(globals).chain(tasks).chain(rows).collect();
        }
        rows.splice(0..0, tasks);
        rows.extend(
            (!rows.is_empty() && !globals.is_empty())
                .then(|| Row::Heading(ui.say("debug-globals"))),
        );
        rows.extend(variables(globals));
        rows
    }
}

fn shown(datum: &Datum, language: Language) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match datum {
        Datum::Nothing => Words::of(language).spell("nothing").to_owned(),
        Datum::Bool(truth) => {
            Words::of(language).spell(if *truth { "true" } else { "false" }).to_owned()
        }
        Datum::Whole(whole) => whole.to_string(),
        Datum::Real(real) => crate::core::script::real_text(*real),
        Datum::Text(text) => format!("\"{text}\""),
        Datum::List(items) => format!(
            "[{}]",
            joined(items.iter().take(DETAIL).map(|item| shown(item, language)).collect())
        ),
        Datum::Record(fields) => format!(
            "({})",
            joined(
                fields
                    .iter()
                    .map(|(name, value)| format!("{name} = {}", shown(value, language)))
                    .collect()
            )
        ),
    }
}
