//! The person's rating in each 9x9 variant, worked out from the records of unaided games
//! against the ladder.

use crate::app::store::{Finish, GameKey, Rating, Record, Store};
use crate::protocol::Level;
use crate::rules::{ByRules, Variant};
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// Near the foot of the ladder, so that the first level suggested is a gentle one.
const FIRST_GUESS: u16 = 600;

/// A rated game, and the rating that it left.
#[derive(Clone, Copy, Debug)]
pub struct Rated {
    pub game: GameKey,
    pub after: Rating,
}

/// What was last worked out. It is checked against the records at each use, and worked out again
/// from the first game that differs. Comparing keys is enough, as what a key holds never changes.
/// So clones can share it, whatever their stores hold.
#[derive(Clone, Debug, Default)]
pub struct Ratings(Rc<ByRules<RefCell<Vec<Rated>>>>);

impl Ratings {
    /// Oldest first. `None` for Classic, and until every stored game has been read.
    pub fn history(&self, store: &Store, variant: Variant) -> Option<Ref<'_, Vec<Rated>>> {
        let kept = &self.0[variant.big_rules().filter(|_| store.is_whole())?];
        let mut history = kept.borrow_mut();
        let mut count = 0;
        for record in store.games().iter().filter(|it| it.variant() == variant) {
            if history.get(count).is_none_or(|it| it.game != record.key) {
                let Some((opponent, finish)) = result(record) else {
                    continue;
                };
                history.truncate(count);
                let (game, after) = (record.key, latest(&history).after(opponent, finish));
                history.push(Rated { game, after });
            }
            count += 1;
        }
        history.truncate(count);
        drop(history);
        Some(kept.borrow())
    }
}

/// The level's rating and how the person did, if the game is rated.
fn result(record: &Record) -> Option<(u16, Finish)> {
    let (side, _) = record.players()?.challenge()?;
    let finish = match record.outcome()?.winner() {
        Some(winner) if winner == side => Finish::WIN,
        Some(_) => Finish::LOSS,
        None => Finish::DRAW,
    };
    Some((record.rated_against()?, finish))
}

/// The rating at the end of `history`.
pub fn latest(history: &[Rated]) -> Rating {
    let last = history.last();
    last.map_or(Rating::new(FIRST_GUESS), |it| it.after)
}

/// The level nearest in strength.
pub fn even_match(rating: Rating, variant: Variant) -> Level {
    let gap = |level: &Level| Some(level.rating(variant)?.abs_diff(rating.points()));
    let nearest = Level::LADDER.iter().copied().min_by_key(gap);
    nearest.unwrap_or(Level::One)
}
