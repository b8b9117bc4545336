//! The fixed work that benchmarks time, natively and in the worker.

/// Which part of the engine to time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wire", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Benchmark {
    /// The search, in every variant
    Search,
    /// The distance solver, in every variant
    Solver,
    /// Nested's outcome solver
    Outcomes,
}
