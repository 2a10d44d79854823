//! The daily post, and the daily puzzle's results.

mod post;
mod results;
mod schedule;

use super::puzzles::answer;
use super::*;
use crate::club::time::HOUR;

/// The day on which a fixture starts, at noon UTC.
const FRIDAY: i64 = 20_812;
const GUILD: GuildId = member(1).guild;
const CHANNEL: ChannelId = member(1).channel;

async fn post_at(fixture: &Fixture, hour: u8) {
    let plan = DailyPlan { channel: CHANNEL, hour, game: Banqi };
    fixture.club.set_daily_plan(member(9), Some(plan)).await.unwrap();
}

async fn move_to(fixture: &Fixture, zone: &str) {
    let mut tx = fixture.club.write_for_caller(member(9)).await.unwrap();
    let mut server = tx.server(GUILD).await.unwrap();
    server.zone = Some(zone.to_owned());
    tx.put(&server).await.unwrap();
    crate::club::daily::reschedule(&mut tx, GUILD, fixture.club.now()).await.unwrap();
    tx.commit().await.unwrap();
}

/// The days of the posts that are due now, counted from the first Friday.
async fn days_posted(fixture: &Fixture) -> Vec<i64> {
    fixture.club.queue_daily_posts().await.unwrap();
    let day = |entry| match entry {
        OutboxEntry::PostDaily { day, .. } => Some(day - FRIDAY),
        _ => None,
    };
    due_entries(fixture).await.into_iter().filter_map(day).collect()
}

/// The one post that is due now.
async fn todays_post(fixture: &Fixture) -> DailyPost {
    let [day] = days_posted(fixture).await[..] else { panic!("one post is due") };
    fixture.club.daily_post(GUILD, CHANNEL, FRIDAY + day).await.unwrap().unwrap()
}

/// Solves today's Banqi puzzle after this many more wrong steps.
async fn solve(fixture: &Fixture, caller: Caller, misses: usize) -> Puzzle {
    let mut puzzle = fixture.club.todays_puzzle(caller, Banqi).await.unwrap();
    assert!(puzzle.turns_left() > 0, "it is finished already");
    let (own, wrong) = answer(fixture, caller, &puzzle).await;
    for step in [vec![wrong; misses], own].concat() {
        puzzle = fixture.club.try_puzzle(caller, (Banqi, puzzle.key), Some(step)).await.unwrap().0;
    }
    puzzle
}

async fn give_up(fixture: &Fixture, caller: Caller) -> Puzzle {
    let key = fixture.club.todays_puzzle(caller, Banqi).await.unwrap().key;
    fixture.club.try_puzzle(caller, (Banqi, key), None).await.unwrap().0
}
