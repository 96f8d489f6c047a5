//! Compiles calls of helpers, methods and commands, and checks their arguments.

use super::declarations::INIT;
use super::names::{Meaning, nearest};
use super::problem::CheckProblem;
use super::{Compiler, Use};
use crate::bank::ItemId;
use crate::script::code::{Member, Op, Register};
use crate::script::commands::{Command, Gives, Kind};
use crate::script::problem::RunProblem;
use crate::script::syntax::{Expr, ExprKind, Name, Span, SyntaxProblem};
use crate::script::value::Value;

/// A call as it is written.
#[derive(Clone, Copy)]
struct Site<'a> {
    span: Span,
    name: &'a Name,
    arguments: &'a [Expr],
    wants_value: bool,
}

impl Compiler<'_> {
    /// Compiles a call whose value goes `to` a register, or as a statement nowhere.
    pub(super) fn call(&mut self, call: &Expr, to: Option<Register>) {
        let (ExprKind::Name(name, arguments)
        | ExprKind::Member(_, name, arguments)
        | ExprKind::New(_, name, arguments)) = &call.kind
        else {
            return;
        };
        let site = Site {
            span: call.span,
            name,
            arguments: arguments.as_deref().unwrap_or_default(),
            wants_value: to.is_some(),
        };
        if let (ExprKind::Member(object, _, None), Some(to)) = (&call.kind, to)
            && self
                .members
                .get(name.folded.as_str())
                .is_some_and(|member| member.methods.is_empty())
        {
            let (member, object) = (self.member(object, name), self.value(object));
            self.emit(call.span, Op::GetField { to, object, member });
            return;
        }
        // The last temporary register can take the value straight from the call.
        let free = self.scope.free;
        let base =
            to.filter(|to| to + 1 == free && *to >= self.routine().variables.end()).unwrap_or(free);
        self.scope.free = base;
        match &call.kind {
            ExprKind::Member(object, ..) => self.call_method(site, object),
            ExprKind::New(..) => self.create(site),
            _ => self.call_name(site),
        }
        self.scope.registers = self.scope.registers.max(base + 1);
        self.scope.free = free;
        if let Some(to) = to.filter(|to| *to != base) {
            self.emit(call.span, Op::Move { to, from: base });
        }
    }

    /// Works out the arguments into consecutive registers, and gives the first.
    fn arguments(&mut self, site: Site<'_>) -> Register {
        let base = self.scope.free;
        site.arguments.iter().for_each(|argument| _ = self.new_value(argument));
        base
    }

    fn call_name(&mut self, site: Site<'_>) {
        let (meaning, name) = (self.resolve_call(site.name), site.name.text.clone());
        let base = self.arguments(site);
        let problem = match meaning {
            Meaning::Helper(helper) => {
                self.check_helper(site, &[helper]);
                self.emit(site.span, Op::Call { base, helper });
                return;
            }
            Meaning::Command(command) => {
                self.check_command(site, Command::numbered(command));
                self.emit(
                    site.span,
                    Op::Command { command, base, count: site.arguments.len() as u32 },
                );
                return;
            }
            _ if site.wants_value && self.classes.contains_key(site.name.folded.as_str()) => {
                CheckProblem::NeedsNew { instead: format!("{} {name}", self.word("new")) }
            }
            Meaning::Unknown => return self.unknown(site.name),
            _ if site.wants_value || !site.arguments.is_empty() => {
                CheckProblem::NotCallable { name }
            }
            _ if matches!(self.uses.get(&site.name.span), Some(Use::Item(_))) => {
                CheckProblem::BareItem { name, conjure: self.word("conjure") }
            }
            _ => CheckProblem::UnusedValue { name, print: self.word("print") },
        };
        self.diagnostics.error(site.name.span, problem);
    }

    /// Checks a call that may reach any of the routines.
    fn check_helper(&mut self, site: Site<'_>, routines: &[u32]) {
        let (name, given) = (site.name.text.clone(), site.arguments.len());
        let routines = || routines.iter().map(|routine| &self.routines[*routine as usize]);
        if routines().all(|routine| routine.parameters != given) {
            let wanted = routines().next().map_or(0, |routine| routine.parameters);
            self.wrong_count(
                site,
                given > wanted,
                CheckProblem::ArgumentCount { name, wanted, given },
            );
        } else if site.wants_value && routines().all(|routine| !routine.returns) {
            self.diagnostics.warn(
                site.name.span,
                CheckProblem::NeverReturns { name, word: self.word("return") },
            );
        }
    }

    /// Reports a wrong number of arguments, or the decimal comma that made one number into two.
    fn wrong_count(&mut self, site: Site<'_>, too_many: bool, problem: CheckProblem) {
        let mut pairs = site.arguments.windows(2).map(|pair| match &pair[1].kind {
            ExprKind::Timed(number, _) => pair[0].span.to(number.span),
            _ => pair[0].span.to(pair[1].span),
        });
        let comma = pairs.find_map(|span| {
            Some((span, SyntaxProblem::decimal_comma(&self.code.source[span.range()])?))
        });
        match comma.filter(|_| too_many) {
            Some((span, hint)) => self.diagnostics.error(span, hint),
            None => self.diagnostics.error(site.span, problem),
        }
    }

    fn check_command(&mut self, site: Site<'_>, command: &'static Command) {
        let (name, given) = (site.name.text.clone(), site.arguments.len());
        let misplaced = match command.gives {
            Gives::Nothing if site.wants_value => CheckProblem::NoValue { name },
            Gives::Value if !site.wants_value => {
                CheckProblem::UnusedValue { name, print: self.word("print") }
            }
            // Wording an error that would be dropped can take as long as a constant's text is.
            _ if self.diagnostics.is_full() => return,
            _ if command.takes(given) => return self.check_known_arguments(site, command),
            _ => {
                let usage = command.usage(self.code.language);
                let too_many = given == command.parameters.len() + 1;
                return self.wrong_count(
                    site,
                    too_many,
                    CheckProblem::Usage { name, given, usage },
                );
            }
        };
        self.diagnostics.error(site.name.span, misplaced);
    }

    /// Warns of `print 2 * 3,14`, which is two values. More such commas are just a terse list.
    fn warn_of_decimal_comma(&mut self, site: Site<'_>) {
        let source = &self.code.source;
        let mut numbers = site.arguments.windows(2).filter_map(|pair| {
            let [before, after] = [&pair[0], &pair[1]].map(|own| &source[own.span.range()]);
            let digits = |bytes: &mut dyn Iterator<Item = u8>| {
                bytes.take_while(u8::is_ascii_digit).count() as u32
            };
            let start = pair[0].span.end - digits(&mut before.bytes().rev());
            let span = Span { start, end: pair[1].span.start + digits(&mut after.bytes()) };
            Some((span, SyntaxProblem::decimal_comma(&source[span.range()])?))
        });
        if let (Some((span, hint)), None) = (numbers.next(), numbers.next()) {
            self.diagnostics.warn(span, hint);
        }
    }

    fn check_known_arguments(&mut self, site: Site<'_>, command: &Command) {
        if command.id == "print" {
            self.warn_of_decimal_comma(site);
        }
        for (index, argument) in site.arguments.iter().enumerate() {
            let (Some(value), Some(parameter)) = (self.known(argument), command.parameter(index))
            else {
                continue;
            };
            match command.check(index, value, self.viewer()) {
                Ok(()) => self.check_asset(argument.span, parameter.kind, value),
                Err(problem) => self.diagnostics.error(argument.span, problem),
            }
        }
    }

    /// Checks that an item, a bank or a scene has something to show.
    fn check_asset(&mut self, span: Span, kind: Kind, value: Value) {
        let assets = self.assets;
        let is_missing = |item: &ItemId| {
            *item != ItemId::EMPTY
                && assets.sprite(*item).is_none()
                && assets.backing(*item).is_none()
        };
        let warning = match kind {
            Kind::Item => value
                .whole()
                .and_then(ItemId::new)
                .filter(is_missing)
                .map(|item| CheckProblem::NoPicture { item: item.number() }),
            Kind::Bank => value
                .whole()
                .map(|bank| bank as u32)
                .filter(|bank| !assets.has_bank(*bank))
                .map(|bank| CheckProblem::EmptyBank { bank }),
            Kind::Scene => match RunProblem::find_scene(assets, &self.viewer().show(value)) {
                Ok(scene) => scene
                    .items()
                    .map(|(_, item)| item)
                    .find(is_missing)
                    .map(|item| CheckProblem::SceneWithoutPicture { item: item.number() }),
                Err(problem) => return self.diagnostics.error(span, problem),
            },
            _ => None,
        };
        if let Some(warning) = warning {
            self.diagnostics.warn(span, warning);
        }
    }

    /// The number of a member that some object has; of `self`, one that its own type has.
    pub(super) fn member(&mut self, object: &Expr, name: &Name) -> u32 {
        let is_self = self.routine().class.is_some()
            && object
                .as_name()
                .is_some_and(|object| matches!(self.resolve(object), Meaning::Own(0)));
        let known = self
            .members
            .get(name.folded.as_str())
            .filter(|_| !is_self || self.own_member(name).is_some());
        if known.is_none() && !self.has_syntax_errors && !self.diagnostics.is_full() {
            let problem = match nearest(name, self.code.member_names.iter().map(String::as_str), [])
            {
                Some(nearest) => CheckProblem::Misspelt { name: name.text.clone(), nearest },
                None => CheckProblem::UnknownMember { name: name.text.clone() },
            };
            self.diagnostics.error(name.span, problem);
        }
        known.map_or(0, |member| member.number)
    }

    fn call_method(&mut self, site: Site<'_>, object: &Expr) {
        let (member, base) = (self.member(object, site.name), self.new_value(object));
        self.arguments(site);
        let name = site.name.text.clone();
        match self.members.get(site.name.folded.as_str()) {
            Some(known) if !known.is_field => self.check_helper(site, &known.methods.clone()),
            Some(known) if known.methods.is_empty() => {
                self.diagnostics.error(site.name.span, RunProblem::NotMethod { member: name })
            }
            _ => {}
        }
        self.emit(site.span, Op::CallMethod { base, member, count: site.arguments.len() as u32 });
    }

    fn create(&mut self, site: Site<'_>) {
        let Some((class, fields)) = self.classes.get(site.name.folded.as_str()).copied() else {
            return self.unknown_type(site.name);
        };
        let object = self.temporary();
        self.emit(site.span, Op::MakeObject { to: object, class });
        self.emit(site.span, Op::Call { base: object, helper: fields });
        let init = self
            .members
            .get(INIT)
            .and_then(|init| self.code.classes[class as usize].member(init.number));
        let site = Site { wants_value: false, ..site };
        let Some(Member::Method(init)) = init else {
            return self.check_helper(site, &[fields]);
        };
        let base = self.temporary();
        self.emit(site.span, Op::Move { to: base, from: object });
        self.arguments(site);
        self.check_helper(site, &[init]);
        self.emit(site.span, Op::Call { base, helper: init });
    }

    fn unknown_type(&mut self, unknown: &Name) {
        if self.diagnostics.is_full() {
            return;
        }
        let name = unknown.text.clone();
        let problem =
            match nearest(unknown, self.code.classes.iter().map(|class| class.name.as_str()), []) {
                Some(nearest) => CheckProblem::Misspelt { name, nearest },
                None => CheckProblem::UnknownType { name, object: self.word("object") },
            };
        self.diagnostics.error(unknown.span, problem);
    }
}
