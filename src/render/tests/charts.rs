use super::super::chances_chart::AREA;
use super::*;

const SIDES: [Side; 2] = [Side::Red, Side::Black];

fn chances(values: &[f32], marked: &[usize], sides: [Side; 2]) -> RgbImage {
    decode(&chances_png(GameKind::default(), values, marked, sides, Look::default()))
}

fn ratings(series: &[(GameKind, Vec<f64>)]) -> RgbImage {
    decode(&ratings_png(series, Look::default()))
}

fn everywhere(image: &RgbImage) -> Rect {
    Rect::new(0, 0, image.width() as i32, image.height() as i32)
}

/// The share of the plot that `ink` fills, to the nearest ten percent, above the middle and below
/// it.
fn filled(image: &RgbImage, ink: Ink) -> [usize; 2] {
    [AREA.y, AREA.centre().1].map(|y| {
        let half = Rect { y, height: AREA.height / 2, ..AREA };
        (count(image, half, ink) as f32 * 10.0 / (half.width * half.height) as f32).round() as usize
            * 10
    })
}

#[test]
fn the_lead_is_filled_in_the_leaders_colour_with_the_first_seat_on_top() {
    let image = chances(&[0.9, 0.9], &[], SIDES);
    assert_eq!((filled(&image, Ink::Red), filled(&image, Ink::Slate)), ([80, 0], [0, 0]));
    let image = chances(&[0.3, 0.3], &[], [Side::Black, Side::Red]);
    assert_eq!((filled(&image, Ink::Red), filled(&image, Ink::Slate)), ([0, 40], [0, 0]));
    let image = chances(&[1.0, 0.5, 0.0, 0.0, 0.0, 0.0], &[], [Side::Black, Side::White]);
    assert_eq!((filled(&image, Ink::Slate), filled(&image, Ink::Ivory)), ([10, 0], [0, 70]));
}

#[test]
fn a_mark_rings_the_chance_after_its_step_even_in_a_long_game() {
    let mut values = vec![0.5; 5001];
    values[1251] = 0.75;
    let image = chances(&values, &[1250], SIDES);
    let (x, y) = (AREA.x + AREA.width / 4, AREA.y + AREA.height / 4);
    assert_eq!(count(&image, Rect::new(x - 2, y - 2, 4, 4), Ink::OnMark), 16);
    assert!(count(&image, Rect::new(x - 4, y + 20, 8, 40), Ink::Text) > 0, "the line reaches it");
}

#[test]
fn marks_are_numbered_in_the_order_given_and_never_hide_each_other() {
    let values = [0.5; 300];
    let figures = |marked: &[usize]| {
        let strip = Rect::new(0, 0, 840, AREA.y - 10);
        count(&chances(&values, marked, SIDES), strip, Ink::OnMark)
    };
    assert!(figures(&[10]) > 0);
    for crowded in [[0, 1, 2], [298, 297, 296], [150, 150, 150]] {
        assert_eq!(figures(&crowded), figures(&[10, 100, 200]), "{crowded:?}");
    }
    assert_eq!(figures(&[10, 100, 200, 250]), figures(&[10, 100, 200]));
    assert!(chances(&values, &[10, 99], SIDES) != chances(&values, &[99, 10], SIDES));
}

#[test]
fn odd_chances_are_drawn_as_their_nearest_sense() {
    let draw = |values: &[f32], marked: &[usize]| chances(values, marked, SIDES);
    assert!(draw(&[f32::NAN, f32::INFINITY, -3.0], &[usize::MAX]) == draw(&[0.5, 1.0, 0.0], &[]));
    assert!(draw(&[], &[0, 1]) == draw(&[], &[]));
    assert!(draw(&[0.9], &[]) != draw(&[0.1], &[]));
    assert!(draw(&[0.9], &[0]) != draw(&[0.9], &[]));
}

#[test]
fn each_game_has_a_card_keyed_by_its_piece() {
    let image = ratings(&[(GameKind::ALL[0], vec![1500.0]), (GameKind::ALL[1], vec![1500.0])]);
    let half = image.height() as i32 / 2;
    let [upper, lower] = [0, half].map(|y| Rect { y, height: half, ..everywhere(&image) });
    assert!(count(&image, upper, Ink::Red) > 0 && count(&image, upper, Ink::Slate) == 0);
    assert!(count(&image, lower, Ink::Red) == 0 && count(&image, lower, Ink::Slate) > 0);
    assert!(image.width() > image.height());
}

#[test]
fn odd_ratings_are_left_out_or_bounded() {
    let one = |values: &[f64]| ratings(&[(GameKind::default(), values.to_vec())]);
    assert!(one(&[]) == ratings(&[]) && one(&[f64::NAN]) == ratings(&[]));
    assert!(one(&[1500.0, f64::NAN, f64::NEG_INFINITY, 1520.0]) == one(&[1500.0, 1520.0]));
    for extreme in [&[f64::MIN, f64::MAX][..], &[0.0], &[1e300], &[1500.0; 2000]] {
        let image = one(extreme);
        assert!(
            count(&image, Rect { x: 260, width: 580, ..everywhere(&image) }, Ink::Capture) > 100
        );
    }
}
