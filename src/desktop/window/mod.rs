//! The real window. Nothing else names minifb, and each of its traps is handled here.

mod clipboard;
mod keyboard;
mod mouse;
mod sound;
mod system;

use std::time::{Duration, Instant};

use minifb::{Scale, ScaleMode, Window, WindowOptions};

use crate::core::locale::Message;
use crate::core::stage::FRAMES_PER_SECOND;
use crate::studio::App;
use clipboard::SystemClipboard;
use keyboard::Keyboard;
use mouse::Mouse;
use sound::Speaker;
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
    system::dress(&mut window);
    let (mut speaker, mut size) = (Speaker::default(), FIRST_SIZE);
    app.set_clipboard(SystemClipboard::default());
    let (mut keyboard, mut mouse, mut events) =
        (Keyboard::listen(&mut window), Mouse::default(), Vec::new());
    let (mut last_frame, mut next_frame, mut painted) =
        (None::<Instant>, Instant::now(), Instant::now());
    while window.is_open() && !app.is_closed() {
        let now = Instant::now();
        let mut is_new = false;
        if now >= next_frame {
            next_frame = (next_frame + FRAME).max(now);
            // A minimised window has no size, and is to come back as it was.
            size = Some(window.get_size()).filter(|size| size.0 * size.1 > 0).unwrap_or(size);
            let (width, height) = size;
            app.set_display_scale(system::display_scale(&window));
            let elapsed = last_frame.replace(now).map_or(Duration::ZERO, |last| now - last);
            is_new =
                app.frame(&std::mem::take(&mut events), (width as i32, height as i32), elapsed)
                    || now - painted > REPAINT;
            speaker.obey(app.sound());
            if let Some(new) = Some(app.title()).filter(|new| *new != title) {
                window.set_title(&new);
                title = new;
            }
            // On Windows hiding is a counter, so it is asked for only on a change.
            if std::mem::replace(&mut hides_pointer, app.hides_pointer()) != hides_pointer {
                window.set_cursor_visibility(!hides_pointer);
            }
            // The input was polled just before this frame.
            if !is_new && Instant::now() < next_frame {
                continue;
            }
        } else {
            // A short rest of the frame is not worth waking for once more.
            let (patience, rest) = (mouse.patience(), next_frame - now);
            std::thread::sleep(if rest < patience * 5 / 4 { rest } else { patience });
        }
        // Windows repaints from the last buffer's address, so a new one is handed over at once.
        let picture = app.picture();
        if is_new
            && window
                .update_with_buffer(
                    picture.pixels(),
                    picture.width() as usize,
                    picture.height() as usize,
                )
                .is_ok()
        {
            painted = now;
        } else {
            window.update();
        }
        let is_active = window.is_active();
        keyboard.poll(is_active, &mut events);
        mouse.poll(&window, is_active, &mut events);
    }
    app.close();
    Ok(())
}
