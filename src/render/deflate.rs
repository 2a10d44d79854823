//! Compression, which is nine tenths of a picture's cost.
//!
//! A deflate stream can be spliced from parts that were compressed separately. The parts that never
//! change are compressed once at a high level and cached; the rest each time, at a fast level.
//! `benches/render/compression.rs` measures the gain.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::{PoisonError, RwLock};

use zlib_rs::{Deflate, DeflateFlush};

/// The lowest level that builds its own Huffman codes, which saves a third over level 1.
pub const FAST_LEVEL: i32 = 2;
const CACHED_LEVEL: i32 = 8;
const WINDOW_BITS: u8 = 15;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5E];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
/// More than the layouts need. It bounds the memory if a painter marks rows that do change.
const MAX_CACHED_PARTS: usize = 16;

struct CachedPart {
    plain: Vec<u8>,
    compressed: Vec<u8>,
}

static CACHE: RwLock<Vec<CachedPart>> = RwLock::new(Vec::new());

/// `data` as a zlib stream. `still` lists, in order, the parts to cache.
pub fn zlib(data: &[u8], still: &[Range<usize>]) -> Vec<u8> {
    thread_local! {
        // Kept, so that each picture does not allocate and clear its large tables again.
        static FAST: RefCell<Deflate> = RefCell::new(Deflate::new(FAST_LEVEL, false, WINDOW_BITS));
    }
    let mut stream = Vec::with_capacity(data.len() / 10);
    stream.extend(ZLIB_HEADER);
    FAST.with_borrow_mut(|fast| {
        fast.reset();
        let mut done = 0;
        for part in still {
            append(&mut stream, fast, &data[done..part.start]);
            append_cached(&mut stream, &data[part.clone()]);
            done = part.end;
        }
        append(&mut stream, fast, &data[done..]);
    });
    stream.extend(EMPTY_LAST_BLOCK);
    stream.extend(zlib_rs::adler32::adler32(1, data).to_be_bytes());
    stream
}

/// Appends blocks that end on a byte boundary and refer to nothing before them.
fn append(stream: &mut Vec<u8>, deflate: &mut Deflate, mut plain: &[u8]) {
    let mut buffer = [0; 16 * 1024];
    let mut unfinished = !plain.is_empty();
    while unfinished {
        let (read, written) = (deflate.total_in(), deflate.total_out());
        deflate.compress(plain, &mut buffer, DeflateFlush::FullFlush).expect("an open stream");
        plain = &plain[(deflate.total_in() - read) as usize..];
        let len = (deflate.total_out() - written) as usize;
        stream.extend_from_slice(&buffer[..len]);
        unfinished = len == buffer.len();
    }
}

fn append_cached(stream: &mut Vec<u8>, plain: &[u8]) {
    let is_match = |part: &CachedPart| part.plain == plain;
    let cache = CACHE.read().unwrap_or_else(PoisonError::into_inner);
    if let Some(part) = cache.iter().find(|part| is_match(part)) {
        stream.extend_from_slice(&part.compressed);
        return;
    }
    drop(cache);

    let mut compressed = Vec::new();
    append(&mut compressed, &mut Deflate::new(CACHED_LEVEL, false, WINDOW_BITS), plain);
    stream.extend_from_slice(&compressed);
    let mut cache = CACHE.write().unwrap_or_else(PoisonError::into_inner);
    if cache.len() < MAX_CACHED_PARTS && !cache.iter().any(is_match) {
        cache.push(CachedPart { plain: plain.to_vec(), compressed });
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};
    use zlib_rs::{InflateConfig, ReturnCode};

    use super::*;

    #[test]
    fn spliced_parts_inflate_to_the_whole_whether_or_not_they_were_cached() {
        let mut rng = StdRng::seed_from_u64(1);
        for values in [2, 256_u32] {
            let data: Vec<u8> = (0..120_000).map(|_| rng.random_range(0..values) as u8).collect();
            let still = [0..100, 100..100, 50_000..80_000, 119_000..120_000];
            let stream = zlib(&data, &still);
            assert!(stream == zlib(&data, &still));

            let mut buffer = vec![0; data.len()];
            let (inflated, code) =
                zlib_rs::decompress_slice(&mut buffer, &stream, InflateConfig::default());
            assert_eq!(code, ReturnCode::Ok);
            assert!(*inflated == data);
        }
    }
}
