//! One question to the engine, answered in slices so that a worker can stay responsive.

use super::analysis::Analysis;
use super::budget::Budget;
use super::choice::{self, Choice};
use super::line::LineBuilder;
use super::moves::EquivalentMoves;
use super::node::Tree;
use super::schedule::{self, Schedule};
use super::{Engine, classic, levels};
use crate::protocol::{Explanation, Hint, Level, Limits};
use crate::rules::{BigBoard, Board, Cell, Position};

/// What an explanation spends on its verdict when the caller sets no limit.
const EXPLAINING: Limits = Limits::nodes(1_500_000);
/// Less work than this is not worth starting threads for.
const NODES_BEFORE_THREADS: u64 = 5_000;

pub trait Job {
    type Answer;

    /// Works for one slice, on one thread. Returns false when the answer is final.
    fn step(&mut self, engine: &mut Engine) -> bool;

    /// The answer as it stands.
    fn answer(&self, engine: &mut Engine) -> Self::Answer;

    /// Works to the end, on all of the engine's threads.
    fn finish(self, engine: &mut Engine) -> Self::Answer;
}

/// Work on a 9x9 board.
pub struct Working<S> {
    board: BigBoard,
    budget: Budget,
    schedule: S,
}

impl<S: Schedule> Working<S> {
    fn step(&mut self, engine: &mut Engine) -> bool {
        let workspace = engine.workspace(self.board.rules);
        schedule::step(&mut self.schedule, workspace, &mut self.budget)
    }

    fn finish(&mut self, engine: &mut Engine) {
        while self.step(engine) {
            if engine.threads > 1 && self.budget.spent() >= NODES_BEFORE_THREADS {
                let (workspace, helpers) = engine.team(self.board.rules, engine.threads);
                schedule::finish_together(&mut self.schedule, workspace, helpers, &mut self.budget);
                return;
            }
        }
    }
}

/// Classic, finished games and the lower levels are answered at once.
pub enum Progress<Answer, Work> {
    Answered(Answer),
    Working(Box<Work>),
}

pub type Analyzing = Progress<Vec<Hint>, Working<Analysis>>;
pub type Choosing = Progress<Option<Cell>, Working<Choice>>;
pub type Explaining = Progress<Explanation, (Working<Analysis>, Option<LineBuilder>)>;

fn or_else(limits: Limits, own: Limits) -> Limits {
    if limits == Limits::NONE { own } else { limits }
}

impl Working<Analysis> {
    /// Analyses the moves that `list` gives.
    fn analysis(
        engine: &mut Engine,
        board: BigBoard,
        limits: Limits,
        list: impl FnOnce(&Tree, &BigBoard) -> Vec<EquivalentMoves>,
    ) -> Self {
        let budget = Budget::new(limits);
        let workspace = engine.workspace(board.rules);
        let moves = list(&workspace.net.tree, &board);
        Self {
            board,
            schedule: Analysis::new(workspace, moves, &budget),
            budget,
        }
    }

    /// The start of the line behind the one move analysed.
    fn line(&self, engine: &mut Engine) -> LineBuilder {
        let hint = self.hints(engine)[0];
        LineBuilder::new(&self.board, hint.cell, hint.verdict)
    }

    fn hints(&self, engine: &mut Engine) -> Vec<Hint> {
        self.schedule.hints(&engine.workspace(self.board.rules).net)
    }
}

impl Analyzing {
    pub fn start(engine: &mut Engine, position: &Position, limits: Limits) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::hints(&board)),
            Position::Big(board) => {
                let work = Working::analysis(engine, board, limits, EquivalentMoves::canonical);
                Self::Working(Box::new(work))
            }
        }
    }
}

impl Job for Analyzing {
    type Answer = Vec<Hint>;

    fn step(&mut self, engine: &mut Engine) -> bool {
        match self {
            Self::Answered(_) => false,
            Self::Working(work) => work.step(engine),
        }
    }

    fn answer(&self, engine: &mut Engine) -> Vec<Hint> {
        match self {
            Self::Answered(hints) => hints.clone(),
            Self::Working(work) => work.hints(engine),
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Vec<Hint> {
        if let Self::Working(work) = &mut self {
            work.finish(engine);
        }
        self.answer(engine)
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
            Position::Big(board) if level < Level::Best => {
                let workspace = engine.workspace(board.rules);
                Self::Answered(levels::choose(workspace, &board, level, seed, limits))
            }
            Position::Big(board) => {
                let budget = Budget::new(or_else(limits, choice::OWN_LIMITS));
                Self::Working(Box::new(Working {
                    board,
                    schedule: Choice::new(engine.workspace(board.rules), &board, seed, &budget),
                    budget,
                }))
            }
        }
    }
}

impl Job for Choosing {
    type Answer = Option<Cell>;

    fn step(&mut self, engine: &mut Engine) -> bool {
        match self {
            Self::Answered(_) => false,
            Self::Working(work) => work.step(engine),
        }
    }

    fn answer(&self, _: &mut Engine) -> Option<Cell> {
        match self {
            Self::Answered(cell) => *cell,
            Self::Working(work) => Some(work.schedule.cell()),
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Option<Cell> {
        if let Self::Working(work) = &mut self {
            work.finish(engine);
        }
        self.answer(engine)
    }
}

impl Explaining {
    /// `cell` is a legal move.
    pub fn start(engine: &mut Engine, position: &Position, cell: Cell, limits: Limits) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::explain(&board, cell)),
            Position::Big(board) => {
                let limits = or_else(limits, EXPLAINING);
                let verdict = Working::analysis(engine, board, limits, |tree, board| {
                    vec![EquivalentMoves::single(tree, board, cell)]
                });
                Self::Working(Box::new((verdict, None)))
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
        match &mut **work {
            (verdict, Some(line)) => line.step(engine.workspace(verdict.board.rules)),
            (verdict, line) => {
                *line = (!verdict.step(engine)).then(|| verdict.line(engine));
                true
            }
        }
    }

    fn answer(&self, engine: &mut Engine) -> Explanation {
        match self {
            Self::Answered(explanation) => explanation.clone(),
            Self::Working(work) => match &**work {
                (_, Some(line)) => line.explanation.clone(),
                (verdict, None) => verdict.line(engine).explanation,
            },
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Explanation {
        if let Self::Working(work) = &mut self {
            work.0.finish(engine);
            work.1 = Some(work.0.line(engine));
        }
        while self.step(engine) {}
        self.answer(engine)
    }
}
