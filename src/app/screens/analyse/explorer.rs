//! The explorer: the opening book's moves from the position on show, and how the person's own
//! games went from there.

use super::state::Analyse;
use crate::app::common::{Context, Thinking};
use crate::app::store::Record;
use crate::protocol::Hint;
use crate::rules::{Board, Cell, Outcome, Player, Position, Symmetry};
use crate::text::t;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How games ended for the person, whichever side they had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// One move, which stands for its mirror images too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExplorerRow {
    pub cell: Cell,
    pub book: Option<Hint>,
    pub results: Results,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExplorerView {
    /// The side to move, whose chances the book gives.
    pub player: Player,
    /// The book's best first, and then the most played.
    pub rows: Vec<ExplorerRow>,
    /// Of all the games that came to this position.
    pub results: Results,
    /// Why no row is the book's.
    pub note: Option<String>,
}

impl Results {
    pub const fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    fn add(&mut self, outcome: Outcome, you: Player) {
        match outcome.winner() {
            None => self.draws += 1,
            Some(winner) if winner == you => self.wins += 1,
            Some(_) => self.losses += 1,
        }
    }
}

impl Analyse {
    /// A guided review has its own moves to look for, and Why? needs the room.
    fn shows_explorer(&self) -> bool {
        self.is_exploring && self.guide.is_none() && self.interaction.why_step().is_none()
    }

    /// The book is the engine's, so its moves come as hints.
    pub(super) fn consults_book(&self, context: &Context) -> bool {
        self.shows_explorer() && self.variant().sends() && self.may_ask_engine(context)
    }

    pub(super) fn explorer_view(&self, context: &Context) -> Option<ExplorerView> {
        self.shows_explorer().then(|| {
            let position = self.position();
            let mut explorer = Explorer::new(position);
            for game in context.store.games() {
                explorer.add_game(game);
            }
            let book = self.book_moves(context);
            for &hint in book.iter().flatten() {
                explorer.row(hint.cell).book.get_or_insert(hint);
            }
            explorer.view(book.err())
        })
    }

    /// The book's hints for the position, or why there are none.
    fn book_moves(&self, context: &Context) -> Result<Vec<Hint>, String> {
        let position = self.position();
        let hints = context.hints.of(position);
        let is_awaited = hints.is_empty() && context.hints.thinking(position) == Thinking::Running;
        if !position.variant().sends() {
            Err(t!("explorer-no-book"))
        } else if context.hints.is_withheld(position) {
            Err(t!("hints-withheld"))
        } else if hints.iter().any(|it| it.book) {
            Ok(hints.to_vec())
        } else if !context.engine_works() {
            Err(t!("explorer-no-engine"))
        } else if is_awaited && position.outcome().is_none() {
            Err(t!("explorer-looking"))
        } else {
            Err(t!("explorer-out-of-book"))
        }
    }
}

struct Explorer {
    position: Position,
    marks: usize,
    /// The position as each symmetry turns it.
    images: [(Symmetry, Position); 8],
    rows: BTreeMap<Cell, ExplorerRow>,
    results: Results,
}

impl Explorer {
    fn new(position: Position) -> Self {
        let tiles = position.tiles();
        Self {
            position,
            marks: tiles.iter().filter(|(_, mark)| mark.is_some()).count(),
            images: Symmetry::ALL.map(|it| (it, it.position(&position))),
            rows: BTreeMap::new(),
            results: Results::default(),
        }
    }

    /// The row of `cell`, which it shares with the moves that mirror it.
    fn row(&mut self, cell: Cell) -> &mut ExplorerRow {
        let variant = self.position.variant();
        let unchanging = self.images.iter().filter(|it| it.1 == self.position);
        let twins = unchanging.map(|it| it.0.cell_on(variant, cell));
        let cell = twins.min().unwrap_or(cell);
        self.rows.entry(cell).or_insert(ExplorerRow {
            cell,
            book: None,
            results: Results::default(),
        })
    }

    /// Counts a finished game of the person's, if it came to the position or to a mirror image.
    fn add_game(&mut self, game: &Record) -> Option<()> {
        let variant = self.position.variant();
        if game.variant() != variant || !game.is_played_from_the_start() {
            return None;
        }
        let (outcome, you) = (game.outcome()?, game.players()?.you()?);
        let mut moves = game.line()[..game.ply()].iter().copied();
        let opening = moves.clone().take(self.marks);
        // Most games are ruled out by a glance at their cells, and need not be played through.
        let has_cells = |image: &Position| opening.clone().all(|it| image.player_at(it).is_some());
        self.images.iter().find(|it| has_cells(&it.1))?;
        // The sides are named as on the board, whoever started this game.
        let start = Position::new(variant, self.position.starter());
        let reached = opening
            .clone()
            .try_fold(start, |board, it| board.play(it).ok())?;
        let &(symmetry, _) = self.images.iter().find(|it| it.1 == reached)?;

        self.results.add(outcome, you);
        let next = symmetry.inverse().cell_on(variant, moves.nth(self.marks)?);
        self.row(next).results.add(outcome, you);
        Some(())
    }

    fn view(self, note: Option<String>) -> ExplorerView {
        let mut rows: Vec<_> = self.rows.into_values().collect();
        rows.sort_by_key(|row| Reverse(row.results.games()));
        rows.sort_by(|first, second| match (first.book, second.book) {
            (Some(first), Some(second)) => second.verdict.compare(first.verdict),
            (first, second) => second.is_some().cmp(&first.is_some()),
        });
        ExplorerView {
            player: self.position.turn(),
            rows,
            results: self.results,
            note,
        }
    }
}
