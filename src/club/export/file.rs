//! A file that is written piece by piece, and is compressed from the moment that it grows too large.

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

/// More than the compressor holds back, and the longest game and the end of the file take.
const HEADROOM: usize = 256 << 10;
/// glibc maps a block of this size by itself, and gives it back when it is freed. Smaller ones stay
/// with each thread that used one. Pages that are never written take no memory.
const CAPACITY: usize = 33 << 20;

pub struct BoundedFile {
    bytes: Vec<u8>,
    gzip: Option<Deflate>,
    max_bytes: usize,
}

impl BoundedFile {
    pub fn new(max_bytes: usize) -> Self {
        Self { bytes: Vec::with_capacity(CAPACITY), gzip: None, max_bytes }
    }

    pub fn write(&mut self, text: &str) {
        const GZIP: i32 = 16 + 15;
        if self.gzip.is_none() && self.bytes.len() + text.len() > self.max_bytes {
            let plain = std::mem::replace(&mut self.bytes, Vec::with_capacity(CAPACITY));
            let config = DeflateConfig { window_bits: GZIP, ..DeflateConfig::default() };
            self.gzip = Some(Deflate::new_with_config(config));
            self.append(&plain, DeflateFlush::NoFlush);
        }
        self.append(text.as_bytes(), DeflateFlush::NoFlush);
    }

    /// Another game might not fit.
    pub const fn is_full(&self) -> bool {
        self.gzip.is_some() && self.bytes.len() + HEADROOM > self.max_bytes
    }

    /// Its bytes, and whether they are gzip.
    pub fn finish(mut self) -> (Vec<u8>, bool) {
        self.append(&[], DeflateFlush::Finish);
        (self.bytes, self.gzip.is_some())
    }

    fn append(&mut self, mut plain: &[u8], flush: DeflateFlush) {
        let Some(gzip) = &mut self.gzip else { return self.bytes.extend_from_slice(plain) };
        let mut buffer = [0; 16 << 10];
        while !plain.is_empty() || flush == DeflateFlush::Finish {
            let (read, written) = (gzip.total_in(), gzip.total_out());
            let status = gzip.compress(plain, &mut buffer, flush).expect("an open stream");
            plain = &plain[(gzip.total_in() - read) as usize..];
            self.bytes.extend_from_slice(&buffer[..(gzip.total_out() - written) as usize]);
            if status == Status::StreamEnd {
                break;
            }
        }
    }
}
