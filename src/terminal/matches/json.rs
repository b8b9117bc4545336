//! The fields that `match --json` and `rate --json` print.

use crate::arena::statistics::{Sprt, Tally, elo};
use crate::arena::{Entrant, Rating, Standings};
use serde::Serialize;

#[derive(Serialize)]
pub struct Report<'a, R> {
    pub variant: &'static str,
    pub seed: u64,
    pub interrupted: bool,
    /// The first player's.
    #[serde(flatten)]
    pub record: Results,
    #[serde(flatten)]
    pub result: R,
    pub games: &'a [Game],
}

#[derive(Serialize)]
pub struct Results {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl From<[usize; 3]> for Results {
    fn from([wins, draws, losses]: [usize; 3]) -> Self {
        Self {
            wins,
            draws,
            losses,
        }
    }
}

/// Its side and result are those of the first of its players.
#[derive(Serialize)]
pub struct Game {
    pub players: [String; 2],
    pub side: &'static str,
    pub result: &'static str,
    pub cause: Option<String>,
    pub link: String,
}

/// The result of a match between two.
#[derive(Serialize)]
pub struct Duel {
    score: Option<f64>,
    elo: Option<f64>,
    elo_interval: [Option<f64>; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<SprtResult>,
}

#[derive(Serialize)]
struct SprtResult {
    elo: f64,
    llr: f64,
    stronger: Option<bool>,
}

impl Duel {
    pub fn new(tally: &Tally, sprt: Option<(f64, Sprt)>) -> Self {
        let [score, low, high] = tally.score();
        let rating = |score| elo(score).map(|rating| (rating * 10.0).round() / 10.0);
        Self {
            score: (tally.games() > 0).then_some(score),
            elo: rating(score),
            elo_interval: [low, high].map(rating),
            sprt: sprt.map(|(elo, sprt)| SprtResult {
                elo,
                llr: sprt.llr,
                stronger: sprt.is_stronger,
            }),
        }
    }
}

/// A rating in whole points. Both fields are null before the first game.
#[derive(Serialize)]
pub struct Rated {
    pub rating: Option<i32>,
    pub interval: Option<[i32; 2]>,
}

impl From<Option<Rating>> for Rated {
    fn from(rating: Option<Rating>) -> Self {
        let whole = |value: f64| value.round() as i32;
        Self {
            rating: rating.map(|it| whole(it.value)),
            interval: rating.map(|it| it.interval().map(whole)),
        }
    }
}

#[derive(Serialize)]
pub struct RoundRobin {
    /// The strongest first.
    pub ratings: Vec<Standing>,
}

#[derive(Serialize)]
pub struct Standing {
    pub player: String,
    pub name: String,
    #[serde(flatten)]
    pub rated: Rated,
    #[serde(flatten)]
    pub results: Results,
}

impl RoundRobin {
    pub fn new(entrants: &[Entrant], labels: &[String], standings: &Standings) -> Self {
        let standing = |(player, rating): (usize, Option<Rating>)| Standing {
            player: labels[player].clone(),
            name: entrants[player].to_string(),
            rated: rating.into(),
            results: standings.record(player).into(),
        };
        let mut ratings = Vec::from_iter(standings.ratings().into_iter().enumerate().map(standing));
        ratings.sort_by_key(|it| std::cmp::Reverse(it.rated.rating));
        Self { ratings }
    }
}
