//! The guided review: the worst moves one at a time, each with its reason and a chance to find better.

pub(super) use super::stop::Stage;
use super::stop::Stop;
use crate::app::common::{Context, Job, Scene};
use crate::coach::{Finding, Review};
use crate::protocol::Explanation;
use crate::rules::{Board, Player};

/// A short game is judged whole within this time, and its worst move can come first.
const FIRST_WAIT_MILLIS: u64 = 1_500;
const MISTAKES_A_SIDE: usize = 3;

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
                Some(finding) => stop.revise(finding),
                None => {
                    self.seen.pop();
                    self.next(review);
                }
            },
            _ => {}
        }
    }

    pub fn job(&self, review: &Review, context: &Context) -> Option<Job> {
        self.stop()?.job(review, context)
    }

    pub fn found(&mut self, review: &Review, explanation: Explanation) {
        if let Page::Stop(stop) = &mut self.page {
            stop.found(review.as_played(&explanation.line));
        }
    }

    pub fn show(&self, scene: &mut Scene, review: &Review, context: &Context) {
        match &self.page {
            Page::Stop(stop) => stop.show(scene, review, self.you, context),
            Page::Waiting(_) => {
                "Reviewing the game".clone_into(&mut scene.headline);
                (scene.player, scene.is_busy, scene.board.is_playable) = (None, true, false);
                scene.answer(String::new());
            }
            Page::Verdict => {
                scene.board.is_playable = false;
                let conclusion = review.conclusion(self.you);
                scene.answer(conclusion.map_or_else(String::new, |it| it.sentence));
            }
        }
    }
}
