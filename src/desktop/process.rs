//! Starts and ends other people's programs.

use std::process::Child;

pub(crate) use system::{shell, spawn};

/// Ends a command with all that it has started: under a shell, the program itself is a grandchild.
pub(crate) fn end(child: &mut Child) {
    system::kill_family(child);
    _ = child.kill();
    _ = child.wait();
}

#[cfg(unix)]
mod system {
    use std::ffi::OsStr;
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    pub(crate) fn shell(line: &OsStr) -> Command {
        let mut command = Command::new("sh");
        command.arg("-c").arg(line);
        command
    }

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.process_group(0).spawn()
    }

    #[expect(unsafe_code, reason = "std cannot signal a process group")]
    pub(super) fn kill_family(child: &mut Child) {
        // SAFETY: the call takes no pointer, and the group is the child's own, made by `spawn`.
        unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::OsStr;
    use std::io;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    pub(crate) fn shell(line: &OsStr) -> Command {
        let mut command = Command::new("cmd");
        command.raw_arg(format!("/S /C \"{}\"", line.display()));
        command
    }

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn kill_family(child: &mut Child) {
        if matches!(child.try_wait(), Ok(None)) {
            _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &child.id().to_string()])
                .output();
        }
    }
}
