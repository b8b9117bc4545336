//! Running the binary.

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

/// A finished run.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Ran {
    pub fn of(child: Child) -> Self {
        let ended = child.wait_with_output().unwrap();
        Self {
            status: ended.status.code(),
            output: String::from_utf8(ended.stdout).unwrap(),
            errors: String::from_utf8(ended.stderr).unwrap(),
        }
    }

    /// The output of a run that had nothing to complain of.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""));
        self.output
    }

    #[track_caller]
    pub fn assert_fails(&self, cause: &str) {
        assert!(matches!(self.status, Some(1 | 2)), "{self:?}");
        assert!(self.errors.contains(cause), "{self:?}");
    }
}

/// Starts the program with the words of `args`, and pipes on all three streams.
pub fn spawn(args: &str) -> Child {
    command(args).spawn().unwrap()
}

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args.split_whitespace());
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // The program may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        Ran::of(child)
    })
}

/// Runs with `text` as one last argument, spaces and all.
pub fn run_on(args: &str, text: &str) -> Ran {
    Ran::of(command(args).arg(text).spawn().unwrap())
}

pub fn json_lines(output: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    output.lines().map(parse).collect()
}

/// The rows of a vector file, without its header.
pub fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().skip(1).map(|row| row.split('\t').collect())
}

/// A running program, spoken to in turns.
pub struct Dialogue {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(args: &str) -> Self {
        let mut child = spawn(args);
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    pub fn say(&mut self, text: &str) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(text.as_bytes()).unwrap();
    }

    pub fn hear(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line
    }

    /// Ends the input, and gives whatever was still to come.
    pub fn finish(mut self) -> Ran {
        drop(self.child.stdin.take());
        let output = std::io::read_to_string(self.output).unwrap();
        let ended = Ran::of(self.child);
        Ran { output, ..ended }
    }
}
