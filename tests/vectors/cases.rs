//! Texts from other programs and from people, each with the result that it must give.

pub enum Right {
    /// The position after these moves, from X, in this variant.
    After(&'static str, &'static str),
    /// A position that the text spells out.
    Position(&'static str),
    /// A message that holds these words.
    Refused(&'static str),
}

const GAME: Right = Right::After("ultimate", "74 33 98 96 87 43 39 88 46 18");
const UNKNOWN: Right = Right::Refused("unknown form");

macro_rules! cases {
    ($($name:literal => $right:expr,)*) => {
        /// The name, the text and its result.
        pub const CASES: &[(&str, &str, Right)] =
            &[$(($name, include_str!(concat!("cases/", $name, ".txt")), $right)),*];
    };
}

cases! {
    "zero-as-empty" => Right::Position("xox.o.xxo"),
    "picture-9x9-own" => Right::Refused("does not show whose turn it is"),
    "boxed-3x3" => Right::Position("x...o...x"),
    "ruled-3x3" => Right::Position("x.o.x...."),
    "variation-in-brackets" => Right::After("classic", "11 22 33"),
    "separator-row" => GAME,
    "codingame-moves" => Right::Refused("count from 0"),
    "utn-record" => GAME,
    "utn-position" => GAME,
    "utttai-bare-state" => GAME,
    "own-moves-line" => Right::After("classic", "11 22 12 13 21 31"),
    "fen-ranks" => UNKNOWN,
    "algebraic-pgn" => UNKNOWN,
    "compact-81" => UNKNOWN,
    "framed-blanks" => Right::Position("o....x..."),
    "side-by-side" => Right::Refused("side by side"),
    "semicolon-move" => Right::Refused("ambiguous"),
    "semicolon-comment" => Right::After("classic", "11 22 33"),
    "percent-line" => Right::After("classic", "11 22 33"),
    "nag-attached" => Right::After("classic", "11 22 33"),
    "spaced-dots" => Right::After("classic", "11 22 33"),
    "glyph" => Right::After("classic", "11 12 22"),
    "comment-commands" => Right::After("classic", "11 22"),
    "index-array" => UNKNOWN,
}
