//! How much memory this process holds. Only Linux tells.

/// A figure of this process from Linux, in KB.
fn status(field: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix(field))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

/// By how many KB `work` raises the memory that the process holds, where the system tells.
pub(super) fn rise(work: impl FnOnce()) -> Option<f64> {
    // SAFETY: it takes no pointer. Memory that glibc keeps for reuse would hide the rise.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "std cannot ask glibc to give memory back")]
    unsafe {
        libc::malloc_trim(0)
    };
    std::fs::write("/proc/self/clear_refs", "5").ok()?;
    let before = status("VmRSS:")?;
    work();
    Some(peak()? - before)
}

/// The most memory that this process has had, in KB.
pub(super) fn peak() -> Option<f64> {
    status("VmHWM:")
}
