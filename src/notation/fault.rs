//! What can be wrong with a text, as data. Each displays in English.

use crate::game::TreeError;
use crate::rules::{ImpossiblePosition, Player, Square, UnknownName, Variant};
use std::fmt;

/// Why a text is in no known notation, or contradicts itself or what the reader was told.
/// Moves, cells and digits are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Fault {
    // Any text.
    #[error("the text holds no game or position")]
    Blank,
    #[error("{0} is in an unknown form, which Ninefold does not read")]
    UnknownForm(Excerpt),
    #[error("there is more than one game in the text")]
    SeveralGames,
    #[error("there are more than {0} games in the text: give fewer at a time")]
    TooManyGames(usize),
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
    /// A tag, or a field of a link.
    #[error("the text gives {0} twice")]
    GivenTwice(&'static str),
    #[error("the text is for the variant {said}, not {told}")]
    OtherVariant { said: Variant, told: Variant },
    #[error("the text has {0} moving first, not {other}", other = .0.other())]
    OtherStarter(Player),
    #[error("this is a 3x3 position, but {0} is played on the 9x9 board")]
    SmallPosition(Variant),
    #[error("this is a 9x9 position, but classic is played on the 3x3 board")]
    BigPosition,
    #[error("this notation is for the 9x9 board, not for classic")]
    BigNotation,

    // Moves and their annotations.
    #[error("move {number}, {word}: {expected}")]
    NotAMove {
        number: usize,
        word: Excerpt,
        expected: MoveStyle,
    },
    #[error("move {number}, {text}: it is not in the same notation as move 1")]
    MixedNotations { number: usize, text: String },
    #[error("move {number}, {text}: it comes after the result")]
    MoveAfterResult { number: usize, text: String },
    #[error("move {number}, {text}: it is {turn}'s turn")]
    OutOfTurn {
        number: usize,
        text: String,
        turn: Player,
    },
    #[error("move {number}, {word}: the next move number should be {due}")]
    WrongMoveNumber {
        number: usize,
        word: Excerpt,
        due: usize,
    },
    #[error("{0}. is a move number with no move after it")]
    LoneMoveNumber(usize),
    #[error("the moves go after the tags, not in one")]
    MovesInTag,
    #[error("{0} is ambiguous: put a comment in braces, or take the semicolon out before a move")]
    AmbiguousSemicolon(Excerpt),
    #[error("a comment is opened with {{ and never closed")]
    UnclosedComment,
    #[error("a variation is opened and never closed")]
    UnclosedVariation,
    #[error(
        "a bracket closes before {0}, but a variation must open after the move that it replaces"
    )]
    VariationBeforeMove(Excerpt),
    #[error("more brackets are closed than opened, so a variation could end at either")]
    SpareBracket,
    #[error("variations may nest {0} deep at most")]
    TooDeep(usize),
    #[error("move {number} of a variation, {text}: {cause}")]
    BadVariation {
        number: usize,
        text: String,
        cause: TreeError,
    },
    #[error("move {number} of a variation, {word}: that is no move; comments go in braces")]
    WordInVariation { number: usize, word: Excerpt },
    /// Too many moves, or too much comment.
    #[error(transparent)]
    TooLarge(#[from] TreeError),

    // Positions on one line. `grid` is `None` on the 3x3 board.
    #[error("{0} is not a position")]
    NotAPosition(Excerpt),
    #[error("each line is a position: give one at a time, or all nine rows of a 9x9 board")]
    SeveralPositions,
    #[error("81 cells in one run are an unknown form: they could go row by row or grid by grid")]
    UnorderedCells,
    #[error("cell {number} of {} is {found}: use x, o or .", place(*grid))]
    BadCell {
        grid: Option<Square>,
        number: usize,
        found: Excerpt,
    },
    #[error("{} needs 9 cells, not {count}", place(*grid))]
    CellCount { grid: Option<Square>, count: usize },
    #[error("a 9x9 position has three parts joined by \";\": side to move, grid states and cells")]
    PartCount,
    #[error("a 9x9 position needs 9 grids joined by \"/\", not {0}")]
    GridCount(usize),
    #[error("grid state {number} of a 9x9 position is {found}: use X, O, #, . or @")]
    BadGridState { number: usize, found: Excerpt },
    #[error("a 9x9 position needs 9 grid states, not {0}")]
    GridStateCount(usize),
    #[error("more than one grid is marked @, but a player is sent to only one")]
    SeveralForcedGrids,
    #[error("after its nine grids, the position needs the side to move and the forced grid or -")]
    NoTurnAfterGrids,
    #[error("the side to move is {0}: use X or O")]
    BadTurn(Excerpt),
    #[error("the forced grid is {0}: use 1 to 9, or -")]
    BadForcedGrid(Excerpt),
    #[error("digit {number} of the state is {found}: use {lowest} to {highest}")]
    BadStateDigit {
        number: usize,
        found: Excerpt,
        lowest: u32,
        highest: u32,
    },
    #[error("a state of uttt.ai needs 93 digits, not {0}")]
    StateLength(usize),
    #[error("impossible position: its result contradicts its grids")]
    WrongStateResult,

    // Drawn boards.
    #[error("{line} is not a row of the {size}x{size} board drawn with it")]
    StrayRow { line: Excerpt, size: usize },
    #[error("the lines do not make the {0} rows of one drawn {0}x{0} board")]
    RowCount(usize),
    #[error(
        "a row has one field too many for 3 or 9 cells: remove the empty column at its start or end"
    )]
    SpareColumn,
    #[error("the frame does not show which column each mark is in: draw the empty cells too")]
    UnclearColumns,
    #[error("the boards are drawn side by side: put each under the one before")]
    SideBySide,
    #[error(
        "a won grid is drawn as one large mark, so its cells are lost: give the moves or a link"
    )]
    LargeMark,
    /// Only a stream of texts has this fault.
    #[error(
        "nine lines of nine cells could be one 9x9 board or nine 3x3 positions: name the variant"
    )]
    NineOrOne,
    #[error("the lines around the drawn board contradict each other")]
    CaptionsDisagree,

    // Links.
    #[error("the link holds no game: it needs variant=, actions= or state=")]
    EmptyLink,
    #[error("a friend's link opens only in the page, where Analyse can share its moves")]
    FriendsLink,
    #[error("{0} comes before the link")]
    TextBeforeLink(Excerpt),
    #[error("there is more than one link in the text")]
    SeveralLinks,
    #[error("the link gives its game in two ways: keep one")]
    GameInTwoWays,
    #[error("a link has no field {found}: use {meant}")]
    MisspeltField { found: Excerpt, meant: &'static str },
    #[error("hints is {0}: use on or off")]
    BadHints(Excerpt),
    #[error("the link is cut off or damaged: its study does not end")]
    CutOffLink,
}

fn place(grid: Option<Square>) -> String {
    grid.map_or("a 3x3 position".to_owned(), |grid| {
        format!("grid {}", grid.index() + 1)
    })
}

/// A way to write a move. It displays as a sentence that explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveStyle {
    /// Ninefold's and CodinGame's `46`.
    RowColumn,
    /// ultimattt's `ec`.
    Letters,
    /// uttt.org's `5-3`.
    GridCell,
    /// uttt.ai's `o38`.
    Action,
}

impl fmt::Display for MoveStyle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RowColumn => "a move is a row digit and a column digit, such as 23",
            Self::Letters => "a move is a grid letter and a cell letter, each from a to i",
            Self::GridCell => "a move is a grid and a cell joined by a hyphen, such as 5-3",
            Self::Action => "a move of uttt.ai is x or o and a number from 0 to 80",
        })
    }
}

/// Why a drawn 9x9 board is not yet a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum PictureFault {
    #[error("impossible position: {0}")]
    Impossible(ImpossiblePosition),
    #[error("{LACKS} who filled each full grid that has no line")]
    NoOwner,
    #[error("{LACKS} whose turn it is: add a line such as \"X to play\"")]
    NoTurn,
    #[error(
        "{LACKS} which grid is to be played in: add a line such as \"Play in grid 5\" or \"Play anywhere\""
    )]
    NoGrid,
    #[error(
        "{LACKS} whose turn it is, or in which grid: add a line such as \"X to play in grid 5\""
    )]
    NoTurnOrGrid,
}

const LACKS: &str = "the drawn 9x9 board does not show";

/// The start of a piece of text. It displays in quotes, with nothing that a terminal would act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const LONGEST: usize = 24;

    pub(crate) fn of(text: &str) -> Self {
        let mut start: String = text.chars().take(Self::LONGEST).collect();
        if start.len() < text.len() {
            start.push('…');
        }
        Self(start)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0.escape_debug())
    }
}
