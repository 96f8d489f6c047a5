//! X11's dead keys, and the window's icon there.

use std::ffi::c_ulong;

use minifb::{Icon, Window};

const ICONS: [&[u8]; 4] = [
    include_bytes!("../../../../packaging/icon/16.png"),
    include_bytes!("../../../../packaging/icon/32.png"),
    include_bytes!("../../../../packaging/icon/48.png"),
    include_bytes!("../../../../packaging/icon/64.png"),
];

/// Makes X11 compose dead keys, and keeps it from an input method that may not be running.
#[allow(unsafe_code, reason = "Xlib reads the C locale and the environment")]
pub(in crate::desktop::window) fn prepare() {
    // SAFETY: the process has no other thread yet, and both strings end in a zero.
    unsafe {
        // minifb crashes if this names an input method that is not running.
        std::env::set_var("XMODIFIERS", "@im=none");
        // In the plain C locale, the dead keys for ď, ť and ň give d, t and n.
        libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
    }
}

/// Gives a new window its icon: for each size the width, the height and the pixels as ARGB.
pub(in crate::desktop::window) fn dress(window: &mut Window) {
    let mut numbers: Vec<c_ulong> = Vec::new();
    for icon in ICONS.into_iter().flat_map(image::load_from_memory) {
        let pixels = icon.into_rgba8();
        let colours = pixels.pixels().map(|pixel| u32::from_be_bytes(pixel.0).rotate_right(8));
        let sides = [pixels.width(), pixels.height()];
        numbers.extend(sides.into_iter().chain(colours).map(c_ulong::from));
    }
    window.set_icon(Icon::Buffer(numbers.as_ptr().cast(), numbers.len() as u32));
}
