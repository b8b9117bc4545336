//! An outside program that plays by the CodinGame protocol, started afresh for each game.

use super::program::Program;
use super::runner::{Contestant, Forfeit};
use crate::notation::quote;
use crate::rules::{Board, Cell, IllegalMove, Position};
use std::time::Duration;

/// Added to the limit of a game's first turn, for the program to start.
const START_UP: Duration = Duration::from_secs(2);

pub struct CodinGame {
    command: String,
    limit: Duration,
    /// Started at its first turn, so that it never thinks before the game concerns it.
    program: Option<Program>,
    last_move: Option<Cell>,
}

impl CodinGame {
    /// `limit` is the longest that it may take over a move.
    pub fn new(command: &str, limit: Duration) -> Self {
        Self {
            command: command.to_owned(),
            limit,
            program: None,
            last_move: None,
        }
    }

    fn ask(&mut self, board: &Position, allowed: &[Cell]) -> Result<Cell, Forfeit> {
        let (program, limit) = match &mut self.program {
            Some(program) => (program, self.limit),
            none => {
                let started = Program::start(&self.command)
                    .map_err(|error| format!("could not be started: {error}"));
                (none.insert(started?), self.limit.saturating_add(START_UP))
            }
        };
        let spell = |cell: &Cell| format!("{} {}", cell.row(), cell.column());
        let last_move = self.last_move.as_ref().map_or("-1 -1".to_owned(), spell);
        let moves = Vec::from_iter(allowed.iter().map(spell)).join("\n");
        program.tell(&format!("{last_move}\n{}\n{moves}", allowed.len()));
        let answer = program.hear(limit)?;
        // A message may follow the two numbers.
        let mut numbers = answer.split_whitespace().map(str::parse::<i64>);
        let (Some(Ok(row)), Some(Ok(column))) = (numbers.next(), numbers.next()) else {
            return Err(format!(
                "answered {}, which is not a row and a column",
                quote(&answer)
            ));
        };
        let index = |number: i64| usize::try_from(number).unwrap_or(usize::MAX);
        let cell = board
            .cell(index(row), index(column))
            .ok_or(IllegalMove::OutOfBounds);
        // In the program's own numbers, which its author will look for.
        (cell.and_then(|cell| board.check(cell).map(|()| cell)))
            .map_err(|rule| format!("played an illegal move, \"{row} {column}\": {rule}"))
    }
}

impl Contestant for CodinGame {
    fn begin(&mut self, _: &Position) -> Result<(), Forfeit> {
        self.last_move = None;
        Ok(())
    }

    fn observe(&mut self, cell: Cell) {
        self.last_move = Some(cell);
    }

    /// The protocol cannot set a position, so the opening's move is offered as the only one.
    fn follow_opening(&mut self, board: &Position, cell: Cell) -> Result<Cell, Forfeit> {
        self.ask(board, &[cell])
    }

    fn choose(&mut self, board: &Position, _: u64) -> Result<Cell, Forfeit> {
        self.ask(board, &board.legal_moves())
    }

    fn end(&mut self) {
        self.program = None;
    }
}
