//! The search's constants, and the formulas that they feed. `lab tune` fits them all together.

use super::score::PLY;
use crate::engine::net::Evaluation;

/// Scores are in points and depths in sixteenths of a ply.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "lab", serde(default, deny_unknown_fields))]
pub struct Tuning {
    /// The doubt about a move's score is this...
    pub least_doubt: i32,
    /// ...plus so many 64ths of the net's spread.
    pub spread: i32,
    /// Futility pruning: a move is skipped if it is this many 256ths of its doubt below alpha...
    pub futility: i32,
    /// ...with this many more for each ply of depth.
    pub futility_per_ply: i32,
    /// The reduction for each doubt by which a move trails the best-looking one.
    pub gap_reduction: i32,
    /// Late-move reduction: for each doubling of a move's rank, at a depth of four plies.
    pub late_move_reduction: i32,
    /// Internal iterative reduction: for a node that is not in the table.
    pub internal_reduction: i32,
    /// Singular extension: for each doubt by which the first move leads all others...
    pub singular_extension: i32,
    /// ...up to this much.
    pub most_extension: i32,
    /// Half the width of the first aspiration window.
    pub aspiration: i32,
    /// How much the history heuristic counts in ordering, in 64ths.
    pub history: i32,
    /// How far a move's cached score moves towards what a search of it found, in 64ths.
    pub backup: i32,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            least_doubt: 15,
            spread: 22,
            futility: 94,
            futility_per_ply: 135,
            gap_reduction: 17,
            late_move_reduction: 6,
            internal_reduction: 6,
            singular_extension: 6,
            most_extension: 12,
            aspiration: 75,
            history: 15,
            backup: 20,
        }
    }
}

impl Tuning {
    #[inline]
    fn doubt(&self, evaluation: Evaluation) -> i32 {
        (self.least_doubt + evaluation.spread * self.spread / 64).max(1)
    }

    #[inline]
    pub(super) fn futility_margin(&self, evaluation: Evaluation, depth: i32) -> i32 {
        self.doubt(evaluation) * (self.futility + self.futility_per_ply * depth / PLY) / 256
    }

    /// For a move that is `gap` below the best-looking one.
    #[inline]
    pub(super) fn reduction(&self, evaluation: Evaluation, gap: i32) -> i32 {
        gap * self.gap_reduction / self.doubt(evaluation)
    }

    /// For a move that is `lead` above all others.
    #[inline]
    pub(super) fn extension(&self, evaluation: Evaluation, lead: i32) -> i32 {
        let extension = lead.max(0) * self.singular_extension / self.doubt(evaluation);
        extension.min(self.most_extension)
    }

    #[inline]
    pub(super) fn late_move_reduction(&self, earlier_moves: usize, depth: i32) -> i32 {
        let log_plies = (log2_in_sixteenths(depth) - log2_in_sixteenths(PLY)).max(0);
        log2_in_sixteenths(earlier_moves as i32 + 1) * log_plies * self.late_move_reduction / 512
    }
}

/// A float's bits are its logarithm, near enough, and the same on every machine.
#[inline]
pub fn log2_in_sixteenths(number: i32) -> i32 {
    ((number as f32).to_bits() >> 19) as i32 - (127 << 4)
}
