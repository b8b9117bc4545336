//! The rules and the typed games, through the public API.

mod errors;
mod imports;
mod laws;
mod next_game;
mod setup;
mod structure;
mod tree;
#[path = "../vectors/mod.rs"]
mod vectors;
mod whole_games;

#[test]
fn forbidden_calls_do_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/library/forbidden/*.rs");
}
