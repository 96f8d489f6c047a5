//! Compares the machine with a tiny interpreter of whole numbers, conditions, loops and helpers.

use std::rc::Rc;

use super::Verdict;
use super::dice::Dice;
use super::script::{Witness, compile, start};
use crate::core::bank::Assets;

/// Three globals, and then `p`, which is the running helper's parameter.
const NAMES: [&str; 4] = ["g", "h", "k", "p"];

/// Small ones, and those at the edges of what an instruction or a whole number holds.
const NUMBERS: [i64; 20] =
    [0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 7, 8, 10, 11, 256, (1 << 31) - 1, 3_000_000_000, i64::MAX];

/// The loops are so short that no program takes this long.
const MOST_FRAMES: u64 = 10_000;

#[derive(Default)]
struct Model {
    variables: [i64; 4],
    printed: Vec<String>,
}

enum Leave {
    Break,
    Continue,
    Return(i64),
    Error,
}

type Meaning = dyn Fn(&mut Model) -> Result<i64, Leave>;

/// Source text with what it should do. A condition gives 0 or 1.
#[derive(Clone)]
struct Piece {
    text: String,
    /// Python's order: or, and, not, comparisons, sums, products, minus, and the rest.
    level: u8,
    run: Rc<Meaning>,
}

fn piece(
    text: String,
    level: u8,
    run: impl Fn(&mut Model) -> Result<i64, Leave> + 'static,
) -> Piece {
    Piece { text, level, run: Rc::new(run) }
}

impl Piece {
    /// The text, in brackets only if it binds less tightly than `level`.
    fn at(&self, level: u8) -> String {
        if self.level < level { format!("({})", self.text) } else { self.text.clone() }
    }

    fn value(&self, model: &mut Model) -> Result<i64, Leave> {
        (self.run)(model)
    }
}

fn arithmetic(sign: &str, left: i64, right: i64) -> Result<i64, Leave> {
    let (left, right) = (i128::from(left), i128::from(right));
    let quotient = || (left * right.signum()).checked_div_euclid(right.abs()).ok_or(Leave::Error);
    let exact = match sign {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "div" => quotient()?,
        _ => left - quotient()? * right,
    };
    exact.try_into().map_err(|_| Leave::Error)
}

fn holds(sign: &str, left: i64, right: i64) -> bool {
    match sign {
        "!=" => left != right,
        _ => sign.contains(['<', '=', '>'][(left.cmp(&right) as i8 + 1) as usize]),
    }
}

struct Writer<'a> {
    dice: Dice<'a>,
    helpers: Vec<Piece>,
    in_helper: bool,
}

impl Writer<'_> {
    fn number(&mut self, depth: u32) -> Piece {
        match self.dice.below(if depth == 0 { 2 } else { 7 }) {
            0 => {
                let number = self.dice.pick(&NUMBERS);
                piece(number.to_string(), 7, move |_| Ok(number))
            }
            1 => {
                let place = self.dice.below(4);
                piece(NAMES[place].into(), 7, move |model| Ok(model.variables[place]))
            }
            2 => {
                let inner = self.number(depth - 1);
                piece(format!("-{}", inner.at(6)), 6, move |m| arithmetic("-", 0, inner.value(m)?))
            }
            3 if !self.helpers.is_empty() => {
                let number = self.dice.below(self.helpers.len());
                let (body, argument) = (self.helpers[number].clone(), self.number(depth - 1));
                piece(format!("f{number}({})", argument.text), 7, move |model| {
                    let argument = argument.value(model)?;
                    let outer = std::mem::replace(&mut model.variables[3], argument);
                    let result = body.value(model);
                    model.variables[3] = outer;
                    if let Err(Leave::Return(value)) = result { Ok(value) } else { result }
                })
            }
            _ => {
                let signs =
                    [("+", 4), ("+", 4), ("-", 4), ("-", 4), ("*", 5), ("div", 5), ("mod", 5)];
                let (sign, level) = self.dice.pick(&signs);
                let (left, right) = (self.number(depth - 1), self.number(depth - 1));
                let text = format!("{} {sign} {}", left.at(level), right.at(level + 1));
                piece(text, level, move |m| arithmetic(sign, left.value(m)?, right.value(m)?))
            }
        }
    }

    fn condition(&mut self, depth: u32) -> Piece {
        match self.dice.below(if depth == 0 { 1 } else { 4 }) {
            0 => {
                let (first, mut links) = (self.number(1), Vec::new());
                let mut text = first.text.clone();
                for _ in 0..self.dice.pick(&[1, 1, 2, 3]) {
                    let sign = self.dice.pick(&["<", "<=", "=", "==", "<>", "!=", ">", ">="]);
                    let next = self.number(1);
                    text += &format!(" {sign} {}", next.text);
                    links.push((sign, next));
                }
                piece(text, 3, move |model| {
                    let mut left = first.value(model)?;
                    for (sign, next) in &links {
                        let right = next.value(model)?;
                        if !holds(sign, std::mem::replace(&mut left, right), right) {
                            return Ok(0);
                        }
                    }
                    Ok(1)
                })
            }
            1 => {
                let inner = self.condition(depth - 1);
                piece(format!("not {}", inner.at(2)), 2, move |model| Ok(1 - inner.value(model)?))
            }
            _ => {
                let (word, level, deciding) = self.dice.pick(&[("or", 0, 1), ("and", 1, 0)]);
                let (left, right) = (self.condition(depth - 1), self.condition(depth - 1));
                let text = format!("{} {word} {}", left.at(level), right.at(level + 1));
                piece(text, level, move |model| match left.value(model)? {
                    value if value == deciding => Ok(value),
                    _ => right.value(model),
                })
            }
        }
    }

    fn block(&mut self, depth: u32, in_loop: bool) -> Piece {
        let lines: Vec<_> =
            (0..=self.dice.below(4)).map(|_| self.statement(depth, in_loop)).collect();
        let text = lines.iter().map(|line| format!("{}\n", line.text)).collect();
        piece(text, 0, move |model| lines.iter().try_fold(0, |_, line| line.value(model)))
    }

    fn statement(&mut self, depth: u32, in_loop: bool) -> Piece {
        let (value, condition) = (self.number(2), self.condition(2));
        match self.dice.below(if depth == 0 { 5 } else { 9 }) {
            0 if in_loop => match self.dice.below(2) {
                0 => piece("break".into(), 0, |_| Err(Leave::Break)),
                _ => piece("continue".into(), 0, |_| Err(Leave::Continue)),
            },
            1 if self.in_helper => piece(format!("return {}", value.text), 0, move |m| {
                Err(Leave::Return(value.value(m)?))
            }),
            0..=2 => piece(format!("print {}, {}", value.text, condition.text), 0, move |model| {
                let line = format!("{} {}", value.value(model)?, condition.value(model)? == 1);
                model.printed.push(line);
                Ok(0)
            }),
            3 | 4 => {
                let (place, sign) = (self.dice.below(4), self.dice.pick(&["", "+", "-"]));
                piece(format!("{} {sign}= {}", NAMES[place], value.text), 0, move |model| {
                    let (old, new) = (model.variables[place], value.value(model)?);
                    model.variables[place] =
                        if sign.is_empty() { new } else { arithmetic(sign, old, new)? };
                    Ok(0)
                })
            }
            5 | 6 => {
                let second = self.condition(1);
                let [one, two, three] = [(); 3].map(|()| self.block(depth - 1, in_loop));
                let text = format!(
                    "if {}\n{}else if {}\n{}else\n{}end",
                    condition.text, one.text, second.text, two.text, three.text
                );
                piece(text, 0, move |model| match condition.value(model)? {
                    1 => one.value(model),
                    _ if second.value(model)? == 1 => two.value(model),
                    _ => three.value(model),
                })
            }
            _ => self.repetition(depth, value),
        }
    }

    /// The same few passes as each kind of loop.
    fn repetition(&mut self, depth: u32, limit: Piece) -> Piece {
        let (body, kind, limit_text) =
            (self.block(depth - 1, true), self.dice.below(4), limit.at(5));
        // Each helper has its own names for counting.
        let left = format!("left{depth}_{}", self.helpers.len());
        let header = match kind {
            0 => format!("for p from 0 to {limit_text} mod 4 - 1"),
            1 => format!("for p in part([0, 1, 2], 0, {limit_text} mod 4)"),
            2 => format!("repeat {limit_text} mod 4"),
            _ => format!("{left} = {limit_text} mod 4\nwhile {left} > 0\n{left} -= 1"),
        };
        piece(format!("{header}\n{}end", body.text), 0, move |model| {
            for pass in 0..limit.value(model)?.rem_euclid(4) {
                if kind < 2 {
                    model.variables[3] = pass;
                }
                match body.value(model) {
                    Ok(_) | Err(Leave::Continue) => {}
                    Err(Leave::Break) => break,
                    leave => return leave,
                }
            }
            Ok(0)
        })
    }
}

/// The machine prints what the model does and fails where it does, before and after formatting.
pub(super) fn check(bytes: &[u8]) -> Verdict {
    let mut writer = Writer { dice: Dice(bytes), helpers: Vec::new(), in_helper: true };
    let mut source = "g = 1\nh = 2\nk = 3\np = 4\n".to_owned();
    for number in 0..2 {
        let body = writer.block(1, false);
        source += &format!(
            "helper f{number}(p)\nglobal g\nglobal h\nglobal k\n{}return p\nend\n",
            body.text
        );
        let returning = move |model: &mut Model| body.value(model).map(|_| model.variables[3]);
        writer.helpers.push(piece(String::new(), 0, returning));
    }
    writer.in_helper = false;
    let top = writer.block(2, false);
    source += &top.text;
    let _witness = Witness(&source);
    let mut model = Model { variables: [1, 2, 3, 4], ..Model::default() };
    let fails = top.value(&mut model).is_err();
    let script = compile(&source);
    let [fault, _] = [&script, &compile(&script.formatted())].map(|script| {
        let mut run = start(script, Assets::default());
        while !run.is_over() && run.frame() < MOST_FRAMES {
            run.advance(&[]);
        }
        assert_eq!(Vec::from_iter(run.stage().console.printed(0)), model.printed);
        assert_eq!((run.is_over(), run.fault().is_some()), (true, fails));
        run.fault().map(|fault| fault.message.clone())
    });
    fault.map_or(Ok(()), Err)
}
