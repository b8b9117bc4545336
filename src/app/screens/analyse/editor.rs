//! Setting up a position, mark by mark.

use super::hidden_cells;
use crate::app::common::BoardPanel;
use crate::app::store::{Seats, fields, fingerprint};
use crate::notation;
use crate::rules::{Cell, Outcome, Player, Position, Setup, SetupFault, Square, Variant};
use crate::text::{paragraph, t};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// How many changes can be taken back.
const LONGEST_HISTORY: usize = 200;

/// What a press puts on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cell(Option<Player>),
    /// Decides a whole grid, for a picture that does not show its cells.
    Grid(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Brush(Brush),
    Press(Cell),
    Turn(Player),
    SendTo(Option<Square>),
    Variant(Variant),
    Clear,
    Undo,
}

/// What the person has entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Draft {
    marks: Setup,
    /// The outcome of each grid that was decided as a whole. It covers any marks there.
    hidden: [Option<Outcome>; 9],
}

#[derive(Clone, Debug)]
pub(super) struct Editor {
    draft: Draft,
    brush: Brush,
    /// Who is to move whenever the marks do not say.
    chosen_turn: Player,
    history: VecDeque<Draft>,
    /// The fingerprint of the position that Analyse showed when the work began.
    begun_at: Option<u64>,
    /// A picture has been read, and nothing has been changed since.
    is_guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorView {
    pub panel: BoardPanel,
    pub setup: Setup,
    pub brush: Brush,
    pub can_undo: bool,
    /// Unless it is impossible.
    pub position: Option<Position>,
}

#[derive(Serialize, Deserialize)]
struct SavedFields {
    #[serde(rename = "setup")]
    variant: String,
    turn: String,
    /// The index of the grid, or 9.
    sent: usize,
    #[serde(with = "fields::cells")]
    x: Vec<Cell>,
    #[serde(with = "fields::cells")]
    o: Vec<Cell>,
    /// Here and below, a grid is given by its centre.
    #[serde(rename = "owned", with = "fields::cells")]
    owned_by_o: Vec<Cell>,
    #[serde(default, with = "fields::cells")]
    hidden_x: Vec<Cell>,
    #[serde(default, with = "fields::cells")]
    hidden_o: Vec<Cell>,
    #[serde(default, with = "fields::cells")]
    hidden_drawn: Vec<Cell>,
    begun_at: Option<u64>,
}

impl Draft {
    fn of(marks: Setup) -> Self {
        let hidden = [None; 9];
        Self { marks, hidden }
    }

    fn empty(variant: Variant) -> Self {
        Self::of(Setup::new(variant, variant.default_starter()))
    }

    fn has_hidden_cells(&self) -> bool {
        self.hidden.iter().any(Option::is_some)
    }

    fn setup(&self) -> Setup {
        hidden_cells::fill(self.marks, &self.hidden)
    }

    /// The side to move, if all the marks are in view and show it.
    fn turn_by_counts(&self) -> Option<Player> {
        let turn = self.marks.turn_by_counts();
        turn.filter(|_| !self.has_hidden_cells())
    }

    fn press(&mut self, cell: Cell, brush: Brush) {
        let grid = cell.grid();
        let hidden = &mut self.hidden[grid.index()];
        match brush {
            Brush::Cell(_) if hidden.is_some() => *hidden = None,
            Brush::Cell(mark) => {
                let mark = mark.filter(|_| self.marks.mark(cell) != mark);
                self.marks = self.marks.with_mark(cell, mark);
            }
            Brush::Grid(outcome) if *hidden == Some(outcome) => *hidden = None,
            Brush::Grid(Outcome::Win(owner)) if self.marks.is_owner_open(grid) => {
                self.marks = self.marks.with_owner(grid, owner);
            }
            Brush::Grid(outcome) => *hidden = Some(outcome),
        }
    }

    fn with_variant(self, variant: Variant) -> Self {
        if variant.size() != self.marks.variant.size() {
            return Self::empty(variant);
        }
        let sent_to = self.marks.sent_to.filter(|_| variant.sends());
        let is_allowed = |&outcome: &Outcome| allows(variant, Brush::Grid(outcome));
        Self {
            marks: self.marks.with_variant(variant).with_sent_to(sent_to),
            hidden: self.hidden.map(|it| it.filter(is_allowed)),
        }
    }
}

fn allows(variant: Variant, brush: Brush) -> bool {
    match brush {
        Brush::Cell(_) => true,
        Brush::Grid(Outcome::Draw) if variant.awards_full_grids() => false,
        Brush::Grid(_) => variant.big_rules().is_some(),
    }
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Draft::empty(Variant::Classic),
            brush: Brush::Cell(Some(Player::X)),
            chosen_turn: Player::X,
            history: VecDeque::new(),
            begun_at: None,
            is_guessed: false,
        }
    }
}

impl Editor {
    fn variant(&self) -> Variant {
        self.draft.marks.variant
    }

    pub fn position(&self) -> Option<Position> {
        self.draft.setup().position().ok()
    }

    /// Goes on with work that began or ended at `shown`, or else begins there.
    /// Undo leads back to older work.
    pub fn open_at(&mut self, shown: Position) {
        let here = Some(position_fingerprint(shown));
        if self.begun_at != here && self.position() != Some(shown) {
            self.begin(Setup::from(&shown), shown);
        }
        self.begun_at = here;
    }

    /// Begins with what a picture shows, while Analyse is at `shown`.
    pub fn open_picture(&mut self, setup: Setup, shown: Position) {
        self.begin(setup, shown);
        self.is_guessed = true;
    }

    fn begin(&mut self, setup: Setup, shown: Position) {
        let is_unused = self.begun_at.is_none() && self.draft == Self::default().draft;
        self.change_to(Draft::of(setup));
        if is_unused {
            self.history.clear();
        }
        self.begun_at = Some(position_fingerprint(shown));
        self.brush = Self::default().brush;
        self.chosen_turn = setup.turn_by_counts().map_or(setup.turn, Player::other);
    }

    pub fn edit(&mut self, edit: Edit) {
        let mut draft = self.draft;
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Press(cell) => {
                draft.press(cell, self.brush);
                draft.marks.turn = draft.turn_by_counts().unwrap_or(self.chosen_turn);
            }
            Edit::Turn(turn) => draft.marks.turn = turn,
            Edit::SendTo(grid) => draft.marks.sent_to = grid,
            Edit::Variant(variant) => draft = draft.with_variant(variant),
            Edit::Clear => draft = Draft::empty(self.variant()),
            Edit::Undo => {
                draft = self.history.pop_back().unwrap_or(draft);
                self.draft = draft;
            }
        }
        self.change_to(draft);
        if draft.turn_by_counts().is_none() {
            self.chosen_turn = draft.marks.turn;
        }
        if !allows(self.variant(), self.brush) {
            self.brush = Self::default().brush;
        }
    }

    fn change_to(&mut self, draft: Draft) {
        if draft == self.draft {
            return;
        }
        if self.history.len() == LONGEST_HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(self.draft);
        self.draft = draft;
        self.is_guessed = false;
    }

    pub fn view(&self) -> EditorView {
        let setup = self.draft.setup();
        let faults = setup.faults();
        let is_hidden = |grid: Square| self.draft.hidden[grid.index()].is_some();
        let faulty = faults.iter().flat_map(|&it| setup.cells_at_fault(it));

        let mut panel = BoardPanel::of(setup.unchecked(), None, Seats::default());
        panel.board.is_playable = false;
        panel.board.faults = Some(faulty.filter(|it| !is_hidden(it.grid())).collect());
        panel.board.hidden_grids = Square::ALL
            .into_iter()
            .filter(|&it| is_hidden(it))
            .collect();
        if faults.is_empty() {
            panel.message = self.advice();
        } else {
            panel.headline = t!("editor-not-possible", count = faults.len());
            panel.player = None;
            panel.message = paragraph(faults.iter().map(|&it| self.fault_sentence(it)));
        }
        EditorView {
            panel,
            setup,
            brush: self.brush,
            can_undo: !self.history.is_empty(),
            position: setup.position().ok(),
        }
    }

    fn advice(&self) -> String {
        let is_owner_open = |grid| self.draft.marks.is_owner_open(grid);
        if matches!(self.brush, Brush::Grid(_)) {
            t!("editor-advice-grids")
        } else if Square::ALL.into_iter().any(is_owner_open) {
            t!("editor-advice-owner")
        } else if self.is_guessed {
            t!("editor-advice-picture")
        } else {
            t!("editor-advice-cells")
        }
    }

    fn fault_sentence(&self, fault: SetupFault) -> String {
        match fault {
            SetupFault::MarkCounts { .. } | SetupFault::WrongTurn(_)
                if self.draft.has_hidden_cells() =>
            {
                let ahead = self.draft.setup().turn_by_counts().map(Player::other);
                t!(
                    "editor-fault-hidden-counts",
                    player = ahead.unwrap_or(Player::X)
                )
            }
            SetupFault::MarkCounts { x, o } => t!("editor-fault-counts", x, o),
            SetupFault::WrongTurn(player) => t!("editor-fault-turn", player),
            SetupFault::BothHaveLines => t!("editor-fault-both-won"),
            SetupFault::BothHaveLinesIn(grid) => t!("editor-fault-both-won-grid", grid),
            SetupFault::PlayAfterEnd => t!("editor-fault-after-end"),
            SetupFault::PlayAfterEndIn(grid) => t!("editor-fault-after-grid", grid),
            SetupFault::SentToClosed(grid) => t!("editor-fault-sent-to-closed", grid),
            SetupFault::NoSending(..) => t!("editor-fault-no-sending"),
            SetupFault::GridState { grid, .. } => t!("editor-fault-grid-state", grid),
            SetupFault::OffBoard => t!("editor-fault-off-board"),
        }
    }

    pub fn saved_fields(&self) -> String {
        let Draft { marks, hidden } = self.draft;
        let cells =
            |player| Vec::from_iter(Cell::all().filter(|&it| marks.mark(it) == Some(player)));
        let grids = |outcomes: [Option<Outcome>; 9], outcome| {
            let grids = Square::ALL.into_iter();
            let grids = grids.filter(|it| outcomes[it.index()] == Some(outcome));
            grids.map(|it| Cell::within(it, Square::Centre)).collect()
        };
        let outcomes = Square::ALL.map(|grid| marks.grid_outcome(grid));
        fields::write(&SavedFields {
            variant: marks.variant.to_string(),
            turn: marks.turn.to_string(),
            sent: marks.sent_to.map_or(9, Square::index),
            x: cells(Player::X),
            o: cells(Player::O),
            owned_by_o: grids(outcomes, Outcome::Win(Player::O)),
            hidden_x: grids(hidden, Outcome::Win(Player::X)),
            hidden_o: grids(hidden, Outcome::Win(Player::O)),
            hidden_drawn: grids(hidden, Outcome::Draw),
            begun_at: self.begun_at,
        })
    }

    pub fn from_saved_fields(text: &str) -> Option<Self> {
        let saved: SavedFields = fields::read(text)?;
        let mut marks = Setup::new(saved.variant.parse().ok()?, saved.turn.parse().ok()?);
        marks.sent_to = Square::from_index(saved.sent);
        // X goes last, so that it has each full grid that is not listed as O's.
        for (player, cells) in [(Player::O, &saved.o), (Player::X, &saved.x)] {
            for &cell in cells {
                marks = marks.with_mark(cell, Some(player));
            }
        }
        for centre in &saved.owned_by_o {
            marks = marks.with_owner(centre.grid(), Player::O);
        }
        let mut draft = Draft::of(marks);
        for (outcome, centres) in [
            (Outcome::Win(Player::X), &saved.hidden_x),
            (Outcome::Win(Player::O), &saved.hidden_o),
            (Outcome::Draw, &saved.hidden_drawn),
        ] {
            for centre in centres {
                draft.hidden[centre.grid().index()] = Some(outcome);
            }
        }
        Some(Self {
            draft,
            chosen_turn: draft.turn_by_counts().map_or(marks.turn, Player::other),
            begun_at: saved.begun_at,
            ..Self::default()
        })
    }
}

fn position_fingerprint(position: Position) -> u64 {
    fingerprint(&notation::position_text(&position))
}
