//! What an engine keeps between questions.

use super::net::weights::Weights;
#[cfg(feature = "lab")]
use super::search::Tuning;
use super::thread_context::ThreadContext;
use crate::rules::BigRules;
use std::sync::Arc;

/// The most memory that proofs take, unless the caller says otherwise. The worker must stay under 128 MB in all.
const PROOF_BYTES: usize = if cfg!(target_arch = "wasm32") {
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
    pub(super) context: Option<Box<ThreadContext>>,
    /// One for each further thread, made on first use.
    pub(super) helpers: Vec<ThreadContext>,
    pub(super) threads: usize,
    pub(super) proof_bytes: usize,
    /// Says whether the question in hand is to end as if its limits had run out.
    pub(super) is_interrupted: Arc<dyn Fn() -> bool + Send + Sync>,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            context: None,
            helpers: Vec::new(),
            threads: 1,
            proof_bytes: PROOF_BYTES,
            is_interrupted: Arc::new(|| false),
        }
    }
}

impl Engine {
    /// An engine that plays `rules` with other weights and search constants than the built-in ones.
    #[cfg(feature = "lab")]
    pub(crate) fn with_net(rules: BigRules, weights: &Weights, tuning: Tuning) -> Self {
        let mut context = ThreadContext::new(rules, weights, PROOF_BYTES);
        context.searcher.tuning = tuning;
        Self {
            context: Some(Box::new(context)),
            ..Self::default()
        }
    }

    /// Builds the tables for `rules` now, and not during the first question.
    #[cfg(feature = "cli")]
    pub(crate) fn prepare(&mut self, rules: BigRules) {
        self.context(rules);
    }

    pub(crate) fn context(&mut self, rules: BigRules) -> &mut ThreadContext {
        self.contexts(rules, 1).0
    }

    /// The contexts of this thread and of the others that make up `threads`.
    pub(super) fn contexts(
        &mut self,
        rules: BigRules,
        threads: usize,
    ) -> (&mut ThreadContext, &mut [ThreadContext]) {
        let context = self.context.get_or_insert_with(|| {
            let weights = Weights::built_in(rules);
            Box::new(ThreadContext::new(rules, &weights, self.proof_bytes))
        });
        context.switch_to(rules);
        let missing = threads.saturating_sub(1 + self.helpers.len());
        self.helpers.extend((0..missing).map(|_| context.helper()));
        let helpers = &mut self.helpers[..threads - 1];
        helpers.iter_mut().for_each(|helper| helper.join(context));
        (context, helpers)
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
