//! 3,000 games run out of time at once in 300 channels, while bystanders play the computer.

use qipan::rules::GameKind;
use qipan::sandbox::Id;

use super::solos::Solos;
use super::{IDLE_TIME, LOAD_TIME, SHRINK, measure_after, report, start};
use crate::harness::Size;
use crate::seed;

const GAMES: usize = 3000 / SHRINK;
const SIZE: Size = Size { servers: 1, channels: GAMES / 10, members: GAMES };
/// A game's message has its number added to this.
const FIRST_MESSAGE: Id = 1 << 40;

pub async fn run() {
    let (harness, rules) = (start(SIZE).await, GameKind::Banqi.default_rules());
    let (discord, database) = (&harness.discord, &harness.database);
    let (template, numbers) = (harness.template(rules).await.0, harness.take_numbers(GAMES));
    let message = |number| FIRST_MESSAGE + number as Id;
    for number in numbers.clone() {
        discord.add_message(harness.seats[number % GAMES].channel, message(number));
    }
    let shown = format!("{FIRST_MESSAGE} + n");
    let out_of_time = [
        ("message_id", &*shown),
        ("unshown_revision", "NULL"),
        ("host_time", "0"),
        ("guest_time", "0"),
    ];
    let (games, openings) = ((template, numbers.clone()), seed::openings(rules, 10..100));
    seed::games(database, games, &harness.seats, &openings, &out_of_time).await;

    let theirs = format!("guild_id = {}", harness.seats[0].guild);
    let solos = Solos::seat(discord).await;
    let rest = async { solos.play_for(IDLE_TIME).await.report("idle") };
    let load = async {
        database.execute(&format!("UPDATE games SET due_at = 1 WHERE {theirs}")).await;
        solos.play_for(LOAD_TIME).await
    };
    Box::pin(measure_after(&harness, rest, load)).await.report("under load");

    let ended = format!("SELECT COUNT(*) FROM games WHERE {theirs} AND ending = 'time'");
    let ended = database.number(&ended).await;
    let redrawn = numbers.filter(|&it| discord.message(message(it)).unwrap().edits > 0).count();
    report("games", format!("{ended} of {GAMES} ended, {redrawn} boards redrawn so far"));
    assert!(ended > 0 && redrawn > 0, "the games did not end");
}
