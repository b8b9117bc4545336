//! The best few moves of a 9x9 position, as they are listed beside the board.

use super::hint_label::HintLabel;
use crate::coach::{Rank, Why};
use crate::protocol::{Chances, Explanation, Hint, Verdict};
use crate::rules::{Board, Cell, Player, Position};
use crate::text::t;

const MOVES_LISTED: usize = 3;

/// One row of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMove {
    pub cell: Cell,
    pub player: Player,
    pub place: String,
    pub verdict: Verdict,
    /// The hint as its cell shows it.
    pub text: String,
    pub chances: Chances,
    pub comparison: String,
    /// The play that the engine expects, from this move on. Empty until it has been found.
    pub line: Vec<Cell>,
}

#[derive(Clone, Debug, Default)]
pub struct BestMoves {
    /// The best first.
    moves: Vec<(Why, Option<Vec<Cell>>)>,
}

impl BestMoves {
    /// Classic has none: its nine cells say it all.
    pub fn new(position: Position, hints: &[Hint]) -> Self {
        if position.as_big().is_none() {
            return Self::default();
        }
        let mut ranked = hints.to_vec();
        ranked.sort_by(|a, b| b.verdict.compare(a.verdict));
        let why = |hint: &Hint| Some((Why::new(position, hints, hint.cell, &[])?, None));
        let moves = ranked.iter().take(MOVES_LISTED).filter_map(why).collect();
        Self { moves }
    }

    /// Whether there is a choice, and no move is clearly better than another.
    pub fn are_all_alike(&self) -> bool {
        let best = self.moves.first();
        best.is_some_and(|(why, _)| why.rank == Rank::AllAlike)
    }

    /// The first hint whose line has yet to be found.
    pub fn lacking_line(&self) -> Option<Hint> {
        let lacking = self.moves.iter().find(|(_, line)| line.is_none());
        lacking.map(|(why, _)| why.hint)
    }

    pub fn learn_line(&mut self, Explanation { line: found, .. }: Explanation) {
        let mut moves = self.moves.iter_mut();
        if let Some((_, line)) = moves.find(|(why, _)| found.first() == Some(&why.hint.cell)) {
            *line = Some(found);
        }
    }

    pub fn rows(&self, position: Position, you: Option<Player>) -> Vec<BestMove> {
        let row = |(why, line): &(Why, Option<Vec<Cell>>)| {
            let Hint {
                cell,
                verdict,
                chances,
                ..
            } = why.hint;
            BestMove {
                cell,
                player: position.turn(),
                place: place(position, cell),
                verdict,
                text: HintLabel::new(verdict, position.open_cells().len()).text(),
                chances,
                comparison: why.comparison(you),
                line: line.clone().unwrap_or_default(),
            }
        };
        self.moves.iter().map(row).collect()
    }
}

/// The grid goes without saying where only one can be played in.
fn place(position: Position, cell: Cell) -> String {
    let (grid, square) = (cell.grid(), cell.square());
    if position.as_big().is_some_and(|it| it.playable.len() > 1) {
        t!("best-move-anywhere", grid, square)
    } else {
        t!("best-move-in-grid", square)
    }
}
