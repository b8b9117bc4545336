//! One question to the engine, answered in slices so that a worker can stay responsive.

use super::analysis::Analysis;
use super::budget::Budget;
use super::choice::{self, Choice};
use super::line::LineBuilder;
use super::moves::EquivalentMoves;
use super::nested::prospects;
use super::nested_choice::NestedChoice;
use super::node::Tree;
use super::schedule::{self, Schedule};
use super::workspace::Workspace;
use super::{Engine, classic, levels, settling};
use crate::protocol::{Explanation, Hint, Level, Limits};
use crate::rules::{BigBoard, Board, Cell, Position};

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

/// The best level at work.
pub enum Chooser {
    Searching(Working<Choice>),
    Settling(Working<NestedChoice>),
}

pub type Analyzing = Progress<Vec<Hint>, Working<Analysis>>;
pub type Choosing = Progress<Option<Cell>, Chooser>;
pub type Explaining = Progress<Explanation, (Working<Analysis>, Option<LineBuilder>)>;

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
        let workspace = engine.workspace(board.rules);
        Self {
            board,
            schedule: Analysis::new(workspace, &board, moves, &budget),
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

impl Chooser {
    fn new(workspace: &mut Workspace, board: BigBoard, seed: u64, limits: Limits) -> Self {
        let mut budget = Budget::new(or_else(limits, choice::OWN_LIMITS));
        if !settling::is_wanted(&workspace.net.tree, &board) {
            let schedule = Choice::new(workspace, &board, seed, &budget);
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
            && workspace
                .outcomes
                .with(|it| prospects::is_promised_a_win(it, &board))
        {
            budget = Budget::new(Limits::nodes(nodes * PERSISTENCE));
        }
        let schedule = NestedChoice::new(workspace, &board, seed, enough);
        Self::Settling(Working {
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
                let mut moves = EquivalentMoves::canonical(&Tree::new(board.rules), &board);
                let mut places = 0..;
                moves.retain(|_| places.next().is_some_and(&is_wanted));
                let work = Working::analysis(engine, board, limits, moves);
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
                let workspace = engine.workspace(board.rules);
                Self::Working(Box::new(Chooser::new(workspace, board, seed, limits)))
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
            Chooser::Settling(work) => work.step(engine),
        }
    }

    fn answer(&self, _: &mut Engine) -> Option<Cell> {
        match self {
            Self::Answered(cell) => *cell,
            Self::Working(chooser) => Some(match &**chooser {
                Chooser::Searching(work) => work.schedule.cell(),
                Chooser::Settling(work) => work.schedule.cell(),
            }),
        }
    }

    fn finish(mut self, engine: &mut Engine) -> Option<Cell> {
        if let Self::Working(chooser) = &mut self {
            match &mut **chooser {
                Chooser::Searching(work) => work.finish(engine),
                Chooser::Settling(work) => work.finish(engine),
            }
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
                let only = EquivalentMoves::single(&Tree::new(board.rules), &board, cell);
                let verdict = Working::analysis(engine, board, limits, vec![only]);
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
