//! The one reader: it recognises the notation, settles the variant and applies the rules.

use super::draft::{Draft, Origin, agreed_first};
use super::error::{LIMIT, unknown_form, unreadable};
use super::forms::{Settings, recognise};
use super::start::Start;
use super::tidy::tidy;
use super::{Fault, ReadError, annotations, cell_numbers};
use crate::game::{Game, Tree};
use crate::rules::{IllegalMove, Player, Position, Variant};
use std::str::FromStr;

/// The most games that are read from one text.
const MOST_GAMES: usize = 100;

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
    pub(crate) variant: Option<Variant>,
    first: Option<Player>,
    fallback: Option<Variant>,
    pub(crate) zero_based: bool,
}

/// What a text held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game, with its moves if the text gave them.
    pub game: Game,
    /// Whether a link asks for hints, if it says.
    pub hints: Option<bool>,
    /// The game with its tags, variations, comments and marks, if it was read as a study, and
    /// otherwise its moves alone.
    #[doc(hidden)]
    pub tree: Tree,
}

/// A text whose main line the rules have passed.
struct Checked {
    draft: Draft,
    start: Position,
    game: Game,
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

    /// Counts the rows and columns of a list of moves from 0, as CodinGame does, whose rule
    /// [`Variant::UltimateCount`] is then the default.
    /// Links and the other notations keep their own counting.
    pub fn zero_based(self, zero_based: bool) -> Self {
        Self { zero_based, ..self }
    }

    /// The game in `text`, which may be a string, or the bytes of UTF-8 or UTF-16.
    /// Of an annotated game it gives the main line.
    ///
    /// # Errors
    /// See [`ReadError`].
    pub fn read(&self, text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
        let bytes = text.as_ref();
        if bytes.len() > LIMIT {
            return Err(ReadError::TooLong);
        }
        self.read_str(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// As [`Reader::read`], for text that needs no decoding.
    pub(crate) fn read_str(&self, text: &str) -> Result<Reading, ReadError> {
        let Checked { draft, game, .. } = self.check(text)?;
        Ok(Reading {
            tree: Tree::from(&game),
            hints: draft.hints,
            game,
        })
    }

    /// As [`Reader::read`], but its tree keeps tags, variations, comments and marks, and has no
    /// last move for a finished position.
    #[doc(hidden)]
    pub fn read_study(&self, text: &str) -> Result<Reading, ReadError> {
        let Checked { draft, start, game } = self.check(text)?;
        Ok(Reading {
            tree: draft.tree(start)?,
            hints: draft.hints,
            game,
        })
    }

    /// As [`Reader::read_study`], for each game of a text that may hold several: records one after
    /// another, or a link or a position on each line.
    #[doc(hidden)]
    pub fn read_studies(&self, text: &str) -> Result<Vec<Reading>, ReadError> {
        self.read_each(text, Self::read_study)
    }

    pub(crate) fn read_each(
        &self,
        text: &str,
        read: fn(&Self, &str) -> Result<Reading, ReadError>,
    ) -> Result<Vec<Reading>, ReadError> {
        if text.len() > MOST_GAMES * LIMIT {
            return Err(ReadError::TooLong);
        }
        let mut games = Vec::from_iter(annotations::games(text).take(MOST_GAMES + 1));
        if games.len() == 1 {
            match read(self, text) {
                Err(ReadError::Unreadable(Fault::SeveralLinks | Fault::SeveralPositions)) => {
                    let lines = text.split(['\n', '\r']);
                    games = lines.filter(|line| !tidy(line).is_empty()).collect();
                }
                one => return Ok(vec![one?]),
            }
        }
        if games.len() > MOST_GAMES {
            return unreadable(Fault::TooManyGames(MOST_GAMES));
        }
        let read_numbered = |(number, game)| {
            read(self, game).map_err(|cause| ReadError::InGame {
                number,
                cause: Box::new(cause),
            })
        };
        (1..).zip(games).map(read_numbered).collect()
    }

    fn check(&self, text: &str) -> Result<Checked, ReadError> {
        if text.len() > LIMIT {
            return Err(ReadError::TooLong);
        }
        // UTF-16 with no byte-order mark has a NUL beside every ASCII character.
        let text: String = text.split('\0').collect();
        let fault = match self.judge(&text) {
            Err(fault @ (ReadError::IllegalMove { .. } | ReadError::VariantNeeded))
                if !self.zero_based && self.zero_based(true).judge(&text).is_ok() =>
            {
                fault
            }
            Err(fault) if self.is_cell_numbers(&text, &fault) => return unknown_form(&text),
            other => return other,
        };
        // If even Nested forbids the moves, asking for the variant would not help.
        let fails_in = |variant| self.variant(variant).judge(&text).err();
        let mut fault = match fault {
            ReadError::VariantNeeded => fails_in(Variant::Nested)
                .and(fails_in(Variant::Ultimate))
                .unwrap_or(fault),
            _ => fault,
        };
        if let ReadError::IllegalMove {
            legal_from_zero, ..
        } = &mut fault
        {
            *legal_from_zero = true;
        }
        Err(fault)
    }

    /// Whether `text`, which has `fault` as rows and columns, is rather the indexes of cells.
    fn is_cell_numbers(&self, text: &str, fault: &ReadError) -> bool {
        // A few real moves with a slip in them may happen to make a game.
        let fewest = match fault {
            ReadError::Unreadable(Fault::NotAMove { .. })
            | ReadError::IllegalMove {
                reason: IllegalMove::OutOfBounds,
                ..
            } => 3,
            ReadError::IllegalMove { .. } => 5,
            _ => return false,
        };
        let is_allowed = |variant: &&Variant| self.variant.is_none_or(|told| told == **variant);
        let mut variants = Variant::ALL.iter().filter(is_allowed);
        variants.any(|&variant| cell_numbers::make_a_game(text, variant, fewest))
    }

    fn judge(&self, text: &str) -> Result<Checked, ReadError> {
        let settings = Settings {
            zero_based: self.zero_based,
            likely: self.variant.or(self.fallback),
            may_be_blank: self.variant.is_some(),
        };
        let draft = recognise(text, settings)?;
        let first = agreed_first(draft.first, self.first)?;
        let Some(variant) = self.settle_variant(&draft)? else {
            return Err(common_fault(&draft, first).unwrap_or(ReadError::VariantNeeded));
        };
        let start = draft.start.position(variant, first)?;
        let game = draft.game(start)?;
        Ok(Checked { draft, start, game })
    }

    fn settle_variant(&self, draft: &Draft) -> Result<Option<Variant>, ReadError> {
        let fallback = self.fallback.filter(|&variant| draft.suits(variant));
        match (draft.variant, self.variant, draft.origin) {
            (Some(said), Some(told), _) if said != told => {
                unreadable(Fault::OtherVariant { said, told })
            }
            (_, Some(Variant::Classic), Origin::Foreign)
            | (Some(Variant::Classic), _, Origin::Foreign) => unreadable(Fault::BigNotation),
            (Some(variant), ..) | (_, Some(variant), _) => Ok(Some(variant)),
            _ if matches!(draft.start, Start::Classic(..)) => Ok(Some(Variant::Classic)),
            (.., Origin::Own) => Ok(fallback),
            (.., Origin::CodinGame) if fallback == Some(Variant::Classic) => Ok(fallback),
            // Other programs' games obey the sending rule, so a choice of Nested is not about them.
            _ if fallback.is_some_and(Variant::sends) => Ok(fallback),
            (.., Origin::CodinGame) => Ok(Some(Variant::UltimateCount)),
            (.., Origin::Foreign) => Ok(Some(Variant::Ultimate)),
        }
    }
}

/// A fault that no choice of variant would mend, so that asking for one is pointless.
///
/// Text that is legal in one variant alone is not taken for that variant:
/// every mistyped game of Ultimate would pass as Nested.
fn common_fault(draft: &Draft, first: Option<Player>) -> Option<ReadError> {
    // A picture goes to an editor, where the variant can be chosen too.
    if let Start::Picture(..) = draft.start {
        return draft.start.position(Variant::Ultimate, first).err();
    }
    let fault_in = |variant| {
        draft
            .start
            .position(variant, first)
            .and_then(|start| draft.game(start))
            .err()
    };
    let variants = Variant::ALL.iter().copied();
    let mut faults = variants.filter(|&it| draft.suits(it)).map(fault_in);
    let fault = faults.next()?;
    faults.all(|other| other == fault).then_some(fault)?
}

/// Reads text that settles its own variant, as [`Reader::new`] does.
impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().read_str(text).map(|reading| reading.game)
    }
}
