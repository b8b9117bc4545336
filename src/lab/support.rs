//! What the commands share: output, the choice of rules, and files of weights.

use crate::engine::net::weights::{FILE_SIZE, Weights};
use crate::rules::{BigRules, Variant};
use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use std::io::{self, Write};
use std::{fmt, path::Path, process};

/// Ends the program here, so that a closed output is never taken for an outside engine's broken pipe.
pub fn say_line(line: fmt::Arguments) {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            eprintln!("Error: cannot write the results: {error}");
            process::exit(1)
        }
    }
}

pub fn parse_rules(text: &str) -> Result<BigRules> {
    text.parse::<Variant>()?
        .big_rules()
        .context("classic is solved, so it needs no lab")
}

/// The net in a file, or else the built-in one.
pub fn load_weights(rules: BigRules, path: Option<&Path>) -> Result<Weights> {
    let Some(path) = path else {
        return Ok(Weights::built_in(rules));
    };
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let whole = bytes.as_slice().try_into();
    Ok(Weights::from_bytes(whole.map_err(|_| {
        anyhow!(
            "{} has {} bytes, and a net has {FILE_SIZE}",
            path.display(),
            bytes.len()
        )
    })?))
}

/// Written beside its place and then moved, so that an interruption never leaves half a net.
pub fn save_weights(weights: &Weights, path: &Path) -> Result<()> {
    let partial = path.with_extension("partial");
    let written =
        std::fs::write(&partial, weights.to_bytes()).and_then(|()| std::fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub fn progress(length: usize, unit: &str) -> Result<ProgressBar> {
    Ok(crate::terminal::matches::runner::progress(length, unit))
}
