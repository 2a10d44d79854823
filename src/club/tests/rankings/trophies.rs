use super::*;
use crate::club::tests::tournaments::{finish, started};

const ONCE: Contest = Contest::Tournaments { times: 1 };

async fn trophies(fixture: &Fixture, id: u64) -> Vec<(u32, Contest)> {
    let profile = fixture.club.profile(member(id), MemberId(id), 0).await.unwrap();
    profile.trophies.iter().map(|it| (it.place, it.contest)).collect()
}

/// The place of each member's best trophy, or 0.
async fn medals<const N: usize>(fixture: &Fixture, ids: [u64; N]) -> [u32; N] {
    let mut places = [0; N];
    for (place, id) in places.iter_mut().zip(ids) {
        *place = trophies(fixture, id).await.first().map_or(0, |best| best.0);
    }
    places
}

#[tokio::test]
async fn a_seasons_trophies_follow_its_leaderboard_through_exclusion_void_and_deletion() {
    let fixture = Fixture::new().await;
    let (club, all) = (&fixture.club, [1, 2, 3, 4]);
    series(&fixture, [[1, 2], [3, 4], [1, 3]]).await;
    assert_eq!(medals(&fixture, all).await, [0; 4], "the season is not over");
    club.start_season(member(9)).await.unwrap();
    fixture.wait(3 * YEAR);
    assert_eq!(trophies(&fixture, 1).await, [(1, Contest::Season(1))]);
    assert_eq!(medals(&fixture, all).await, [1, 3, 2, 3]);

    club.exclude(member(9), MemberId(1), true).await.unwrap();
    assert_eq!(medals(&fixture, all).await, [0, 2, 1, 2]);
    club.exclude(member(9), MemberId(1), false).await.unwrap();
    club.void(member(9), 3).await.unwrap();
    assert_eq!(medals(&fixture, all).await, [1, 3, 1, 3]);
    club.forget(MemberId(3)).await.unwrap();
    assert_eq!(medals(&fixture, all).await, [1, 2, 0, 2]);
}

#[tokio::test]
async fn a_podium_names_a_few_and_counts_the_rest_who_share_it() {
    for (pairs, places, others) in
        [(1, &[1, 2][..], 0), (2, &[1, 1, 3, 3], 0), (4, &[1; 4], 0), (8, &[1; 5], 3)]
    {
        let fixture = Fixture::new().await;
        series(&fixture, (1..=pairs).map(|id| [id, 100 + id])).await;
        fixture.club.start_season(member(9)).await.unwrap();
        let [podium] = &fixture.club.podiums(GuildId(1), 1).await.unwrap()[..] else { panic!() };
        let named: Vec<_> = podium.named.iter().map(|it| it.place).collect();
        assert_eq!((podium.game, &named[..], podium.others), (Banqi, places, others));
    }
}

#[tokio::test]
async fn a_tournaments_trophies_follow_its_standings_through_void_and_deletion() {
    let fixture = Fixture::new().await;
    let (club, all) = (&fixture.club, [1, 2, 3, 4, 5]);
    started(&fixture, Format::RoundRobin, &all).await;
    assert_eq!(medals(&fixture, all).await, [0; 5]);
    finish(&fixture).await;
    assert_eq!(medals(&fixture, all).await, [1, 2, 3, 0, 0]);

    // Then both have beaten the same three.
    let top_game = "SELECT number FROM games WHERE host_id + guest_id = 3";
    club.void(member(9), fixture.database.number(top_game).await as u32).await.unwrap();
    assert_eq!(medals(&fixture, all).await, [1, 1, 3, 0, 0]);
    club.forget(MemberId(1)).await.unwrap();
    assert_eq!(medals(&fixture, all).await, [0, 1, 3, 0, 0]);

    for _ in 0..2 {
        started(&fixture, Format::Swiss, &[3, 4]).await;
        finish(&fixture).await;
    }
    assert_eq!(trophies(&fixture, 3).await, [(1, Contest::Tournaments { times: 2 }), (3, ONCE)]);
    assert_eq!(trophies(&fixture, 4).await, [], "second of two, without a point");
    let elsewhere = Caller { guild: GuildId(2), ..member(3) };
    assert_eq!(club.profile(elsewhere, MemberId(3), 0).await.unwrap().trophies, []);
}

#[tokio::test]
async fn the_scheduler_awards_what_an_older_version_finished_but_not_what_was_cancelled() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    for players in [[1, 2], [3, 4]] {
        started(&fixture, Format::Swiss, &players).await;
        finish(&fixture).await;
    }
    started(&fixture, Format::Swiss, &[5, 6, 7]).await;
    club.cancel_tournament(member(5), None, false).await.unwrap();
    assert_eq!(club.servers_with_chores().await.unwrap(), []);
    let older = "UPDATE entrants SET podium = NULL; UPDATE tournaments SET podium_stored = 0;
                 UPDATE tournaments SET format = 'knockout' WHERE id = 1";
    fixture.database.execute(older).await;

    assert_eq!(club.servers_with_chores().await.unwrap(), [GuildId(1)]);
    club.do_chores(GuildId(1)).await.unwrap();
    assert_eq!(medals(&fixture, [1, 3, 7]).await, [0, 1, 0]);
    assert_eq!(club.servers_with_chores().await.unwrap(), []);
}
