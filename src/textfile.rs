//! Reads a text file: UTF-8, or the encoding that its byte-order mark names.

use std::io::{self, Read};

const DOS_END_OF_FILE: char = '\u{1a}';
const PIECE_BYTES: u64 = 64 << 10;

/// The text a piece at a time, so that its size does not matter.
///
/// Every line ends in `\n`. Bytes that cannot be decoded become U+FFFD and are no error, because
/// only the caller knows whether they lie in text that matters.
pub fn pieces(
    mut source: impl Read,
    max_megabytes: u64,
) -> impl Iterator<Item = io::Result<String>> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut bytes, mut total, mut follows_return) = (Vec::new(), 0, false);
    let mut next = move || {
        bytes.clear();
        let length = source.by_ref().take(PIECE_BYTES).read_to_end(&mut bytes)? as u64;
        total += length;
        check_size(total, max_megabytes)?;
        let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a piece is small");
        let (mut text, is_last) = (String::with_capacity(room), length < PIECE_BYTES);
        let _ = decoder.decode_to_string(&bytes, &mut text, is_last);
        // A `\r\n` may be cut in two.
        let rest = text.strip_prefix('\n').filter(|_| follows_return).unwrap_or(&text);
        follows_return = text.ends_with('\r');
        Ok((unify_line_ends(&rest.replace(DOS_END_OF_FILE, "")), is_last))
    };
    let mut has_ended = false;
    std::iter::from_fn(move || {
        let piece = (!has_ended).then(&mut next)?;
        has_ended = !matches!(piece, Ok((_, false)));
        Some(piece.map(|(text, _)| text))
    })
}

/// All the [`pieces`] at once.
pub fn read(source: impl Read, max_megabytes: u64) -> io::Result<String> {
    pieces(source, max_megabytes).collect()
}

pub fn check_size(bytes: u64, max_megabytes: u64) -> io::Result<()> {
    if bytes > max_megabytes << 20 {
        return Err(io::Error::other(format!("it is larger than the limit of {max_megabytes} MB")));
    }
    Ok(())
}

pub fn unify_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether `text` shows signs of another encoding: U+FFFD, or the zeros of unmarked UTF-16.
pub fn has_stray_bytes(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

#[cfg(test)]
mod tests {
    use super::{PIECE_BYTES, has_stray_bytes, read};

    const TEXT: &str = "A=é\r\nB=2\r\n";

    fn utf16(to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        TEXT.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn utf8_and_every_marked_encoding_give_the_same_text() {
        for bytes in [
            TEXT.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", TEXT.as_bytes()].concat(),
            [b"\xff\xfe", &utf16(u16::to_le_bytes)[..]].concat(),
            [b"\xfe\xff", &utf16(u16::to_be_bytes)[..]].concat(),
            "A=é\rB=2\r\x1a".into(),
        ] {
            assert_eq!(read(&bytes[..], 1).unwrap(), "A=é\nB=2\n", "{bytes:?}");
        }
    }

    #[test]
    fn a_piece_may_end_inside_a_character_or_a_line_break() {
        let (text, piece) = ("🀄\r\n\r\né", PIECE_BYTES as usize);
        for padding in (piece / 2 - 9..piece / 2).chain(piece - 14..=piece) {
            let text = format!("\u{feff}{}{text}", "a".repeat(padding));
            let expected = format!("{}🀄\n\né", "a".repeat(padding));
            for bytes in
                [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()]
            {
                assert!(read(&bytes[..], 1).unwrap() == expected, "{padding}");
            }
        }
    }

    #[test]
    fn other_encodings_leave_stray_bytes() {
        assert!(!has_stray_bytes(TEXT));
        for bytes in [b"A=\xe9\n".to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert!(has_stray_bytes(&read(&bytes[..], 1).unwrap()), "{bytes:?}");
        }
    }

    #[test]
    fn an_endless_file_is_refused() {
        assert!(read(std::io::repeat(b'a'), 1).unwrap_err().to_string().contains("limit of 1 MB"));
    }
}
