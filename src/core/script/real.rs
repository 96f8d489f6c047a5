//! Real numbers that behave as they print.
//!
//! A real is binary, so 0.1 is a little off. Arithmetic takes that noise out of a result which is
//! a short decimal, and comparing and rounding go by the digits that `print` shows.

use std::cmp::Ordering;

/// Up to here a real holds every whole number.
pub(super) const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// Two reals that print alike differ by less than this share of either.
const LAST_DIGIT: f64 = 2e-14;

/// How far one operation on two rounded decimals can be off, as a share of the larger.
const NOISE: f64 = 3.0 * f64::EPSILON;

/// A sum this many times smaller than its terms has lost three digits, and would print noise.
const CANCELLED: f64 = 1024.0;

/// With a power of ten, it is a multiple of every denominator up to 16.
const DENOMINATORS: f64 = (27 * 7 * 11 * 13) as f64;

/// Adding and subtracting this rounds to a whole number, where `round` would call a function.
const ROUNDER: f64 = 1.5 * (1_u64 << 52) as f64;

/// Those that a real holds exactly.
const POWERS_OF_TEN: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
];

/// Marks a path as the one that is not laid out straight.
#[cold]
#[inline(always)]
pub(super) fn cold() {}

/// The real that `print` shows: 15 digits, or all those of a whole number that is held exactly.
pub(super) fn shown(real: f64) -> f64 {
    if (1e15..=LARGEST_EXACT as f64).contains(&real.abs()) {
        return real.round();
    }
    // Scaling is much quicker, and rounds as printing does unless it lands on a half.
    if let Some(scale) = printing_scale(real.abs()) {
        let (digits, nearest) = (real * scale, (real * scale + ROUNDER) - ROUNDER);
        if (digits - nearest).abs() < 0.5 {
            return nearest / scale;
        }
    }
    format!("{real:.14e}").parse().ok().filter(|rounded: &f64| rounded.is_finite()).unwrap_or(real)
}

/// A real as `print` shows it. A large one gets an exponent in place of digits that are not known.
pub(crate) fn real_text(real: f64) -> String {
    let shown = shown(real) + 0.0;
    let is_plain = shown == 0.0 || (1e-9..=LARGEST_EXACT as f64).contains(&shown.abs());
    if is_plain { shown.to_string() } else { format!("{shown:e}") }
}

/// Whether two reals differ, but so little that only their printed digits can tell how.
#[inline(always)]
pub(super) fn are_close(left: f64, right: f64) -> bool {
    left != right && (left - right).abs() <= left.abs() * LAST_DIGIT
}

/// The order of two reals, unless they are close.
#[inline(always)]
pub(super) fn clear_order(left: f64, right: f64) -> Option<Ordering> {
    let (gap, near) = (left - right, left.abs() * LAST_DIGIT);
    if gap > near {
        Some(Ordering::Greater)
    } else if gap < -near {
        Some(Ordering::Less)
    } else {
        (left == right).then_some(Ordering::Equal)
    }
}

pub(super) fn compare(left: f64, right: f64) -> Option<Ordering> {
    match are_close(left, right) {
        true => shown(left).partial_cmp(&shown(right)),
        false => left.partial_cmp(&right),
    }
}

/// A real that is on the same side of every whole number and every half as the printed one.
pub(super) fn for_rounding(real: f64) -> f64 {
    let halves = 2.0 * real;
    // Most are far from a half, which shows without the calls that rounding takes.
    if (halves - ((halves + ROUNDER) - ROUNDER)).abs() > halves.abs() * 2.0 * LAST_DIGIT
        && halves.abs() < 1e13
    {
        return real;
    }
    if halves.fract() != 0.0 && are_close(halves, halves.round()) { shown(real) } else { real }
}

/// The power of ten that brings `digits` digits of `size`, or one more, before the point.
#[inline(always)]
const fn scale(size: f64, digits: i32) -> Option<f64> {
    // 1233 / 4096 is log10(2).
    let decade = (((size.to_bits() >> 52) as i32 - 1022) * 1233) >> 12;
    let power = (digits - decade) as usize;
    if power < POWERS_OF_TEN.len() { Some(POWERS_OF_TEN[power]) } else { None }
}

/// The one that brings the 15 printed digits before the point.
fn printing_scale(size: f64) -> Option<f64> {
    scale(size, 14)
        .filter(|scale| size * scale >= 1e14)
        .or_else(|| scale(size, 15).filter(|scale| size * scale < 1e15))
}

/// By a size's binary exponent, the scales of the decimals of 12 digits and of the simple fractions.
/// Where there is none, it is 0.
static GRIDS: [[f64; 2]; 2048] = {
    let mut grids = [[0.0; 2]; 2048];
    let mut exponent = 0;
    while exponent < grids.len() {
        let size = f64::from_bits((exponent as u64) << 52);
        if let Some(decimals) = scale(size, 12) {
            grids[exponent][0] = decimals;
        }
        if let Some(fractions) = scale(size, 7) {
            grids[exponent][1] = fractions * DENOMINATORS;
        }
        exponent += 1;
    }
    grids
};

#[inline(always)]
fn exponent(real: f64) -> usize {
    (real.to_bits() << 1 >> 53) as usize
}

/// Rules most reals out at a glance, since the noise is less than half of a 64th of a step.
#[inline(always)]
fn may_be_on_grid(result: f64, scale: f64) -> bool {
    (result * scale + ROUNDER / 64.0).to_bits().is_multiple_of(64)
}

/// The multiple of `1 / scale` that lies within the noise of one operation on numbers of a `size`.
#[inline(always)]
fn on_grid(result: f64, size: f64, scale: f64) -> Option<f64> {
    let steps = result * scale;
    let nearest = (steps + ROUNDER) - ROUNDER;
    if (steps - nearest).abs() <= size * scale * NOISE && scale > 0.0 {
        Some(nearest / scale)
    } else {
        None
    }
}

/// A product, a quotient or a power, as the decimal of 12 digits that it may stand for.
#[inline(always)]
pub(super) fn tidied(result: f64) -> f64 {
    finite_tidied(result).unwrap_or(result)
}

// This and the next use no closures, which would not be inlined on a cold path of the inner loop.
#[inline(always)]
pub(super) fn finite_tidied(result: f64) -> Option<f64> {
    let [decimals, _] = GRIDS[exponent(result)];
    if may_be_on_grid(result, decimals) {
        cold();
        if let Some(decimal) = on_grid(result, result.abs(), decimals) {
            return Some(decimal);
        } else if exponent(result) == exponent(f64::INFINITY) {
            return None;
        }
    }
    Some(result)
}

/// A finite sum, unless its terms nearly cancel out. It brings the noise of its terms to light, so it
/// may stand for a simple fraction too.
#[inline(always)]
pub(super) fn plain_sum(left: f64, right: f64) -> Option<f64> {
    let size = if left.abs() > right.abs() { left.abs() } else { right.abs() };
    let (sum, [decimals, fractions]) = (left + right, GRIDS[exponent(size)]);
    if sum.abs() * CANCELLED < size {
        cold();
        return if sum == 0.0 { Some(0.0) } else { None };
    }
    if may_be_on_grid(sum, decimals) || may_be_on_grid(sum, fractions) {
        cold();
        if let Some(decimal) = on_grid(sum, size, decimals) {
            return Some(decimal);
        } else if let Some(fraction) = on_grid(sum, size, fractions) {
            return Some(fraction);
        } else if exponent(sum) == exponent(f64::INFINITY) {
            return None;
        }
    }
    Some(sum)
}

/// Terms that nearly cancel out count as they print, so that `a - b` is 0 just when `a = b`.
pub(super) fn sum(left: f64, right: f64) -> f64 {
    plain_sum(left, right).unwrap_or_else(|| {
        if !(left + right).is_finite() {
            return left + right;
        }
        let (sum, size) = (shown(left) + shown(right), left.abs().min(right.abs()));
        let scale = printing_scale(size).unwrap_or_else(|| {
            let is_held_whole = (1e15..=LARGEST_EXACT as f64).contains(&size);
            if is_held_whole { 1.0 } else { libm::exp10(14.0 - libm::log10(size).floor()) }
        });
        if scale.is_finite() { (sum * scale).round() / scale } else { sum }
    })
}

/// Division that rounds down.
pub(super) fn div(left: f64, right: f64) -> f64 {
    for_rounding(left / right).floor()
}

/// The remainder that has the sign of `right`.
pub(super) fn remainder(left: f64, right: f64) -> f64 {
    let quotient = for_rounding(left / right);
    let are_whole = left.fract() == 0.0 && right.fract() == 0.0;
    if are_whole || quotient.abs() >= 1e12 {
        let rest = libm::fmod(left, right);
        return if rest != 0.0 && (rest < 0.0) != (right < 0.0) { rest + right } else { rest };
    }
    if quotient.fract() == 0.0 { 0.0 } else { sum(left, -tidied(quotient.floor() * right)) }
}

/// A coordinate or an angle without the noise that many turns and moves leave in it.
pub(super) fn settled(real: f64) -> f64 {
    let nearest = (real * 1000.0).round() / 1000.0;
    if (real - nearest).abs() < 1e-9 { nearest + 0.0 } else { real }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn decimal(digits: i64, places: u32) -> f64 {
        format!("{digits}e-{places}").parse().unwrap()
    }

    #[test]
    fn short_decimals_are_worked_out_as_on_paper() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..20_000 {
            let (places, most) = (random.random_range(0..6), 10_i64.pow(random.random_range(1..7)));
            let [a, b] = [(); 2].map(|()| random.random_range(1 - most..most));
            let (left, right) = (decimal(a, places), decimal(b, places));
            assert_eq!(sum(left, right), decimal(a + b, places), "{left} + {right}");
            assert_eq!(tidied(left * right), decimal(a * b, 2 * places), "{left} * {right}");
            let long = decimal(a * 1_000_000 + b, places);
            assert_eq!(sum(long, -decimal(a * 1_000_000, places)), right, "{long}");
            if b > 0 {
                assert_eq!(tidied(decimal(a * b, 2 * places) / right), left, "{left} * {right}");
                assert_eq!(div(left, right), a.div_euclid(b) as f64, "{left} div {right}");
                let rest = decimal(a.rem_euclid(b), places);
                assert_eq!(remainder(left, right), rest, "{left} mod {right}");
            }
        }
    }

    #[test]
    fn the_glance_rules_out_no_real_that_is_on_a_grid() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
        let mut found = 0;
        for _ in 0..100_000 {
            let size =
                random.random_range(1.0..2.0) * libm::exp2(random.random_range(-40..45).into());
            for scale in GRIDS[exponent(size)].into_iter().filter(|scale| *scale > 0.0) {
                let exact = (size * random.random_range(-2.0..2.0) * scale).round() / scale;
                let real = exact + size * NOISE * random.random_range(-1.1..1.1);
                found += usize::from(on_grid(real, size, scale).is_some());
                assert!(
                    on_grid(real, size, scale).is_none() || may_be_on_grid(real, scale),
                    "{real}"
                );
            }
        }
        assert!(found > 100_000, "{found}");
        assert_eq!(
            [finite_tidied(f64::MAX * 2.0), plain_sum(f64::MAX, f64::MAX), finite_tidied(f64::NAN)],
            [None; 3]
        );
    }

    #[test]
    fn reals_are_equal_and_cancel_out_just_when_they_print_alike() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        for _ in 0..20_000 {
            let left =
                random.random_range(1.0..10.0) * libm::exp10(random.random_range(-12..19).into());
            let right = f64::from_bits(left.to_bits() + random.random_range(0..60));
            let are_alike = shown(left) == shown(right);
            assert_eq!(compare(left, right) == Some(Ordering::Equal), are_alike, "{left} {right}");
            assert_eq!(sum(left, -right) == 0.0, are_alike, "{left} {right}");
            assert_eq!(real_text(left).parse(), Ok(shown(left)));
            assert!(left >= 1e15 || format!("{left:.14e}").parse() == Ok(shown(left)), "{left}");
        }
    }
}
