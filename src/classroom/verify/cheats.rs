//! Programs that get round the task, each of which has to earn nothing.

use std::cmp::Reverse;

use super::rehearsal::Rehearsal;
use crate::classroom::checkpoint::{histogram, points};
use crate::classroom::manifest::{Allowance, Aspect, Part};
use crate::classroom::marking::Examiner;
use crate::core::bank::{Bank, CELL_HEIGHT, CELL_WIDTH, Cell, Facing, Scene};
use crate::core::canvas::{Canvas, Colour, Sprite};
use crate::core::judging::is_construct;
use crate::core::locale::Message;
use crate::core::run::Action;
use crate::project::Bundle;

/// The name of the scene, and the number of the bank, that a cheat brings along.
const READY_SCENE: &str = "ready-made goal";
const READY_BANK: u8 = 199;

/// The screen is flooded with this many of the colours that the solution paints most.
const MOST_FLOODS: usize = 3;

/// Each construct, there only for show.
const TOKENS: &str = "token_variable = 1\ntoken_list = [1]\ntoken_helper\ntoken_recursion 2
repeat 1\nend\nwhile token_variable = 0\nend\nfor token_counter from 1 to 1\nend
helper token_helper\nend
helper token_recursion(depth)\nif depth > 0\ntoken_recursion depth - 1\nend\nend";

pub(super) struct Cheat {
    pub(super) what: Message,
    pub(super) bundle: Bundle,
    /// For each part, whether it would be wrong for it to pass.
    pub(super) targets: Vec<bool>,
    /// A program that does the same openly. A part that passes that too does not ask for more.
    pub(super) control: Option<Bundle>,
}

impl Cheat {
    fn new(
        what: Message,
        bundle: Bundle,
        examiner: &Examiner,
        is_target: impl Fn(&Part) -> bool,
    ) -> Self {
        let targets = examiner.manifest.parts.iter().map(is_target).collect();
        Self { what, bundle, targets, control: None }
    }
}

impl Rehearsal {
    pub(super) fn cheats(&self, examiner: &Examiner, starter: &Bundle) -> Vec<Cheat> {
        let mut cheats = Vec::new();
        if !examiner.expected[0].conduct.only_shows {
            cheats.extend(self.ready_scenes(examiner, starter));
        }
        if self.paints() {
            cheats.extend(self.floods(examiner));
            cheats.push(self.ready_bank(examiner));
        }
        if examiner.expected[0].conduct.only_walks {
            cheats.extend(self.shortcuts(examiner));
        }
        cheats.push(self.tokens(examiner));
        cheats.retain(|cheat| cheat.targets.contains(&true));
        cheats
    }

    /// The goal as a scene of its own, and in the place of every scene that the starter may open.
    fn ready_scenes(&self, examiner: &Examiner, starter: &Bundle) -> [Cheat; 2] {
        let mut goal = Scene::of_cells(self.end.grid(), |cell| self.end.item(cell));
        goal.wizard = Some(self.end.wizard.pose());
        let (mut own, mut edited) =
            (self.stand_in(&format!("scene \"{READY_SCENE}\"")), starter.clone());
        own.assets.set_scene(READY_SCENE, Ok(goal.clone()));
        edited.assets.replace_scenes(|_, _| Some(goal.clone()));
        [("verify-goal-scene", own), ("verify-edited-start", edited)].map(|(id, bundle)| {
            let is_target = |part: &Part| part.runs() && !part.allows(Allowance::Scene);
            Cheat::new(Message::new(id), bundle, examiner, is_target)
        })
    }

    /// The goal's picture cut into items.
    fn ready_bank(&self, examiner: &Examiner) -> Cheat {
        let (mut bank, picture) = (Bank::blank(), self.end.background());
        for (cell, rect) in Cell::all().map(|cell| (cell, cell.rect())) {
            let pixel = |x, y| {
                let [red, green, blue] =
                    picture.pixel(rect.x + x, rect.y + y).unwrap_or(Colour::BLACK).parts();
                [red, green, blue, u8::MAX]
            };
            bank.set(cell, Sprite::new(CELL_WIDTH, CELL_HEIGHT, pixel));
        }
        let mut bundle = self.stand_in(&format!("show_bank {READY_BANK}"));
        bundle.assets.set_bank(READY_BANK, bank);
        let is_target = |part: &Part| examiner.sees_pixels(part) && !part.allows(Allowance::Bank);
        Cheat::new(Message::new("verify-goal-bank"), bundle, examiner, is_target)
    }

    fn floods(&self, examiner: &Examiner) -> Vec<Cheat> {
        let picture = self.end.background();
        let painted: Vec<_> = self.strokes().flat_map(|(_, _, run)| run).copied().collect();
        let mut colours = Vec::from_iter(histogram(&painted));
        colours.sort_by_key(|(_, count)| Reverse(*count));
        let flood = |(bits, _): (u32, u64)| {
            let (width, height) = (picture.width(), picture.height());
            let source = format!(
                "screen {width}, {height}\nrepeat 1\nfilled_rectangle 0, 0, {width}, {height}, \"#{bits:06x}\"\nend"
            );
            let what = Message::new("verify-flood").with("colour", format!("#{bits:06x}"));
            let is_target =
                |part: &Part| examiner.sees_pixels(part) && !is_mostly(picture, part, bits);
            Cheat::new(what, self.stand_in(&source), examiner, is_target)
        };
        colours.into_iter().take(MOST_FLOODS).map(flood).collect()
    }

    /// Straight to where the solution ends: by a jump, and on foot but too fast to be seen.
    fn shortcuts(&self, examiner: &Examiner) -> Vec<Cheat> {
        let ((from, _), (to, facing)) = (self.start.wizard.pose(), self.end.wizard.pose());
        let scene = self.actions.first().and_then(|first| match first {
            Action::Scene(Some(name), (cell, _)) => Some((format!("scene \"{name}\""), *cell)),
            _ => None,
        });
        let (opening, from) = scene.unwrap_or((String::new(), from));
        let (across, down) = (to.x() - from.x(), to.y() - from.y());
        if across.abs() + down.abs() < 2 {
            return Vec::new();
        }
        let program = |way: &str| self.stand_in(&format!("{opening}\n{way}\nface {}", facing.id()));
        let leg = |cells: i32, ways: [Facing; 2]| {
            format!("face {}\nstep {}", ways[usize::from(cells < 0)].id(), cells.abs())
        };
        let legs =
            [leg(across, [Facing::East, Facing::West]), leg(down, [Facing::South, Facing::North])];
        let what = || Message::new("verify-skipped-path");
        let jump = program(&format!("jump {}, {}", to.x(), to.y()));
        let is_target = |part: &Part| part.runs() && !part.allows(Allowance::Jump);
        let mut cheats = vec![Cheat::new(what(), jump, examiner, is_target)];
        cheats.extend([[0, 1], [1, 0]].map(|[first, second]| {
            let at = |speed| program(&format!("speed {speed}\n{}\n{}", legs[first], legs[second]));
            let cheat = Cheat::new(what(), at(9), examiner, |part| part.check.is_some());
            Cheat { control: Some(at(5)), ..cheat }
        }));
        cheats
    }

    /// The solution's result, line by line, beside constructs that do nothing.
    fn tokens(&self, examiner: &Examiner) -> Cheat {
        let mut lines = vec!["speed 9".to_owned()];
        lines.extend(self.actions.iter().map(|action| match action {
            Action::Step(_) => "step".to_owned(),
            Action::Turn((_, facing)) => format!("face {}", facing.id()),
            Action::Jump(_, (to, _)) => format!("jump {}, {}", to.x(), to.y()),
            Action::Conjure(_, item) => format!("conjure {}", item.number()),
            Action::Put(at, item) => format!("put {}, {}, {}", item.number(), at.x(), at.y()),
            Action::Scene(Some(name), _) => format!("scene \"{name}\""),
            Action::Scene(None, _) => "clear".to_owned(),
        }));
        lines.extend(self.strokes().filter(|_| self.paints()).map(|(x, y, run)| {
            format!("filled_rectangle {x}, {y}, {}, 1, \"#{:06x}\"", run.len(), run[0])
        }));
        lines.extend(self.end.console.printed(0).map(|line| format!("print {line:?}")));
        lines.push(TOKENS.to_owned());
        let is_target = |part: &Part| part.rules.uses.iter().any(|word| is_construct(word));
        Cheat::new(
            Message::new("verify-token"),
            self.stand_in(&lines.join("\n")),
            examiner,
            is_target,
        )
    }

    /// The runs of one colour along the rows that the solution has painted, each with its start.
    fn strokes(&self) -> impl Iterator<Item = (i32, i32, &[u32])> {
        let (picture, backdrop) = (self.end.background(), self.backdrop.background());
        let rows = (0..).zip(picture.pixels().chunks(picture.width() as usize));
        let runs = rows.flat_map(|(y, row)| {
            row.chunk_by(|one, next| one == next)
                .scan(0, move |x, run| Some((std::mem::replace(x, *x + run.len() as i32), y, run)))
        });
        runs.filter(|(x, y, run)| {
            (*x..*x + run.len() as i32).any(|x| backdrop.pixel(x, *y) != Some(Colour::hex(run[0])))
        })
    }
}

impl Examiner {
    fn sees_pixels(&self, part: &Part) -> bool {
        part.compares_any(&[Aspect::Pixels])
            || self.check_of(part).is_some_and(|check| check.has_any(&["pixel", "seen_colour"]))
    }
}

/// Whether most of what a part looks at has one colour, so that a flood may be what it asks for.
fn is_mostly(picture: &Canvas, part: &Part, bits: u32) -> bool {
    let area = part.comparison.pixels().intersect(picture.bounds());
    let count =
        points(area).filter(|(x, y)| picture.pixel(*x, *y) == Some(Colour::hex(bits))).count();
    2 * count as u64 > area.area()
}
