//! Finds the program's own names that hide a command where the command is meant.

use super::Compiler;
use super::mentions::{Mention, walk_expressions};
use super::problem::CheckProblem;
use super::variables::History;
use crate::core::run::Fix;
use crate::core::script::commands::{Command, Gives};
use crate::core::script::syntax::{Expr, ExprKind, Header, Name, Node, walk};

/// The commands whose words a program may take for its own names in any way at all.
const FREE_WORDS: &str = "broadcast broadcast_and_wait stop_others last_key this_sprite other_sprite \
    new_sprite has_sprite resize mirror hide_sprite show_sprite to_front to_back move shift bounce \
    sprite_angle sprite_item sprite_say animate_back animate_to_and_fro touched touching_colour \
    touching_item touching_edge sprite_at camera camera_x camera_y scene_width scene_height \
    write_in_scene sound music tempo volume wait_sound stop_sounds table table_keys table_values \
    remember recall read_lines sum log ln random_real is_letter pick";

impl<'a> Compiler<'a> {
    fn guarded(&self, name: &Name) -> Option<&'static Command> {
        let command = Command::numbered(self.command_named(name)?);
        FREE_WORDS.split(' ').all(|id| id != command.id).then_some(command)
    }

    /// `speed = 5` where nothing reads the variable, and `time = time`.
    pub(super) fn check_hiding(&mut self, history: &History<'a>) {
        let first = history[0];
        self.enter(first.routine);
        self.check_named_after_item(history);
        let Some(command) = self.guarded(first.name) else { return };
        let is_state = command.gives != Gives::Nothing && command.takes(0);
        let problem = CheckProblem::Hides { name: first.name.text.clone() };
        let names = history.iter().map(|occurrence| occurrence.name);
        if let Mention::Assigned(value) = first.mention
            && history.iter().all(|one| matches!(one.mention, Mention::Assigned(_)))
        {
            let meant = self.as_command(first.name, command, value);
            if meant.is_some() || is_state && command.parameters.is_empty() {
                let renamed = self.rename(names);
                self.diagnostics.mend(first.name.span, problem, meant.into_iter().chain([renamed]));
            }
        } else if is_state && first.mention.reads() && !self.is_set_elsewhere(history) {
            let renamed = self
                .rename(names.skip(history.iter().take_while(|one| one.mention.reads()).count()));
            self.diagnostics.mend(first.name.span, problem, [renamed]);
        }
    }

    /// Whether a helper may have given a global its value before the top level reads it.
    fn is_set_elsewhere(&self, history: &History<'_>) -> bool {
        history.iter().any(|one| one.routine != history[0].routine && one.mention.changes())
    }

    /// The command that an assignment to its name would do.
    fn as_command(&mut self, name: &Name, command: &Command, value: &Expr) -> Option<Fix> {
        let (known, written) = (self.known(value), self.mender().text(value.span));
        let fits = known.is_none_or(|known| command.check(0, known, self.viewer()).is_ok());
        let line = match command.id {
            "facing" => format!("{} {written}", self.word("face")),
            "wizard_x" => format!("{} {written}, {}", self.word("jump"), self.word("wizard_y")),
            "wizard_y" => format!("{} {}, {written}", self.word("jump"), self.word("wizard_x")),
            _ if command.gives == Gives::Nothing && command.takes(1) && fits => {
                format!("{} {written}", name.text)
            }
            _ => return None,
        };
        Some(name.span.to(value.span).replaced(line))
    }

    /// A helper with a command's name that calls that name calls itself. That is not meant where
    /// nothing could end the calls: it has no condition, or passes on just what it got.
    pub(super) fn check_hiding_helper(&mut self, helper: usize) {
        let routine = &self.routines[helper];
        let Some(own) = routine.name().filter(|_| routine.class.is_none()) else { return };
        let Some(command) = self.guarded(own) else { return };
        let (mut decides, mut is_endless) = (false, false);
        walk(routine.body, &mut |node| {
            decides |= matches!(node, Node::Header(header) if !matches!(header, Header::Forever) && header.expressions().iter().any(|value| !matches!(value.kind, ExprKind::Literal(..))));
        });
        walk_expressions(routine.body, &mut |call| {
            if let ExprKind::Name(name, arguments) = &call.kind
                && name.folded == own.folded
                && routine.variables.register(name).is_none()
            {
                let arguments = arguments.as_deref().unwrap_or_default();
                let is_passed_on = |(argument, parameter): (&Expr, &&Name)| {
                    argument.as_name().is_some_and(|name| name.folded == parameter.folded)
                };
                let is_unchanged = arguments.iter().zip(&routine.variables.names).all(is_passed_on);
                let is_other = arguments.len() != routine.parameters;
                is_endless |=
                    command.takes(arguments.len()) && (!decides || is_unchanged || is_other);
            }
        });
        if is_endless {
            let calls = |with_own: bool| {
                let routines = self
                    .routines
                    .iter()
                    .enumerate()
                    .filter(move |(number, _)| with_own || *number != helper);
                let names =
                    routines.flat_map(|(_, routine)| &routine.mentions).map(|(name, _)| *name);
                self.rename([own].into_iter().chain(names.filter(|name| name.folded == own.folded)))
            };
            let fixes = [calls(false), calls(true)];
            self.diagnostics.mend(
                own.span,
                CheckProblem::CallsItself { name: own.text.clone() },
                fixes,
            );
        }
    }
}
