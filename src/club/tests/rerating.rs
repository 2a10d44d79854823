use std::collections::BTreeMap;

use skillratings::Outcomes::{DRAW, LOSS, WIN};
use skillratings::glicko2::{Glicko2Config, glicko2_rating_period};

use super::*;
use crate::club::chores::Chore;
use crate::club::testing::database::Database;
use crate::club::testing::history::copies_of_first_game;
use crate::store::{Ladder, LadderAt, Rating, ReratingStage};

const LADDER: Ladder = Ladder { guild: GuildId(1), game: "banqi", season: 1 };

/// Tables 1 to 3 were played. The rest are among 302 members, who take three batches to publish,
/// and wait for months between their games.
async fn ladder_of(games: u32) -> Fixture {
    let fixture = Fixture::new().await;
    for pair in [[1, 2], [900, 1], [2, 3]] {
        fixture.beat("", pair).await;
    }
    let players = ["1 + n % 151", "152 + n * 7 % 149"];
    fixture.database.execute(&copies_of_first_game(games - 3, players)).await;
    let spread =
        format!("UPDATE games SET ended_at = ended_at - ({games} - rated_order) * {DAY} / 4 * 5");
    fixture.database.execute(&spread).await;
    fixture
}

/// Another process, or this one after a restart.
fn another(fixture: &Fixture) -> Club {
    Club::new(fixture.club.store.clone(), fixture.club.clock.clone())
}

async fn stage(fixture: &Fixture) -> Option<ReratingStage> {
    Some(fixture.club.store.read().await.unwrap().rerating(LADDER).await.unwrap()?.stage)
}

/// Rates every stored game in one pass, and expects the database to agree to the last bit.
pub async fn assert_ratings_follow_from_games(fixture: &Fixture) {
    type Standing = (i64, i64, f64, f64, f64, i64, i64, i64);
    type Game = (i64, i64, i64, i64, Option<i64>, f64, f64, f64, f64);
    let sql = "SELECT season, ended_at, host_id, guest_id, winner_id, host_rating, host_gain,
               guest_rating, guest_gain FROM games WHERE guild_id = 1 AND rated_order > 0
               ORDER BY rated_order";
    let mut last_played = BTreeMap::new();
    let mut expected = BTreeMap::<_, (Rating, [i64; 3])>::new();
    for game in fixture.database.rows::<Game>(sql).await {
        let (season, end, host, guest, winner, host_rating, host_gain, guest_rating, guest_gain) =
            game;
        let [one, other] = [host, guest].map(|id| {
            let rating = expected.entry((season, id)).or_default().0;
            let weeks = (end - last_played.insert((season, id), end).unwrap_or(end)) / (7 * DAY);
            let growth = rating.volatility * 173.7178 * (weeks as f64).sqrt();
            Rating { deviation: rating.deviation.hypot(growth).min(350.0), ..rating }
        });
        for (id, own, against, stored) in [
            (host, one, other, (host_rating, host_gain)),
            (guest, other, one, (guest_rating, guest_gain)),
        ] {
            let result = winner.map_or(1, |winner| if winner == id { 0 } else { 2 });
            let played = [(against, [WIN, DRAW, LOSS][result])];
            let after = glicko2_rating_period(&own, &played, &Glicko2Config::new());
            assert_eq!(stored, (after.rating, after.rating - own.rating), "{game:?}");
            let (rating, results) = expected.entry((season, id)).or_default();
            *rating = after;
            results[result] += 1;
        }
    }
    let expected = expected.into_iter().map(|((season, id), (it, [wins, draws, losses]))| {
        (season, id, it.rating, it.deviation, it.volatility, wins, draws, losses)
    });
    let sql = "SELECT season, member_id, rating, deviation, volatility, wins, draws, losses
               FROM ratings WHERE guild_id = 1 ORDER BY season, member_id";
    let stored: Vec<Standing> = fixture.database.rows(sql).await;
    assert_eq!(stored, expected.collect::<Vec<_>>());
}

#[tokio::test]
async fn the_largest_small_ladder_is_right_when_the_moderator_is_answered() {
    let fixture = ladder_of(1001).await;
    assert!(fixture.club.void(member(9), 2).await.unwrap());
    assert_ratings_follow_from_games(&fixture).await;
}

#[tokio::test]
async fn a_large_ladder_goes_from_old_to_new_at_once_though_every_batch_is_a_restart() {
    let fixture = ladder_of(1100).await;
    assert!(!fixture.club.void(member(9), 3).await.unwrap());
    fixture.club.do_chores(LADDER.guild).await.unwrap();
    let shown = async || {
        let mut db = fixture.club.store.read().await.unwrap();
        db.page_by_rating(LadderAt { ladder: LADDER, at: fixture.club.now() }, 0..1000)
            .await
            .unwrap()
    };

    let mut rankings = vec![shown().await];
    assert!(!fixture.club.void(member(9), 2).await.unwrap());
    let mut batches = 1;
    while another(&fixture).rerate_some(LADDER).await.unwrap() == Chore::Unfinished {
        rankings.push(shown().await);
        batches += 1;
    }
    rankings.push(shown().await);
    rankings.dedup();
    // Member 900 played only the voided game.
    assert_eq!(rankings.iter().map(Vec::len).collect::<Vec<_>>(), [301, 300]);
    assert_eq!(batches, 22);
    assert_ratings_follow_from_games(&fixture).await;
}

#[tokio::test]
async fn whatever_happens_at_any_stage_the_ratings_come_out_the_same() {
    use ReratingStage::{Clearing, Drafting, Publishing};
    let fixture = ladder_of(1100).await;
    let club = &fixture.club;
    let mut cases = Vec::new();
    for event in ["game", "void", "deletion"] {
        cases.extend([Drafting, Publishing, Clearing].map(|stage| (event, stage)));
    }
    for ((event, when), case) in cases.into_iter().chain([("season", Publishing)]).zip(0..) {
        assert!(!club.void(member(9), 10 + case).await.unwrap());
        club.rerate_some(LADDER).await.unwrap();
        while stage(&fixture).await.unwrap() != when {
            club.rerate_some(LADDER).await.unwrap();
        }
        let case = u64::from(case);
        match event {
            // The first batch to be published holds one of these, and not the other.
            "game" => drop(fixture.beat("", [20 + case, 1000 + case]).await),
            "void" => drop(club.void(member(9), 30 + case as u32).await.unwrap()),
            "deletion" => {
                let leaver = MemberId(280 + case);
                club.begin_erasures(leaver).await.unwrap();
                club.erase_some(LADDER.guild, leaver).await.unwrap();
                club.rerate_some(LADDER).await.unwrap();
            }
            _ => {
                club.start_season(member(9)).await.unwrap();
                fixture.beat("", [5, 290]).await;
            }
        }
        let other = another(&fixture);
        tokio::try_join!(club.do_chores(LADDER.guild), other.do_chores(LADDER.guild)).unwrap();
        assert_ratings_follow_from_games(&fixture).await;
    }
}

#[tokio::test]
async fn another_servers_void_does_not_wait_for_a_large_one() {
    let fixture = ladder_of(5000).await;
    let club = &fixture.club;
    let small = fixture.beat("", [901, 902]).await;
    let sql = "INSERT INTO servers (guild_id) VALUES (2); UPDATE games SET guild_id = 2 WHERE id =";
    fixture.database.execute(&format!("{sql} {}", small.id)).await;
    club.void(member(9), 2).await.unwrap();
    let elsewhere = Caller { guild: GuildId(2), ..member(9) };
    tokio::select! {
        biased;
        _ = club.do_chores(LADDER.guild) => panic!("the large one went first"),
        is_rerated = Box::pin(club.void(elsewhere, small.number)) => assert!(is_rerated.unwrap()),
    }
}

/// A rematch, like a game's end, holds a game and then asks for its server.
#[tokio::test]
async fn no_chore_waits_for_a_game_while_it_holds_the_server() {
    let Some(database) = Database::postgres_or_skip().await else { return };
    let fixture = Fixture::on(database).await;
    let (club, guild) = (&fixture.club, LADDER.guild);
    fixture.beat("", [1, 2]).await;
    let later = fixture.beat("", [2, 1]).await;
    let mut rematch = club.store.write().await.unwrap();
    rematch.game_by_id(later.id).await.unwrap();

    assert!(!club.void(member(9), 1).await.unwrap());
    club.begin_erasures(MemberId(2)).await.unwrap();
    assert_eq!(club.erase_some(guild, MemberId(2)).await.unwrap(), Chore::Unfinished);
    let mut purge = club.write_in_server(guild).await.unwrap();
    purge.purge_some(guild).await.unwrap();
    purge.commit().await.unwrap();

    rematch.lock_server(guild).await.unwrap();
    rematch.commit().await.unwrap();
    club.do_chores(guild).await.unwrap();
    assert_eq!(fixture.database.number("SELECT COUNT(*) FROM ratings").await, 2);
    assert_ratings_follow_from_games(&fixture).await;
}
