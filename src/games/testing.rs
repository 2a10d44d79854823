//! Helpers for each game's tests.

use super::{GameKind, Position, Rules};
use crate::rules::Game;

/// The rules made of one part from each list.
pub fn every_combination(game: GameKind, lists: &[&[&str]]) -> Vec<Rules> {
    let mut texts = vec![String::new()];
    for parts in lists {
        texts = texts
            .iter()
            .flat_map(|text| parts.iter().map(move |part| format!("{text},{part}")))
            .collect();
    }
    texts.iter().map(|text| Rules::parse(game, text).unwrap()).collect()
}

/// A game from a diagram of its board, with `.` for an empty square. The diagram shows the corner
/// at a1, and squares beyond it are empty. `fields` is the rest of the position's notation.
pub fn from_diagram(rules: Rules, (files, ranks): (u8, u8), diagram: &str, fields: &str) -> Game {
    let mut rows: Vec<String> = diagram.trim().lines().map(|row| row.replace(' ', "")).collect();
    while rows.len() < ranks.into() {
        rows.insert(0, String::new());
    }
    let notation = |row: &String| -> String {
        let cells = format!("{row:.<0$}", usize::from(files)).into_bytes();
        let runs = cells.chunk_by(|one, next| (*one, *next) == (b'.', b'.'));
        runs.map(|run| match run[0] {
            b'.' => run.len().to_string(),
            letter => char::from(letter).to_string(),
        })
        .collect()
    };
    let board = rows.iter().map(notation).collect::<Vec<_>>().join("/");
    Game::from_position(Position::parse(rules, &format!("{board} {fields}")).unwrap())
}
