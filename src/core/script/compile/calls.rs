//! Compiles calls of helpers, methods and commands, and checks their arguments.

use super::declarations::INIT;
use super::names::Meaning;
use super::problem::CheckProblem;
use super::unknown::{Position, nearest};
use super::{Compiler, Use};
use crate::core::bank::{Grid, ItemId};
use crate::core::locale::{Keyword, Word};
use crate::core::script::code::{Member, Op, Register};
use crate::core::script::commands::{Command, Gives, Kind, Need};
use crate::core::script::problem::RunProblem;
use crate::core::script::syntax::{Expr, ExprKind, Name};
use crate::core::script::value::Value;
use crate::core::source::Span;
use crate::core::stage::MOST_SPRITES;

/// The commands whose first argument is a name, which is easily written without its quotes.
const NAMING: [&str; 6] =
    ["sound", "broadcast", "broadcast_and_wait", "remember", "recall", "read_lines"];

/// A call as it is written.
#[derive(Clone, Copy)]
struct Site<'a> {
    span: Span,
    name: &'a Name,
    arguments: &'a [Expr],
    position: Position,
    wants_value: bool,
}

impl Compiler<'_> {
    /// Compiles a call whose value goes `to` a register, or as a statement nowhere.
    pub(super) fn call(&mut self, call: &Expr, to: Option<Register>) {
        let named =
            self.command_called(call).filter(|id| NAMING.contains(id)).and_then(Command::with_id);
        if named
            .zip(call.kind.children().next())
            .is_some_and(|(command, first)| self.lacks_quotes(first, command.parameters[0].kind))
        {
            return;
        }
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
            position: match (to, arguments) {
                (None, None) => Position::Alone,
                (None, Some(_)) => Position::Statement,
                (Some(_), None) => Position::Value,
                (Some(_), Some(_)) => Position::Call,
            },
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
        let (problem, word) = match meaning {
            Meaning::Helper(helper) => {
                self.check_helper(site, &[helper]);
                self.emit(site.span, Op::Call { base, helper });
                return;
            }
            Meaning::Command(_)
                if site.position == Position::Value && self.is_bare_field(site.name) =>
            {
                let fixes = [
                    site.span.preceded(format!("{}.", self.word(Keyword::SelfValue))),
                    site.span.followed("()"),
                ];
                return self.diagnostics.mend(site.span, self.bare_field(site.name), fixes);
            }
            Meaning::Command(command) => {
                self.check_command(site, Command::numbered(command));
                self.emit(
                    site.span,
                    Op::Command { command, base, count: site.arguments.len() as u32 },
                );
                return;
            }
            _ if site.wants_value && self.classes.contains_key(&site.name.key()) => {
                let instead = format!("{} {name}", self.word(Keyword::New));
                (CheckProblem::NeedsNew { instead }, Some(Keyword::New.into()))
            }
            Meaning::Unknown => return self.unknown(site.name, site.position),
            _ if site.wants_value || !site.arguments.is_empty() => {
                (CheckProblem::NotCallable { name }, None)
            }
            _ if matches!(self.uses.get(&site.name.span), Some(Use::Item(_))) => (
                CheckProblem::BareItem { name, conjure: self.word("conjure") },
                Some("conjure".into()),
            ),
            _ => return self.report_unused(site.span, site.name, None, &[]),
        };
        let fix = word.map(|word: Word| site.name.span.preceded(format!("{} ", self.word(word))));
        self.diagnostics.mend(site.name.span, problem, fix);
    }

    /// Checks a call that may reach any of the routines.
    fn check_helper(&mut self, site: Site<'_>, routines: &[u32]) {
        let (name, given) = (site.name.text.clone(), site.arguments.len());
        let first = routines.first().map_or(0, |routine| *routine as usize);
        let routines = || routines.iter().map(|routine| &self.routines[*routine as usize]);
        if routines().all(|routine| routine.parameters != given) {
            let wanted = routines().next().map_or(0, |routine| routine.parameters);
            self.wrong_count(
                site,
                given > wanted,
                CheckProblem::ArgumentCount { name, wanted, given },
            );
        } else if site.wants_value && routines().all(|routine| !routine.returns) {
            self.report_no_return(site.name, first);
        } else if site.wants_value {
            self.check_last_calls(first);
        }
    }

    /// Reports a wrong number of arguments, or the decimal comma that made one number into two.
    fn wrong_count(&mut self, site: Site<'_>, too_many: bool, problem: CheckProblem) {
        if !(too_many && self.report_commas(&self.decimal_commas(site.arguments), false)) {
            self.diagnostics.error(site.span, problem);
        }
    }

    fn check_command(&mut self, site: Site<'_>, command: &'static Command) {
        let (name, given) = (site.name.text.clone(), site.arguments.len());
        match command.gives {
            Gives::Nothing if site.wants_value => {
                self.diagnostics.error(site.name.span, CheckProblem::NoValue { name })
            }
            Gives::Value if !site.wants_value => {
                self.report_unused(site.span, site.name, Some(command), site.arguments)
            }
            // Wording an error that would be dropped can take as long as a constant's text is.
            _ if self.diagnostics.is_full() => {}
            _ if command.takes(given) => self.check_arguments(site, command),
            _ => {
                let usage = command.usage(self.code.language);
                let too_many =
                    command.takes(given.saturating_sub(self.decimal_commas(site.arguments).len()));
                self.wrong_count(site, too_many, CheckProblem::Usage { name, given, usage });
            }
        }
    }

    fn check_arguments(&mut self, site: Site<'_>, command: &Command) {
        let (arguments, errors) = (site.arguments, self.diagnostics.error_count());
        match command.id {
            "print" => self.check_printing(arguments),
            "min" | "max" | "sum" => self.check_series(arguments),
            "round" => self.check_rounding(arguments),
            "random" => self.check_random(site.span, arguments),
            "broadcast" | "broadcast_and_wait" => _ = self.note_message(&arguments[0], false),
            "contains" | "find" => self.check_search(&arguments[0], &arguments[1]),
            "reverse" if !site.wants_value => {
                self.check_reversing(site.span, site.name, command, arguments)
            }
            _ => {}
        }
        if self.diagnostics.error_count() > errors {
            return;
        }
        for (index, argument) in arguments.iter().enumerate() {
            let Some(parameter) = command.parameter(index) else { continue };
            // What follows a decimal comma is taken for the next argument.
            let is_unit_next = arguments
                .get(index + 1)
                .is_some_and(|next| matches!(next.kind, ExprKind::Timed(..)));
            if parameter.id == "time" {
                if is_unit_next
                    && self
                        .report_commas(&self.decimal_commas(&arguments[index..=index + 1]), false)
                {
                    return;
                }
                self.check_time(argument);
            }
            if command.id != "sprite" {
                self.check_sprite(argument, parameter.kind);
            }
            let Some(value) = self.known(argument) else { continue };
            let grids = self.assets.scenes().map(|(_, scene)| scene.grid()).chain([Grid::USUAL]);
            let checked = command.check(index, value, self.viewer());
            match checked.and_then(|()| command.check_cell(index, value, grids, self.viewer())) {
                Ok(()) => self.check_asset(argument.span, parameter.kind, value),
                Err(_)
                    if parameter.need == Need::Optional
                        && self.report_commas(
                            &self.decimal_commas(&arguments[index.saturating_sub(1)..=index]),
                            false,
                        ) => {}
                Err(problem) => self.diagnostics.error(argument.span, problem),
            }
        }
    }

    /// Checks that an item, a bank, a scene, a file, a sound or a tune is there, and is right.
    fn check_asset(&mut self, span: Span, kind: Kind, value: Value) {
        let assets = self.assets;
        let text = self.code.heap.text(value).map_or("", |text| &text.string);
        let problem = match kind {
            Kind::Sound => RunProblem::find_sound(assets, text, self.code.language).err(),
            Kind::Tune => RunProblem::read_tune(text).err(),
            Kind::File => RunProblem::read_file(assets, text).err(),
            _ => None,
        };
        if let Some(problem) = problem {
            return self.diagnostics.error(span, problem);
        }
        let is_missing = |item: &ItemId| {
            *item != ItemId::EMPTY
                && assets.sprite(*item).is_none()
                && assets.backing(*item).is_none()
        };
        let warning = match kind {
            Kind::Item | Kind::Items => value
                .whole()
                .and_then(ItemId::new)
                .filter(is_missing)
                .map(|item| CheckProblem::NoPicture { item: item.number() }),
            Kind::Sprite | Kind::Sprites if value.whole() > Some(MOST_SPRITES.into()) => {
                return self
                    .diagnostics
                    .error(span, CheckProblem::SpriteNumber { limit: MOST_SPRITES });
            }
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
            .filter(|_| !is_self || self.own_member(name).is_some())
            .map(|member| member.number);
        if known.is_none() && !self.has_syntax_errors && !self.diagnostics.is_full() {
            let nearest =
                nearest(&name.folded, self.code.member_names.iter().map(String::as_str), []);
            self.misspelt(name, nearest, CheckProblem::UnknownMember { name: name.text.clone() });
        }
        known.unwrap_or(0)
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
        let Some((class, fields)) = self.classes.get(&site.name.key()).copied() else {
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
        let nearest =
            nearest(&unknown.folded, self.code.classes.iter().map(|class| class.name.as_str()), []);
        let (name, object) = (unknown.text.clone(), self.word(Keyword::Object));
        self.misspelt(unknown, nearest, CheckProblem::UnknownType { name, object });
    }
}
