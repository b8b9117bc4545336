//! Plain Monte Carlo tree search with random playouts: the yardstick opponent.

use crate::arena::{Contestant, Forfeit};
use crate::rules::{BigBoard, Board, Cell, Position, Square, SquareSet, Step};
use rand::{RngCore, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// For scores from 0 to 1.
const EXPLORATION: f32 = 0.7;

struct Node {
    cell: Cell,
    children: std::ops::Range<u32>,
    visits: f32,
    /// For the player who made `cell`.
    points: f32,
}

pub struct Mcts {
    nodes: Vec<Node>,
    random: Pcg64Mcg,
    time: Duration,
    speed: Arc<PlayoutRate>,
}

/// The work of all the searches of a match, which shows how strong a yardstick they were.
#[derive(Default)]
pub struct PlayoutRate {
    playouts: AtomicU64,
    micros: AtomicU64,
}

impl PlayoutRate {
    pub fn playouts_a_second(&self) -> Option<f64> {
        let seconds = self.micros.load(Relaxed) as f64 / 1e6;
        (seconds > 0.0).then(|| self.playouts.load(Relaxed) as f64 / seconds)
    }
}

impl Contestant for Mcts {
    fn choose(&mut self, position: &Position, seed: u64) -> Result<Cell, Forfeit> {
        self.random = Pcg64Mcg::seed_from_u64(seed);
        let cell = position.as_big().and_then(|board| self.search(board));
        cell.ok_or(Forfeit::NoMove)
    }
}

/// Each set's size, and its squares in order.
static MEMBERS: LazyLock<Vec<(u8, [Square; 9])>> = LazyLock::new(|| {
    let members = |set: SquareSet| {
        (
            set.len() as u8,
            std::array::from_fn(|place| set.iter().nth(place).unwrap_or(Square::Centre)),
        )
    };
    (0..512).map(SquareSet::from_bits).map(members).collect()
});

impl Mcts {
    /// `time` is for each move.
    pub fn new(time: Duration, speed: Arc<PlayoutRate>) -> Self {
        Self {
            nodes: Vec::new(),
            random: Pcg64Mcg::seed_from_u64(0),
            time,
            speed,
        }
    }

    /// The most visited move when the time is up.
    fn search(&mut self, board: &BigBoard) -> Option<Cell> {
        let started = Instant::now();
        let mut playouts = 0;
        self.nodes.clear();
        self.nodes.push(Node {
            cell: board.moves().next()?,
            children: 0..0,
            visits: 1.0,
            points: 0.0,
        });
        loop {
            (0..32).for_each(|_| _ = self.visit(0, board));
            playouts += 32;
            if started.elapsed() >= self.time {
                let micros = started.elapsed().as_micros() as u64;
                self.speed.playouts.fetch_add(playouts, Relaxed);
                self.speed.micros.fetch_add(micros, Relaxed);
                let children = self.nodes[0]
                    .children
                    .clone()
                    .map(|child| &self.nodes[child as usize]);
                return children
                    .max_by(|a, b| a.visits.total_cmp(&b.visits))
                    .map(|node| node.cell);
            }
        }
    }

    /// One playout through `place`, scored for the player who moved to it.
    fn visit(&mut self, place: usize, board: &BigBoard) -> f32 {
        let points = if self.nodes[place].visits == 0.0 || board.playable.is_empty() {
            self.play_out(board)
        } else {
            let child = self.select(place, board);
            1.0 - self.visit(child, &board.step(self.nodes[child].cell))
        };
        self.nodes[place].visits += 1.0;
        self.nodes[place].points += points;
        points
    }

    fn select(&mut self, place: usize, board: &BigBoard) -> usize {
        if self.nodes[place].children.is_empty() {
            let first = self.nodes.len();
            self.nodes.extend(board.moves().map(|cell| Node {
                cell,
                children: 0..0,
                visits: 0.0,
                points: 0.0,
            }));
            self.nodes[first..].shuffle(&mut self.random);
            self.nodes[place].children = first as u32..self.nodes.len() as u32;
        }
        let curiosity = EXPLORATION * self.nodes[place].visits.ln().sqrt();
        let mut best = (f32::MIN, place);
        for child in self.nodes[place]
            .children
            .clone()
            .map(|child| child as usize)
        {
            let Node { visits, points, .. } = self.nodes[child];
            if visits == 0.0 {
                return child;
            }
            let promise = (points + curiosity * visits.sqrt()) / visits;
            best = if promise > best.0 {
                (promise, child)
            } else {
                best
            };
        }
        best.1
    }

    fn play_out(&mut self, start: &BigBoard) -> f32 {
        let mut board = *start;
        let members = &MEMBERS[..512];
        let below = |bits: u64, count: u8| (((bits & 0xFFFF) * u64::from(count)) >> 16) as usize;
        while !board.playable.is_empty() {
            let bits = self.random.next_u64();
            let (grid_count, grids) = &members[board.playable.bits()];
            let grid = grids[below(bits, *grid_count)];
            let (count, squares) = &members[board.open.in_grid(grid).bits()];
            // On a free move, redrawing from the fuller grids makes every cell equally likely.
            let place = below(bits >> 16, if *grid_count == 1 { *count } else { 9 });
            if place < usize::from(*count) {
                board = board.step(Cell::within(grid, squares[place]));
            }
        }
        board
            .outcome()
            .and_then(|outcome| outcome.winner())
            .map_or(0.5, |winner| f32::from(u8::from(winner != start.turn)))
    }
}
