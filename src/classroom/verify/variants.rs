//! The solution as honest pupils would vary it, each of which has to get full marks.

use super::rehearsal::Rehearsal;
use crate::classroom::marking::Examiner;
use crate::core::judging::outline::Role;
use crate::core::locale::Message;
use crate::core::script::structure::{Simple, Statement};
use crate::project::Bundle;

const OPENINGS: [&str; 3] =
    ["print \"Press a key\"", "write \"Press a key\", 200, 140", "say \"Press a key\""];

const SPEEDS: [&str; 4] = ["0", "1", "9", "infinite"];

const CLOSINGS: [(&str, &str); 3] = [
    ("verify-closing", "wait_key"),
    ("verify-empty-loop", "repeat forever\nend"),
    ("verify-waiting-loop", "repeat forever\nwait 100 ms\nend"),
];

/// With any of these, doing a drawing again is not the same as leaving it.
const UNREPEATABLE_WORDS: [&str; 16] = [
    "step",
    "left",
    "right",
    "conjure",
    "erase",
    "print",
    "ask",
    "ask_number",
    "wait_key",
    "random",
    "shuffle",
    "time",
    "pixel",
    "item",
    "fill",
    "stop",
];

impl Rehearsal {
    /// Each with what it is. Those that the exercise itself rules out are left out.
    pub(super) fn variants(&self, examiner: &Examiner) -> Vec<(Message, Bundle)> {
        let is_ruled = |words: &[&str]| examiner.words.iter().any(|word| words.contains(word));
        let mut variants = Vec::new();
        for opening in OPENINGS {
            let word = opening.split(' ').next().unwrap_or_default();
            if !is_ruled(&[word, "wait_key"]) {
                let what = Message::new("verify-opening").with("word", examiner.name(word));
                variants.push((what, self.opened(&format!("{opening}\nwait_key"), false)));
            }
        }
        let moves = self.has_any(&["step", "left", "right", "face", "conjure", "erase"]);
        if moves && !is_ruled(&["speed"]) && !examiner.any_check_has(&["seen_speed"]) {
            variants.extend(SPEEDS.map(|speed| {
                let what = Message::new("verify-speed").with("speed", examiner.name(speed));
                (what, self.opened(&format!("speed {speed}"), true))
            }));
        }
        let last = self.outline.lines.iter().rfind(|line| line.guard.or(line.helper).is_none());
        if !last.is_some_and(|line| line.starts_lasting_loop()) && !is_ruled(&["wait_key", "wait"])
        {
            let source = &self.solution.source;
            variants
                .extend(CLOSINGS.map(|(id, end)| (Message::new(id), format!("{source}\n{end}\n"))));
        }
        let is_repeatable = self.has_finished && !self.has_any(&UNREPEATABLE_WORDS);
        if self.paints() && is_repeatable {
            variants.push((Message::new("verify-repeated"), self.repeated()));
        }
        variants.into_iter().map(|(what, source)| (what, self.program(source))).collect()
    }

    /// The solution with lines before its first statement, and perhaps without its own speeds.
    fn opened(&self, opening: &str, drops_speeds: bool) -> String {
        let (mut source, lines) = (self.solution.source.clone(), &self.outline.lines);
        let speeds =
            lines.iter().filter(|line| line.role == Role::Command && line.has_any(&["speed"]));
        for line in speeds.rev().filter(|_| drops_speeds) {
            source.insert_str(line.start, "// ");
        }
        source.insert_str(lines.first().map_or(0, |line| line.start), &format!("{opening}\n"));
        source
    }

    /// The solution inside an endless loop, but for what has to stay outside any.
    fn repeated(&self) -> String {
        let (source, mut outside, mut inside) = (&self.solution.source, Vec::new(), Vec::new());
        for statement in &self.script.syntax_tree().statements {
            let span = match statement {
                Statement::Simple(line, _) => line.span,
                Statement::Block(block) => {
                    let first = block.parts[0].line.span;
                    block.end.as_ref().map_or(first, |end| first.to(end.span))
                }
            };
            let text = &source[span.range()];
            let stays_outside = match statement {
                Statement::Simple(_, simple) => {
                    matches!(simple, Simple::Language(_) | Simple::Const(..))
                }
                Statement::Block(block) => block.parts[0].header.is_definition(),
            };
            match stays_outside {
                true => outside.push(text),
                false => inside.push(text),
            }
        }
        format!("{}\nrepeat forever\n{}\nend\n", outside.join("\n"), inside.join("\n"))
    }
}
