//! Making a net and tuning the search, by self-play. docs/training.md describes the method.

mod calibrate;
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

pub use calibrate::Calibrate;
pub use retrain::Retrain;
pub use selfplay::SelfPlay;
pub use train::Train;
pub use tune::Tune;
