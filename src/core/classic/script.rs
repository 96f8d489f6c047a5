//! Writes a classic program as a script that a person can read, a paragraph for each row of icons.

use super::Program;
use super::icon::Icon;
use super::program::{Command, Line};
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Keyword, Language, Message, Word, Words};

const INDENT: &str = "    ";

/// Deeper loops are indented no further, or a long program could pass the limit on a source.
const DEEPEST_INDENT: usize = 12;

/// What bank 2 has from its first place on, which is what comments were written with.
const LETTERS: &str = "0123456789+-x:=ABCDEFGHIJKLMNOPQRSTUVWXYZ´ˇ°.";
const FIRST_LETTER: i32 = 2001;
const QUESTION_MARK: i32 = 2060;

/// What becomes of loading a scene that is not among the assets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MissingScene {
    /// The stage is cleared, with a warning.
    Clears,
    /// The script names it all the same, since an exercise may yet bring it.
    Stays,
}

struct Writer<'a> {
    missing: MissingScene,
    /// The program's file without its ending, which its banks and scenes are named after.
    name: &'a str,
    assets: &'a Assets,
    language: Language,
    /// At speed 0 even a step at the edge waits for a key, which `step 5` would not.
    waits_after_steps: bool,
    lines: Vec<String>,
    depth: usize,
    warnings: Vec<Message>,
}

impl Program {
    /// The script, and a warning of each thing in the program that cannot be done as it stands.
    pub(crate) fn script(
        &self,
        name: &str,
        assets: &Assets,
        language: Language,
        missing: MissingScene,
    ) -> (String, Vec<Message>) {
        let waits_after_steps =
            self.lines.iter().any(|line| matches!(line, Line::Do(Command::Speed(0), _)));
        let (lines, warnings) = Default::default();
        let mut writer = Writer {
            missing,
            name,
            assets,
            language,
            waits_after_steps,
            lines,
            depth: 0,
            warnings,
        };
        writer.statement(Keyword::Language, language.code());
        writer.statement(
            "classic",
            &if assets.has_classic_bank() { quoted(name) } else { String::new() },
        );
        writer.lines.push(String::new());
        self.lines.iter().for_each(|line| writer.line(line));
        if self.unread > 0 {
            writer.warn(Message::new("classic-unread").with("count", self.unread));
        }
        (writer.lines.join("\n").trim_end().to_owned() + "\n", writer.warnings)
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

impl Writer<'_> {
    fn word(&self, word: impl Into<Word>) -> &'static str {
        Words::of(self.language).spell(word.into().id())
    }

    fn push(&mut self, line: &str) {
        self.lines.push(INDENT.repeat(self.depth.min(DEEPEST_INDENT)) + line.trim_end());
    }

    fn statement(&mut self, word: impl Into<Word>, argument: &str) {
        self.push(&format!("{} {argument}", self.word(word)));
    }

    /// Says it in the script too, the first time.
    fn warn(&mut self, warning: Message) {
        if self.warnings.iter().all(|earlier| *earlier != warning) {
            self.push(&format!("// {}", warning.text(self.language).replace('\n', " ")));
            self.warnings.push(warning);
        }
    }

    fn line(&mut self, line: &Line) {
        match line {
            Line::Do(command, times) => self.command(*command, *times),
            Line::Repeat(count) => {
                self.statement(Keyword::Repeat, &count.to_string());
                self.depth += 1;
            }
            Line::End => {
                self.lines.pop_if(|last| last.is_empty());
                self.depth -= 1;
                self.statement(Keyword::End, "");
            }
            Line::Comment(icons) => self.push(&format!("// {}", self.comment(icons))),
            Line::Break => {
                // A comment and a loop's first and last lines end their row by themselves.
                let last = self.lines.last().and_then(|last| last.split_whitespace().next());
                let ends = ["//", self.word(Keyword::Repeat), self.word(Keyword::End)];
                if last.is_some_and(|word| !ends.contains(&word)) {
                    self.lines.push(String::new());
                }
            }
        }
    }

    fn command(&mut self, command: Command, times: i64) {
        let (id, argument) = match command {
            Command::Wait if times % 10 == 0 => {
                return self.statement("wait", &format!("{} s", times / 10));
            }
            Command::Wait => {
                return self.statement("wait", &format!("{}.{} s", times / 10, times % 10));
            }
            Command::Plain("step") if times > 1 && !self.waits_after_steps => {
                return self.statement("step", &times.to_string());
            }
            Command::Unknown(code) => return self.unknown(code),
            Command::Plain(id) => (id, String::new()),
            Command::Face(facing) => ("face", self.word(facing.id()).to_owned()),
            Command::Speed(level) => ("speed", level.to_string()),
            Command::Bank(bank) => ("show_bank", bank.to_string()),
            Command::Scene(number) => self.scene(number),
            Command::Conjure(item) => ("conjure", self.item(item)),
        };
        if times == 1 {
            return self.statement(id, &argument);
        }
        self.line(&Line::Repeat(times));
        self.statement(id, &argument);
        self.line(&Line::End);
    }

    /// One warning will do for a file that has thousands of these.
    fn unknown(&mut self, code: i32) {
        let warning = Message::new("classic-unknown-icon").with("code", code);
        if self.warnings.iter().any(|earlier| earlier.id() == warning.id()) {
            self.push(&format!("// {code}?"));
        } else {
            self.warn(warning);
        }
    }

    fn scene(&mut self, number: i64) -> (&'static str, String) {
        let file = format!("{}.S{number:02}", self.name);
        if self.missing == MissingScene::Stays || self.assets.scene(&file).is_some() {
            return ("scene", quoted(&file));
        }
        self.warn(Message::new("classic-no-scene").with("file", file));
        ("clear", String::new())
    }

    /// A bank of the program's own may have anything where ours has a tree, so it goes by numbers.
    fn item(&self, item: ItemId) -> String {
        let name = self.assets.clear_names(item, self.language).next();
        let name = name.filter(|_| !self.assets.has_own(item.bank()));
        name.map_or_else(|| item.number().to_string(), str::to_owned)
    }

    /// Letters become text, and any other icon a word.
    fn comment(&self, icons: &[Icon]) -> String {
        let word = |id: &'static str| format!(" {} ", self.word(id));
        let spelt = icons.iter().map(|icon| match *icon {
            Icon::Plain(id) => word(id),
            Icon::Face(facing) => word(facing.id()),
            Icon::Speed => word("speed"),
            Icon::Wait => word("wait"),
            Icon::Show => word("scene"),
            Icon::Digit(digit) => digit.to_string(),
            Icon::Times => word("*"),
            Icon::Open => word("{"),
            Icon::Close => word("}"),
            Icon::Comment | Icon::Blank | Icon::LineEnd | Icon::Item(1) => " ".to_owned(),
            Icon::Item(code) => letter(code).map(String::from).unwrap_or_else(|| {
                let item = ItemId::new(code.into());
                format!(" {} ", item.map_or_else(|| code.to_string(), |item| self.item(item)))
            }),
        });
        spelt.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn letter(code: i32) -> Option<char> {
    let listed = || LETTERS.chars().nth(code.checked_sub(FIRST_LETTER)?.try_into().ok()?);
    (code == QUESTION_MARK).then_some('?').or_else(listed)
}
