//! A league's results, each player against each, in text that is narrow enough for a phone.

use std::collections::HashMap;

use super::lists::List;
use super::view::{PAGE, TournamentView};
use crate::club::{Format, MemberId, Outcome};
use crate::discord::roster::in_code;
use crate::words::phrase;

/// The characters that a phone fits into a line of a code block.
const WIDTH: usize = 30;
/// More opponents than this go on in a second block.
const COLUMNS: usize = 16;
/// Up to this many have a space between them.
const SPACED_COLUMNS: usize = 8;

/// It stands for a row of the standings, since players can share a place.
fn letter(row: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(row).unwrap_or('?')
}

/// The letters at its start that fit this width. Those of East Asian scripts take two.
fn narrowed(name: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += if *letter >= '\u{1100}' { 2 } else { 1 };
        used <= width
    };
    name.chars().take_while(fits).collect()
}

impl TournamentView<'_> {
    /// What the first of each pair took from the second.
    fn cells(&self) -> HashMap<[MemberId; 2], char> {
        let mut cells = HashMap::new();
        for game in self.tournament.games() {
            let [first, second] = game.players;
            for (seat, pair) in [[first, second], [second, first]].into_iter().enumerate() {
                let cell = match game.outcome.halves() {
                    Some(halves) => ['0', '½', '1'][halves[seat] as usize],
                    None if game.outcome == Outcome::Pending => '·',
                    None => '-',
                };
                cells.insert(pair, cell);
            }
        }
        cells
    }

    pub(super) fn cross_table(&self) -> Option<List> {
        let is_league = self.tournament.format == Format::League && self.tournament.has_started();
        if !is_league || self.listed().is_empty() {
            return None;
        }
        let (cells, mut blocks) = (self.cells(), Vec::new());
        let gap = if self.standings.len() <= SPACED_COLUMNS { " " } else { "" };
        let line = |label: char, marks: Vec<char>| {
            format!("{label} {}", marks.iter().map(char::to_string).collect::<Vec<_>>().join(gap))
        };
        for (block, opponents) in self.standings.chunks(COLUMNS).enumerate() {
            let header = (block * COLUMNS..).take(opponents.len()).map(letter).collect();
            let mut lines = vec![line(' ', header)];
            for (own, row) in self.listed().iter().zip(self.page * PAGE..) {
                let marks =
                    opponents.iter().map(|other| match cells.get(&[own.member, other.member]) {
                        _ if own.member == other.member => '×',
                        cell => cell.copied().unwrap_or('·'),
                    });
                let results = line(letter(row), marks.collect());
                let name = self.roster.as_typed(own.member);
                let name = name.unwrap_or_else(|| self.language.say(&self.roster.name(own.member)));
                let room = WIDTH - results.chars().count() - 1;
                lines.push(format!("{results} {}", narrowed(&in_code(&name), room)));
            }
            blocks.push(format!("```\n{}\n```", lines.join("\n")));
        }
        Some(List {
            title: self.language.say(&phrase!("league-cross-table")),
            body: blocks.join("\n"),
        })
    }
}
