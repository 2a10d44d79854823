use super::*;
use crate::club::daily::streaks;

async fn streak(fixture: &Fixture, id: u64) -> u32 {
    let mut db = fixture.club.store.read().await.unwrap();
    streaks::current(&mut db, GUILD, MemberId(id), fixture.club.now()).await.unwrap()
}

#[tokio::test]
async fn tries_outlast_reopening_and_a_finished_puzzle_shows_its_result_again() {
    let fixture = Fixture::new().await;
    let (club, ann) = (&fixture.club, member(1));
    let first = club.next_puzzle(ann, Banqi).await.unwrap();
    let wrong = answer(&fixture, ann, &first).await.1;
    club.try_puzzle(ann, (Banqi, first.key), Some(wrong)).await.unwrap();
    assert!(club.try_puzzle(ann, (Banqi, first.key), "a1-s19".parse().ok()).await.is_err());
    let solved = Some(Solved { day: FRIDAY, tries: 3, may_share: true, is_named: Some(true) });
    assert_eq!(solve(&fixture, ann, 1).await.solved, solved);

    let extra = club.next_puzzle(ann, Banqi).await.unwrap();
    let again = club.todays_puzzle(ann, Banqi).await.unwrap();
    assert_eq!((extra.is_daily, again.solved, again.turns_left()), (false, solved, 0));
    assert!(again.game.start() == first.game.start());
    assert_eq!(refusal(club.puzzle(ann, Banqi, extra.key).await), "accepted");

    fixture.wait(DAY);
    assert_eq!(solve(&fixture, ann, 0).await.solved.unwrap().tries, 1);
}

#[tokio::test]
async fn only_a_solution_is_shared_and_only_once() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    let share = |id| club.share_solution(member(id), (Banqi, FRIDAY));
    let given_up = give_up(&fixture, member(2)).await;
    assert_eq!((given_up.solved, given_up.streak, streak(&fixture, 0).await), (None, 0, 0));
    assert_eq!(club.todays_puzzle(member(2), Banqi).await.unwrap().turns_left(), 0);
    assert_eq!(refusal(share(2).await), "daily-nothing-to-share");
    assert!(club.solved_puzzle(member(3), (Banqi, FRIDAY)).await.unwrap().is_none());

    solve(&fixture, member(1), 1).await;
    club.limit_channels(member(9), Some(ChannelId(11)), None, false).await.unwrap();
    assert_eq!(refusal(share(1).await), "channel-not-allowed");
    post_at(&fixture, 9).await;
    let shared = <[_; 2]>::from(tokio::join!(share(1), share(1)));
    assert_eq!(shared.into_iter().flatten().collect::<Vec<_>>(), [(2, 1)]);
    assert_eq!(refusal(share(1).await), "daily-already-shared");
}

#[tokio::test]
async fn direct_messages_have_a_streak_and_nothing_public() {
    let fixture = Fixture::new().await;
    let alone = Caller { guild: GuildId((-1_i64).cast_unsigned()), ..member(1) };
    let puzzle = solve(&fixture, alone, 0).await;
    let solved = Solved { day: FRIDAY, tries: 1, may_share: false, is_named: None };
    assert_eq!((puzzle.solved, puzzle.streak), (Some(solved), 1));
    let shared = fixture.club.share_solution(alone, (Banqi, FRIDAY)).await;
    assert_eq!(refusal(shared), "daily-nothing-to-share");
    fixture.club.forget(alone.member).await.unwrap();
    assert_eq!(fixture.database.number("SELECT COUNT(*) FROM streaks").await, 0);
}

#[tokio::test]
async fn the_day_turns_at_local_midnight_and_the_best_streak_is_kept() {
    let fixture = Fixture::new().await;
    move_to(&fixture, "Asia/Taipei").await;
    solve(&fixture, member(1), 0).await;
    fixture.wait(4 * HOUR - 1);
    assert_eq!(fixture.club.todays_puzzle(member(1), Banqi).await.unwrap().turns_left(), 0);
    fixture.wait(1);
    assert_eq!(solve(&fixture, member(1), 0).await.streak, 2);
    fixture.wait(2 * DAY - 1);
    assert_eq!(streak(&fixture, 1).await, 2);
    fixture.wait(1);
    assert_eq!([streak(&fixture, 1).await, solve(&fixture, member(1), 0).await.streak], [0, 1]);
    assert_eq!(fixture.database.number("SELECT best FROM streaks WHERE member_id = 1").await, 2);
}

#[tokio::test]
async fn a_change_of_zone_neither_breaks_nor_doubles_a_streak() {
    const EAST: &str = "Pacific/Kiritimati";
    const WEST: &str = "Pacific/Pago_Pago";
    // The hours from a solution at noon UTC until the change, and the streak after one more.
    for (from, to, hours, expected) in [
        ("UTC", EAST, 0, Some(1)),
        ("UTC", EAST, 13, Some(2)),
        ("UTC", EAST, 35, Some(2)),
        ("UTC", EAST, 47, Some(1)),
        ("UTC", "Asia/Taipei", 5, Some(2)),
        (WEST, EAST, 46, Some(2)),
        (EAST, WEST, 0, None),
        (EAST, WEST, 30, None),
        (EAST, WEST, 47, Some(2)),
    ] {
        let (fixture, case) = (Fixture::new().await, format!("{from} to {to} after {hours}"));
        move_to(&fixture, from).await;
        solve(&fixture, member(1), 0).await;
        fixture.wait(hours * HOUR);
        let before = streak(&fixture, 1).await;
        move_to(&fixture, to).await;
        assert!(streak(&fixture, 1).await >= before, "{case}");
        let Some(expected) = expected else {
            assert!(!fixture.club.next_puzzle(member(1), Banqi).await.unwrap().is_daily, "{case}");
            continue;
        };
        assert_eq!(solve(&fixture, member(1), 0).await.streak, expected, "{case}");
        assert_eq!(streak(&fixture, 0).await, expected, "the server's, {case}");
        fixture.wait(DAY);
        assert_eq!(solve(&fixture, member(1), 0).await.streak, expected + 1, "{case}");
    }
}

#[tokio::test]
async fn a_streak_from_before_time_zones_goes_on() {
    let fixture = Fixture::new().await;
    move_to(&fixture, "Pacific/Kiritimati").await;
    let columns = "streaks (member_id, guild_id, day, length)";
    fixture
        .database
        .execute(&format!("INSERT INTO {columns} VALUES (1, 1, {FRIDAY} - 1, 5)"))
        .await;
    assert_eq!([streak(&fixture, 1).await, solve(&fixture, member(1), 0).await.streak], [5, 6]);
}

#[tokio::test]
async fn solvers_are_kept_until_the_next_day_is_over_everywhere() {
    let fixture = Fixture::new().await;
    solve(&fixture, member(1), 0).await;
    for (wait, kept) in [(2 * DAY - 1, 1), (1, 0)] {
        fixture.wait(wait);
        fixture.club.forget_solvers().await.unwrap();
        assert_eq!(fixture.database.number("SELECT COUNT(*) FROM solvers").await, kept);
    }
}
