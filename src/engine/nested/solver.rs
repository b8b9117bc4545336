//! What all searches share, and how a position's moves are listed and scored.

use super::judge::{Judge, LOST, Score, WON, is_proof};
use super::landmarks::{Landmark, Landmarks, covers};
use super::net::OrderingNet;
use super::opening;
use super::position::{FormPosition, KEY_BITS, Key, negatives};
use super::table::FullKeyTable;
use std::sync::Arc;

const SCORE_BITS: u32 = 12;
/// The table keeps work in steps of this many nodes.
const WORK_STEP: u64 = 64;
const MOST_WORK_STEPS: u64 = (1 << (Key::BITS - KEY_BITS - SCORE_BITS)) - 1;
/// The landmarks that a scan passes in the time of one node.
const LANDMARKS_PER_NODE: usize = 8;
/// Between them these keep the dear parts of some tens of seconds of work.
const RECENT_LANDMARKS: usize = 2048;
const LANDMARK_WORK: u64 = 20_000;
/// A larger table of sums loses more to cache misses than it saves.
const MOST_SUM_BYTES: usize = 8 << 20;
/// Hold and Target are tried at once on a move that scores this much. Others wait to be visited.
const WORTH_CONFIRMING: Score = 160;
/// A move this close to the best is also listed with as many commitments as suit it.
const NEARLY_BEST: Score = 48;
/// A further commitment is taken unless it lowers the score this much: the net underrates what it saves.
const COMMITMENT_SLACK: Score = 100;

/// One move, or one move together with a commitment.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    /// What it leads to, seen by the opponent.
    pub position: FormPosition,
    pub key: Key,
    /// For the player who makes the move.
    pub score: Score,
    /// The nodes spent on it so far.
    pub work: u64,
    /// For a commitment, the place among its siblings of the plain move.
    pub plain: Option<u8>,
    grid: u8,
}

/// How a [`OutcomeSolver`] is equipped.
pub struct SolverSetup {
    pub net: Arc<OrderingNet>,
    /// For positions. Sums take up to a quarter as much again.
    pub table_bytes: usize,
    pub landmarks: Landmarks,
    /// The fewest nodes that make a proof a landmark.
    pub landmark_work: u64,
}

pub struct OutcomeSolver {
    pub judge: Judge,
    pub landmarks: Landmarks,
    landmark_work: u64,
    table: FullKeyTable<KEY_BITS, SCORE_BITS>,
    positions_seen: u64,
}

impl OutcomeSolver {
    /// With the built-in net and opening table.
    pub fn new(table_bytes: usize) -> Self {
        Self::with(SolverSetup {
            net: OrderingNet::built_in(),
            table_bytes,
            landmarks: Landmarks::new(opening::built_in(), RECENT_LANDMARKS),
            landmark_work: LANDMARK_WORK,
        })
    }

    pub fn with(setup: SolverSetup) -> Self {
        Self {
            judge: Judge::new(setup.net, (setup.table_bytes / 4).min(MOST_SUM_BYTES)),
            landmarks: setup.landmarks,
            landmark_work: setup.landmark_work,
            table: FullKeyTable::new(setup.table_bytes),
            positions_seen: 0,
        }
    }

    /// Forgets all but the opening table.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn forget(&mut self) {
        self.table.clear();
        self.judge.sums.forget();
        self.landmarks.forget();
    }

    /// The table holds the old net's scores, so it is emptied.
    #[cfg(feature = "lab")]
    pub fn change_net(&mut self, net: Arc<OrderingNet>) {
        self.judge.net = net;
        self.table.clear();
    }

    /// The positions and sums looked at so far.
    pub fn nodes(&self) -> u64 {
        self.positions_seen + self.judge.sums.nodes
    }

    /// A position's score for its mover, and the work behind it.
    #[inline]
    pub fn recall(&self, key: Key) -> Option<(Score, u64)> {
        let value = self.table.get(key)?;
        let score = (value % (1 << SCORE_BITS)) as Score + LOST - 1;
        Some((score, u64::from(value >> SCORE_BITS) * WORK_STEP))
    }

    #[inline]
    pub fn remember(&mut self, key: Key, score: Score, work: u64) {
        let steps = work.div_ceil(WORK_STEP).min(MOST_WORK_STEPS) as u32;
        self.table
            .put(key, steps << SCORE_BITS | (score - LOST + 1) as u32);
    }

    /// Keeps a position that its mover loses, if finding that out took long enough.
    pub fn note_loss(&mut self, position: &FormPosition, work: u64) {
        if work >= self.landmark_work {
            self.landmarks
                .add(negatives(self.judge.forms, &position.grids));
        }
    }

    /// The move that leads to `position`, scored.
    pub fn branch(&mut self, position: FormPosition) -> Branch {
        self.positions_seen += 1;
        let key = position.key();
        let known = self
            .judge
            .evident(&position)
            .map(|score| (score, 0))
            .or_else(|| self.recall(key));
        let (score, work) = known.unwrap_or_else(|| (self.appraise(&position, key), 0));
        Branch {
            position,
            key,
            score: -score,
            work,
            plain: None,
            grid: 0,
        }
    }

    fn appraise(&mut self, position: &FormPosition, key: Key) -> Score {
        self.positions_seen += 1;
        let mut score = self.judge.estimate(position);
        if score < -WORTH_CONFIRMING {
            score = self.judge.confirm(position, score);
        }
        self.remember(key, score, 0);
        score
    }

    /// Appends the branches of a position whose mover does not win at once. It may leave out those
    /// that lose, and once one is seen to win, the others. A `thorough` listing also consults the
    /// landmarks.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn expand(&mut self, position: &FormPosition, thorough: bool, branches: &mut Vec<Branch>) {
        let first = branches.len();
        self.list_moves(position, branches);
        let moves = &mut branches[first..];
        if self.recall_moves(moves) || (thorough && self.match_landmarks(&position.grids, 1, moves))
        {
            return;
        }
        for branch in moves.iter_mut().filter(|branch| branch.score == Score::MIN) {
            branch.score = -self.appraise(&branch.position, branch.key);
            if branch.score == WON {
                return;
            }
        }
        let best = moves
            .iter()
            .map(|branch| branch.score)
            .max()
            .unwrap_or(LOST);
        for place in first..branches.len() {
            let plain = branches[place];
            if plain.score <= 0 {
                continue;
            }
            let committed = plain
                .position
                .committed(self.judge.forms, usize::from(plain.grid));
            let simple = committed.map(|position| self.branch(position));
            let widest = (plain.score >= best - NEARLY_BEST)
                .then(|| self.best_commitment(&plain))
                .flatten();
            let widest =
                widest.filter(|widest| simple.is_none_or(|simple| simple.key != widest.key));
            for branch in [simple, widest].into_iter().flatten() {
                branches.push(Branch {
                    plain: Some((place - first) as u8),
                    ..branch
                });
                if branch.score == WON {
                    return;
                }
            }
        }
    }

    /// The branches of the question whether the move to `position` wins: that move, and a commitment.
    pub fn expand_arrival(&mut self, position: &FormPosition, branches: &mut Vec<Branch>) {
        let mut plain = [self.branch(*position)];
        if !is_proof(plain[0].score) {
            self.match_landmarks(&negatives(self.judge.forms, &position.grids), 0, &mut plain);
        }
        branches.extend(plain);
        if !is_proof(plain[0].score) {
            let committed = self.best_commitment(&plain[0]);
            branches.extend(committed.map(|branch| Branch {
                plain: Some(0),
                ..branch
            }));
        }
    }

    /// Whether a landmark shows that the mover loses.
    pub fn is_landmark_loss(&mut self, position: &FormPosition) -> bool {
        let mut arrival = [self.branch(*position)];
        self.match_landmarks(
            &negatives(self.judge.forms, &position.grids),
            0,
            &mut arrival,
        )
    }

    /// Appends each different move that does not evidently lose. One that is not evidently won has
    /// [`Score::MIN`], which is below every real score.
    #[inline]
    fn list_moves(&mut self, position: &FormPosition, branches: &mut Vec<Branch>) {
        let first = branches.len();
        position
            .children(self.judge.forms)
            .for_each(|(grid, position)| {
                self.positions_seen += 1;
                let score = self
                    .judge
                    .evident(&position)
                    .map_or(Score::MIN, |score| -score);
                if score != LOST {
                    let key = position.key();
                    if branches[first..].iter().all(|other| other.key != key) {
                        branches.push(Branch {
                            position,
                            key,
                            score,
                            work: 0,
                            plain: None,
                            grid: grid as u8,
                        });
                    }
                }
            });
    }

    /// Fills in what the table knows, and says whether a move wins.
    #[inline]
    fn recall_moves(&self, moves: &mut [Branch]) -> bool {
        self.table.prefetch(moves.iter().map(|branch| branch.key));
        moves.iter_mut().any(|branch| {
            if let Some((score, work)) = self.recall(branch.key).filter(|_| branch.score != WON) {
                branch.score = -score;
                branch.work = work;
            }
            branch.score == WON
        })
    }

    /// Says whether a move covers a landmark, which then takes its place. Seen by their maker, the
    /// moves' positions differ from `grids` in at most `spare` grids, erasing aside.
    fn match_landmarks(&mut self, grids: &Landmark, spare: usize, moves: &mut [Branch]) -> bool {
        let forms = self.judge.forms;
        self.positions_seen += (self.landmarks.all().len() / LANDMARKS_PER_NODE) as u64;
        let near = self.landmarks.near(forms, grids, spare);
        moves.iter_mut().any(|branch| {
            let real = negatives(forms, &branch.position.grids);
            let found = near.iter().find(|landmark| covers(forms, &real, landmark));
            if let Some(landmark) = found {
                branch.position = FormPosition::new(forms, negatives(forms, landmark));
                branch.key = branch.position.key();
                branch.score = WON;
            }
            found.is_some()
        })
    }

    /// Commits one grid after another, each time the one that scores best.
    fn best_commitment(&mut self, plain: &Branch) -> Option<Branch> {
        let forms = self.judge.forms;
        let mut best = None::<Branch>;
        while best.is_none_or(|best| best.score != WON) {
            let latest = best.map_or(plain.position, |best| best.position);
            let further = (0..9).filter_map(|grid| latest.committed(forms, grid));
            match further
                .map(|position| self.branch(position))
                .max_by_key(|branch| branch.score)
            {
                Some(next)
                    if best.is_none_or(|best| next.score + COMMITMENT_SLACK > best.score) =>
                {
                    best = Some(next)
                }
                _ => break,
            }
        }
        best
    }
}
