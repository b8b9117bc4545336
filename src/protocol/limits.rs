//! How long the engine may think.

/// A budget of nodes, time, or both: whichever runs out first ends the work.
/// Nodes alone give the same answer on every machine.
///
/// ```
/// use ninefold::Limits;
/// let both = Limits::nodes(1_000_000).and_millis(500);
/// assert_ne!(both, Limits::NONE);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    pub(crate) nodes: Option<u64>,
    pub(crate) millis: Option<u64>,
}

impl Default for Limits {
    /// The nodes that the best level spends on a move: about a second.
    fn default() -> Self {
        Self::nodes(4_000_000)
    }
}

impl Limits {
    /// No limit from the caller: a level uses its own budget, and an analysis
    /// runs until every hint is exact, which early in a 9x9 game is never.
    pub const NONE: Self = Self {
        nodes: None,
        millis: None,
    };

    /// About this many positions visited.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            millis: None,
        }
    }

    /// About this many milliseconds.
    pub const fn millis(millis: u64) -> Self {
        Self::NONE.and_millis(millis)
    }

    /// These limits with the time set to `millis`.
    #[must_use]
    pub const fn and_millis(self, millis: u64) -> Self {
        Self {
            millis: Some(millis),
            ..self
        }
    }
}
