//! What is known of one move that was played, and the judgement that follows.

use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Position};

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
    /// The mean score of all the moves, in thousandths. The first stored form lacks it.
    pub(super) average: Option<u16>,
    /// How many times a review has asked the engine about the position.
    pub(super) looks: u8,
}

impl Assessment {
    /// `None` unless `cell` is legal and `hints`, those of `position`, cover it.
    pub fn new(position: Position, cell: Cell, hints: &[Hint]) -> Option<Self> {
        position.check(cell).ok()?;
        let others = || hints.iter().copied().filter(|hint| hint.cell != cell);
        let draws = |hint: &Hint| matches!(hint.verdict, Verdict::Draw { .. });
        let played = *hints.iter().find(|hint| hint.cell == cell)?;
        let total: usize = hints
            .iter()
            .map(|it| usize::from(it.verdict.permille()))
            .sum();
        Some(Self {
            played,
            rival: others().reduce(preferred),
            drawing: others().find(draws).map(|hint| hint.cell),
            others_proven: others().all(|hint| hint.verdict.is_proven()),
            reply: None,
            average: u16::try_from(total / hints.len()).ok(),
            looks: 0,
        })
    }

    /// A proof of the next position proves this move. An estimate of it is a second
    /// opinion, and the move gets the benefit of the doubt.
    pub(super) fn followed_by(mut self, next: &Self) -> Self {
        let seen_from_here = match next.value_of_last_move() {
            Verdict::Estimate { permille: second } => Verdict::Estimate {
                permille: second.max(self.played.verdict.permille()),
            },
            proven => proven,
        };
        if !self.played.verdict.is_proven() {
            self.played = Hint::new(self.played.cell, seen_from_here);
        }
        self.reply = Some(next.best().cell);
        self
    }

    pub fn played(&self) -> Hint {
        self.played
    }

    /// The best move known, which may be the one played.
    pub fn best(&self) -> Hint {
        self.rival
            .map_or(self.played, |rival| preferred(self.played, rival))
    }

    /// The opponent's best answer, once the next move has been assessed.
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
                permille: 1000 - estimate.permille(),
            },
        }
    }

    /// A move whose proven outcome beats the proven outcome of the one played.
    fn provably_better(&self) -> Option<Hint> {
        let verdict = Verdict::Draw { plies: None };
        let proven_rival = self.rival.filter(|rival| rival.verdict.is_proven());
        let sure = proven_rival.or(self.drawing.map(|cell| Hint::new(cell, verdict)))?;
        let played = self.played.verdict;
        (played.is_proven() && sure.verdict.permille() > played.permille()).then_some(sure)
    }

    /// The expected score given up, in thousandths.
    pub fn cost(&self) -> u16 {
        self.best().verdict.permille() - self.played.verdict.permille()
    }

    /// The cost in points, from the two percentages as they are shown, so that a reader's sum agrees.
    pub fn points_lost(&self) -> u16 {
        self.best().verdict.percent() - self.played.verdict.percent()
    }

    /// The cost with no benefit of the doubt from the `next` position, if it is more than noise.
    pub(super) fn fall(&self, next: Option<&Self>) -> Option<u16> {
        let seen_next = next.map_or(self.played.verdict, Self::value_of_last_move);
        let fall = self
            .best()
            .verdict
            .permille()
            .saturating_sub(seen_next.permille());
        Some(fall.max(self.cost())).filter(|&fall| fall > NOISE && self.rival.is_some())
    }

    pub fn judgement(&self) -> Judgement {
        let (played, best) = (self.played.verdict, self.best().verdict);
        let open =
            best.permille() >= FIGHTING_CHANCE && played.permille() <= 1000 - FIGHTING_CHANCE;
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

    /// What to play instead, if anything scores clearly more, though the move may be no mistake.
    pub fn alternative(&self) -> Option<Hint> {
        let trails = self.cost() > NOISE;
        self.provably_better().or(trails.then(|| self.best()))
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
