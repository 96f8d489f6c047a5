//! The texts in the product's source, without those of its comments and tests.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Files and folders that are not part of the product.
const SCAFFOLDING: [&str; 4] = ["tests", "robot", "fuzzing", "benchmarks"];

pub(super) struct Source {
    pub(super) path: PathBuf,
    tokens: Vec<Token>,
}

enum Token {
    /// A string, as it is written between its quotes.
    Text(String),
    Group(Delimiter, Vec<Token>),
    /// A name, a number, or one sign.
    Other(String),
}

/// A string of the source.
pub(super) struct Text<'a> {
    pub(super) text: &'a str,
    /// The calls whose first argument it is, the innermost last: `Message::new(format!(`.
    pub(super) calls: String,
}

impl Source {
    pub(super) fn all() -> Vec<Self> {
        let (mut paths, mut all) =
            (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")], Vec::new());
        while let Some(path) = paths.pop() {
            let stem = path.file_stem().unwrap().to_string_lossy();
            if SCAFFOLDING.iter().any(|name| stem.ends_with(name)) {
                continue;
            }
            let read = || std::fs::read_to_string(&path).unwrap();
            let tokens = match path.extension().and_then(|ending| ending.to_str()) {
                Some("rs") => tokens(read().parse().unwrap()),
                Some("html") => template_tokens(&read()),
                _ => Vec::new(),
            };
            paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            all.push(Self { path, tokens });
        }
        all
    }

    pub(super) fn texts(&self) -> Vec<Text<'_>> {
        let mut texts = Vec::new();
        gather(&self.tokens, "", &mut texts);
        texts
    }

    /// The strings of each table, `impl` or call that starts with these words. Of a tuple or a
    /// call, only the first counts.
    pub(super) fn list(&self, start: &str) -> Vec<&str> {
        list(&self.tokens, &Vec::from_iter(start.split(' ')))
    }
}

impl Token {
    fn is(&self, word: &str) -> bool {
        matches!(self, Self::Other(own) if own == word)
    }

    fn entries(&self) -> Vec<&str> {
        match self {
            Self::Text(text) => vec![text],
            Self::Group(Delimiter::Parenthesis, inside) => {
                let first = inside.iter().find(|token| matches!(token, Self::Text(_)));
                first.map(Self::entries).unwrap_or_default()
            }
            Self::Group(_, inside) => inside.iter().flat_map(Self::entries).collect(),
            Self::Other(_) => Vec::new(),
        }
    }
}

/// Leaves out attributes, which is what doc comments are, and whatever `#[cfg(test)]` stands before.
fn tokens(stream: TokenStream) -> Vec<Token> {
    let (mut trees, mut kept) = (stream.into_iter().peekable(), Vec::new());
    let is_sign =
        |tree: &TokenTree, sign| matches!(tree, TokenTree::Punct(own) if own.as_char() == sign);
    while let Some(tree) = trees.next() {
        match tree {
            _ if is_sign(&tree, '#') => {
                trees.next_if(|tree| is_sign(tree, '!'));
                if trees.next().is_some_and(|it| it.to_string().replace(' ', "") == "[cfg(test)]") {
                    trees.find(|tree| match tree {
                        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
                        _ => is_sign(tree, ';') || is_sign(tree, ','),
                    });
                }
            }
            TokenTree::Group(group) => {
                kept.push(Token::Group(group.delimiter(), tokens(group.stream())))
            }
            _ => {
                let written = tree.to_string();
                kept.push(
                    match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                        Some(text) => Token::Text(text.to_owned()),
                        None => Token::Other(written),
                    },
                );
            }
        }
    }
    kept
}

/// The calls of `say` in a page's template.
fn template_tokens(template: &str) -> Vec<Token> {
    let calls = template.split("say(").skip(1).map(|rest| rest.split(')').next().unwrap());
    calls.flat_map(|arguments| tokens(format!("say({arguments})").parse().unwrap())).collect()
}

fn gather<'a>(tokens: &'a [Token], outer: &str, texts: &mut Vec<Text<'a>>) {
    let mut calls = outer.to_owned();
    for token in tokens {
        match token {
            Token::Other(word) if word != "," && word != ";" => {
                calls += word;
                continue;
            }
            Token::Text(text) => texts.push(Text { text, calls: calls.clone() }),
            Token::Group(Delimiter::Parenthesis, inside) => {
                gather(inside, &format!("{calls}("), texts)
            }
            Token::Group(_, inside) => gather(inside, "", texts),
            Token::Other(_) => {}
        }
        calls.clear();
    }
}

fn list<'a>(tokens: &'a [Token], start: &[&str]) -> Vec<&'a str> {
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if let Token::Group(_, inside) = token {
            found.extend(list(inside, start));
        }
        let Some((head, rest)) = tokens[at..].split_at_checked(start.len()) else { continue };
        if head.iter().zip(start).all(|(token, word)| token.is(word)) {
            let value = match rest.first() {
                group @ Some(Token::Group(..)) => group,
                _ => rest.iter().skip_while(|token| !token.is("=")).nth(1),
            };
            found.extend(value.into_iter().flat_map(Token::entries));
        }
    }
    found
}

#[test]
fn comments_and_tests_are_left_out_and_a_text_knows_its_calls() {
    let code = r#"
        /// "in-a-comment"
        fn f() { ui.say("one"); Message::new(format!("two-{x}", "three")); }
        #[cfg(test)]
        mod tests { const A: &str = "in-a-test"; }
        const TABLE: [(u8, u8); 2] = [("four", "five"), (6, "six", "seven")];
    "#;
    let source = Source { path: PathBuf::new(), tokens: tokens(code.parse().unwrap()) };
    let texts = Vec::from_iter(source.texts().into_iter().map(|text| text.calls + text.text));
    assert_eq!(texts[..3], ["ui.say(one", "Message::new(format!(two-{x}", "three"]);
    assert_eq!(texts.len(), 7);
    assert_eq!(source.list("const TABLE"), ["four", "six"]);
}
