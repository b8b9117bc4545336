//! What callers ask of the engine and what it answers.

#[cfg(any(feature = "lab", feature = "wire"))]
mod benchmark;
mod chances;
mod hint;
mod level;
mod limits;
#[cfg(feature = "wire")]
pub mod wire;

#[cfg(any(feature = "lab", feature = "wire"))]
pub use benchmark::Benchmark;
pub use chances::Chances;
pub use hint::{Explanation, Hint, Verdict};
pub use level::Level;
pub use limits::Limits;
