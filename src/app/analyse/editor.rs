//! Setting up a position, mark by mark.

use crate::app::common::{Scene, words};
use crate::app::store::{Fields, Seats};
use crate::coach::places;
use crate::rules::{Cell, Player, Position, Setup, SetupFault, Square, Variant};

/// How many changes can be taken back.
const LONGEST_HISTORY: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Chooses what a press puts in a cell.
    Brush(Option<Player>),
    Press(Cell),
    Turn(Player),
    SendTo(Option<Square>),
    Variant(Variant),
    Clear,
    Undo,
}

#[derive(Clone, Debug)]
pub(super) struct Editor {
    setup: Setup,
    brush: Option<Player>,
    /// Who is to move whenever the sides have as many marks. Otherwise the marks say.
    starter: Player,
    history: Vec<Setup>,
    /// A picture has been read, and nothing has been changed since.
    is_guessed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditorView {
    pub scene: Scene,
    pub setup: Setup,
    pub brush: Option<Player>,
    pub can_undo: bool,
    /// Unless it is impossible.
    pub position: Option<Position>,
}

impl Editor {
    /// Undo leads back to the work of an `earlier` editor.
    pub fn new(setup: Setup, is_guessed: bool, earlier: Option<Self>) -> Self {
        let history = earlier.map_or_else(Vec::new, |mut it| {
            it.change_to(setup);
            it.history
        });
        Self {
            setup,
            brush: Some(Player::X),
            starter: setup.turn_by_counts().map_or(setup.turn, Player::other),
            history,
            is_guessed,
        }
    }

    pub fn position(&self) -> Option<Position> {
        self.setup.position().ok()
    }

    pub fn edit(&mut self, edit: Edit) {
        let setup = self.setup;
        let empty = |variant: Variant| Setup::new(variant, variant.default_starter());
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Press(cell) => {
                let mark = self.brush.filter(|_| setup.mark(cell) != self.brush);
                let setup = setup.with_mark(cell, mark);
                self.change_to(setup.with_turn(setup.turn_by_counts().unwrap_or(self.starter)));
            }
            Edit::Turn(turn) => self.change_to(setup.with_turn(turn)),
            Edit::SendTo(grid) => self.change_to(setup.with_sent_to(grid)),
            Edit::Variant(variant) if variant.size() != setup.variant.size() => {
                self.change_to(empty(variant))
            }
            Edit::Variant(variant) => {
                let sent_to = setup.sent_to.filter(|_| variant != Variant::Nested);
                self.change_to(setup.with_variant(variant).with_sent_to(sent_to));
            }
            Edit::Clear => self.change_to(empty(setup.variant)),
            Edit::Undo => self.setup = self.history.pop().unwrap_or(setup),
        }
        if self.setup.turn_by_counts().is_none() {
            self.starter = self.setup.turn;
        }
    }

    fn change_to(&mut self, setup: Setup) {
        if setup != self.setup {
            self.history
                .drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
            self.history.push(self.setup);
        }
        (self.setup, self.is_guessed) = (setup, false);
    }

    pub fn view(&self) -> EditorView {
        let (setup, faults) = (self.setup, self.setup.faults());
        let mut scene = Scene::of(setup.unchecked(), None, Seats::default());
        let mut faulty = Vec::new();
        scene.message.clear();
        for &fault in &faults {
            faulty.extend(setup.cells_at_fault(fault));
            scene.message.extend([sentence(fault).as_str(), " "]);
        }
        (scene.board.faults, scene.board.is_playable) = (Some(faulty), false);
        if !faults.is_empty() {
            scene.headline = format!("Not possible yet: {}", words::count(faults.len(), "fault"));
            scene.player = None;
        } else if Square::ALL
            .into_iter()
            .any(|grid| setup.is_owner_open(grid))
        {
            scene.message += "A full grid with no line goes to the side that you place last in it.";
        } else if self.is_guessed {
            scene.message += "The picture shows only the marks. Check whose turn it is, and where.";
        } else {
            scene.message += "Tap a cell to place the chosen mark, and again to take it off.";
        }
        EditorView {
            scene,
            setup,
            brush: self.brush,
            can_undo: !self.history.is_empty(),
            position: self.position(),
        }
    }

    pub fn remember(&self, fields: &mut Fields) {
        let setup = &self.setup;
        let cells = |is_listed: &dyn Fn(Cell) -> bool| {
            let all = (0..81).filter_map(|index| Cell::new(index / 9, index % 9));
            Vec::from_iter(all.filter(|&cell| is_listed(cell)))
        };
        let is_os = |grid| setup.grid_outcome(grid).and_then(|it| it.winner()) == Some(Player::O);
        fields
            .add("setup", &setup.variant)
            .add("turn", &setup.turn)
            .add("sent", &setup.sent_to.map_or(9, Square::index))
            .add_cells("x", &cells(&|cell| setup.mark(cell) == Some(Player::X)))
            .add_cells("o", &cells(&|cell| setup.mark(cell) == Some(Player::O)))
            .add_cells(
                "owned",
                &cells(&|cell| cell.square() == Square::Centre && is_os(cell.grid())),
            );
    }

    pub fn recall(fields: &Fields<&str>) -> Option<Self> {
        let mut setup = Setup::new(
            fields.get("setup")?.parse().ok()?,
            fields.get("turn")?.parse().ok()?,
        );
        setup.sent_to = Square::from_index(fields.number("sent")? as usize);
        // X goes last, so that it has each full grid that is not listed as O's.
        for player in [Player::O, Player::X] {
            for cell in fields.cells(player.name())? {
                setup = setup.with_mark(cell, Some(player));
            }
        }
        for cell in fields.cells("owned")? {
            setup = setup.with_owner(cell.grid(), Player::O);
        }
        Some(Self::new(setup, false, None))
    }
}

fn sentence(fault: SetupFault) -> String {
    match fault {
        SetupFault::MarkCounts { x, o } => {
            format!(
                "X has {} and O has {o}, but they take turns.",
                words::count(x, "mark")
            )
        }
        SetupFault::WrongTurn(player) => {
            format!("{player} has more marks, so it cannot be {player}'s turn.")
        }
        SetupFault::BothHaveLines => "Both sides have won.".to_owned(),
        SetupFault::BothHaveLinesIn(grid) => {
            format!("Both sides have a line in {}.", places::grid(grid))
        }
        SetupFault::PlayAfterEnd => "Play went on after the game had ended.".to_owned(),
        SetupFault::PlayAfterEndIn(grid) => {
            format!("Play went on in {} after it was won.", places::grid(grid))
        }
        SetupFault::SentToClosed(grid) => format!(
            "Nobody can be sent to {}, which is decided.",
            places::grid(grid)
        ),
        other => format!("Here {other}."),
    }
}
