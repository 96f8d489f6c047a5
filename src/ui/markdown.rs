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
    pieces: Vec<(String, Style)>,
}

impl Markdown {
    pub(crate) fn new(text: &str) -> Self {
        let (mut blocks, mut block) = (Vec::new(), Block::default());
        // The styles that are open, and the next number of each open list.
        let (mut styles, mut lists) = (Vec::new(), Vec::<Option<u64>>::new());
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
                Event::Start(Tag::Heading { level, .. }) => styles.push(
                    if level == HeadingLevel::H1 { TITLE } else { HEADING }.coloured(theme::BAR),
                ),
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
                    block.pieces.push((text.into_string(), style))
                }
                Event::Code(text) => block.pieces.push((
                    text.into_string(),
                    Style { size: style.size - 1, ..CODE.coloured(theme::ACCENT) },
                )),
                Event::SoftBreak | Event::HardBreak => block.pieces.push((" ".to_owned(), style)),
                _ => {}
            }
        }
        blocks.push(block);
        Self { blocks }
    }

    /// The first paragraph after the title, as plain text.
    pub(crate) fn summary(&self) -> String {
        self.blocks.get(1).map(Block::text).unwrap_or_default()
    }

    /// Draws it from the top of a rectangle, and gives its height.
    pub(crate) fn show(&self, ui: &mut Ui<'_>, rect: Rect) -> i32 {
        self.blocks.iter().fold(0, |height, block| {
            let place = Rect::new(
                rect.x + block.indent,
                rect.y + height,
                rect.width - block.indent,
                rect.height,
            );
            ui.text(&block.marker, (place.x - INDENT + 4, place.y), BODY);
            height
                + BLOCK_GAP
                + if block.is_code {
                    block.show_code(ui, place)
                } else {
                    block.show_words(ui, place)
                }
        })
    }
}

impl Block {
    fn text(&self) -> String {
        self.pieces.iter().map(|(text, _)| text.as_str()).collect()
    }

    fn show_code(&self, ui: &mut Ui<'_>, place: Rect) -> i32 {
        let (text, inside) = (self.text(), place.inset(8));
        let height = ui.paragraph_height(text.trim_end(), inside.width, CODE) + 16;
        ui.rounded(Rect { height, ..place }, 6, theme::SHADE);
        ui.paragraph(text.trim_end(), inside, CODE);
        height
    }

    fn show_words(&self, ui: &mut Ui<'_>, place: Rect) -> i32 {
        let tallest = self
            .pieces
            .iter()
            .map(|(_, style)| *style)
            .max_by_key(|style| style.size)
            .unwrap_or(BODY);
        let words = self
            .pieces
            .iter()
            .flat_map(|(text, style)| text.split_inclusive(' ').map(move |word| (word, *style)));
        let words: Vec<_> = words.collect();
        let (mut x, mut y) = (0, 0);
        // Pieces with no space between them, such as a bold word and its comma, stay together.
        for joined in words.split_inclusive(|(word, _)| word.ends_with(' ')) {
            let width: i32 =
                joined.iter().map(|(word, style)| ui.text_width(word.trim_end(), *style)).sum();
            if x > 0 && x + width > place.width {
                (x, y) = (0, y + tallest.line_height() + 1);
            }
            for (word, style) in joined {
                ui.text(word, (place.x + x, place.y + y + tallest.size - style.size), *style);
                x += ui.text_width(word, *style);
            }
        }
        y + tallest.line_height()
    }
}
