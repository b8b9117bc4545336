//! What the commands share: output, the choice of rules, and files of weights.

use crate::engine::net::weights::{FILE_SIZE, Weights};
use crate::rules::{BigRules, Variant};
use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use std::io::{self, Write};
use std::{fmt, fs::File, path::Path, process};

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

pub fn progress(length: usize, unit: &str) -> ProgressBar {
    crate::terminal::progress::progress(Some(length), unit)
}

/// The text of a file that runs add lines to, without a last line that an interruption cut short.
/// A new file starts with `header`, and one that starts otherwise is refused.
pub fn read_whole_lines(path: &Path, header: &str) -> Result<String> {
    append_to(path, "")?;
    let mut text = read_text(path)?;
    ensure!(
        text.is_empty() || text.starts_with(header),
        "{} is some other kind of file",
        path.display()
    );
    text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
    File::options()
        .write(true)
        .open(path)?
        .set_len(text.len() as u64)?;
    if text.is_empty() {
        append_to(path, header)?;
        text.push_str(header);
    }
    Ok(text)
}

pub fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn append_to(path: &Path, text: &str) -> Result<()> {
    let file = File::options().create(true).append(true).open(path);
    file.and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}
