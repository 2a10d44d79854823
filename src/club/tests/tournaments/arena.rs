use super::*;

const BREAK: Millis = 5 * SECOND;
const TWENTY_FLIPS: &str = "a1 b1 c1 d1 e1 f1 g1 h1 a2 b2 c2 d2 e2 f2 g2 h2 a3 b3 c3 d3";

async fn points_of(fixture: &Fixture, id: u64) -> u32 {
    table_of(&latest(fixture).await).iter().find(|it| it.0 == id).unwrap().2 / 2
}

#[tokio::test]
async fn a_streak_doubles_a_quick_draw_earns_nothing_and_only_three_games_are_rated() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::Arena, &[1, 2]).await;
    let (mut totals, mut rated, mut first_movers) = (Vec::new(), Vec::new(), 0);
    for draw in [
        None,
        None,
        None,
        Some(TWENTY_FLIPS),
        Some(TWENTY_FLIPS),
        None,
        None,
        Some("a1 b1"),
        None,
        None,
    ] {
        let table = game_of(&fixture, [1, 2]).await;
        rated.push(table.is_rated());
        first_movers += table.player_to_move().0;
        match draw {
            Some(steps) => agree_draw(&fixture, [1, 2], steps).await,
            None => drop(beat(&fixture, [1, 2]).await),
        }
        totals.push(points_of(&fixture, 1).await);
        fixture.run_for(BREAK).await;
    }
    assert_eq!(totals, [2, 4, 8, 10, 11, 13, 15, 15, 17, 19]);
    assert_eq!(points_of(&fixture, 2).await, 2);
    assert_eq!(rated, [&[true; 3][..], &[false; 7]].concat());
    assert_eq!(first_movers, 15, "five each");
}

#[tokio::test]
async fn those_who_finish_get_other_opponents_near_their_own_place() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::Arena, &[1, 2, 3, 4, 5, 6]).await;
    beat(&fixture, [1, 2]).await;
    fixture.run_for(BREAK).await;
    assert_eq!(pairs(&fixture).await, [[3, 4], [5, 6]]);
    beat(&fixture, [4, 3]).await;
    fixture.run_for(BREAK).await;
    assert_eq!(pairs(&fixture).await, [[1, 4], [2, 3], [5, 6]]);
}

#[tokio::test]
async fn two_who_have_just_met_wait_for_another_but_not_for_long() {
    for (players, holds) in [(4, [10 * SECOND, MINUTE]), (8, [2 * MINUTE; 2])] {
        let fixture = Fixture::new().await;
        started(&fixture, Format::Arena, &(1..=players).collect::<Vec<_>>()).await;
        let all = pairs(&fixture).await;
        for hold in holds {
            beat(&fixture, [1, 2]).await;
            fixture.run_for(hold - 1).await;
            assert_eq!(pairs(&fixture).await, all[1..]);
            fixture.run_for(1).await;
            assert_eq!(pairs(&fixture).await, all);
        }
    }
}

#[tokio::test]
async fn anyone_enters_and_pauses_at_any_time_and_keeps_their_place() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    started(&fixture, Format::Arena, &[1]).await;
    for player in [2, 3] {
        club.join_tournament(member(player), None).await.unwrap();
        fixture.run_for(SECOND).await;
    }
    let won = beat(&fixture, [1, 2]).await;
    let paused = club.pause_after(member(1), &won).await.unwrap();
    assert_eq!(paused.awaited_by(MemberId(1)), Some(Awaited::Return));
    fixture.run_for(BREAK).await;
    assert_eq!(pairs(&fixture).await, [[2, 3]]);

    fixture.run_for(HOUR).await;
    let winner = latest(&fixture).await.standings()[0];
    assert_eq!((winner.member, winner.has_trophy), (MemberId(1), true));
}

#[tokio::test]
async fn one_who_does_not_show_up_forfeits_in_a_minute_and_is_paused() {
    for (steps, absent) in [("", 1), ("a1", 2)] {
        let fixture = Fixture::new().await;
        started(&fixture, Format::Arena, &[1, 2, 3]).await;
        fixture.run_for(5 * MINUTE).await;
        assert_eq!(pairs(&fixture).await, [[1, 2]], "no board has been shown");
        fixture.play(game_of(&fixture, [1, 2]).await, steps).await;
        fixture.run_for(MINUTE - SECOND).await;
        assert_eq!(pairs(&fixture).await, [[1, 2]]);
        fixture.run_for(SECOND).await;
        fixture.run_for(BREAK).await;
        assert_eq!(pairs(&fixture).await, [[3 - absent, 3]]);
        assert!(!latest(&fixture).await.is_in(MemberId(absent)));
    }
}

#[tokio::test]
async fn after_a_step_each_the_whole_clock_is_theirs() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::Arena, &[1, 2]).await;
    let table = fixture.play(game_of(&fixture, [1, 2]).await, "a1 b1").await;
    assert_eq!(table.deadline(), Some(fixture.club.now() + 5 * MINUTE + 3 * SECOND));
}

#[tokio::test]
async fn a_game_that_outlasts_it_is_rated_but_does_not_count() {
    // The scheduler may come before the result or after it.
    for is_punctual in [true, false] {
        let fixture = Fixture::new().await;
        started_as(&fixture, Plan { minutes: Some(2), ..plan(Format::Arena) }, &[1, 2]).await;
        beat(&fixture, [1, 2]).await;
        fixture.run_for(BREAK).await;
        fixture.wait(2 * MINUTE);
        if is_punctual {
            fixture.run_due().await;
        }
        assert!(beat(&fixture, [2, 1]).await.rated_order().is_some());
        fixture.run_for(BREAK).await;
        let arena = latest(&fixture).await;
        assert_eq!((arena.is_over(), table_of(&arena)), (true, vec![(1, 1, 4), (2, 2, 0)]));
        assert!(running(&fixture).await.is_empty());
    }
}

#[tokio::test]
async fn one_who_is_in_another_live_game_is_paired_only_after_it() {
    let fixture = Fixture::new().await;
    let quick = Invitation { clock: "10+10".parse().ok(), ..invitation(Banqi, "") };
    fixture.start(quick, [1, 9]).await;
    fixture.start(invitation(Banqi, ""), [2, 9]).await;
    started(&fixture, Format::Arena, &[1, 2]).await;
    assert!(pairs(&fixture).await.is_empty());
    beat(&fixture, [1, 9]).await;
    fixture.run_for(BREAK).await;
    assert_eq!(pairs(&fixture).await, [[1, 2]]);
}

#[tokio::test]
async fn one_who_deletes_their_data_is_not_paired_again() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::Arena, &[1, 2]).await;
    fixture.club.forget(MemberId(2)).await.unwrap();
    fixture.run_for(MINUTE).await;
    assert_eq!((pairs(&fixture).await.len(), points_of(&fixture, 1).await), (0, 2));
}
