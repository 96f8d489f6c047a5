//! The window's icon, size and scale on Windows, and the console that a double click opens.
#![allow(unsafe_code, reason = "neither std nor minifb has these calls")]

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::{null, null_mut, without_provenance};

use minifb::Window;
use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::HiDpi::{GetDpiForWindow, GetSystemMetricsForDpi};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_MENU};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetWindowRect, ICON_BIG, ICON_SMALL, IMAGE_ICON, LoadImageW, MB_ICONERROR, MB_SETFOREGROUND,
    MessageBoxW, MoveWindow, SM_CXICON, SM_CXSMICON, SW_MAXIMIZE, SendMessageW, ShowWindow,
    USER_DEFAULT_SCREEN_DPI, WM_SETICON,
};

/// The number that `winresource` gives the program's icon.
const ICON: usize = 1;

fn dots_per_inch(window: &Window) -> u32 {
    // SAFETY: the handle is that of an open window.
    unsafe { GetDpiForWindow(window.get_window_handle()) }.max(USER_DEFAULT_SCREEN_DPI)
}

/// How much the user has Windows enlarge things on the window's display.
pub(in crate::desktop::window) fn display_scale(window: &Window) -> f64 {
    f64::from(dots_per_inch(window)) / f64::from(USER_DEFAULT_SCREEN_DPI)
}

/// Gives a new window its icon, and its size and place on its display.
pub(in crate::desktop::window) fn dress(window: &mut Window) {
    // minifb hears of no change in size before this.
    window.update();
    set_icons(window);
    place(window);
}

fn set_icons(window: &Window) {
    for (kind, metric) in [(ICON_SMALL, SM_CXSMICON), (ICON_BIG, SM_CXICON)] {
        // SAFETY: the window is open, and a resource's number stands in for a pointer to its name.
        unsafe {
            let side = GetSystemMetricsForDpi(metric, dots_per_inch(window));
            let program = GetModuleHandleW(null());
            let icon = LoadImageW(program, without_provenance(ICON), IMAGE_ICON, side, side, 0);
            SendMessageW(window.get_window_handle(), WM_SETICON, kind as usize, icon as isize);
        }
    }
}

/// Enlarges the window by the display's scale and centres it. If it does not fit, it is maximised.
fn place(window: &mut Window) {
    let (handle, scale, inside) =
        (window.get_window_handle(), display_scale(window), window.get_size());
    let mut frame = RECT::default();
    let mut display = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the window is open, and both structures outlive the calls that fill them.
    let is_known = unsafe {
        let monitor = MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST);
        GetWindowRect(handle, &mut frame) != 0 && GetMonitorInfoW(monitor, &mut display) != 0
    };
    if !is_known {
        return;
    }
    let grown = |outer: i32, inner: usize| outer + (inner as f64 * (scale - 1.0)).ceil() as i32;
    let wanted =
        (grown(frame.right - frame.left, inside.0), grown(frame.bottom - frame.top, inside.1));
    let RECT { left, top, right, bottom } = display.rcWork;
    let (width, height) = (wanted.0.min(right - left), wanted.1.min(bottom - top));
    let (x, y) = ((left + right - width) / 2, (top + bottom - height) / 2);
    // SAFETY: the window is open.
    unsafe {
        MoveWindow(handle, x, y, width, height, 1);
        if (width, height) != wanted {
            ShowWindow(handle, SW_MAXIMIZE);
        }
    }
}

/// Whether Alt was down at the key event that is being handled.
pub(in crate::desktop::window) fn is_alt_down() -> bool {
    // SAFETY: the call takes no pointer.
    unsafe { GetKeyState(VK_MENU.into()) < 0 }
}

/// Closes a console that Windows has opened for this process alone, and says whether standard
/// error now goes nowhere.
///
/// The program is a console one because the shells neither wait for any other kind nor take its
/// exit code.
pub(crate) fn leave_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length is that of the buffer.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } == 1 {
        let streams = [
            (STD_INPUT_HANDLE, io::stdin().is_terminal()),
            (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
            (STD_ERROR_HANDLE, io::stderr().is_terminal()),
        ];
        // SAFETY: std asks for a stream's handle at each use, and takes a null one as no stream.
        unsafe {
            // The number of a closed handle could go to the next file that is opened.
            for (stream, _) in streams.into_iter().filter(|(_, is_console)| *is_console) {
                SetStdHandle(stream, null_mut());
            }
            FreeConsole();
        }
    }
    io::stderr().as_raw_handle().is_null()
}

/// Shows an error in a box, and waits until it is closed.
pub(crate) fn alert(text: &str) {
    let [text, title] =
        [text, "Baltík"].map(|text| text.encode_utf16().chain([0]).collect::<Vec<_>>());
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe { MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), style) };
}
