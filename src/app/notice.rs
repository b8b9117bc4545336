//! Things that the page must tell people, apart from the game.

use super::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineTrouble {
    NoSimd,
    KeepsFailing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NotSaved,
    DamagedSave,
    NewerSave,
    /// A newer release is saving from another tab, so this one has stopped.
    NewerTab,
    BadLink(String),
    /// The game in progress, with this id, made way for one that was opened.
    PutAside(u32),
    Engine(EngineTrouble),
}

impl Notice {
    pub fn text(&self) -> String {
        let text = match self {
            Self::NotSaved => {
                "This game is not being saved: the browser's storage is blocked or full."
            }
            Self::DamagedSave => {
                "The saved games were damaged. They have been set aside, not overwritten."
            }
            Self::NewerSave => {
                "The saved games are from a newer version of Ninefold. \
                 They have been set aside, not overwritten."
            }
            Self::NewerTab => {
                "A newer version of Ninefold is open in another tab. \
                 This game is not being saved until you reload."
            }
            Self::BadLink(fault) => return format!("That link could not be opened: {fault}."),
            Self::PutAside(_) => "Your game in progress is kept under Games.",
            Self::Engine(EngineTrouble::NoSimd) => {
                "This browser lacks WebAssembly SIMD, which hints and the computer need. \
                 Two people can still play."
            }
            Self::Engine(EngineTrouble::KeepsFailing) => {
                "The engine is not working, so there are no hints and no computer. \
                 Two people can still play."
            }
        };
        text.to_owned()
    }

    /// The label and action of its button, if something can be done.
    pub fn remedy(&self) -> Option<(&'static str, Action)> {
        match *self {
            Self::PutAside(id) => Some(("Resume it", Action::Reopen(id))),
            Self::Engine(EngineTrouble::KeepsFailing) => Some(("Try again", Action::RestartEngine)),
            _ => None,
        }
    }
}
