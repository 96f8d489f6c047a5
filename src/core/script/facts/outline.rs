//! Describes a program's lines to a witness of its run.

use std::collections::BTreeMap;

use super::courtesy;
use crate::core::judging::outline::{Life, Line, Outline, Role};
use crate::core::locale::{Keyword, Word};
use crate::core::script::Script;
use crate::core::script::compile::{CHANGING_WORDS, Use};
use crate::core::script::syntax::{Block, Expr, ExprKind, Header, Name, Simple, Statement, deeper};

const INPUT_WORDS: [&str; 4] = ["wait_key", "next_key", "key_down", "mouse_down"];
const IDLE_WORDS: [&str; 5] = ["wait", "next_frame", "wait_key", "wait_sprite", "speed"];
const SPEECH_WORDS: [&str; 6] =
    ["print", "write_in_scene", "write", "write_centred", "say", "say_at"];

/// The guard and the helper of the lines in a block.
#[derive(Clone, Copy, Default)]
struct Enclosure {
    guard: Option<usize>,
    helper: Option<usize>,
}

struct Outliner<'a> {
    script: &'a Script,
    lines: Vec<Line>,
    names: BTreeMap<&'a str, usize>,
    /// The lines that do nothing but keep a key in a variable.
    kept_keys: Vec<usize>,
    /// The first line of each helper, by the number of its name.
    helpers: BTreeMap<usize, usize>,
}

impl Script {
    pub(crate) fn outline(&self) -> Outline {
        let mut outliner = Outliner {
            script: self,
            lines: Vec::new(),
            names: BTreeMap::new(),
            kept_keys: Vec::new(),
            helpers: BTreeMap::new(),
        };
        outliner.statements(&self.tree.statements, Enclosure::default());
        outliner.find_unread_keys();
        outliner.lines.shrink_to_fit();
        let mut outline = Outline { lines: outliner.lines, names: outliner.names.len() };
        for &(span, keyword) in self.tree.keywords.iter().filter(|(_, one)| *one != Keyword::End) {
            let Some(index) = outline.line_at(span.start()) else { continue };
            let line = &outline.lines[index];
            // An `else` has no instruction to run, and a condition with nothing inside does nothing.
            match line.guard {
                Some(guard) if keyword == Keyword::Else => {
                    outline.lines[guard].words.push(keyword.into())
                }
                _ if line.role == Role::Choice && line.next == index + 1 => {}
                _ => outline.lines[index].words.push(keyword.into()),
            }
        }
        courtesy::mark(&mut outline.lines, &outliner.helpers);
        outline
    }
}

impl<'a> Outliner<'a> {
    fn statements(&mut self, statements: &'a [Statement], place: Enclosure) {
        for statement in statements {
            match statement {
                Statement::Simple(_, Simple::Blank | Simple::Language(_) | Simple::Use(_)) => {}
                Statement::Simple(line, Simple::WaitUntil(_, condition)) => {
                    let index = self.add(line.span.start(), place);
                    self.read(index, condition);
                    let waits = self.lines[index].has_any(&INPUT_WORDS);
                    self.lines[index].role =
                        Role::Loop(if waits { Life::Waiting } else { Life::Finite });
                }
                Statement::Simple(line, simple) => {
                    let index = self.add(line.span.start(), place);
                    self.lines[index].role = self.simple(index, simple);
                }
                Statement::Block(block) => deeper(|| self.block(block, place)),
            }
        }
    }

    fn add(&mut self, start: usize, Enclosure { guard, helper }: Enclosure) -> usize {
        self.lines.push(Line {
            start,
            next: self.lines.len() + 1,
            guard,
            helper,
            role: Role::Other,
            words: Vec::new(),
            reads: Vec::new(),
            writes: None,
            is_closing: false,
            is_free: false,
            leads_to: None,
        });
        self.lines.len() - 1
    }

    fn block(&mut self, block: &'a Block, mut place: Enclosure) {
        let mut headers = Vec::new();
        for part in &block.parts {
            let index = self.add(part.line.span.start(), place);
            part.header.expressions().into_iter().for_each(|value| self.read(index, value));
            match part.header.is_definition() {
                // It runs by itself, as the top level does, and no call is behind it.
                true if matches!(part.header, Header::When(..)) => place.guard = Some(index),
                true => (place.helper, self.lines[index].helper) = (Some(index), Some(index)),
                false => place.guard = Some(index),
            }
            self.statements(&part.body, place);
            self.lines[index].role = match &part.header {
                Header::Count { counter, .. } | Header::Each { counter, .. } => {
                    self.lines[index].writes = Some(self.number(counter));
                    Role::Loop(Life::Finite)
                }
                Header::Repeat(_) => Role::Loop(Life::Finite),
                Header::Forever => Role::Loop(self.life(index, None)),
                Header::While(condition) => Role::Loop(self.life(index, Some(condition))),
                Header::If(_) | Header::ElseIf(_) | Header::Else => Role::Choice,
                Header::Helper { name, .. } => {
                    let name = self.number(name);
                    self.helpers.insert(name, index);
                    Role::Definition
                }
                Header::Object(_) | Header::When(..) => Role::Definition,
                Header::Broken(..) => Role::Other,
            };
            headers.push(index);
        }
        let next = self.lines.len();
        headers.into_iter().for_each(|index| self.lines[index].next = next);
    }

    /// The life of the loop that starts at a line, and has all the later ones inside it.
    fn life(&self, index: usize, condition: Option<&Expr>) -> Life {
        let (line, body) = (&self.lines[index], &self.lines[index + 1..]);
        let is_idle = body.iter().all(|line| {
            matches!(line.role, Role::Command | Role::Pause)
                && line.reads.is_empty()
                && line.words.iter().all(|word| word.is_any(&IDLE_WORDS))
        });
        let is_fixed =
            line.reads.is_empty() && line.words.iter().all(|word| *word == Word::Id("true"));
        let is_flag = condition.is_some_and(|condition| match &condition.kind {
            ExprKind::Not(flag) => flag.as_name().is_some(),
            _ => condition.as_name().is_some(),
        });
        // Nothing in an idle loop can change the variables that its condition reads.
        let is_settled = is_fixed || is_flag || is_idle && line.words.is_empty();
        match (is_fixed, line.has_any(&INPUT_WORDS)) {
            (true, _) if is_idle => Life::Idle,
            (_, true) if is_idle => Life::Waiting,
            (_, false) if !is_settled => Life::Finite,
            _ => Life::Lasting,
        }
    }

    fn simple(&mut self, index: usize, simple: &'a Simple) -> Role {
        let (role, written) = match simple {
            Simple::Assign { target, operator, value } => {
                self.read(index, value);
                if operator.is_some() || target.as_name().is_none() {
                    self.read(index, target);
                } else if self.word(value) == Some(Word::Id("wait_key")) {
                    self.kept_keys.push(index);
                }
                let role = if target.as_name().is_some() { Role::Assignment } else { Role::Change };
                self.lines[index].writes = owner(target).map(|name| self.number(name));
                return role;
            }
            Simple::Local(name, _) | Simple::Global(name, Some(_)) => {
                (Role::Assignment, Some(name))
            }
            Simple::Const(name, _) => (Role::Other, Some(name)),
            Simple::Return(Some(_)) => (Role::Return, None),
            Simple::Call(call) => self.call(call),
            _ => (Role::Other, None),
        };
        simple.expressions().into_iter().for_each(|value| self.read(index, value));
        self.lines[index].writes = written.map(|name| self.number(name));
        role
    }

    /// A call's role, and the list that it changes.
    fn call(&self, call: &'a Expr) -> (Role, Option<&'a Name>) {
        let Some(word) = self.word(call) else { return (Role::Other, None) };
        let is_fixed = |value: &Expr| matches!(value.kind, ExprKind::Literal(..));
        let mut texts =
            call.kind.children().take(if word == Word::Id("print") { usize::MAX } else { 1 });
        match word {
            Word::Id("wait_key") => (Role::Pause, None),
            _ if word.is_any(&CHANGING_WORDS) => {
                (Role::Change, call.kind.children().next().and_then(owner))
            }
            _ if word.is_any(&SPEECH_WORDS) && texts.all(is_fixed) => (Role::Prompt, None),
            _ => (Role::Command, None),
        }
    }

    /// The built-in word that an expression is, with or without arguments.
    fn word(&self, value: &Expr) -> Option<Word> {
        let ExprKind::Name(name, _) = &value.kind else { return None };
        match self.script.built_in_meaning(name)? {
            Use::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Gives a line the words and the names of an expression.
    fn read(&mut self, index: usize, value: &'a Expr) {
        let mut pending = vec![value];
        while let Some(value) = pending.pop() {
            pending.extend(value.kind.children());
            match (&value.kind, self.word(value)) {
                (_, Some(word)) => self.lines[index].words.push(word),
                (ExprKind::List(_), _) => self.lines[index].words.push(Word::Id("list")),
                (ExprKind::Name(name, _) | ExprKind::Member(_, name, _), _)
                    if self.script.built_in_meaning(name).is_none() =>
                {
                    let name = self.number(name);
                    self.lines[index].reads.push(name);
                }
                _ => {}
            }
        }
        let line = &mut self.lines[index];
        line.reads.sort_unstable();
        line.reads.dedup();
        line.words.sort_unstable();
        line.words.dedup();
        line.words.shrink_to_fit();
    }

    fn number(&mut self, name: &'a Name) -> usize {
        let next = self.names.len();
        *self.names.entry(&name.folded).or_insert(next)
    }

    /// A key that is kept in a variable which nothing reads could be any.
    fn find_unread_keys(&mut self) {
        let mut is_read = vec![false; self.names.len()];
        self.lines.iter().flat_map(|line| &line.reads).for_each(|name| is_read[*name] = true);
        for index in &self.kept_keys {
            let line = &mut self.lines[*index];
            if line.writes.is_some_and(|name| !is_read[name]) {
                line.role = Role::Pause;
            }
        }
    }
}

/// The variable or the field that a place is, or is an element of.
fn owner(mut place: &Expr) -> Option<&Name> {
    loop {
        match &place.kind {
            ExprKind::Name(name, _) | ExprKind::Member(_, name, _) => return Some(name),
            ExprKind::Index(inner, _) | ExprKind::Bracketed(inner) => place = inner,
            _ => return None,
        }
    }
}
