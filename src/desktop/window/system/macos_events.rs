//! The mouse's buttons and wheel, the letters on the keys, and the focus on macOS, from AppKit.

use std::ptr::{NonNull, null_mut};
use std::sync::mpsc::Sender;

use block2::RcBlock;
use minifb::Window;
use objc2::MainThreadMarker;
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSWindow,
};

use crate::desktop::window::report::Report;
use crate::ui::Button;

/// minifb's `is_active` is inverted here, and it also takes losing the focus for getting it.
pub(in crate::desktop::window) fn has_focus(_: &Window) -> bool {
    MainThreadMarker::new().is_some_and(|main| NSApplication::sharedApplication(main).isActive())
}

/// AppKit shows each event to a monitor before minifb's window gets it.
#[allow(unsafe_code, reason = "AppKit hands events over as raw pointers")]
pub(in crate::desktop::window) fn watch(_: &Window, queue: Sender<Report>) -> Option<()> {
    let main = MainThreadMarker::new()?;
    let overhear = RcBlock::new(move |pointer: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive during the call.
        let event = unsafe { pointer.as_ref() };
        let Some(window) = event.window(main) else { return pointer.as_ptr() };
        let report = report(event, &window);
        _ = report.map(|report| queue.send(report));
        // minifb's menu would end the process at Cmd+Q, before the studio has saved.
        if matches!(report, Some(Report::Legend('q' | 'Q')))
            && event.modifierFlags().contains(NSEventModifierFlags::Command)
        {
            window.sendEvent(event);
            return null_mut();
        }
        pointer.as_ptr()
    });
    // SAFETY: the block returns the event that it was given, or null.
    let monitor = unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &overhear)
    };
    // It is wanted for as long as the process lives.
    monitor.map(std::mem::forget)
}

fn report(event: &NSEvent, window: &NSWindow) -> Option<Report> {
    // AppKit counts from the bottom.
    let at = || {
        let (point, content) = (event.locationInWindow(), window.contentLayoutRect());
        (point.x as i32, (content.size.height - point.y) as i32)
    };
    let button = |button, is_down: bool| {
        let is_in_title_bar = at().1 < 0;
        (!is_down || !is_in_title_bar).then(|| Report::Button(button, is_down, at()))
    };
    match event.r#type() {
        NSEventType::LeftMouseDown => button(Button::Left, true),
        NSEventType::LeftMouseUp => button(Button::Left, false),
        NSEventType::RightMouseDown => button(Button::Right, true),
        NSEventType::RightMouseUp => button(Button::Right, false),
        NSEventType::ScrollWheel if event.deltaY() != 0.0 => {
            // A wheel's notch is anything from 0.1 up, by how fast it is turned.
            let (amount, is_touchpad) = (event.deltaY(), event.hasPreciseScrollingDeltas());
            Some(Report::Wheel(-if is_touchpad { amount } else { amount.signum() }, at()))
        }
        NSEventType::KeyDown => {
            event.charactersIgnoringModifiers()?.to_string().chars().next().map(Report::Legend)
        }
        _ => None,
    }
}
