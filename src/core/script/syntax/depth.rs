//! How deep a tree may be, and how to walk one that deep.

/// The deepest nesting of blocks, and of one expression, chains of operators included.
pub(crate) const DEEPEST_TREE: usize = 1000;

/// Runs one level of a walk over a tree, on a fresh stack if little is left: Windows gives 1 MB.
pub(crate) fn deeper<T>(walk: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 1 << 20, walk)
}
