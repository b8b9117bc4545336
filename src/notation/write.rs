//! Writing positions, move lists and links.

use crate::game::{Finished, Game, InPlay, Unstarted};
use crate::rules::{BigBoard, Board, ClassicBoard, Outcome, Player, Position, Setup, Square};
use std::fmt;

/// The moves played since the game's beginning, such as `55 46 19`. For a game
/// that began at a set-up position, [`link`] keeps that position too.
///
/// ```
/// use ninefold::{Game, Player, Variant, notation};
/// let game = Game::new(Variant::Classic, Player::X).play_at(1, 1)?.play_at(0, 2)?;
/// assert_eq!(notation::moves(&game), "22 13");
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
pub fn moves<B: Board>(game: &Game<B>) -> String {
    joined_moves(game, " ")
}

/// The URL fragment, from its `#`, that reads back as this whole game.
///
/// ```
/// use ninefold::{Game, Player, Variant, notation};
/// let game = Game::new(Variant::Nested, Player::O).play_at(4, 4)?;
/// let link = notation::link(&game, true);
/// assert_eq!(link, "#variant=nested&first=o&moves=55&hints=on");
/// assert_eq!(link.parse(), Ok(game));
/// # Ok::<(), ninefold::IllegalMove>(())
/// ```
pub fn link<B: Board>(game: &Game<B>, hints: bool) -> String {
    let (variant, first) = (game.variant(), game.starter().name());
    let mut link = format!("#variant={variant}&first={first}");
    if let Game::InPlay(set_up) = game.beginning() {
        link += "&position=";
        link += &set_up.to_string().replace('#', "%23");
    }
    if game.last_move().is_some() {
        link += "&moves=";
        link += &joined_moves(game, "-");
    }
    if hints {
        link += "&hints=on";
    }
    link
}

fn joined_moves<B: Board>(game: &Game<B>, separator: &str) -> String {
    let moves: Vec<_> = game.moves().iter().map(ToString::to_string).collect();
    moves.join(separator)
}

fn symbol(mark: Option<Player>) -> char {
    match mark {
        Some(Player::X) => 'X',
        Some(Player::O) => 'O',
        None => '.',
    }
}

fn position_text(position: Position) -> String {
    let setup = Setup::from(&position);
    let grids = setup.marks.map(|grid| String::from_iter(grid.map(symbol)));
    if let Position::Classic(_) = position {
        return grids[0].to_ascii_lowercase();
    }
    let states = Square::ALL.map(|grid| match setup.grids[grid.index()] {
        Some(Outcome::Draw) => '#',
        Some(Outcome::Win(owner)) => symbol(Some(owner)),
        None if setup.sent_to == Some(grid) => '@',
        None => '.',
    });
    let states = String::from_iter(states);
    format!("{};{states};{}", setup.turn, grids.join("/"))
}

macro_rules! display_as_position {
    (boards: $($board:ty),*; games: $($game:ident),*) => {
        $(
            /// The position, as [`Reader`](crate::notation::Reader) reads it.
            impl fmt::Display for $board {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.pad(&position_text((*self).into()))
                }
            }
        )*
        $(
            /// The position, as [`Reader`](crate::notation::Reader) reads it.
            impl<B: Board> fmt::Display for $game<B> {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.pad(&position_text((*self.board()).into()))
                }
            }
        )*
    };
}

display_as_position!(
    boards: ClassicBoard, BigBoard, Position;
    games: Unstarted, InPlay, Finished, Game
);
