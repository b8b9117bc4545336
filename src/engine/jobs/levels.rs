//! The moves of levels 1 to 9 on the 9x9 board. Budgets are in nodes, so a level is the same on a slow phone.
//!
//! A level errs as a person does. On a careless turn it picks what looks best on the
//! board without seeing where that sends the opponent; under Nested, where nothing is
//! sent, it overlooks some of the grids. Otherwise it searches, but not far.

use crate::engine::board::moves::EquivalentMoves;
use crate::engine::budget::Budget;
use crate::engine::net::{LOGIT, Net};
use crate::engine::search::{DECISIVE, Deepening, static_score};
use crate::engine::thread_context::ThreadContext;
use crate::protocol::{Level, Limits};
use crate::rules::{BigBoard, ByRules, Cell, Player, SquareSet};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy, Debug)]
struct Style {
    /// The percentage of turns that are careless.
    careless: u32,
    /// How far it looks on the others, in plies and in nodes.
    plies: i32,
    nodes: u64,
    /// The spread of the noise on each move's score, in tenths of a logit.
    noise: i32,
    /// The extra liking for taking a grid, likewise.
    greed: i32,
}

const fn style(careless: u32, plies: i32, nodes: u64, noise: i32, greed: i32) -> Style {
    Style {
        careless,
        plies,
        nodes,
        noise,
        greed,
    }
}

/// By rung.
const ULTIMATE: [Style; 9] = [
    style(100, 1, 100, 160, 30),
    style(100, 1, 100, 60, 60),
    style(80, 1, 100, 25, 30),
    style(55, 2, 400, 15, 15),
    style(35, 2, 400, 10, 8),
    style(20, 3, 800, 7, 4),
    style(13, 4, 1_500, 4, 0),
    style(7, 81, 3_000, 3, 0),
    style(1, 81, 6_000, 2, 0),
];

/// With fewer draws to hide in, the same habits give wider steps, so the upper rungs are more careless.
const ULTIMATE_COUNT: [Style; 9] = [
    ULTIMATE[0],
    ULTIMATE[1],
    ULTIMATE[2],
    ULTIMATE[3],
    style(39, 2, 400, 11, 8),
    style(26, 3, 800, 8, 4),
    style(18, 4, 1_500, 5, 0),
    style(12, 81, 3_000, 4, 0),
    style(4, 81, 6_000, 3, 0),
];

const NESTED: [Style; 9] = [
    style(100, 1, 100, 200, 60),
    style(100, 1, 100, 80, 60),
    style(56, 1, 100, 38, 24),
    style(31, 2, 400, 26, 17),
    style(14, 2, 400, 18, 10),
    style(14, 3, 1_000, 15, 8),
    style(12, 3, 1_000, 10, 3),
    style(9, 81, 2_000, 6, 0),
    style(3, 81, 5_000, 3, 0),
];

static STYLES: ByRules<[Style; 9]> = ByRules {
    nested: NESTED,
    ultimate: ULTIMATE,
    ultimate_count: ULTIMATE_COUNT,
};

/// A move that hands over the game looks no worse than this to a careless player.
const CARELESS_FLOOR: i32 = -4 * LOGIT;

/// `board` is not finished, and `level` is below [`Level::Best`].
pub fn choose(
    context: &mut ThreadContext,
    board: &BigBoard,
    level: Level,
    seed: u64,
    limits: Limits,
) -> Option<Cell> {
    let style = STYLES[board.rules].get(usize::from(level.rung()) - 1)?;
    play(context, board, style, seed, limits)
}

fn play(
    context: &mut ThreadContext,
    board: &BigBoard,
    style: &Style,
    seed: u64,
    limits: Limits,
) -> Option<Cell> {
    let ThreadContext { net, searcher, .. } = context;
    let mut random = randomness(seed, net.movegen.node(board, Player::X).frame.hash());
    let moves = EquivalentMoves::all(&net.movegen, board);
    let liking = |moves: &EquivalentMoves| {
        let takes_a_grid = moves.board.their_grids != board.my_grids;
        noise(style.noise * LOGIT / 10, &mut random)
            + i32::from(takes_a_grid) * style.greed * LOGIT / 10
    };
    let likings: Vec<_> = moves.iter().map(liking).collect();
    let place = if random.random_ratio(style.careless, 100) {
        let overlooked = SquareSet::from_bits(if board.rules.sends() {
            0
        } else {
            random.random()
        });
        (0..moves.len()).max_by_key(|&place| {
            let score = careless_score(net, &moves[place]);
            let is_seen = moves[place]
                .cells
                .iter()
                .any(|it| !overlooked.contains(it.grid()));
            (score > DECISIVE, is_seen, score + likings[place])
        })
    } else {
        let nodes = Some(limits.nodes.map_or(style.nodes, |it| it.min(style.nodes)));
        let mut budget = Budget::new(Limits { nodes, ..limits });
        searcher.prepare(budget.planned_nodes(), false);
        let roots = moves.iter().map(|moves| moves.node).zip(likings);
        let mut deepening = Deepening::new(net, roots, style.plies);
        // Being stopped leaves the best move so far.
        let _ = deepening.run(searcher, net, &mut budget);
        deepening.ranking().next()
    };
    moves[place?].cells.choose(&mut random).copied()
}

/// A move's static evaluation, averaged over all the grids that the opponent might be sent to.
fn careless_score(net: &mut Net, moves: &EquivalentMoves) -> i32 {
    let board = moves.board;
    if board.playable.is_empty() || !board.rules.sends() {
        return static_score(net, &moves.node).max(CARELESS_FLOOR);
    }
    let sent_to = |grid| {
        let playable = SquareSet::of(grid);
        let node = net.movegen.node(&BigBoard { playable, ..board }, Player::X);
        static_score(net, &node).max(CARELESS_FLOOR)
    };
    board.undecided.iter().map(sent_to).sum::<i32>() / board.undecided.len() as i32
}

/// Bell-shaped, and in integers so that every machine draws the same.
pub fn noise(spread: i32, random: &mut Pcg32) -> i32 {
    let draws = (0..3).map(|_| random.random_range(-spread..=spread));
    draws.sum::<i32>() / 2
}

/// The position is mixed in, so one seed can serve a whole game.
pub fn randomness(seed: u64, position: u64) -> Pcg32 {
    Pcg32::seed_from_u64(seed ^ position.rotate_left(32))
}
