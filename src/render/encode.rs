//! A canvas as an indexed PNG.

use super::canvas::Canvas;
use super::deflate;
use super::look::Theme;
use super::palette;

pub fn png(canvas: &Canvas, theme: Theme) -> Vec<u8> {
    write(canvas, theme).expect("a canvas is never empty, and a write to a Vec cannot fail")
}

fn write(canvas: &Canvas, theme: Theme) -> Result<Vec<u8>, png::EncodingError> {
    let data = deflate::zlib(canvas.scanlines(), canvas.still());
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
