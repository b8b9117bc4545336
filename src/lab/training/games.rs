//! Files of self-play games.
//!
//! A game is its number of moves in one byte, then three bytes for each move:
//! grid * 9 + square, plus 128 if it was played at random, and the search's
//! score before it, little-endian, for the side to move. X moves first.

use crate::rules::{BigBoard, BigRules, Board, Cell, Player, Square};
use anyhow::{Context, Result, ensure};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub cell: Cell,
    pub at_random: bool,
    pub score: i16,
}

pub fn encode(game: &[Turn]) -> Vec<u8> {
    let turn = |turn: &Turn| {
        let [low, high] = turn.score.to_le_bytes();
        [
            (turn.cell.grid().index() * 9 + turn.cell.square().index()) as u8
                | u8::from(turn.at_random) << 7,
            low,
            high,
        ]
    };
    [game.len() as u8]
        .into_iter()
        .chain(game.iter().flat_map(turn))
        .collect()
}

/// The whole games among `bytes`. An interrupted run may have left part of one more.
pub fn split(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (game, rest) = bytes.split_at_checked(1 + 3 * usize::from(*bytes.first()?))?;
        bytes = rest;
        Some(game)
    })
}

/// A finished game, with the board before each turn.
pub struct Replay {
    pub turns: Vec<(BigBoard, Turn)>,
    /// X's score: 1, a half or 0.
    pub result: f32,
}

impl Replay {
    fn new(rules: BigRules, game: &[u8]) -> Option<Self> {
        let mut board = BigBoard::new(rules, Player::X);
        let mut turns = Vec::new();
        for &[code, low, high] in game[1..].as_chunks().0 {
            let number = usize::from(code & 127);
            let cell = Cell::within(
                Square::from_index(number / 9)?,
                Square::from_index(number % 9)?,
            );
            turns.push((
                board,
                Turn {
                    cell,
                    at_random: code > 127,
                    score: i16::from_le_bytes([low, high]),
                },
            ));
            board = board.play(cell).ok()?;
        }
        let result = board
            .outcome()?
            .winner()
            .map_or(0.5, |winner| f32::from(u8::from(winner == Player::X)));
        Some(Self { turns, result })
    }

    pub fn result_for(&self, player: Player) -> f32 {
        if player == Player::X {
            self.result
        } else {
            1.0 - self.result
        }
    }
}

pub fn for_each(rules: BigRules, path: &Path, mut visit: impl FnMut(Replay)) -> Result<()> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        split(&bytes).next().is_some(),
        "{} holds no game",
        path.display()
    );
    for (number, game) in split(&bytes).enumerate() {
        let wrong = || {
            format!(
                "game {} of {} is not a whole game of this variant",
                number + 1,
                path.display()
            )
        };
        visit(Replay::new(rules, game).with_context(wrong)?);
    }
    Ok(())
}
