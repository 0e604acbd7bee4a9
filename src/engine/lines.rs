//! Reading lines of bounded length from a program that cannot be trusted to end them.

use std::{
    io::{BufRead, Read},
    sync::mpsc::{Receiver, sync_channel},
};

use crate::named_thread;

/// Bytes in the longest line of the protocol.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;
pub(super) const QUEUED_LINES: usize = 64;

/// A line of more than [`MAX_LINE_BYTES`].
pub(super) struct TooLong;

/// The lines of a stream, read on a thread of their own so that waiting for one can time out.
/// The channel closes when the stream ends.
pub(super) fn read_in_background(
    mut input: impl BufRead + Send + 'static,
) -> Receiver<Result<String, TooLong>> {
    let (sender, receiver) = sync_channel(QUEUED_LINES);
    let reader = named_thread::spawn("engine requests", move || {
        while let Some(line) = read_line(&mut input) {
            let is_cut = line.is_err();
            if sender.send(line).is_err() || is_cut && input.skip_until(b'\n').is_err() {
                break;
            }
        }
    });
    if let Err(error) = reader {
        tracing::error!(%error, "cannot start the thread that reads requests");
    }
    receiver
}

/// The next line, trimmed, or `None` at the end. A line that is too long is left half read.
fn read_line(input: &mut impl BufRead) -> Option<Result<String, TooLong>> {
    let mut bytes = Vec::new();
    match input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes) {
        Ok(0) | Err(_) => None,
        Ok(read) if read > MAX_LINE_BYTES && !bytes.ends_with(b"\n") => Some(Err(TooLong)),
        Ok(_) => Some(Ok(decode(&bytes).trim_start().to_owned())),
    }
}

/// A line's text, without its ending.
pub(super) fn decode(bytes: &[u8]) -> String {
    // .NET and PowerShell begin a stream with a byte order mark.
    String::from_utf8_lossy(bytes).trim_end().replace('\u{feff}', "")
}

/// A line's first word, and the rest.
pub(super) fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}
