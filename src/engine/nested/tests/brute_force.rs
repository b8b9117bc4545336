//! Two searches with no shortcuts, and the positions that they solve.

use super::super::algebra::{Form, Label, Side};
use super::super::forms::Forms;
use super::super::lines::grids_where;
use super::super::position::{FormPosition, grids_of, negatives};
use super::super::traits::{Trait, Traits};
use crate::rules::{BigBoard, BigRules, Board, Cell, Player, Step};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::{collections::HashMap, sync::LazyLock};

/// A check must apply to at least this many different positions, and to some more with commitments.
pub const ENOUGH: usize = 20_000;
const ENOUGH_COMMITTED: usize = 2_000;

/// Solves real boards by the rules alone, and lists all that it meets.
#[derive(Default)]
pub struct RealSearch {
    known: HashMap<BigBoard, bool>,
    solved: Vec<(BigBoard, bool)>,
}

impl RealSearch {
    pub fn mover_wins(&mut self, board: &BigBoard) -> bool {
        if board.outcome().is_some() {
            return false;
        }
        if let Some(&known) = self.known.get(board) {
            return known;
        }
        let wins = board
            .moves()
            .any(|cell| board.step(cell).outcome().is_some())
            || board
                .moves()
                .any(|cell| !self.mover_wins(&board.step(cell)));
        self.known.insert(*board, wins);
        self.solved.push((*board, wins));
        wins
    }
}

/// Solves nine forms by the definition in `algebra`, and lists all that it meets.
#[derive(Default)]
pub struct FormSearch {
    known: HashMap<[Form; 9], bool>,
    solved: Vec<([Form; 9], bool)>,
}

pub fn has_won(grids: &[Form; 9], owns: Label, wins: Label) -> bool {
    grids_where(|grid| grids[grid].label() == owns).has_line() || grids.contains(&wins.form())
}

impl FormSearch {
    pub fn left_wins(&mut self, grids: &[Form; 9]) -> bool {
        if has_won(grids, Label::RightOwns, Label::RightWins) {
            return false;
        }
        if let Some(&known) = self.known.get(grids) {
            return known;
        }
        let forms = Forms::get();
        let moves = || {
            (0..9).flat_map(|grid| {
                forms
                    .options(grids[grid], Side::Left)
                    .iter()
                    .map(move |&option| {
                        let mut after = *grids;
                        after[grid] = option;
                        after
                    })
            })
        };
        let wins = moves().any(|after| has_won(&after, Label::LeftOwns, Label::LeftWins))
            || moves().any(|after| !self.left_wins(&negatives(forms, &after)));
        self.known.insert(*grids, wins);
        self.solved.push((*grids, wins));
        wins
    }
}

/// The forms as they are, with nothing erased.
pub fn unerased(grids: [Form; 9]) -> FormPosition {
    let traits = Traits::of_grids(grids.map(|form| Forms::get()[form].traits));
    FormPosition { grids, traits }
}

/// A board from random play with at most `open_cells`. Play often stays in one grid, and avoids
/// winning, so that nearly empty grids are left beside decided ones.
pub fn random_board(open_cells: usize, random: &mut Pcg32) -> BigBoard {
    let start = BigBoard::new(BigRules::Nested, Player::X);
    let mut board = start;
    let mut grid = None;
    let staying = random.random_range(0.0..1.0);
    while board.open.len() > open_cells {
        let mut moves: Vec<Cell> = board
            .moves()
            .filter(|&cell| board.step(cell).outcome().is_none())
            .collect();
        if random.random_bool(staying) && moves.iter().any(|cell| Some(cell.grid()) == grid) {
            moves.retain(|cell| Some(cell.grid()) == grid);
        }
        let chosen = moves.choose(random);
        board = chosen.map_or(start, |&cell| board.step(cell));
        grid = chosen.map(|cell| cell.grid());
    }
    board
}

/// Different positions that real boards stand for, each with whether its mover really wins.
/// Where boards share their forms but not their outcome, both are listed.
pub static REAL: LazyLock<Vec<([Form; 9], bool)>> = LazyLock::new(|| {
    let mut random = Pcg32::seed_from_u64(1);
    let mut all = Vec::new();
    while all.len() < 1_500_000 {
        let mut search = RealSearch::default();
        search.mover_wins(&random_board(random.random_range(10..=18), &mut random));
        all.extend(
            search
                .solved
                .iter()
                .map(|(board, wins)| (grids_of(Forms::get(), board), *wins)),
        );
    }
    all.sort_unstable();
    all.dedup();
    all
});

/// Different positions, each with whether Left wins, from random boards with up to `share` of their grids committed.
fn solved_forms(share: f64) -> Vec<([Form; 9], bool)> {
    let forms = Forms::get();
    let mut random = Pcg32::seed_from_u64(2);
    let mut search = FormSearch::default();
    while search.solved.len() < 600_000 {
        let mut grids = grids_of(
            forms,
            &random_board(random.random_range(12..=22), &mut random),
        );
        for _ in Side::BOTH {
            let commits = random.random_range(0.0..=share);
            grids = grids.map(|form| {
                if random.random_bool(commits) {
                    forms[form].committed
                } else {
                    form
                }
            });
            grids = negatives(forms, &grids);
        }
        search.left_wins(&grids);
    }
    search.solved
}

/// [`REAL`], and many more positions of the same sort.
pub static PLAIN: LazyLock<Vec<([Form; 9], bool)>> = LazyLock::new(|| {
    let mut all = [REAL.clone(), solved_forms(0.0)].concat();
    all.sort_unstable();
    all.dedup();
    all
});

/// Positions in which some grid is committed.
pub static COMMITTED: LazyLock<Vec<([Form; 9], bool)>> = LazyLock::new(|| {
    let is_committed =
        |traits: Traits| traits.has(Trait::LeftMayWin) || traits.has(Trait::RightMayWin);
    let mut solved = solved_forms(1.0);
    solved.retain(|&(grids, _)| is_committed(unerased(grids).traits));
    solved
});

/// How often `claim` named a winner, and how often that was the wrong one.
pub fn trial(
    solved: &[([Form; 9], bool)],
    mut claim: impl FnMut(&FormPosition) -> Option<Side>,
) -> (usize, usize) {
    let open = solved
        .iter()
        .map(|&(grids, wins)| (unerased(grids), wins))
        .filter(|(position, _)| !position.wins_at_once());
    let verdicts: Vec<_> = open
        .filter_map(|(position, wins)| Some((claim(&position)? == Side::Left) != wins))
        .collect();
    (
        verdicts.len(),
        verdicts.into_iter().filter(|&wrong| wrong).count(),
    )
}

#[track_caller]
pub fn assert_sound_on(
    solved: &[([Form; 9], bool)],
    enough: usize,
    claim: impl FnMut(&FormPosition) -> Option<Side>,
) {
    let (fired, wrong) = trial(solved, claim);
    println!("fired on {fired} of {} positions", solved.len());
    assert_eq!(wrong, 0, "of {fired}");
    assert!(fired >= enough, "it fired only {fired} times");
}

#[track_caller]
pub fn assert_sound(mut claim: impl FnMut(&FormPosition) -> Option<Side>) {
    assert_sound_on(&PLAIN, ENOUGH, &mut claim);
    assert_sound_on(&COMMITTED, ENOUGH_COMMITTED, claim);
}

#[track_caller]
pub fn assert_caught(
    solved: &[([Form; 9], bool)],
    claim: impl FnMut(&FormPosition) -> Option<Side>,
) {
    let (fired, wrong) = trial(solved, claim);
    println!("wrong on {wrong} of {fired}");
    assert!(wrong > 0, "not caught in {fired} positions");
}
