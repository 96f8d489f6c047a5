//! A pupil's piškvorky player: a script whose helper is called with the board for each move.

use std::sync::Arc;

use super::task::Caller;
use super::{Vm, WORK_IN_FRAME};
use crate::core::bank::Assets;
use crate::core::gomoku::Mark;
use crate::core::locale::{Keyword, Language, Message, Words, fold};
use crate::core::run::{Outcome, Status, Stride, World};
use crate::core::script::code::{Code, Op};
use crate::core::script::commands::{Command, ENGINE_MOVE, read_board};
use crate::core::script::heap::{Roots, THING_BYTES, VALUE_BYTES};
use crate::core::script::show::Viewer;
use crate::core::script::value::Value;
use crate::core::script::{Script, Severity};

/// The work that a move may take, and the top level too, in frames.
const FRAMES_IN_MOVE: i64 = 100;

/// The helper's usual name in a language. Each of them works in any program.
fn helper_name(language: Language) -> &'static str {
    match language {
        Language::English => "choose_move",
        Language::Czech => "vyber_tah",
        Language::Slovak => "vyber_ťah",
        Language::Croatian => "odaberi_potez",
    }
}

/// A script that has the helper, and does not ask the engine.
pub(crate) struct PlayerScript {
    code: Arc<Code>,
    assets: Arc<Assets>,
    helper: usize,
}

/// A player in one game. Its globals last from move to move.
pub(crate) struct ScriptPlayer {
    vm: Vm,
    world: World,
    helper: usize,
}

fn at(code: &Code, address: usize, problem: impl Into<Message>) -> Message {
    let (span, file) = (code.spans[address], code.file(code.spans[address].file()));
    let problem = problem.into().on_line(file.line_of(span));
    if file.name.is_empty() { problem } else { problem.in_file(&file.name) }
}

impl PlayerScript {
    pub(crate) fn new(script: &Script, assets: Assets) -> Result<Self, Message> {
        let code = &script.code;
        let mut diagnostics = script.diagnostics.sorted().into_iter();
        if let Some(error) = diagnostics.find(|found| found.severity == Severity::Error) {
            return Err(error.message.clone().on_line(error.line_in(&code.source)));
        }
        let asks_engine = |op: &Op| matches!(op, Op::Command { command, .. } if Command::numbered(*command).id == ENGINE_MOVE);
        let words = Words::of(code.language);
        if let Some(address) = code.ops.iter().position(asks_engine) {
            let problem = Message::new("gomoku-uses-engine").with("word", words.spell(ENGINE_MOVE));
            return Err(at(code, address, problem));
        }
        if let Some(address) =
            code.ops.iter().position(|op| matches!(op, Op::Start { .. } | Op::Fire { .. }))
        {
            return Err(at(code, address, Message::new("gomoku-has-tasks")));
        }
        let names = Language::ALL.map(|language| fold(helper_name(language)));
        let helper = code.helpers.iter().position(|helper| {
            names.contains(&fold(&helper.name))
                && helper.parameters == 1
                && helper
                    .variables
                    .first()
                    .is_some_and(|first| first != words.spell(Keyword::SelfValue.id()))
        });
        let missing = || Message::new("gomoku-no-helper").with("name", helper_name(code.language));
        Ok(Self {
            code: Arc::clone(code),
            assets: Arc::new(assets),
            helper: helper.ok_or_else(missing)?,
        })
    }

    /// Runs the top level, which sets the globals up for a game.
    pub(crate) fn start(&self, seed: u64) -> Result<ScriptPlayer, Message> {
        let world = World::new(Arc::clone(&self.assets), seed, self.code.language);
        let mut player =
            ScriptPlayer { vm: Vm::new(Arc::clone(&self.code)), world, helper: self.helper };
        player.finish().map(|()| player)
    }
}

impl ScriptPlayer {
    /// The row and the column that the helper gives, which may be any whole numbers.
    pub(crate) fn choose(&mut self, rows: &[Vec<Mark>]) -> Result<(i64, i64), Message> {
        let code = Arc::clone(&self.vm.code);
        let kept = self.call(&code, rows)?;
        self.finish()?;
        if !self.vm.task.calls.is_empty() {
            return Err(at(&code, self.vm.task.pc - 1, Message::new("gomoku-stopped")));
        }
        let viewer = Viewer { code: &code, heap: &self.vm.heap };
        if !read_board(viewer, self.vm.task.stack[kept]).is_ok_and(|after| after == rows) {
            return Err(Message::new("gomoku-changed-board"));
        }
        let given = self.vm.task.stack[kept + 1];
        if let Value::List(list) = given
            && let [row, column] = viewer.heap.values(list)
            && let Some(square) = row.whole().zip(column.whole())
        {
            return Ok(square);
        }
        Err(Message::new("gomoku-not-a-move").with("found", viewer.show(given)))
    }

    /// Enters the helper as if the top level had called it just before its end. Gives the place on
    /// the stack that keeps the board alive; the helper's value comes to the next one.
    fn call(&mut self, code: &Code, rows: &[Vec<Mark>]) -> Result<usize, Message> {
        let (vm, helper) = (&mut self.vm, &code.helpers[self.helper]);
        let kept = code.helpers[0].registers as usize;
        vm.task.stack.truncate(kept);
        vm.heap.reserve(
            (rows.len() + 1) * (THING_BYTES + rows.len() * VALUE_BYTES),
            Roots { own: &vm.task.stack, others: &vm.others },
        )?;
        let numbers = |row: &Vec<Mark>| row.iter().map(|mark| Value::Whole(*mark as i64)).collect();
        let lists = rows.iter().map(|row| vm.heap.new_list(numbers(row))).collect();
        let board = vm.heap.new_list(lists);
        vm.task.stack.extend([board, board]);
        // The end of a program writes to the last place, which must not be the helper's value.
        vm.task.stack.resize(kept + 2 + helper.registers as usize, Value::Unset);
        vm.task.calls = vec![Caller { pc: code.helpers[1].entry - 1, base: 0 }];
        (vm.task.pc, vm.task.base, vm.task.has_ended) = (helper.entry as usize, kept + 1, false);
        Ok(kept)
    }

    fn finish(&mut self) -> Result<(), Message> {
        self.vm.task.fuel = 0;
        let tunings = Arc::clone(&self.vm.tunings);
        let mut problem =
            Message::new("gomoku-too-much-work").with("steps", FRAMES_IN_MOVE * WORK_IN_FRAME);
        for _ in 0..FRAMES_IN_MOVE {
            self.world.begin_frame(&[]);
            self.vm.task.fuel = self.vm.task.fuel.min(0) + WORK_IN_FRAME;
            problem = match self.vm.take_turn(&tunings, &mut self.world, Stride::Frame) {
                Ok(Outcome::Frame(Status::Finished)) => return Ok(()),
                Ok(Outcome::Frame(Status::Waiting)) => Message::new("gomoku-waits"),
                Ok(_) => continue,
                Err(failure) => failure.into(),
            };
            break;
        }
        Err(at(&self.vm.code, self.vm.task.shown, problem))
    }
}
