//! Matches between levels and outside programs, and their statistics. `ninefold match`,
//! `ninefold rate` and the lab all play here.

mod codingame;
mod conditions;
mod contestant;
mod entrant;
mod forfeit;
mod log;
pub mod program;
mod rating;
mod record;
mod referee;
mod runner;
pub mod schedule;
mod standings;
pub mod statistics;
mod stop;

pub use conditions::Conditions;
#[cfg(feature = "lab")]
pub use contestant::{Computer, Contestant};
pub use entrant::Entrant;
#[cfg(feature = "lab")]
pub use forfeit::Forfeit;
pub use rating::Rating;
pub use record::Record;
pub use runner::{Arena, ArenaError};
pub use standings::Standings;
pub use stop::Stop;
