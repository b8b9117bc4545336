//! A plain checker of proofs about Nested. It uses nothing else in this crate, and believes
//! nothing in the file: each claim that Left wins must follow from earlier ones by one rule.
//! `docs/nested.md` lists the rules, which are all that it trusts.

mod games;
mod sums;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use games::{Games, INFINITE, Id, LINES, Label, Role};
use std::io::BufRead;
use sums::Sums;

type Board = [Id; 9];

/// What a proof was found to show.
pub struct Checked {
    pub claims: usize,
    pub sums: usize,
    /// The first moves that win, as row and column from 1.
    pub first_moves: Vec<String>,
}

#[derive(Clone, Copy)]
struct Claim {
    board: Board,
    left_moves: bool,
}

#[derive(Default)]
struct Checker {
    games: Games,
    sums: Sums,
    /// By their numbers in the file.
    forms: Vec<Id>,
    claims: Vec<Claim>,
}

/// # Errors
/// The first line that does not follow.
pub fn check(proof: impl BufRead) -> Result<Checked> {
    let mut checker = Checker::default();
    for (number, line) in (1..).zip(proof.lines()) {
        let line = line.with_context(|| format!("cannot read line {number}"))?;
        let words: Vec<_> = line
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .collect();
        checker
            .read(&words)
            .with_context(|| format!("line {number} does not follow"))?;
    }
    let cells = (0..9).flat_map(|row| (0..9).map(move |column| (row, column)));
    let winning = cells.filter(|&(row, column)| checker.first_move_wins(row, column));
    Ok(Checked {
        first_moves: winning
            .map(|(row, column)| format!("{}{}", row + 1, column + 1))
            .collect(),
        claims: checker.claims.len(),
        sums: checker.sums.count(),
    })
}

fn pick<T: Copy>(earlier: &[T], number: &str) -> Result<T> {
    let found = number
        .parse()
        .ok()
        .and_then(|number: usize| earlier.get(number));
    found
        .copied()
        .with_context(|| format!("{number} is not the number of anything earlier"))
}

/// The board turned and mirrored in all eight ways.
fn turns(board: Board) -> impl Iterator<Item = Board> {
    (0..8).map(move |way| {
        std::array::from_fn(|grid| {
            let flip = |line: usize, bit: u8| if way & bit == 0 { line } else { 2 - line };
            let row = flip(grid / 3, 1);
            let column = flip(grid % 3, 2);
            board[if way & 4 == 0 {
                row * 3 + column
            } else {
                column * 3 + row
            }]
        })
    })
}

impl Checker {
    fn read(&mut self, words: &[&str]) -> Result<()> {
        match words {
            [] => Ok(()),
            ["form", label, left, right] => self.read_form(label, left, right),
            [mover @ ("left" | "right"), rest @ ..] if rest.len() > 9 => {
                let claim = Claim {
                    board: self.board(&rest[..9])?,
                    left_moves: *mover == "left",
                };
                self.justify(claim, &rest[9..])?;
                self.claims.push(claim);
                Ok(())
            }
            _ => bail!("it is neither a form nor a claim"),
        }
    }

    fn read_form(&mut self, label: &str, left: &str, right: &str) -> Result<()> {
        let options = |list: &str| -> Result<Vec<Id>> {
            let numbers = list.split(',').filter(|_| list != "-");
            numbers.map(|number| pick(&self.forms, number)).collect()
        };
        let left = options(left)?;
        let right = options(right)?;
        let label = match label {
            "fatal" => Label::Fatal,
            "right" => Label::Right,
            "none" => Label::None,
            "left" => Label::Left,
            _ => bail!("{label} is not a label"),
        };
        ensure!(
            label == Label::None || left.len() + right.len() == 0,
            "a labelled form has options"
        );
        let label_of = |&id: &Id| self.games.get(id).label;
        ensure!(
            left.iter().all(|id| label_of(id) >= Label::None)
                && right.iter().all(|id| label_of(id) <= Label::None),
            "a move gives the grid to the other player"
        );
        self.forms.push(self.games.add(label, left, right));
        Ok(())
    }

    fn board(&self, numbers: &[&str]) -> Result<Board> {
        let forms: Vec<_> = numbers
            .iter()
            .map(|number| pick(&self.forms, number))
            .collect::<Result<_>>()?;
        forms.try_into().ok().context("a board has nine forms")
    }

    fn justify(&mut self, Claim { board, left_moves }: Claim, reason: &[&str]) -> Result<()> {
        let labels = board.map(|id| self.games.get(id).label);
        let has_line = LINES
            .iter()
            .any(|line| line.iter().all(|&grid| labels[grid] == Label::Right));
        ensure!(
            !has_line && !labels.contains(&Label::Fatal),
            "Right has already won"
        );
        match (reason, left_moves) {
            (["covers", number], _) => {
                ensure!(
                    self.follows(board, left_moves, pick(&self.claims, number)?),
                    "it does not cover that claim"
                );
            }
            (["move", number], true) => {
                let claim = pick(&self.claims, number)?;
                let mut moves = self.moves(board, true).into_iter();
                ensure!(
                    moves.any(|next| self.follows(next, false, claim)),
                    "no move covers that claim"
                );
            }
            (["replies", numbers @ ..], false) => {
                let moves = self.moves(board, false);
                ensure!(
                    moves.len() == numbers.len(),
                    "Right has {} moves",
                    moves.len()
                );
                for (next, number) in moves.into_iter().zip(numbers) {
                    ensure!(
                        self.follows(next, true, pick(&self.claims, number)?),
                        "a reply does not cover claim {number}"
                    );
                }
            }
            (["race"], false) => ensure!(self.wins_race(board), "Left does not win the race"),
            (["sum", held, strong, targets, summands @ ..], _) => {
                let roles =
                    self.roles(board, [held.parse()?, strong.parse()?, targets.parse()?])?;
                let summands = self.board(summands)?;
                for grid in 0..9 {
                    let image = self.games.image(board[grid], roles[grid]);
                    let is_owned = [Label::Left, Label::Right]
                        .map(|owner| self.games.may_end(summands[grid], owner));
                    ensure!(is_owned == [false; 2], "a summand has an owner");
                    ensure!(
                        self.games.at_least(image, summands[grid]),
                        "a summand is better than its grid"
                    );
                }
                ensure!(
                    self.sums.left_wins(&self.games, summands, left_moves),
                    "Left does not win the sum"
                );
            }
            _ => bail!("it gives no reason that fits the player to move"),
        }
        Ok(())
    }

    fn moves(&self, board: Board, left_moves: bool) -> Vec<Board> {
        let mut moves = Vec::new();
        for grid in 0..9 {
            let game = self.games.get(board[grid]);
            for &option in if left_moves { &game.left } else { &game.right } {
                let mut next = board;
                next[grid] = option;
                moves.push(next);
            }
        }
        moves
    }

    fn follows(&mut self, board: Board, left_moves: bool, claim: Claim) -> bool {
        left_moves == claim.left_moves
            && turns(claim.board).any(|turned| self.covers(board, turned))
    }

    fn covers(&mut self, real: Board, imagined: Board) -> bool {
        let mut excused = [false; 9];
        let mut barred = [false; 9];
        for grid in 0..9 {
            if self.games.at_least(real[grid], imagined[grid]) {
                barred[grid] = !self.games.may_end(imagined[grid], Label::Right);
                continue;
            }
            let erased = self.games.image(real[grid], Role::Excused);
            if !self.games.at_least(erased, imagined[grid]) {
                return false;
            }
            excused[grid] = true;
        }
        LINES.iter().all(|line| {
            line.iter().any(|&grid| barred[grid]) || !line.iter().any(|&grid| excused[grid])
        })
    }

    fn wins_race(&self, board: Board) -> bool {
        let total = |line: &[usize; 3], of: fn(&Games, Id) -> u32| {
            line.iter().map(|&grid| of(&self.games, board[grid])).sum()
        };
        let need = LINES
            .iter()
            .map(|line| total(line, Games::need))
            .fold(INFINITE, u32::min);
        let lone = board
            .into_iter()
            .filter(|&id| self.games.may_end(id, Label::Fatal));
        let delays = LINES.iter().map(|line| total(line, Games::delay));
        need < delays
            .chain(lone.map(|id| self.games.delay(id)))
            .fold(INFINITE, u32::min)
    }

    /// The role of each grid under three sets, each a bit for each grid, if they are allowed.
    fn roles(&self, board: Board, [held, strong, targets]: [u16; 3]) -> Result<[Role; 9]> {
        let roles: [Role; 9] = std::array::from_fn(|grid| {
            let mut sets = [
                (strong, Role::Strong),
                (held, Role::Held),
                (targets, Role::Target),
            ]
            .into_iter();
            sets.find(|(set, _)| set >> grid & 1 == 1)
                .map_or(Role::Free, |(_, role)| role)
        });
        let bars = |grid: usize| {
            matches!(roles[grid], Role::Held | Role::Strong)
                || !self.games.may_end(board[grid], Label::Right)
        };
        ensure!(
            LINES.iter().all(|line| line.iter().any(|&grid| bars(grid))),
            "a line of Right's has no held grid"
        );
        for target in (0..9).filter(|&grid| roles[grid] == Role::Target) {
            let is_strong_but_for_it = |line: &[usize; 3]| {
                line.contains(&target)
                    && line
                        .iter()
                        .all(|&grid| grid == target || roles[grid] == Role::Strong)
            };
            ensure!(
                LINES.iter().any(is_strong_but_for_it),
                "a target is not in line with two strong grids"
            );
        }
        Ok(roles)
    }

    /// Whether the real board after this first move by Left covers a claim.
    fn first_move_wins(&mut self, row: usize, column: usize) -> bool {
        let mut marks = [Label::None; 9];
        let mut board = [self.games.grid(marks); 9];
        marks[row % 3 * 3 + column % 3] = Label::Left;
        board[row / 3 * 3 + column / 3] = self.games.grid(marks);
        (0..self.claims.len())
            .rev()
            .any(|number| self.follows(board, false, self.claims[number]))
    }
}
