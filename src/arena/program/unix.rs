//! Starting and ending a program on Unix.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", command]);
    shell
}

/// Our end and the program's. It is a terminal, to which C and most other languages write each
/// line at once: an entry that never flushes runs on CodinGame, so it must run here.
pub fn output_channel() -> io::Result<(File, OwnedFd)> {
    let terminal = rustix_openpty::openpty(None, None)?;
    Ok((terminal.controller.into(), terminal.user))
}

/// A program that is ended, with all that it has started, when this is dropped.
pub struct Process {
    pub child: Child,
    /// Does the ending, once its input closes. That happens however our own process ends, even by
    /// a signal that cannot be caught.
    guard: Child,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // In groups of their own, Ctrl-C at the terminal reaches neither.
        let mut child = command.process_group(0).spawn()?;
        let guard = shell(include_str!("guard.sh"))
            .args(["guard", &child.id().to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .inspect_err(|_| _ = child.kill())?;
        Ok(Self { child, guard })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes its input first. Either may have ended already.
        let _ = self.guard.wait();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
