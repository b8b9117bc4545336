//! What is asked before many things are deleted.

use crate::app::common::{ratings::Ratings, words};
use crate::app::store::{Change, Record, Score, Seats, Store, score};
use crate::rules::Variant;
use crate::text::t;
use std::rc::Rc;

/// More scores than this are counted, not named.
const SCORES_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// "Delete 12 games?"
    pub title: String,
    /// What rests on them, a sentence each.
    pub consequences: Vec<String>,
    /// The label of the button that says yes.
    pub yes: String,
    /// What to say afterwards.
    pub(super) done: String,
    /// Fixed when it is asked, so that a game which arrives meanwhile is not deleted unseen.
    pub(super) changes: Rc<[Change]>,
}

impl Question {
    pub(super) fn deleting(games: &[&Record], store: &Store) -> Self {
        let changes = store.deletion(games);
        let mut after = store.clone();
        after.change(changes.clone());
        let ratings = Variant::ALL.iter();
        let mut consequences: Vec<_> = ratings
            .filter_map(|&variant| rating_change(variant, store, &after))
            .collect();
        let scores = score_changes(games, store, &after);
        let unnamed = scores.len().saturating_sub(SCORES_NAMED);
        consequences.extend(scores.into_iter().take(SCORES_NAMED));
        if unnamed > 0 {
            consequences.push(t!("delete-other-scores", count = unnamed));
        }
        let count = games.len();
        Self {
            title: t!("delete-games", count = count),
            consequences,
            yes: t!("delete-games-yes", count = count),
            done: t!("delete-games-done", count = count),
            changes: changes.into(),
        }
    }

    pub(super) fn discarding_damage(store: &Store) -> Self {
        let changes: Rc<[Change]> = store.damaged().map(|key| (key.to_owned(), None)).collect();
        let count = changes.len();
        Self {
            title: t!("discard-damage", count = count),
            consequences: vec![t!("discard-damage-consequence")],
            yes: t!("discard-damage-yes"),
            done: t!("discard-damage-done", count = count),
            changes,
        }
    }
}

fn rating_change(variant: Variant, before: &Store, after: &Store) -> Option<String> {
    let rated = |store| {
        let ratings = Ratings::default();
        let history = ratings.history(store, variant)?;
        Some((history.len(), history.last()?.after.points()))
    };
    let (games, from) = rated(before)?;
    let title = words::title(variant);
    match rated(after) {
        None => Some(t!("delete-rating-lost", variant = title, from = from)),
        Some((left, _)) if left == games => None,
        Some((_, to)) => Some(t!("delete-rating", variant = title, from = from, to = to)),
    }
}

/// The scores that most results would leave come first.
fn score_changes(games: &[&Record], before: &Store, after: &Store) -> Vec<String> {
    let mut pairings: Vec<(Variant, Seats)> = Vec::new();
    for pairing in games
        .iter()
        .filter_map(|it| Some((it.variant(), it.players()?)))
    {
        if !pairings.contains(&pairing) {
            pairings.push(pairing);
        }
    }
    let total = |score: Score| score.x + score.o + score.draws;
    let mut losses: Vec<_> = pairings
        .into_iter()
        .map(|(variant, seats)| {
            let lost = total(score(before, variant, seats)) - total(score(after, variant, seats));
            (lost, variant, seats)
        })
        .filter(|&(lost, ..)| lost > 0)
        .collect();
    losses.sort_by_key(|&(lost, ..)| std::cmp::Reverse(lost));
    let sentences = losses.into_iter();
    sentences
        .map(|(lost, variant, seats)| score_change(lost, variant, seats))
        .collect()
}

fn score_change(count: u64, variant: Variant, seats: Seats) -> String {
    let title = words::title(variant);
    let level = |level| words::level(level, variant);
    match (seats.challenge(), seats.x.level().zip(seats.o.level())) {
        (Some((side, opponent)), _) => t!(
            "delete-score-against",
            variant = title,
            side = side,
            opponent = level(opponent),
            count = count
        ),
        (_, Some((x, o))) => t!(
            "delete-score-computers",
            variant = title,
            x = level(x),
            o = level(o),
            count = count
        ),
        _ if seats.you().is_some() => t!("delete-score-by-link", variant = title, count = count),
        _ => t!("delete-score-two-people", variant = title, count = count),
    }
}
