//! Why a move is good or bad, as a sentence and a drawing.

use super::play::Play;
use super::point::{self, Point};
use super::{Assessment, Drawing, Kind, sentences, voice::Voice};
use crate::protocol::{Explanation, Hint, Verdict};
use crate::rules::{Board, Cell, Player, Position};

/// The engine's lines for a mistake and for the better move, each starting with
/// that move. Either may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines<'a> {
    pub played: &'a [Cell],
    pub better: &'a [Cell],
}

/// In each sentence the side given as `you` is "you".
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
        let (played, better) = plays(position, assessment, lines)?;
        Some(Self::new(
            point::against(&played, Some(&better)),
            &played,
            you,
        ))
    }

    /// What the better move does, if the move played is a mistake.
    pub fn for_better(
        position: Position,
        assessment: &Assessment,
        lines: Lines<'_>,
        you: Option<Player>,
    ) -> Option<Self> {
        let (played, better) = plays(position, assessment, lines)?;
        Some(Self::new(
            point::in_favour(&better, Some(&played)),
            &better,
            you,
        ))
    }

    /// The point of a Why? line. `None` if its first move cannot be played.
    pub fn for_line(
        position: Position,
        explanation: &Explanation,
        you: Option<Player>,
    ) -> Option<Self> {
        let (cell, verdict) = (*explanation.line.first()?, explanation.verdict);
        let play = Play::new(position, Hint { cell, verdict }, &explanation.line, None)?;
        let point = match verdict {
            Verdict::Win { .. } | Verdict::Draw { .. } => point::in_favour(&play, None),
            Verdict::Loss { .. } => point::against(&play, None),
            Verdict::Estimate { permille } => {
                match (point::in_favour(&play, None), point::against(&play, None)) {
                    (Point::Line, against) => against,
                    (_, against) if permille < 500 && against != Point::Line => against,
                    (in_favour, _) => in_favour,
                }
            }
        };
        Some(Self::new(point, &play, you))
    }

    pub(super) fn new(point: Point, play: &Play, you: Option<Player>) -> Self {
        Self {
            kind: point.kind(play.position.variant()),
            sentence: sentences::of(point, play, Voice { you }),
            drawing: Drawing::of(point, play),
        }
    }
}

fn plays(position: Position, assessment: &Assessment, lines: Lines<'_>) -> Option<(Play, Play)> {
    let played = Play::new(
        position,
        assessment.played(),
        lines.played,
        assessment.reply(),
    )?;
    Some((
        played,
        Play::new(position, assessment.better()?, lines.better, None)?,
    ))
}
