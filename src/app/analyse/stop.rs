//! One mistake of the guided review: its reason, the better move, and the person's tries.

use crate::app::common::{Context, Job, Scene, Thinking};
use crate::coach::{Assessment, Finding, Judgement, Lines, Reason, Review, places};
use crate::protocol::{Hint, Verdict};
use crate::rules::{Board, Cell, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Mistake,
    Better,
    Trying,
    Tried(Cell),
}

#[derive(Clone, Debug)]
pub(super) struct Stop {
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

impl Stop {
    pub fn at(finding: Finding) -> Self {
        Self {
            finding,
            stage: Stage::Mistake,
            lines: [None, None],
        }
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
            Stage::Tried(cell) if self.rule(cell, context).is_none() => context.hints.job(position),
            _ => {
                let (position, cell) =
                    review.as_asked(position, self.moves()[self.missing_line()?].cell);
                Some(Job::Line(position, cell))
            }
        }
    }

    pub fn found(&mut self, line: Vec<Cell>) {
        if let Some(index) = self.missing_line() {
            self.lines[index] = Some(line);
        }
    }

    /// The better move, once the person has seen it.
    pub fn shown_better(&self) -> Option<Cell> {
        let cell = self.finding.better.cell;
        (self.stage == Stage::Better || self.stage == Stage::Tried(cell)).then_some(cell)
    }

    /// `None` until the hints can tell.
    fn rule(&self, cell: Cell, context: &Context) -> Option<Ruling> {
        let Finding {
            position,
            assessment,
            better,
            ..
        } = self.finding;
        if cell == better.cell {
            let is_proven = assessment.judgement() == Judgement::Error;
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
        let is_proven = worth.is_proven() && assessment.judgement() == Judgement::Error;
        let is_better = match is_proven {
            true => worth.score() >= better.verdict.score(),
            false if context.hints.thinking(position) == Thinking::Running => return None,
            false => !tried.judgement().is_mistake() && 2 * tried.cost() <= assessment.cost(),
        };
        Some(match is_better {
            true => Ruling::Better { is_proven },
            false => Ruling::NoBetter(tried),
        })
    }

    fn charge(&self, you: Option<Player>) -> String {
        let side = self.finding.position.turn();
        let whose = match you == Some(side) {
            true => "your".to_owned(),
            false => format!("{side}'s"),
        };
        match (
            self.finding.assessment.judgement(),
            self.finding.better.verdict,
        ) {
            (Judgement::Error, Verdict::Win { .. }) => format!("This gave away {whose} win"),
            (Judgement::Error, _) => format!("This gave away {whose} draw"),
            _ => format!("This seems to hurt {whose} chances"),
        }
    }

    pub fn show(&self, scene: &mut Scene, review: &Review, you: Option<Player>, context: &Context) {
        let Finding {
            position,
            assessment,
            better,
            ..
        } = self.finding;
        let [played, better_line] = self.lines.each_ref().map(|it| it.as_deref().unwrap_or(&[]));
        let lines = Lines {
            played,
            better: better_line,
        };
        // A reason that changed as the lines came would be read twice.
        let is_ready = self.missing_line().is_none() || !context.engine_works();
        let for_mistake =
            || Reason::for_mistake(position, &assessment, lines, you).filter(|_| is_ready);
        let for_better =
            || Reason::for_better(position, &assessment, lines, you).filter(|_| is_ready);
        scene.answer(String::new());
        scene.board.better = self.shown_better();
        let (headline, cell, reason) = match self.stage {
            Stage::Mistake => (self.charge(you), assessment.played().cell, for_mistake()),
            Stage::Better => {
                let headline = match (assessment.judgement(), better.verdict) {
                    (Judgement::Error, Verdict::Win { .. }) => "This wins",
                    (Judgement::Error, _) => "This holds the draw",
                    _ => "This seems better",
                };
                (headline.to_owned(), better.cell, for_better())
            }
            Stage::Trying => {
                let place = places::cell(position.variant(), assessment.played().cell);
                scene.headline = format!("Find a better move for {}", position.turn());
                return scene.answer(match you == Some(position.turn()) {
                    true => format!("You played {place}."),
                    false => format!("{} played {place}.", position.turn()),
                });
            }
            Stage::Tried(cell) => {
                let (headline, reason) = match self.rule(cell, context) {
                    None => ("Checking your move", None),
                    Some(Ruling::Better { is_proven }) => {
                        scene.board.better = Some(cell);
                        let headline = if is_proven {
                            "Yes, that is better"
                        } else {
                            "Yes, that seems better"
                        };
                        (headline, for_better().filter(|_| cell == better.cell))
                    }
                    Some(Ruling::NoBetter(tried)) if tried == assessment => {
                        ("That is the move that was played", for_mistake())
                    }
                    Some(Ruling::NoBetter(tried)) => (
                        "Not that one. Try another",
                        Reason::for_mistake(position, &tried, Lines::default(), you),
                    ),
                };
                (headline.to_owned(), cell, reason)
            }
        };
        scene.headline = headline;
        scene.is_busy = context.engine_works() && self.job(review, context).is_some();
        scene.board.drawing.marks = vec![(cell, position.turn())];
        if let Some(reason) = reason {
            scene.board.drawing = reason.drawing;
            scene.answer(reason.sentence);
        }
    }
}
