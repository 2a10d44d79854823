//! The puzzles in `assets/puzzles`, and how one is chosen.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::{Puzzle, Theme};
use crate::engine::transposition::splitmix64;
use crate::packed::Packed;
use crate::rules::{Position, Rules};

/// So no theme is more than a quarter of a member's puzzles.
const THEMES_RESTED: usize = 3;
/// A theme with no puzzle within this many points of a member's rating comes last.
const NEAR: u16 = 200;
/// Under other rules than a bank's, so many of its positions are tried, with so many nodes each.
const CANDIDATES: usize = 48;
const NODES: u64 = 200_000;

/// A file with a line for each puzzle: `theme;rating;goal;position;steps`.
pub struct Bank {
    /// What they were found and proven under.
    pub rules: &'static str,
    pub(crate) file: Packed,
}

impl Puzzle {
    /// As a line of a bank.
    pub fn to_entry(&self) -> String {
        let Self { position, goal, theme, rating, .. } = self;
        format!("{};{rating};{goal};{position};{}", theme.id(), self.written_line())
    }

    fn from_entry(rules: Rules, entry: &str) -> Option<(u32, Self)> {
        let [theme, rating, goal, position, line] = entry.split(';').collect::<Vec<_>>()[..] else {
            return None;
        };
        let puzzle = Self {
            position: Position::parse(rules, position).ok()?,
            goal: goal.parse().ok()?,
            theme: theme.parse().ok()?,
            rating: rating.parse().ok()?,
            line: Self::read_line(line).ok()?,
        };
        Some((id_of(position), puzzle))
    }

    /// The same position and goal under other rules, if it makes the same kind of puzzle there.
    fn under(&self, rules: Rules) -> Option<Self> {
        if self.position.rules() == rules {
            return Some(self.clone());
        }
        let position = Position::parse(rules, &self.position.to_string()).ok()?;
        let proven = Self::prove(position, self.goal, self.rating, NODES)?;
        (proven.theme == self.theme && proven.line[0] == self.line[0]).then_some(proven)
    }
}

/// Members' rows hold these, so it must not change.
pub(super) fn id_of(position: &str) -> u32 {
    position.bytes().fold(0, |hash, byte| splitmix64(hash ^ u64::from(byte))) as u32 >> 8
}

/// The puzzles that suit some rules, each with its id.
pub struct Stock {
    rules: Rules,
    puzzles: Vec<(u32, Puzzle)>,
}

impl Stock {
    pub fn for_rules(rules: Rules) -> Self {
        let read = |bank: &Bank| {
            let (own, file) = (Rules::parse(rules.game(), bank.rules).ok()?, bank.file.unpack());
            let entries = str::from_utf8(&file).ok()?.lines();
            entries.map(|entry| Puzzle::from_entry(own, entry)).collect::<Option<Vec<_>>>()
        };
        let banks = (rules.game().description().puzzle_banks)(rules).iter();
        let puzzles = banks.flat_map(|bank| read(bank).expect("a test reads every bank"));
        Self { rules, puzzles: puzzles.collect() }
    }

    /// Each under the rules of its bank.
    pub fn all(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().map(|(_, puzzle)| puzzle)
    }

    fn themes(&self) -> Vec<Theme> {
        let mut themes: Vec<_> = self.all().map(|puzzle| puzzle.theme).collect();
        themes.sort_unstable();
        themes.dedup();
        themes
    }

    /// The first that holds under the rules in force, or else the first under its bank's own.
    fn first_sound(&self, candidates: &[&Puzzle]) -> Puzzle {
        let sound = candidates.iter().take(CANDIDATES).find_map(|puzzle| puzzle.under(self.rules));
        sound.unwrap_or_else(|| candidates[0].clone())
    }

    /// The themes take turns, and so do each theme's puzzles.
    pub fn of_day(&self, day: i64) -> Puzzle {
        let (themes, day) = (self.themes(), day.unsigned_abs());
        let theme = themes[day as usize % themes.len()];
        let mut candidates: Vec<_> = self.all().filter(|puzzle| puzzle.theme == theme).collect();
        let turn = day as usize / themes.len() % candidates.len();
        candidates.swap(0, turn);
        candidates[1..].shuffle(&mut StdRng::seed_from_u64(day));
        self.first_sound(&candidates)
    }

    /// One near a rating. `seen` has the ids of a member's earlier ones, oldest first.
    pub fn choose(&self, rating: u16, seen: &[u32], rng: &mut impl Rng) -> Puzzle {
        let theme_of = |id: &u32| Some(self.puzzles.iter().find(|(own, _)| own == id)?.1.theme);
        let resting: Vec<_> = seen.iter().rev().take(THEMES_RESTED).filter_map(theme_of).collect();
        let all = self.themes();
        let with_new = |distance: u16| -> Vec<_> {
            let is_new = |(id, it): &&(u32, Puzzle)| {
                it.rating.abs_diff(rating) <= distance && !seen.contains(id)
            };
            let new: Vec<_> = self.puzzles.iter().filter(is_new).map(|(_, it)| it.theme).collect();
            all.iter().copied().filter(|it| !resting.contains(it) && new.contains(it)).collect()
        };
        let rested = all.iter().copied().filter(|it| !resting.contains(it)).collect();
        let choices = [with_new(NEAR), with_new(u16::MAX), rested];
        let theme = choices.iter().chain([&all]).find_map(|themes| themes.choose(rng).copied());
        let mut candidates: Vec<_> =
            self.puzzles.iter().filter(|(_, puzzle)| Some(puzzle.theme) == theme).collect();
        candidates.sort_by_cached_key(|(id, puzzle)| {
            let distance = puzzle.rating.abs_diff(rating).saturating_add(rng.random_range(0..100));
            (seen.iter().rposition(|earlier| earlier == id), distance)
        });
        // A new one under the plain preset is better than a repeat.
        candidates.truncate(candidates.iter().filter(|(id, _)| !seen.contains(id)).count().max(1));
        self.first_sound(&candidates.iter().map(|(_, puzzle)| puzzle).collect::<Vec<_>>())
    }
}
