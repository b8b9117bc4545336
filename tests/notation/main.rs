//! Reading and writing games as text.

mod faults;
mod forms;
mod laws;
mod pictures;
mod properties;
mod records;
#[cfg(feature = "cli")]
mod stream_laws;
mod trees;
mod untidy;

use ninefold::{Game, Variant, notation::Reader};

/// The position after `55` in Ultimate.
const AFTER_55: &str = "O;....@....;........./........./........./........./....X..../........./........./........./.........";

fn check_laws(bytes: &[u8]) {
    let reader = laws::reader_for(bytes);
    laws::check_text(reader, bytes);
    #[cfg(feature = "cli")]
    stream_laws::check_stream(reader, bytes);
}

/// The game of `moves`, played without the reader.
fn played(variant: Variant, moves: &[usize]) -> Game {
    let start = Game::new(variant, variant.default_starter());
    (moves.iter()).fold(start, |game, cell| {
        game.play_at(cell / 10 - 1, cell % 10 - 1).unwrap()
    })
}

#[track_caller]
fn read(variant: impl Into<Option<Variant>>, text: impl AsRef<[u8]>) -> Game {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    match Reader::new().variant(variant).read(text) {
        Ok(reading) => reading.game,
        Err(error) => panic!("{shown:?}: {error}"),
    }
}

/// A 9x9 position from its first two parts and its first grids. The other grids are empty.
fn big(head: &str, first_grids: &[&str]) -> String {
    let grid = |index| first_grids.get(index).copied().unwrap_or(".........");
    format!("{head};{}", (0..9).map(grid).collect::<Vec<_>>().join("/"))
}

/// uttt.ai's state after `55 46`.
fn state_after_55_46() -> String {
    let mut digits = ['0'; 93];
    (digits[40], digits[38], digits[90], digits[91]) = ('1', '2', '1', '2');
    String::from_iter(digits)
}
