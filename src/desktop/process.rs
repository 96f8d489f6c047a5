//! Starts and ends other people's programs.

use std::ffi::OsStr;
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

#[cfg(windows)]
use process_wrap::std::JobObject;
#[cfg(unix)]
use process_wrap::std::ProcessGroup;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// A program that is ended when this is dropped, with all that it has started: under a shell, the
/// program itself is a grandchild.
pub(crate) struct Process {
    group: Box<dyn ChildWrapper>,
    pub(crate) stdin: Option<ChildStdin>,
    pub(crate) stdout: Option<ChildStdout>,
    pub(crate) stderr: Option<ChildStderr>,
}

impl Process {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let grouping = ProcessGroup::leader();
        #[cfg(windows)]
        let grouping = JobObject;
        let mut group = CommandWrap::from(command).wrap(grouping).spawn()?;
        let (stdin, stdout) = (group.stdin().take(), group.stdout().take());
        Ok(Self { stdin, stdout, stderr: group.stderr().take(), group })
    }

    /// The program's own status. A job on Windows would have none until all of it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.inner_mut().try_wait()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.group.start_kill();
        // The program may have left its group, and has to be waited for in any case.
        _ = self.group.inner_mut().kill();
    }
}

#[cfg(unix)]
pub(crate) fn shell(line: &OsStr) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(line);
    command
}

#[cfg(windows)]
pub(crate) fn shell(line: &OsStr) -> Command {
    use std::os::windows::process::CommandExt;

    let mut command = Command::new("cmd");
    command.raw_arg(format!("/S /C \"{}\"", line.display()));
    command
}
