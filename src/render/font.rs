//! The embedded fonts. rusttype is unmaintained, so it appears in this file only and reads no
//! font but these two.

use std::sync::LazyLock;

use rusttype::{Font, Scale, point};

static KAI: LazyLock<Font> =
    LazyLock::new(|| load(include_bytes!("../../assets/fonts/QipanKai-Bold.ttf")));
static SANS: LazyLock<Font> =
    LazyLock::new(|| load(include_bytes!("../../assets/fonts/QipanSans-Bold.otf")));

fn load(bytes: &'static [u8]) -> Font<'static> {
    Font::try_from_bytes(bytes).expect("the embedded fonts are valid")
}

/// The font that has `character`, and its scale for an em of `em` pixels.
fn select(character: char, em: f32) -> (&'static Font<'static>, Scale) {
    let font: &Font = if character.is_ascii() { &SANS } else { &KAI };
    // rusttype scales by line height, which differs from font to font.
    let metrics = font.v_metrics_unscaled();
    let line = (metrics.ascent - metrics.descent) / f32::from(font.units_per_em());
    (font, Scale::uniform(em * line))
}

/// The width that `character` takes in a line.
pub fn advance(character: char, em: f32) -> f32 {
    let (font, scale) = select(character, em);
    font.glyph(character).scaled(scale).h_metrics().advance_width
}

/// Calls `plot` with each pixel inside `character`, as an offset from its centre.
///
/// Letters and digits share a baseline; a Chinese character is centred on its own strokes.
pub fn rasterise(character: char, em: f32, mut plot: impl FnMut(i32, i32)) {
    const HALF_DIGIT_HEIGHT: f32 = 0.364;

    let (font, scale) = select(character, em);
    let glyph = font.glyph(character).scaled(scale).positioned(point(0.0, 0.0));
    let Some(bounds) = glyph.pixel_bounding_box() else { return };
    let left = -bounds.width() / 2;
    let top = if character.is_ascii() {
        bounds.min.y + (em * HALF_DIGIT_HEIGHT) as i32
    } else {
        -bounds.height() / 2
    };
    glyph.draw(|x, y, coverage| {
        if coverage > 0.4 {
            plot(left + x as i32, top + y as i32);
        }
    });
}
