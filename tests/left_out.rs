//! Says which tests a run has left out for want of their features, since cargo does not.

const GATED: [(bool, &str); 4] = [
    (cfg!(feature = "cli"), "the coach and the terminal"),
    (cfg!(all(feature = "app", feature = "engine")), "the page"),
    (cfg!(feature = "worker"), "the worker"),
    (cfg!(feature = "lab"), "the lab and the solvers' soundness"),
];

fn main() {
    for (_, part) in GATED.iter().filter(|(is_built, _)| !is_built) {
        eprintln!("warning: the tests of {part} were left out; `make test-rust` runs them all");
    }
}
