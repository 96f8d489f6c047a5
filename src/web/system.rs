//! The seam to the system, as a browser fills it.

use std::sync::Arc;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use super::host;
use crate::classroom::STUDIO_DOCUMENTS;
use crate::core::gomoku::MoveRequest;
use crate::core::locale::{Language, Message};
use crate::core::run::{Answer, Request};
use crate::system::{Awaited, Clock, Location, Memory, Node, Portal, System, Teaching, Workers};

pub(super) struct Browser;

impl Clock for Browser {
    fn now(&self) -> Duration {
        Duration::from_millis(host::now() as u64)
    }

    fn ticks(&self) -> Duration {
        Duration::from_micros((host::ticks() * 1000.0) as u64)
    }
}

/// A request that a worker has. Dropping this stops the work.
struct Ticket(u32);

impl Ticket {
    fn answer(&self) -> Option<Option<Answer>> {
        host::answer(self.0)
            .map(|bytes| bytes.first_chunk().map(|[one, other]| Answer(*one, *other)))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        host::dismiss(self.0);
    }
}

impl Workers for Browser {
    fn delegate(&self, request: &dyn Request) -> Option<Awaited> {
        let ticket = Ticket(host::ask(&request.written()));
        Some(Box::new(move || ticket.answer()))
    }
}

/// What the worker does: it gives an answer's two numbers, or none.
#[wasm_bindgen]
pub fn think(request: &str) -> Vec<u8> {
    let answer =
        serde_json::from_str::<MoveRequest>(request).ok().and_then(|it| it.answer(&mut || false));
    answer.map(|Answer(one, other)| vec![one, other]).unwrap_or_default()
}

impl Teaching for Browser {
    fn open(&self, exercise: Option<Vec<u8>>, _: Language) -> Result<Message, Message> {
        host::teach(&exercise.unwrap_or_default());
        Ok(Message::new("school-opening"))
    }
}

impl Portal for Browser {
    fn sign_out(&self) {
        host::sign_out();
    }

    fn has_voice(&self, language: Language) -> bool {
        host::has_voice(language.code())
    }

    fn speak(&self, text: &str, language: Language) {
        host::speak(text, language.code());
    }

    fn pick(&self, endings: &[&str]) {
        host::pick(&endings.join(","));
    }

    fn offer(&self, name: &str, bytes: &[u8]) {
        host::offer(name, bytes);
    }
}

/// A store whose changes the page writes to the browser's own, a moment later.
pub(super) fn kept_store() -> Memory {
    Memory::timed_by(Arc::new(Browser)).mirrored(|path, node| match node {
        Some(Node::File(bytes, time)) => {
            host::keep(path, Some(bytes.to_vec()), time.as_millis() as f64)
        }
        Some(Node::Folder) => host::keep(path, None, 0.0),
        Some(Node::Unreadable(_)) | None => host::forget(path),
    })
}

pub(super) fn system(store: Arc<Memory>) -> System {
    std::panic::set_hook(Box::new(|panic| host::crash(&panic.to_string())));
    let player = || match host::player() {
        Some(page) if page.is_empty() => Err(Message::new("page-player-away")),
        page => Ok(page),
    };
    System {
        clock: Arc::new(Browser),
        workers: Arc::new(Browser),
        random: Arc::new(host::random),
        documents: Location::new(store.clone(), "/").join(STUDIO_DOCUMENTS),
        shelters: vec![Location::new(store, "/own")],
        last_resort: Location::root_of(Memory::timed_by(Arc::new(Browser))),
        bookmarks: Arc::new(Vec::new),
        portal: Some(Arc::new(Browser)),
        teaching: None,
        player: Arc::new(player),
    }
}
