//! `baltik check` names the part that misjudges a cheat or a harmless variant.

use super::desk::{CELLS, WALL, exercise};
use crate::core::locale::Language;

fn flaws(manifest: &str, solution: &str, check: &str) -> Vec<String> {
    let flaws = exercise(manifest, solution, &[("check.bal", check)]).1.flaws(Language::English);
    flaws.iter().map(|flaw| flaw.text(Language::English)).collect()
}

#[test]
fn each_kind_of_misjudgement_is_named_with_its_part() {
    let checked = "[[part]]\ntitle = 'Weak'\ncheck = 'check.bal'";
    let detour = "left\nstep 2\nright\nstep 3\nright\nstep 2";
    let sampling =
        "while not has_ended\nplay 100 ms\nexpect wizard_y < 9 or wizard_x mod 3 = 0, \"Wet.\"\nend
        expect wizard_x = 3, \"Not there.\"";
    let token = format!("{CELLS}\n[[part]]\ntitle = 'Weak'\nuses = 'helper'");
    for (manifest, solution, check, flaw) in [
        (
            checked,
            "line 0, 9, 99, 9, red",
            "play_on\nexpect pixel(50, 9) = red, \"No.\"",
            "flooded",
        ),
        (
            checked,
            "rychlost 5\npopojdi 2",
            "play 2 s\nexpect wizard_x = 2, \"Late.\"",
            "the speed “1”",
        ),
        (checked, detour, sampling, "skipped path"),
        (&token, &*format!("{WALL}\nh\nhelper h\nend"), "", "unused helper"),
        (
            checked,
            "print 1",
            "play_on\nexpect seen_texts = [\"1\"], \"More.\"",
            "an opening “print”",
        ),
        (
            checked,
            "beep\ndot 1, 1",
            "play_on\nexpect heard_sounds = 1, \"Noise.\"",
            "loop around it",
        ),
    ] {
        let found = flaws(manifest, solution, check);
        assert!(
            found.iter().any(|it| it.starts_with("“Weak”") && it.contains(flaw)),
            "{flaw}: {found:?}"
        );
    }
}

#[test]
fn what_an_exercise_allows_or_asks_for_is_no_flaw() {
    let speed = "play_on\nexpect seen_speed = 7 and wizard_x = 1, \"Speed 7.\"";
    let stripe = "[[part]]\ncompare = 'pixels'\narea = [0, 0, 15, 1]";
    for (manifest, solution, check) in [
        ("[[part]]\ncheck = 'check.bal'", "speed 7\nstep", speed),
        ("allows = ['jump', 'scene']\n[[part]]\ncompare = 'position'", "step 5", ""),
        (stripe, "filled_rectangle 0, 0, 585, 29, red", ""),
        (CELLS, "language cs\nkonstanta N = 3\nopakuj N\nčaruj 2\npopojdi\nkonec", ""),
    ] {
        assert_eq!(flaws(manifest, solution, check), [""; 0], "{manifest}");
    }
}
