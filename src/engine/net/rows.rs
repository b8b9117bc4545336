//! One thread's cache of rows: that of each class in each slot, worked out when first needed.
//!
//! All of them would take 40 MB and a third of a second. A game uses a small part.

use super::encoder::{Embedding, Encoder};
use super::kernel::Row;
use super::shape::SLOTS;
use crate::engine::board::classes::GridClass;
use crate::engine::prefetch::prefetch;

/// Natively there is room for every row. The worker makes do with 12 MB.
pub const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") {
    12 << 20
} else {
    40 << 20
};
const FEWEST_ROWS: usize = 1 << 10;

/// Where a row is kept. It stays valid until the next [`Rows::make_room`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId(u32);

impl RowId {
    pub const ZERO: Self = Self(0);
}

#[derive(Debug)]
pub struct Rows {
    /// By class and slot, a place in `rows`. The zero row stands for one not yet worked out.
    ids: Vec<[u32; SLOTS]>,
    rows: Vec<Row>,
    /// By class, a place in `embeddings`.
    embedded: Vec<Option<u16>>,
    embeddings: Vec<Embedding>,
    /// The rows that fit in the memory taken so far.
    room: usize,
    most: usize,
}

impl Rows {
    pub fn new(classes: usize, most_bytes: usize) -> Self {
        Self {
            ids: vec![[0; SLOTS]; classes],
            rows: vec![Row::ZERO],
            embedded: vec![None; classes],
            embeddings: Vec::new(),
            room: 0,
            most: (most_bytes / size_of::<Row>()).max(FEWEST_ROWS),
        }
    }

    /// Empties both caches, and exchanges their memory.
    pub fn swap_memory(&mut self, other: &mut Self) {
        self.forget();
        other.forget();
        std::mem::swap(&mut self.rows, &mut other.rows);
        std::mem::swap(&mut self.room, &mut other.room);
    }

    fn forget(&mut self) {
        self.rows.truncate(1);
        self.ids.fill([0; SLOTS]);
    }

    /// Makes sure that a row for each slot can be added.
    #[inline]
    pub fn make_room(&mut self) {
        if self.rows.len() + SLOTS > self.room {
            self.grow_or_forget();
        }
    }

    #[cold]
    fn grow_or_forget(&mut self) {
        // Growing copies the rows, which for a large cache would overrun a move's time. Few steps
        // also leave few holes in the worker's memory, which is never given back.
        let wanted = match self.room {
            0 => FEWEST_ROWS,
            FEWEST_ROWS => self.most.min(8 * FEWEST_ROWS),
            _ => self.most,
        };
        if wanted > self.room
            && self
                .rows
                .try_reserve_exact(wanted - self.rows.len())
                .is_ok()
        {
            self.room = wanted;
        } else {
            self.forget();
        }
    }

    #[inline]
    pub fn find(&mut self, encoder: &Encoder, slot: usize, class: GridClass) -> RowId {
        match self.ids[usize::from(class)][slot] {
            0 => self.work_out(encoder, slot, class),
            id => RowId(id),
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, slot: usize, class: GridClass) {
        prefetch(&self[RowId(self.ids[usize::from(class)][slot])]);
    }

    #[cold]
    fn work_out(&mut self, encoder: &Encoder, slot: usize, class: GridClass) -> RowId {
        let place = *self.embedded[usize::from(class)].get_or_insert_with(|| {
            self.embeddings.push(encoder.embed(class));
            (self.embeddings.len() - 1) as u16
        });
        let id = self.rows.len() as u32;
        self.ids[usize::from(class)][slot] = id;
        self.rows
            .push(encoder.row(slot, &self.embeddings[usize::from(place)]));
        RowId(id)
    }
}

impl std::ops::Index<RowId> for Rows {
    type Output = Row;

    #[inline]
    fn index(&self, id: RowId) -> &Row {
        &self.rows[id.0 as usize]
    }
}
