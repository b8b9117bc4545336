//! `bot`: one game over the CodinGame protocol.

use super::args::{Bot, Rules};
use super::lines::Lines;
use super::referee_error::RefereeError;
use super::{Console, Failure, seeds::Seeds};
use crate::engine::Engine;
use crate::notation::{Excerpt, tidy::tidy};
use crate::protocol::Limits;
use crate::rules::{Board, Cell, Position, Variant};
use std::io::BufRead;

/// CodinGame allows 100 ms a turn.
const DEFAULT_LIMITS: Limits = Limits::millis(90);

pub(super) fn run(rules: Rules, options: &Bot, console: &mut Console<'_>) -> Result<(), Failure> {
    let empty = *rules.new_game(Variant::UltimateCount).board();
    let mut referee = Referee {
        lines: Lines::new(&mut *console.input),
        line_number: 0,
        fits_classic: true,
    };
    let mut engine = Engine::new().with_threads(options.threads.into());
    let mut seeds = Seeds::new(options.seed);
    let limits = options.budget.or(DEFAULT_LIMITS);
    if let Some(rules) = empty.variant().big_rules() {
        // Builds the tables now, while a referee still allows for starting up.
        engine.prepare(rules);
    }
    let mut board = empty;
    while board.outcome().is_none() {
        board = referee.opponents_move(&board, board == empty)?;
        if board.outcome().is_some() {
            break;
        }
        let allowed = referee.allowed_moves(&board)?;
        let choice = match allowed[..] {
            [only] => Some(only),
            _ if allowed == board.legal_moves() => {
                engine.choose(&board, options.level, seeds.draw(), limits)
            }
            // The referee holds some moves back, as for a set opening.
            _ => (engine.analyze(&board, limits).into_iter())
                .filter(|hint| allowed.contains(&hint.cell))
                .max_by(|a, b| a.verdict.compare(b.verdict))
                .map(|hint| hint.cell),
        };
        let Some((cell, Ok(after))) = choice.map(|cell| (cell, board.play(cell))) else {
            return Err(referee.other_rules(&board, RefereeError::NoLegalMove(board.variant())));
        };
        writeln!(console.output, "{} {}", cell.row(), cell.column())?;
        console.output.flush()?;
        board = after;
    }
    Ok(())
}

struct Referee<'a> {
    lines: Lines<&'a mut dyn BufRead>,
    line_number: usize,
    /// Whether every cell named so far is on the 3x3 board.
    fits_classic: bool,
}

impl Referee<'_> {
    /// The board after the opponent's move.
    fn opponents_move(&mut self, board: &Position, may_open: bool) -> Result<Position, Failure> {
        let [row, column] = self.numbers("the opponent's row and column")?;
        match [row, column] {
            [-1, -1] if may_open => return Ok(*board),
            [-1, -1] => return Err(self.fault(RefereeError::AlreadyBegun)),
            _ => {}
        }
        let variant = board.variant();
        (board.play(self.cell(board, [row, column])?)).map_err(|rule| {
            self.other_rules(
                board,
                RefereeError::Illegal {
                    row,
                    column,
                    variant,
                    rule,
                },
            )
        })
    }

    /// The listed moves that the rules allow too, in row-major order.
    fn allowed_moves(&mut self, board: &Position) -> Result<Vec<Cell>, Failure> {
        let [count] = self.numbers("the number of allowed moves")?;
        let most = board.tiles().len();
        if !usize::try_from(count).is_ok_and(|count| (1..=most).contains(&count)) {
            return Err(self.fault(RefereeError::MoveCount { count, most }));
        }
        let mut listed = Vec::new();
        for _ in 0..count {
            let place = self.numbers("an allowed row and column")?;
            listed.push(self.cell(board, place)?);
        }
        let mut allowed = board.legal_moves();
        allowed.retain(|cell| listed.contains(cell));
        Ok(allowed)
    }

    fn cell(&mut self, board: &Position, [row, column]: [i64; 2]) -> Result<Cell, Failure> {
        self.fits_classic &= row < 3 && column < 3;
        let last = board.variant().size() - 1;
        (usize::try_from(row).ok().zip(usize::try_from(column).ok()))
            .and_then(|(row, column)| board.cell(row, column))
            .ok_or_else(|| self.fault(RefereeError::OffBoard { row, column, last }))
    }

    /// The next line that is not blank, as `N` numbers.
    fn numbers<const N: usize>(&mut self, meaning: &'static str) -> Result<[i64; N], Failure> {
        loop {
            let line = self.lines.next().ok_or(Failure::InputEnded)??;
            self.line_number = line.number;
            let text = tidy(&line.text.map_err(|_| self.fault(RefereeError::TooLong))?);
            if !text.is_empty() {
                let numbers: Result<Vec<_>, _> = text.split_whitespace().map(str::parse).collect();
                let found = Excerpt::of(&text);
                return (numbers.ok().and_then(|numbers| numbers.try_into().ok()))
                    .ok_or_else(|| self.fault(RefereeError::Unexpected { meaning, found }));
            }
        }
    }

    /// The referee and the rules disagree. CodinGame's first league is played on the 3x3 board.
    fn other_rules(&self, board: &Position, cause: RefereeError) -> Failure {
        if self.fits_classic && board.variant() != Variant::Classic {
            self.fault(RefereeError::SeemsClassic(Box::new(cause)))
        } else {
            self.fault(cause)
        }
    }

    fn fault(&self, cause: RefereeError) -> Failure {
        Failure::from(cause).on_line(self.line_number)
    }
}
