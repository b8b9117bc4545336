//! Making a net and tuning the search, by self-play. docs/lab.md describes the method.

mod games;
mod model;
mod optimiser;
mod player;
mod retrain;
mod samples;
mod selfplay;
mod threads;
mod train;
mod tune;

pub use retrain::Retrain;
pub use selfplay::SelfPlay;
pub use train::Train;
pub use tune::Tune;
