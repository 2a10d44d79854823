//! GIF's compression, for frames that are mostly long runs of one value.
//!
//! The `gif` crate's coder looks up every pixel. This one keeps the code of each run that it has
//! seen, and so needs one look-up for a whole run.

const ROOT_BITS: u8 = 8;
const CLEAR: u16 = 1 << ROOT_BITS;
const END: u16 = CLEAR + 1;
const CODE_BITS: u32 = 12;
const CODES: u16 = 1 << CODE_BITS;
const SLOT_BITS: u32 = CODE_BITS + 2;
const SLOTS: usize = 1 << SLOT_BITS;

/// `pixels` as a frame's data: the size of a root code, then the codes.
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut out = BitWriter { bytes: vec![ROOT_BITS], pending: 0, len: 0 };
    let mut dictionary = Dictionary::new();
    out.push(CLEAR, dictionary.width());
    while !pixels.is_empty() {
        let width = dictionary.width();
        let (code, len) = dictionary.take_longest(pixels);
        pixels = &pixels[len..];
        out.push(code, width);
        if dictionary.next == CODES {
            out.push(CLEAR, dictionary.width());
            dictionary.clear();
        }
    }
    out.push(END, dictionary.width());
    out.push(0, 7);
    out.bytes
}

struct Dictionary {
    /// An open-addressed hash table. A slot holds a string's prefix and last pixel, then its code;
    /// or zero.
    slots: Box<[u32; SLOTS]>,
    /// For each pixel value, the codes of its runs of two, three and so on.
    runs: Vec<Vec<u16>>,
    next: u16,
}

impl Dictionary {
    #[expect(clippy::large_stack_arrays, reason = "64 KB, and a fixed size needs no bounds checks")]
    fn new() -> Self {
        Self { slots: Box::new([0; SLOTS]), runs: vec![Vec::new(); CLEAR.into()], next: END + 1 }
    }

    fn clear(&mut self) {
        self.slots.fill(0);
        self.runs.iter_mut().for_each(Vec::clear);
        self.next = END + 1;
    }

    /// The bits that the highest code in use needs.
    fn width(&self) -> u32 {
        (self.next - 1).ilog2() + 1
    }

    /// The code and length of the longest known start of `pixels`. Adds the next longer one.
    fn take_longest(&mut self, pixels: &[u8]) -> (u16, usize) {
        let (first, new) = (pixels[0], self.next);
        self.next += 1;
        let runs = &mut self.runs[usize::from(first)];
        let run = run_length(&pixels[..pixels.len().min(runs.len() + 2)]);
        if run == runs.len() + 2 {
            let code = runs.last().copied().unwrap_or(first.into());
            runs.push(new);
            return (code, run - 1);
        }

        let mut code = if run == 1 { first.into() } else { runs[run - 2] };
        for (len, &pixel) in (run..).zip(&pixels[run..]) {
            let key = u32::from(code) << ROOT_BITS | u32::from(pixel);
            let slot = self.slot(key);
            if *slot == 0 {
                *slot = key << CODE_BITS | u32::from(new);
                return (code, len);
            }
            code = *slot as u16 % CODES;
        }
        (code, pixels.len())
    }

    /// The slot that holds `key`, or the empty one where it belongs.
    fn slot(&mut self, key: u32) -> &mut u32 {
        let mut index = (key.wrapping_mul(0x9E37_79B1) >> (u32::BITS - SLOT_BITS)) as usize;
        while self.slots[index] != 0 && self.slots[index] >> CODE_BITS != key {
            index = (index + 1) % SLOTS;
        }
        &mut self.slots[index]
    }
}

/// How many pixels at the start are the same as the first.
fn run_length(pixels: &[u8]) -> usize {
    let (first, (words, rest)) = (pixels[0], pixels.as_chunks::<8>());
    for (index, &word) in words.iter().enumerate() {
        let difference = u64::from_le_bytes(word) ^ u64::from_le_bytes([first; 8]);
        if difference != 0 {
            return 8 * index + difference.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().take_while(|&&pixel| pixel == first).count()
}

/// Codes packed from the lowest bit up.
struct BitWriter {
    bytes: Vec<u8>,
    pending: u32,
    len: u32,
}

impl BitWriter {
    fn push(&mut self, code: u16, width: u32) {
        self.pending |= u32::from(code) << self.len;
        self.len += width;
        while self.len >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.len -= 8;
        }
    }
}

#[cfg(test)]
mod tests {
    use gif::{Decoder, Encoder, Frame};
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn decoded(pixels: &[u8]) -> Vec<u8> {
        let (width, buffer) = (pixels.len() as u16, compress(pixels).into());
        let mut encoder = Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
        let frame = Frame { width, height: 1, buffer, ..Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = Decoder::new(&*file).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    fn compressed_by_the_crate(pixels: &[u8]) -> Vec<u8> {
        let mut frame = Frame::from_indexed_pixels(pixels.len() as u16, 1, pixels, None);
        frame.make_lzw_pre_encoded();
        frame.buffer.into_owned()
    }

    #[test]
    fn the_gif_crate_agrees_on_noise_and_runs_wherever_they_end() {
        let mut rng = StdRng::seed_from_u64(1);
        for (values, longest_run) in [(256, 1), (2, 1), (3, 40), (256, 6), (1, 1)] {
            let mut pixels = vec![255];
            while pixels.len() < 60_000 {
                let (value, run) = (rng.random_range(0..values), rng.random_range(1..=longest_run));
                pixels.extend(std::iter::repeat_n((255 - value) as u8, run));
            }
            // In noise, these end where codes grow wider and where the dictionary fills.
            for len in (1..10).chain(250..262).chain(765..780).chain(3835..3990).chain([60_000]) {
                let pixels = &pixels[..len];
                assert!(decoded(pixels) == pixels, "{values} values, {len} pixels");
                // The crate starts a full dictionary afresh a little later, which is as valid.
                assert!(len > 3000 || compress(pixels) == compressed_by_the_crate(pixels));
            }
        }
    }
}
