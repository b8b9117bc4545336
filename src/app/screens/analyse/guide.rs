//! The guided review: the worst moves one at a time, each with its reason and a chance to find better.

use super::mistake::{Mistake, Stage};
use crate::app::common::{BoardPanel, Context};
use crate::coach::{Finding, Review};
use crate::protocol::Explanation;
use crate::rules::{Board, Player};
use crate::text::t;

/// A short game is judged whole within this time, and its worst move can come first.
const FIRST_WAIT_MILLIS: u64 = 1_500;
const MOVES_A_SIDE: usize = 3;

#[derive(Clone, Debug)]
enum Page {
    /// For a mistake to be found, and at least until this time.
    Waiting(u64),
    Mistake(Box<Mistake>),
    Verdict,
}

#[derive(Clone, Debug)]
pub(super) struct Guide {
    /// Whose mistakes to go through, if not both sides'.
    you: Option<Player>,
    /// The plies of the mistakes left behind.
    passed: Vec<usize>,
    page: Page,
    /// The person has gone to play on from here.
    pub has_played_on: bool,
}

impl Guide {
    pub fn new(you: Option<Player>, passed: Vec<usize>, now: u64) -> Self {
        Self {
            you,
            passed,
            page: Page::Waiting(now + FIRST_WAIT_MILLIS),
            has_played_on: false,
        }
    }

    pub fn passed(&self) -> &[usize] {
        &self.passed
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        match &self.page {
            Page::Mistake(mistake) => Some(mistake),
            _ => None,
        }
    }

    pub fn set_stage(&mut self, stage: Stage) {
        if let Page::Mistake(mistake) = &mut self.page {
            mistake.stage = stage;
        }
    }

    /// The move that decided the game, then each side's worst. Where a side made few mistakes, its
    /// largest drops make up the number, since a game can be lost without a single weak move.
    fn to_come(&self, review: &Review) -> Vec<Finding> {
        let decisive = review.conclusion().and_then(|it| it.decisive);
        let worst = Player::ALL.into_iter().flat_map(|side| {
            let moves = review.worst(side).into_iter().chain(review.drops(side));
            moves.take(MOVES_A_SIDE)
        });
        let mut listed = self.passed.clone();
        listed.extend(self.mistake().map(|it| it.finding.ply));
        let mut to_come = Vec::new();
        for finding in decisive.into_iter().chain(worst) {
            let is_wanted = self.you.is_none_or(|you| you == finding.position.turn());
            if is_wanted && !listed.contains(&finding.ply) {
                listed.push(finding.ply);
                to_come.push(finding);
            }
        }
        to_come
    }

    pub fn title(&self, review: &Review) -> String {
        let number = self.passed.len() + 1;
        let count = number + self.to_come(review).len();
        match self.mistake() {
            Some(it) if it.is_slight() => t!("review-title-drop", number, count),
            Some(_) => t!("review-title-mistake", number, count),
            None => t!("review-title"),
        }
    }

    pub fn next(&mut self, review: &Review) {
        self.passed.extend(self.mistake().map(|it| it.finding.ply));
        self.show_next(review);
    }

    fn show_next(&mut self, review: &Review) {
        self.has_played_on = false;
        self.page = match self.to_come(review).first() {
            Some(&finding) => Page::Mistake(Box::new(Mistake::new(finding))),
            None if review.is_done() => Page::Verdict,
            None => Page::Waiting(0),
        };
    }

    /// Keeps up with a review that is still running, so that it never says what the marks do not.
    pub fn catch_up(&mut self, review: &Review, now: u64) {
        match &mut self.page {
            Page::Waiting(until) if review.is_done() || now >= *until => self.show_next(review),
            Page::Mistake(mistake) => match review.drop_at(mistake.finding.ply) {
                Some(finding) => mistake.revise(finding),
                None => self.show_next(review),
            },
            _ => {}
        }
    }

    pub fn found(&mut self, review: &Review, explanation: &Explanation) {
        if let Page::Mistake(mistake) = &mut self.page {
            mistake.take_line(review.as_played(&explanation.line));
        }
    }

    pub fn show(&self, panel: &mut BoardPanel, review: &Review, context: &Context) {
        match &self.page {
            Page::Mistake(mistake) => mistake.show(panel, review, self.you, context),
            Page::Waiting(_) => {
                panel.headline = t!("review-running");
                panel.player = None;
                panel.is_busy = true;
                panel.board.is_playable = false;
                panel.answer(String::new());
            }
            Page::Verdict => {
                panel.board.is_playable = false;
                let verdict = review.conclusion().map(|it| it.sentence(self.you));
                panel.answer(verdict.unwrap_or_default());
            }
        }
    }
}
