//! One question to the engine, answered in slices so that a worker can stay responsive.

use super::Engine;
use super::analysis::Analysis;
use super::budget::Budget;
use super::choice::{Choice, limits_for};
use super::classic;
use super::line::LineBuilder;
use super::workspace::Twins;
use crate::protocol::{Explanation, Hint, Level, Limits};
use crate::rules::{BigBoard, Board, Cell, Position};

/// What an explanation spends on its verdict when the caller sets no limit.
const EXPLAINING_NODES: u64 = 1_500_000;

pub trait Job {
    type Answer;

    /// Works for one slice. Returns false when the answer is final.
    fn step(&mut self, engine: &mut Engine) -> bool;

    /// The answer as it stands.
    fn answer(&self, engine: &mut Engine) -> Self::Answer;

    fn finish(mut self, engine: &mut Engine) -> Self::Answer
    where
        Self: Sized,
    {
        while self.step(engine) {}
        self.answer(engine)
    }
}

/// Classic and finished games are answered at once.
pub enum Progress<Answer, Work> {
    Answered(Answer),
    Working(Box<(BigBoard, Budget, Work)>),
}

pub type Analyzing = Progress<Vec<Hint>, Analysis>;
pub type Choosing = Progress<Option<Cell>, Choice>;
pub type Explaining = Progress<Explanation, (Analysis, Option<LineBuilder>)>;

impl Analyzing {
    pub fn start(engine: &mut Engine, position: &Position, limits: Limits) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::hints(&board)),
            Position::Big(board) => {
                let workspace = engine.workspace(board.rules);
                let budget = Budget::new(limits);
                let analysis =
                    Analysis::new(workspace, Twins::all(&workspace.net.tree, &board), &budget);
                Self::Working(Box::new((board, budget, analysis)))
            }
        }
    }
}

impl Job for Analyzing {
    type Answer = Vec<Hint>;

    fn step(&mut self, engine: &mut Engine) -> bool {
        let Self::Working(work) = self else {
            return false;
        };
        let (board, budget, analysis) = &mut **work;
        analysis.step(engine.workspace(board.rules), budget)
    }

    fn answer(&self, engine: &mut Engine) -> Vec<Hint> {
        match self {
            Self::Answered(hints) => hints.clone(),
            Self::Working(work) => work.2.hints(engine.workspace(work.0.rules)),
        }
    }
}

impl Choosing {
    pub fn start(
        engine: &mut Engine,
        position: &Position,
        level: Level,
        seed: u64,
        limits: Limits,
    ) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::choose(&board, level, seed)),
            Position::Big(board) if board.outcome().is_some() => Self::Answered(None),
            Position::Big(board) => {
                let mut budget = Budget::new(limits_for(level, limits));
                let choice = Choice::new(
                    engine.workspace(board.rules),
                    &board,
                    level,
                    seed,
                    &mut budget,
                );
                Self::Working(Box::new((board, budget, choice)))
            }
        }
    }
}

impl Job for Choosing {
    type Answer = Option<Cell>;

    fn step(&mut self, engine: &mut Engine) -> bool {
        let Self::Working(work) = self else {
            return false;
        };
        let (board, budget, choice) = &mut **work;
        choice.step(engine.workspace(board.rules), budget)
    }

    fn answer(&self, _: &mut Engine) -> Option<Cell> {
        match self {
            Self::Answered(cell) => *cell,
            Self::Working(work) => Some(work.2.cell()),
        }
    }
}

impl Explaining {
    /// `cell` is a legal move.
    pub fn start(engine: &mut Engine, position: &Position, cell: Cell, limits: Limits) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::explain(&board, cell)),
            Position::Big(board) => {
                let workspace = engine.workspace(board.rules);
                let budget = Budget::new(if limits == Limits::NONE {
                    Limits::nodes(EXPLAINING_NODES)
                } else {
                    limits
                });
                let analysis = Analysis::new(
                    workspace,
                    vec![Twins::single(&workspace.net.tree, &board, cell)],
                    &budget,
                );
                Self::Working(Box::new((board, budget, (analysis, None))))
            }
        }
    }
}

impl Job for Explaining {
    type Answer = Explanation;

    fn step(&mut self, engine: &mut Engine) -> bool {
        let Self::Working(work) = self else {
            return false;
        };
        let (board, budget, (analysis, builder)) = &mut **work;
        let workspace = engine.workspace(board.rules);
        match builder {
            Some(builder) => return builder.step(workspace),
            None if analysis.step(workspace, budget) => {}
            None => {
                *builder = analysis
                    .hints(workspace)
                    .first()
                    .map(|hint| LineBuilder::new(board, hint.cell, hint.verdict))
            }
        }
        true
    }

    fn answer(&self, engine: &mut Engine) -> Explanation {
        match self {
            Self::Answered(explanation) => explanation.clone(),
            Self::Working(work) => match &work.2 {
                (_, Some(builder)) => builder.explanation.clone(),
                (analysis, None) => {
                    let hint = analysis.hints(engine.workspace(work.0.rules))[0];
                    Explanation {
                        verdict: hint.verdict,
                        line: vec![hint.cell],
                    }
                }
            },
        }
    }
}
