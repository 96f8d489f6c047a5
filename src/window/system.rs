//! What has to be set in the process before a window opens.

/// Makes X11 compose dead keys, and keeps it from an input method that may not be running.
#[cfg(all(unix, not(target_os = "macos")))]
#[allow(unsafe_code, reason = "Xlib reads the C locale and the environment")]
pub(super) fn prepare() {
    // SAFETY: the process has no other thread yet, and both strings end in a zero.
    unsafe {
        // minifb crashes if this names an input method that is not running.
        std::env::set_var("XMODIFIERS", "@im=none");
        // In the plain C locale, the dead keys for ď, ť and ň give d, t and n.
        libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
    }
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
pub(super) fn prepare() {}
