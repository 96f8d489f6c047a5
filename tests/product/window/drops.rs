//! A file is dragged onto the window, as a file manager does it.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::display::{Display, eventually};
use crate::harness::Desk;

struct Source {
    server: RustConnection,
    own: u32,
    target: u32,
}

impl Source {
    fn new(display: &Display, target: &str) -> Self {
        let (server, screen) = x11rb::connect(Some(&display.name)).unwrap();
        let (own, root) = (server.generate_id().unwrap(), server.setup().roots[screen].root);
        let class = WindowClass::INPUT_ONLY;
        server.create_window(0, own, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
        let source = Self { server, own, target: target.parse().unwrap() };
        source.server.set_selection_owner(own, source.atom("XdndSelection"), 0_u32).unwrap();
        source
    }

    fn atom(&self, name: &str) -> u32 {
        self.server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn send(&self, kind: &str) {
        let letter =
            ClientMessageEvent::new(32, self.target, self.atom(kind), [self.own, 0, 0, 0, 0]);
        let sent = self.server.send_event(false, self.target, EventMask::NO_EVENT, letter);
        sent.unwrap().check().unwrap();
    }

    fn next(&self) -> Event {
        let mut event = None;
        eventually(|| {
            event = self.server.poll_for_event().unwrap();
            event.is_some()
        });
        event.unwrap()
    }

    fn is_accepted_by(&self, kind: &str) -> bool {
        let Event::ClientMessage(answer) = self.next() else { return false };
        answer.type_ == self.atom(kind) && answer.data.as_data32()[..2] == [self.target, 1]
    }

    fn give(&self, list: &str) {
        let Event::SelectionRequest(asked) = self.next() else { panic!("no request") };
        let SelectionRequestEvent { time, requestor, selection, target, property, .. } = asked;
        assert_eq!(target, self.atom("text/uri-list"));
        let mode = PropMode::REPLACE;
        self.server.change_property8(mode, requestor, property, target, list.as_bytes()).unwrap();
        let (response_type, sequence) = (SELECTION_NOTIFY_EVENT, 0);
        let given = SelectionNotifyEvent {
            response_type,
            sequence,
            time,
            requestor,
            selection,
            target,
            property,
        };
        let sent = self.server.send_event(false, requestor, EventMask::NO_EVENT, given);
        sent.unwrap().check().unwrap();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dropped_program_opens_and_a_source_that_has_ended_does_no_harm() {
    let (desk, display) = (Desk::new(), Display::with_layout("us"));
    desk.write("my walk.bal", "step");
    let window = display.open(&desk, &[]);
    let gone = Source::new(&display, &window.id);
    gone.server.destroy_window(gone.own).unwrap();
    gone.send("XdndPosition");
    gone.send("XdndDrop");
    window.xdotool("sleep 0.5");

    let source = Source::new(&display, &window.id);
    source.send("XdndPosition");
    assert!(source.is_accepted_by("XdndStatus"));
    source.send("XdndDrop");
    source.give(&format!("file://{}\r\n", desk.path("my%20walk.bal").display()));
    assert!(source.is_accepted_by("XdndFinished"));
    eventually(|| window.xdotool(&format!("getwindowname {}", window.id)).contains("my walk"));
    window.close();
}
