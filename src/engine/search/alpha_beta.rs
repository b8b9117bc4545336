//! The search below the root.
//!
//! A node judges each of its moves with the net before searching any. That
//! orders them, and a move is searched less deeply the worse it looks.

use super::table::{Bound, Entry};
use super::{DECISIVE, INFINITY, PLY, Searcher, lateness, settled};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::net::Net;
use crate::engine::node::{Child, Node, Tree};

const NO_MOVE: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct Move {
    child: Child,
    /// The net's opinion, for the mover.
    value: i32,
    order: i32,
}

pub struct Run<'a> {
    pub memory: &'a mut Searcher,
    pub net: &'a mut Net,
    pub budget: &'a mut Budget,
    pub tree: Tree,
}

/// The best found so far at one node.
struct Best {
    score: i32,
    number: u8,
}

impl Best {
    #[inline]
    fn offer(&mut self, score: i32, child: &Child) {
        if score > self.score {
            *self = Self {
                score,
                number: child.number(),
            };
        }
    }
}

/// Whose sums a node needs. A last ply judges moves only as the side after it sees them.
#[inline]
pub fn sides_needed(turn: usize, depth: i32) -> std::ops::Range<usize> {
    if depth <= PLY {
        1 - turn..2 - turn
    } else {
        0..2
    }
}

/// Scores of wins count plies from the root, but in the table from their own node.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > DECISIVE {
        score + score.signum() * plies
    } else {
        score
    }
}

impl Run<'_> {
    /// The sums for `node` are in place at `ply`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn search(
        &mut self,
        node: &Node,
        ply: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let hash = node.frame.hash();
        let stored = self.memory.table.get(hash);
        if let Some(entry) = stored.filter(|entry| i32::from(entry.depth) >= depth) {
            let score = shifted(i32::from(entry.score), -ply);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }
        let remembered = stored.map_or(NO_MOVE, |entry| entry.best);
        let depth = if stored.is_none() && depth > 3 * PLY {
            depth - self.memory.tuning.unfamiliar
        } else {
            depth
        };

        let first = self.memory.moves.len();
        let mut best = self.list_moves(node, ply, remembered);
        if best.score < beta {
            if depth <= PLY {
                self.judge_leaves(node, ply, first, beta, &mut best);
            } else {
                self.search_moves(node, ply, depth, first, [alpha, beta], &mut best)?;
            }
        }
        self.memory.moves.truncate(first);

        let bound = match best.score {
            score if score >= beta => Bound::AtLeast,
            score if score > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        if bound != Bound::AtMost {
            self.reward(node, best.number, depth, 1);
        }
        let number = if bound == Bound::AtMost && depth > PLY {
            remembered
        } else {
            best.number
        };
        let entry = Entry {
            score: shifted(best.score, ply) as i16,
            depth: depth.max(PLY) as i16,
            best: number,
            bound,
        };
        self.memory.table.put(hash, entry);
        Ok(best.score)
    }

    /// Stacks the moves that need judging, and gives the best of those that do not.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node, ply: i32, remembered: u8) -> Best {
        let mut best = Best {
            score: -INFINITY,
            number: NO_MOVE,
        };
        for grid in node.frame.playable.iter() {
            for square in self.tree.tries(node, grid).iter() {
                let child = self.tree.child(node, grid, square);
                if let Some(score) = settled(&self.tree, &child.frame, ply) {
                    best.offer(score, &child);
                    continue;
                }
                let record =
                    i32::from(self.memory.history[node.frame.turn()][usize::from(child.number())]);
                let order = if child.number() == remembered {
                    INFINITY
                } else {
                    record
                };
                self.memory.moves.push(Move {
                    child,
                    value: 0,
                    order,
                });
            }
        }
        best
    }

    #[inline(always)]
    fn judge(&mut self, node: &Node, ply: i32, place: usize) -> i32 {
        self.budget.count();
        let child = &self.memory.moves[place].child;
        self.net.judge(
            &self.memory.sums[ply as usize][child.frame.turn()],
            node,
            child,
        )
    }

    /// Brings the most promising move from `place` onwards to `place`.
    #[inline(always)]
    fn bring_forward(&mut self, place: usize) {
        let rest = &mut self.memory.moves[place..];
        let ranked = rest
            .iter()
            .enumerate()
            .map(|(i, candidate)| candidate.order << 8 | (255 - i as i32));
        rest.swap(
            0,
            ranked.max().map_or(0, |rank| 255 - (rank & 255) as usize),
        );
    }

    #[inline(always)]
    fn judge_leaves(&mut self, node: &Node, ply: i32, first: usize, beta: i32, best: &mut Best) {
        for place in first..self.memory.moves.len() {
            self.bring_forward(place);
            let score = self.judge(node, ply, place);
            let child = self.memory.moves[place].child;
            best.offer(score, &child);
            if score >= beta {
                return;
            }
            self.reward(node, child.number(), PLY / 4, -1);
        }
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        ply: i32,
        depth: i32,
        first: usize,
        [alpha, beta]: [i32; 2],
        best: &mut Best,
    ) -> Result<(), Stopped> {
        let (end, tuning) = (self.memory.moves.len(), self.memory.tuning);
        let full = depth - PLY + if end == first + 1 { tuning.forced } else { 0 };
        let (mut judged, mut top) = (first, -INFINITY);
        for place in first..end {
            if place == judged {
                // The remembered move often cuts off, so the others are judged only after it.
                self.bring_forward(place);
                judged = if self.memory.moves[place].order == INFINITY {
                    place + 1
                } else {
                    end
                };
                for unjudged in place..judged {
                    let value = self.judge(node, ply, unjudged);
                    let candidate = &mut self.memory.moves[unjudged];
                    candidate.value = value;
                    candidate.order = value + candidate.order * tuning.history / 64;
                }
            }
            if judged == end {
                self.bring_forward(place);
            }
            let Move { child, value, .. } = self.memory.moves[place];
            top = top.max(value);
            let alpha = alpha.max(best.score);
            let score = if place == first {
                self.descend(node, &child, value, ply, full, [alpha, beta])?
            } else {
                let reduction = (top - value) * PLY / tuning.gap_per_ply
                    + lateness(place - first, depth) * tuning.lateness / 64;
                let mut score = self.descend(
                    node,
                    &child,
                    value,
                    ply,
                    full - reduction,
                    [alpha, alpha + 1],
                )?;
                if score > alpha && reduction > 0 {
                    score = self.descend(node, &child, value, ply, full, [alpha, alpha + 1])?;
                }
                if score > alpha && score < beta {
                    score = self.descend(node, &child, value, ply, full, [alpha, beta])?;
                }
                score
            };
            best.offer(score, &child);
            if score >= beta {
                break;
            }
            self.reward(node, child.number(), depth / 4, -1);
        }
        Ok(())
    }

    /// The score of `child` for the mover, who by the net would have `value`.
    #[inline]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn descend(
        &mut self,
        node: &Node,
        child: &Child,
        value: i32,
        ply: i32,
        depth: i32,
        [alpha, beta]: [i32; 2],
    ) -> Result<i32, Stopped> {
        let tuning = &self.memory.tuning;
        let margin = tuning.futility + tuning.futility_per_ply * depth / PLY;
        if depth <= 0 || (beta == alpha + 1 && value + margin <= alpha && alpha < DECISIVE) {
            return Ok(value);
        }
        let (path, ahead) = self.memory.sums.split_at_mut(ply as usize + 1);
        for side in sides_needed(child.frame.turn(), depth) {
            self.net.update(
                &mut ahead[0][side],
                &path[ply as usize][side],
                node,
                child,
                side,
            );
        }
        Ok(-self.search(&node.enter(child), ply + 1, depth, -beta, -alpha)?)
    }

    #[inline]
    fn reward(&mut self, node: &Node, number: u8, depth: i32, sign: i32) {
        const LIMIT: i32 = 512;
        if let Some(record) = self.memory.history[node.frame.turn()].get_mut(usize::from(number)) {
            let step = depth.clamp(1, LIMIT / 4);
            *record += (sign * step - i32::from(*record) * step / LIMIT) as i16;
        }
    }
}
