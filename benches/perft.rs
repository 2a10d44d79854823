//! How fast the rules generate and play steps: `cargo bench --bench perft`.

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use qipan::rules::{Counting, GameKind, Position, Rules, perft};

const POSITION: &str = "2p1p1h1/C4ae1/pe1r2p1/EP2PA1A r -";
const DEPTH: u8 = 6;
const LEAVES: u64 = 15_854_588;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn banqi_taiwanese(bencher: Bencher) {
    let rules = Rules::parse(GameKind::Banqi, "taiwanese").expect("valid rules");
    let position = Position::parse(rules, POSITION).expect("a valid position");
    bencher.counter(ItemsCount::new(LEAVES)).bench(|| {
        assert_eq!(perft(black_box(&position), DEPTH, Counting::EveryLeaf, |_, _| ()), LEAVES);
    });
}
