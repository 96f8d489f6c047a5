//! Saving, projects and their zips, with no screen.

mod saving;
mod zips;
