//! The error of every type that is read from its name.

/// Text that names no variant, player, cell or level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{}\" is not a {kind}: use {choices}", text.escape_debug())]
pub struct UnknownName {
    pub(crate) text: String,
    pub(crate) kind: &'static str,
    choices: &'static str,
}

impl UnknownName {
    const LONGEST_QUOTE: usize = 40;

    pub(crate) fn new(text: &str, kind: &'static str, choices: &'static str) -> Self {
        let text = text.chars().take(Self::LONGEST_QUOTE).collect();
        Self {
            text,
            kind,
            choices,
        }
    }
}
