//! Compression, which is nine tenths of a picture's cost.
//!
//! A deflate stream can be joined from parts that are compressed apart. The parts that never
//! change are compressed once and well; the rest afresh and fast.

use std::ops::Range;
use std::sync::{PoisonError, RwLock};

use zlib_rs::{Deflate, DeflateFlush};

/// The lowest level that builds its own Huffman codes, which saves a third over level 1.
const FAST: i32 = 2;
const THOROUGH: i32 = 8;
const WINDOW_BITS: u8 = 15;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5E];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
/// More than the layouts need: a guard against parts that were wrongly thought still.
const MOST_KEPT: usize = 16;

struct Kept {
    plain: Vec<u8>,
    compressed: Vec<u8>,
}

static KEPT: RwLock<Vec<Kept>> = RwLock::new(Vec::new());

/// `data` as a zlib stream. `still` lists, in order, the parts that are worth keeping.
pub fn zlib(data: &[u8], still: &[Range<usize>]) -> Vec<u8> {
    let mut stream = Vec::with_capacity(data.len() / 10);
    stream.extend(ZLIB_HEADER);
    let mut fast = Deflate::new(FAST, false, WINDOW_BITS);
    let mut done = 0;
    for part in still {
        append(&mut stream, &mut fast, &data[done..part.start]);
        append_still(&mut stream, &data[part.clone()]);
        done = part.end;
    }
    append(&mut stream, &mut fast, &data[done..]);
    stream.extend(EMPTY_LAST_BLOCK);
    stream.extend(zlib_rs::adler32::adler32(1, data).to_be_bytes());
    stream
}

/// Appends blocks that end on a byte's edge and refer to nothing before them.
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

fn append_still(stream: &mut Vec<u8>, plain: &[u8]) {
    let is_this = |kept: &Kept| kept.plain == plain;
    let all = KEPT.read().unwrap_or_else(PoisonError::into_inner);
    if let Some(kept) = all.iter().find(|kept| is_this(kept)) {
        stream.extend_from_slice(&kept.compressed);
        return;
    }
    drop(all);

    let mut compressed = Vec::new();
    append(&mut compressed, &mut Deflate::new(THOROUGH, false, WINDOW_BITS), plain);
    stream.extend_from_slice(&compressed);
    let mut all = KEPT.write().unwrap_or_else(PoisonError::into_inner);
    if all.len() < MOST_KEPT && !all.iter().any(is_this) {
        all.push(Kept { plain: plain.to_vec(), compressed });
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};
    use zlib_rs::{InflateConfig, ReturnCode};

    use super::*;

    #[test]
    fn joined_parts_inflate_to_the_whole_whether_or_not_they_were_kept() {
        let mut rng = StdRng::seed_from_u64(1);
        for values in [2, 256_u32] {
            let data: Vec<u8> = (0..120_000).map(|_| rng.random_range(0..values) as u8).collect();
            let still = [0..100, 100..100, 50_000..80_000, 119_000..120_000];
            let stream = zlib(&data, &still);
            assert!(stream == zlib(&data, &still));

            let mut room = vec![0; data.len()];
            let (inflated, code) =
                zlib_rs::decompress_slice(&mut room, &stream, InflateConfig::default());
            assert_eq!(code, ReturnCode::Ok);
            assert!(*inflated == data);
        }
    }
}
