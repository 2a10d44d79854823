//! MGTP, the text protocol of computer Banqi tournaments.

use std::num::NonZeroU16;
use std::time::Duration;

use rand::Rng;

use crate::engine::history::MAX_REMEMBERED;
use crate::engine::{Engine, Level};
use crate::games::banqi::rules::{Piece, Preset, Variant};
use crate::rules::{Game, Played, Position, Rules, Square, Step};

/// A command's id is its index.
pub const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "reset_board",
    "num_repetition",
    "num_moves_to_draw",
    "move",
    "flip",
    "genmove",
    "game_over",
    "ready",
    "time_settings",
    "time_left",
    "showboard",
    "init_board",
];

/// The time left on the clock is divided by this to give the time for a move.
pub const MOVES_AHEAD: u32 = 40;

const MGTP_LETTERS: &str = "KGMRNCPkgmrncp";

/// MGTP's board is 4 files by 8 ranks, so files and ranks change places.
pub fn write_square(square: Square) -> String {
    format!("{}{}", char::from(b'a' + square.rank()), square.file() + 1)
}

pub fn read_square(text: &str) -> Option<Square> {
    let theirs = Square::parse(text).filter(|it| it.file() < 4 && it.rank() < 8)?;
    Some(Square::new(theirs.rank(), theirs.file()))
}

pub fn write_letter(ours: char) -> Option<char> {
    MGTP_LETTERS.chars().nth(Piece::from_letter(ours)?.index())
}

fn read_letter(theirs: &str) -> Option<char> {
    let index = MGTP_LETTERS.find(theirs.parse::<char>().ok()?)?;
    Piece::all().nth(index).map(Piece::letter)
}

/// Two squares, which are the same for a flip.
pub fn read_step(from: &str, to: &str) -> Option<Step> {
    let (from, to) = (read_square(from)?, read_square(to)?);
    Some(if from == to { Step::Flip(from) } else { Step::Move { from, to } })
}

/// The engine's side of the protocol.
pub struct Session {
    engine: Engine,
    level: Level,
    /// The time for each move, if it does not come from the clock.
    fixed_time: Option<Duration>,
    /// Red's and black's.
    clocks: [Option<Duration>; 2],
    variant: Variant,
    game: Game,
    /// The game that this request has replaced, which comes back if the request is refused.
    replaced: Option<Game>,
    finished: bool,
}

impl Session {
    const DEFAULT_TIME: Duration = Duration::from_secs(1);

    pub fn new(level: Level, fixed_time: Option<Duration>) -> Self {
        let variant = Variant::from_preset(Preset::Taiwanese as usize);
        let (engine, game) = (Engine::new(), Game::new(Rules::Banqi(variant)));
        let clocks = [None; 2];
        Self { engine, level, fixed_time, clocks, variant, game, replaced: None, finished: false }
    }

    /// It has been told to quit.
    pub const fn finished(&self) -> bool {
        self.finished
    }

    /// The reply to one line. An empty line has none.
    pub fn reply(&mut self, line: &str, rng: &mut impl Rng) -> Option<String> {
        let mut words: Vec<&str> = line.split_whitespace().collect();
        let has_id = words.first()?.bytes().all(|it| it.is_ascii_digit());
        let id = if has_id { words.remove(0) } else { "" };
        // The id decides, because referees spell some names in their own way.
        let named = id.parse().ok().and_then(|id: usize| COMMANDS.get(id));
        if let (Some(name), Some(written)) = (named, words.first_mut()) {
            *written = name;
        }
        Some(match (self.execute(&words, rng), self.replaced.take()) {
            (Some(text), _) if text.is_empty() => format!("={id}"),
            (Some(text), _) => format!("={id} {text}"),
            (None, replaced) => {
                if let Some(game) = replaced {
                    self.game = game;
                }
                format!("?{id}")
            }
        })
    }

    fn execute(&mut self, words: &[&str], rng: &mut impl Rng) -> Option<String> {
        match *words {
            ["protocol_version"] => return Some("1.1.0".to_owned()),
            ["name"] => return Some("qipan".to_owned()),
            ["version"] => return Some(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => return Some(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Some(COMMANDS.join(" ")),
            ["showboard"] => return Some(self.game.position().to_string()),
            ["genmove", colour, ..] => return self.generate(colour, rng),
            ["quit"] => self.finished = true,
            ["boardsize", "4", "8"]
            | ["boardsize", "8", "4"]
            | ["boardsize"]
            | ["game_over" | "ready" | "time_settings", ..] => {}
            ["reset_board"] => {
                (self.game, self.clocks) = (Game::new(Rules::Banqi(self.variant)), [None; 2]);
            }
            // The search takes any repetition for a draw, whatever the referee's count.
            ["num_repetition", count] => drop(count.parse::<u32>().ok()?),
            ["num_moves_to_draw", steps] => {
                self.set_quiet_limit(NonZeroU16::new(steps.parse().ok()?))?;
            }
            ["time_left", colour, millis, ..] => {
                let left = Duration::from_millis(millis.parse::<i64>().ok()?.max(0) as u64);
                self.clocks[side_named(colour)?] = Some(left);
            }
            ["move", from, to] => {
                self.play(Played { step: read_step(from, to)?, revealed: None })?;
            }
            ["flip", square, letter] => {
                self.play(Played {
                    step: Step::Flip(read_square(square)?),
                    revealed: Some(read_letter(letter)?),
                })?;
            }
            ["init_board", ref fields @ ..] => self.set_up(&position_text(fields)?, 0)?,
            _ => return None,
        }
        Some(String::new())
    }

    fn set_up(&mut self, position: &str, quiet_steps: usize) -> Option<()> {
        let position = Position::parse(Rules::Banqi(self.variant), position).ok()?;
        let game = Game::after_quiet_steps(position, quiet_steps);
        self.replaced.get_or_insert(std::mem::replace(&mut self.game, game));
        Some(())
    }

    /// A position holds its rules, so the steps that the search looks back on are played again.
    fn set_quiet_limit(&mut self, limit: Option<NonZeroU16>) -> Option<()> {
        self.variant.draws.quiet = limit;
        let first = self.game.steps().len().saturating_sub(MAX_REMEMBERED);
        let steps = self.game.steps()[first..].to_vec();
        let quiet_before = self.game.quiet_steps().saturating_sub(steps.len());
        self.set_up(&self.game.position_after(first).to_string(), quiet_before)?;
        steps.into_iter().try_for_each(|played| self.play(played))
    }

    /// The referee says whose turn it is and when a game is drawn, so this overrides our own state.
    fn resume(&mut self, side: Option<usize>) -> Option<()> {
        let text = self.game.position().to_string();
        let mut fields: Vec<&str> = text.split(' ').collect();
        // Only the first flip gives out the colours.
        let turn = side.filter(|_| fields[1] != "-").map_or(fields[1], |side| ["r", "b"][side]);
        if turn != fields[1] || self.game.verdict().is_some() {
            fields[1] = turn;
            self.set_up(&fields.join(" "), 0)?;
        }
        Some(())
    }

    fn play(&mut self, played: Played) -> Option<()> {
        // A position that was set up does not say who moves; its first move does.
        let mover = match (self.game.position(), played.step) {
            (Position::Banqi(at), Step::Move { from, .. }) if self.game.steps().is_empty() => {
                at.piece_at(from).map(|piece| piece.colour as usize)
            }
            _ => None,
        };
        self.resume(mover)?;
        self.game.play(played).ok()
    }

    fn generate(&mut self, colour: &str, rng: &mut impl Rng) -> Option<String> {
        let side = if colour == "unknown" { None } else { Some(side_named(colour)?) };
        self.resume(side)?;
        let clock = side.map_or(self.clocks[0].or(self.clocks[1]), |side| self.clocks[side]);
        let time =
            self.fixed_time.or(clock.map(|left| left / MOVES_AHEAD)).unwrap_or(Self::DEFAULT_TIME);
        let (from, to) = match self.engine.choose(&self.game, self.level, time, rng)?.step {
            Step::Flip(square) => (square, square),
            Step::Move { from, to } => (from, to),
            Step::Stop => return None,
        };
        Some(format!("{} {}", write_square(from), write_square(to)))
    }
}

fn side_named(colour: &str) -> Option<usize> {
    ["red", "black"].iter().position(|name| *name == colour)
}

/// From 32 cells (a8 to d8, and on to d1) and 14 counts: of the face-down pieces, or of all
/// that live. Only the first kind adds up to the face-down cells, unless the two are the same.
fn position_text(fields: &[&str]) -> Option<String> {
    let (cells, counts) = fields.split_at_checked(32).filter(|(_, counts)| counts.len() == 14)?;
    let mut ranks = Vec::new();
    for rank in (0..4).rev() {
        let row: Vec<&str> = (0..8).map(|file| cells[(7 - file) * 4 + rank]).collect();
        let runs = row.chunk_by(|one, next| *one == "-" && *next == "-").map(|run| match run[0] {
            "-" => char::from_digit(run.len() as u32, 10),
            "X" => Some('X'),
            letter => read_letter(letter),
        });
        ranks.push(runs.collect::<Option<String>>()?);
    }
    let counts: Vec<u8> = counts.iter().map(|count| count.parse().ok()).collect::<Option<_>>()?;
    let face_down = cells.iter().filter(|cell| **cell == "X").count();
    let counts_living = counts.iter().copied().map(usize::from).sum::<usize>() != face_down;
    let mut pool = String::new();
    for (piece, count) in Piece::all().zip(counts) {
        let face_up = cells.iter().filter(|cell| read_letter(cell) == Some(piece.letter())).count();
        let hidden = usize::from(count).checked_sub(if counts_living { face_up } else { 0 })?;
        pool.extend(std::iter::repeat_n(piece.letter(), hidden));
    }
    let side = if pool.len() == 32 { '-' } else { 'r' };
    Some(format!("{} {side} {}", ranks.join("/"), if pool.is_empty() { "-" } else { &pool }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_request_copies_or_replays_a_whole_long_game() {
        let mut session = Session::new(Level::new(1).unwrap(), None);
        let say = |session: &mut Session, line: &str| session.reply(line, &mut rand::rng());
        let cycle = ["move a1 b1", "move a8 b8", "move b1 a1", "move b8 a8"];
        let board = format!("init_board k {} K - - - {}", "- ".repeat(27), "0 ".repeat(14));
        let start = [&*board, "num_moves_to_draw 0"];
        for line in start.into_iter().chain(cycle.into_iter().cycle().take(1000)) {
            assert_eq!(say(&mut session, line).unwrap(), "=");
        }
        let steps = session.game.steps().as_ptr();
        assert_eq!(say(&mut session, "move a1 d4").unwrap(), "?");
        assert_eq!(session.game.steps().as_ptr(), steps);

        let position = session.game.position().to_string();
        say(&mut session, "num_moves_to_draw 1010");
        assert_eq!(session.game.position().to_string(), position);
        assert_eq!(session.game.steps().len(), MAX_REMEMBERED);
        assert_eq!(session.game.quiet_steps_left(), Some(10));
    }
}
