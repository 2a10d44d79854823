//! Splicing in the cached rows of a Banqi board, against deflating all of it with zlib-rs.

use std::io::Cursor;
use std::ops::Range;

use divan::Bencher;
use qipan::render::deflate;
use zlib_rs::{DeflateConfig, InflateConfig};

use crate::positions::{BANQI, GAMES};

/// The rows that the painter marks as still. [`cases`] fails if they are out of date.
const STILL_ROWS: [Range<usize>; 3] = [388..440, 440..502, 538..600];

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Method {
    Spliced,
    Plain,
}

pub struct Scanlines {
    bytes: Vec<u8>,
    still: [Range<usize>; 3],
}

impl Scanlines {
    fn of(picture: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(picture)).read_info().expect("a valid PNG");
        let stride = reader.info().width as usize + 1;
        let mut bytes = Vec::new();
        while let Some(row) = reader.next_row().expect("a valid row") {
            bytes.push(0);
            bytes.extend(row.data());
        }
        Self { bytes, still: STILL_ROWS.map(|rows| rows.start * stride..rows.end * stride) }
    }

    fn compress(&self, method: Method) -> Vec<u8> {
        match method {
            Method::Spliced => deflate::zlib(&self.bytes, &self.still),
            Method::Plain => {
                let mut stream = vec![0; zlib_rs::compress_bound(self.bytes.len())];
                let config = DeflateConfig::new(deflate::FAST_LEVEL);
                let length = zlib_rs::compress_slice(&mut stream, &self.bytes, config).0.len();
                stream.truncate(length);
                stream
            }
        }
    }
}

/// Each board's scanlines, with the stream that `method` makes of them.
pub fn cases(method: Method) -> Vec<(Scanlines, Vec<u8>)> {
    let case = |picture: Vec<u8>| {
        let scanlines = Scanlines::of(&picture);
        let spliced = scanlines.compress(Method::Spliced);
        assert!(picture.windows(spliced.len()).any(|part| part == spliced), "check STILL_ROWS");

        let (stream, mut buffer) = (scanlines.compress(method), vec![0; scanlines.bytes.len()]);
        let inflated = zlib_rs::decompress_slice(&mut buffer, &stream, InflateConfig::default()).0;
        assert!(*inflated == scanlines.bytes);
        (scanlines, stream)
    };
    BANQI.mid_games().iter().map(crate::png).map(case).collect()
}

#[divan::bench(args = [Method::Spliced, Method::Plain], sample_size = GAMES, sample_count = 50)]
fn banqi(bencher: Bencher, method: Method) {
    crate::bench_each(bencher, &cases(method), |scanlines| scanlines.compress(method));
}
