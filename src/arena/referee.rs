//! Playing one game of a match.

use super::contestant::Contestant;
use super::forfeit::Forfeit;
use super::record::{Fixture, Record, Thought};
use super::{Conditions, Stop};
use crate::game::MoveLine;
use crate::rules::Board;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::time::Instant;

pub struct Referee {
    pub conditions: Conditions,
    pub seed: u64,
    pub stop: Stop,
}

impl Referee {
    /// `table` has a contestant for each entrant. `None` if the match was stopped meanwhile.
    pub fn play(&self, fixture: Fixture, table: &mut [Box<dyn Contestant>]) -> Option<Record> {
        let pair = (fixture.number / 2) as u64;
        let mut random = Pcg32::seed_from_u64(self.seed.rotate_left(32) ^ pair);
        let mut record = Record {
            fixture,
            line: MoveLine::new(self.conditions.start),
            seats: Default::default(),
        };
        while record.line.board().outcome().is_none() && !self.stop.is_set() {
            let seat = (fixture.starter() + record.line.moves().len()) % 2;
            if let Err(cause) = self.play_move(&mut record, seat, table, &mut random) {
                record.seats[seat].forfeit = Some(cause.to_string());
                break;
            }
        }
        for player in fixture.players {
            table[player].end_game();
        }
        (!self.stop.is_set()).then_some(record)
    }

    fn play_move(
        &self,
        record: &mut Record,
        seat: usize,
        table: &mut [Box<dyn Contestant>],
        random: &mut Pcg32,
    ) -> Result<(), Forfeit> {
        let (board, players) = (record.line.board(), record.fixture.players);
        let mover = &mut table[players[seat]];
        let is_opening = record.line.moves().len() < self.conditions.opening_plies
            && !record.seats.iter().any(|seat| seat.left_opening);
        let cell = if is_opening && let Some(&set) = board.legal_moves().choose(random) {
            let cell = mover.follow_opening(board, set)?;
            record.seats[seat].left_opening = cell != set;
            cell
        } else {
            let since = Instant::now();
            let cell = mover.choose(board, random.random())?;
            let thought = Thought::of_one_move(since.elapsed());
            record.seats[seat].thought.add(thought);
            cell
        };
        let illegal = |rule| Forfeit::IllegalMove { cell, rule };
        record.line = record.line.play(cell).map_err(illegal)?;
        table[players[1 - seat]].observe(cell);
        Ok(())
    }
}
