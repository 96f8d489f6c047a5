//! The real window. Nothing else names minifb, and each of its traps is handled here.

mod clipboard;
mod input;
mod keyboard;
mod mouse;
mod report;
mod sound;
mod system;

use std::time::{Duration, Instant};

use minifb::{Scale, ScaleMode, Window, WindowOptions};

use super::disk;
use crate::core::locale::Message;
use crate::core::stage::FRAMES_PER_SECOND;
use crate::studio::{App, Front};
use clipboard::SystemClipboard;
use input::Input;
use sound::Speaker;
use system::Drops;
pub(crate) use system::{alert, leave_console};

/// It fits a screen of 1366 x 768 with its frame and a task bar.
const FIRST_SIZE: (usize, usize) = (1280, 670);

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND);

/// On X11 minifb does not repaint what another window has covered, so the picture is sent again.
const REPAINT: Duration = Duration::from_secs(1);

/// Shows the studio until it is closed.
pub(crate) fn show(app: &mut App) -> Result<(), Message> {
    system::prepare();
    // minifb's own scaling is left out because its mouse positions ignore it.
    let options = WindowOptions {
        resize: true,
        scale: Scale::X1,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let (mut title, mut hides_pointer) = (app.title(), false);
    let mut window = Window::new(&title, FIRST_SIZE.0, FIRST_SIZE.1, options)
        .map_err(|_| Message::new("window-no-display"))?;
    window.set_target_fps(0);
    let mut input = Input::listen(&mut window).ok_or_else(|| Message::new("window-no-display"))?;
    system::dress(&mut window);
    let mut drops = Drops::watch(&window);
    let (mut speaker, mut size) = (Speaker::default(), FIRST_SIZE);
    app.shell().clipboard = Box::new(SystemClipboard::default());
    let (mut last_frame, mut next_frame, mut painted) =
        (None::<Instant>, Instant::now(), Instant::now());
    while window.is_open() && !app.is_closed() {
        std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
        window.update();
        if let Some(files) = drops.as_mut().and_then(Drops::poll) {
            app.receive_dropped(&Vec::from_iter(files.into_iter().map(disk::at)));
        }
        let now = Instant::now();
        next_frame = (next_frame + FRAME).max(now);
        // A minimised window has no size, and is to come back as it was.
        size = Some(window.get_size()).filter(|size| size.0 * size.1 > 0).unwrap_or(size);
        app.shell().set_display_scale(system::display_scale(&window));
        let elapsed = last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
        let is_new = app.frame(&input.poll(&window), (size.0 as i32, size.1 as i32), elapsed);
        // What was typed just before closing has been taken, but there is nothing left to show it in.
        if !window.is_open() {
            break;
        }
        speaker.obey(app.sound());
        if let Some(new) = Some(app.title()).filter(|new| *new != title) {
            window.set_title(&new);
            title = new;
        }
        // On Windows hiding is a counter, so it is asked for only on a change.
        if std::mem::replace(&mut hides_pointer, app.shell().hides_pointer) != hides_pointer {
            window.set_cursor_visibility(!hides_pointer);
        }
        // Windows repaints from the last buffer's address, so a new one is handed over at once.
        let picture = app.picture();
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        if (is_new || now - painted > REPAINT)
            && window.update_with_buffer(picture.pixels(), width, height).is_ok()
        {
            painted = now;
        }
    }
    app.close();
    Ok(())
}
