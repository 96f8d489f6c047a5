//! The system's clipboard.

use crate::ui::Clipboard;

/// It connects when it is first used, and works within the studio if the system's cannot be had.
#[derive(Default)]
pub(super) struct SystemClipboard {
    system: Option<arboard::Clipboard>,
    own: String,
}

impl SystemClipboard {
    fn system(&mut self) -> Option<&mut arboard::Clipboard> {
        self.system = self.system.take().or_else(|| arboard::Clipboard::new().ok());
        self.system.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn get(&mut self) -> String {
        self.system().and_then(|system| system.get_text().ok()).unwrap_or_else(|| self.own.clone())
    }

    fn picture(&mut self) -> Option<image::RgbaImage> {
        let picture = self.system()?.get_image().ok()?;
        image::RgbaImage::from_raw(
            picture.width as u32,
            picture.height as u32,
            picture.bytes.into_owned(),
        )
    }

    fn set(&mut self, text: &str) {
        self.own.set(text);
        _ = self.system().map(|system| system.set_text(text));
    }
}
