//! `book`: growing the opening book by drop-out expansion (Lincke, 2000).
//!
//! The book first takes every position of the first plies, and then the main lines, in which each
//! move after the first is one that the hints show as best. After that it always searches the
//! position outside it that is cheapest to reach, where each ply costs the same and each move also
//! costs what it gives up against the best. So good lines go deep, and poor ones drop out early.

use super::support::{append_to, parse_rules, progress, read_whole_lines};
use crate::engine::board::moves::EquivalentMoves;
use crate::engine::board::node::MoveGen;
use crate::engine::book::Book;
use crate::engine::budget::Budget;
use crate::engine::chances::ChanceModel;
use crate::engine::net::{Net, weights::Weights};
use crate::engine::search::{PLY, Searcher, static_score};
use crate::protocol::Limits;
use crate::rules::{BigBoard, BigRules, Board, Cell, Player, Step};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

const HEADER: &str = "moves\tplies\tscores\n";
/// What a ply costs, in score points.
const PLY_COST: i32 = 5;

#[derive(clap::Args)]
pub struct MakeBook {
    #[arg(long, value_parser = parse_rules)]
    variant: BigRules,
    /// The book's file. A run carries on from what is there
    #[arg(long)]
    out: PathBuf,
    /// Stop at this many positions, or once the first plies and the main lines are whole if that is later
    #[arg(long, default_value_t = 250)]
    positions: usize,
    /// Each position is deepened, a whole ply at a time, until it has had this many nodes
    #[arg(long, default_value_t = 5_000_000)]
    nodes: u64,
    /// Hold every position up to this many plies in
    #[arg(long, default_value_t = 2)]
    all_plies: usize,
    /// Hold the main lines of this many of the best first moves, mirror images aside
    #[arg(long, default_value_t = 15)]
    main_lines: usize,
    /// Hold the main lines to this many plies
    #[arg(long, default_value_t = 10)]
    main_plies: usize,
    /// Hold no position beyond this many plies
    #[arg(long, default_value_t = 14)]
    most_plies: usize,
}

/// A way from the empty board to a position.
#[derive(Clone)]
struct Path {
    moves: Vec<Cell>,
    board: BigBoard,
    /// What its moves give up against the best, in score points.
    given_up: i32,
    /// If it is a main line, how many first moves are shown as better than its own.
    main_line: Option<usize>,
}

impl MakeBook {
    pub fn run(&self) -> Result<()> {
        ensure!(
            self.variant.sends(),
            "nested needs no book, since its first turns are proven"
        );
        let text = read_whole_lines(&self.out, HEADER)?;
        let mut book =
            Book::read(self.variant, &text).with_context(|| self.out.display().to_string())?;
        let mut net = Net::new(self.variant, &Weights::built_in(self.variant));
        let mut searcher = Searcher::default();
        let bar = progress(self.positions, "positions");
        while let Some(path) = self.next_path(&book, &net.movegen) {
            bar.set_position(book.positions() as u64);
            let row = self.search(&mut net, &mut searcher, &path);
            book.add(&row).context("the search gave no whole row")?;
            append_to(&self.out, &format!("{row}\n"))?;
        }
        bar.finish_and_clear();
        let start = BigBoard::new(self.variant, Player::X);
        let line = (0..).scan(start, |board, _| {
            let cell = book.best_move(board)?;
            *board = board.step(cell);
            Some(cell)
        });
        say!(
            "{} positions. The main line is {}",
            book.positions(),
            written(line)
        );
        Ok(())
    }

    /// The way to the position to search next, or `None` once the book is done.
    fn next_path(&self, book: &Book, movegen: &MoveGen) -> Option<Path> {
        let start = Path {
            moves: Vec::new(),
            board: BigBoard::new(self.variant, Player::X),
            given_up: 0,
            main_line: None,
        };
        let shown = |score| ChanceModel::fitted(self.variant).shown(score);
        let mut inside = vec![start];
        let mut outside = Vec::new();
        while let Some(path) = inside.pop() {
            let Some(best) = book.best_move(&path.board) else {
                outside.extend(Some(path).filter(|it| it.board.outcome().is_none()));
                continue;
            };
            if path.moves.len() >= self.most_plies {
                continue;
            }
            let best = book.score(&path.board, best)?;
            let all = EquivalentMoves::all(movegen, &path.board);
            let scores: Vec<_> = all
                .iter()
                .map(|it| book.score(&path.board, it.cells[0]))
                .collect::<Option<_>>()?;
            for (moves, &score) in all.iter().zip(&scores) {
                let cell = moves.cells[0];
                let better = scores
                    .iter()
                    .filter(|&&it| shown(it) > shown(score))
                    .count();
                inside.push(Path {
                    moves: [&path.moves[..], &[cell]].concat(),
                    board: moves.board,
                    given_up: path.given_up + best - score,
                    main_line: if path.moves.is_empty() {
                        Some(better).filter(|&it| it < self.main_lines)
                    } else {
                        path.main_line
                            .filter(|_| better == 0 && path.moves.len() < self.main_plies)
                    },
                });
            }
        }
        let is_early = |path: &Path| path.moves.len() <= self.all_plies;
        outside.retain(|path| {
            book.positions() < self.positions || is_early(path) || path.main_line.is_some()
        });
        let cost = |path: &Path| PLY_COST * path.moves.len() as i32 + path.given_up;
        outside.into_iter().min_by_key(|path| {
            (
                !is_early(path),
                path.main_line.unwrap_or(usize::MAX),
                cost(path),
            )
        })
    }

    /// The row for the position at the end of `path`. All its moves are searched equally deep, as
    /// in an analysis, so that they can be compared.
    fn search(&self, net: &mut Net, searcher: &mut Searcher, path: &Path) -> String {
        let moves = EquivalentMoves::canonical(&net.movegen, &path.board);
        let mut scores: Vec<_> = moves.iter().map(|it| static_score(net, &it.node)).collect();
        let mut budget = Budget::new(Limits::NONE);
        let mut plies = 0;
        searcher.prepare(self.nodes, false);
        while budget.spent() < self.nodes && (plies as usize) < path.board.open.len() {
            plies += 1;
            for (moves, score) in moves.iter().zip(&mut scores) {
                let deeper =
                    searcher.exact_score(net, &mut budget, &moves.node, plies * PLY, *score);
                *score = deeper.unwrap_or(*score);
            }
        }
        let mut scored: Vec<_> = moves.iter().map(|it| it.cells[0]).zip(scores).collect();
        scored.sort();
        let scored = scored.iter().map(|(cell, score)| format!("{cell}:{score}"));
        format!("{}\t{plies}\t{}", written(&path.moves), written(scored))
    }
}

fn written(words: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    words.join(" ")
}
