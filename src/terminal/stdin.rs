//! Standard input that tells when it has run dry.

use std::io::{self, BufRead, Cursor, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::{mem, thread, time::Duration};

/// The lines of one paste, or of one program's drawing, come closer together than this.
const PAUSE: Duration = Duration::from_millis(200);

/// With nothing to read, it fails by turns with `WouldBlock`, at once, and with `TimedOut`, after a
/// pause. That is how a line of nine cells is told from the first row of a 9x9 board, without
/// waiting for a line that may never come.
#[derive(Default)]
pub struct Stdin {
    /// Started by the first read, so that a command which needs no input uses up none.
    chunks: Option<Chunks>,
    chunk: Cursor<Vec<u8>>,
    is_dry: bool,
}

type Chunks = Receiver<io::Result<Vec<u8>>>;

impl Stdin {
    /// The process's standard input.
    pub fn buffered() -> impl BufRead {
        io::BufReader::new(Self::default())
    }
}

fn start_reading() -> io::Result<Chunks> {
    let (sender, chunks) = mpsc::sync_channel(1);
    thread::Builder::new().stack_size(64 << 10).spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let chunk = input.fill_buf().map(<[u8]>::to_vec);
            let length = chunk.as_ref().map(Vec::len).map_err(io::Error::kind);
            input.consume(length.unwrap_or(0));
            if length == Ok(0) || sender.send(chunk).is_err() {
                break;
            }
        }
    })?;
    Ok(chunks)
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            let chunks = match &mut self.chunks {
                Some(chunks) => chunks,
                none => none.insert(start_reading()?),
            };
            let was_dry = mem::take(&mut self.is_dry);
            match chunks.recv_timeout(if was_dry { PAUSE } else { Duration::ZERO }) {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Disconnected) => {}
                Err(RecvTimeoutError::Timeout) if was_dry => return Err(ErrorKind::TimedOut.into()),
                Err(RecvTimeoutError::Timeout) => {
                    self.is_dry = true;
                    return Err(ErrorKind::WouldBlock.into());
                }
            }
        }
        self.chunk.read(buffer)
    }
}
