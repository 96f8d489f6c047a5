//! Compiles conditions and loops.

use super::Compiler;

use crate::core::locale::Keyword;
use crate::core::script::code::{Address, Op, Register};
use crate::core::script::syntax::{Block, Header, Name, Part, Statement};
use crate::core::script::value::Value;

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        let first = &block.parts[0];
        if first.header.is_definition() {
            return self.allow_only_at_top(first.line.span, first.header.keyword());
        }
        self.scope.depth += 1;
        match first.header.keyword() {
            Keyword::If => self.choice(&block.parts),
            _ => self.repetition(first),
        }
        self.scope.depth -= 1;
    }

    fn choice(&mut self, parts: &[Part]) {
        let mut ends = Vec::new();
        // The variables that every part so far assigns.
        let mut common: Option<Vec<Register>> = None;
        for (index, part) in parts.iter().enumerate() {
            let (skips, mut assigned) = self.perhaps(|this| {
                let skips = match &part.header {
                    Header::If(condition) | Header::ElseIf(condition) => {
                        this.begin_statement(&[condition]);
                        this.branch(condition, false)
                    }
                    _ => Vec::new(),
                };
                this.statements(&part.body);
                skips
            });
            ends.extend((index + 1 < parts.len()).then(|| self.jump(part.line.span)));
            self.land(skips);
            assigned.sort_unstable();
            assigned.retain(|variable| {
                common.as_ref().is_none_or(|common| common.binary_search(variable).is_ok())
            });
            common = Some(assigned);
        }
        self.land(ends);
        if parts.last().is_some_and(|part| matches!(part.header, Header::Else)) {
            common.into_iter().flatten().for_each(|variable| _ = self.scope.assign(variable));
        }
    }

    fn repetition(&mut self, part: &Part) {
        let (span, state) = (part.line.span, self.scope.free);
        match &part.header {
            Header::Repeat(passes) => {
                self.begin_statement(&[passes]);
                self.new_value(passes);
                let start = self.emit(passes.span, Op::RepeatStart { state, target: 0 });
                self.passes(part, start, None, |cost, target| Op::RepeatNext {
                    cost,
                    state,
                    target,
                });
            }
            Header::Count { counter, from, to, by } => {
                self.begin_statement(&part.header.expressions());
                self.check_counting(span, [from, to], by.as_deref());
                let (counter, _, _) =
                    (self.counter(counter), self.new_value(from), self.new_value(to));
                let (stride, _) = (self.temporary(), self.temporary());
                match by {
                    Some(by) => self.value_into(by, stride),
                    None => self.load(span, stride, Value::Whole(1)),
                }
                let start = self.emit(span, Op::CountStart { state, counter, target: 0 });
                self.passes(part, start, Some(counter), |cost, target| Op::CountNext {
                    cost,
                    state,
                    counter,
                    target,
                });
            }
            Header::Each { counter, list } => {
                self.begin_statement(&[list]);
                let (counter, _, _) =
                    (self.counter(counter), self.new_value(list), self.temporary());
                let start = self.emit(list.span, Op::EachStart { state, counter, target: 0 });
                self.passes(part, start, Some(counter), |cost, target| Op::EachNext {
                    cost,
                    state,
                    counter,
                    target,
                });
            }
            _ => {
                self.temporary();
                // A `while` starts a statement at its condition, where every pass comes back to.
                let is_forever = matches!(part.header, Header::Forever);
                self.scope.starts = is_forever;
                let start = self.emit(span, Op::PassStart { state });
                self.passes(part, start, None, |cost, target| Op::PassEnd {
                    cost,
                    is_forever,
                    state,
                    target,
                });
            }
        }
    }

    fn counter(&mut self, name: &Name) -> Register {
        self.check_assignable(name);
        self.routine().variables.register(name).unwrap_or(0)
    }

    /// Compiles what a loop repeats. `next` makes the closing instruction from its cost and target.
    fn passes(
        &mut self,
        part: &Part,
        start: Address,
        counter: Option<Register>,
        next: impl FnOnce(u16, Address) -> Op,
    ) {
        let (outer_weight, top) = (std::mem::take(&mut self.scope.weight), self.here());
        let mut exits = vec![start];
        if let Header::While(condition) = &part.header {
            self.begin_statement(&[condition]);
            exits.extend(self.branch(condition, false));
        }
        let [breaks, continues] = self.body(&part.body, counter);
        self.land(continues);
        self.scope.starts = !matches!(part.header, Header::While(_));
        self.emit(part.line.span, next(1 + self.scope.cost(), top));
        self.land(exits.into_iter().chain(breaks));
        self.scope.weight = outer_weight;
    }

    fn body(&mut self, body: &[Statement], counter: Option<Register>) -> [Vec<Address>; 2] {
        self.scope.loops.push(Default::default());
        self.perhaps(|this| {
            counter.into_iter().for_each(|counter| _ = this.scope.assign(counter));
            this.statements(body);
        });
        self.scope.loops.pop().unwrap_or_default()
    }
}
