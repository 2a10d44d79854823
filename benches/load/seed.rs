//! Fills a database quickly, with copies of rows that the bot itself has written.

use std::fmt::Write;
use std::ops::Range;

use qipan::rules::{self, Deal, Game, Played, Rules};
use qipan::sandbox::Id;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::database::Database;

/// A game in progress.
pub struct Opening {
    pub game: Game,
    deal: Option<Deal>,
}

/// Plays at random, and starts again if the game ends early. Without a quiet limit it avoids
/// captures, so that the game can be of any length.
pub fn opening(rules: Rules, length: usize, rng: &mut StdRng) -> Opening {
    let (deal, mut game) = (rules.game().deal(rng), Game::new(rules));
    while game.verdict().is_none() && game.steps().len() < length {
        let mut steps = game.legal();
        let is_quiet = |step: &_| game.position().captures(*step) == 0;
        if rules.draws().quiet.is_none() && length > 200 && steps.iter().any(is_quiet) {
            steps.retain(is_quiet);
        }
        let step = *steps.choose(rng).unwrap();
        let turned = game.position().reveals(step).zip(deal.as_ref());
        game.play(Played { step, revealed: turned.map(|(at, deal)| deal.letter_at(at)) }).unwrap();
    }
    if game.verdict().is_some() { opening(rules, length, rng) } else { Opening { game, deal } }
}

pub fn openings(rules: Rules, lengths: impl Iterator<Item = usize>) -> Vec<Opening> {
    let mut rng = StdRng::seed_from_u64(1);
    lengths.map(|length| opening(rules, length, &mut rng)).collect()
}

pub struct Seat {
    pub guild: Id,
    pub channel: Id,
    pub host: Id,
    pub guest: Id,
}

/// Inserts a row for each of `source`'s, like the `template` row but for the columns in `changes`.
pub async fn copy_row(
    database: &Database,
    (table, template): (&str, &str),
    source: &str,
    changes: &[(&str, &str)],
) {
    let names = match database.path() {
        Some(_) => format!("SELECT name FROM pragma_table_info('{table}')"),
        None => format!(
            "SELECT column_name::text FROM information_schema.columns WHERE table_name = '{table}'"
        ),
    };
    let names = database.rows::<(String,)>(&names).await.into_iter().map(|(name,)| name);
    let value = |name: String| match changes.iter().find(|(changed, _)| *changed == name) {
        Some((_, value)) => (name, (*value).to_owned()),
        None => (name.clone(), format!("template.{name}")),
    };
    let (names, values): (Vec<_>, Vec<_>) = names.filter(|name| name != "id").map(value).unzip();
    let (names, values) = (names.join(", "), values.join(", "));
    let template = format!("(SELECT * FROM {table} WHERE {template} LIMIT 1) AS template");
    let sql = format!(
        "INSERT INTO {table} ({names}) SELECT {values} FROM {template} CROSS JOIN {source}"
    );
    database.execute(&sql).await;
}

/// Adds games with these numbers, like the one numbered `template`. Game `n` takes the seat and the
/// opening at index `n`, modulo their number. Its host moved first.
pub async fn games(
    database: &Database,
    (template, numbers): (usize, Range<usize>),
    seats: &[Seat],
    openings: &[Opening],
    changes: &[(&str, &str)],
) {
    let mut sql = "CREATE TABLE seats (i BIGINT PRIMARY KEY, guild BIGINT, channel BIGINT, host BIGINT, guest BIGINT);
         CREATE TABLE openings (i BIGINT PRIMARY KEY, salt TEXT, layout TEXT, steps TEXT, times TEXT,
             played BIGINT, first_to_move BIGINT);".to_owned();
    for (i, Seat { guild, channel, host, guest }) in seats.iter().enumerate() {
        write!(sql, "INSERT INTO seats VALUES ({i}, {guild}, {channel}, {host}, {guest});")
            .unwrap();
    }
    for (i, Opening { game, deal }) in openings.iter().enumerate() {
        let deal = deal.as_ref().map(|deal| format!("'{}', '{}'", deal.salt(), deal.layout()));
        let deal = deal.as_deref().unwrap_or("NULL, NULL");
        let steps = game.steps().iter().fold(String::new(), |all, step| format!("{all}{step} "));
        let times = "4321 ".repeat(game.steps().len());
        let turn =
            format!("{}, {}", game.steps().len(), u8::from(game.to_move() == rules::Seat::First));
        write!(sql, "INSERT INTO openings VALUES ({i}, {deal}, '{steps}', '{times}', {turn});")
            .unwrap();
    }
    let servers = "INSERT INTO servers (guild_id, tables_made) SELECT DISTINCT guild, 9000000
         FROM seats WHERE true ON CONFLICT (guild_id) DO UPDATE SET tables_made = 9000000";
    database.execute(&format!("BEGIN; {sql} {servers}; COMMIT")).await;

    let source = format!(
        "(WITH RECURSIVE up (n) AS (SELECT CAST({} AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n + 1 < {})
          SELECT n FROM up) AS up CROSS JOIN seats CROSS JOIN openings
         WHERE seats.i = n % {} AND openings.i = n % {}",
        numbers.start, numbers.end, seats.len(), openings.len()
    );
    let columns = [
        // Scattered like the random keys of real games.
        ("control_key", "n * 2654435761 % 4294967296 * 1000000007"),
        ("number", "n"),
        ("guild_id", "guild"),
        ("channel_id", "channel"),
        ("host_id", "host"),
        ("guest_id", "guest"),
        ("message_id", "NULL"),
        ("due_at", "NULL"),
        ("notices", "1"),
        ("salt", "openings.salt"),
        ("layout", "openings.layout"),
        ("steps", "openings.steps"),
        ("step_times", "times"),
        ("host_first", "1"),
        ("host_to_move", "first_to_move"),
        ("step_count", "played"),
        ("steps_length", "LENGTH(openings.steps)"),
    ];
    let template = format!("number = {template}");
    copy_row(database, ("games", &template), &source, &[changes, &columns].concat()).await;
    database.execute("DROP TABLE seats; DROP TABLE openings").await;
}
