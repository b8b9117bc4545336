//! What an engine keeps between questions.

use super::{net::weights::Weights, workspace::Workspace};
use crate::rules::BigRules;

/// The most memory that proofs take, unless the caller says otherwise. The worker must stay under 128 MB in all.
pub(crate) const PROOF_BYTES: usize = if cfg!(target_arch = "wasm32") {
    48 << 20
} else {
    128 << 20
};

/// The analyzer and the computer player, for every variant.
///
/// An engine remembers what it has proven, so keep one for a whole game. Its
/// memory grows as it works, to about 180 MB. On one thread and under limits
/// of nodes alone, the same calls on a new engine give the same answers on every machine.
///
/// ```
/// use ninefold::{Engine, Game, Level, Limits, Player, Variant};
/// let mut engine = Engine::new();
/// let game = Game::new(Variant::Ultimate, Player::X).play_at(4, 4)?;
/// let hints = engine.analyze(game.board(), Limits::nodes(10_000));
/// assert_eq!(hints.len(), 8);
/// assert!(hints.iter().all(|hint| !hint.verdict.is_proven()));
///
/// let reply = engine.choose(game.board(), Level::Hard, 7, Limits::NONE).ok_or("finished")?;
/// assert_eq!(game.play(reply)?.turn(), Some(Player::X));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    /// Made on first use, since Classic needs none.
    pub(super) workspace: Option<Box<Workspace>>,
    /// One for each further thread, made on first use.
    pub(super) helpers: Vec<Workspace>,
    pub(super) threads: usize,
    pub(super) proof_bytes: usize,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            workspace: None,
            helpers: Vec::new(),
            threads: 1,
            proof_bytes: PROOF_BYTES,
        }
    }
}

impl Engine {
    pub(crate) fn workspace(&mut self, rules: BigRules) -> &mut Workspace {
        self.team(rules, 1).0
    }

    /// The workspaces of this thread and of the others that make up `threads`.
    pub(super) fn team(
        &mut self,
        rules: BigRules,
        threads: usize,
    ) -> (&mut Workspace, &mut [Workspace]) {
        let workspace = self.workspace.get_or_insert_with(|| {
            let weights = Weights::built_in(rules);
            Box::new(Workspace::new(rules, &weights, self.proof_bytes))
        });
        workspace.switch_to(rules);
        let missing = threads.saturating_sub(1 + self.helpers.len());
        self.helpers
            .extend((0..missing).map(|_| workspace.helper()));
        let helpers = &mut self.helpers[..threads - 1];
        helpers.iter_mut().for_each(|helper| helper.join(workspace));
        (workspace, helpers)
    }
}

impl Workspace {
    /// An engine with this net and these tables.
    #[cfg(feature = "lab")]
    pub fn into_engine(self) -> Engine {
        Engine {
            workspace: Some(Box::new(self)),
            ..Engine::default()
        }
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
