//! Who plays whom, and in what order.

use super::record::Fixture;

/// `games` games between every two of the `players`. All play one opening before any plays the
/// next, so a match that is cut short is still even.
pub fn round_robin(players: usize, games: usize) -> impl Iterator<Item = Fixture> + Send {
    let pairings = (0..players).flat_map(move |a| (a + 1..players).map(move |b| [a, b]));
    (0..games).step_by(2).flat_map(move |first| {
        pairings.clone().flat_map(move |players| {
            let pair = first..games.min(first + 2);
            pair.map(move |number| Fixture { players, number })
        })
    })
}

/// The next games of entrant 0 against a ladder, whose rungs are the entrants from 1 on and have
/// these `ratings`. It meets the rung nearest to its `estimate`, where a game tells the most.
/// Stages are short while the estimate moves, and longer later.
pub fn ladder_stage(
    ratings: &[f64],
    estimate: Option<f64>,
    played: usize,
    games: usize,
) -> impl Iterator<Item = Fixture> + Send + use<> {
    let nearest = estimate.and_then(|estimate| {
        let distance = |rung: &usize| (ratings[*rung] - estimate).abs();
        (0..ratings.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    });
    let players = [0, nearest.map_or(ratings.len() / 2, |rung| rung + 1)];
    let length = (played / 4).next_multiple_of(2).max(4);
    (played..games.min(played + length)).map(move |number| Fixture { players, number })
}
