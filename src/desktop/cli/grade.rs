//! `baltik grade`: marks a class's hand-ins, and prints or saves the results.

use clap::{ArgMatches, Command};

use super::arguments::{command, file_option, flag, location, operand, required_location};
use super::terminal::{Done, Failure, Terminal};
use super::{answers, output, programs, progress};
use crate::classroom::{Finding, Gathering, Gradebook, Grader, Report};
use crate::core::locale::{Language, Message, fold};
use crate::system::Location;

pub(super) fn declare(language: Language) -> Command {
    command("grade", "cli-grade", language)
        .arg(operand("EXERCISE", "cli-grade-exercise", language))
        .arg(operand("DIR", "cli-grade-hand-ins", language))
        .arg(flag("json", "cli-grade-json", language))
        .arg(file_option("csv", "FILE", "cli-grade-csv", language).value_parser(output::csv()))
        .arg(file_option("html", "FILE", "cli-grade-html", language).value_parser(output::html()))
        .args(answers::declare(language))
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let (target, language) = (&required_location(matches, "EXERCISE"), terminal.language);
    let [exercise] =
        programs::exercises(target).try_into().map_err(|_| programs::no_exercise(target))?;
    let outputs = ["csv", "html"].map(|name| location(matches, name));
    let [csv, html] = outputs.each_ref().map(Option::as_ref);
    if let Some(taken) = [csv, html]
        .into_iter()
        .flatten()
        .find(|path| is_somebodys_work(path))
        .or(csv.filter(|_| csv == html))
    {
        return Err(Failure::Call(Message::new("cli-same-file").with("file", taken.shown())));
    }
    if exercise.manifest()?.parts.is_empty() {
        return Err(Message::new("grade-no-parts").in_file(&exercise.id).into());
    }
    let gathering = Gathering::of(&required_location(matches, "DIR"))?;
    let roll = match gathering.find(&exercise, &answers::given(matches))? {
        Finding::Pupils(roll) => roll,
        Finding::Question(question) => return Err(answers::ask(&question, terminal)),
    };
    let mut grader = Grader::new(&exercise, gathering, roll, language)?;
    let book = progress::during(language.say("grade-marking"), |turn| Ok(grader.work(turn)))?;
    book.warnings.iter().for_each(|warning| terminal.warn(warning));
    // The files come first, since whoever reads the table may close the pipe.
    let csv = csv.map(|path| path.save(book.to_csv().as_bytes())).transpose();
    let save = |path| {
        let mut report = Report::of(&book);
        progress::during(language.say("grade-drawing"), |turn| report.save(&book, path, turn))
    };
    let pages = html.map(save).transpose();
    let is_json = matches.get_flag("json");
    let printed =
        if is_json { terminal.print(book.to_json()) } else { print_table(&book, terminal) };
    let (_, pages) = (csv?, pages?);
    printed?;
    answers::suggest(&book, terminal);
    pages.filter(|_| !is_json).map_or(Ok(()), |folder| {
        terminal.print(Message::new("grade-pages").with("folder", folder.shown()).text(language))
    })
}

/// Whether a report saved there would take the place of a hand-in or of an exercise's file.
fn is_somebodys_work(path: &Location) -> bool {
    let name = fold(&path.shown());
    let endings = [".bal", ".zip", ".scene", ".png", ".bmp", ".toml", ".md", ".input"];
    path.exists() && endings.iter().any(|ending| name.trim_end_matches(".txt").ends_with(ending))
}

fn print_table(book: &Gradebook, terminal: &mut Terminal) -> Done {
    let (language, details) = (book.language, book.details());
    let mut heading = vec![language.say("grade-pupil")];
    heading.extend(details.iter().map(|detail| detail.heading(language)));
    let points_column = heading.len();
    heading.extend(["grade-points", "grade-result", "grade-notes"].map(|id| language.say(id)));
    let mut lines = vec![heading];
    for row in &book.rows {
        let notes = book.notes(row).into_iter().map(|note| format!("[{note}]"));
        let notes: Vec<_> = notes.chain(row.reason().map(|reason| reason.text(language))).collect();
        let mut line = vec![book.name_beside_details(row).to_owned()];
        line.extend(details.iter().map(|detail| detail.of(row).to_owned()));
        line.extend([
            format!("{}/{}", row.shown_points(), book.max_points()),
            row.status.message().text(language),
            // A reason may quote what a program printed, which must not steer the terminal.
            notes.join(" ").replace(char::is_control, " "),
        ]);
        lines.push(line);
    }
    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..points_column + 2).map(width).chain([0]).collect();
    for line in &lines {
        let cell = |(column, (text, width)): (usize, (&String, &usize))| {
            if column == points_column {
                format!("{text:>width$}")
            } else {
                format!("{text:width$}")
            }
        };
        let cells: Vec<_> = line.iter().zip(&widths).enumerate().map(cell).collect();
        terminal.print(cells.join("  ").trim_end())?;
    }
    terminal.print(format!("\n{}", book.summary()))
}
