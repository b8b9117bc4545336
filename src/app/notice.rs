//! Troubles that stay on the page until they are mended or dismissed.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved,
    /// Part of a save of format 1 could not be read.
    DamagedSave,
    BadLink(String),
    EngineKeepsFailing,
    NoSimd,
}

impl Notice {
    pub fn text(&self) -> String {
        let text = match self {
            Self::NotSaved => {
                "Games are not being saved: the browser's storage is full or blocked."
            }
            Self::DamagedSave => {
                "Part of an older save could not be read. It is left as it was, and the rest is here."
            }
            Self::BadLink(fault) => return format!("That link could not be opened: {fault}."),
            Self::EngineKeepsFailing => {
                "The engine is not working, so there are no hints and no computer. \
                 Two people can still play."
            }
            Self::NoSimd => {
                "This browser lacks WebAssembly SIMD, which hints and the computer need. \
                 Two people can still play."
            }
        };
        text.to_owned()
    }
}
