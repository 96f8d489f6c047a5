//! A picture is right if a teacher would call it the same.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::desk::{assert_marks, examiner, scene};

const PIXELS: &str = "[[part]]\ncompare = 'pixels'";

#[track_caller]
fn assert_pictures(goal: &str, same: &[&str], others: &[&str]) {
    let examiner = examiner(PIXELS, goal, &[]);
    same.iter().for_each(|source| _ = assert_marks(&examiner, source, &["ok"]));
    others.iter().for_each(|source| _ = assert_marks(&examiner, source, &["not the same"]));
}

/// A turtle's figure, with each side walked in pieces.
fn figure(pen: &str, (sides, angle): (u32, i32), length: u32, pieces: u32) -> String {
    let side = format!("repeat {pieces}\nforward t, {length} / {pieces}\nend\nturn t, {angle}");
    format!("t = new_turtle\n{pen}\nrepeat {sides}\n{side}\nend")
}

#[test]
fn a_triangle_is_the_same_in_pieces_or_backwards_and_not_with_more_or_less() {
    let triangle = |pen, sides, length, pieces| figure(pen, (sides, 120), length, pieces);
    let (whole, backwards) = (triangle("", 3, 100, 1), figure("turn t, 60", (3, -120), 100, 4));
    let with = |extra| format!("{whole}\n{extra}");
    assert_pictures(
        &whole,
        &[&triangle("", 3, 100, 2), &triangle("", 3, 100, 10), &backwards],
        &[
            &triangle("", 2, 100, 1),
            &triangle("", 3, 95, 1),
            &triangle("pen t, yellow", 3, 100, 1),
            &triangle("pen t, white, 3", 3, 100, 1),
            &with("dot 20, 20"),
            &with("fill 310, 95"),
            "filled_rectangle 0, 0, 585, 290",
        ],
    );
}

#[test]
fn any_figure_is_the_same_in_pieces_on_any_ground_and_not_without_a_side() {
    let (mut random, lawn) = (Xoshiro256PlusPlus::seed_from_u64(12), scene(1028, &[]).to_string());
    for round in 0..40 {
        let shape = [(3, 120), (4, 90), (5, 144), (6, 60), (9, 160)][round % 5];
        let (width, heading) = (random.random_range(1..8), random.random_range(0..360));
        let ground = if round % 2 == 0 { "" } else { "scene \"lawn\"" };
        let pen = format!("{ground}\npen t, red, {width}\nturn t, {heading}");
        let length = random.random_range(40..70);
        let examiner = examiner(PIXELS, &figure(&pen, shape, length, 1), &[("lawn.scene", &lawn)]);
        assert_marks(&examiner, &figure(&pen, shape, length, random.random_range(2..11)), &["ok"]);
        if shape.0 < 9 {
            assert_marks(
                &examiner,
                &figure(&pen, (shape.0 - 1, shape.1), length, 1),
                &["not the same"],
            );
        }
    }
}

#[test]
fn a_ball_may_be_a_pixel_off_but_is_no_square_and_keeps_its_small_parts() {
    let (eye, mouth) = ("dot 95, 95, black", "line 94, 108, 106, 108, black");
    let face = |head| format!("{head}\n{eye}\n{mouth}");
    assert_pictures(
        &face("filled_circle 100, 100, 20"),
        &[&face("filled_ellipse 80, 80, 40, 40"), &face("filled_circle 101, 99, 20, \"#fafafa\"")],
        &[
            &face("filled_rectangle 80, 80, 41, 41"),
            &face("filled_circle 100, 100, 24"),
            &format!("filled_circle 100, 100, 20\n{eye}"),
            &format!("filled_circle 100, 100, 20\n{mouth}"),
        ],
    );
    assert_pictures("filled_circle 50, 50, 6", &[], &["filled_rectangle 44, 44, 13, 13"]);
}

#[test]
fn strokes_may_cross_in_any_order_but_a_shape_may_not_hide_another() {
    let (red, blue) = ("line 20, 50, 120, 50, red, 6", "line 70, 10, 70, 90, blue, 6");
    let swapped = "line 20, 50, 120, 50, blue, 6\nline 70, 10, 70, 90, red, 6";
    assert_pictures(&format!("{red}\n{blue}"), &[&format!("{blue}\n{red}")], &[swapped]);
    let (head, nose) = ("filled_circle 100, 100, 20", "filled_circle 100, 100, 4, orange");
    assert_pictures(&format!("{head}\n{nose}"), &[], &[&format!("{nose}\n{head}")]);
}

#[test]
fn close_lines_are_no_flood_and_like_items_are_not_the_same() {
    let lines = "for y from 0 to 289 by 2\nline 0, y, 584, y\nend";
    assert_pictures(lines, &[], &["filled_rectangle 0, 0, 585, 290", ""]);
    assert_pictures(
        "draw letter_e, 50, 50",
        &["draw letter_e, 51, 50"],
        &["draw letter_f, 50, 50"],
    );
}
