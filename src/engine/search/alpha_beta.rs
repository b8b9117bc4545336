//! Fail-soft principal variation search below the root.
//!
//! A node evaluates each of its moves before searching any. That orders them, and a move is
//! searched less deeply the worse it looks, in units of the net's own doubt about it.

use super::cache;
use super::ordering::Move;
use super::score::{DECISIVE, INFINITY, PLY, settled, shifted};
use super::searcher::Searcher;
use super::table::{Bound, Entry, NO_MOVE};
use crate::engine::board::node::{Child, MoveGen, Node};
use crate::engine::budget::{Budget, Stopped};
use crate::engine::net::{Change, Evaluation, Net, SUREST};
use crate::rules::Square;

/// Alpha and beta.
type Window = [i32; 2];

impl Searcher {
    /// The score of the root move that leads to `node`, exact only between `alpha` and `beta`.
    pub fn score(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        node: &Node,
        depth: i32,
        [alpha, beta]: Window,
    ) -> Result<i32, Stopped> {
        budget.spend()?;
        if let Some(score) = settled(&net.movegen, &node.frame) {
            return Ok(score);
        }
        self.accumulators.start(node);
        self.moves.truncate(0);
        let mut run = Run {
            movegen: net.movegen,
            memory: self,
            net,
            budget,
        };
        Ok(-run.search(node, 1, depth, [-beta, -alpha])?)
    }

    /// As [`Searcher::score`] with no window, but quicker when the score is near `guess`.
    pub fn exact_score(
        &mut self,
        net: &mut Net,
        budget: &mut Budget,
        node: &Node,
        depth: i32,
        guess: i32,
    ) -> Result<i32, Stopped> {
        let mut margin = self.tuning.aspiration;
        let mut window = [guess - margin, guess + margin];
        loop {
            let score = self.score(net, budget, node, depth, window)?;
            margin *= 3;
            match window {
                [alpha, _] if score <= alpha => window[0] = (score - margin).max(-INFINITY),
                [_, beta] if score >= beta => window[1] = (score + margin).min(INFINITY),
                _ => return Ok(score),
            }
        }
    }
}

/// One search, from one root move.
struct Run<'a> {
    memory: &'a mut Searcher,
    net: &'a mut Net,
    budget: &'a mut Budget,
    movegen: MoveGen,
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
            self.score = score;
            self.number = candidate.number();
        }
    }
}

/// A move's evaluation, moved `share` 64ths of the way to the `score` that a search of it gave.
/// A bound says something new only on its own side of the evaluation.
#[inline]
fn backed_up(looks: Evaluation, score: i32, [alpha, beta]: Window, share: i32) -> Evaluation {
    let is_news = looks.score.abs() < DECISIVE
        && (score > alpha || score < looks.score)
        && (score < beta || score > looks.score);
    let step = (score.clamp(-SUREST, SUREST) - looks.score) * share / 64;
    Evaluation {
        score: looks.score + if is_news { step } else { 0 },
        ..looks
    }
}

impl Run<'_> {
    /// The score of `node` for the side to move: exact inside the window, else a bound.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn search(
        &mut self,
        node: &Node,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor was just seen to have both.
            return unsafe { self.visit_with_avx2(node, ply, depth, window) };
        }
        self.visit_anywhere(node, ply, depth, window)
    }

    /// A second copy of the search, into which the compiler can fold the AVX2 kernel.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi2")]
    fn visit_with_avx2(
        &mut self,
        node: &Node,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.visit(node, ply, depth, window)
    }

    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn visit_anywhere(
        &mut self,
        node: &Node,
        ply: usize,
        depth: i32,
        window: Window,
    ) -> Result<i32, Stopped> {
        self.visit(node, ply, depth, window)
    }

    #[inline(always)]
    fn visit(
        &mut self,
        node: &Node,
        ply: usize,
        mut depth: i32,
        [alpha, beta]: Window,
    ) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let hash = node.frame.hash();
        let line_hash = |grid| match node.frame.target() {
            Some(_) => hash,
            None => cache::hash(&node.frame, grid),
        };
        let stored = self.memory.table.get(hash);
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
        for grid in node.frame.playable.iter() {
            let line = self.memory.cache.get(line_hash(grid));
            self.net
                .prefetch(node, grid, self.movegen.tries(node, grid) & line.unknown());
            self.memory.lines[ply][grid.index()] = line;
        }

        let height = self.memory.moves.height();
        let best = if depth <= PLY {
            self.best_leaf(node, ply, beta)
        } else {
            self.search_moves(node, ply, depth, [alpha, beta], hash_move)?
        };
        self.memory.moves.truncate(height);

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
            self.memory
                .history
                .reward(node.frame.mover(), best.number, depth);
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
        let mut best = Best::NONE;
        let height = self.memory.moves.height();
        let side = node.frame.mover();
        let score = |looks: Evaluation| shifted(looks.score, -(ply as i32));
        for grid in node.frame.playable.iter() {
            for square in self.movegen.tries(node, grid).iter() {
                let candidate = Move::new(grid, square);
                let memory = &mut *self.memory;
                match memory.lines[ply][grid.index()].get(square.index()) {
                    Some(known) => best.offer(score(known), candidate),
                    None => memory
                        .moves
                        .push(candidate, memory.history.get(side, candidate)),
                }
            }
        }
        while best.score < beta
            && let Some(candidate) = self.memory.moves.take_best(height)
        {
            best.offer(score(self.evaluate(node, ply, candidate)), candidate);
            if best.score < beta {
                self.memory
                    .history
                    .reward(side, candidate.number(), -PLY / 4);
            }
        }
        best
    }

    /// Stacks the moves, all evaluated, and gives the two highest evaluations.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node, ply: usize, hash_move: u8) -> [i32; 2] {
        let [mut top, mut second] = [-INFINITY; 2];
        for grid in node.frame.playable.iter() {
            for square in self.movegen.tries(node, grid).iter() {
                let candidate = Move::new(grid, square);
                let score = match self.memory.lines[ply][grid.index()].get(square.index()) {
                    Some(known) => known.score,
                    None => self.evaluate(node, ply, candidate).score,
                };
                (top, second) = (top.max(score), second.max(top.min(score)));
                let history = self.memory.history.get(node.frame.mover(), candidate);
                let bonus = if candidate.number() == hash_move {
                    DECISIVE
                } else {
                    history * self.memory.tuning.history / 64
                };
                self.memory.moves.push(candidate, score + bonus);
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
        [alpha, beta]: Window,
        hash_move: u8,
    ) -> Result<Best, Stopped> {
        let mut best = Best::NONE;
        let height = self.memory.moves.height();
        let [top, second] = self.list_moves(node, ply, hash_move);
        let tuning = self.memory.tuning;
        let full = depth - PLY;
        let mut rank = 0;
        while let Some(candidate) = self.memory.moves.take_best(height) {
            let looks = self.memory.lines[ply][candidate.grid()]
                .get(candidate.square())
                .expect("every listed move is evaluated");
            let alpha = alpha.max(best.score);
            let window = [alpha, beta];
            let null = [alpha, alpha + 1];
            let score = if looks.score.abs() > DECISIVE {
                shifted(looks.score, -(ply as i32))
            } else if rank == 0 {
                let extension = tuning.extension(looks, looks.score - second);
                self.descend(node, ply, candidate, looks, full + extension, window)?
            } else {
                let reduction = tuning.reduction(looks, top - looks.score)
                    + tuning.late_move_reduction(rank, depth);
                let mut score =
                    self.descend(node, ply, candidate, looks, full - reduction, null)?;
                if score > alpha && reduction > 0 {
                    score = self.descend(node, ply, candidate, looks, full, null)?;
                }
                if score > alpha && score < beta {
                    score = self.descend(node, ply, candidate, looks, full, window)?;
                }
                score
            };
            self.memory.lines[ply][candidate.grid()].set(
                candidate.square(),
                backed_up(looks, score, window, tuning.backup),
            );
            best.offer(score, candidate);
            if score >= beta {
                break;
            }
            self.memory
                .history
                .reward(node.frame.mover(), candidate.number(), -depth / 4);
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
        [alpha, beta]: Window,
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
        let memory = &mut *self.memory;
        let hash = child.frame.hash();
        memory.table.prefetch(hash);
        memory.cache.prefetch(hash);
        // The child will most likely need its accumulator, and the work hides the wait for memory.
        memory
            .accumulators
            .enter(ply + 1, Change::new(node, &child));
        memory
            .accumulators
            .get(self.net, ply + 1, node.frame.mover());
        Ok(-self.search(&node.enter(&child), ply + 1, depth, [-beta, -alpha])?)
    }

    #[inline(always)]
    fn child(&self, node: &Node, candidate: Move) -> Child {
        let grid = candidate.grid();
        let square = candidate.square();
        let child = self
            .movegen
            .child(node, Square::ALL[grid], Square::ALL[square]);
        debug_assert_eq!(child.number(), candidate.number());
        child
    }

    /// A move's static evaluation, or its result if that is plain. It is kept for the cache.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node, ply: usize, candidate: Move) -> Evaluation {
        let child = self.child(node, candidate);
        let evaluation = if let Some(score) = settled(&self.movegen, &child.frame) {
            Evaluation { score, spread: 0 }
        } else {
            self.budget.count();
            let accumulator = self
                .memory
                .accumulators
                .get(self.net, ply, child.frame.mover());
            self.net.evaluate_move(accumulator, node, &child)
        };
        self.memory.lines[ply][candidate.grid()].set(candidate.square(), evaluation);
        evaluation
    }
}
