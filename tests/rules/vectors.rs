//! `tests/vectors` always; with `--ignored`, also everything in `../shared`, at full depth.

use std::path::{Path, PathBuf};

use qipan::rules::record::{Fault, records};
use qipan::rules::{Counting, Game, Seat, perft};
use serde_json::Value;

use super::game_at;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn rows(path: &Path) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

fn replay(game: &str, rules: &str, position: &str, steps: &str) -> Result<Game, Fault> {
    let text =
        format!("[Game \"{game}\"]\n[Rules \"{rules}\"]\n[Position \"{position}\"]\n{steps}");
    records(&text).next().unwrap().replay()
}

fn check_games(folder: &str) {
    let mut checked = 0;
    for file in ["named.jsonl", "random.jsonl", "house-rules.jsonl"] {
        for line in std::fs::read_to_string(project(folder).join(file)).unwrap().lines() {
            let vector: Value = serde_json::from_str(line).unwrap();
            let field = |name: &str| vector[name].as_str().unwrap_or_default();
            let expected = &vector["expect"];
            match replay(field("game"), field("rules"), field("position"), field("steps")) {
                Err(fault) => {
                    assert_eq!(
                        Value::from(fault.step.unwrap()),
                        expected["step"],
                        "{fault}: {line}"
                    );
                }
                Ok(game) => {
                    let mut legal: Vec<_> = game.legal().iter().map(ToString::to_string).collect();
                    legal.sort();
                    assert_eq!(game.position().to_string(), expected["position"], "{line}");
                    assert_eq!(game.status(), expected["status"], "{line}");
                    assert_eq!(Value::from(legal), expected["legal"], "{line}");
                }
            }
            checked += 1;
        }
    }
    assert!(checked >= 371);
}

fn check_perft(folder: &str, max_nodes: u64) {
    let mut checked = 0;
    for file in ["perft-peers.tsv", "perft-variants.tsv"] {
        for row in rows(&project(folder).join(file)) {
            let (depth, nodes): (u8, u64) = (row[3].parse().unwrap(), row[4].parse().unwrap());
            let game = game_at(row[0].parse().unwrap(), &row[1], &row[2]);
            for (counting, most) in [(Counting::Bulk, max_nodes), (Counting::EveryLeaf, 200_000)] {
                if nodes <= most {
                    assert_eq!(
                        perft(game.position(), depth, counting, |_, _| ()),
                        nodes,
                        "{row:?}"
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 100);
}

#[test]
fn every_game_vector_comes_out_right() {
    check_games("tests/vectors");
}

#[test]
fn perft_matches_up_to_two_million_nodes() {
    check_perft("tests/vectors", 2_000_000);
}

#[test]
#[ignore = "needs ../shared, and unoptimised takes minutes for its two billion nodes"]
fn shared_vectors_come_out_right() {
    check_games("../shared/vectors");
    check_perft("../shared/vectors", u64::MAX);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_refereed_games_end_as_their_referee_said() {
    let games = rows(&project("../shared/outside/darkchess-games.tsv"));
    assert!(games.len() > 400);
    for row in games {
        let game = replay("banqi", "taiwanese", "", &row[1]).unwrap();
        let ending =
            match game.verdict().map(|verdict| verdict.winner.map(|side| game.seat_of(side))) {
                Some(Some(Some(Seat::First))) => "first-wins",
                Some(Some(_)) => "second-wins",
                Some(None) => "quiet-draw",
                None => "repetition-draw",
            };
        assert_eq!(ending, row[0], "{}", row[1]);
    }
}
