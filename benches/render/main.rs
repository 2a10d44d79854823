//! The time to draw a board and a replay: `cargo bench --bench render [-- FILTER...]`.
//!
//! The part named `report` prints what divan cannot: sizes, and the ratio to a peer.

mod compression;
mod positions;
mod report;

use divan::Bencher;
use divan::counter::ItemsCount;
use qipan::render::{Look, Scene, board_png, game_gif, warm_up};
use qipan::rules::Game;

use positions::{BOARDS, Board, GAMES};

const UPLOAD_LIMIT: usize = 10_000_000;

fn main() {
    warm_up();
    divan::main();

    // `cargo test --benches` runs this too, but without `--bench`.
    let (flags, filters): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg.starts_with('-'));
    if flags == ["--bench"] && (filters.is_empty() || filters.iter().any(|it| it == "report")) {
        report::print();
    }
}

fn png(game: &Game) -> Vec<u8> {
    board_png(&Scene::of(game))
}

fn gif(game: &Game) -> Vec<u8> {
    game_gif(game, Look::default(), UPLOAD_LIMIT)
}

/// Times `make` on one input after another, and checks that it gives the expected bytes.
fn bench_each<T>(bencher: Bencher, cases: &[(T, Vec<u8>)], make: impl Fn(&T) -> Vec<u8>) {
    let mut cases = cases.iter().cycle();
    bencher
        .with_inputs(|| cases.next().expect("at least one case"))
        .bench_local_values(|(input, expected)| assert!(make(input) == *expected));
}

/// A sample draws each position once, so its time is the mean for one picture.
#[divan::bench(args = BOARDS, sample_size = GAMES, sample_count = 50)]
fn board(bencher: Bencher, board: Board) {
    let with_picture = |game| {
        let picture = png(&game);
        image::load_from_memory(&picture).expect("a valid PNG");
        (game, picture)
    };
    let cases: Vec<_> = board.mid_games().into_iter().map(with_picture).collect();
    bench_each(bencher, &cases, png);
}

/// An item is a frame.
#[divan::bench(args = BOARDS, sample_size = 1, sample_count = 5)]
fn replay(bencher: Bencher, board: Board) {
    let games = board.replayed_games();
    let expected: Vec<_> = games.iter().map(gif).collect();
    for (game, bytes) in games.iter().zip(&expected) {
        let decoder = gif::Decoder::new(&bytes[..]).expect("a valid GIF");
        assert_eq!(decoder.into_iter().flatten().count(), game.steps().len() + 1);
    }
    bencher
        .counter(ItemsCount::new(positions::frames(&games)))
        .bench(|| assert!(games.iter().map(gif).zip(&expected).all(|(made, old)| made == *old)));
}

#[divan::bench(sample_size = 1, sample_count = 3)]
fn longest_replay(bencher: Bencher) {
    let game = positions::longest_game();
    bencher.bench(|| assert!(gif(&game).len() <= UPLOAD_LIMIT));
}
