//! Why a text is refused, in the page's language. The library's own messages are English.

use crate::game::{Tree, TreeError};
use crate::notation::{Excerpt, Fault, MoveStyle, PictureFault, ReadError};
use crate::rules::{IllegalMove, ImpossiblePosition, SetupFault, Square, UnknownName};
use crate::text::{FluentValue, t};

/// A clause that names the cause and its place, to follow a colon.
pub fn cause(error: &ReadError) -> String {
    match error {
        ReadError::TooLong => t!("read-too-long"),
        ReadError::VariantNeeded => t!("read-variant-needed"),
        ReadError::Unreadable(fault) => unreadable(fault),
        ReadError::Impossible(position) => impossible(position),
        ReadError::IllegalMove {
            number,
            text,
            reason,
            legal_from_zero,
        } => {
            let cause = at_move(*number, text, illegal_move(*reason));
            if *legal_from_zero {
                t!("read-legal-from-zero", cause)
            } else {
                cause
            }
        }
        ReadError::Picture { cause, .. } => match cause {
            PictureFault::Impossible(position) => impossible(position),
            PictureFault::NoOwner => t!("read-picture-no-owner"),
            PictureFault::NoTurn => t!("read-picture-no-turn"),
            PictureFault::NoGrid => t!("read-picture-no-grid"),
            PictureFault::NoTurnOrGrid => t!("read-picture-no-turn-or-grid"),
        },
        ReadError::InGame {
            number,
            cause: error,
        } => t!("read-in-game", number, cause = cause(error)),
    }
}

impl From<&Excerpt> for FluentValue<'_> {
    fn from(excerpt: &Excerpt) -> Self {
        excerpt.to_string().into()
    }
}

/// Notations number the grids, from 1.
const fn number_of(grid: Square) -> usize {
    grid.index() + 1
}

fn at_move(number: usize, text: &str, cause: String) -> String {
    t!("read-at-move", number, text, cause)
}

fn illegal_move(rule: IllegalMove) -> String {
    match rule {
        IllegalMove::GameOver => t!("read-game-over"),
        IllegalMove::OutOfBounds => t!("read-off-board"),
        IllegalMove::Occupied => t!("read-taken"),
        IllegalMove::GridDecided(grid) => t!("read-grid-decided", grid = number_of(grid)),
        IllegalMove::WrongGrid(grid) => t!("read-wrong-grid", grid = number_of(grid)),
    }
}

fn move_style(style: MoveStyle) -> String {
    match style {
        MoveStyle::RowColumn => t!("read-style-row-column"),
        MoveStyle::Letters => t!("read-style-letters"),
        MoveStyle::GridCell => t!("read-style-grid-cell"),
        MoveStyle::Action => t!("read-style-action"),
    }
}

fn tree_fault(fault: TreeError) -> String {
    match fault {
        TreeError::Illegal(rule) => illegal_move(rule),
        TreeError::TooManyMoves => t!("read-too-many-moves", most = Tree::MOST_MOVES),
        TreeError::TooMuchComment => t!("read-too-much-comment", most = Tree::MOST_COMMENT_BYTES),
    }
}

fn impossible(position: &ImpossiblePosition) -> String {
    let faults = position.faults().iter().map(|&it| setup_fault(it));
    let causes = faults.reduce(|first, second| t!("read-two-causes", first, second));
    t!("read-impossible", cause = causes.unwrap_or_default())
}

fn setup_fault(fault: SetupFault) -> String {
    match fault {
        SetupFault::MarkCounts { x, o } => t!("read-mark-counts", x, o),
        SetupFault::WrongTurn(player) => t!("read-wrong-turn", player),
        SetupFault::BothHaveLines => t!("read-both-have-lines"),
        SetupFault::BothHaveLinesIn(grid) => t!("read-both-have-lines-in", grid = number_of(grid)),
        SetupFault::PlayAfterEnd => t!("read-play-after-end"),
        SetupFault::PlayAfterEndIn(grid) => t!("read-play-after-end-in", grid = number_of(grid)),
        SetupFault::GridState { grid, .. } => t!("read-grid-state", grid = number_of(grid)),
        SetupFault::SentToClosed(grid) => t!("read-sent-to-closed", grid = number_of(grid)),
        SetupFault::NoSending(grid, variant) => {
            t!("read-no-sending", grid = number_of(grid), variant)
        }
        SetupFault::OffBoard => t!("read-marks-off-board"),
    }
}

fn unreadable(fault: &Fault) -> String {
    match fault {
        Fault::Blank => t!("read-blank"),
        Fault::UnknownForm(found) => t!("read-unknown-form", found),
        Fault::SeveralGames => t!("read-several-games"),
        Fault::TooManyGames(count) => t!("read-too-many-games", count),
        Fault::UnknownName(UnknownName { text, kind, .. }) => t!(
            "read-unknown-name",
            text = text.escape_debug().to_string(),
            kind = *kind
        ),
        Fault::GivenTwice(name) => t!("read-given-twice", name = *name),
        Fault::OtherVariant { said, told } => t!("read-other-variant", said = *said, told = *told),
        Fault::OtherStarter(player) => t!(
            "read-other-starter",
            player = *player,
            other = player.other()
        ),
        Fault::SmallPosition(variant) => t!("read-small-position", variant = *variant),
        Fault::BigPosition => t!("read-big-position"),
        Fault::BigNotation => t!("read-big-notation"),
        Fault::NotAMove {
            number,
            word,
            expected,
        } => at_move(*number, &word.to_string(), move_style(*expected)),
        Fault::MixedNotations { number, text } => t!("read-mixed-notations", number, text),
        Fault::MoveAfterResult { number, text } => t!("read-move-after-result", number, text),
        Fault::OutOfTurn { number, text, turn } => {
            t!("read-out-of-turn", number, text, turn = *turn)
        }
        Fault::WrongMoveNumber { number, word, due } => {
            t!("read-wrong-move-number", number, word, due)
        }
        Fault::LoneMoveNumber(number) => t!("read-lone-move-number", number),
        Fault::MovesInTag => t!("read-moves-in-tag"),
        Fault::AmbiguousSemicolon(found) => t!("read-ambiguous-semicolon", found),
        Fault::UnclosedComment => t!("read-unclosed-comment"),
        Fault::UnclosedVariation => t!("read-unclosed-variation"),
        Fault::VariationBeforeMove(found) => t!("read-variation-before-move", found),
        Fault::SpareBracket => t!("read-spare-bracket"),
        Fault::TooDeep(count) => t!("read-too-deep", count),
        Fault::BadVariation {
            number,
            text,
            cause,
        } => t!(
            "read-bad-variation",
            number,
            text,
            cause = tree_fault(*cause)
        ),
        Fault::WordInVariation { number, word } => t!("read-word-in-variation", number, word),
        Fault::TooLarge(fault) => tree_fault(*fault),
        Fault::NotAPosition(found) => t!("read-not-a-position", found),
        Fault::SeveralPositions => t!("read-several-positions"),
        Fault::UnorderedCells => t!("read-unordered-cells"),
        Fault::BadCell {
            grid,
            number,
            found,
        } => t!(
            "read-bad-cell",
            number,
            grid = grid.map_or(0, number_of),
            found
        ),
        Fault::CellCount { grid, count } => {
            t!("read-cell-count", grid = grid.map_or(0, number_of), count)
        }
        Fault::PartCount => t!("read-part-count"),
        Fault::GridCount(count) => t!("read-grid-count", count),
        Fault::BadGridState { number, found } => t!("read-bad-grid-state", number, found),
        Fault::GridStateCount(count) => t!("read-grid-state-count", count),
        Fault::SeveralForcedGrids => t!("read-several-forced-grids"),
        Fault::NoTurnAfterGrids => t!("read-no-turn-after-grids"),
        Fault::BadTurn(found) => t!("read-bad-turn", found),
        Fault::BadForcedGrid(found) => t!("read-bad-forced-grid", found),
        Fault::BadStateDigit {
            number,
            found,
            lowest,
            highest,
        } => t!("read-bad-state-digit", number, found, lowest, highest),
        Fault::StateLength(count) => t!("read-state-length", count),
        Fault::WrongStateResult => t!("read-wrong-state-result"),
        Fault::StrayRow { line, size } => t!("read-stray-row", line, size),
        Fault::RowCount(count) => t!("read-row-count", count),
        Fault::SpareColumn => t!("read-spare-column"),
        Fault::UnclearColumns => t!("read-unclear-columns"),
        Fault::SideBySide => t!("read-side-by-side"),
        Fault::LargeMark => t!("read-large-mark"),
        Fault::NineOrOne => t!("read-nine-or-one"),
        Fault::CaptionsDisagree => t!("read-captions-disagree"),
        Fault::EmptyLink => t!("read-empty-link"),
        Fault::FriendsLink => t!("read-friends-link"),
        Fault::TextBeforeLink(found) => t!("read-text-before-link", found),
        Fault::SeveralLinks => t!("read-several-links"),
        Fault::GameInTwoWays => t!("read-game-in-two-ways"),
        Fault::MisspeltField { found, meant } => t!("read-misspelt-field", found, meant = *meant),
        Fault::BadHints(found) => t!("read-bad-hints", found),
        Fault::CutOffLink => t!("read-cut-off-link"),
    }
}
