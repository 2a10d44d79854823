//! Reads a text file: UTF-8, or the encoding that its byte-order mark names.

use std::io::{self, Read};

const DOS_END_OF_FILE: char = '\u{1a}';

/// Every line ends in `\n`. Bytes that cannot be decoded become U+FFFD and are no error, because
/// only the caller knows whether they lie in text that matters.
pub fn read(source: impl Read, max_megabytes: u64) -> io::Result<String> {
    let (mut bytes, max_bytes) = (Vec::new(), max_megabytes << 20);
    if source.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
        return Err(io::Error::other(format!("it is larger than the limit of {max_megabytes} MB")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace(DOS_END_OF_FILE, "").replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether `text` shows signs of another encoding: U+FFFD, or the zeros of unmarked UTF-16.
pub fn has_stray_bytes(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

#[cfg(test)]
mod tests {
    use super::{has_stray_bytes, read};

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
