//! A moderator voids the earliest of 100,000 rated games, one after another.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use qipan::rules::GameKind;
use qipan::sandbox::{Id, Message};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::requests::Requests;
use super::{SHRINK, measure, report, start};
use crate::harness::{Harness, ONE_SERVER};
use crate::seed;
use crate::steps::typical_openings;

const GAMES: usize = 100_000 / SHRINK;
const LONGEST_WAIT: Duration = Duration::from_mins(5);

/// The sum of the ratings after these games, each a winner and a loser.
fn sum_of_ratings(games: Vec<[Id; 2]>) -> f64 {
    let mut ratings = HashMap::<Id, Glicko2Rating>::new();
    for pair in games {
        let [winner, loser] = pair.map(|member| *ratings.entry(member).or_default());
        let after = [(winner, loser, Outcomes::WIN), (loser, winner, Outcomes::LOSS)].map(
            |(own, other, outcome)| {
                glicko2_rating_period(&own, &[(other, outcome)], &Glicko2Config::new())
            },
        );
        ratings.extend(pair.into_iter().zip(after));
    }
    ratings.values().map(|it| it.rating).sum()
}

/// Waits until the stored ratings are those of the games that were not voided.
async fn wait_for_ratings(harness: &Harness, numbers: Range<usize>) {
    let (start, guild) = (Instant::now(), harness.seats[0].guild);
    let voided = format!(
        "SELECT number FROM games WHERE guild_id = {guild} AND number < {} AND ending = 'voided'",
        numbers.start + 1000
    );
    let voided = harness.database.rows::<(i64,)>(&voided).await;
    let kept = numbers.filter(|&number| !voided.contains(&(number as i64,)));
    let seats = kept.map(|number| &harness.seats[number % harness.seats.len()]);
    let games = seats.map(|seat| [seat.host, seat.guest]).collect();
    let expected = tokio::task::spawn_blocking(|| sum_of_ratings(games)).await.unwrap();
    let stored = format!("SELECT COALESCE(SUM(rating), 0.0) FROM ratings WHERE guild_id = {guild}");
    while (harness.database.rows::<(f64,)>(&stored).await[0].0 - expected).abs() > 1e-5 {
        assert!(start.elapsed() < LONGEST_WAIT, "the ratings never came right");
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

pub async fn run() {
    let harness = start(ONE_SERVER).await;
    let (template, numbers) = (harness.finished_template().await, harness.take_numbers(GAMES));
    let ended = format!("template.ended_at - ({} - n) * 60000 - 172800000", numbers.end);
    let results = [("ended_at", &*ended), ("winner_id", "host"), ("rated_order", "n")];
    let (games, openings) = ((template, numbers.clone()), typical_openings(GameKind::Banqi));
    seed::games(&harness.database, games, &harness.seats, &openings, &results).await;
    harness.seed_ratings().await;
    harness.database.execute(&format!("UPDATE servers SET games_rated = {}", numbers.end)).await;

    let seat = &harness.seats[0];
    let moderator = harness.discord.actor(seat.host, seat.channel).with_all_commands();
    let void = async |index: usize| {
        moderator.command("admin void", &[("table", &(numbers.start + index).to_string())]).await
    };
    let load = async {
        let start = Instant::now();
        let voids =
            Requests::flood(void, |it: &Message| it.content.contains("voided the result")).await;
        wait_for_ratings(&harness, numbers.clone()).await;
        (voids, start.elapsed())
    };
    let (voids, time) = Box::pin(measure(&harness, load)).await;
    voids.report("/admin void");
    report("ratings right after", format!("{time:.1?}"));
}
