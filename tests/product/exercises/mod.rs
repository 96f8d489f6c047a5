//! Each clause of each built-in exercise, played with scripted input.
