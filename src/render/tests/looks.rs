use super::*;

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
