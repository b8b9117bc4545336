//! Why a move is good or bad, as a sentence and a drawing.

use super::ideas::{self, Idea};
use super::voice::{Voice, capitalised};
use super::{Assessment, Kind, assessment::permille, facts};
use crate::protocol::{Explanation, Hint, Verdict};
use crate::rules::{Board, Cell, Player, Position, Square};

/// What to draw, over the board as it was before the move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The moves that the sentence speaks of, in order, starting with the move itself.
    pub marks: Vec<(Cell, Player)>,
    /// Empty cells to point at, such as threats.
    pub cells: Vec<Cell>,
    pub grids: Vec<Square>,
    /// Arrows, each from a cell to the grid that it sends to.
    pub sends: Vec<(Cell, Square)>,
}

impl Drawing {
    pub(super) fn of_moves(position: Position, moves: &[Cell]) -> Self {
        let turns = facts::positions(position, moves)
            .into_iter()
            .map(|it| it.turn());
        Self {
            marks: moves.iter().copied().zip(turns).collect(),
            ..Self::default()
        }
    }
}

/// The engine's lines for a mistake and for the better move, each starting with
/// that move. Either may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines<'a> {
    pub played: &'a [Cell],
    pub better: &'a [Cell],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: Kind,
    pub sentence: String,
    pub drawing: Drawing,
}

impl Reason {
    /// What is wrong with the move, if it is a mistake. It neither names nor draws the
    /// better move, so that the player can still look for it.
    pub fn for_mistake(
        position: Position,
        assessment: &Assessment,
        lines: Lines<'_>,
        you: Option<Player>,
    ) -> Option<Self> {
        let (played, voice) = (assessment.played(), Voice { you });
        assessment.better()?;
        position.check(played.cell).ok()?;
        let idea = ideas::concession(position, played.cell, voice);
        Some(Self::new(position, played, lines.played, idea, voice))
    }

    /// What the better move does, if the move played is a mistake.
    pub fn for_better(
        position: Position,
        assessment: &Assessment,
        lines: Lines<'_>,
        you: Option<Player>,
    ) -> Option<Self> {
        let better = assessment.better()?;
        position.check(better.cell).ok()?;
        let idea = ideas::achievement(position, better.cell);
        Some(Self::new(
            position,
            better,
            lines.better,
            idea,
            Voice { you },
        ))
    }

    /// The point of a Why? line. `None` if its first move cannot be played.
    pub fn for_line(
        position: Position,
        explanation: &Explanation,
        you: Option<Player>,
    ) -> Option<Self> {
        let (cell, verdict, voice) = (
            *explanation.line.first()?,
            explanation.verdict,
            Voice { you },
        );
        position.check(cell).ok()?;
        let idea = match permille(verdict) {
            500.. => ideas::achievement(position, cell),
            _ => ideas::concession(position, cell, voice),
        };
        Some(Self::new(
            position,
            Hint { cell, verdict },
            &explanation.line,
            idea,
            voice,
        ))
    }

    fn new(
        position: Position,
        hint: Hint,
        line: &[Cell],
        idea: Option<Idea>,
        voice: Voice,
    ) -> Self {
        let mover = position.turn();
        let Idea {
            kind,
            phrase,
            drawing,
        } = idea.unwrap_or_else(|| Idea {
            kind: Kind::Line,
            phrase: match hint.verdict {
                Verdict::Win { .. } => "win with best play".to_owned(),
                Verdict::Draw { .. } => "draw with best play".to_owned(),
                Verdict::Loss { .. } => "lose against best play".to_owned(),
                estimate => format!("score an estimated {estimate}"),
            },
            drawing: Drawing::of_moves(position, line.get(..3).unwrap_or(&[hint.cell])),
        });
        let sentence = capitalised(format!("{}.", voice.does(mover, &phrase)));
        Self {
            kind,
            sentence,
            drawing,
        }
    }
}
