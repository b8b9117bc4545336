//! How a program ended, and what it gave as the reason.

use std::collections::VecDeque;
use std::process::{Child, ExitStatus};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

/// How long a program that has closed its output gets to end and say why.
const LAST_WORDS: Duration = Duration::from_millis(500);

/// Enough to reach back over a stack trace.
const LINES_KEPT: usize = 30;

/// The last lines of a program's standard error, which is otherwise dropped.
pub struct Complaints {
    lines: Arc<Mutex<VecDeque<String>>>,
    /// Closes when the standard error does.
    open: mpsc::Receiver<()>,
}

impl Complaints {
    /// With the function that takes each line.
    pub fn new() -> (Self, impl FnMut(String) -> bool + Send) {
        let lines = Arc::<Mutex<VecDeque<String>>>::default();
        let (holder, open) = mpsc::channel();
        let shared = Arc::clone(&lines);
        let keep = move |line| {
            let _held = &holder;
            let Ok(mut lines) = shared.lock() else {
                return false;
            };
            if lines.len() == LINES_KEPT {
                lines.pop_front();
            }
            lines.push_back(line);
            true
        };
        (Self { lines, open }, keep)
    }

    /// The last line that names an error, or else the very last. Runtimes follow the cause with
    /// a stack trace, advice or their own version.
    fn cause(&self) -> Option<String> {
        let names_an_error = |line: &&String| {
            let line = line.to_lowercase();
            let words = ["error", "exception", "panic"];
            !line.starts_with("at ") && words.iter().any(|word| line.contains(word))
        };
        let lines = self.lines.lock().ok()?;
        let line = lines.iter().rfind(names_an_error).or(lines.back())?;
        Some(line.chars().take(200).filter(|c| !c.is_control()).collect())
    }
}

/// The end of a program's output.
#[derive(Debug)]
pub struct Exit {
    /// `None` if it runs on.
    status: Option<ExitStatus>,
    cause: Option<String>,
}

impl Exit {
    pub fn of(child: &mut Child, complaints: &Complaints) -> Self {
        let since = Instant::now();
        let _ = complaints.open.recv_timeout(LAST_WORDS);
        while matches!(child.try_wait(), Ok(None)) && since.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_millis(1));
        }
        Self {
            status: child.try_wait().ok().flatten(),
            cause: complaints.cause(),
        }
    }

    /// For a program that read nothing: the shell's or the interpreter's reason for not running it.
    pub fn failure_to_start(self) -> Option<StartError> {
        let by_status = match self.status?.code() {
            Some(126) => Some(StartError::NotExecutable),
            Some(127) => Some(StartError::NotFound),
            _ => None,
        };
        self.cause.map(StartError::Complaint).or(by_status)
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status {
            Some(status) if status.success() => f.write_str("ended without answering")?,
            Some(status) => write!(f, "crashed ({status})")?,
            None => f.write_str("closed its output without answering")?,
        }
        match &self.cause {
            Some(cause) => write!(f, ": {cause}"),
            None => Ok(()),
        }
    }
}

/// Why a command does not run at all.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// What the shell or the interpreter said.
    #[error("{0}")]
    Complaint(String),
    #[error("it is not executable")]
    NotExecutable,
    #[error("it was not found")]
    NotFound,
}
