//! Shows a statement: headings, paragraphs, lists, bold and code.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::Ui;
use super::theme::{self, BODY, CODE, HEADING, STRONG, Style, TITLE};
use crate::core::canvas::Rect;

const INDENT: i32 = 24;
const BLOCK_GAP: i32 = 9;

#[derive(Clone, Debug, Default)]
pub(crate) struct Markdown {
    blocks: Vec<Block>,
}

#[derive(Clone, Debug, Default)]
struct Block {
    indent: i32,
    /// What stands before an item of a list.
    marker: String,
    is_code: bool,
    is_heading: bool,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct Piece {
    text: String,
    style: Style,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Words,
    Code,
    /// It follows a link's words, and its text is the address, which is never shown.
    Link,
}

/// What may be drawn as a picture.
#[derive(Clone, Copy)]
pub(crate) enum Figure<'a> {
    Code(&'a str),
    Block(&'a str),
    /// By its address.
    Link(&'a str),
}

pub(crate) trait Figures {
    /// `None` leaves it as text.
    fn size(&self, ui: &Ui<'_>, figure: Figure<'_>, width: i32) -> Option<(i32, i32)>;

    fn draw(&self, ui: &mut Ui<'_>, figure: Figure<'_>, place: Rect);
}

impl Figures for () {
    fn size(&self, _: &Ui<'_>, _: Figure<'_>, _: i32) -> Option<(i32, i32)> {
        None
    }

    fn draw(&self, _: &mut Ui<'_>, _: Figure<'_>, _: Rect) {}
}

/// A word or a figure in a line.
struct Atom<'a> {
    word: &'a str,
    style: Style,
    figure: Option<Figure<'a>>,
    size: (i32, i32),
}

impl Piece {
    fn new(text: impl Into<String>, style: Style, kind: Kind) -> Self {
        let code = Style { size: style.size - 1, ..CODE.coloured(theme::ACCENT) };
        Self { text: text.into(), style: if kind == Kind::Code { code } else { style }, kind }
    }
}

impl Markdown {
    pub(crate) fn new(text: &str) -> Self {
        let (mut blocks, mut block) = (Vec::new(), Block::default());
        // The styles that are open, and the next number of each open list.
        let (mut styles, mut lists) = (Vec::new(), Vec::<Option<u64>>::new());
        let (mut address, mut is_in_picture) = (String::new(), false);
        for event in Parser::new(text) {
            let style = styles.last().copied().unwrap_or(BODY);
            let starts_block = matches!(
                event,
                Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::Item | Tag::CodeBlock(_))
            );
            if starts_block && !block.pieces.is_empty() {
                blocks.push(std::mem::take(&mut block));
            }
            if starts_block {
                block.indent = lists.len() as i32 * INDENT;
            }
            match event {
                Event::Start(Tag::Heading { level, .. }) => {
                    block.is_heading = true;
                    styles.push(
                        if level == HeadingLevel::H1 { TITLE } else { HEADING }
                            .coloured(theme::BAR),
                    );
                }
                Event::Start(Tag::Link { dest_url, .. }) => address = dest_url.into_string(),
                Event::End(TagEnd::Link) => {
                    block.pieces.push(Piece::new(&address, style, Kind::Link))
                }
                Event::Start(Tag::Image { .. }) => is_in_picture = true,
                Event::End(TagEnd::Image) => is_in_picture = false,
                _ if is_in_picture => {}
                Event::Start(Tag::Strong | Tag::Emphasis) => {
                    styles.push(Style { face: STRONG.face, ..style })
                }
                Event::End(TagEnd::Heading(_) | TagEnd::Strong | TagEnd::Emphasis) => {
                    _ = styles.pop()
                }
                Event::Start(Tag::CodeBlock(_)) => block.is_code = true,
                Event::Start(Tag::List(first)) => lists.push(first),
                Event::End(TagEnd::List(_)) => _ = lists.pop(),
                Event::Start(Tag::Item) => {
                    let number = lists
                        .last_mut()
                        .and_then(Option::as_mut)
                        .map(|next| std::mem::replace(next, *next + 1));
                    block.marker =
                        number.map_or_else(|| "•".to_owned(), |number| format!("{number}."));
                }
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    block.pieces.push(Piece::new(text, style, Kind::Words))
                }
                Event::Code(text) => block.pieces.push(Piece::new(text, style, Kind::Code)),
                Event::SoftBreak | Event::HardBreak => {
                    block.pieces.push(Piece::new(" ", style, Kind::Words))
                }
                _ => {}
            }
        }
        blocks.push(block);
        Self { blocks }
    }

    /// One paragraph, in which only backticks mean anything, so that it may quote a user's text.
    pub(crate) fn line(text: &str, style: Style) -> Self {
        let kinds = [Kind::Words, Kind::Code].into_iter().cycle();
        let pieces = text
            .split('`')
            .zip(kinds)
            .map(|(text, kind)| Piece::new(text.replace('\n', " "), style, kind));
        Self { blocks: vec![Block { pieces: pieces.collect(), ..Block::default() }] }
    }

    /// The first paragraph after the title, as plain text.
    pub(crate) fn summary(&self) -> String {
        self.blocks.get(1).map(Block::text).unwrap_or_default()
    }

    /// Takes off the title and the paragraph after it, and gives that paragraph.
    pub(crate) fn take_lead(&mut self) -> Self {
        let title = usize::from(self.blocks.first().is_some_and(|block| block.is_heading));
        self.blocks.drain(..title);
        let is_plain = self
            .blocks
            .first()
            .is_some_and(|it| !it.is_heading && !it.is_code && it.marker.is_empty());
        let mut blocks = Vec::from_iter(self.blocks.drain(..usize::from(is_plain)));
        let words = blocks
            .iter_mut()
            .flat_map(|block| &mut block.pieces)
            .filter(|piece| piece.kind == Kind::Words);
        words.for_each(|piece| piece.style = STRONG);
        Self { blocks }
    }

    /// Each paragraph and list item after its heading, with the code that follows it.
    pub(crate) fn into_items(self) -> Vec<Self> {
        let blocks = self.blocks.into_iter().skip(1).map(|block| Block {
            indent: 0,
            marker: String::new(),
            ..block
        });
        Vec::from_iter(blocks)
            .chunk_by(|_, next| next.is_code)
            .map(|blocks| Self { blocks: blocks.to_vec() })
            .collect()
    }

    /// Takes off the last section if `is_wanted` holds for its heading, and gives it whole.
    pub(crate) fn split_off(&mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        let heading = self.blocks.iter().rposition(|block| block.is_heading);
        let start = heading.filter(|at| *at > 0 && is_wanted(&self.blocks[*at].text()));
        Self { blocks: self.blocks.split_off(start.unwrap_or(self.blocks.len())) }
    }

    /// The addresses of its links, in order.
    pub(crate) fn links(&self) -> impl Iterator<Item = &str> {
        let pieces = self.blocks.iter().flat_map(|block| &block.pieces);
        pieces.filter(|piece| piece.kind == Kind::Link).map(|piece| piece.text.as_str())
    }

    /// Its sentences, to be read aloud.
    pub(crate) fn spoken(&self) -> String {
        let prose = self.blocks.iter().filter(|block| !block.is_code);
        prose
            .map(|block| {
                block.text().replace('_', " ") + if block.is_heading { ".\n" } else { "\n" }
            })
            .collect()
    }

    /// Draws it from the top of a rectangle, and gives its height.
    pub(crate) fn show(&self, ui: &mut Ui<'_>, rect: Rect, figures: &dyn Figures) -> i32 {
        self.lay_out(ui, rect, figures, true)
    }

    pub(crate) fn height(&self, ui: &mut Ui<'_>, width: i32, figures: &dyn Figures) -> i32 {
        self.lay_out(ui, Rect::new(0, 0, width, 0), figures, false)
    }

    fn lay_out(&self, ui: &mut Ui<'_>, rect: Rect, figures: &dyn Figures, draws: bool) -> i32 {
        let height = self.blocks.iter().fold(0, |height, block| {
            let place = Rect::new(
                rect.x + block.indent,
                rect.y + height,
                rect.width - block.indent,
                rect.height,
            );
            if draws && ui.is_watched() {
                ui.landmark(&block.text(), Rect { height: 1, ..place });
            }
            let own = if block.is_code { Block::show_code } else { Block::show_words };
            height + BLOCK_GAP + own(block, ui, place, figures, draws)
        });
        (height - BLOCK_GAP).max(0)
    }
}

impl Block {
    fn text(&self) -> String {
        self.pieces
            .iter()
            .filter(|piece| piece.kind != Kind::Link)
            .map(|piece| piece.text.as_str())
            .collect()
    }

    fn show_code(&self, ui: &mut Ui<'_>, place: Rect, figures: &dyn Figures, draws: bool) -> i32 {
        let (text, inside) = (self.text(), place.inset(8));
        let size = figures.size(ui, Figure::Block(&text), place.width);
        let height = size.map_or_else(
            || ui.paragraph_height(text.trim_end(), place.width - 16, CODE) + 16,
            |(_, height)| height,
        );
        if draws {
            ui.rounded(Rect { height, ..place }, 6, theme::SHADE);
            match size {
                Some(_) => figures.draw(ui, Figure::Block(&text), Rect { height, ..place }),
                None => _ = ui.paragraph(text.trim_end(), inside, CODE),
            }
        }
        height
    }

    fn atoms(&self, ui: &Ui<'_>, width: i32, figures: &dyn Figures) -> Vec<Atom<'_>> {
        let mut atoms = Vec::new();
        for Piece { text, style, kind } in &self.pieces {
            let figure = match kind {
                Kind::Words => None,
                Kind::Code => Some(Figure::Code(text)),
                Kind::Link => Some(Figure::Link(text)),
            };
            match figure.and_then(|figure| figures.size(ui, figure, width)) {
                Some(size) => atoms.push(Atom { word: "", style: *style, figure, size }),
                None if *kind == Kind::Link => {}
                None => atoms.extend(text.split_inclusive(' ').map(|word| Atom {
                    word,
                    style: *style,
                    figure: None,
                    size: (ui.text_width(word, *style), style.line_height()),
                })),
            }
        }
        atoms
    }

    fn show_words(&self, ui: &mut Ui<'_>, place: Rect, figures: &dyn Figures, draws: bool) -> i32 {
        let (atoms, mut lines, mut x) = (self.atoms(ui, place.width, figures), vec![Vec::new()], 0);
        // Pieces with no space between them, such as a bold word and its comma, stay together.
        for joined in atoms.split_inclusive(|atom| atom.word.ends_with(' ')) {
            let width: i32 = joined.iter().map(|atom| atom.size.0).sum();
            let space = joined
                .last()
                .filter(|atom| atom.word.ends_with(' '))
                .map_or(0, |atom| ui.text_width(" ", atom.style));
            if x > 0 && x + width - space > place.width {
                lines.push(Vec::new());
                x = 0;
            }
            lines.last_mut().into_iter().for_each(|line| line.extend(joined));
            x += width;
        }
        lines.iter().enumerate().fold(-1, |y, (index, line)| {
            let height = line.iter().map(|atom| atom.size.1).max().unwrap_or(0);
            let (mut x, top) = (place.x, |own: i32| place.y + y + 1 + (height - own + 1) / 2);
            if draws && index == 0 {
                ui.text(&self.marker, (x - INDENT + 4, top(BODY.line_height())), BODY);
            }
            for Atom { word, style, figure, size } in line.iter().filter(|_| draws) {
                match figure {
                    Some(figure) => {
                        figures.draw(ui, *figure, Rect::new(x, top(size.1), size.0, size.1))
                    }
                    None => ui.text(word, (x, top(size.1)), *style),
                }
                x += size.0;
            }
            y + 1 + height
        })
    }
}
