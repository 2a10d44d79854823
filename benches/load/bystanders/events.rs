//! The largest arena, which a member enters and leaves again and again, and the largest league.

use qipan::rules::GameKind;
use qipan::sandbox::{Actor, Message};

use super::requests::Requests;
use super::{SHRINK, measure, report, start};
use crate::harness::{Board, Harness, ONE_CHANNEL, Size, posted};
use crate::seed;

/// Six hours of 200 players, at a game every four minutes.
const ARENA_GAMES: usize = 9000 / SHRINK;
const ARENA: Size = Size { servers: 1, channels: 20, members: 200 };
const LEAGUE_PLAYERS: i64 = 32;

async fn create(harness: &Harness, format: &str) -> (Actor, Board) {
    let seat = &harness.seats[0];
    let organiser = harness.discord.actor(seat.host, seat.channel);
    let options = [("game", "banqi"), ("format", format)];
    let card = posted(&organiser.command("tournament create", &options).await);
    (organiser, card)
}

pub async fn arena() {
    let harness = start(ARENA).await;
    let (member, card) = create(&harness, "arena").await;
    member.tap(&card, "Start").await;
    let (template, numbers) =
        (harness.finished_template().await, harness.take_numbers(ARENA_GAMES));
    let openings = seed::openings(GameKind::Banqi.default_rules(), 10..100);
    let results =
        [("tournament_id", "1"), ("round", "0"), ("winner_id", "host"), ("rated_order", "NULL")];
    seed::games(&harness.database, (template, numbers), &harness.seats, &openings, &results).await;
    let paused = "INSERT INTO entrants (tournament_id, member_id, seed, withdrawn, byes)
                  SELECT DISTINCT 1, host_id, 0, 1, 0 FROM games WHERE tournament_id = 1";
    harness.database.execute(paused).await;

    let toggle = async |index: usize| {
        member.command(["tournament join", "tournament leave"][index % 2], &[]).await
    };
    let load = Requests::flood(toggle, |it: &Message| it.content.contains("[Banqi arena]"));
    measure(&harness, load).await.report("join and leave");
}

pub async fn league() {
    let harness = start(ONE_CHANNEL).await;
    let (organiser, card) = create(&harness, "league").await;
    for _ in 0..LEAGUE_PLAYERS {
        let entrant = harness.discord.add_member("Entrant");
        harness.discord.actor(entrant, card.channel).tap(&card, "Enter").await;
    }
    let opened = async || harness.database.number("SELECT COUNT(tournament_id) FROM games").await;
    let load = async {
        organiser.tap(&card, "Start").await;
        let standings = async |_| organiser.command("tournament standings", &[]).await;
        Requests::flood(standings, |it: &Message| it.text().contains("Cross-table")).await
    };
    measure(&harness, load).await.report("/tournament standings");
    let fixtures = LEAGUE_PLAYERS * (LEAGUE_PLAYERS - 1) / 2;
    report("fixtures", format!("{} of {fixtures} opened so far", opened().await));
}
