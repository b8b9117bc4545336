//! Puts a review's questions to the engine, and finds the lines behind what it marks.

use crate::coach::{Finding, Lines, Reason, Review, Theme};
use crate::engine::Engine;
use crate::game::Game;
use crate::protocol::Limits;
use crate::rules::{Cell, Player};

/// A move that is no mistake gets a reason if it gives up this many points.
const WORTH_A_REASON: u16 = 5;

pub(super) struct Reviewed {
    pub review: Review,
    /// The mistakes and the lesser drops, in the order played.
    pub explained: Vec<Explained>,
}

/// A finding, with the engine's lines for the move played and for the better one.
pub(super) struct Explained {
    pub finding: Finding,
    /// It is a mistake, or one of its side's largest drops.
    pub is_notable: bool,
    pub played: Vec<Cell>,
    pub better: Vec<Cell>,
}

impl Reviewed {
    /// `limits`, if given, replace those of each look at a position.
    pub fn new(engine: &mut Engine, game: &Game, limits: Option<Limits>) -> Self {
        // So that the answer does not depend on the games before.
        engine.forget();
        let mut review = Review::new(*game.beginning().board(), &game.moves());
        while let Some(question) = review.question() {
            let hints = engine.analyze(&question.position, limits.unwrap_or(question.limits));
            review.answer(question.position, &hints);
        }
        let drops = Player::ALL.into_iter().flat_map(|it| review.drops(it));
        let notable: Vec<_> = review.findings().chain(drops).collect();
        let explain = |finding: Finding| {
            let is_notable = notable.contains(&finding);
            let [played, better] = [finding.assessment.played(), finding.better].map(|hint| {
                // An estimate's line is evidence of nothing, so it is found only to be printed.
                if !hint.verdict.is_proven() && !is_notable {
                    return Vec::new();
                }
                let (position, cell) = review.as_asked(finding.position, hint.cell);
                let explained = engine.explain(&position, cell, limits.unwrap_or(Limits::NONE));
                explained.map_or(Vec::new(), |it| review.as_played(&it.line))
            });
            Explained {
                finding,
                is_notable,
                played,
                better,
            }
        };
        let explained = (0..review.moves().len())
            .filter_map(|ply| review.drop_at(ply))
            .filter(|it| it.assessment.points_lost() >= WORTH_A_REASON || notable.contains(it))
            .map(explain)
            .collect();
        Self { review, explained }
    }

    /// A side that has not moved has got nothing wrong.
    pub fn accuracies(&self) -> [u8; 2] {
        Player::ALL.map(|player| self.review.accuracy(player).unwrap_or(100))
    }
}

impl Explained {
    /// What is wrong with the move played, if an idea holds.
    pub fn against(&self) -> Option<String> {
        let Finding {
            position,
            assessment,
            ..
        } = self.finding;
        sentence(Reason::for_mistake(position, &assessment, self.lines()))
    }

    /// What the better move does, if an idea holds.
    pub fn in_favour(&self) -> Option<String> {
        let Finding {
            position,
            assessment,
            ..
        } = self.finding;
        sentence(Reason::for_better(position, &assessment, self.lines()))
    }

    fn lines(&self) -> Lines<'_> {
        Lines {
            played: &self.played,
            better: &self.better,
        }
    }
}

fn sentence(reason: Option<Reason>) -> Option<String> {
    let reason = reason.filter(|it| it.theme != Theme::Line)?;
    Some(reason.sentence(None))
}
