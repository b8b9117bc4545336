//! The one reader: it recognises the notation, settles the variant and applies the rules.

use super::draft::{Draft, Start, agreed_first};
use super::error::unreadable;
use super::{LIMIT, ReadError, encoding::Encoding, links, move_lists, positions, tidy::tidy};
use crate::game::Game;
use crate::rules::{Player, Variant};
use std::str::FromStr;

/// Reads a game or position in any notation, however untidily it was pasted or saved.
///
/// ```
/// use ninefold::{Player, Variant, notation::{ReadError, Reader}};
/// assert_eq!(Reader::new().read("55 46"), Err(ReadError::VariantNeeded));
/// let game = Reader::new().variant(Variant::Nested).read("55, 46")?.game;
/// assert_eq!(game.turn(), Some(Player::O));
/// assert_eq!(Reader::new().read("X--\n-0-\n---")?.game.to_string(), "x...o....");
/// # Ok::<(), ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    variant: Option<Variant>,
    first: Option<Player>,
    fallback: Option<Variant>,
}

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game, with its moves if the text gave them.
    pub game: Game,
    /// Whether a link asks for hints, if it says.
    pub hints: Option<bool>,
}

impl Reader {
    /// A reader that knows only what the text says.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the text as this variant, and refuses text that names another.
    /// Empty text is then the empty board.
    pub fn variant(self, variant: impl Into<Option<Variant>>) -> Self {
        let variant = variant.into();
        Self { variant, ..self }
    }

    /// Says who moved first, and refuses a game that names the other player.
    /// A position that shows whose turn it is needs no first player, and ignores it.
    pub fn first(self, first: impl Into<Option<Player>>) -> Self {
        let first = first.into();
        Self { first, ..self }
    }

    /// Uses this variant only where the text does not settle one and could be of this one.
    pub fn fallback(self, variant: impl Into<Option<Variant>>) -> Self {
        let fallback = variant.into();
        Self { fallback, ..self }
    }

    /// The game in `text`, which may be a string, or the bytes of UTF-8 or UTF-16.
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn read(&self, text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
        self.read_bytes(text.as_ref())
    }

    fn read_bytes(&self, bytes: &[u8]) -> Result<Reading, ReadError> {
        if bytes.len() > LIMIT {
            return Err(ReadError::TooLong);
        }
        let text = tidy(&Encoding::of(bytes).decode(bytes));
        if text.is_empty() && self.variant.is_none() {
            return unreadable("the text holds no game or position");
        }
        let draft = recognise(&text)?;
        let first = agreed_first(draft.first, self.first)?;
        let game = match self.settle_variant(&draft)? {
            Some(variant) => draft.game(variant, first)?,
            None => return Err(common_fault(&draft, first).unwrap_or(ReadError::VariantNeeded)),
        };
        let hints = draft.hints;
        Ok(Reading { game, hints })
    }

    fn settle_variant(&self, draft: &Draft) -> Result<Option<Variant>, ReadError> {
        match (draft.variant, self.variant) {
            (Some(said), Some(told)) if said != told => {
                unreadable(format!("the link is for the variant {said}, not {told}"))
            }
            (_, Some(Variant::Classic)) | (Some(Variant::Classic), _) if draft.foreign => {
                unreadable("this notation is for the 9x9 board, not for classic")
            }
            (Some(variant), _) | (_, Some(variant)) => Ok(Some(variant)),
            _ if matches!(draft.start, Start::Classic(_)) => Ok(Some(Variant::Classic)),
            _ if draft.foreign => Ok(Some(Variant::Ultimate)),
            _ => Ok(self.fallback.filter(|&variant| draft.suits(variant))),
        }
    }
}

fn recognise(text: &str) -> Result<Draft, ReadError> {
    if text.contains('=') || text.contains("://") {
        return links::read(text);
    }
    match positions::read(text) {
        Some(start) => Ok(Draft {
            start: start?,
            ..Draft::default()
        }),
        None => move_lists::read(text),
    }
}

/// A fault that no choice of variant would mend, so that asking for one is pointless.
///
/// Text that is legal in one variant alone is not taken for that variant:
/// every mistyped game of Ultimate would pass as Nested.
fn common_fault(draft: &Draft, first: Option<Player>) -> Option<ReadError> {
    let mut faults = (Variant::ALL.iter())
        .filter(|&&variant| draft.suits(variant))
        .map(|&variant| draft.game(variant, first).err());
    let fault = faults.next()?;
    faults.all(|other| other == fault).then_some(fault)?
}

/// Reads text that settles its own variant, as [`Reader::new`] does.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().read(text).map(|reading| reading.game)
    }
}
