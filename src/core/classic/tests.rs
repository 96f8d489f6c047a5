//! Plays generated programs both as scripts and straight from their icons, and compares the two.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::program::{DEEPEST_BLOCKS, MOST_ICONS};
use super::{MissingScene, Program};
use crate::core::bank::{Assets, Cell, Facing, ItemId};
use crate::core::locale::Language;
use crate::core::run::Run;
use crate::core::script::Script;

const STEP: i32 = 101_037;
const LEFT: i32 = 101_038;
const RIGHT: i32 = 101_039;
const SPEED: i32 = 101_015;
const SHOW: i32 = 101_044;
const BEEP: i32 = 101_045;
const TIMES: i32 = 101_068;
const OPEN: i32 = 101_069;
const CLOSE: i32 = 101_070;
const COMMENT: i32 = 101_071;
const BLANK: i32 = 101_082;
const LINE_END: i32 = 101_083;
const ZERO: i32 = 101_021;

fn file(codes: &[i32]) -> Vec<u8> {
    let mut bytes = b"BPR\x01".to_vec();
    bytes.extend((codes.len() as u16).to_le_bytes());
    bytes.extend(codes.iter().flat_map(|code| code.to_le_bytes()));
    bytes
}

/// Digits and signs stand for their icons; a capital is an item of bank 2.
fn icons(written: &str) -> Vec<i32> {
    let signs = ">lrvs!*{}#_/".chars();
    let codes =
        [STEP, LEFT, RIGHT, SPEED, SHOW, BEEP, TIMES, OPEN, CLOSE, COMMENT, BLANK, LINE_END];
    let code = |sign: char| match sign {
        '0'..='9' => ZERO + (sign as i32 - '0' as i32),
        'A'..='Z' => 2016 + (sign as i32 - 'A' as i32),
        'w' => 101_042,
        _ => signs.clone().zip(codes).find(|(own, _)| *own == sign).unwrap().1,
    };
    written.chars().map(code).collect()
}

fn source(codes: &[i32], language: Language) -> String {
    Program::read(&file(codes))
        .unwrap()
        .script("OLD", &Assets::default(), language, MissingScene::Clears)
        .0
}

fn compiled(source: &str) -> Run {
    let machine = Script::new(source, &Assets::default(), &[]).start().expect(source);
    Run::of(machine, Arc::default(), 0, Language::English)
}

#[test]
fn each_rule_of_counts_blocks_and_digits_gives_its_script() {
    for (written, wanted) in [
        ("12>0l", "step 12; left"),
        ("2*3*4>5*>*>", "step 24; step 5; step"),
        ("1_2_*_2_/>", "step 24"),
        ("3#/>1#/2>", "//; step 3; //; step 2"),
        ("3*0{>}", "step"),
        ("2{l3r}", "repeat 2; left; repeat 3; right; end; end"),
        ("3}>", "step"),
        ("4{l2{r}", "left; repeat 2; right; end"),
        ("2{>3}l", "repeat 2; step; end; left"),
        ("v73>", "speed 7; step 3"),
        ("v_3>2v>", "step 3; step"),
        ("v02>", "speed 0; repeat 2; step; end"),
        ("s>s_2>", "clear; step; clear; step 2"),
        (
            "s0>s199>s300>s99999999999999999999",
            "show_bank 0; step; show_bank 199; step; clear; step; clear",
        ),
        ("w25w30w", "wait 0.1 s; wait 2.5 s; wait 3 s"),
        ("2{#AHOJ_3>}/l}", "repeat 2; // AHOJ 3 step }; left; end"),
        ("99999999999999999999*2>", "step 9223372036854775807"),
    ] {
        let source = source(&icons(written), Language::English);
        let lines = source.lines().skip(2).map(str::trim).filter(|line| !line.is_empty());
        assert_eq!(lines.collect::<Vec<_>>().join("; "), wanted, "{written}");
        compiled(&source);
    }
}

#[test]
fn the_formats_limits_hold_on_both_sides() {
    let refusal = |codes: &[i32]| Program::read(&file(codes)).unwrap_err().text(Language::English);
    compiled(&source(&[STEP; MOST_ICONS], Language::Czech));
    assert!(refusal(&[STEP; MOST_ICONS + 1]).contains("16000"));
    let nested = |depth| icons(&format!("v9{}2!{}", "2{".repeat(depth), "}".repeat(depth)));
    let mut run = compiled(&source(&nested(DEEPEST_BLOCKS), Language::Czech));
    run.advance(&[]);
    assert!(run.stage().sounds > 1000 && !run.is_over());
    assert!(refusal(&nested(DEEPEST_BLOCKS + 1)).contains("1000"));
}

/// What the icons do, worked out as the original does: in one pass, with a stack of open blocks.
#[derive(Debug, PartialEq)]
struct Outcome {
    cell: Cell,
    facing: Facing,
    cells: Vec<u32>,
    beeps: u64,
}

fn interpreted(codes: &[i32]) -> Outcome {
    let (cell, facing) = (Cell::BOTTOM_LEFT, Facing::East);
    let mut now = Outcome { cell, facing, cells: vec![1; 150], beeps: 0 };
    let digit = |at: usize| codes.get(at).map(|code| code - ZERO).filter(|d| (0..10).contains(d));
    let (mut at, mut blocks, mut written) = (0, Vec::new(), String::new());
    while let Some(&code) = codes.get(at) {
        at += 1;
        match code {
            BLANK | LINE_END => {}
            COMMENT => {
                at += codes[at..].iter().take_while(|code| **code != LINE_END).count();
                written +=
                    if written.ends_with(|last: char| last.is_ascii_digit()) { "#" } else { "" };
            }
            ZERO..=101_030 if written.ends_with('#') => written = (code - ZERO).to_string(),
            TIMES => written.push(' '),
            ZERO..=101_030 => written += &(code - ZERO).to_string(),
            _ => {
                let numbers = written
                    .split([' ', '#'])
                    .filter(|number| !number.is_empty())
                    .map(|number| number.parse::<u64>().unwrap());
                let count = numbers.product::<u64>().max(1);
                written.clear();
                match (code, blocks.last_mut()) {
                    (OPEN, _) => blocks.push((at, count)),
                    (CLOSE, Some((start, left @ 2..))) => (at, *left) = (*start, *left - 1),
                    (CLOSE, _) => _ = blocks.pop(),
                    (SPEED, _) => at += usize::from(digit(at).is_some()),
                    (SHOW, _) => {
                        let mut bank = None;
                        while let Some(digit) = digit(at) {
                            (bank, at) = (Some(bank.unwrap_or(0) * 10 + digit as u32), at + 1);
                        }
                        let bank = bank.filter(|bank| *bank < 200);
                        now.cells =
                            (1..=150).map(|i| bank.map_or(1, |bank| bank * 1000 + i)).collect();
                    }
                    _ => (0..count).for_each(|_| act(&mut now, code)),
                }
            }
        }
    }
    now
}

fn act(now: &mut Outcome, code: i32) {
    let ahead = crate::core::bank::Grid::USUAL.neighbour(now.cell, now.facing);
    match code {
        STEP => now.cell = ahead.unwrap_or(now.cell),
        LEFT => now.facing = now.facing.left(),
        RIGHT => now.facing = now.facing.right(),
        101_072..=101_075 => now.facing = Facing::ALL[code as usize - 101_072],
        BEEP => now.beeps += 1,
        _ if ItemId::new(code.into()).is_none() => {}
        _ => ahead.into_iter().for_each(|cell| now.cells[cell.index()] = code as u32),
    }
}

#[test]
fn a_script_does_what_its_icons_do_in_every_language() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1997);
    let mut pieces =
        Vec::from_iter(">|>|l|r|!|2|3|0|1_1|*|{|2{|}|}|_|/|/|#|s_|s2_|v9|v_".split('|').map(icons));
    pieces.extend(
        [1, 2, 12, 1122, 5001, 101_073, 101_075, 101_001, 0, -7, 999].map(|code| vec![code]),
    );
    for language in Language::ALL.into_iter().cycle().take(400) {
        let mut codes = icons("v9");
        while codes.len() < 60 {
            let piece = &pieces[random.random_range(0..pieces.len())];
            // Two counts in a row could make a program that takes too long.
            let counts = |code: &i32| (ZERO..ZERO + 10).contains(code);
            if !counts(&piece[0]) || !codes[codes.len().saturating_sub(3)..].iter().any(counts) {
                codes.extend(piece);
            }
        }
        let source = source(&codes, language);
        let mut run = compiled(&source);
        while !run.is_over() {
            run.advance(&[]);
        }
        let stage = run.stage();
        let cells = Cell::all().map(|cell| stage.item(cell).number()).collect();
        let (cell, facing) = (stage.wizard.cell, stage.wizard.facing);
        assert_eq!(
            Outcome { cell, facing, cells, beeps: stage.sounds },
            interpreted(&codes),
            "{source}"
        );
    }
}
