//! What must hold of the terminal's cutting of any bytes into texts. The fuzzer and the tests share it.

use crate::laws::check_text;
use ninefold::notation::Reader;
use ninefold::terminal::Entries;
use std::io::BufReader;

/// A stream is cut in order, and alike however its bytes arrive.
pub fn check_stream(reader: Reader, bytes: &[u8]) {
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
