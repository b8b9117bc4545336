//! The screen's state: a game for each board, and which of them is on show.

use super::friend::{LiveStatus, Question};
use super::slot::Slot;
use crate::app::common::Interaction;
use crate::app::store::{GameKey, Record, Store};
use crate::rules::{Cell, Variant};

const BOARDS: [Variant; 3] = [Variant::Classic, Variant::Nested, Variant::Ultimate];

pub(super) fn slot_index(variant: Variant) -> usize {
    match variant {
        Variant::Classic => 0,
        Variant::Nested => 1,
        Variant::Ultimate | Variant::UltimateCount => 2,
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    /// Classic's, Nested's and Ultimate's.
    pub(super) slots: [Slot; 3],
    pub(super) shown: usize,
    pub(super) interaction: Interaction,
    pub(super) question: Option<Question>,
    pub(super) live: LiveStatus,
    /// The latest change on the board took this move back.
    pub(super) taken_back: Option<Cell>,
    /// The person's own game, which links have pushed off the board.
    pub(super) put_aside: Option<GameKey>,
}

impl Game {
    pub fn new(store: &Store) -> Self {
        Self {
            slots: BOARDS.map(|variant| Slot::preferred(variant, store)),
            shown: 0,
            interaction: Interaction::default(),
            question: None,
            live: LiveStatus::default(),
            taken_back: None,
            put_aside: None,
        }
    }

    pub(super) fn slot(&self) -> &Slot {
        &self.slots[self.shown]
    }

    pub(super) fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slots[self.shown]
    }

    /// The slot, for a change that ends whatever was in hand.
    pub(super) fn change_slot(&mut self) -> &mut Slot {
        self.interaction = Interaction::default();
        self.question = None;
        self.taken_back = None;
        self.slot_mut()
    }

    /// The game on the board.
    pub fn record(&self) -> &Record {
        self.slot().record()
    }
}
