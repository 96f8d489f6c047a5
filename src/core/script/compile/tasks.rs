//! Compiles `when`, `start` and `wait until`.

use super::problem::CheckProblem;
use super::unknown::nearest;
use super::{Compiler, Use};
use crate::core::locale::{Word, fold};
use crate::core::script::code::{Occasion, Op, When};
use crate::core::script::commands::{Kind, SPRITES};
use crate::core::script::problem::RunProblem;
use crate::core::script::syntax::{Expr, ExprKind, Header, Name, Part, Trigger};

use crate::core::source::Span;

impl Compiler<'_> {
    /// The task works out what the `when` waits for, which is no step of the debugger's, and goes
    /// on only if that has happened.
    pub(super) fn when(&mut self, part: &Part) {
        if let Header::When(trigger, value) = &part.header {
            let (base, header) = (self.scope.free, part.line.span);
            let (occasion, count) = self.briefly(|this| this.occasion(*trigger, value.as_ref()));
            self.emit(header, Op::Fire { base, count });
            self.code.whens.push(When { occasion, routine: self.scope.routine, header });
        }
        self.statements(&part.body);
        self.emit(part.line.span, Op::End);
    }

    /// Works out the values into the next registers, and gives their number too.
    fn occasion(&mut self, trigger: Trigger, value: Option<&Expr>) -> (Occasion, u32) {
        let Some(value) = value else {
            return (if trigger == Trigger::Key { Occasion::Key } else { Occasion::Click }, 0);
        };
        if let (Trigger::Condition, ExprKind::Name(name, Some(sprites))) = (trigger, &value.kind)
            && self.command_called(value) == Some("touching")
            && sprites.len() == 2
        {
            self.resolve_call(name);
            sprites.iter().for_each(|sprite| self.argument(sprite, SPRITES.kind));
            return (Occasion::Touch, 2);
        }
        let (occasion, kind) = match trigger {
            Trigger::Key => (Occasion::Key, Kind::Key),
            Trigger::Click | Trigger::Clicked => (Occasion::Click, SPRITES.kind),
            Trigger::Message => {
                (Occasion::Message(self.note_message(value, true).map(Into::into)), Kind::Any)
            }
            Trigger::Condition => (Occasion::Condition, Kind::Truth),
        };
        self.argument(value, kind);
        (occasion, 1)
    }

    fn argument(&mut self, value: &Expr, kind: Kind) {
        if self.lacks_quotes(value, kind) {
            return;
        }
        self.new_value(value);
        self.check_sprite(value, kind);
        if let Some(known) =
            self.known(value).filter(|known| !kind.accepts(*known, &self.code.heap))
        {
            self.diagnostics.error(value.span, RunProblem::unfit_event(kind, known, self.viewer()));
        }
    }

    /// Gives a message in its folded form, if it is known before the run.
    pub(super) fn note_message(&mut self, message: &Expr, is_awaited: bool) -> Option<String> {
        let text = self.known(message).map(|known| fold(self.viewer().show(known).trim()))?;
        self.messages[usize::from(is_awaited)].entry(text.clone()).or_insert(message.span);
        Some(text)
    }

    /// Warns of a message that nothing waits for, where one that is never sent is spelt nearly so.
    pub(super) fn check_messages(&mut self) {
        let [sent, awaited] = std::mem::take(&mut self.messages);
        for (name, span) in sent.iter().filter(|(name, _)| !awaited.contains_key(*name)).take(100) {
            let unsent = awaited.keys().filter(|other| !sent.contains_key(*other));
            if let Some(nearest) = nearest(name, unsent.map(String::as_str), []) {
                self.diagnostics.warn(*span, CheckProblem::Unheard { name: name.clone(), nearest });
            }
        }
    }

    /// The arguments are worked out here, and the call itself is left to the new task.
    pub(super) fn start(&mut self, span: Span, call: &Expr) {
        let before = self.here();
        self.call(call, None);
        let Some(last) = self.code.ops[before as usize..].last_mut() else { return };
        let mut op = *last;
        let (Op::Call { base, .. } | Op::CallMethod { base, .. } | Op::Command { base, .. }) =
            &mut op
        else {
            return;
        };
        *last = Op::Start {
            first: std::mem::take(base),
            count: call.kind.children().count() as u32,
            target: 0,
        };
        let start = self.here() - 1;
        self.code.spans[start as usize] = span;
        self.code.sites.pop_if(|site| site.address == start);
        self.emit(call.span, op);
        self.emit(span, Op::End);
        self.land([start]);
    }

    pub(super) fn wait_until(&mut self, span: Span, wait: &Name, condition: &Expr) {
        self.uses.insert(wait.span, Use::Word(Word::Id("wait")));
        let target = self.here();
        let exits = self.branch(condition, true);
        self.emit(span, Op::Retry { target });
        self.land(exits);
    }
}
