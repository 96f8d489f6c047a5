//! Standard output and error, and the exit code that each kind of failure gives.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use crate::core::locale::{Language, Message};
use crate::desktop::window;
use crate::project::{Listing, Refusal};

/// More lines of errors than this would push a box's button off the screen.
const ALERT_LINES: usize = 24;

pub(super) type Done = Result<(), Failure>;

#[derive(Debug)]
pub(super) enum Failure {
    /// A program, a board or a file is wrong: exit code 1.
    Wrong(Message),
    /// The same, and the user has been told why.
    Reported,
    /// The call is wrong: exit code 2.
    Call(Message),
    /// Whoever read the output has stopped, as `head` does, which is no error.
    ClosedPipe,
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Wrong(message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Wrong(Message::new("cli-output").with("cause", error.to_string())),
        }
    }
}

pub(super) struct Terminal {
    /// The language of messages.
    pub(super) language: Language,
    /// It came from `--lang`, and not from the system.
    pub(super) language_is_chosen: bool,
    output: BufWriter<Stdout>,
    /// What has been told since standard error has gone nowhere.
    unseen: Option<String>,
}

impl Terminal {
    pub(super) fn new(chosen: Option<Language>) -> Self {
        let system = || sys_locale::get_locale().and_then(|code| Language::from_code(&code));
        let language = chosen.or_else(system).unwrap_or(Language::English);
        Self {
            language,
            language_is_chosen: chosen.is_some(),
            output: BufWriter::new(io::stdout()),
            unseen: None,
        }
    }

    /// After a double click on Windows, closes the console. A failure is then shown in a box.
    pub(super) fn leave_console(&mut self) {
        if window::leave_console() {
            self.unseen.get_or_insert_default();
            std::panic::set_hook(Box::new(|panic| window::alert(&panic.to_string())));
        }
    }

    /// Writes a line of standard output.
    pub(super) fn print(&mut self, line: impl Display) -> Done {
        Ok(writeln!(self.output, "{line}")?)
    }

    pub(super) fn flush(&mut self) -> Done {
        Ok(self.output.flush()?)
    }

    /// Writes a line of standard error. If that fails, there is nowhere left to say so.
    pub(super) fn tell(&mut self, line: impl Display) {
        _ = self.output.flush();
        match &mut self.unseen {
            Some(unseen) => unseen.push_str(&format!("{line}\n")),
            None => _ = writeln!(io::stderr(), "{line}"),
        }
    }

    pub(super) fn warn(&mut self, message: &Message) {
        self.tell(format!(
            "{}: {}",
            self.language.say("report-warning"),
            message.text(self.language)
        ));
    }

    pub(super) fn complain(&mut self, message: &Message) {
        self.tell(format!(
            "{}: {}",
            self.language.say("report-error"),
            message.text(self.language)
        ));
    }

    /// Tells the errors and warnings that were found before a run.
    pub(super) fn report(&mut self, listing: &Listing) {
        for diagnostic in listing.diagnostics.sorted() {
            self.tell(format!("{}\n", listing.render(diagnostic, self.language)));
        }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) -> Failure {
        match refusal {
            Refusal::File(message) => Failure::Wrong(message),
            Refusal::Setting(message) => Failure::Call(message),
            Refusal::Mistakes(listing) => {
                self.report(&listing);
                Failure::Reported
            }
        }
    }

    pub(super) fn finish(mut self, done: Done) -> ExitCode {
        let flushed = self.flush();
        let (message, code) = match done.and(flushed) {
            Ok(()) | Err(Failure::ClosedPipe) => (None, 0),
            Err(Failure::Reported) => (None, 1),
            Err(Failure::Wrong(message)) => (Some(message), 1),
            Err(Failure::Call(message)) => (Some(message), 2),
        };
        message.inspect(|message| self.complain(message));
        if let Some(unseen) = self.unseen.filter(|_| code != 0) {
            window::alert(&unseen.split_inclusive('\n').take(ALERT_LINES).collect::<String>());
        }
        ExitCode::from(code)
    }
}
