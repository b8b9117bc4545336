//! How far a long command has come.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, if that is a terminal. With no `length` it only counts.
pub(crate) fn progress(length: Option<usize>, unit: &str) -> ProgressBar {
    let (bar, count) = match length {
        Some(length) => (
            ProgressBar::new(length as u64),
            format!("{{bar:20}} {{pos}}/{{len}} {unit}, {{eta}} left"),
        ),
        None => (ProgressBar::no_length(), format!("{{pos}} {unit}")),
    };
    let style = ProgressStyle::with_template(&(count + " {msg}"));
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
