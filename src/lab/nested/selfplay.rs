//! Training samples for the ordering net, from games that it plays against itself.
//!
//! A value runs from −1 to 1. Its sign says who wins, and its size falls with the size of the
//! proof: a little for each ply, and for a loss with the number of moves to refute.

use crate::engine::nested::algebra::Form;
use crate::engine::nested::features::{FEATURES, features};
use crate::engine::nested::judge::{Judge, LOST, Score, WON, is_proof};
use crate::engine::nested::net::LOGIT;
use crate::engine::nested::position::FormPosition;
use crate::engine::nested::solver::{Branch, OutcomeSolver};
use crate::rules::{BigBoard, BigRules, Board, Player, Step};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg32;

const DISCOUNT_PER_PLY: f32 = 0.985;
/// A value `v` stands for a proof of `|v|^-24` nodes.
const COST_EXPONENT: i32 = 24;
/// How far the value of the move played is replaced by what the game then showed.
const HINDSIGHT: f32 = 0.5;
/// As in the search, a commitment is played in preference to a move that is a little better.
const COMMITMENT_LIKING: f32 = 0.06;
/// The value of a position that a bound proves.
const PROVEN: f32 = 0.99;

#[derive(Clone, Copy)]
pub struct Sample {
    pub grids: [Form; 9],
    pub features: [u8; FEATURES],
    pub value: f32,
}

struct Move {
    position: FormPosition,
    /// For its maker. It is 1 or −1 only if a bound proves it.
    value: f32,
    committed: bool,
}

/// The moves that the search would consider, or the one that a bound shows to win.
fn moves(solver: &mut OutcomeSolver, position: &FormPosition) -> Vec<Move> {
    let mut branches = Vec::new();
    solver.expand(position, false, &mut branches);
    let is_won = branches.iter().any(|branch| branch.score == WON);
    branches.retain(|branch| {
        if is_won {
            branch.score == WON
        } else {
            branch.plain.is_none() || branch.score > 0
        }
    });
    let valued = |branch: Branch| Move {
        position: branch.position,
        value: match branch.score {
            WON => 1.0,
            LOST => -1.0,
            score => 0.999 * (f32::from(score) / f32::from(2 * LOGIT)).tanh(),
        },
        committed: branch.plain.is_some(),
    };
    branches.into_iter().map(valued).collect()
}

fn backed_up(moves: &[Move]) -> f32 {
    let best = moves.iter().map(|it| it.value).fold(-1.0, f32::max);
    if best > 0.0 {
        return best * DISCOUNT_PER_PLY;
    }
    let dearest = best.min(-1e-4);
    let share = |it: &Move| (dearest / it.value.min(dearest)).powi(COST_EXPONENT);
    let cost: f32 = moves.iter().filter(|it| !it.committed).map(share).sum();
    dearest * cost.max(1.0).powf(-1.0 / COST_EXPONENT as f32) * DISCOUNT_PER_PLY
}

/// A position after random moves, now and then with some grids committed.
fn opening(judge: &Judge, random: &mut Pcg32) -> Option<FormPosition> {
    let most = *[3, 6, 10, 16, 32].choose(random)?;
    let mut board = BigBoard::new(BigRules::Nested, Player::X);
    for _ in 0..random.random_range(0..=most) {
        board = board.step(board.moves().choose(random)?);
    }
    let mut position = board
        .outcome()
        .is_none()
        .then(|| FormPosition::of(judge.forms, &board))?;
    if random.random_ratio(1, 3) {
        for grid in (0..9).filter(|_| random.random()) {
            position = position.committed(judge.forms, grid).unwrap_or(position);
        }
    }
    Some(position)
}

/// The place of the next move. As in a proof, the winner mostly plays its best and the loser anything.
fn choose(moves: &[Move], slips: f64, random: &mut Pcg32) -> Option<usize> {
    let open: Vec<_> = (0..moves.len())
        .filter(|&place| moves[place].value.abs() < 1.0)
        .collect();
    let liking = |it: &Move| it.value + if it.committed { COMMITMENT_LIKING } else { 0.0 };
    let by_value = |a: &usize, b: &usize| liking(&moves[*a]).total_cmp(&liking(&moves[*b]));
    let best = open.iter().copied().max_by(by_value)?;
    let (draws, chance) = if moves[best].value > 0.0 {
        (1, slips)
    } else {
        (2, 0.5)
    };
    if random.random_bool(chance) {
        open.choose_multiple(random, draws)
            .copied()
            .max_by(by_value)
    } else {
        Some(best)
    }
}

fn sample(judge: &mut Judge, position: &FormPosition, value: f32) -> Sample {
    let features = features(judge.forms, &mut judge.sums, position);
    Sample {
        grids: position.grids,
        features,
        value,
    }
}

/// The position as a sample, if Hold or Target decides it.
fn proven(judge: &mut Judge, position: &FormPosition, hopes: &[Score]) -> Option<Sample> {
    let proof = hopes
        .iter()
        .map(|&hope| judge.confirm(position, hope))
        .find(|&score| is_proof(score))?;
    Some(sample(judge, position, PROVEN * f32::from(proof.signum())))
}

/// Plays until a bound decides the game, and labels each position from the end backwards. The
/// search asks the net before Hold and Target, so some positions that they prove are samples too.
pub fn play(solver: &mut OutcomeSolver, random: &mut Pcg32) -> Vec<Sample> {
    let slips = [0.05, 0.1, 0.15, 0.3][random.random_range(0..4)];
    let mut next =
        opening(&solver.judge, random).filter(|position| solver.judge.evident(position).is_none());
    let mut turns = Vec::new();
    let mut samples = Vec::new();
    let mut later = 0.0;
    while let Some(position) = next {
        if let Some(end) = proven(&mut solver.judge, &position, &[1, -1]) {
            later = end.value;
            samples.push(end);
            break;
        }
        let moves = moves(solver, &position);
        if let Some(other) = moves
            .choose(random)
            .filter(|it| solver.judge.evident(&it.position).is_none())
            && random.random()
        {
            samples.extend(proven(
                &mut solver.judge,
                &other.position,
                &[-other.value.signum() as Score],
            ));
        }
        let played = choose(&moves, slips, random);
        next = played.map(|place| moves[place].position);
        turns.push((position, moves, played));
    }
    for (position, mut moves, played) in turns.into_iter().rev() {
        if let Some(place) = played {
            moves[place].value += HINDSIGHT * (-later - moves[place].value);
        }
        later = backed_up(&moves);
        samples.push(sample(&mut solver.judge, &position, later));
    }
    samples
}
