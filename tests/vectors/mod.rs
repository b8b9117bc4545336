//! Reading the tables of expected results. X moves first in every row.

use ninefold::{Game, Player};

/// The fields of each row after the header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Independent of the notation reader, so that each checks the other.
pub fn replay(variant: &str, moves: &str) -> Game {
    let start = Game::new(variant.parse().unwrap(), Player::X);
    moves.split_whitespace().fold(start, |game, word| {
        let number: usize = word.parse().unwrap();
        game.play_at(number / 10 - 1, number % 10 - 1).unwrap()
    })
}
