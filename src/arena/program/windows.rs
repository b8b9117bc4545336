//! Starting and ending a program on Windows.

use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

/// `cmd` has quoting rules of its own: with `/S` it takes all between the outer quotes as it is.
pub fn shell(command: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{command}\""));
    shell
}

/// Our end and the program's.
pub fn output_channel() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}

/// A program that is ended, with all that it has started, when this is dropped.
pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // Ctrl-C at the console does not reach a new group.
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        Ok(Self { child })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let tree = ["/F", "/T", "/PID", &self.child.id().to_string()];
        let _ = Command::new("taskkill").args(tree).output();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
