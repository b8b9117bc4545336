//! What callers ask of the engine and what it answers.

mod chances;
mod hint;
mod level;
mod limits;
#[cfg(feature = "wire")]
pub mod wire;
#[cfg(any(feature = "lab", feature = "wire"))]
mod workload;

pub use chances::Chances;
pub use hint::{Explanation, Hint, Verdict};
pub use level::Level;
pub use limits::Limits;
#[cfg(any(feature = "lab", feature = "wire"))]
pub use workload::Workload;
