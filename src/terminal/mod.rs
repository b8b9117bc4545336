//! The `ninefold` program, over any reader and writer.

mod analyze;
mod args;
mod bot;
mod commands;
mod console;
mod drawing;
mod failure;
mod input;
pub(crate) mod matches;
mod play;
mod review;
mod seeds;
mod stdin;

pub use {console::Console, stdin::Stdin};

use args::{Cli, Command};
use failure::Failure;
use std::io;
use std::{ffi::OsString, process::ExitCode};

/// Runs a command line, whose first word is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>, mut console: Console<'_>) -> ExitCode {
    let result = match Cli::read(args) {
        Ok(cli) => dispatch(cli, &mut console),
        Err(usage) => show_usage(&usage, &mut console),
    };
    match result.and_then(|()| Ok(console.output.flush()?)) {
        Ok(()) | Err(Failure::InputEnded) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported(status)) => status,
        Err(failure) => {
            failure.report(console.errors);
            ExitCode::FAILURE
        }
    }
}

fn dispatch(cli: Cli, console: &mut Console<'_>) -> Result<(), Failure> {
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(options) => play::run(cli.rules, &options, console),
        Command::Analyze(options) => analyze::run(cli.rules, &options, console),
        Command::Review(options) => review::run(cli.rules, &options, console),
        Command::Match(options) => matches::run(cli.rules, &options, console),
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
        Err(Failure::Reported(ExitCode::from(2)))
    } else if console.colour {
        Ok(write!(console.output, "{}", text.ansi())?)
    } else {
        Ok(write!(console.output, "{text}")?)
    }
}
