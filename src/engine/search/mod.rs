//! Alpha-beta search over the net's values. It prunes and reduces, so its scores are never proofs.

mod accumulators;
mod alpha_beta;
mod cache;
mod ordering;
mod root;
mod score;
mod searcher;
mod table;
mod tuning;

pub use root::Deepening;
pub use score::{DECISIVE, PLY, plies_after_move, static_score};
pub use searcher::Searcher;
#[cfg(feature = "lab")]
pub use tuning::Tuning;
pub use tuning::log2_in_sixteenths;
