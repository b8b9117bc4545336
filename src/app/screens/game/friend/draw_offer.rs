//! Offers of a draw.

use super::records::you;
use crate::app::store::Record;

/// Whose offer of a draw stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawOffer {
    Nobody,
    Yours,
    Theirs,
}

pub(super) fn draw_offer(game: &Record) -> DrawOffer {
    let offers = |side| game.outcome().is_none() && game.offers_draw(side, game.ply());
    if offers(you(game).other()) {
        DrawOffer::Theirs
    } else if offers(you(game)) {
        DrawOffer::Yours
    } else {
        DrawOffer::Nobody
    }
}
