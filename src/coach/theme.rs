//! The ideas that reasons are made of. They also name kinds of mistake and puzzle themes.

use crate::text::t;
use serde::Deserialize;

/// What a reason is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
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

impl Theme {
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

    /// The name in links and stored data. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WinningMove => "winning-move",
            Self::Block => "block",
            Self::DoubleThreat => "double-threat",
            Self::Trap => "trap",
            Self::FreeMove => "free-move",
            Self::GivesGrid => "gives-grid",
            Self::LineOfGrids => "line-of-grids",
            Self::Sacrifice => "sacrifice",
            Self::Squeeze => "squeeze",
            Self::Threat => "threat",
            Self::SafeMoves => "safe-moves",
            Self::GridCount => "grid-count",
            Self::Line => "line",
        }
    }

    /// The name for people.
    pub fn title(self) -> String {
        t!("theme-title", theme = self.name())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}
