//! Gives a scene its new name in the texts of a program.

use std::collections::BTreeMap;

use crate::core::bank::{Assets, scene_key};
use crate::core::locale::{Word, Words};
use crate::core::run::Fix;
use crate::core::script::commands::Command;
use crate::core::script::compile::Use;
use crate::core::script::syntax::{
    Expr, ExprKind, Literal, Statement, Token, TokenKind, lex, lex_file,
};
use crate::core::script::{Script, fits};
use crate::core::source::Span;

const SCENE: &str = "scene";

/// The program with `new` in each text that names the scene `old` as the argument of `scene`. If
/// some `scene` works its argument out, equal texts follow too, but for other commands' arguments.
pub(crate) fn with_scene_renamed(source: &str, old: &str, new: &str) -> String {
    let old = scene_key(old);
    with_scenes_renamed(source, |name| (scene_key(name) == old).then_some(new))
}

/// The same for every scene that `renamed` gives a new name.
pub(in crate::core::script) fn with_scenes_renamed<'a>(
    source: &str,
    renamed: impl Fn(&str) -> Option<&'a str>,
) -> String {
    let script = Script::skimmed(source, &Assets::default());
    let lines = lex_file(script.file().id(), if fits(source) { source } else { "" }).lines;
    let mut texts = Texts::in_tree(&script);
    lines.iter().for_each(|line| texts.add_unread(&script, &line.tokens));
    let edits = lines.iter().flat_map(|line| &line.tokens).filter_map(|token| {
        let TokenKind::Literal(Literal::Text(text)) = &token.kind else { return None };
        let follows = texts.takers[&token.span].map_or(texts.has_computed_scene, |id| id == SCENE);
        let new = renamed(text).filter(|_| follows)?;
        Some(token.span.replaced(quoted(new, &source[token.span.range()])))
    });
    Fix::from_iter(edits).apply(source)
}

#[derive(Default)]
struct Texts {
    /// Each text, with the command that it is a whole argument of.
    takers: BTreeMap<Span, Option<&'static str>>,
    has_computed_scene: bool,
}

impl Texts {
    fn in_tree(script: &Script) -> Self {
        let is_text = |value: &Expr| matches!(value.kind, ExprKind::Literal(Literal::Text(_), _));
        let (mut texts, mut pending) = (Self::default(), expressions(&script.tree.statements));
        while let Some(expression) = pending.pop() {
            if is_text(expression) {
                texts.takers.entry(expression.span).or_default();
            }
            if let ExprKind::Name(name, Some(arguments)) = &expression.kind
                && let Some(Use::Word(Word::Id(id))) = script.built_in_meaning(name)
            {
                for argument in arguments.iter().map(Expr::unbracketed) {
                    match is_text(argument) {
                        true => _ = texts.takers.insert(argument.span, Some(id)),
                        false => texts.has_computed_scene |= id == SCENE,
                    }
                }
            }
            pending.extend(expression.kind.children());
        }
        texts
    }

    /// Adds what the tree lacks of a line with a mistake. A text there is taken for an argument of
    /// the last command before it, unless a list or an assignment has begun since.
    fn add_unread(&mut self, script: &Script, line: &[Token]) {
        let command = |token: &Token| {
            let word = token.word().filter(|word| !script.tree.own.contains(word))?;
            Some(Command::with_id(Words::of(script.language()).id(word)?)?.id)
        };
        let mut taker = None;
        for token in line {
            match &token.kind {
                TokenKind::Literal(Literal::Text(_)) => {
                    self.takers.entry(token.span).or_insert(taker);
                }
                TokenKind::Sign("[" | "=") => taker = None,
                TokenKind::Word(_) => {
                    self.has_computed_scene |= taker == Some(SCENE) && command(&line[0]) == taker;
                    taker = command(token).or(taker);
                }
                _ => {}
            }
        }
    }
}

/// The outermost expressions of every line, in definitions too.
fn expressions(statements: &[Statement]) -> Vec<&Expr> {
    let (mut found, mut pending) = (Vec::new(), Vec::from_iter(statements));
    while let Some(statement) = pending.pop() {
        match statement {
            Statement::Simple(_, simple) => found.extend(simple.expressions()),
            Statement::Block(block) => {
                found.extend(block.parts.iter().flat_map(|part| part.header.expressions()));
                pending.extend(block.parts.iter().flat_map(|part| &part.body));
            }
        }
    }
    found
}

/// A text in the quotes of one that is `written`, or in straight ones if those cannot hold it.
fn quoted(text: &str, written: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let (opening, closing) = (written.chars().next(), written.chars().next_back());
    let alike: String = opening.into_iter().chain(escaped.chars()).chain(closing).collect();
    let tokens = lex(&alike).lines.into_iter().flat_map(|line| line.tokens);
    match &Vec::from_iter(tokens)[..] {
        [token] if token.span.range().len() == alike.len() => alike,
        _ => format!("\"{escaped}\""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `source` has `OLD` where the name must follow.
    #[track_caller]
    fn check(source: &str) {
        let renamed = with_scene_renamed(&source.replace("OLD", "hrad"), "hrad", "zámek");
        assert_eq!(renamed, source.replace("OLD", "zámek"));
    }

    #[test]
    fn only_the_argument_of_scene_follows() {
        check("scene  \"OLD\" // \"hrad\"\r\nprint \"hrad\"\nx = [\"hrad\"]\nscene \"hradby\"");
        check("helper f\n    scene(('OLD'))\nend\nf");
        check("jazyk cs\nscéna „OLD“");
        let spelt_otherwise = with_scene_renamed("scene \"./HRÁD.scene.txt\"", "hrad.scene", "les");
        assert_eq!(spelt_otherwise, "scene \"les\"");
    }

    #[test]
    fn a_list_of_levels_follows_if_a_scene_is_worked_out() {
        check("levels = [\"OLD\", \"les\"]\nscene levels[0]\nsay \"hrad\"\nprint upper(\"hrad\")");
        check("helper go(level)\n    scene level\nend\ngo \"OLD\"\nprint (\"hrad\")");
    }

    #[test]
    fn a_helper_or_a_variable_called_scene_is_not_the_command() {
        check("helper scene(x)\n    print x\nend\nscene \"hrad\"\ny = \"hrad\"\nscene y");
        check("scene = \"hrad\"\nprint scene");
    }

    #[test]
    fn lines_with_mistakes_follow_too() {
        check("scene(\"OLD\"\nprint \"hrad\",\nif x: scene \"OLD\"\nx = \"hrad\" +");
        check("levels = [\"OLD\",\nscene levels[\nsay \"hrad\";");
    }

    #[test]
    fn a_name_with_quotes_stays_one_text() {
        let renamed = |source, new| with_scene_renamed(source, "a", new);
        assert_eq!(renamed("scene 'a'", "Eva's"), "scene \"Eva's\"");
        assert_eq!(renamed("scene „a“", "„b“"), "scene \"„b“\"");
        assert_eq!(renamed("scene \"a\"", "x\\n\"y"), "scene \"x\\\\n\\\"y\"");
    }
}
