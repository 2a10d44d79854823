use super::*;

fn piece_pixels(look: Look, letter: char) -> Vec<[u8; 3]> {
    let game = game(Banqi, "", &format!("8/8/8/{letter}6X r p"), "");
    let image = draw(&Scene { look, ..Scene::of(&game) });
    pixels(&image, GRID.inside(Square::new(0, 0)).grown(-18)).collect()
}

#[test]
fn red_and_black_differ_in_brightness_in_every_look() {
    for (theme, pieces) in Theme::ALL.into_iter().flat_map(|t| Pieces::ALL.map(|p| (t, p))) {
        let [red, black] = ['P', 'p'].map(|letter| {
            let pixels = piece_pixels(Look { theme, pieces, hides_badges: false }, letter);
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
        let piece = Piece { colour: Colour::Red, kind };
        canvas.stamp(Figure::Face(piece, rank, style).into(), 78, (50, 50));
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
    let game = game(Banqi, "", "8/8/1rP5/K7 b -", "b2-c2");
    let mut seen = Vec::new();
    for (theme, pieces) in Theme::ALL.into_iter().flat_map(|t| Pieces::ALL.map(|p| (t, p))) {
        let look = Look { theme, pieces, hides_badges: false };
        for picture in [
            board_png(&Scene { look, ..Scene::of(&game) }),
            rules_png(&game.rules(), look),
            chances_png(Banqi, &[0.5, 0.7], &[], [Side::Red, Side::Black], look),
            ratings_png(&[(Banqi, vec![1500.0])], look),
            game_gif(&game, look, usize::MAX),
        ] {
            assert!(!seen.contains(&picture), "{look:?}");
            seen.push(picture);
        }
    }
}
