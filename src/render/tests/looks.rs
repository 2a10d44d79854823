use super::*;
use crate::rules::banqi::{Kind, Piece};

/// The contrast ratio of WCAG 2, which takes no account of hue.
fn contrast(a: [u8; 3], b: [u8; 3]) -> f64 {
    let luminance = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

/// Checks that one of `figure`'s inks stands out from each of its grounds, in every theme.
fn stands_out(cases: &[(&[Ink], &[Ink])], usual: f64, in_contrast_theme: f64) {
    let mut faults = Vec::new();
    for theme in Theme::ALL {
        let least = if theme == Theme::Contrast { in_contrast_theme } else { usual };
        for (figure, grounds) in cases {
            for &ground in *grounds {
                let against = |&ink| contrast(theme.colour(ink), theme.colour(ground));
                let ratio = figure.iter().map(against).fold(0.0, f64::max);
                if ratio < least {
                    faults.push(format!("{theme:?}: {figure:?} on {ground:?} is {ratio:.2}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn writing_is_legible_in_every_theme() {
    #[allow(clippy::enum_glob_use)]
    use Ink::*;
    let cases: &[(&[Ink], &[Ink])] = &[
        (&[Text], &[Paper, Panel]),
        (&[Ivory], &[Red, Slate]),
        (&[White], &[Red, Jade]),
        (&[OnMark], &[Arrow, OldArrow, Advice, Move, Capture]),
    ];
    stands_out(cases, 4.5, 7.0);
}

#[test]
fn pieces_and_marks_stand_out_from_every_square_in_every_theme() {
    #[allow(clippy::enum_glob_use)]
    use Ink::*;
    let squares = &[Board, Home, Trail, OldTrail, Advised, Picked, Threat, Win, Panel];
    let cases: &[(&[Ink], &[Ink])] = &[
        (&[Slate, SlateSide], squares),
        (&[Ivory, IvorySide], squares),
        (&[Ivory, Red], &[Board, Trail, OldTrail, Advised, Panel]),
        (&[Jade, JadeSide], &[Board, Advised, Threat, Panel, Win]),
        (&[Arrow], &[Board, Home, Trail]),
        (&[OldArrow], &[Board, Home, OldTrail]),
        (&[Advice], &[Board, Home, Advised, Paper]),
        (&[Move], &[Board, Home, Panel]),
        (&[Capture], &[Board, Home, Panel]),
        (&[Text], &[Board]),
    ];
    stands_out(cases, 3.0, 4.0);
}

fn piece_pixels(look: Look, letter: char) -> Vec<[u8; 3]> {
    let game = game(GameKind::Banqi, "", &format!("8/8/8/{letter}6X r p"), "");
    let image = draw(&Scene { look, ..Scene::of(&game) });
    pixels(&image, BANQI.inside(Square::new(0, 0)).grown(-18)).collect()
}

#[test]
fn red_and_black_differ_in_brightness_in_every_look() {
    for (theme, pieces) in Theme::ALL.into_iter().flat_map(|t| Pieces::ALL.map(|p| (t, p))) {
        let [red, black] = ['P', 'p'].map(|letter| {
            let pixels = piece_pixels(Look { theme, pieces }, letter);
            let sum =
                |channel: usize| pixels.iter().map(|p| usize::from(p[channel])).sum::<usize>();
            [0, 1, 2].map(|channel| (sum(channel) / pixels.len()) as u8)
        });
        assert!(contrast(red, black) > 1.5, "{theme:?} {pieces:?}: {}", contrast(red, black));
    }
}

#[test]
fn every_kind_has_its_own_face_and_keeps_its_badge_in_every_style() {
    let stamped = |kind, rank, style| {
        let mut canvas = Canvas::new(100, 100);
        let piece = Piece { colour: crate::rules::banqi::Colour::Red, kind };
        canvas.stamp(art::Art::Piece(piece, rank, style), 78, (50, 50));
        canvas.scanlines().to_vec()
    };
    let mut seen: Vec<Vec<u8>> = Vec::new();
    for style in Pieces::ALL {
        for kind in Kind::ALL {
            let face = stamped(kind, Some(1), style);
            let differences =
                |other: &Vec<u8>| face.iter().zip(other).filter(|(a, b)| a != b).count();
            assert!(seen.iter().all(|other| differences(other) > 60), "{kind:?} {style:?}");
            assert!(differences(&stamped(kind, Some(2), style)) > 60);
            seen.push(face);
        }
    }
}

#[test]
fn a_look_reaches_every_picture() {
    let game = game(GameKind::Banqi, "", "8/8/1rP5/K7 b -", "b2-c2");
    let mut seen = Vec::new();
    for (theme, pieces) in Theme::ALL.into_iter().flat_map(|t| Pieces::ALL.map(|p| (t, p))) {
        let look = Look { theme, pieces };
        for picture in [
            board_png(&Scene { look, ..Scene::of(&game) }),
            rules_png(&game.rules(), look),
            chances_png(&[0.5, 0.7], &[], [Side::Red, Side::Black], look),
            ratings_png(&[(GameKind::Banqi, vec![1500.0])], look),
            game_gif(&game, look, usize::MAX),
        ] {
            assert!(!seen.contains(&picture), "{look:?}");
            seen.push(picture);
        }
    }
}
