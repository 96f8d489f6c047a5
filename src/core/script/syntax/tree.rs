//! The syntax tree. It keeps comments, blank lines, brackets and spellings, so that another view
//! of a program can be turned back into its text.

use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::Arc;

use super::depth::deeper;
use crate::core::locale::{Keyword, Language};
use crate::core::source::{FileId, Span};

#[derive(Debug)]
pub(crate) struct Tree {
    pub(crate) language: Language,
    pub(crate) statements: Vec<Statement>,
    /// Each word that was read as a keyword.
    pub(crate) keywords: Vec<(Span, Keyword)>,
    pub(crate) own: OwnNames,
}

/// The folded names that a program defines, even on lines that are wrong.
#[derive(Clone, Debug, Default)]
pub(crate) struct OwnNames {
    pub(super) all: BTreeSet<String>,
    pub(super) helpers: BTreeSet<String>,
}

impl OwnNames {
    pub(crate) fn contains(&self, folded: &str) -> bool {
        self.all.contains(folded)
    }

    /// Adds the helpers of a file that is used.
    pub(crate) fn borrow_helpers(&mut self, used: &Self) {
        self.all.extend(used.helpers.iter().cloned());
        self.helpers.extend(used.helpers.iter().cloned());
    }
}

/// What a line has besides its meaning.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    /// The code, without indentation and comment.
    pub(crate) span: Span,
    pub(crate) indent: usize,
    /// With its `//` or `#`.
    pub(crate) comment: Option<String>,
    /// The code as it is written, if it takes several lines.
    pub(crate) spread: Option<Box<str>>,
}

#[derive(Debug)]
pub(crate) enum Statement {
    Simple(Line, Simple),
    Block(Block),
}

/// A statement of one line.
#[derive(Debug)]
pub(crate) enum Simple {
    /// An empty line, or one with only a comment.
    Blank,
    /// A line that could not be read, as it was written.
    Broken(String),
    Language(Language),
    Assign {
        target: Expr,
        operator: Option<Operator>,
        value: Expr,
    },
    /// A name or a member, with or without arguments.
    Call(Expr),
    /// A call that runs as a task of its own.
    Start(Expr),
    /// The word `wait`, and the condition.
    WaitUntil(Name, Expr),
    /// The name of a file, as a text.
    Use(Expr),
    Local(Name, Option<Expr>),
    Global(Name, Option<Expr>),
    Const(Name, Expr),
    Return(Option<Expr>),
    Break,
    Continue,
}

#[derive(Debug)]
pub(crate) struct Block {
    /// One part, but for an `if`, whose `else if` and `else` are further parts.
    pub(crate) parts: Vec<Part>,
    pub(crate) end: Option<Line>,
}

#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) line: Line,
    pub(crate) header: Header,
    pub(crate) body: Vec<Statement>,
}

#[derive(Debug)]
pub(crate) enum Header {
    Repeat(Expr),
    Forever,
    While(Expr),
    Count {
        counter: Name,
        from: Box<Expr>,
        to: Box<Expr>,
        by: Option<Box<Expr>>,
    },
    Each {
        counter: Name,
        list: Expr,
    },
    If(Expr),
    ElseIf(Expr),
    Else,
    Helper {
        name: Name,
        parameters: Vec<Name>,
    },
    Object(Name),
    When(Trigger, Option<Expr>),
    /// A header that could not be read: its keyword, and the line as it was written.
    Broken(Keyword, String),
}

/// What a `when` waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// One key, or with no value any.
    Key,
    Click,
    Clicked,
    Message,
    /// A condition that comes true, which may be a call of `touching`.
    Condition,
}

impl Trigger {
    pub(crate) fn keyword(self) -> Option<Keyword> {
        [Keyword::Key, Keyword::Click, Keyword::Clicked, Keyword::Message]
            .get(self as usize)
            .copied()
    }

    pub(crate) fn of(keyword: Keyword) -> Option<Self> {
        let all = [Self::Key, Self::Click, Self::Clicked, Self::Message];
        all.into_iter().find(|trigger| trigger.keyword() == Some(keyword))
    }
}

/// A word, which all the places that write it alike share.
#[derive(Debug, PartialEq)]
pub(crate) struct Spelling {
    pub(crate) text: String,
    pub(crate) folded: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(super) spelling: Arc<Spelling>,
    pub(crate) span: Span,
}

impl Name {
    /// What tells it from other names. Each file has its own.
    pub(crate) fn key(&self) -> (FileId, &str) {
        (self.span.file(), &self.folded)
    }
}

impl Deref for Name {
    type Target = Spelling;

    fn deref(&self) -> &Spelling {
        &self.spelling
    }
}

#[derive(Debug)]
pub(crate) struct Expr {
    pub(crate) kind: ExprKind,
    pub(crate) span: Span,
    /// How many levels it has, itself included.
    pub(crate) depth: u32,
    /// How many expressions it has, itself included.
    pub(crate) size: u32,
}

#[derive(Debug)]
pub(crate) enum ExprKind {
    /// A value, and how it was written.
    Literal(Literal, String),
    /// A variable, a constant, an item or a call.
    Name(Name, Option<Vec<Expr>>),
    /// A field or a method of an object.
    Member(Box<Expr>, Name, Option<Vec<Expr>>),
    /// The keyword as it was written, the type, and the arguments of its `init`.
    New(Box<Name>, Name, Option<Vec<Expr>>),
    Index(Box<Expr>, Box<Expr>),
    List(Vec<Expr>),
    Bracketed(Box<Expr>),
    Negate(Box<Expr>),
    Timed(Box<Expr>, TimeUnit),
    Binary(Box<Expr>, Operator, Box<Expr>),
    /// A chain such as `1 < x <= 5`, each comparison with how it was written.
    Compare(Box<Expr>, Vec<(Comparison, String, Expr)>),
    Not(Box<Expr>),
    Logic(Box<Expr>, Logic, Box<Expr>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Literal {
    Whole(i64),
    Real(f64),
    Text(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Div,
    Mod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal,
    Different,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Logic {
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeUnit {
    Seconds,
    Milliseconds,
}

impl Operator {
    /// The operator's sign, or the id of its word.
    pub(crate) fn id(self) -> &'static str {
        self.keyword().map_or_else(|| ["+", "-", "*", "/"][self as usize], Keyword::id)
    }

    pub(crate) fn keyword(self) -> Option<Keyword> {
        match self {
            Self::Div => Some(Keyword::Div),
            Self::Mod => Some(Keyword::Mod),
            _ => None,
        }
    }
}

impl Logic {
    pub(crate) fn keyword(self) -> Keyword {
        match self {
            Self::And => Keyword::And,
            Self::Or => Keyword::Or,
        }
    }
}

impl TimeUnit {
    pub(crate) fn keyword(self) -> Keyword {
        match self {
            Self::Seconds => Keyword::Seconds,
            Self::Milliseconds => Keyword::Milliseconds,
        }
    }
}

impl ExprKind {
    /// The expressions directly inside this one, in the order they are worked out.
    pub(crate) fn children(&self) -> impl Iterator<Item = &Expr> {
        let (first, rest): (Option<&Expr>, &[Expr]) = match self {
            Self::Literal(..) => (None, &[]),
            Self::Name(_, arguments) | Self::New(_, _, arguments) => {
                (None, arguments.as_deref().unwrap_or_default())
            }
            Self::Member(object, _, arguments) => {
                (Some(object), arguments.as_deref().unwrap_or_default())
            }
            Self::List(items) => (None, items),
            Self::Bracketed(inner)
            | Self::Negate(inner)
            | Self::Not(inner)
            | Self::Timed(inner, _)
            | Self::Compare(inner, _) => (Some(inner), &[]),
            Self::Index(left, right)
            | Self::Binary(left, _, right)
            | Self::Logic(left, _, right) => (Some(left), std::slice::from_ref(right)),
        };
        let links = if let Self::Compare(_, links) = self { &links[..] } else { &[] };
        first.into_iter().chain(rest).chain(links.iter().map(|link| &link.2))
    }
}

impl Expr {
    pub(crate) fn unbracketed(&self) -> &Self {
        let mut inner = self;
        while let ExprKind::Bracketed(next) = &inner.kind {
            inner = next;
        }
        inner
    }

    /// The name, if the expression is one with no arguments.
    pub(crate) fn as_name(&self) -> Option<&Name> {
        match &self.kind {
            ExprKind::Name(name, None) => Some(name),
            _ => None,
        }
    }
}

impl Simple {
    pub(crate) fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Assign { target, value, .. } => vec![value, target],
            Self::Call(value)
            | Self::Start(value)
            | Self::WaitUntil(_, value)
            | Self::Use(value)
            | Self::Const(_, value) => vec![value],
            Self::Local(_, value) | Self::Global(_, value) | Self::Return(value) => {
                value.iter().collect()
            }
            Self::Blank | Self::Broken(_) | Self::Language(_) | Self::Break | Self::Continue => {
                Vec::new()
            }
        }
    }
}

impl Header {
    /// The keyword that the header starts with.
    pub(crate) fn keyword(&self) -> Keyword {
        match self {
            Self::Repeat(_) | Self::Forever => Keyword::Repeat,
            Self::While(_) => Keyword::While,
            Self::Count { .. } | Self::Each { .. } => Keyword::For,
            Self::If(_) => Keyword::If,
            Self::ElseIf(_) | Self::Else => Keyword::Else,
            Self::Helper { .. } => Keyword::Helper,
            Self::Object(_) => Keyword::Object,
            Self::When(..) => Keyword::When,
            Self::Broken(keyword, _) => *keyword,
        }
    }

    /// Whether the block defines something and does not run where it stands.
    pub(crate) fn is_definition(&self) -> bool {
        self.keyword().starts_definition()
    }

    pub(crate) fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Repeat(value) | Self::While(value) | Self::If(value) | Self::ElseIf(value) => {
                vec![value]
            }
            Self::Each { list, .. } => vec![list],
            Self::When(_, value) => value.iter().collect(),
            Self::Count { from, to, by, .. } => {
                [from, to].into_iter().chain(by).map(|end| &**end).collect()
            }
            Self::Forever
            | Self::Else
            | Self::Helper { .. }
            | Self::Object(_)
            | Self::Broken(..) => Vec::new(),
        }
    }
}

/// One line of a tree.
pub(crate) enum Node<'a> {
    Simple(&'a Simple),
    Header(&'a Header),
}

/// Visits, in order, every line that runs when `statements` do: not the insides of definitions.
pub(crate) fn walk<'a>(statements: &'a [Statement], visit: &mut impl FnMut(Node<'a>)) {
    for statement in statements {
        match statement {
            Statement::Simple(_, simple) => visit(Node::Simple(simple)),
            Statement::Block(block) => {
                for part in block.parts.iter().filter(|part| !part.header.is_definition()) {
                    visit(Node::Header(&part.header));
                    deeper(|| walk(&part.body, visit));
                }
            }
        }
    }
}
