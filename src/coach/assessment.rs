//! What is known of one move that was played, and the judgement that follows.

use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Outcome, Player, Position};

/// Estimates within this many thousandths of the expected score count as equal.
const NOISE: u16 = 30;
/// A move is weak if it gives up this many thousandths, in a game that is still open.
const WEAK_DROP: u16 = 150;
/// A game is open while the best move scores at least this, and the move played
/// concedes at least this.
const FIGHTING_CHANCE: u16 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    Best,
    Good,
    /// Clearly worse than another move, though only by estimates.
    Weak,
    /// It provably lost a win or a draw.
    Error,
}

impl Judgement {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Weak => "weak",
            Self::Error => "error",
        }
    }

    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Weak | Self::Error)
    }
}

/// Who stands better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// X's expected score in thousandths.
    pub x_permille: u16,
    pub proven: bool,
}

impl Standing {
    /// From what a move by `player` is worth.
    pub fn new(player: Player, verdict: Verdict) -> Self {
        let x_permille = match player {
            Player::X => permille(verdict),
            Player::O => 1000 - permille(verdict),
        };
        let proven = verdict.is_proven();
        Self { x_permille, proven }
    }

    /// The standing at `position`, from its result or else from its `hints`.
    pub fn at(position: Position, hints: &[Hint]) -> Option<Self> {
        let (plies, exact) = (0, true);
        Some(match position.outcome() {
            Some(Outcome::Win(winner)) => Self::new(winner, Verdict::Win { plies, exact }),
            Some(Outcome::Draw) => Self::new(Player::X, Verdict::Draw { plies: None }),
            None => {
                let any = Assessment::new(position, hints.first()?.cell, hints)?;
                Self::new(position.turn(), any.value())
            }
        })
    }
}

/// One move beside the others that could have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub(super) played: Hint,
    /// The best of the other moves.
    pub(super) rival: Option<Hint>,
    /// Another move that is proven to draw, in case the rival is only an estimate.
    pub(super) drawing: Option<Cell>,
    pub(super) others_proven: bool,
    pub(super) reply: Option<Cell>,
    /// How many times a review has asked the engine about the position.
    pub(super) looks: u8,
}

impl Assessment {
    /// `None` unless `cell` is legal and `hints`, those of `position`, cover it.
    pub fn new(position: Position, cell: Cell, hints: &[Hint]) -> Option<Self> {
        position.check(cell).ok()?;
        let others = || hints.iter().copied().filter(|hint| hint.cell != cell);
        let draws = |hint: &Hint| matches!(hint.verdict, Verdict::Draw { .. });
        Some(Self {
            played: *hints.iter().find(|hint| hint.cell == cell)?,
            rival: others().reduce(preferred),
            drawing: others().find(draws).map(|hint| hint.cell),
            others_proven: others().all(|hint| hint.verdict.is_proven()),
            reply: None,
            looks: 0,
        })
    }

    /// Takes in the hints of `after`, the position that the move led to.
    #[must_use]
    pub fn sharpened(self, after: Position, hints: &[Hint]) -> Self {
        let next = (hints.first()).and_then(|any| Self::new(after, any.cell, hints));
        next.map_or(self, |next| self.followed_by(&next))
    }

    /// A proof of the next position proves this move. An estimate of it is a second
    /// opinion, and the move gets the benefit of the doubt.
    pub(super) fn followed_by(mut self, next: &Self) -> Self {
        let seen_from_here = match next.value_of_last_move() {
            Verdict::Estimate { permille: second } => Verdict::Estimate {
                permille: second.max(permille(self.played.verdict)),
            },
            proven => proven,
        };
        if !self.played.verdict.is_proven() {
            self.played.verdict = seen_from_here;
        }
        self.reply = Some(next.best().cell);
        self
    }

    pub fn played(&self) -> Hint {
        self.played
    }

    /// The best move known, which may be the one played.
    pub fn best(&self) -> Hint {
        (self.rival).map_or(self.played, |rival| preferred(self.played, rival))
    }

    /// The opponent's best answer, once the assessment has been sharpened.
    pub fn reply(&self) -> Option<Cell> {
        self.reply
    }

    /// What the position was worth to the mover. Short of a win, it is proven only if every move is.
    pub fn value(&self) -> Verdict {
        let all_proven = self.others_proven && self.played.verdict.is_proven();
        match self.best().verdict {
            Verdict::Draw { .. } if !all_proven => Verdict::Estimate { permille: 500 },
            verdict => verdict,
        }
    }

    /// What the move that led to this position was worth to the player who made it.
    pub(super) fn value_of_last_move(&self) -> Verdict {
        let longer = |plies: u8| plies.saturating_add(1);
        match self.value() {
            // A faster win may hide among the moves that are not exact.
            Verdict::Win { plies, .. } => Verdict::Loss {
                plies: longer(plies),
                exact: false,
            },
            Verdict::Loss { plies, exact } => Verdict::Win {
                plies: longer(plies),
                exact,
            },
            Verdict::Draw { plies } => Verdict::Draw {
                plies: plies.map(longer),
            },
            estimate => Verdict::Estimate {
                permille: 1000 - permille(estimate),
            },
        }
    }

    /// A move whose proven outcome beats the proven outcome of the one played.
    fn provably_better(&self) -> Option<Hint> {
        let verdict = Verdict::Draw { plies: None };
        let sure = (self.rival.filter(|rival| rival.verdict.is_proven()))
            .or(self.drawing.map(|cell| Hint { cell, verdict }))?;
        let played = self.played.verdict;
        (played.is_proven() && permille(sure.verdict) > permille(played)).then_some(sure)
    }

    /// The expected score given up, in thousandths.
    pub fn cost(&self) -> u16 {
        permille(self.best().verdict) - permille(self.played.verdict)
    }

    pub fn judgement(&self) -> Judgement {
        let (played, best) = (self.played.verdict, self.best().verdict);
        let open = permille(best) >= FIGHTING_CHANCE && permille(played) <= 1000 - FIGHTING_CHANCE;
        // Between two proofs of one outcome, only an exact distance shows that one is worse.
        let lesser = match played {
            Verdict::Win { exact, .. } => {
                played.compare(best).is_lt() && (exact || best.is_exact())
            }
            Verdict::Loss { .. } => {
                played.compare(best).is_lt() && (best.is_exact() || !best.is_proven())
            }
            _ => false,
        };
        match self.cost() {
            _ if self.provably_better().is_some() => Judgement::Error,
            WEAK_DROP.. if open => Judgement::Weak,
            cost if cost > NOISE || lesser => Judgement::Good,
            _ => Judgement::Best,
        }
    }

    /// What to play instead, if the move was a mistake.
    pub fn better(&self) -> Option<Hint> {
        let weak = self.judgement() == Judgement::Weak;
        self.provably_better().or(weak.then(|| self.best()))
    }

    /// In thousandths: half at a cost of [`WEAK_DROP`]. `None` where there was
    /// nothing to get wrong: a forced move, or a position proven lost.
    pub(super) fn accuracy(&self) -> Option<u32> {
        let half = u32::from(WEAK_DROP - NOISE).pow(2);
        let cost = u32::from(self.cost().saturating_sub(NOISE));
        let lost = matches!(self.value(), Verdict::Loss { .. });
        (self.rival.is_some() && !lost).then(|| 1000 * half / (half + cost * cost))
    }
}

/// The better of two hints, or the first of two equals.
fn preferred(first: Hint, second: Hint) -> Hint {
    if second.verdict.compare(first.verdict).is_gt() {
        second
    } else {
        first
    }
}

/// The mover's expected score in thousandths.
pub(super) fn permille(verdict: Verdict) -> u16 {
    (verdict.score() * 1000.0 + 0.5) as u16
}
