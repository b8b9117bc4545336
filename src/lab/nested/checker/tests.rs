//! The rules that the checker trusts, each by itself against brute force.

use super::games::{Games, Id, LINES, Label, Role};
use super::{Board, Checker, turns};
use crate::engine::bench::random_position;
use crate::engine::soundness::brute_force;
use crate::rules::{BigBoard, BigRules, Board as _, Cell, Outcome, Player, Square};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::HashMap;

/// Plain minimax over the checker's games.
#[derive(Default)]
struct Referee(HashMap<(Board, bool), bool>);

impl Referee {
    fn left_wins(&mut self, games: &Games, board: Board, left_moves: bool) -> bool {
        let labels = board.map(|id| games.get(id).label);
        let has_line = |owner| {
            LINES
                .iter()
                .any(|line| line.iter().all(|&grid| labels[grid] == owner))
        };
        if has_line(Label::Right) || labels.contains(&Label::Fatal) {
            return false;
        }
        if has_line(Label::Left) {
            return true;
        }
        if let Some(&known) = self.0.get(&(board, left_moves)) {
            return known;
        }
        let mover_wins = (0..9).any(|grid| {
            let game = games.get(board[grid]);
            let options = if left_moves { &game.left } else { &game.right };
            options.iter().any(|&option| {
                let mut next = board;
                next[grid] = option;
                self.left_wins(games, next, !left_moves) == left_moves
            })
        });
        *self
            .0
            .entry((board, left_moves))
            .or_insert(mover_wins == left_moves)
    }
}

/// A real board as the checker sees it.
fn board_of(games: &mut Games, board: &BigBoard, left: Player) -> Board {
    let label = |player| {
        if player == left {
            Label::Left
        } else {
            Label::Right
        }
    };
    Square::ALL.map(
        |grid| match board.grid_outcome(grid).and_then(Outcome::winner) {
            Some(owner) => games.ended(label(owner)),
            None => games.grid(Square::ALL.map(|square| {
                board
                    .player_at(Cell::within(grid, square))
                    .map_or(Label::None, label)
            })),
        },
    )
}

fn late_position(random: &mut Pcg32) -> BigBoard {
    random_position(BigRules::Nested, random.random_range(5..=12), random)
}

/// Gives `test` random late boards, until it has found its rule to apply `uses` times.
fn try_rule(
    uses: usize,
    mut test: impl FnMut(&mut Checker, &mut Referee, Board, &mut Pcg32) -> usize,
) {
    let mut checker = Checker::default();
    let mut random = Pcg32::seed_from_u64(1);
    let mut used = 0;
    for _ in 0..100_000 {
        let board = board_of(&mut checker.games, &late_position(&mut random), Player::X);
        used += test(&mut checker, &mut Referee::default(), board, &mut random);
        if used >= uses {
            return;
        }
    }
    panic!("the rule applied only {used} times");
}

#[test]
fn its_grids_play_as_the_rules_do() {
    let mut games = Games::default();
    let mut random = Pcg32::seed_from_u64(2);
    for _ in 0..500 {
        let real = late_position(&mut random);
        let mut seen = HashMap::new();
        let mover_wins = real
            .moves()
            .any(|cell| brute_force(&real, cell, &mut seen) > 0);
        for left in Player::ALL {
            let board = board_of(&mut games, &real, left);
            let left_moves = left == real.turn();
            let left_wins = Referee::default().left_wins(&games, board, left_moves);
            assert_eq!(left_wins, mover_wins == left_moves, "{real:?}");
        }
    }
}

#[test]
fn a_race_that_it_accepts_is_won() {
    try_rule(1_000, |checker, referee, board, _| {
        let is_accepted = checker.wins_race(board);
        assert!(!is_accepted || referee.left_wins(&checker.games, board, false));
        usize::from(is_accepted)
    });
}

/// How many random plans the checker accepts for `board`. `role` is given to an undecided grid.
fn sums_accepted(
    checker: &mut Checker,
    referee: &mut Referee,
    board: Board,
    random: &mut Pcg32,
    role: Role,
) -> usize {
    let mut accepted = 0;
    for _ in 0..200 {
        let mut set = || random.random_range(0..512_u16);
        let Ok(roles) = checker.roles(board, [set() & set(), set(), set()]) else {
            continue;
        };
        let is_used = (0..9)
            .any(|grid| roles[grid] == role && checker.games.get(board[grid]).label == Label::None);
        let summands = std::array::from_fn(|grid| checker.games.image(board[grid], roles[grid]));
        for left_moves in [false, true] {
            if is_used && checker.sums.left_wins(&checker.games, summands, left_moves) {
                assert!(referee.left_wins(&checker.games, board, left_moves));
                accepted = 1;
            }
        }
    }
    accepted
}

#[test]
fn a_sum_that_it_accepts_is_won() {
    for role in [Role::Free, Role::Held, Role::Strong, Role::Target] {
        try_rule(150, |checker, referee, board, random| {
            sums_accepted(checker, referee, board, random, role)
        });
    }
}

/// Something near `grid`: a move on, erased or held, or a grid of `board`.
fn neighbour(games: &mut Games, board: Board, grid: Id, random: &mut Pcg32) -> Id {
    let game = games.get(grid);
    let mut choices = [&game.left[..], &game.right, &board[..3]].concat();
    choices.extend([Role::Excused, Role::Held, Role::Free].map(|role| games.image(grid, role)));
    choices[random.random_range(0..choices.len())]
}

#[test]
fn a_board_that_covers_a_won_one_is_won() {
    try_rule(5_000, |checker, referee, real, random| {
        let mut accepted = 0;
        for _ in 0..30 {
            let mut imagined = real;
            for _ in 0..3 {
                let grid = random.random_range(0..9);
                imagined[grid] = neighbour(&mut checker.games, real, imagined[grid], random);
            }
            if imagined == real || !turns(imagined).any(|turned| checker.covers(real, turned)) {
                continue;
            }
            for left_moves in [false, true] {
                if referee.left_wins(&checker.games, imagined, left_moves) {
                    assert!(referee.left_wins(&checker.games, real, left_moves));
                    accepted += 1;
                }
            }
        }
        accepted
    });
}
