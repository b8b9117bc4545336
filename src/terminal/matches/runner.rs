//! Playing a match: pairs of games from one random opening, each contestant starting one.

use crate::rules::{Board, Cell, Outcome, Player, Position};
use indicatif::{ProgressBar, ProgressStyle};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Why a contestant loses a game unfinished, in words that follow its name.
pub type Forfeit = String;

pub trait Contestant: Send {
    fn begin(&mut self, start: &Position) -> Result<(), Forfeit>;

    /// Hears of a move that it did not choose.
    fn observe(&mut self, _cell: Cell) {}

    /// Makes the opening's move, and returns it. A program that must be asked may give another.
    fn follow_opening(&mut self, _board: &Position, cell: Cell) -> Result<Cell, Forfeit> {
        self.observe(cell);
        Ok(cell)
    }

    /// Its move, which the runner checks.
    fn choose(&mut self, board: &Position, seed: u64) -> Result<Cell, Forfeit>;

    fn end(&mut self) {}
}

pub struct Schedule {
    pub start: Position,
    /// The games' numbers from 0. Each fixes its opening and seeds, so a match can be resumed.
    pub games: Range<usize>,
    pub opening_plies: usize,
    pub seed: u64,
}

/// The time that a contestant took over the moves that it chose.
#[derive(Clone, Copy, Default)]
pub struct Thought {
    pub time: Duration,
    moves: u32,
}

/// One game. Its arrays hold the first contestant and then the second.
pub struct Record {
    pub number: usize,
    pub sides: [Player; 2],
    pub moves: Vec<Cell>,
    pub outcome: Outcome,
    /// The loser's fault, if the game ended by one.
    pub forfeit: Option<Forfeit>,
    pub left_opening: [bool; 2],
    pub thought: [Thought; 2],
}

impl Thought {
    pub fn add(&mut self, other: Self) {
        self.time += other.time;
        self.moves += other.moves;
    }

    pub fn millis_a_move(self) -> f64 {
        self.time.as_secs_f64() * 1e3 / f64::from(self.moves.max(1))
    }
}

impl Record {
    /// The first contestant's: 2 for a win, 1 for a draw.
    pub fn half_points(&self) -> u8 {
        (self.outcome.winner()).map_or(1, |winner| 2 * u8::from(winner == self.sides[0]))
    }

    /// The contestant that forfeited, and why.
    pub fn forfeiter(&self) -> Option<(usize, &str)> {
        Some((
            usize::from(self.half_points() == 2),
            self.forfeit.as_deref()?,
        ))
    }
}

impl Schedule {
    /// Plays one game at a time at each of `tables`, and hands the records to `take` in order,
    /// until it breaks off.
    pub fn play<C: Contestant + ?Sized, B>(
        &self,
        tables: &mut [[Box<C>; 2]],
        mut take: impl FnMut(Record) -> ControlFlow<B>,
    ) -> io::Result<Option<B>> {
        let due = Mutex::new(self.games.clone());
        let next_game = || due.lock().ok()?.next();
        thread::scope(|scope| {
            let (sender, records) = mpsc::sync_channel(0);
            for table in tables {
                let sender = sender.clone();
                thread::Builder::new()
                    .stack_size(8 << 20)
                    .spawn_scoped(scope, move || {
                        while next_game()
                            .is_some_and(|number| sender.send(self.game(number, table)).is_ok())
                        {
                        }
                    })?;
            }
            drop(sender);
            let (mut early, mut next) = (BTreeMap::new(), self.games.start);
            for record in records {
                early.insert(record.number, record);
                while let Some(record) = early.remove(&next) {
                    next += 1;
                    if let ControlFlow::Break(reason) = take(record) {
                        return Ok(Some(reason));
                    }
                }
            }
            Ok(None)
        })
    }

    fn game(&self, number: usize, table: &mut [Box<impl Contestant + ?Sized>; 2]) -> Record {
        let starter = self.start.turn();
        let mut record = Record {
            number,
            sides: [[starter, starter.other()], [starter.other(), starter]][number % 2],
            moves: Vec::new(),
            outcome: Outcome::Draw,
            forfeit: None,
            left_opening: [false; 2],
            thought: [Thought::default(); 2],
        };
        match self.play_out(table, &mut record) {
            Ok(outcome) => record.outcome = outcome,
            Err((loser, cause)) => {
                (record.outcome, record.forfeit) =
                    (Outcome::Win(record.sides[1 - loser]), Some(cause));
            }
        }
        table.iter_mut().for_each(|contestant| contestant.end());
        record.moves.shrink_to_fit();
        record
    }

    fn play_out(
        &self,
        table: &mut [Box<impl Contestant + ?Sized>; 2],
        record: &mut Record,
    ) -> Result<Outcome, (usize, Forfeit)> {
        let mut random =
            Pcg32::seed_from_u64(self.seed.rotate_left(32) ^ (record.number / 2) as u64);
        let mut board = self.start;
        for (seat, contestant) in table.iter_mut().enumerate() {
            contestant.begin(&board).map_err(|cause| (seat, cause))?;
        }
        loop {
            if let Some(outcome) = board.outcome() {
                return Ok(outcome);
            }
            let (seat, since) = (usize::from(board.turn() != record.sides[0]), Instant::now());
            let is_opening =
                record.moves.len() < self.opening_plies && record.left_opening == [false; 2];
            let set = is_opening
                .then(|| board.legal_moves().choose(&mut random).copied())
                .flatten();
            let cell = match set {
                Some(cell) => table[seat].follow_opening(&board, cell),
                None => table[seat].choose(&board, random.random()),
            };
            let cell = cell.map_err(|cause| (seat, cause))?;
            let illegal = |rule| (seat, format!("played an illegal move, {cell}: {rule}"));
            board = board.play(cell).map_err(illegal)?;
            match set {
                Some(set) => record.left_opening[seat] = cell != set,
                None => record.thought[seat].add(Thought {
                    time: since.elapsed(),
                    moves: 1,
                }),
            }
            record.moves.push(cell);
            table[1 - seat].observe(cell);
        }
    }
}

/// A bar on standard error, if that is a terminal.
pub fn progress(length: usize, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style)
}
