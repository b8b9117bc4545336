//! What a game with a friend elsewhere holds besides its moves.

use super::channel::{ChannelKey, Member};
use super::fields::Malformed;
use crate::rules::Player;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

/// What a side has said, and how many moves were on its board then. Of two, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Declaration {
    /// Offers a draw, or accepts one.
    Draw(usize),
    Resign(usize),
}

impl From<Declaration> for String {
    fn from(declaration: Declaration) -> Self {
        match declaration {
            Declaration::Draw(ply) => format!("d{ply}"),
            Declaration::Resign(ply) => format!("r{ply}"),
        }
    }
}

impl TryFrom<String> for Declaration {
    type Error = Malformed;

    fn try_from(text: String) -> Result<Self, Malformed> {
        let parts = text.split_at_checked(1);
        match parts.map(|(letter, ply)| (letter, ply.parse::<u8>())) {
            Some(("d", Ok(ply))) => Ok(Self::Draw(ply.into())),
            Some(("r", Ok(ply))) => Ok(Self::Resign(ply.into())),
            _ => Err(Malformed),
        }
    }
}

/// Whether the friend has all that this record holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Delivery {
    /// It came whole from a link, so which side is the person's is only a guess.
    Joined,
    Unsent,
    /// Its link has left the page, and may or may not have arrived.
    Sent,
    /// There is nothing to send.
    #[default]
    #[serde(other)]
    InSync,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remote {
    names: [String; 2],
    /// X's latest, then O's.
    pub declarations: [Option<Declaration>; 2],
    pub delivery: Delivery,
    /// Only a live game has one.
    pub key: Option<ChannelKey>,
    /// Who has X's seat in a live game, and who O's. An invitation has one free.
    pub members: [Option<Member>; 2],
    /// How many moves have been taken back by consent.
    pub takebacks: u16,
    /// The count of moves at which the maker of the last asked to take it back.
    pub takeback_request: Option<usize>,
}

impl Remote {
    pub const NAME_LETTERS: usize = 30;
    const NAME_BYTES: usize = 60;

    /// From the names that [`Remote::encoded_name`] gives. `None` if one is damaged.
    pub fn decode(
        names: [Option<&str>; 2],
        declarations: [Option<Declaration>; 2],
    ) -> Option<Self> {
        let mut remote = Self {
            declarations,
            ..Self::default()
        };
        for (side, name) in Player::ALL.into_iter().zip(names) {
            let bytes = URL_SAFE_NO_PAD.decode(name.unwrap_or_default()).ok()?;
            remote.set_name(side, &String::from_utf8(bytes).ok()?);
        }
        Some(remote)
    }

    /// Empty if it was not given.
    pub fn name(&self, side: Player) -> &str {
        &self.names[side as usize]
    }

    /// As links and stored games hold it.
    pub fn encoded_name(&self, side: Player) -> Option<String> {
        let name = self.name(side);
        (!name.is_empty()).then(|| URL_SAFE_NO_PAD.encode(name))
    }

    /// Keeps what fits in a link, without the characters that would reorder the text around it.
    pub fn set_name(&mut self, side: Player, name: &str) {
        let is_shown = |it: &char| {
            !it.is_control() && !matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let letters = name.trim().chars().take(Self::NAME_LETTERS);
        let mut kept: String = letters.filter(is_shown).collect();
        while kept.len() > Self::NAME_BYTES {
            kept.pop();
        }
        self.names[side as usize] = kept;
    }

    pub fn member(&self, side: Player) -> Option<Member> {
        self.members[side as usize]
    }

    /// Whether it is a live game whose invitation has been taken up.
    pub fn is_full(&self) -> bool {
        self.members.iter().all(Option::is_some)
    }

    /// Whether the two have different people in one seat.
    pub fn has_other_members(&self, other: &Self) -> bool {
        let mut seats = self.members.iter().zip(&other.members);
        seats.any(|(one, other)| one.is_some() && other.is_some() && one != other)
    }

    pub fn declaration(&self, side: Player) -> Option<Declaration> {
        self.declarations[side as usize]
    }
}
