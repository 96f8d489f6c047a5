//! The server of a school's classes. `routes.rs` lists all that it answers, and who may ask.

mod backup;
mod board;
mod call;
mod classes;
mod database;
mod exercises;
mod gradebook;
mod guessing;
mod http;
mod importing;
mod joining;
mod launch;
mod marking;
mod pages;
mod pupils;
mod routes;
mod sheets;
mod site;
mod syncing;
#[cfg(test)]
mod tests;
mod viewing;

pub(crate) use launch::{Launch, OwnSchool, USUAL_PORT};

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::core::locale::Language;
use crate::system::System;

/// All that the server's threads share.
struct School {
    system: System,
    database: Mutex<rusqlite::Connection>,
    site: site::Site,
    /// For a browser that asks for none of ours.
    language: Language,
    /// Where pupils find it, each with its last slash, the likeliest first.
    addresses: Vec<String>,
    /// A proxy is in front, and tells who is calling.
    is_proxied: bool,
    /// Some pupil has got through.
    is_reached: AtomicBool,
    /// By the pupils' ids. It matters only during a lesson, so it is not stored.
    present: Mutex<HashMap<i64, board::Presence>>,
    guesses: Mutex<guessing::Guesses>,
    queue: marking::Queue,
    exercises: exercises::Cache,
    /// The zip of an exercise from the studio, until the teacher says which class it is for.
    offered: Mutex<Option<Vec<u8>>>,
    /// Hand-ins that the teacher is in the middle of taking in.
    import: Mutex<Option<importing::Import>>,
}

/// A call that has panicked has left nothing half done: the database has its transactions.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl School {
    /// In seconds since 1970.
    fn now(&self) -> i64 {
        self.system.clock.now().as_secs() as i64
    }
}
