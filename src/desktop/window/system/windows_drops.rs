//! Files that are dropped on the window on Windows.
#![allow(unsafe_code, reason = "neither std nor minifb has these calls")]

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::Window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::WM_DROPFILES;

pub(in crate::desktop::window) struct Drops(Receiver<Vec<PathBuf>>);

impl Drops {
    pub(in crate::desktop::window) fn watch(window: &Window) -> Option<Self> {
        let (window, (queue, drops)) = (window.get_window_handle(), channel::<Vec<PathBuf>>());
        let queue = Box::into_raw(Box::new(queue)) as usize;
        // SAFETY: the window is open and is this thread's, and the queue is never freed.
        unsafe {
            (SetWindowSubclass(window, Some(take), 0, queue) != 0).then_some(())?;
            DragAcceptFiles(window, 1);
        }
        Some(Self(drops))
    }

    pub(in crate::desktop::window) fn poll(&mut self) -> Option<Vec<PathBuf>> {
        self.0.try_recv().ok()
    }
}

unsafe extern "system" fn take(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    queue: usize,
) -> LRESULT {
    if message != WM_DROPFILES {
        // SAFETY: the message goes on unchanged.
        return unsafe { DefSubclassProc(window, message, first, second) };
    }
    let drop = first as HDROP;
    // SAFETY: the handle is good until `DragFinish`, a buffer has the length that goes with it, and
    // `watch` has given this queue. With no buffer the call gives a length, or for -1 the count.
    unsafe {
        let file = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut path = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, path.as_mut_ptr(), length + 1);
            OsString::from_wide(&path[..length as usize]).into()
        };
        let files = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(file).collect();
        _ = (*(queue as *const Sender<Vec<PathBuf>>)).send(files);
        DragFinish(drop);
    }
    0
}
