//! The terminal program.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    ninefold::terminal::main(env::args_os()).into()
}
