//! Files that are dropped on the window, by X11's protocol XDND.
//!
//! The answers go over a connection of their own. On minifb's, an answer to a program that has just
//! ended would be an error that Xlib ends the process for.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use minifb::Window;
use percent_encoding::percent_decode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::x11_events::{Letter, watch_letters};

const VERSION: u32 = 5;

/// Of a list of files, in words of four bytes.
const LONGEST_LIST: u32 = 1 << 16;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndAware,
        XdndPosition,
        XdndStatus,
        XdndDrop,
        XdndFinished,
        XdndSelection,
        XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

pub(in crate::desktop::window) struct Drops {
    server: RustConnection,
    atoms: Atoms,
    letters: Receiver<Letter>,
    window: u32,
    /// A window that is never shown, to which the list of files is sent.
    mailbox: u32,
    /// The window that the last drop has come from.
    source: u32,
}

impl Drops {
    pub(in crate::desktop::window) fn watch(shown: &Window) -> Option<Self> {
        let ((server, screen), (queue, letters)) = (x11rb::connect(None).ok()?, channel());
        let atoms = Atoms::new(&server).ok()?.reply().ok()?;
        let (window, mailbox) = (shown.get_window_handle() as u32, server.generate_id().ok()?);
        let (root, class) = (server.setup().roots.get(screen)?.root, WindowClass::INPUT_ONLY);
        watch_letters(shown, queue)?;
        server
            .create_window(0, mailbox, root, 0, 0, 1, 1, 0, class, 0, &Default::default())
            .ok()?;
        let (mode, kind) = (PropMode::REPLACE, AtomEnum::ATOM);
        server.change_property32(mode, window, atoms.XdndAware, kind, &[VERSION]).ok()?;
        Some(Self { server, atoms, letters, window, mailbox, source: 0 })
    }

    /// The files of a drop that is complete. There are none if something else was dropped.
    pub(in crate::desktop::window) fn poll(&mut self) -> Option<Vec<PathBuf>> {
        let Atoms { XdndSelection: selection, UriList: list, XdndActionCopy: copy, .. } =
            self.atoms;
        while let Ok((kind, [source, _, time, ..])) = self.letters.try_recv() {
            if kind == self.atoms.XdndPosition {
                self.answer(source, self.atoms.XdndStatus, [1, 0, 0, copy]);
            } else if kind == self.atoms.XdndDrop {
                self.source = source;
                _ = self.server.convert_selection(self.mailbox, selection, list, selection, time);
            }
        }
        _ = self.server.flush();
        std::iter::from_fn(|| self.server.poll_for_event().ok()?)
            .find(|event| matches!(event, Event::SelectionNotify(_)))?;
        let asked = self.server.get_property(true, self.mailbox, selection, list, 0, LONGEST_LIST);
        let files = files_in(&asked.ok()?.reply().ok()?.value);
        let is_taken = u32::from(!files.is_empty());
        self.answer(self.source, self.atoms.XdndFinished, [is_taken, is_taken * copy, 0, 0]);
        Some(files)
    }

    fn answer(&self, to: u32, kind: u32, [a, b, c, d]: [u32; 4]) {
        let letter = ClientMessageEvent::new(32, to, kind, [self.window, a, b, c, d]);
        _ = self.server.send_event(false, to, EventMask::NO_EVENT, letter);
        _ = self.server.flush();
    }
}

/// The paths in a list of addresses. File managers write this computer's name in them, or none.
fn files_in(list: &[u8]) -> Vec<PathBuf> {
    let path = |line: &[u8]| {
        let rest = line.strip_prefix(b"file://")?;
        let path = &rest[rest.iter().position(|byte| *byte == b'/')?..];
        Some(OsString::from_vec(percent_decode(path).collect()).into())
    };
    list.split(|byte| b"\r\n\0".contains(byte)).filter_map(path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_files_in_a_list_of_addresses_count() {
        let list = "# two\r\nfile:///a/m%C5%AFj%20d%C5%AFm.png\r\nhttps://example.org/b.png\r\nfile://pc/c\0";
        assert_eq!(files_in(list.as_bytes()), ["/a/můj dům.png", "/c"].map(PathBuf::from));
    }
}
