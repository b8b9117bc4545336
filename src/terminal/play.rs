//! The console game.
//!
//! A game's state is in its type, so each step here takes only the states that
//! it can work on: [`Session::play_out`] turns an [`Unfinished`] game into a
//! [`Finished`] one, and only that can be scored or asked who starts next.

use super::args::{Budget, Play, Rules};
use super::commands::{self, BadCommand, Command};
use super::lines::Lines;
use super::{Console, Failure, drawing, seeds::Seeds};
use crate::engine::Engine;
use crate::game::{Finished, Game, InPlay, Played, Unfinished};
use crate::notation;
use crate::protocol::Limits;
use crate::rules::{Board, Cell, IllegalMove, Outcome, Player, Position, Variant};
use std::fmt;
use std::io::{BufRead, Write};

pub(super) fn run(rules: Rules, options: &Play, console: &mut Console<'_>) -> Result<(), Failure> {
    let mut session = Session {
        lines: Lines::new(&mut *console.input),
        output: &mut *console.output,
        colour: console.colour,
        has_coordinates: console.typed_input,
        options,
        opponent: Engine::new(),
        adviser: Engine::new(),
        seeds: Seeds::new(options.seed),
    };
    session.play_games(Unfinished::Unstarted(rules.new_game(Variant::Nested)))?;
    Ok(writeln!(session.output, "Goodbye!")?)
}

struct Session<'a> {
    lines: Lines<&'a mut dyn BufRead>,
    output: &'a mut dyn Write,
    colour: bool,
    /// People at a terminal get them on every board. Scripts rely on the bare one.
    has_coordinates: bool,
    options: &'a Play,
    opponent: Engine,
    /// Apart from the opponent, so that asking for a hint does not change a seeded game.
    adviser: Engine,
    seeds: Seeds,
}

/// What follows the question whether to start a game.
enum Answer {
    Start,
    /// The last game goes on from here instead.
    Resume(Unfinished),
    Leave,
}

impl Session<'_> {
    fn play_games(&mut self, first: Unfinished) -> Result<(), Failure> {
        let (mut next, mut score) = (first, Score::default());
        let mut last: Option<Finished> = None;
        loop {
            let game = match self.ask_to_start(&next, last.as_ref())? {
                Answer::Start => {
                    score = last.map_or(score, |end| score.after(&end));
                    writeln!(
                        self.output,
                        "{}",
                        commands::how_to(board_of(&next).variant())
                    )?;
                    next
                }
                Answer::Resume(game) => game,
                Answer::Leave => return Ok(()),
            };
            let Some(end) = self.play_out(game)? else {
                return Ok(());
            };
            let whole = Game::from(end.clone());
            self.draw(&whole)?;
            write!(self.output, "{}", drawing::result(&end))?;
            // Without the tag, the moves would read back with the sides swapped.
            let first = match whole.starter() {
                usual if usual == whole.variant().default_starter() => String::new(),
                starter => format!(" [First \"{}\"]", starter.name()),
            };
            writeln!(self.output, "Moves: {}{first}", notation::moves(&whole))?;
            writeln!(self.output, "{}", score.after(&end))?;
            next = Unfinished::Unstarted(end.play_again(self.options.next_game()));
            last = Some(end);
        }
    }

    fn ask_to_start(
        &mut self,
        next: &Unfinished,
        last: Option<&Finished>,
    ) -> Result<Answer, Failure> {
        let board = board_of(next);
        loop {
            writeln!(self.output, "Start a new game? Y or N")?;
            match self.read_command(board)? {
                Ok(Command::Yes) => return Ok(Answer::Start),
                Ok(Command::No | Command::Quit) => return Ok(Answer::Leave),
                Ok(Command::Help) => writeln!(self.output, "{}", commands::help(board.variant()))?,
                Ok(Command::Undo) => {
                    let before = last.map(|end| Unfinished::InPlay(end.take_back()));
                    if let Some(game) = self.back_to_a_person(before)? {
                        return Ok(Answer::Resume(game));
                    }
                }
                _ => writeln!(self.output, "Incorrect format. Type Y or N.")?,
            }
        }
    }

    /// Plays to the end, or `None` if the player quits.
    fn play_out(&mut self, mut game: Unfinished) -> Result<Option<Finished>, Failure> {
        self.draw(&game.clone().into())?;
        loop {
            let board = *board_of(&game);
            let after = match self.take_turn(&board)? {
                Ok(Command::Play(cell)) => match self.play(&game, cell)? {
                    Some(Played::Finished(end)) => return Ok(Some(end)),
                    Some(Played::InPlay(going)) => Some(Unfinished::InPlay(going)),
                    None => None,
                },
                Ok(Command::Undo) => {
                    self.back_to_a_person(in_play(&game).map(InPlay::take_back))?
                }
                Ok(Command::Quit) => return Ok(None),
                other => {
                    self.advise(&game.clone().into(), other)?;
                    None
                }
            };
            if let Some(changed) = after {
                self.draw(&changed.clone().into())?;
                game = changed;
            }
        }
    }

    /// Says whose turn it is, and gets their command.
    fn take_turn(&mut self, board: &Position) -> Result<Result<Command, BadCommand>, Failure> {
        let turn = board.turn();
        writeln!(self.output, "{turn}'s turn to play.")?;
        let Some(level) = self.options.level(turn) else {
            if let Some(place) = drawing::destination(board) {
                writeln!(self.output, "Play in {place}.")?;
            }
            return self.read_command(board);
        };
        self.output.flush()?;
        let (seed, limits) = (self.seeds.draw(), self.options.budget.or(Limits::NONE));
        let Some(cell) = self.opponent.choose(board, level, seed, limits) else {
            return Ok(Ok(Command::Quit));
        };
        let (row, column) = (cell.row() + 1, cell.column() + 1);
        writeln!(self.output, "{turn} ({level}) plays {row} {column}.")?;
        Ok(Ok(Command::Play(cell)))
    }

    /// The game after `cell`, or `None` if the rules forbid it.
    fn play(&mut self, game: &Unfinished, cell: Cell) -> Result<Option<Played>, Failure> {
        let played: Result<Played, IllegalMove> = match game {
            // One move cannot finish a game, and its type says so.
            Unfinished::Unstarted(game) => game.play(cell).map(Played::InPlay),
            Unfinished::InPlay(game) => game.play(cell),
        };
        let board = match &played {
            Ok(Played::InPlay(game)) => game.board(),
            Ok(Played::Finished(game)) => game.board(),
            Err(reason) => {
                let reason = reason.to_string();
                let (initial, rest) = reason.split_at(1);
                let initial = initial.to_uppercase();
                writeln!(self.output, "Illegal move. {initial}{rest}.")?;
                return Ok(None);
            }
        };
        let grid = cell.grid().index() + 1;
        match (board.as_big()).and_then(|board| board.grid_outcome(cell.grid())) {
            Some(Outcome::Win(owner)) => writeln!(self.output, "{owner} wins grid {grid}!")?,
            Some(Outcome::Draw) => writeln!(self.output, "Grid {grid} goes to nobody.")?,
            None => {}
        }
        Ok(played.ok())
    }

    /// Takes back the computer's moves too, or it would only play them again.
    fn back_to_a_person(
        &mut self,
        from: Option<Unfinished>,
    ) -> Result<Option<Unfinished>, Failure> {
        let found = std::iter::successors(from, |game| in_play(game).map(InPlay::take_back))
            .find(|game| self.options.level(board_of(game).turn()).is_none());
        if found.is_none() {
            writeln!(self.output, "There is no move to take back.")?;
        }
        Ok(found)
    }

    /// Answers whatever leaves the game as it is.
    fn advise(&mut self, game: &Game, command: Result<Command, BadCommand>) -> Result<(), Failure> {
        let text = match command {
            Ok(Command::Hint) => {
                let limits = self.options.budget.or(Budget::FOR_HINTS);
                let hints = self.adviser.analyze(game.board(), limits);
                drawing::hints(game, &hints, self.colour) + &drawing::chances(&hints)
            }
            Ok(Command::Help) => {
                let board = drawing::board(game, true, self.colour);
                format!("{}\n{board}", commands::help(game.variant()))
            }
            Ok(_) => format!("Incorrect format. {}\n", commands::how_to(game.variant())),
            Err(cause) => format!("Incorrect format. {cause}\n"),
        };
        Ok(write!(self.output, "{text}")?)
    }

    fn draw(&mut self, game: &Game) -> Result<(), Failure> {
        let board = drawing::board(game, self.has_coordinates, self.colour);
        Ok(write!(self.output, "\n{board}")?)
    }

    /// The next command, or why the line is none.
    fn read_command(&mut self, board: &Position) -> Result<Result<Command, BadCommand>, Failure> {
        self.output.flush()?;
        for line in &mut self.lines {
            let Ok(text) = line?.text else {
                return Ok(Err(BadCommand::TooLong));
            };
            if let Some(command) = Command::read(&text, board) {
                return Ok(command);
            }
        }
        Err(Failure::InputEnded)
    }
}

fn board_of(game: &Unfinished) -> &Position {
    match game {
        Unfinished::Unstarted(game) => game.board(),
        Unfinished::InPlay(game) => game.board(),
    }
}

/// Only a game in play has a move to take back.
fn in_play(game: &Unfinished) -> Option<&InPlay> {
    match game {
        Unfinished::Unstarted(_) => None,
        Unfinished::InPlay(game) => Some(game),
    }
}

#[derive(Clone, Copy, Default)]
struct Score {
    x: u64,
    o: u64,
    draws: u64,
}

impl Score {
    fn after(mut self, end: &Finished) -> Self {
        match end.outcome() {
            Outcome::Win(Player::X) => self.x += 1,
            Outcome::Win(Player::O) => self.o += 1,
            Outcome::Draw => self.draws += 1,
        }
        self
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Score: X {}, O {}, draws {}", self.x, self.o, self.draws)
    }
}
