//! Compares a database with what members were shown, and checks its consistency.

use std::collections::BTreeMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use tokio::time::{Duration, Instant, sleep};

use super::crowd::{Channel, Games, Progress};
use crate::common::database::Database;
use crate::e2e::server::TIMEOUT;

pub async fn stored_games(database: &Database) -> Games {
    let sql = "SELECT control_key, started_at, steps, ended_at FROM games";
    let rows = database.rows::<(i64, Option<i64>, String, Option<i64>)>(sql).await;
    let without_outcome = |step: &str| step.split('=').next().unwrap().to_owned();
    let games = rows.into_iter().map(|(key, started, steps, ended)| {
        let steps = steps.split_whitespace().map(without_outcome).collect();
        (key, Progress { started: started.is_some(), steps, finished: ended.is_some() })
    });
    games.collect()
}

/// With nobody playing any more, Discord must come to show exactly what is stored: no step lost,
/// none doubled and none left unshown.
pub async fn audit(database: &Database, mut channels: Vec<Channel>) {
    let deadline = Instant::now() + TIMEOUT;
    let games = loop {
        let mut shown = Games::new();
        for channel in &mut channels {
            channel.observe();
            shown.extend(channel.shown.clone());
        }
        let stored = stored_games(database).await;
        let keys = stored.keys().chain(shown.keys());
        let mut pairs = keys.map(|key| (key, stored.get(key), shown.get(key)));
        let Some((key, kept, seen)) = pairs.find(|(_, kept, seen)| kept != seen) else {
            break stored;
        };
        assert!(Instant::now() < deadline, "game {key} is stored as {kept:?}, shown as {seen:?}");
        sleep(Duration::from_millis(200)).await;
    };
    let rated = check_consistency(database).await;
    assert!(rated > 0, "no game got as far as a rating");
    let steps: usize = games.values().map(|game| game.steps.len()).sum();
    println!("audited {} games, {steps} steps and {rated} rated results", games.len());
}

/// Returns how many games were rated.
pub async fn check_consistency(database: &Database) -> usize {
    if database.path().is_some() {
        assert_eq!(database.rows::<(String,)>("PRAGMA integrity_check").await, [("ok".into(),)]);
        assert_eq!(database.number("SELECT COUNT(*) FROM pragma_foreign_key_check").await, 0);
    }
    let pairs_short_of_ratings = "SELECT COUNT(*) FROM (
            SELECT 1 FROM games WHERE ended_at IS NOT NULL GROUP BY guild_id,
                CASE WHEN host_id < guest_id THEN host_id ELSE guest_id END, host_id + guest_id
            HAVING COUNT(rated_order) < COUNT(*) AND COUNT(rated_order) < 3
        ) AS pairs";
    assert_eq!(database.number(pairs_short_of_ratings).await, 0);
    check_ratings(database).await
}

/// Recomputes every rating from the results, all of which are wins in Banqi.
async fn check_ratings(database: &Database) -> usize {
    const RESULTS: &str = "SELECT guild_id, winner_id, host_id + guest_id - winner_id FROM games
               WHERE rated_order IS NOT NULL ORDER BY guild_id, rated_order";
    const RATINGS: &str =
        "SELECT guild_id, member_id, rating, deviation, volatility, wins, losses FROM ratings";
    // A last tap that is still in flight may end a game between the two reads.
    let (results, stored) = loop {
        let results = database.rows::<(i64, i64, i64)>(RESULTS).await;
        let stored = database.rows::<(i64, i64, f64, f64, f64, i64, i64)>(RATINGS).await;
        if database.rows::<(i64, i64, i64)>(RESULTS).await == results {
            break (results, stored.into_iter());
        }
    };
    let mut expected = BTreeMap::<_, (Glicko2Rating, i64, i64)>::new();
    for &(guild, winner, loser) in &results {
        let [winning, losing] =
            [winner, loser].map(|member| expected.entry((guild, member)).or_default().0);
        for (member, opponent, outcome) in
            [(winner, losing, Outcomes::WIN), (loser, winning, Outcomes::LOSS)]
        {
            let (rating, wins, losses) = expected.get_mut(&(guild, member)).unwrap();
            *rating = glicko2_rating_period(rating, &[(opponent, outcome)], &Glicko2Config::new());
            *(if member == winner { wins } else { losses }) += 1;
        }
    }
    let stored = stored.map(|(guild, member, rating, deviation, volatility, wins, losses)| {
        ((guild, member), (Glicko2Rating { rating, deviation, volatility }, wins, losses))
    });
    assert_eq!(stored.collect::<BTreeMap<_, _>>(), expected);
    results.len()
}
