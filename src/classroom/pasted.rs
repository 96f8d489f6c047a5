//! The program in a web page that a school's system has made of what a pupil typed or pasted.

use html2text::render::TrivialDecorator;

use crate::core::locale::{Message, decode};

/// In bytes. Parsing tags that are nested deep takes time by the square.
const LARGEST_PAGE: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    /// Moodle's has only the pupil's text.
    Bare,
    /// Canvas puts a line with the assignment and the pupil first.
    Headed,
}

pub(super) fn text(bytes: &[u8], page: Page) -> Result<String, Message> {
    if bytes.len() > LARGEST_PAGE {
        return Err(Message::new("hand-in-long-page").with("kilobytes", LARGEST_PAGE >> 10));
    }
    let reader = html2text::config::with_decorator(TrivialDecorator::new()).raw_mode(true);
    let text = reader
        .string_from_read(decode(bytes)?.as_bytes(), LARGEST_PAGE)
        .map_err(|error| Message::new("file-other").with("cause", error.to_string()))?;
    // An editor makes a paragraph of each line, and those come with empty lines between them.
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    Ok(lines.skip(usize::from(page == Page::Headed)).flat_map(|line| [line, "\n"]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_pasting_gives_the_same_lines() {
        let wanted = "if x < 2\nprint \"kůň & *a*\"\nend\n";
        for body in [
            "<p>if x &lt; 2<br>print &quot;kůň &amp; *a*&quot;<br />end</p>",
            "<p dir=\"ltr\">if x &lt; 2</p>\n<p><b>print</b> \"k&#367;ň &amp; *a*\"</p><div>end</div>",
            "<pre><code>if x &lt; 2\r\nprint \"kůň &amp; *a*\"\nend</code></pre>",
        ] {
            let page = |top| format!("<html><head><title>T</title></head><body>{top}{body}</body>");
            assert_eq!(text(page("").as_bytes(), Page::Bare).unwrap(), wanted);
            assert_eq!(text(page("<h1>Les: Eva</h1>").as_bytes(), Page::Headed).unwrap(), wanted);
        }
    }

    #[test]
    fn a_page_may_fill_its_limit() {
        assert!(text(&vec![b' '; LARGEST_PAGE], Page::Bare).is_ok());
        assert!(text(&vec![b' '; LARGEST_PAGE + 1], Page::Bare).is_err());
    }
}
