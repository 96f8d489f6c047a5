//! Turns what Baltík did into a program that a child can read.

use std::collections::BTreeSet;

use super::deeds::{Deed, Deeds};
use crate::core::bank::{Facing, ItemId};
use crate::core::locale::{Words, fold};
use crate::core::script::assist::is_word_letter;
use crate::studio::making::Workspace;
use crate::studio::making::program::{self, is_statement};

/// The most statements in one `repeat`: a row of the stage with a turn, twice over.
const LONGEST_BODY: usize = 72;
const INDENT: &str = "    ";

#[derive(Clone, Debug, PartialEq)]
enum Statement {
    Step(usize),
    Left,
    Right,
    Conjure(ItemId),
    Repeat(usize, Vec<Statement>),
}

impl Deeds {
    /// `program` followed by these deeds. After statements of its own, which may have led Baltík
    /// anywhere, he first goes back to where he started.
    pub(in crate::studio) fn added_to(&self, program: &str, workspace: &Workspace) -> String {
        let words = Words::of(workspace.language);
        let start = Self { scene: self.scene.clone(), list: Vec::new() }.outcome(&workspace.assets);
        let scene = self.start(&workspace.assets);
        let mut lines = Vec::new();
        let is_sequel = program.lines().any(is_statement);
        lines.extend(is_sequel.then(String::new));
        lines.extend(
            scene
                .and(self.scene.as_ref())
                .map(|name| program::scene_statement(name, workspace.language)),
        );
        if is_sequel && scene.is_none_or(|scene| scene.wizard.is_none()) {
            lines.push(format!("{} {}, {}", words.spell("jump"), start.cell.x(), start.cell.y()));
            lines.push(format!("{} {}", words.spell("face"), words.spell(start.facing.id())));
        }
        let writer = Writer { workspace, words, taken: own_words(program, words) };
        writer.write(&folded(statements(&self.list, start.facing)), "", &mut lines);
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        program::followed_by(program, &text, workspace)
    }
}

/// The deeds with steps in a row counted, and turns in a row made the shortest way.
fn statements(deeds: &[Deed], mut facing: Facing) -> Vec<Statement> {
    let is_alike = |a: &Deed, b: &Deed| {
        matches!((a, b), (Deed::Step, Deed::Step) | (Deed::Face(_), Deed::Face(_)))
    };
    let mut statements = Vec::new();
    for run in deeds.chunk_by(is_alike) {
        match (run[run.len() - 1], statements.last_mut()) {
            (Deed::Step, Some(Statement::Step(count))) => *count += run.len(),
            (Deed::Step, _) => statements.push(Statement::Step(run.len())),
            (Deed::Conjure(item), _) => statements.push(Statement::Conjure(item)),
            (Deed::Face(new), _) => {
                statements.extend(match (new as usize + 4 - facing as usize) % 4 {
                    3 => vec![Statement::Left],
                    quarters => vec![Statement::Right; quarters],
                });
                facing = new;
            }
        }
    }
    statements
}

fn line_count(statements: &[Statement]) -> usize {
    let lines = |statement: &Statement| match statement {
        Statement::Repeat(_, body) => line_count(body) + 2,
        _ => 1,
    };
    statements.iter().map(lines).sum()
}

/// Folds what is done again and again into `repeat`, the shortest patterns first, so that a
/// square becomes a loop of loops. Each fold saves lines, so this ends.
fn folded(mut statements: Vec<Statement>) -> Vec<Statement> {
    while let Some(shorter) =
        (1..=LONGEST_BODY).find_map(|length| fold_patterns(&statements, length))
    {
        statements = shorter;
    }
    statements
}

/// Folds the patterns of one length, if there are any worth it.
fn fold_patterns(statements: &[Statement], length: usize) -> Option<Vec<Statement>> {
    let (mut shorter, mut copied, mut at) = (Vec::new(), 0, 0);
    while let Some(body) = statements.get(at..at + length) {
        let count = statements[at..].chunks(length).take_while(|next| *next == body).count();
        if count > 1 && (count - 1) * line_count(body) > 2 {
            shorter.extend_from_slice(&statements[copied..at]);
            shorter.push(Statement::Repeat(count, body.to_vec()));
            at += count * length;
            copied = at;
        } else {
            at += 1;
        }
    }
    (copied > 0).then(|| [&shorter, &statements[copied..]].concat())
}

/// The folded words that a program may have given a meaning of its own: all but what it conjures.
fn own_words(program: &str, words: &Words) -> BTreeSet<String> {
    let all = program.split(|letter| !is_word_letter(letter)).filter(|word| !word.is_empty());
    let all: Vec<_> = [""].into_iter().chain(all).map(fold).collect();
    let own = all.windows(2).filter(|pair| words.id(&pair[0]) != Some("conjure"));
    own.map(|pair| pair[1].clone()).collect()
}

struct Writer<'a> {
    workspace: &'a Workspace,
    words: &'static Words,
    taken: BTreeSet<String>,
}

impl Writer<'_> {
    fn write(&self, statements: &[Statement], indent: &str, lines: &mut Vec<String>) {
        let bare = |id| format!("{indent}{}", self.words.spell(id));
        for statement in statements {
            let line = match statement {
                Statement::Step(1) => bare("step"),
                Statement::Step(count) => format!("{} {count}", bare("step")),
                Statement::Left => bare("left"),
                Statement::Right => bare("right"),
                Statement::Conjure(ItemId::EMPTY) => bare("erase"),
                Statement::Conjure(item) => format!("{} {}", bare("conjure"), self.name(*item)),
                Statement::Repeat(count, body) => {
                    lines.push(format!("{} {count}", bare("repeat")));
                    self.write(body, &format!("{indent}{INDENT}"), lines);
                    bare("end")
                }
            };
            lines.push(line);
        }
    }

    /// A name that can only mean this item, or else its number.
    fn name(&self, item: ItemId) -> String {
        let Workspace { assets, language, .. } = self.workspace;
        assets
            .clear_names(item, *language)
            .find(|name| !self.taken.contains(&fold(name)))
            .map_or_else(|| item.number().to_string(), str::to_owned)
    }
}
