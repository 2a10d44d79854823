//! The Banqi pieces as drawings, for players who read no Chinese.

use crate::games::banqi::rules::Kind;
use crate::render::palette::Ink;
use crate::render::sketch::{Sketch, Spot};

/// A place in a drawing, from 0 to 100 rightwards and downwards.
type ControlPoint = (i8, i8);

enum Shape {
    Disc(ControlPoint, u8),
    /// A line of some width.
    Line(&'static [ControlPoint], u8),
    /// An outline whose corners are rounded off. A point given twice stays sharp.
    Blob(&'static [ControlPoint]),
    Polygon(&'static [ControlPoint]),
    /// A cut-out: a shape in the piece's background colour.
    Cut(&'static Shape),
}

use Shape::{Blob, Cut, Disc, Line, Polygon};

// The rank badge covers the lower right corner, so nothing that matters is drawn there.
#[rustfmt::skip]
const fn shapes(kind: Kind) -> &'static [Shape] {
    match kind {
        // A crown.
        Kind::General => &[
            Polygon(&[(17, 70), (6, 27), (32, 48), (50, 14), (68, 48), (94, 27), (83, 70)]),
            Disc((7, 25), 8), Disc((50, 11), 9), Disc((93, 25), 8),
            Line(&[(22, 82), (78, 82)], 11),
        ],
        // A shield.
        Kind::Advisor => &[
            Blob(&[(50, 2), (50, 2), (68, 14), (89, 15), (89, 15), (90, 56), (76, 84), (50, 99),
                   (50, 99), (24, 84), (10, 56), (11, 15), (11, 15), (32, 14)]),
            Cut(&Blob(&[(50, 16), (50, 16), (50, 85), (50, 85), (32, 74), (21, 53), (22, 25),
                        (22, 25), (37, 23)])),
        ],
        // An elephant's head, from the front.
        Kind::Elephant => &[
            Blob(&[(38, 20), (14, 4), (-6, 20), (-2, 52), (16, 72), (34, 52)]),
            Blob(&[(62, 20), (86, 4), (106, 20), (102, 52), (84, 72), (66, 52)]),
            Cut(&Disc((50, 35), 29)),
            Disc((50, 35), 24),
            Polygon(&[(30, 47), (70, 47), (58, 68), (42, 68)]),
            Line(&[(50, 56), (50, 80), (48, 89), (42, 95), (34, 95)], 15),
            Line(&[(34, 62), (30, 72), (22, 78)], 6), Line(&[(66, 62), (70, 72), (78, 78)], 6),
            Cut(&Disc((40, 36), 4)), Cut(&Disc((60, 36), 4)),
        ],
        // A wheel.
        Kind::Chariot => &[
            Disc((50, 50), 47), Cut(&Disc((50, 50), 35)),
            Line(&[(50, 10), (50, 90)], 8), Line(&[(15, 30), (85, 70)], 8),
            Line(&[(15, 70), (85, 30)], 8),
            Disc((50, 50), 14), Cut(&Disc((50, 50), 5)),
        ],
        // A horse's head.
        Kind::Horse => &[
            Blob(&[(24, 94), (24, 94), (28, 76), (46, 60), (48, 48), (48, 48), (34, 56), (24, 57),
                   (17, 69), (3, 62), (1, 51), (16, 34), (22, 21), (33, 14), (33, 14), (33, -1),
                   (33, -1), (47, 11), (47, 11), (70, 13), (88, 40), (89, 94), (89, 94)]),
            Cut(&Disc((32, 31), 5)),
            Cut(&Line(&[(57, 23), (67, 31), (73, 43), (76, 58)], 4)),
        ],
        // A gun on its carriage.
        Kind::Cannon => &[
            Disc((24, 52), 20), Disc((2, 62), 6),
            Polygon(&[(16, 34), (82, 12), (91, 34), (32, 70)]),
            Line(&[(83, 10), (94, 35)], 10),
            Cut(&Disc((43, 71), 28)), Disc((43, 71), 23),
            Cut(&Disc((43, 71), 14)), Disc((43, 71), 7),
        ],
        // A pawn.
        Kind::Soldier => &[
            Disc((50, 22), 19), Line(&[(32, 45), (68, 45)], 10),
            Blob(&[(40, 45), (40, 45), (60, 45), (60, 45), (61, 68), (76, 84), (76, 84), (24, 84),
                   (24, 84), (39, 68)]),
            Line(&[(25, 87), (75, 87)], 13),
        ],
    }
}

/// Draws the pictogram of `kind`, `size` across around `centre`, in `ink` on `ground`.
pub fn draw(sketch: &mut Sketch, kind: Kind, centre: Spot, size: f32, ink: Ink, ground: Ink) {
    let length = |length: u8| f32::from(length) * size / 100.0;
    let spot = |&(x, y): &ControlPoint| {
        let offset = |point: i8| f32::from(point - 50) * size / 100.0;
        (centre.0 + offset(x), centre.1 + offset(y))
    };
    let spots = |points: &[ControlPoint]| points.iter().map(spot).collect::<Vec<_>>();
    for shape in shapes(kind) {
        let (shape, ink) = if let Cut(cut) = shape { (*cut, ground) } else { (shape, ink) };
        match shape {
            Disc(point, radius) => sketch.disc(spot(point), length(*radius), ink),
            Line(points, width) => sketch.stroke(&spots(points), length(*width), ink),
            Blob(points) => sketch.polygon(&rounded(&rounded(&rounded(&spots(points)))), ink),
            Polygon(points) => sketch.polygon(&spots(points), ink),
            Cut(_) => {}
        }
    }
}

/// One round of Chaikin's corner cutting.
fn rounded(outline: &[Spot]) -> Vec<Spot> {
    let near = |a: Spot, b: Spot| (0.75 * a.0 + 0.25 * b.0, 0.75 * a.1 + 0.25 * b.1);
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    sides.flat_map(|(&a, &b)| [near(a, b), near(b, a)]).collect()
}
