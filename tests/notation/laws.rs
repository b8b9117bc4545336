//! What must hold of the readers on any bytes. The fuzzer and the tests share it.

use ninefold::notation::{self, ReadError, Reader};
use ninefold::{Player, Tree, Variant};

/// The length chooses the settings, so that a saved text is just a text.
pub fn reader_for(bytes: &[u8]) -> Reader {
    let choice = bytes.len();
    let variant = Variant::ALL.get(choice % 5).copied();
    let reader = match choice % 2 {
        0 => Reader::new().variant(variant),
        _ => Reader::new().fallback(variant),
    };
    let reader = reader.first(Player::ALL.get(choice % 7).copied());
    reader.zero_based(choice.is_multiple_of(3))
}

fn check_message(fault: &ReadError) {
    let message = fault.to_string();
    assert!(
        !message.contains(char::is_control) && message.len() < 2000,
        "{message:?}"
    );
}

/// What is read can be written and read back, and a study's main line is the game.
pub fn check_text(reader: Reader, bytes: &[u8]) {
    if let Ok(Err(fault)) = str::from_utf8(bytes).map(|text| reader.read_studies(text)) {
        check_message(&fault);
    }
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
