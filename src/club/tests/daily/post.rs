use super::*;

/// Each top player's place, and their id or else 0.
fn places(week: &Week) -> Vec<(u32, u64)> {
    week.top.iter().map(|player| (player.place, player.member.unwrap_or_default().0)).collect()
}

async fn week_on(fixture: &Fixture, day: i64) -> Option<Week> {
    fixture.club.daily_post(GUILD, CHANNEL, FRIDAY + day).await.unwrap().unwrap().week
}

#[tokio::test]
async fn a_post_has_todays_puzzle_and_yesterdays_solvers_who_may_be_named() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    for (id, misses) in [(1, 2), (3, 0), (2, 0), (4, 0), (5, 0)] {
        solve(&fixture, member(id), misses).await;
        fixture.wait(SECOND);
    }
    give_up(&fixture, member(6)).await;
    solve(&fixture, Caller { guild: GuildId(2), ..member(7) }, 0).await;
    for (id, is_named) in [(4, false), (2, false), (2, true)] {
        club.set_named(MemberId(id), is_named).await.unwrap();
    }
    club.set_preferences(member(4), NO_NOTICES).await.unwrap();
    club.exclude(member(9), MemberId(5), true).await.unwrap();
    fixture.wait(DAY);
    post_at(&fixture, 9).await;
    let post = todays_post(&fixture).await;
    assert_eq!(post.solvers, [(MemberId(3), 1), (MemberId(2), 1), (MemberId(1), 3)]);
    assert_eq!((post.solver_count, post.streak), (5, 1));
    assert!(post.puzzle.game.start() == solve(&fixture, member(8), 0).await.game.start());

    // A deletion removes the wish to stay unnamed before it removes the solution.
    club.set_named(MemberId(8), false).await.unwrap();
    club.begin_erasures(MemberId(8)).await.unwrap();
    for expected in [(1, 2), (0, 0)] {
        fixture.wait(DAY);
        let post = todays_post(&fixture).await;
        assert_eq!(((post.solver_count, post.streak), post.solvers), (expected, vec![]));
    }
}

#[tokio::test]
async fn monday_adds_the_top_players_of_the_local_week() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    move_to(&fixture, "Asia/Taipei").await;
    post_at(&fixture, 9).await;
    for pair in [[1, 20], [1, 21], [2, 20], [2, 21], [3, 20], [4, 20], [22, 4], [5, 21], [6, 21]] {
        fixture.beat("", pair).await;
    }
    club.void(member(9), fixture.beat("", [3, 21]).await.number).await.unwrap();
    club.exclude(member(9), MemberId(5), true).await.unwrap();
    club.forget(MemberId(6)).await.unwrap();
    club.set_named(MemberId(2), false).await.unwrap();
    assert!(week_on(&fixture, 2).await.is_none(), "Sunday");
    // It is Monday in Taipei, and still Sunday in UTC.
    fixture.wait(2 * DAY + 4 * HOUR);
    fixture.beat("", [7, 8]).await;

    let week = week_on(&fixture, 3).await.unwrap();
    assert_eq!((places(&week), week.more), (vec![(1, 1), (1, 0), (3, 3), (3, 22)], 0));
    assert_eq!(week.top[0].results, Results { wins: 2, draws: 0, losses: 0 });
    assert_eq!(places(&week_on(&fixture, 10).await.unwrap()), [(1, 7)]);
    assert!(week_on(&fixture, 17).await.is_none(), "that week had no games");
}

#[tokio::test]
async fn a_long_tie_is_cut_short_and_equal_ratings_make_no_upset() {
    let fixture = Fixture::new().await;
    post_at(&fixture, 9).await;
    for winner in 1..=7 {
        fixture.beat("", [winner, winner + 20]).await;
    }
    let week = week_on(&fixture, 3).await.unwrap();
    assert_eq!(places(&week), [1, 2, 3, 4, 5].map(|id| (1, id)));
    assert_eq!((week.more, week.upset), (2, None));
}

#[tokio::test]
async fn the_biggest_upset_is_by_the_ratings_before_the_game() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    post_at(&fixture, 9).await;
    for pair in [[1, 2], [3, 4], [2, 1]] {
        fixture.beat("", pair).await;
    }
    let table = fixture.play(fixture.start(invitation(Banqi, ""), [3, 5]).await, "a1 h4").await;
    club.resign(member(3), at(&table)).await.unwrap();
    let upset = async || {
        let Upset { players, ratings } = week_on(&fixture, 3).await.unwrap().upset.unwrap();
        (players.map(|it| it.unwrap_or_default().0), ratings.map(|it| it.round() as i64))
    };
    assert_eq!(upset().await, ([2, 1], [1338, 1662]));
    club.set_named(MemberId(1), false).await.unwrap();
    assert_eq!(upset().await.0, [2, 0]);
    club.exclude(member(9), MemberId(1), true).await.unwrap();
    assert_eq!(upset().await, ([5, 3], [1500, 1662]));
}
