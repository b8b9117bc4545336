//! What must hold of the readers on any bytes. The fuzzer and the tests share it.

use ninefold::notation::{self, Entries, ReadError, Reader};
use ninefold::{Player, Tree, Variant};
use std::io::BufReader;

pub fn check(bytes: &[u8]) {
    // The length chooses the settings, so that a saved text is just a text.
    let choice = bytes.len();
    let variant = Variant::ALL.get(choice % 5).copied();
    let reader = match choice % 2 {
        0 => Reader::new().variant(variant),
        _ => Reader::new().fallback(variant),
    };
    let reader = reader.first(Player::ALL.get(choice % 7).copied());
    let reader = reader.zero_based(choice.is_multiple_of(3));
    check_text(reader, bytes);
    check_stream(reader, bytes);
}

fn check_message(fault: &ReadError) {
    let message = fault.to_string();
    assert!(
        !message.contains(char::is_control) && message.len() < 2000,
        "{message:?}"
    );
}

/// What is read can be written and read back, and a study's main line is the game.
fn check_text(reader: Reader, bytes: &[u8]) {
    let game = match reader.read(bytes) {
        Ok(reading) => reading.game,
        Err(fault) => return check_message(&fault),
    };
    assert_eq!(notation::link(&game, false).parse().as_ref(), Ok(&game));
    let tree = match str::from_utf8(bytes).map(|text| reader.read_study(text)) {
        Ok(Ok(study)) => study.tree,
        Ok(Err(fault)) => return check_message(&fault),
        Err(_) => return,
    };
    assert_eq!(tree.main_line(), game);
    let back = |text: String| Reader::new().read_study(&text).map(|study| study.tree);
    assert_eq!(back(notation::tree_text(&tree)).as_ref(), Ok(&tree));
    assert_eq!(back(notation::tree_link(&tree, true)).as_ref(), Ok(&tree));
    assert_eq!(
        back(notation::position_text(game.board())),
        Ok(Tree::new(*game.board()))
    );
}

/// A stream is cut in order, and alike however its bytes arrive.
fn check_stream(reader: Reader, bytes: &[u8]) {
    let entries = |chunk| {
        let entries = Entries::new(BufReader::with_capacity(chunk, bytes), reader, false);
        Vec::from_iter(entries.map(Result::unwrap).map(|it| (it.number, it.text)))
    };
    let whole = entries(4096);
    assert!(whole.is_sorted_by(|a, b| a.0 < b.0));
    if !bytes.is_ascii() || bytes.contains(&b'\r') {
        assert_eq!(entries(1), whole);
    }
    for text in whole
        .iter()
        .filter(|_| whole.len() > 1)
        .flat_map(|it| &it.1)
    {
        check_text(reader, text.as_bytes());
    }
}
