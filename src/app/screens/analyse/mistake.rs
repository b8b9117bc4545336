//! One mistake of the guided review: its reason, the better move, and the person's tries.

use crate::app::common::{BoardPanel, Context, Job, Thinking};
use crate::coach::{Assessment, Finding, Judgement, Lines, Reason, Review, Standing};
use crate::protocol::{Hint, Limits, Verdict};
use crate::rules::{Board, Cell, Player};
use crate::text::{t, who};

/// The longest that a try is looked at.
const TRY_MILLIS: u64 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Played,
    Better,
    Trying,
    Tried(Cell),
}

#[derive(Clone, Debug)]
pub(super) struct Mistake {
    pub finding: Finding,
    pub stage: Stage,
    /// The engine's lines for the move played and for the better one, once they are known.
    lines: [Option<Vec<Cell>>; 2],
}

/// What a try is worth.
enum Ruling {
    Better { is_proven: bool },
    NoBetter(Assessment),
}

impl Mistake {
    pub fn new(finding: Finding) -> Self {
        Self {
            finding,
            stage: Stage::Played,
            lines: [None, None],
        }
    }

    /// Whether it is only one step of a slow loss, and not weak by itself.
    pub fn is_slight(&self) -> bool {
        !self.finding.assessment.judgement().is_mistake()
    }

    fn is_proven(&self) -> bool {
        self.finding.assessment.judgement() == Judgement::Error
    }

    fn moves(&self) -> [Hint; 2] {
        [self.finding.assessment.played(), self.finding.better]
    }

    /// Takes in a longer look at the same move.
    pub fn revise(&mut self, finding: Finding) {
        if finding.better.cell != self.finding.better.cell {
            self.lines[1] = None;
        }
        self.finding = finding;
    }

    /// An estimate's line is evidence of nothing, so only those of proven moves are asked for.
    fn missing_line(&self) -> Option<usize> {
        (0..2).find(|&index| self.lines[index].is_none() && self.moves()[index].verdict.is_proven())
    }

    pub fn job(&self, review: &Review, context: &Context) -> Option<Job> {
        let position = self.finding.position;
        match self.stage {
            // Asked for even where a rated game withholds hints, since these are never shown.
            Stage::Tried(cell) if self.rule(cell, context).is_none() => {
                let unseen = Job::Hints(position, Limits::millis(TRY_MILLIS));
                context.hints.job(position).or(Some(unseen))
            }
            _ => {
                let cell = self.moves()[self.missing_line()?].cell;
                let (position, cell) = review.as_asked(position, cell);
                Some(Job::Line(position, cell))
            }
        }
    }

    pub fn take_line(&mut self, line: Vec<Cell>) {
        if let Some(index) = self.missing_line() {
            self.lines[index] = Some(line);
        }
    }

    /// The better move that the person has found, or been shown.
    pub fn found(&self, context: &Context) -> Option<Cell> {
        match self.stage {
            Stage::Better => Some(self.finding.better.cell),
            Stage::Tried(cell) => {
                matches!(self.rule(cell, context), Some(Ruling::Better { .. })).then_some(cell)
            }
            Stage::Played | Stage::Trying => None,
        }
    }

    /// `None` until the hints can tell.
    fn rule(&self, cell: Cell, context: &Context) -> Option<Ruling> {
        let position = self.finding.position;
        let assessment = self.finding.assessment;
        let better = self.finding.better;
        if cell == better.cell {
            let is_proven = self.is_proven();
            return Some(Ruling::Better { is_proven });
        } else if cell == assessment.played().cell {
            return Some(Ruling::NoBetter(assessment));
        }
        let mut hints = context.hints.of(position).to_vec();
        // The review may have proven what these hints have not.
        for hint in &mut hints {
            if hint.cell == better.cell && better.verdict.is_proven() {
                *hint = better;
            }
        }
        let tried = Assessment::new(position, cell, &hints)?;
        let worth = tried.played().verdict;
        let is_proven = worth.is_proven() && self.is_proven();
        let is_better = if is_proven {
            worth.score() >= better.verdict.score()
        } else if context.hints.thinking(position) == Thinking::Running {
            return None;
        } else {
            !tried.judgement().is_mistake() && 2 * tried.cost() <= assessment.cost()
        };
        Some(if is_better {
            Ruling::Better { is_proven }
        } else {
            Ruling::NoBetter(tried)
        })
    }

    /// The headlines for the move played and for the better one.
    fn headlines(&self, you: Option<Player>) -> (String, String) {
        let player = who(self.finding.position.turn(), you);
        let is_win = matches!(self.finding.better.verdict, Verdict::Win { .. });
        if self.is_proven() && is_win {
            (t!("review-gave-away-win", player), t!("review-wins"))
        } else if self.is_proven() {
            (t!("review-gave-away-draw", player), t!("review-holds-draw"))
        } else if self.is_slight() {
            let points = self.finding.assessment.points_lost();
            (
                t!("review-dropped", player, points),
                t!("review-seems-better"),
            )
        } else {
            (
                t!("review-seems-to-hurt", player),
                t!("review-seems-better"),
            )
        }
    }

    /// Who stands better after the poor move that is drawn on the board, if one is.
    pub fn standing(&self, context: &Context) -> Option<Standing> {
        let poor = match self.stage {
            Stage::Played => self.finding.assessment,
            Stage::Tried(cell) => match self.rule(cell, context)? {
                Ruling::NoBetter(tried) => tried,
                Ruling::Better { .. } => return None,
            },
            Stage::Better | Stage::Trying => return None,
        };
        let mover = self.finding.position.turn();
        Some(Standing::new(mover, poor.played().verdict))
    }

    pub fn show(
        &self,
        panel: &mut BoardPanel,
        review: &Review,
        you: Option<Player>,
        context: &Context,
    ) {
        let position = self.finding.position;
        let assessment = self.finding.assessment;
        let [played, better] = self.moves().map(|it| it.cell);
        let lines = Lines {
            played: self.lines[0].as_deref().unwrap_or_default(),
            better: self.lines[1].as_deref().unwrap_or_default(),
        };
        // A reason that changed as the lines came would be read twice.
        let is_ready = self.missing_line().is_none() || !context.engine_works();
        let against = || Reason::for_mistake(position, &assessment, lines).filter(|_| is_ready);
        let in_favour = || Reason::for_better(position, &assessment, lines).filter(|_| is_ready);
        let (charge, praise) = self.headlines(you);

        panel.answer(String::new());
        panel.board.better = self.found(context);
        let (headline, cell, reason) = match self.stage {
            Stage::Played => (charge, played, against()),
            Stage::Better => (praise, better, in_favour()),
            Stage::Trying => {
                panel.headline = t!("review-find-better", player = position.turn());
                return panel.answer(t!(
                    "review-was-played",
                    player = who(position.turn(), you),
                    variant = position.variant(),
                    grid = played.grid(),
                    square = played.square(),
                ));
            }
            Stage::Tried(cell) => match self.rule(cell, context) {
                None => (t!("review-try-checking"), cell, None),
                Some(Ruling::Better { is_proven }) => {
                    let headline = if is_proven {
                        t!("review-try-is-better")
                    } else {
                        t!("review-try-seems-better")
                    };
                    (headline, cell, in_favour().filter(|_| cell == better))
                }
                Some(Ruling::NoBetter(_)) if cell == played => {
                    (t!("review-try-was-played"), cell, against())
                }
                Some(Ruling::NoBetter(tried)) => {
                    let reason = Reason::for_mistake(position, &tried, Lines::default());
                    (t!("review-try-no-better"), cell, reason)
                }
            },
        };
        panel.headline = headline;
        panel.is_busy = context.engine_works() && self.job(review, context).is_some();
        panel.board.drawing.marks = vec![(cell, position.turn())];
        if let Some(reason) = reason {
            panel.answer(reason.sentence(you));
            panel.board.drawing = reason.drawing;
        }
    }
}
