//! The totals of a match so far.

use super::rating::{self, Rating};
use super::record::{Record, Thought};
use super::statistics::Tally;
use std::collections::BTreeMap;

pub struct Standings {
    /// The first entrant's results against the second.
    pairings: BTreeMap<[usize; 2], Tally>,
    pub players: Vec<PlayerTotals>,
    pub games: usize,
}

#[derive(Clone, Default)]
pub struct PlayerTotals {
    pub thought: Thought,
    pub openings_left: usize,
    pub forfeits: usize,
    pub first_forfeit: Option<String>,
}

impl Standings {
    pub fn new(players: usize) -> Self {
        Self {
            pairings: BTreeMap::new(),
            players: vec![PlayerTotals::default(); players],
            games: 0,
        }
    }

    pub fn add(&mut self, record: &Record) {
        let ([a, b], half_points) = (record.fixture.players, record.half_points());
        self.games += 1;
        self.pairings.entry([a, b]).or_default().add(half_points);
        let reverse = self.pairings.entry([b, a]).or_default();
        reverse.add(2 - half_points);
        for (player, conduct) in [a, b].into_iter().zip(&record.seats) {
            let totals = &mut self.players[player];
            totals.thought.add(conduct.thought);
            totals.openings_left += usize::from(conduct.left_opening);
            if let Some(cause) = &conduct.forfeit {
                totals.forfeits += 1;
                totals.first_forfeit.get_or_insert_with(|| cause.clone());
            }
        }
    }

    pub fn between(&self, players: [usize; 2]) -> Tally {
        self.pairings.get(&players).copied().unwrap_or_default()
    }

    /// Each opponent that `player` has met, with `player`'s results.
    pub fn results(&self, player: usize) -> impl Iterator<Item = (usize, Tally)> {
        let own = self.pairings.range([player, 0]..[player + 1, 0]);
        own.map(|(&[_, opponent], &tally)| (opponent, tally))
    }

    /// Wins, draws and losses against everyone.
    pub fn record(&self, player: usize) -> [usize; 3] {
        let count = |kind| self.results(player).map(|it| it.1.record()[kind]).sum();
        [0, 1, 2].map(count)
    }

    /// The rating of `player`, given those of its opponents.
    pub fn performance(&self, player: usize, rating_of: impl Fn(usize) -> f64) -> Option<Rating> {
        let results = self.results(player);
        let results = results.map(|(opponent, tally)| (rating_of(opponent), tally));
        rating::performance(&Vec::from_iter(results))
    }

    /// The ratings that best explain all the results, with a mean of 0. A player with no games has
    /// none. Each is fitted in turn to the others until they agree.
    pub fn ratings(&self) -> Vec<Option<Rating>> {
        let mut ratings: Vec<Option<Rating>> = vec![None; self.players.len()];
        for _ in 0..200 {
            for player in 0..ratings.len() {
                let rating_of = |other: usize| ratings[other].map_or(0.0, |it| it.value);
                ratings[player] = self.performance(player, rating_of);
            }
            let values = Vec::from_iter(ratings.iter().flatten().map(|it| it.value));
            let mean = values.iter().sum::<f64>() / values.len() as f64;
            for rating in ratings.iter_mut().flatten() {
                rating.value -= mean;
            }
        }
        ratings
    }
}
