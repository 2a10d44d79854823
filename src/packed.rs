//! Assets that `build.rs` has compressed.

use zlib_rs::{InflateConfig, ReturnCode, decompress_slice};

/// A file's length in four bytes, then its zlib stream.
#[derive(Clone, Copy)]
pub struct Packed(pub &'static [u8]);

/// Embeds a file of `assets` as [`Packed`].
macro_rules! packed {
    ($path:literal) => {
        $crate::packed::Packed(include_bytes!(concat!(env!("OUT_DIR"), "/", $path)))
    };
}
pub(crate) use packed;

impl Packed {
    pub fn unpack(self) -> Vec<u8> {
        let (length, stream) = self.0.split_first_chunk().expect("build.rs wrote a length");
        let mut plain = vec![0; u32::from_le_bytes(*length) as usize];
        let (_, code) = decompress_slice(&mut plain, stream, InflateConfig::default());
        assert_eq!(code, ReturnCode::Ok, "build.rs wrote a zlib stream");
        plain
    }
}
