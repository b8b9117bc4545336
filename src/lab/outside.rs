//! Talking to another program, line by line.

use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Outside {
    command: String,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Outside {
    pub fn start(command: &str) -> Result<Self> {
        let spawned = Command::new("sh")
            .args(["-c", &format!("exec {command}")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = spawned.with_context(|| format!("cannot start {command}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("no pipes")?;
        Ok(Self {
            command: command.to_owned(),
            child,
            input,
            output: BufReader::new(output),
        })
    }

    pub fn tell(&mut self, line: &str) -> Result<()> {
        self.input
            .write_all(format!("{line}\n").as_bytes())
            .with_context(|| format!("{} stopped reading", self.command))
    }

    pub fn ask(&mut self, line: &str) -> Result<String> {
        self.tell(line)?;
        let mut answer = String::new();
        ensure!(
            self.output.read_line(&mut answer)? > 0,
            "{} ended without answering \"{line}\"",
            self.command
        );
        Ok(answer.trim_end().to_owned())
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
