//! The `ninefold` program.

mod analyze;
mod args;
mod bot;
mod commands;
mod console;
mod draw;
mod drawing;
mod entries;
mod failure;
mod input;
mod lines;
pub(crate) mod matches;
mod play;
pub(crate) mod progress;
mod referee_error;
mod review;
mod seeds;
mod stdin;

pub use {console::Console, entries::Entries};
// For the Python package.
pub use review::{BySide, DropReport, MoveReport, ReviewReport};
pub use {analyze::analysis_json, args::Budget, drawing::diagram};

#[cfg(feature = "lab")]
pub(crate) use args::MatchOptions;
pub(crate) use failure::Failure;

use crate::rules::Variant;
use args::{Cli, Command};
use std::io::{self, IsTerminal};
use std::{env, ffi::OsString};
use stdin::Stdin;

/// Runs a command line, whose first word is the program's name, and gives the exit status.
pub fn main(args: impl IntoIterator<Item = OsString>) -> u8 {
    let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|name| name == "dumb");
    let console = Console {
        input: &mut Stdin::buffered(),
        output: &mut io::BufWriter::new(io::stdout().lock()),
        errors: &mut io::stderr(),
        typed_input: io::stdin().is_terminal(),
        colour: io::stdout().is_terminal() && !no_colour,
    };
    run(args, console)
}

/// As [`main`], over any reader and writer.
pub fn run(args: impl IntoIterator<Item = OsString>, mut console: Console<'_>) -> u8 {
    let result = match Cli::read(args) {
        Ok(cli) => dispatch(cli, &mut console),
        Err(usage) => show_usage(&usage, &mut console),
    };
    match result.and_then(|()| Ok(console.output.flush()?)) {
        Ok(()) | Err(Failure::InputEnded) => 0,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(Failure::Reported(status)) => status,
        Err(failure) => {
            failure.report(console.errors);
            let is_usage = matches!(failure, Failure::Usage(_));
            if is_usage { 2 } else { 1 }
        }
    }
}

fn dispatch(cli: Cli, console: &mut Console<'_>) -> Result<(), Failure> {
    let match_start = *cli.rules.new_game(Variant::UltimateCount).board();
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(options) => play::run(cli.rules, &options, console),
        Command::Analyze(options) => analyze::run(cli.rules, &options, console),
        Command::Review(options) => review::run(cli.rules, &options, console),
        Command::Draw(options) => draw::run(cli.rules, &options, console),
        Command::Match(args::Match { players, options }) => {
            matches::run(match_start, &players, &options, console.output)
        }
        Command::Rate(options) => matches::rate(match_start, &options, console.output),
        Command::Bot(options) => bot::run(cli.rules, &options, console),
        Command::Perft(options) => {
            let game = options.input.game(cli.rules)?;
            let count = crate::engine::perft(game.board(), options.depth);
            Ok(writeln!(console.output, "{count}")?)
        }
    }
}

/// Help and the version are results; a faulty command line is an error.
fn show_usage(usage: &clap::Error, console: &mut Console<'_>) -> Result<(), Failure> {
    let text = usage.render();
    if usage.use_stderr() {
        // With standard error gone, the status is all that is left to say it with.
        let _ = write!(console.errors, "{text}");
        Err(Failure::Reported(2))
    } else if console.colour {
        Ok(write!(console.output, "{}", text.ansi())?)
    } else {
        Ok(write!(console.output, "{text}")?)
    }
}
