//! The help texts that give examples from particular games, and those made from the list of games.

use crate::rules::GameKind;

pub const ANALYSE: &str = "\
Examples:
  qipan analyse banqi-7.pgn --millis 5000
  echo '[Game \"hasami\"] e2-e5 d8-d5' | qipan analyse - --json";

pub const REPLAY: &str = "\
Examples:
  qipan replay banqi-7.pgn --png end.png --gif game.gif
  echo '[Game \"hasami\"] e2-e5 d8-d5' | qipan replay - --json

With several records, the second one's pictures are named end-2.png and 2-0001.png, and so on.";

pub const TUNE: &str = "\
Example:
  qipan tune --game banqi --rules taiwanese,quiet=40,repetition=draw --games 3000 new.bin

The games are kept beside the weights, here in new.games. Run it again with a higher --games to go on.";

pub const MATCH: &str = "\
Examples:
  qipan match 5 4 --game hasami
  qipan match qipan:./new qipan:./old --game hasami --rules balanced
  qipan match 8 'mgtp:qipan engine --level 7' --games 20
  qipan match 8 uci:./other-engine --games 400 --records match.pgn --seconds 600

Each deal, or each random opening of Hasami, is played from both sides. A command line is split
at its spaces, and no shell reads it.";

pub const PERFT: &str = "Example:\n  qipan perft --game banqi --rules taiwanese 3";

pub const ENGINE_ABOUT: &str = "Play taiwanese Banqi over MGTP, on standard input and output";

pub const ENGINE: &str =
    "Example:\n  printf '11 flip a1 G\\n12 genmove black\\n' | qipan engine --millis 100";

/// Such as "a, b or c".
pub fn alternatives(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

/// The values of `--game`.
pub fn games() -> String {
    alternatives(GameKind::ALL.map(|game| game.id().to_owned()))
}

pub fn no_record_in(file: &std::path::Path) -> String {
    let (file, game) = (file.display(), GameKind::default().id());
    format!("{file} holds no record. One begins with a tag such as [Game \"{game}\"]")
}
