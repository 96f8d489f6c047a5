//! The mouse's buttons and wheel on Windows, heard before minifb's window procedure gets them.
//!
//! Windows turns a tap on a touch screen into the same messages.
#![allow(unsafe_code, reason = "minifb keeps only a button's level, and std has no windows")]

use std::sync::mpsc::Sender;

use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ScreenToClient;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    WHEEL_DELTA, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MOUSEWHEEL, WM_RBUTTONDOWN, WM_RBUTTONUP,
};

use crate::desktop::window::report::Report;
use crate::ui::Button;

/// `MK_LBUTTON` and `MK_RBUTTON`: the bits of a message that say which buttons are still down.
const HELD: WPARAM = 0b11;

pub(in crate::desktop::window) fn watch(window: &Window, queue: Sender<Report>) -> Option<()> {
    let queue = Box::into_raw(Box::new(queue)) as usize;
    // SAFETY: the window is open and is this thread's, and the queue is never freed.
    let is_set = unsafe { SetWindowSubclass(window.get_window_handle(), Some(overhear), 0, queue) };
    (is_set != 0).then_some(())
}

/// It takes no message away from minifb.
unsafe extern "system" fn overhear(
    window: HWND,
    message: u32,
    state: WPARAM,
    place: LPARAM,
    _: usize,
    queue: usize,
) -> LRESULT {
    let mut at = POINT { x: (place as i16).into(), y: ((place >> 16) as i16).into() };
    let button = |button, is_down| Some(Report::Button(button, is_down, (at.x, at.y)));
    let report = match message {
        WM_LBUTTONDOWN | WM_LBUTTONUP => button(Button::Left, message == WM_LBUTTONDOWN),
        WM_RBUTTONDOWN | WM_RBUTTONUP => button(Button::Right, message == WM_RBUTTONDOWN),
        WM_MOUSEWHEEL => {
            // SAFETY: the window is open, and the point outlives the call.
            unsafe { ScreenToClient(window, &mut at) };
            let notches = f64::from((state >> 16) as i16) / f64::from(WHEEL_DELTA);
            Some(Report::Wheel(-notches, (at.x, at.y)))
        }
        _ => None,
    };
    // SAFETY: the window is open, `watch` has given this queue, and the message goes on unchanged.
    unsafe {
        if let Some(report) = report {
            _ = (*(queue as *const Sender<Report>)).send(report);
        }
        // Only a window that has captured the mouse hears of a release outside it.
        match report {
            Some(Report::Button(_, true, _)) => _ = SetCapture(window),
            Some(Report::Button(..)) if state & HELD == 0 => _ = ReleaseCapture(),
            _ => {}
        }
        DefSubclassProc(window, message, state, place)
    }
}
