//! The mouse and other programs' messages on X11, heard from inside minifb's own loop of events.
//!
//! minifb offers each event to `XFilterEvent` before it handles it, so a filter hears of a click
//! exactly between the keys around it. A second connection, as XInput2 would need, has no such order.
#![allow(unsafe_code, reason = "minifb keeps only a button's level, and Xlib is a C library")]

use std::ffi::{c_int, c_void};
use std::ops::RangeInclusive;
use std::sync::mpsc::Sender;

use minifb::Window;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Bool, ButtonPress, ButtonRelease, ClientMessage, Display, XEvent};

use crate::desktop::window::report::Report;
use crate::ui::Button;

type Filter = unsafe extern "C" fn(*mut Display, xlib::Window, *mut XEvent, *mut c_void) -> Bool;

/// `_XRegisterFilterByType`, which Xlib exports for input methods and `x11-dl` does not list. The
/// two numbers are the first and the last type of event.
type Register = unsafe extern "C" fn(*mut Display, xlib::Window, c_int, c_int, Filter, *mut c_void);

pub(in crate::desktop::window) fn watch(window: &Window, queue: Sender<Report>) -> Option<()> {
    // SAFETY: `overhear` takes a button's events and a queue of reports.
    unsafe { add_filter(window, ButtonPress..=ButtonRelease, overhear, queue) }
}

/// A message from another program: its type, and its five numbers.
pub(super) type Letter = (u32, [u32; 5]);

pub(super) fn watch_letters(window: &Window, queue: Sender<Letter>) -> Option<()> {
    // SAFETY: `overhear_letter` takes clients' messages and a queue of letters.
    unsafe { add_filter(window, ClientMessage..=ClientMessage, overhear_letter, queue) }
}

/// # Safety
///
/// The filter has to expect these types of event, and this type of queue.
unsafe fn add_filter<T>(
    window: &Window,
    types: RangeInclusive<c_int>,
    filter: Filter,
    queue: Sender<T>,
) -> Option<()> {
    let RawDisplayHandle::Xlib(handle) = window.display_handle().ok()?.as_raw() else {
        return None;
    };
    let (display, id) =
        (handle.display?.as_ptr().cast(), window.get_window_handle() as xlib::Window);
    // SAFETY: these are the names under which minifb has loaded Xlib, the function has this
    // signature in `Xlcint.h`, the display and the window are open, and the queue is never freed.
    unsafe {
        let open = |name: &std::ffi::CStr| libc::dlopen(name.as_ptr(), libc::RTLD_LAZY);
        let library =
            [c"libX11.so.6", c"libX11.so"].into_iter().map(open).find(|it| !it.is_null())?;
        let symbol = libc::dlsym(library, c"_XRegisterFilterByType".as_ptr());
        let register = std::mem::transmute::<*mut c_void, Option<Register>>(symbol)?;
        let queue = Box::into_raw(Box::new(queue));
        register(display, id, *types.start(), *types.end(), filter, queue.cast());
    }
    Some(())
}

/// It takes no event away from minifb.
unsafe extern "C" fn overhear(
    _: *mut Display,
    _: xlib::Window,
    event: *mut XEvent,
    queue: *mut c_void,
) -> Bool {
    // SAFETY: `watch` has asked only for a button's events, and has given this queue.
    let (event, queue) = unsafe { ((*event).button, &*queue.cast::<Sender<Report>>()) };
    let (is_down, at) = (event.type_ == ButtonPress, (event.x, event.y));
    _ = queue.send(match event.button {
        xlib::Button1 => Report::Button(Button::Left, is_down, at),
        xlib::Button3 => Report::Button(Button::Right, is_down, at),
        xlib::Button4 if is_down => Report::Wheel(-1.0, at),
        xlib::Button5 if is_down => Report::Wheel(1.0, at),
        _ => return xlib::False,
    });
    xlib::False
}

unsafe extern "C" fn overhear_letter(
    _: *mut Display,
    _: xlib::Window,
    event: *mut XEvent,
    queue: *mut c_void,
) -> Bool {
    // SAFETY: `watch_letters` has asked only for clients' messages, and has given this queue.
    let (letter, queue) = unsafe { ((*event).client_message, &*queue.cast::<Sender<Letter>>()) };
    let numbers = std::array::from_fn(|at| letter.data.get_long(at) as u32);
    _ = queue.send((letter.message_type as u32, numbers));
    xlib::False
}
