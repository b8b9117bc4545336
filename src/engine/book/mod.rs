//! The opening book: deep searches of early positions, backed up by minimax.
//!
//! A book's file is a header, and then a row for each position, separated by tabs: the moves that
//! reach it, the plies searched beyond each of its moves, and `MOVE:SCORE` for each distinct move.
//! The scores are the search's own, so the file outlives a new fit of the chances. A move that
//! leads to another row takes its score from there, so a hint agrees with those after it.

use crate::engine::board::node::{Identity, MoveGen};
use crate::rules::{BigBoard, BigRules, Board, ByRules, Cell, Player, Step};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::OnceLock;

static FILES: ByRules<&str> = ByRules {
    // Its first turns are proven instead.
    nested: "",
    ultimate: include_str!("ultimate.tsv"),
    ultimate_count: include_str!("ultimate-count.tsv"),
};

/// A line of a book's file that does not read, counted from 1.
#[derive(Debug, thiserror::Error)]
#[error("line {0} is not a position of this variant with a score for each move")]
pub struct BadRow(usize);

/// One position's scores, by the position that each move leads to.
type Row = HashMap<Identity, i32>;

pub struct Book {
    movegen: MoveGen,
    rows: HashMap<Identity, Row>,
}

impl Book {
    pub fn built_in(rules: BigRules) -> &'static Self {
        static BOOKS: ByRules<OnceLock<Book>> = ByRules {
            nested: OnceLock::new(),
            ultimate: OnceLock::new(),
            ultimate_count: OnceLock::new(),
        };
        BOOKS[rules]
            .get_or_init(|| Self::read(rules, FILES[rules]).expect("the built-in books are whole"))
    }

    pub fn read(rules: BigRules, text: &str) -> Result<Self, BadRow> {
        let mut book = Self {
            movegen: MoveGen::new(rules),
            rows: HashMap::new(),
        };
        for (line, number) in text.lines().zip(1..).skip(1) {
            book.add(line).ok_or(BadRow(number))?;
        }
        Ok(book)
    }

    /// Takes in one line of a file, if it is whole.
    pub fn add(&mut self, line: &str) -> Option<()> {
        let mut fields = line.split('\t');
        let play = |board: BigBoard, cell: &str| board.play(cell.parse().ok()?).ok();
        let start = BigBoard::new(self.movegen.rules, Player::X);
        let board = fields.next()?.split_whitespace().try_fold(start, play)?;
        let _plies: u8 = fields.next()?.parse().ok()?;
        let scored = |word: &str| {
            let (cell, score) = word.split_once(':')?;
            Some((self.identity(&play(board, cell)?), score.parse().ok()?))
        };
        let words = fields.next()?.split_whitespace();
        let scores: Row = words.map(scored).collect::<Option<_>>()?;
        let is_scored = |cell| scores.contains_key(&self.identity(&board.step(cell)));
        let is_whole = board.legal_moves().into_iter().all(is_scored);
        self.rows.insert(self.identity(&board), scores);
        is_whole.then_some(())
    }

    /// The same for all mirror images of `board`, whoever started.
    fn identity(&self, board: &BigBoard) -> Identity {
        self.movegen.canonical_identity(board)
    }

    /// How many positions it holds.
    #[cfg(feature = "lab")]
    pub fn positions(&self) -> usize {
        self.rows.len()
    }

    pub fn contains(&self, board: &BigBoard) -> bool {
        self.rows.contains_key(&self.identity(board))
    }

    /// The score of the legal move `cell`, if `board` is in the book.
    pub fn score(&self, board: &BigBoard, cell: Cell) -> Option<i32> {
        let row = self.rows.get(&self.identity(board))?;
        let after = self.identity(&board.step(cell));
        Some(self.backed_up(after, *row.get(&after)?))
    }

    /// The first move with the highest score, if `board` is in the book.
    pub fn best_move(&self, board: &BigBoard) -> Option<Cell> {
        let score = |cell| Some((self.score(board, cell)?, Reverse(cell)));
        let (_, Reverse(best)) = board.moves().map_while(score).max()?;
        Some(best)
    }

    /// The score of a move that leads to `after`, and that its own row's search gave `searched`.
    fn backed_up(&self, after: Identity, searched: i32) -> i32 {
        let replies = self.rows.get(&after).into_iter().flatten();
        let best = replies
            .map(|(&next, &score)| self.backed_up(next, score))
            .max();
        best.map_or(searched, |reply| -reply)
    }
}
