//! The terminal program.

use ninefold::terminal::{self, Console, Stdin};
use std::io::{self, IsTerminal};
use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|name| name == "dumb");
    let console = Console {
        input: &mut Stdin::buffered(),
        output: &mut io::BufWriter::new(io::stdout().lock()),
        errors: &mut io::stderr(),
        typed_input: io::stdin().is_terminal(),
        colour: io::stdout().is_terminal() && !no_colour,
    };
    terminal::run(env::args_os(), console)
}
