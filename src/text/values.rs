//! The game's own types as Fluent variables. Each but a player is a key for a message to select on.

use crate::rules::{Line, Player, Square, Variant};
use fluent::FluentValue;

/// `you` if `player` is the reader, and else `X` or `O`, which may be shown as it is.
pub fn who(player: Player, you: Option<Player>) -> FluentValue<'static> {
    if you == Some(player) {
        "you".into()
    } else {
        player.into()
    }
}

/// `X` or `O`, which may be shown as it is.
impl From<Player> for FluentValue<'_> {
    fn from(player: Player) -> Self {
        player.to_string().into()
    }
}

/// `classic`, `nested`, `ultimate` or `ultimate-count`.
impl From<Variant> for FluentValue<'_> {
    fn from(variant: Variant) -> Self {
        variant.to_string().into()
    }
}

impl From<Square> for FluentValue<'_> {
    fn from(square: Square) -> Self {
        let key = match square {
            Square::TopLeft => "top-left",
            Square::Top => "top",
            Square::TopRight => "top-right",
            Square::Left => "left",
            Square::Centre => "centre",
            Square::Right => "right",
            Square::BottomLeft => "bottom-left",
            Square::Bottom => "bottom",
            Square::BottomRight => "bottom-right",
        };
        key.into()
    }
}

impl From<Line> for FluentValue<'_> {
    fn from(line: Line) -> Self {
        let key = match line.squares() {
            [_, Square::Top, _] => "top-row",
            [_, Square::Bottom, _] => "bottom-row",
            [_, Square::Left, _] => "left-column",
            [_, Square::Right, _] => "right-column",
            [Square::Left, ..] => "middle-row",
            [Square::Top, ..] => "middle-column",
            [Square::TopLeft, ..] => "falling-diagonal",
            _ => "rising-diagonal",
        };
        key.into()
    }
}
