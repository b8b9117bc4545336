//! One question to the engine, answered in slices so that a worker can stay responsive.

use super::analysis::Analysis;
use super::choice::Choice;
use super::levels;
use super::line::LineBuilder;
use super::nested_choice::NestedChoice;
use super::outcome_job;
use super::schedule::{self, Schedule};
use crate::engine::board::moves::EquivalentMoves;
use crate::engine::board::node::MoveGen;
use crate::engine::budget::Budget;
#[cfg(feature = "lab")]
use crate::engine::chances::Evidence;
use crate::engine::nested::prospects;
use crate::engine::thread_context::ThreadContext;
use crate::engine::{Engine, classic};
use crate::protocol::{Explanation, Hint, Level, Limits};
use crate::rules::{BigBoard, Board, Cell, Position};
use std::sync::Arc;

/// What an explanation spends on its verdict when the caller sets no limit.
const EXPLAINING: Limits = Limits::nodes(1_500_000);
/// The best level goes on this many times as long as usual to find a win that it has proven to exist.
const PERSISTENCE: u64 = 16;
/// Less work than this is not worth starting threads for.
const NODES_BEFORE_THREADS: u64 = 5_000;

pub trait Job {
    type Answer;

    /// Works for one slice, on one thread. Returns false when the answer is final.
    fn step(&mut self, engine: &mut Engine) -> bool;

    /// The answer as it stands.
    fn answer(&self) -> Self::Answer;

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
        let context = engine.context(self.board.rules);
        schedule::step(&mut self.schedule, context, &mut self.budget)
    }

    fn finish(&mut self, engine: &mut Engine) {
        let is_interrupted = Arc::clone(&engine.is_interrupted);
        while self.step(engine) && !is_interrupted() {
            if engine.threads > 1 && self.budget.spent() >= NODES_BEFORE_THREADS {
                let (context, helpers) = engine.contexts(self.board.rules, engine.threads);
                let work = &mut self.schedule;
                let budget = &mut self.budget;
                schedule::finish_together(work, context, helpers, budget, &*is_interrupted);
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

/// The best level at work.
pub enum Chooser {
    Searching(Working<Choice>),
    Nested(Working<NestedChoice>),
}

pub type Analyzing = Progress<Vec<Hint>, Working<Analysis>>;
pub type Choosing = Progress<Option<Cell>, Chooser>;
pub type Explaining = Progress<Explanation, Explainer>;

/// An explanation finds its hint, and then the line behind it.
pub enum Explainer {
    Analyzing(Working<Analysis>),
    Tracing(LineBuilder),
}

fn or_else(limits: Limits, own: Limits) -> Limits {
    if limits == Limits::NONE { own } else { limits }
}

impl Working<Analysis> {
    fn analysis(
        engine: &mut Engine,
        board: BigBoard,
        limits: Limits,
        moves: Vec<EquivalentMoves>,
    ) -> Self {
        let budget = Budget::new(limits);
        let context = engine.context(board.rules);
        Self {
            board,
            schedule: Analysis::new(context, &board, moves, &budget),
            budget,
        }
    }

    /// The start of the line behind the one move analysed.
    fn line(&self) -> LineBuilder {
        let hint = self.schedule.hints()[0];
        LineBuilder::new(&self.board, hint.cell, hint.verdict)
    }
}

impl Chooser {
    fn new(context: &mut ThreadContext, board: BigBoard, seed: u64, limits: Limits) -> Self {
        let mut budget = Budget::new(or_else(limits, Limits::default()));
        if !outcome_job::is_wanted(&context.net.movegen, &board) {
            let schedule = Choice::new(context, &board, seed, &budget);
            return Self::Searching(Working {
                board,
                budget,
                schedule,
            });
        }
        let nodes = budget.planned_nodes();
        // The distance solver's nodes are slow under Nested, so the level's own budget buys fewer.
        let enough = if limits == Limits::NONE {
            nodes / 4
        } else {
            nodes
        };
        if limits == Limits::NONE
            && context
                .outcomes
                .with(|it| prospects::is_promised_a_win(it, &board))
        {
            budget = Budget::new(Limits::nodes(nodes * PERSISTENCE));
        }
        let schedule = NestedChoice::new(context, &board, seed, enough);
        Self::Nested(Working {
            board,
            budget,
            schedule,
        })
    }
}

impl Analyzing {
    pub fn start(engine: &mut Engine, position: &Position, limits: Limits) -> Self {
        Self::start_some(engine, position, limits, |_| true)
    }

    /// On 9x9, only the distinct moves whose places are wanted, in an order that all engines share.
    pub fn start_some(
        engine: &mut Engine,
        position: &Position,
        limits: Limits,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::hints(&board)),
            Position::Big(board) => {
                let mut moves = EquivalentMoves::canonical(&MoveGen::new(board.rules), &board);
                let mut places = 0..;
                moves.retain(|_| places.next().is_some_and(&is_wanted));
                let work = Working::analysis(engine, board, limits, moves);
                Self::Working(Box::new(work))
            }
        }
    }
}

#[cfg(feature = "lab")]
impl Analyzing {
    /// The distinct moves that are not proven so far.
    pub fn estimates(&self) -> Vec<(Cell, Evidence)> {
        match self {
            Self::Answered(_) => Vec::new(),
            Self::Working(work) => work.schedule.estimates().collect(),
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

    fn answer(&self) -> Vec<Hint> {
        match self {
            Self::Answered(hints) => hints.clone(),
            Self::Working(work) => work.schedule.hints(),
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Vec<Hint> {
        if let Self::Working(work) = &mut self {
            work.finish(engine);
        }
        self.answer()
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
                let context = engine.context(board.rules);
                Self::Answered(levels::choose(context, &board, level, seed, limits))
            }
            Position::Big(board) => {
                let context = engine.context(board.rules);
                Self::Working(Box::new(Chooser::new(context, board, seed, limits)))
            }
        }
    }
}

impl Job for Choosing {
    type Answer = Option<Cell>;

    fn step(&mut self, engine: &mut Engine) -> bool {
        let Self::Working(chooser) = self else {
            return false;
        };
        match &mut **chooser {
            Chooser::Searching(work) => work.step(engine),
            Chooser::Nested(work) => work.step(engine),
        }
    }

    fn answer(&self) -> Option<Cell> {
        match self {
            Self::Answered(cell) => *cell,
            Self::Working(chooser) => Some(match &**chooser {
                Chooser::Searching(work) => work.schedule.cell(),
                Chooser::Nested(work) => work.schedule.cell(),
            }),
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Option<Cell> {
        if let Self::Working(chooser) = &mut self {
            match &mut **chooser {
                Chooser::Searching(work) => work.finish(engine),
                Chooser::Nested(work) => work.finish(engine),
            }
        }
        self.answer()
    }
}

impl Explaining {
    /// `cell` is a legal move.
    pub fn start(engine: &mut Engine, position: &Position, cell: Cell, limits: Limits) -> Self {
        match *position {
            Position::Classic(board) => Self::Answered(classic::explain(&board, cell)),
            Position::Big(board) => {
                let limits = or_else(limits, EXPLAINING);
                let only = EquivalentMoves::single(&MoveGen::new(board.rules), &board, cell);
                let analysis = Working::analysis(engine, board, limits, vec![only]);
                Self::Working(Box::new(Explainer::Analyzing(analysis)))
            }
        }
    }

    /// The line behind a `hint` that an analysis of `position` gave.
    #[cfg(any(feature = "cli", feature = "worker"))]
    pub fn of_hint(position: &Position, hint: Hint) -> Self {
        match position {
            Position::Classic(board) => Self::Answered(classic::explain(board, hint.cell)),
            Position::Big(board) => {
                let line = LineBuilder::new(board, hint.cell, hint.verdict);
                Self::Working(Box::new(Explainer::Tracing(line)))
            }
        }
    }
}

impl Job for Explaining {
    type Answer = Explanation;

    fn step(&mut self, engine: &mut Engine) -> bool {
        let Self::Working(explainer) = self else {
            return false;
        };
        match &mut **explainer {
            Explainer::Tracing(line) => line.step(engine.context(line.rules())),
            Explainer::Analyzing(analysis) => {
                if !analysis.step(engine) {
                    **explainer = Explainer::Tracing(analysis.line());
                }
                true
            }
        }
    }

    fn answer(&self) -> Explanation {
        match self {
            Self::Answered(explanation) => explanation.clone(),
            Self::Working(explainer) => match &**explainer {
                Explainer::Tracing(line) => line.explanation.clone(),
                Explainer::Analyzing(analysis) => analysis.line().explanation,
            },
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Explanation {
        if let Self::Working(explainer) = &mut self
            && let Explainer::Analyzing(analysis) = &mut **explainer
        {
            analysis.finish(engine);
            **explainer = Explainer::Tracing(analysis.line());
        }
        while self.step(engine) && !(engine.is_interrupted)() {}
        self.answer()
    }
}
