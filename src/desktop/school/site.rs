//! The browser's studio, which is inside the binary.

use hyper::header;

use super::call::{Call, Handled, Refusal, Reply};
use super::http::STUDIO_POLICY;
use crate::core::locale::Message;
use crate::desktop::host;

/// Files by their names.
#[derive(Clone, Copy)]
pub(super) struct Site(pub(super) &'static [(&'static str, &'static [u8])]);

impl Site {
    pub(super) fn built_in() -> Result<Self, Message> {
        Some(Self(host::SITE))
            .filter(|site| !site.0.is_empty())
            .ok_or_else(|| Message::new("page-no-player"))
    }

    fn find(self, name: &str) -> Result<&'static [u8], Refusal> {
        self.0
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, bytes)| *bytes)
            .ok_or_else(Refusal::missing)
    }
}

pub(super) fn file(call: &Call) -> Handled {
    let name = call.field("file");
    let bytes = call.school.site.find(name)?;
    Ok(match name.rsplit('.').next() {
        Some("bin") => Reply::of("application/octet-stream", bytes).lasting(),
        Some("png") => Reply::of("image/png", bytes).lasting(),
        Some("js") => Reply::of("text/javascript", bytes),
        // The player's page is only ever read, to be filled in.
        _ => Reply::of("text/plain; charset=utf-8", bytes),
    })
}

/// `mode` tells the page where its work is kept.
fn studio(call: &Call, mode: &str) -> Handled {
    let page = String::from_utf8_lossy(call.school.site.find("index.html")?);
    let page = page.replacen(
        "<body>",
        &format!("<body data-mode=\"{mode}\" data-language=\"{}\">", call.language.code()),
        1,
    );
    Ok(Reply::html(page).with(header::CONTENT_SECURITY_POLICY, STUDIO_POLICY))
}

pub(super) fn pupils_studio(call: &Call) -> Handled {
    studio(call, "pupil")
}

pub(super) fn teachers_studio(call: &Call) -> Handled {
    studio(call, if call.given("pupil").is_some() { "review" } else { "teacher" })
}
