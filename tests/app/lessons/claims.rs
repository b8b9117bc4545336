//! Decides whether a lesson's claim about a move is true. docs/development.md lists the claims.

use ninefold::app::screens::learn::{Exercise, Lesson};
use ninefold::{Board, Cell, Engine, Hint, Limits, Outcome, Player, Position, Square, Verdict};
use serde_json::{Value, json};
use std::sync::LazyLock;

const NODES: Limits = Limits::nodes(40_000);

/// An exercise, with its claims and the engine's hints.
pub struct Case {
    pub exercise: &'static Exercise,
    pub task: String,
    pub goal: String,
    /// Of each answer, the right one first.
    claims: Vec<String>,
    pub hints: Vec<Hint>,
}

/// A legal move, and the answer that it gets.
pub struct Try<'a> {
    pub line: Vec<Cell>,
    /// 0 is the right one.
    pub answer: usize,
    pub claims: &'a str,
    pub reply: String,
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let file: Value = serde_json::from_str(include_str!("../../../assets/lessons.json")).unwrap();
    let written = items(&file).iter().flat_map(|it| items(&it["exercises"]));
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut engine = Engine::new();
    let case = |(exercise, written): (&'static Exercise, &Value)| Case {
        exercise,
        task: exercise.task(),
        goal: text(&written["goal"]),
        claims: [&written["right"]]
            .into_iter()
            .chain(items(&written["wrong"]))
            .map(|it| text(&it["claims"]))
            .collect(),
        hints: engine.analyze(&exercise.position(), NODES),
    };
    let exercises = Lesson::all().iter().flat_map(|it| &it.exercises);
    exercises.zip(written).map(case).collect()
});

/// As claims write it: `top-right`.
pub fn name(grid: Square) -> String {
    json!(grid).as_str().unwrap().to_owned()
}

const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

fn owner(position: Position, grid: Square) -> Option<Player> {
    position.as_big()?.grid_outcome(grid)?.winner()
}

fn has_line(holds: impl Fn(Square) -> bool) -> bool {
    let mut lines = LINES.iter();
    lines.any(|line| line.iter().all(|&it| holds(Square::ALL[it])))
}

/// The empty cells of `grid` that would give `player` three in a row there.
fn takers(position: Position, player: Player, grid: Square) -> Vec<Cell> {
    let is_own = |square| position.player_at(Cell::within(grid, square)) == Some(player);
    let takes = |it: &Cell| it.grid() == grid && has_line(|at| at == it.square() || is_own(at));
    position.open_cells().into_iter().filter(takes).collect()
}

/// By brute force: whether `cell` wins within `marks`, whatever the replies.
fn wins(position: Position, cell: Cell, marks: usize) -> bool {
    let (after, won) = (position.play(cell).unwrap(), Outcome::Win(position.turn()));
    let fails = |reply| {
        let next = after.play(reply).unwrap();
        let wins_later = |&cell: &Cell| marks >= 3 && wins(next, cell, marks - 2);
        next.outcome() == Some(won) || next.legal_moves().iter().any(wins_later)
    };
    match after.outcome() {
        Some(outcome) => outcome == won,
        None => marks >= 2 && after.legal_moves().into_iter().all(fails),
    }
}

impl Case {
    pub fn verdict(&self, cell: Cell) -> Verdict {
        self.hints
            .iter()
            .find(|it| it.cell == cell)
            .unwrap()
            .verdict
    }

    /// Whether `claim` is true of the first move of `line`. A reply is the line's, if it has one.
    fn holds(&self, claim: &str, before: Position, line: &[Cell]) -> bool {
        if let Some(opposite) = claim.strip_prefix('!') {
            return !self.holds(opposite, before, line);
        }
        let (word, rest) = claim.split_once(':').unwrap_or((claim, ""));
        let (cell, mover) = (line[0], before.turn());
        let after = before.play(cell).unwrap();
        let sent_to = after.as_big().and_then(|it| it.sent_to());
        let is_named = |grid| rest.is_empty() || rest == name(grid);
        let number = || rest.parse::<usize>().unwrap();
        let replies = after.legal_moves();
        let grids = |player| {
            (Square::ALL.iter())
                .filter(|&&it| owner(after, it) == Some(player))
                .count()
        };
        match word {
            "any" => true,
            "at" => cell.to_string() == rest,
            "sends" => after.outcome().is_none() && sent_to.is_some_and(is_named),
            "free" => after.outcome().is_none() && sent_to.is_none(),
            "takes" => owner(after, cell.grid()) == Some(mover) && is_named(cell.grid()),
            "blocks" => {
                takers(before, mover.other(), cell.grid()).contains(&cell) && is_named(cell.grid())
            }
            "threats" => takers(after, mover, cell.grid()).len() == number(),
            "lines" => {
                let through = LINES
                    .iter()
                    .filter(|it| it.contains(&cell.square().index()));
                through.count() == number()
            }
            "safe" => {
                let is_safe = |&&reply: &&Cell| !self.holds("L:8", after, &[reply]);
                replies.iter().filter(is_safe).count() == number()
            }
            "deciders" => {
                let decides = |&&grid: &&Square| {
                    after.as_big().unwrap().grid_outcome(grid).is_none()
                        && has_line(|it| it == grid || owner(after, it) == Some(mover))
                };
                Square::ALL.iter().filter(decides).count() == number()
            }
            "grids" => format!("{}-{}", grids(Player::X), grids(Player::O)) == rest,
            "W" => wins(before, cell, number()),
            "L" => replies.iter().any(|&it| wins(after, it, number() - 1)),
            "hint" => self.verdict(cell).to_string().starts_with(rest),
            "ringed" => {
                let shown = self.exercise.hints();
                let best = shown.iter().max_by(|a, b| a.verdict.compare(b.verdict));
                best.unwrap().cell == cell
            }
            "book" => {
                let scores = self.hints.iter().map(|it| it.verdict.score());
                let extreme = match rest {
                    "best" => scores.reduce(f64::max),
                    "worst" => scores.reduce(f64::min),
                    _ => panic!("unknown claim {claim}"),
                };
                assert!(self.hints.iter().all(|it| it.book), "{}", self.task);
                Some(self.verdict(cell).score()) == extreme
            }
            "reply" if line.len() > 1 => self.holds(rest, after, &line[1..]),
            "reply" => replies.iter().any(|&it| self.holds(rest, after, &[it])),
            "all" => {
                !replies.is_empty() && replies.iter().all(|&it| self.holds(rest, after, &[it]))
            }
            _ => panic!("unknown claim {claim}"),
        }
    }

    pub fn all_hold(&self, claims: &str, line: &[Cell]) -> bool {
        let position = self.exercise.position();
        claims
            .split(' ')
            .all(|claim| self.holds(claim, position, line))
    }

    pub fn tries(&self) -> Vec<Try<'_>> {
        let answered = |cell| {
            let Some((place, answer)) = self.exercise.answer(cell) else {
                panic!("{}: no reply to {cell}", self.task);
            };
            Try {
                line: answer.line(cell),
                answer: place,
                claims: &self.claims[place],
                reply: self.exercise.reply(cell).unwrap(),
            }
        };
        let moves = self.exercise.position().legal_moves().into_iter();
        moves.map(answered).collect()
    }
}
