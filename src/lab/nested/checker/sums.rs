//! Who wins a sum of games, by trying every move.

use super::games::{Games, Id, Label};
use std::collections::HashMap;

#[derive(Default)]
pub struct Sums {
    /// By the games in rising order, and whether Left is to move.
    known: HashMap<([u32; 9], bool), bool>,
}

impl Sums {
    pub fn count(&self) -> usize {
        self.known.len()
    }

    /// Whether Left makes the last move, without Right ever reaching [`Label::Fatal`].
    pub fn left_wins(&mut self, games: &Games, mut sum: [Id; 9], left_moves: bool) -> bool {
        let is_fatal = |id: &Id| games.get(*id).label == Label::Fatal;
        let is_threatened = |id: &Id| games.get(*id).right.iter().any(is_fatal);
        if sum.iter().any(is_fatal) || (!left_moves && sum.iter().any(is_threatened)) {
            return false;
        }
        sum.sort_unstable();
        let key = (sum.map(|id| id as u32), left_moves);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        // Later games are the bigger ones, and moving in those first finds a win sooner.
        let mover_wins = (0..9).rev().any(|place| {
            let game = games.get(sum[place]);
            (if left_moves { &game.left } else { &game.right })
                .iter()
                .any(|&option| {
                    let mut next = sum;
                    next[place] = option;
                    self.left_wins(games, next, !left_moves) == left_moves
                })
        });
        *self.known.entry(key).or_insert(mover_wins == left_moves)
    }
}
