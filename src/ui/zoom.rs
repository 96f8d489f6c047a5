//! How many of the window's pixels a logical one takes.

use super::theme::BUTTON;

/// A zoom is counted in sixteenths.
pub(super) const UNIT: i32 = 16;

/// Where nothing asks for an exact zoom it goes by quarters, which keeps pixel art even.
const STEP: i32 = UNIT / 4;

/// A window larger than this is zoomed.
const USUAL_SIZE: (i32, i32) = (1280, 670);

/// The user's zooming stops at this logical size.
const ZOOMED_SIZE: (i32, i32) = (960, 520);

/// The screens reflow down to this logical size, and only below it do they shrink.
const LEAST_SIZE: (i32, i32) = (300, 120);

/// The side of a finger's target, in a display's own units: CSS pixels in a browser.
const FINGER: i32 = 44;

pub(super) struct Zoom {
    /// The zoom of the system's own windows on this display.
    pub(super) display: f64,
    /// Steps that the user has added to the zoom that suits the window.
    pub(super) extra: i32,
}

impl Zoom {
    /// It also takes back extra steps that have no effect.
    pub(super) fn for_window(&mut self, (width, height): (i32, i32), is_touch: bool) -> i32 {
        let fitting = |(least_width, least_height): (i32, i32)| {
            i32::min(UNIT * width / least_width, UNIT * height / least_height)
        };
        let even = |zoom: i32| zoom / STEP * STEP;
        let display = self.display * f64::from(UNIT);
        let wanted = if is_touch {
            (display * f64::from(FINGER) / f64::from(BUTTON)).ceil() as i32
        } else {
            // A laptop's low screen is better a little smaller than laid out as a phone's.
            let display = even(display as i32 + STEP / 2);
            even(fitting((1, ZOOMED_SIZE.1))).max(even(display * 3 / 4)).max(UNIT).min(display)
        };
        let usual = even(fitting(USUAL_SIZE)).max(wanted).min(fitting(LEAST_SIZE)).max(STEP);
        let steps = |to: i32| (to - usual) / STEP;
        self.extra =
            self.extra.clamp(steps(UNIT - STEP).min(0), steps(fitting(ZOOMED_SIZE)).max(0));
        usual + self.extra * STEP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zoom(display: f64, size: (i32, i32), is_touch: bool) -> i32 {
        Zoom { display, extra: 0 }.for_window(size, is_touch)
    }

    #[test]
    fn the_zoom_follows_a_scaled_display_as_far_as_the_screens_fit() {
        assert_eq!([1.0, 1.5, 2.0].map(|scale| zoom(scale, (1920, 970), false)), [20, 24, 28]);
        assert_eq!(zoom(1.5, (1280, 600), false), UNIT);
    }

    #[test]
    fn a_narrow_window_is_not_shrunk_and_a_button_suits_a_finger() {
        assert_eq!(zoom(1.0, (400, 700), false), UNIT);
        for scale in [1.0, 2.0, 2.625, 3.0] {
            let zoom = zoom(scale, ((360.0 * scale) as i32, (640.0 * scale) as i32), true);
            assert!((44.0..46.0).contains(&(f64::from(BUTTON * zoom) / f64::from(UNIT) / scale)));
        }
    }
}
