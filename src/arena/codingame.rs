//! An outside program that plays by the CodinGame protocol, started afresh for each game.

use super::Stop;
use super::contestant::Contestant;
use super::forfeit::Forfeit;
use super::program::{Program, Silence, StartError};
use crate::notation::Excerpt;
use crate::rules::{Board, Cell, IllegalMove, Position};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use std::{io, time::Duration};

/// Added to the limit of a game's first turn, for the program to start.
const START_UP: Duration = Duration::from_secs(2);

pub struct CodinGame {
    command: String,
    limit: Duration,
    stop: Stop,
    /// Started at its first turn, so that it never thinks before the game concerns it.
    program: Option<Program>,
    last_move: Option<Cell>,
}

impl CodinGame {
    /// `limit` is the longest that it may take over a move.
    pub fn new(command: &str, limit: Duration, stop: &Stop) -> Self {
        Self {
            command: command.to_owned(),
            limit,
            stop: stop.clone(),
            program: None,
            last_move: None,
        }
    }

    /// A new program, and what it says to its first turn.
    fn start(&self, turn: &str) -> io::Result<(Program, Result<String, Silence>)> {
        let mut program = Program::start(&self.command, &self.stop)?;
        let answer = program.ask(turn, self.limit.saturating_add(START_UP));
        Ok((program, answer))
    }

    fn answer_to(&mut self, turn: &str) -> Result<String, Forfeit> {
        if let Some(program) = &mut self.program {
            return Ok(program.ask(turn, self.limit)?);
        }
        let (program, answer) = self.start(turn).map_err(Forfeit::NotStarted)?;
        let program = self.program.insert(program);
        answer.map_err(|silence| match silence {
            Silence::TimedOut(_) if program.is_holding_back_a_line() => Forfeit::Unflushed(silence),
            _ => Forfeit::Silent(silence),
        })
    }

    fn play_turn(&mut self, board: &Position, allowed: &[Cell]) -> Result<Cell, Forfeit> {
        let answer = self.answer_to(&turn_text(self.last_move, allowed))?;
        // A message may follow the two numbers.
        let mut numbers = answer.split_whitespace().map(str::parse::<i64>);
        let (Some(Ok(row)), Some(Ok(column))) = (numbers.next(), numbers.next()) else {
            return Err(Forfeit::NotAMove(Excerpt::of(&answer)));
        };
        let index = |number: i64| usize::try_from(number).unwrap_or(usize::MAX);
        let cell = board.cell(index(row), index(column));
        cell.ok_or(IllegalMove::OutOfBounds)
            .and_then(|cell| board.check(cell).map(|()| cell))
            .map_err(|rule| Forfeit::IllegalAnswer { row, column, rule })
    }
}

fn turn_text(last_move: Option<Cell>, allowed: &[Cell]) -> String {
    let spell = |cell: &Cell| format!("{} {}", cell.row(), cell.column());
    let last_move = last_move.as_ref().map_or("-1 -1".to_owned(), spell);
    let moves = Vec::from_iter(allowed.iter().map(spell)).join("\n");
    format!("{last_move}\n{}\n{moves}", allowed.len())
}

impl Contestant for CodinGame {
    /// Offers it a first turn. Only a failure to start counts here: any other loses a game.
    fn check(&mut self, start: &Position) -> Result<(), StartError> {
        let (program, answer) = self.start(&turn_text(None, &start.legal_moves()))?;
        match answer {
            Err(Silence::Ended(exit)) if program.has_read_nothing() => {
                exit.failure_to_start().map_or(Ok(()), Err)
            }
            _ => Ok(()),
        }
    }

    fn observe(&mut self, cell: Cell) {
        self.last_move = Some(cell);
    }

    /// The protocol cannot set a position, so the opening's move is offered as the only one.
    fn follow_opening(&mut self, board: &Position, cell: Cell) -> Result<Cell, Forfeit> {
        self.play_turn(board, &[cell])
    }

    /// CodinGame's referee shuffles the moves that it lists.
    fn choose(&mut self, board: &Position, seed: u64) -> Result<Cell, Forfeit> {
        let mut allowed = board.legal_moves();
        allowed.shuffle(&mut Pcg32::seed_from_u64(seed));
        self.play_turn(board, &allowed)
    }

    fn end_game(&mut self) {
        self.program = None;
        self.last_move = None;
    }
}
