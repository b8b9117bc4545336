//! Another program, spoken to line by line, that cannot hold us up or outlive us.

mod exit;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use super::Stop;
use exit::{Complaints, Exit};
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, thread};
use tempfile::TempPath;
#[cfg(unix)]
use unix::{Process, output_channel, shell};
#[cfg(windows)]
use windows::{Process, output_channel, shell};

pub use exit::StartError;

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;

/// How often a wait looks whether the match has been stopped.
const STOP_POLL: Duration = Duration::from_millis(20);

pub struct Program {
    /// First, so that it has ended before its pipes close.
    process: Process,
    input: Option<PipeWriter>,
    /// Its own end of its input, which shows what it left unread.
    unread: PipeReader,
    bytes_told: usize,
    lines: Receiver<String>,
    complaints: Complaints,
    stop: Stop,
    _node_prelude: TempPath,
}

/// What a program did instead of answering, in words that follow its name.
#[derive(Debug, thiserror::Error)]
pub enum Silence {
    #[error("ran out of time: no answer in {} ms", .0.as_millis())]
    TimedOut(Duration),
    #[error("{0}")]
    Ended(Exit),
    #[error("was interrupted")]
    Stopped,
}

impl Program {
    /// Has the shell run `command`.
    pub fn start(command: &str, stop: &Stop) -> io::Result<Self> {
        let (unread, input) = io::pipe()?;
        let (output, its_output) = output_channel()?;
        let (errors, its_errors) = io::pipe()?;
        let (node_prelude, node_options) = node_prelude()?;
        let mut shell = shell(command);
        shell
            .env("NODE_OPTIONS", node_options)
            .envs([("NO_COLOR", "1"), ("TERM", "dumb")])
            .stdin(unread.try_clone()?)
            .stdout(Stdio::from(its_output))
            .stderr(its_errors);
        let process = Process::spawn(shell)?;
        let (answers, lines) = mpsc::sync_channel(1);
        each_line(output, move |line| answers.send(line).is_ok())?;
        let (complaints, keep) = Complaints::new();
        each_line(errors, keep)?;
        Ok(Self {
            process,
            input: Some(input),
            unread,
            bytes_told: 0,
            lines,
            complaints,
            stop: stop.clone(),
            _node_prelude: node_prelude,
        })
    }

    /// Writes `text` and a line break, and gives its next line that is not blank.
    pub fn ask(&mut self, text: &str, limit: Duration) -> Result<String, Silence> {
        // One game's text fits in the pipe, so this does not wait. A program that has stopped
        // reading shows it by not answering.
        if let Some(input) = &mut self.input
            && input.write_all(format!("{text}\n").as_bytes()).is_ok()
        {
            self.bytes_told += text.len() + 1;
        }
        self.hear(limit)
    }

    fn hear(&mut self, limit: Duration) -> Result<String, Silence> {
        let since = Instant::now();
        while !self.stop.is_set() {
            let left = limit.saturating_sub(since.elapsed());
            match self.lines.recv_timeout(left.min(STOP_POLL)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) if left > STOP_POLL => {}
                Err(RecvTimeoutError::Timeout) => return Err(Silence::TimedOut(limit)),
                Err(RecvTimeoutError::Disconnected) => {
                    let exit = Exit::of(&mut self.process.child, &self.complaints);
                    return Err(Silence::Ended(exit));
                }
            }
        }
        Err(Silence::Stopped)
    }

    /// Closes the input of a program that is late, and says whether that shook a line out of it.
    /// One that is only slow gets the time to answer unprompted first.
    pub fn is_holding_back_a_line(&mut self) -> bool {
        if self.hear(Duration::from_secs(1)).is_ok() {
            return false;
        }
        self.input = None;
        self.hear(Duration::from_millis(250)).is_ok()
    }

    /// Whether all that it was told is still in the pipe.
    pub fn has_read_nothing(mut self) -> bool {
        self.input = None;
        let left = self.unread.read_to_end(&mut Vec::new());
        left.is_ok_and(|bytes| bytes == self.bytes_told)
    }
}

/// A file with CodinGame's functions for JavaScript, and the options that have Node.js load it.
fn node_prelude() -> io::Result<(TempPath, String)> {
    let mut file = tempfile::NamedTempFile::with_suffix("-ninefold.cjs")?;
    file.write_all(include_bytes!("prelude.js"))?;
    let quoted = serde_json::to_string(file.path())?;
    let own = env::var("NODE_OPTIONS").unwrap_or_default();
    Ok((file.into_temp_path(), format!("--require {quoted} {own}")))
}

/// Hands each line that is not blank to `take`, on a thread of its own, until `take` declines.
fn each_line(
    output: impl Read + Send + 'static,
    mut take: impl FnMut(String) -> bool + Send + 'static,
) -> io::Result<()> {
    let mut output = BufReader::new(output);
    let read = move || {
        let mut line = Vec::new();
        loop {
            line.clear();
            // A terminal reports its end as an error, which may come after a last, unended line.
            let _ = (&mut output)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line);
            let text = String::from_utf8_lossy(line.trim_ascii());
            if line.is_empty() || (!text.is_empty() && !take(text.into_owned())) {
                break;
            }
            if !line.ends_with(b"\n") && output.skip_until(b'\n').is_err() {
                break;
            }
        }
    };
    let thread = thread::Builder::new().stack_size(64 << 10);
    thread.spawn(read).map(drop)
}
