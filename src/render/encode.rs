//! A canvas as an indexed PNG.

use zlib_rs::{DeflateConfig, ReturnCode};

use super::canvas::Canvas;
use super::palette::{self, Theme};

pub fn png(canvas: &Canvas, theme: Theme) -> Vec<u8> {
    write(canvas, theme).expect("a canvas is never empty, and memory takes any write")
}

fn write(canvas: &Canvas, theme: Theme) -> Result<Vec<u8>, png::EncodingError> {
    let data = deflate(canvas.scanlines());
    let mut bytes = Vec::with_capacity(data.len() + 1024);
    let (width, height) = canvas.size();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::colours(theme));
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &data)?;
    writer.finish()?;
    Ok(bytes)
}

/// Level 2 is the lowest that builds its own Huffman codes, which saves a third over level 1.
fn deflate(scanlines: &[u8]) -> Vec<u8> {
    // Every picture is well under this guess, and the full bound would be mostly fresh pages.
    for room in [scanlines.len() / 6, zlib_rs::compress_bound(scanlines.len())] {
        let mut data = vec![0; room];
        let (written, code) = zlib_rs::compress_slice(&mut data, scanlines, DeflateConfig::new(2));
        if code == ReturnCode::Ok {
            let len = written.len();
            data.truncate(len);
            return data;
        }
    }
    unreachable!("the bound is room enough for any input")
}
