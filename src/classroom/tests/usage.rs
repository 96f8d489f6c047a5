//! A rule's loop, helper, recursion, list or variable counts by the work that it does.

use super::desk::{WALL, assert_marks, examiner};

const BRICKS: &str = "conjure 2\nstep\nconjure 2\nstep\nconjure 2\nstep";

/// Every program gets the model's result. The `honest` ones keep the rule, and the others do not.
#[track_caller]
fn assert_rule(aspect: &str, word: &str, honest: &[&str], crafty: &[String]) {
    let manifest = format!("[[part]]\ncompare = '{aspect}'\n[[part]]\nuses = '{word}'");
    let examiner = examiner(&manifest, honest[0], &[]);
    honest.iter().for_each(|source| _ = assert_marks(&examiner, source, &["ok"; 2]));
    crafty.iter().for_each(|source| _ = assert_marks(&examiner, source, &["ok", "just for show"]));
}

#[test]
fn a_loop_has_to_build() {
    let idle = [
        "repeat 5\nend",
        "repeat 4\nleft\nend",
        "repeat 9\nstep\nend",
        "while false\nconjure 2\nend",
        "repeat forever\nend",
        "repeat 3\nput 2, 1, 9\nend",
        "repeat 3\nput 5, 0, 0\nput 1, 0, 0\nend",
    ];
    let mut crafty = Vec::from(idle.map(|idle| format!("{BRICKS}\n{idle}")));
    crafty.extend([
        format!("repeat 1\n{BRICKS}\nend"),
        format!("repeat forever\n{BRICKS}\nbreak\nend"),
        format!("for i from 1 to 2\nif i = 2\n{BRICKS}\nend\nend"),
    ]);
    let honest = [
        WALL,
        "for x in [3, 2, 1]\nput 2, x, 9\nend",
        "while wizard_x < 3\nbrick\nend\nhelper brick\nconjure 2\nstep\nend",
        "repeat forever\nif wizard_x < 3\nconjure 2\nstep\nend\nend",
    ];
    assert_rule("cells", "loop", &honest, &crafty);
}

#[test]
fn a_loop_may_work_out_what_is_printed_or_only_walk() {
    let sum = "sum = 0\nfor i from 1 to 10\nsum += i\nend\nprint";
    let honest = [&*format!("{sum} sum"), "l = []\nrepeat 55\nappend l, 1\nend\nprint length(l)"];
    assert_rule("printed", "loop", &honest, &[format!("{sum} 55")]);
    let honest =
        ["repeat 3\nprint \"ha\"\nend", "t = \"\"\nrepeat 3\nt += \"ha\\n\"\nend\nprint t"];
    assert_rule(
        "printed",
        "loop",
        &honest,
        &["print \"ha\\nha\\nha\"\nrepeat 3\nstep\nend".into()],
    );
    let pacing = "step 6\nrepeat 4\nleft\nleft\nstep\nend".to_owned();
    assert_rule("position", "loop", &["repeat 6\nstep\nend", "repeat 2\nstep 3\nend"], &[pacing]);
}

#[test]
fn a_loop_has_to_draw_something_new() {
    let (turtle, side) = ("t = new_turtle", "forward t, 80\nturn t, 90\n");
    let honest =
        [4, 2].map(|passes| format!("{turtle}\nrepeat {passes}\n{}end", side.repeat(4 / passes)));
    let crafty = format!("{turtle}\nrepeat 3\n{}end", side.repeat(4));
    assert_rule("pixels", "loop", &[&honest[0], &honest[1]], &[crafty]);
}

#[test]
fn a_helper_has_to_build_or_to_give_what_is_printed() {
    let honest = [
        "brick\nbrick\nbrick\nhelper brick\nconjure 2\nstep\nend",
        &*format!("all\nhelper all\n{WALL}\nend"),
    ];
    let idle = ["", "left", "x = 1", "print 1", "put 2, 1, 9", "if false\nconjure 2\nend"];
    let mut crafty = Vec::from(idle.map(|idle| format!("{WALL}\nh\nhelper h\n{idle}\nend")));
    crafty.push("repeat 3\nconjure h\nstep\nend\nhelper h\nreturn 2\nend".into());
    crafty.push(format!("{WALL}\nif false\nh\nend\nhelper h\n{WALL}\nend"));
    assert_rule("cells", "helper", &honest, &crafty);
    let double = "helper double(x)\nreturn 2 * x\nend";
    let honest = [
        &*format!("print double(4)\n{double}"),
        &*format!("y = double(2)\nprint 2 * y\n{double}"),
        "l = []\nload l\nprint l[0]\nhelper load(into)\nappend into, 8\nend",
    ];
    assert_rule("printed", "helper", &honest, &[format!("y = double(4)\nprint 8\n{double}")]);
}

#[test]
fn recursion_has_to_share_the_work_among_its_calls() {
    let countdown = "helper down(n)\nif n > 0\ndown n - 1\n";
    let honest = [
        "row 3\nhelper row(x)\nif x > 0\nput 2, x, 9\nrow x - 1\nend\nend",
        "a\nhelper a\nconjure 2\nb\nend\nhelper b\nstep\nif wizard_x < 3\na\nend\nend",
    ];
    let crafty = [
        format!("{WALL}\ndown 5\n{countdown}end\nend"),
        format!("down 5\n{countdown}else\n{WALL}\nend\nend"),
    ];
    assert_rule("cells", "recursion", &honest, &crafty);
    let ring = "helper ring(n)\nif n > 0\ncircle 99, 99, 9 * n\nring n - 1\nend\nend";
    let looped =
        format!("down 5\n{countdown}else\nfor r in [9, 18, 27]\ncircle 99, 99, r\nend\nend\nend");
    assert_rule("pixels", "recursion", &[&format!("ring 3\n{ring}")], &[looped]);
    let factorial = "helper f(n)\nif n = 0\nreturn 1\nend\nreturn n * f(n - 1)\nend";
    let honest = format!("print f(5)\n{factorial}");
    let passed_on = "g 5, 1\nhelper g(n, p)\nif n = 0\nprint p\nelse\ng n - 1, p * n\nend\nend";
    assert_rule(
        "printed",
        "recursion",
        &[&honest, passed_on],
        &[format!("x = f(5)\nprint 120\n{factorial}")],
    );
}

#[test]
fn a_variable_or_a_list_has_to_be_read_and_a_command_has_to_run() {
    let honest =
        ["n = 3\nrepeat n\nconjure 2\nstep\nend", "b = 2\nput b, 1, 9\nput 2, 2, 9\nput 2, 3, 9"];
    let crafty = [format!("x = 1\n{WALL}"), format!("x = 1\nx += 1\nprint x\n{WALL}")];
    assert_rule("cells", "variable", &honest, &crafty);
    let crafty = [format!("l = [1]\n{WALL}"), format!("for x in [1]\n{WALL}\nend")];
    assert_rule("cells", "list", &["for x in [1, 2, 3]\nput 2, x, 9\nend"], &crafty);
    assert_rule("cells", "beep", &[&format!("{WALL}\nbeep")], &[format!("{WALL}\nstop\nbeep")]);
}

#[test]
fn a_rule_with_no_part_that_runs_is_judged_by_a_run_all_the_same() {
    let examiner = examiner("[[part]]\nuses = 'loop'", WALL, &[]);
    assert_marks(&examiner, "repeat 5\nconjure 3\nstep\nend", &["ok"]);
    assert_marks(&examiner, "repeat 1\nconjure 3\nend", &["just for show"]);
}
