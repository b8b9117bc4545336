//! The guided review: the worst moves one at a time, each with its reason and a chance to find better.

use crate::app::common::{Context, Job, Scene, Thinking};
use crate::coach::{Assessment, Finding, Judgement, Lines, Reason, Review, places};
use crate::protocol::{Explanation, Verdict};
use crate::rules::{Board, Cell, Player};

/// A short game is judged whole within this time, and its worst move can come first.
const FIRST_WAIT_MILLIS: u64 = 1_500;
const MISTAKES_A_SIDE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Mistake,
    Better,
    Trying,
    Tried(Cell),
}

/// One mistake under discussion.
#[derive(Clone, Debug)]
pub(super) struct Stop {
    pub finding: Finding,
    pub stage: Stage,
    /// The engine's lines for the move played and then for the better one, as they arrive.
    lines: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
enum Page {
    /// For a mistake to be found, since this time.
    Waiting(u64),
    Stop(Box<Stop>),
    Verdict,
}

#[derive(Clone, Debug)]
pub(super) struct Guide {
    /// Whose mistakes to go through, if not both sides'.
    you: Option<Player>,
    /// The moves gone through so far, by ply.
    seen: Vec<usize>,
    page: Page,
}

impl Guide {
    pub fn new(you: Option<Player>, now: u64) -> Self {
        Self {
            you,
            seen: Vec::new(),
            page: Page::Waiting(now),
        }
    }

    pub fn stop(&self) -> Option<&Stop> {
        match &self.page {
            Page::Stop(stop) => Some(stop),
            _ => None,
        }
    }

    pub fn set_stage(&mut self, stage: Stage) {
        if let Page::Stop(stop) = &mut self.page {
            stop.stage = stage;
        }
    }

    /// The move that decided the game, then each side's worst.
    fn unseen(&self, review: &Review) -> Vec<Finding> {
        let decisive = review.conclusion(self.you).and_then(|it| it.decisive);
        let worst = |side| review.worst(side).into_iter().take(MISTAKES_A_SIDE);
        let mut unseen: Vec<Finding> = Vec::new();
        for finding in decisive
            .into_iter()
            .chain(Player::ALL.into_iter().flat_map(worst))
        {
            let is_wanted = self.you.is_none_or(|you| you == finding.position.turn());
            let is_listed = unseen.iter().any(|it| it.ply == finding.ply);
            if is_wanted && !is_listed && !self.seen.contains(&finding.ply) {
                unseen.push(finding);
            }
        }
        unseen
    }

    /// The number of the mistake on show, and how many are known.
    pub fn count(&self, review: &Review) -> Option<(usize, usize)> {
        let seen = self.seen.len();
        self.stop()
            .map(|_| (seen, seen + self.unseen(review).len()))
    }

    pub fn next(&mut self, review: &Review) {
        self.page = match self.unseen(review).first() {
            Some(&finding) => {
                self.seen.push(finding.ply);
                Page::Stop(Box::new(Stop::at(finding)))
            }
            None if review.is_done() => Page::Verdict,
            None => Page::Waiting(0),
        };
    }

    /// Keeps up with a review that is still running, so that it never says what the marks do not.
    pub fn catch_up(&mut self, review: &Review, now: u64) {
        match &mut self.page {
            Page::Waiting(since) if review.is_done() || now >= *since + FIRST_WAIT_MILLIS => {
                self.next(review);
            }
            Page::Stop(stop) => match review.finding(stop.finding.ply) {
                Some(finding) if finding.better.cell == stop.finding.better.cell => {
                    stop.finding = finding;
                }
                Some(finding) => (stop.finding, stop.lines) = (finding, Vec::new()),
                None => {
                    self.seen.pop();
                    self.next(review);
                }
            },
            _ => {}
        }
    }

    pub fn job(&self, context: &Context) -> Option<Job> {
        let stop = self.stop()?;
        let Finding { position, .. } = stop.finding;
        match stop.stage {
            Stage::Tried(cell) if stop.judge(cell, context).is_none() => {
                context.hints.job(position)
            }
            _ => [stop.finding.assessment.played(), stop.finding.better]
                .get(stop.lines.len())
                .map(|hint| Job::Line(position, hint.cell)),
        }
    }

    pub fn found(&mut self, explanation: Explanation) {
        if let Page::Stop(stop) = &mut self.page {
            stop.lines.push(explanation.line);
        }
    }

    pub fn show(&self, scene: &mut Scene, review: &Review, context: &Context) {
        match &self.page {
            Page::Stop(stop) => stop.show(scene, self.you, context),
            Page::Waiting(_) => {
                "Reviewing the game".clone_into(&mut scene.headline);
                (scene.player, scene.is_busy, scene.board.is_playable) = (None, true, false);
                scene.answer("Each move is weighed against the others.".to_owned());
            }
            Page::Verdict => {
                scene.board.is_playable = false;
                let conclusion = review.conclusion(self.you);
                scene.answer(conclusion.map_or_else(String::new, |it| it.sentence));
            }
        }
    }
}

impl Stop {
    fn at(finding: Finding) -> Self {
        Self {
            finding,
            stage: Stage::Mistake,
            lines: Vec::new(),
        }
    }

    /// The try at `cell` beside the other moves, once the hints can tell.
    fn judge(&self, cell: Cell, context: &Context) -> Option<Result<(), Assessment>> {
        let Finding { position, .. } = self.finding;
        if cell == self.finding.better.cell {
            return Some(Ok(()));
        } else if cell == self.finding.assessment.played().cell {
            return Some(Err(self.finding.assessment));
        }
        let mut hints = context.hints.of(position).to_vec();
        let is_settled = context.hints.thinking(position) != Thinking::Running
            || hints.iter().all(|it| it.verdict.is_proven());
        // The review may have proven what these hints have not.
        for hint in hints.iter_mut().filter(|it| !it.verdict.is_proven()) {
            if hint.cell == self.finding.better.cell {
                *hint = self.finding.better;
            }
        }
        let tried = Assessment::new(position, cell, &hints).filter(|_| is_settled)?;
        Some(match tried.judgement().is_mistake() {
            true => Err(tried),
            false => Ok(()),
        })
    }

    fn headline(&self, you: Option<Player>) -> String {
        let (side, assessment) = (self.finding.position.turn(), self.finding.assessment);
        let whose = match you == Some(side) {
            true => "your".to_owned(),
            false => format!("{side}'s"),
        };
        match (assessment.judgement(), self.finding.better.verdict) {
            (Judgement::Error, Verdict::Win { .. }) => format!("This gave away {whose} win"),
            (Judgement::Error, _) => format!("This gave away {whose} draw"),
            _ => format!("This seems to hurt {whose} chances"),
        }
    }

    fn show(&self, scene: &mut Scene, you: Option<Player>, context: &Context) {
        let Finding {
            position,
            assessment,
            better,
            ..
        } = self.finding;
        let line = |index: usize| self.lines.get(index).map_or(&[][..], Vec::as_slice);
        let lines = Lines {
            played: line(0),
            better: line(1),
        };
        let for_better = || Reason::for_better(position, &assessment, lines, you);
        let (headline, reason) = match self.stage {
            Stage::Mistake => (
                self.headline(you),
                Reason::for_mistake(position, &assessment, lines, you),
            ),
            Stage::Better => {
                scene.board.better = Some(better.cell);
                ("This was better".to_owned(), for_better())
            }
            Stage::Trying => {
                let place = places::cell(position.variant(), assessment.played().cell);
                scene.answer(format!("The game went to {place}."));
                (format!("Find a better move for {}", position.turn()), None)
            }
            Stage::Tried(cell) => {
                scene.board.drawing.marks = vec![(cell, position.turn())];
                scene.answer(String::new());
                match self.judge(cell, context) {
                    None => {
                        scene.is_busy = true;
                        ("Checking your move".to_owned(), None)
                    }
                    Some(Ok(())) => {
                        scene.board.better = Some(cell);
                        let reason = for_better().filter(|_| cell == better.cell);
                        ("Yes, that is better".to_owned(), reason)
                    }
                    Some(Err(tried)) => (
                        "Not that one. Try another".to_owned(),
                        Reason::for_mistake(position, &tried, Lines::default(), you),
                    ),
                }
            }
        };
        scene.headline = headline;
        if let Some(reason) = reason {
            scene.board.drawing = reason.drawing;
            scene.answer(reason.sentence);
        }
    }
}
