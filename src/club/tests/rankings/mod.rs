//! Who ranks where: settling, shared places, idle time and ended seasons.

mod trophies;

use super::moderation::ranked;
use super::rerating::assert_ratings_follow_from_games;
use super::*;
use Certainty::{Inactive, Provisional, Settled};

const WEEK: Millis = 7 * DAY;
const YEAR: Millis = 365 * DAY;

/// A game a day, so that every one is rated.
async fn series(fixture: &Fixture, pairs: impl IntoIterator<Item = [u64; 2]>) {
    for pair in pairs {
        fixture.wait(DAY);
        fixture.beat("", pair).await;
    }
}

async fn order(fixture: &Fixture, season: Option<u32>) -> Vec<(u32, u64, Certainty)> {
    let page = ranked(fixture, Period::All, season).await;
    page.iter().map(|it| (it.place, it.member.0, it.certainty())).collect()
}

async fn placed(fixture: &Fixture, id: u64) -> RankedMember {
    fixture.club.profile(member(id), MemberId(id), 0).await.unwrap().games[0].placed.unwrap()
}

#[tokio::test]
async fn eighteen_games_of_any_kind_rank_above_one_win() {
    let opponents: [fn(u64) -> [u64; 2]; 4] = [
        |_| [1, 2],
        |game| [1 + game % 2, 2 - game % 2],
        |game| [1, 10 + game],
        |game| [10 + game, 1],
    ];
    for pair in opponents {
        let fixture = Fixture::new().await;
        series(&fixture, (0..18).map(pair).chain([[3, 4]])).await;
        let (regular, newcomer) = (placed(&fixture, 1).await, placed(&fixture, 3).await);
        assert_eq!((regular.certainty(), newcomer.certainty()), (Settled, Provisional));
        assert!(regular.place < newcomer.place, "{regular:?} {newcomer:?}");
    }
}

#[tokio::test]
async fn the_games_left_to_settle_count_down_to_the_game_that_does() {
    let fixture = Fixture::new().await;
    for left in (1..SETTLING_GAMES).rev() {
        series(&fixture, [[1, 2]]).await;
        assert_eq!(order(&fixture, None).await, [(1, 1, Provisional), (2, 2, Provisional)]);
        assert_eq!(games_to_settle(&placed(&fixture, 2).await), left);
    }
    series(&fixture, [[1, 2], [3, 4]]).await;
    let expected = [(1, 1, Settled), (2, 2, Settled), (3, 3, Provisional), (4, 4, Provisional)];
    assert_eq!(order(&fixture, None).await, expected);
}

#[tokio::test]
async fn equal_records_share_a_place_on_every_page_of_every_leaderboard() {
    let fixture = Fixture::new().await;
    for winner in 1..=12 {
        fixture.beat("classic", [winner, 100 + winner]).await;
    }
    // Ratings that differ only in what is not shown are equal.
    fixture.database.execute("UPDATE ratings SET rating = rating - member_id % 100 / 100.0").await;
    let expected: Vec<_> =
        (1..=12).map(|id| (1, id)).chain((101..=112).map(|id| (13, id))).collect();
    for season in [None, Some(1)] {
        for (preset, period) in
            [(None, Period::All), (None, Period::Week), (Some("classic"), Period::All)]
        {
            let (ranking, mut found) =
                (Ranking { game: Banqi, preset, period, season }, Vec::new());
            for page in 0..3 {
                let board = fixture.club.leaderboard(member(112), ranking, page).await.unwrap();
                assert_eq!(board.standings.own.unwrap().place, 13, "{ranking:?}");
                found.extend(board.standings.page.iter().map(|it| (it.place, it.member.0)));
            }
            assert_eq!(found, expected, "{ranking:?}");
        }
        if season.is_none() {
            assert_eq!(
                (placed(&fixture, 12).await.place, placed(&fixture, 112).await.place),
                (1, 13)
            );
            fixture.club.start_season(member(9)).await.unwrap();
        }
    }
}

#[tokio::test]
async fn pages_run_on_from_settled_ratings_to_provisional_ones() {
    let fixture = Fixture::new().await;
    series(&fixture, (1..=14).map(|id| [id, 100 + id])).await;
    fixture.database.execute("UPDATE ratings SET deviation = 60 WHERE member_id > 100").await;
    let ranking = Ranking { game: Banqi, preset: None, period: Period::All, season: None };
    let mut found = Vec::new();
    for page in 0..3 {
        let board = fixture.club.leaderboard(member(14), ranking, page).await.unwrap();
        assert_eq!(board.standings.own.unwrap().place, 15);
        found.extend(board.standings.page.iter().map(|it| (it.place, it.member.0)));
    }
    let expected = (101..=114).map(|id| (1, id)).chain((1..=14).map(|id| (15, id)));
    assert_eq!(found, expected.collect::<Vec<_>>());
}

/// Members 1 and 2 have ratings that many even games have settled, and 1 leads by far.
async fn with_a_champion() -> Fixture {
    let fixture = Fixture::new().await;
    series(&fixture, (0..30).map(|game| if game % 4 == 1 { [2, 1] } else { [1, 2] })).await;
    fixture.database.execute("UPDATE ratings SET rating = rating + 700").await;
    fixture
}

#[tokio::test]
async fn two_months_away_cost_little_and_three_years_cost_the_top() {
    let fixture = with_a_champion().await;
    let fresh = placed(&fixture, 1).await.rating;
    fixture.wait(9 * WEEK);
    fixture.beat("", [3, 4]).await;
    assert_eq!(order(&fixture, None).await[0], (1, 1, Settled));
    let rested = placed(&fixture, 1).await.rating;
    assert!((3.0..8.0).contains(&(rested.deviation - fresh.deviation)), "{fresh:?} {rested:?}");

    fixture.wait(3 * YEAR);
    fixture.beat("", [5, 6]).await;
    let expected = [(1, 5, Provisional), (2, 6, Provisional), (3, 1, Inactive), (4, 2, Inactive)];
    assert_eq!(order(&fixture, None).await[..4], expected);
    assert_eq!(placed(&fixture, 1).await.place, 3);

    // One game does not make an old rating certain again, but a few do.
    series(&fixture, [[1, 2]]).await;
    let foretold = games_to_settle(&placed(&fixture, 1).await);
    let mut played = 0;
    while placed(&fixture, 1).await.certainty() == Provisional {
        series(&fixture, [if played % 2 == 0 { [2, 1] } else { [1, 2] }]).await;
        played += 1;
    }
    assert!((2..11).contains(&played) && foretold.abs_diff(played) <= 1, "{foretold} {played}");
}

#[tokio::test]
async fn idle_time_makes_the_next_game_count_for_more_and_the_same_after_a_void() {
    let mut losses = Vec::new();
    for idle in [0, 9 * WEEK, 3 * YEAR] {
        let fixture = Fixture::new().await;
        series(&fixture, [[7, 8], [1, 2], [2, 1], [1, 2], [2, 1], [1, 2]]).await;
        fixture.wait(idle);
        losses.push(-fixture.beat("", [3, 1]).await.rating_change(MemberId(1)).unwrap().gain);
        assert_ratings_follow_from_games(&fixture).await;
        let others = "SELECT member_id, rating, deviation, played_at, played_count,
                      games_before_return FROM ratings WHERE member_id < 7 ORDER BY member_id";
        let rows = async || fixture.database.rows::<(i64, f64, f64, i64, i64, i64)>(others).await;
        let before = rows().await;
        fixture.wait(YEAR);
        assert!(fixture.club.void(member(9), 1).await.unwrap());
        assert_eq!(rows().await, before);
    }
    assert!(losses[0] < losses[1] && losses[1] * 1.2 < losses[2], "{losses:?}");
}

#[tokio::test]
async fn ratings_that_an_older_process_wrote_take_their_idle_time_from_the_games() {
    for as_older_process in [
        "UPDATE ratings SET played_at = NULL, played_count = NULL",
        "UPDATE ratings SET played_at = 1, played_count = played_count - 1",
    ] {
        let fixture = Fixture::new().await;
        series(&fixture, [[1, 2], [3, 1]]).await;
        fixture.wait(YEAR);
        series(&fixture, [[2, 4]]).await;
        // Neither an unrated game nor one of another kind is a sign of life.
        let unrated = Invitation { rated: false, ..invitation(Banqi, "") };
        for (games, steps) in [(unrated, "a1 h4"), (invitation(Hasami, ""), "a2-a3 a8-a7")] {
            let table = fixture.play(fixture.start(games, [1, 3]).await, steps).await;
            fixture.club.resign(member(1), at(&table)).await.unwrap();
        }
        let expected = ranked(&fixture, Period::All, None).await;
        fixture.database.execute(as_older_process).await;
        assert_eq!(ranked(&fixture, Period::All, None).await, expected);
        fixture.database.execute("DELETE FROM games WHERE game = 'hasami'; DELETE FROM ratings WHERE game = 'hasami'").await;
        series(&fixture, [[1, 2], [4, 3]]).await;
        assert_ratings_follow_from_games(&fixture).await;
    }
}

#[tokio::test]
async fn an_ended_season_stays_as_it_stood_at_its_end() {
    for is_end_recorded in [true, false] {
        let fixture = with_a_champion().await;
        fixture.wait(YEAR);
        fixture.beat("", [3, 4]).await;
        fixture.wait(if is_end_recorded { 3 * WEEK } else { 0 });
        let last_seen = ranked(&fixture, Period::All, None).await;
        assert_eq!((last_seen[0].member, last_seen[2].certainty()), (MemberId(3), Inactive));
        fixture.club.start_season(member(9)).await.unwrap();
        if !is_end_recorded {
            fixture.database.execute("DELETE FROM seasons").await;
        }
        fixture.wait(3 * YEAR);
        fixture.beat("", [1, 3]).await;
        assert_eq!(ranked(&fixture, Period::All, Some(1)).await, last_seen);
    }
}
