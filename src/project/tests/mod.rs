//! Saving, projects and their zips, with no screen.
