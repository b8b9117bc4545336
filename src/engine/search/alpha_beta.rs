//! Fail-soft principal variation search below the root.
//!
//! A node evaluates each of its moves before searching any. That orders them, and a move is
//! searched less deeply the worse it looks, in units of the net's own doubt about it.

use super::cache;
use super::table::{Bound, Entry, NO_MOVE};
use super::{DECISIVE, INFINITY, PLY, Searcher, settled};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::net::{Change, Evaluation, Net, SUREST};
use crate::engine::node::{Child, Node, Tree};
use crate::rules::Square;

pub struct Run<'a> {
    pub memory: &'a mut Searcher,
    pub net: &'a mut Net,
    pub budget: &'a mut Budget,
    pub tree: Tree,
}

/// A move in one integer that sorts by promise: `| promise 24 | grid 4 | square 4 |`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(i32);

impl Move {
    #[inline]
    fn new(grid: Square, square: Square, promise: i32) -> Self {
        Self(promise << 8 | (grid.index() << 4 | square.index()) as i32)
    }

    #[inline]
    fn grid(self) -> usize {
        (self.0 >> 4 & 15).min(8) as usize
    }

    #[inline]
    fn square(self) -> usize {
        (self.0 & 15).min(8) as usize
    }

    #[inline]
    fn number(self) -> u8 {
        (self.grid() * 9 + self.square()) as u8
    }
}

/// The best found so far at one node.
struct Best {
    score: i32,
    number: u8,
}

impl Best {
    const NONE: Self = Self {
        score: -INFINITY,
        number: NO_MOVE,
    };

    #[inline]
    fn offer(&mut self, score: i32, candidate: Move) {
        if score > self.score {
            (self.score, self.number) = (score, candidate.number());
        }
    }
}

/// Scores of wins count plies from the root, but in the tables from their own node.
#[inline]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE {
        score + score.signum() * plies
    } else {
        score
    }
}

impl Run<'_> {
    /// The score of `node` for the side to move: exact between `alpha` and `beta`, else a bound.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn search(
        &mut self,
        node: &Node,
        ply: usize,
        mut depth: i32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let hash = node.frame.hash();
        let line_hash = |grid| match node.frame.target() {
            Some(_) => hash,
            None => cache::hash(&node.frame, grid),
        };
        let stored = self.memory.table.get(hash);
        for grid in node.frame.playable.iter() {
            self.memory.lines[ply][grid.index()] = self.memory.cache.get(line_hash(grid));
        }
        if let Some(entry) = stored.filter(|entry| entry.depth >= depth) {
            let score = shifted(entry.score, -(ply as i32));
            match entry.bound {
                Bound::Lower if score < beta => {}
                Bound::Upper if score > alpha => {}
                _ => return Ok(score),
            }
        }
        let hash_move = stored.map_or(NO_MOVE, |entry| entry.best);
        if stored.is_none() && depth > 3 * PLY {
            depth -= self.memory.tuning.internal_reduction;
        }

        let first = self.memory.moves.len();
        let best = if depth <= PLY {
            self.best_leaf(node, ply, beta)
        } else {
            self.search_moves(node, ply, depth, [alpha, beta], hash_move)?
        };
        self.memory.moves.truncate(first);

        for grid in node.frame.playable.iter() {
            let Searcher { cache, lines, .. } = self.memory;
            cache.put(line_hash(grid), &lines[ply][grid.index()]);
        }
        let bound = match best.score {
            score if score >= beta => Bound::Lower,
            score if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        if bound != Bound::Upper {
            self.reward(node, best.number, depth, 1);
        }
        let entry = Entry {
            score: shifted(best.score, ply as i32),
            depth: depth.max(PLY),
            best: match bound {
                Bound::Upper => hash_move,
                _ => best.number,
            },
            bound,
        };
        self.memory.table.put(hash, entry);
        Ok(best.score)
    }

    /// A frontier node: the best static evaluation, or the first that reaches `beta`.
    #[inline(always)]
    fn best_leaf(&mut self, node: &Node, ply: usize, beta: i32) -> Best {
        let (mut best, first) = (Best::NONE, self.memory.moves.len());
        for grid in node.frame.playable.iter() {
            for square in self.tree.tries(node, grid).iter() {
                let candidate = Move::new(grid, square, self.history(node, grid, square));
                match self.memory.lines[ply][grid.index()].get(square.index()) {
                    Some(known) => best.offer(shifted(known.score, -(ply as i32)), candidate),
                    None => self.memory.moves.push(candidate),
                }
            }
        }
        while best.score < beta
            && let Some(candidate) = self.next_move(first)
        {
            let score = self.evaluate(node, ply, candidate).score;
            best.offer(shifted(score, -(ply as i32)), candidate);
            if best.score < beta {
                self.reward(node, candidate.number(), PLY / 4, -1);
            }
        }
        best
    }

    /// Stacks the moves, all evaluated, and gives the two highest evaluations.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node, ply: usize, hash_move: u8) -> [i32; 2] {
        let [mut top, mut second] = [-INFINITY; 2];
        for grid in node.frame.playable.iter() {
            for square in self.tree.tries(node, grid).iter() {
                let candidate = Move::new(grid, square, 0);
                let Evaluation { score, .. } = (self.memory.lines[ply][grid.index()])
                    .get(square.index())
                    .unwrap_or_else(|| self.evaluate(node, ply, candidate));
                (top, second) = (top.max(score), second.max(top.min(score)));
                let promise = match candidate.number() == hash_move {
                    true => DECISIVE,
                    false => self.history(node, grid, square) * self.memory.tuning.history / 64,
                };
                (self.memory.moves).push(Move::new(grid, square, score + promise));
            }
        }
        [top, second]
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        ply: usize,
        depth: i32,
        [alpha, beta]: [i32; 2],
        hash_move: u8,
    ) -> Result<Best, Stopped> {
        let (mut best, first) = (Best::NONE, self.memory.moves.len());
        let [top, second] = self.list_moves(node, ply, hash_move);
        let mut rank = 0;
        while let Some(candidate) = self.next_move(first) {
            let Some(looks) = self.memory.lines[ply][candidate.grid()].get(candidate.square())
            else {
                unreachable!("every listed move is evaluated");
            };
            let (alpha, tuning) = (alpha.max(best.score), &self.memory.tuning);
            let (doubt, full) = (tuning.doubt(looks), depth - PLY);
            let level = |score: i32| score.clamp(-SUREST, SUREST);
            let trailing = (level(alpha) - looks.score).max(0) * tuning.alpha_reduction;
            let score = if looks.score.abs() > DECISIVE {
                shifted(looks.score, -(ply as i32))
            } else if rank == 0 {
                let lead = (looks.score - second).max(0) * tuning.singular_extension / doubt;
                let full = full + lead.min(tuning.most_extension);
                let surplus = (looks.score - level(beta)).max(0) * tuning.beta_reduction;
                let reduction = match beta == alpha + 1 && beta.abs() < DECISIVE {
                    true => (surplus + trailing) / doubt,
                    false => 0,
                };
                self.descend(node, ply, candidate, looks, full - reduction, [alpha, beta])?
            } else {
                let gap = (top - looks.score) * tuning.gap_reduction;
                let reduction = (gap + trailing) / doubt + tuning.late_move_reduction(rank, depth);
                let null = [alpha, alpha + 1];
                let mut score =
                    self.descend(node, ply, candidate, looks, full - reduction, null)?;
                if score > alpha && reduction > 0 {
                    score = self.descend(node, ply, candidate, looks, full, null)?;
                }
                if score > alpha && score < beta {
                    score = self.descend(node, ply, candidate, looks, full, [alpha, beta])?;
                }
                score
            };
            // A bound says something new only on its own side of the evaluation.
            if score != looks.score
                && looks.score.abs() < DECISIVE
                && (score > alpha || score < looks.score)
                && (score < beta || score > looks.score)
            {
                let step = (level(score) - looks.score) * self.memory.tuning.backup / 64;
                let score = looks.score + step;
                self.memory.lines[ply][candidate.grid()]
                    .set(candidate.square(), Evaluation { score, ..looks });
            }
            best.offer(score, candidate);
            if score >= beta {
                break;
            }
            self.reward(node, candidate.number(), depth / 4, -1);
            rank += 1;
        }
        Ok(best)
    }

    /// The score of a move for the mover, unless it is too shallow or too futile to search.
    #[inline(always)]
    fn descend(
        &mut self,
        node: &Node,
        ply: usize,
        candidate: Move,
        looks: Evaluation,
        depth: i32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stopped> {
        let hope = looks.score + self.memory.tuning.futility_margin(looks, depth);
        if depth <= 0 || (beta == alpha + 1 && hope <= alpha && alpha < DECISIVE) {
            return Ok(looks.score);
        }
        let child = self.child(node, candidate);
        if child.frame.undecided.is_empty() {
            // Of finished games only draws come this far.
            return Ok(0);
        }
        (self.memory.accumulators).enter(ply + 1, Change::new(node, &child));
        Ok(-self.search(&node.enter(&child), ply + 1, depth, [-beta, -alpha])?)
    }

    #[inline(always)]
    fn child(&self, node: &Node, candidate: Move) -> Child {
        let (grid, square) = (candidate.grid(), candidate.square());
        let child = (self.tree).child(node, Square::ALL[grid], Square::ALL[square]);
        debug_assert_eq!(child.number(), candidate.number());
        child
    }

    /// A move's static evaluation, or its result if that is plain. It is kept for the cache.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node, ply: usize, candidate: Move) -> Evaluation {
        let child = self.child(node, candidate);
        let evaluation = if let Some(score) = settled(&self.tree, &child.frame) {
            Evaluation { score, spread: 0 }
        } else {
            self.budget.count();
            let accumulator = (self.memory.accumulators).get(self.net, ply, child.frame.turn());
            self.net.evaluate_move(accumulator, node, &child)
        };
        self.memory.lines[ply][candidate.grid()].set(candidate.square(), evaluation);
        evaluation
    }

    /// Takes the most promising of the moves stacked from `first` on.
    #[inline(always)]
    fn next_move(&mut self, first: usize) -> Option<Move> {
        let (last, rest) = self.memory.moves[first..].split_last_mut()?;
        // One pass that carries the best to the end, without branches.
        let best = rest.iter_mut().fold(last.0, |best, other| {
            let higher = best.max(other.0);
            other.0 = best.min(other.0);
            higher
        });
        self.memory.moves.pop();
        Some(Move(best))
    }

    #[inline]
    fn history(&self, node: &Node, grid: Square, square: Square) -> i32 {
        self.memory.history[node.frame.turn()][grid.index() * 9 + square.index()].into()
    }

    /// The history heuristic, with gravity: a record moves less the nearer it is to the limit.
    #[inline]
    fn reward(&mut self, node: &Node, number: u8, depth: i32, sign: i32) {
        const LIMIT: i32 = 512;
        if let Some(record) = self.memory.history[node.frame.turn()].get_mut(usize::from(number)) {
            let step = depth.clamp(1, LIMIT / 4);
            *record += (sign * step - i32::from(*record) * step / LIMIT) as i16;
        }
    }
}
