//! Text files as people really save them.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8, UTF-16 or Windows' own Western encoding, with or without a byte-order mark.
pub fn read(source: impl Read, most_megabytes: u64) -> io::Result<String> {
    let (mut bytes, most) = (Vec::new(), most_megabytes << 20);
    if source.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(io::Error::other(format!(
            "it is larger than the limit of {most_megabytes} MB"
        )));
    }
    let encoding = match (Encoding::for_bom(&bytes), &bytes[..]) {
        (Some((marked, _)), _) => marked,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        (None, _) if str::from_utf8(&bytes).is_ok() => UTF_8,
        (None, _) => WINDOWS_1252,
    };
    let text = encoding.decode_with_bom_removal(&bytes).0;
    // PowerShell's `>>` adds UTF-16 to a file that was UTF-8. What we read of it is ASCII, which
    // is itself again once the zeros are gone; DOS ended files with Ctrl-Z.
    Ok(text.replace(['\0', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::read;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "A=é\r\nB=2\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            ["A=é\n".as_bytes(), &little[10..]].concat(),
            b"A=\xe9\rB=2\r\x1a".to_vec(),
            little,
            big,
        ] {
            assert_eq!(read(&bytes[..], 1).unwrap(), "A=é\nB=2\n", "{bytes:?}");
        }
    }

    #[test]
    fn an_endless_file_is_refused() {
        assert!(read(std::io::repeat(b'a'), 1).unwrap_err().to_string().contains("limit of 1 MB"));
    }
}
