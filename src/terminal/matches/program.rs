//! Another program, spoken to line by line, that cannot hold us up or outlive us.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// A longer line is cut into pieces of this many bytes.
const LONGEST_LINE: u64 = 4096;

/// How long a program that has closed its output gets to say why.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub struct Program {
    child: Child,
    /// Ends the program and all that it has started.
    #[cfg(unix)]
    guard: Child,
    lines: Receiver<String>,
    /// The last line of its standard error, which is otherwise dropped.
    complaint: Arc<Mutex<String>>,
    /// Closes when its standard error does.
    complaining: Receiver<()>,
}

impl Program {
    /// Has the shell run `command`.
    pub fn start(command: &str) -> io::Result<Self> {
        let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
        shell.args([if cfg!(windows) { "/C" } else { "-c" }, command]);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        let guard = guard(&mut shell)?;
        let ((answers, lines), (is_open, complaining)) = (mpsc::sync_channel(1), mpsc::channel());
        let mut program = Self {
            child: shell.spawn()?,
            #[cfg(unix)]
            guard,
            lines,
            complaint: Arc::default(),
            complaining,
        };
        let complaint = Arc::clone(&program.complaint);
        each_line(program.child.stdout.take(), move |line| {
            answers.send(line).is_ok()
        })?;
        each_line(program.child.stderr.take(), move |line| {
            let _held = &is_open;
            complaint.lock().map(|mut last| *last = line).is_ok()
        })?;
        Ok(program)
    }

    /// A program that has stopped reading shows it by not answering. One game's text fits in the
    /// pipe, so this does not wait.
    pub fn tell(&mut self, text: &str) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(format!("{text}\n").as_bytes());
        }
    }

    /// Its next line that is not blank. The error says what it did instead, as in "it ended…".
    pub fn hear(&mut self, limit: Duration) -> Result<String, String> {
        match self.lines.recv_timeout(limit) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => Err(format!(
                "ran out of time: no answer in {} ms",
                limit.as_millis()
            )),
            Err(RecvTimeoutError::Disconnected) => Err(self.how_it_ended()),
        }
    }

    fn how_it_ended(&mut self) -> String {
        let since = Instant::now();
        let _ = self.complaining.recv_timeout(LAST_WORDS);
        while matches!(self.child.try_wait(), Ok(None)) && since.elapsed() < LAST_WORDS {
            thread::sleep(Duration::from_millis(1));
        }
        let how = match self.child.try_wait() {
            Ok(Some(status)) if status.success() => "ended without answering".to_owned(),
            Ok(Some(status)) => format!("crashed ({status})"),
            _ => "closed its output without answering".to_owned(),
        };
        match self.complaint.lock().as_deref() {
            Ok(line) if !line.is_empty() => {
                let start: String = line.chars().take(200).filter(|c| !c.is_control()).collect();
                format!("{how}: {start}")
            }
            _ => how,
        }
    }
}

/// Puts `command` in a new process group, whose leader kills the group when its input closes.
/// That happens however this process ends, even by a signal that cannot be caught.
#[cfg(unix)]
fn guard(command: &mut Command) -> io::Result<Child> {
    use std::os::unix::process::CommandExt;
    let mut leader = Command::new("sh");
    leader.args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"]);
    leader
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let leader = leader.process_group(0).spawn()?;
    command.process_group(leader.id().cast_signed());
    Ok(leader)
}

/// Hands each line that is not blank to `take`, on a thread of its own, until `take` declines.
fn each_line(
    output: Option<impl Read + Send + 'static>,
    mut take: impl FnMut(String) -> bool + Send + 'static,
) -> io::Result<()> {
    let mut output = BufReader::new(output.ok_or(io::ErrorKind::BrokenPipe)?);
    let read = move || {
        let mut line = Vec::new();
        while (&mut output)
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .is_ok_and(|length| length > 0)
        {
            let text = String::from_utf8_lossy(line.trim_ascii());
            if !text.is_empty() && !take(text.into_owned()) {
                break;
            }
            line.clear();
        }
    };
    thread::Builder::new()
        .stack_size(64 << 10)
        .spawn(read)
        .map(drop)
}

impl Drop for Program {
    fn drop(&mut self) {
        // Waiting closes its input first. Either may have ended already.
        #[cfg(unix)]
        let _ = self.guard.wait();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
