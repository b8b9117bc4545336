//! The ideas that reasons are made of. They also name kinds of mistake and puzzle themes.

/// What a reason is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// One mark wins the game.
    WinningMove,
    /// Stopping a line of cells or of grids.
    Block,
    /// Two threats, of which only one can be stopped.
    DoubleThreat,
    /// Every reply lets the opponent win at once.
    Trap,
    /// A move that lets the opponent play in any grid.
    FreeMove,
    /// A move that lets the opponent take a grid with one mark.
    GivesGrid,
    /// Taking a grid, above all one that builds a line of grids.
    LineOfGrids,
    /// A grid given up for a better one.
    Sacrifice,
    /// Every reply gives up a grid or a free move.
    Squeeze,
    /// Two in a row within a grid that matters.
    Threat,
    /// Under Nested, who runs out of safe moves first.
    SafeMoves,
    /// Under the count rule, ending with more grids.
    GridCount,
    /// No idea holds: the line of play is the whole reason.
    Line,
}

impl Kind {
    pub const ALL: [Self; 13] = [
        Self::WinningMove,
        Self::Block,
        Self::DoubleThreat,
        Self::Trap,
        Self::FreeMove,
        Self::GivesGrid,
        Self::LineOfGrids,
        Self::Sacrifice,
        Self::Squeeze,
        Self::Threat,
        Self::SafeMoves,
        Self::GridCount,
        Self::Line,
    ];

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::WinningMove => ("winning-move", "Winning move"),
            Self::Block => ("block", "Block"),
            Self::DoubleThreat => ("double-threat", "Double threat"),
            Self::Trap => ("trap", "Trap"),
            Self::FreeMove => ("free-move", "Free move"),
            Self::GivesGrid => ("gives-grid", "Giving a grid away"),
            Self::LineOfGrids => ("line-of-grids", "Line of grids"),
            Self::Sacrifice => ("sacrifice", "Sacrifice"),
            Self::Squeeze => ("squeeze", "Squeeze"),
            Self::Threat => ("threat", "Threat"),
            Self::SafeMoves => ("safe-moves", "Safe moves"),
            Self::GridCount => ("grid-count", "Counting grids"),
            Self::Line => ("line", "Looking ahead"),
        }
    }

    /// The name in links and stored data. It never changes.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The name for people.
    pub const fn title(self) -> &'static str {
        self.names().1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}
