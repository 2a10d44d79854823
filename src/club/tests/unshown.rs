//! A clock runs only from when its player was shown the turn.

use super::clocks::timed;
use super::*;
use crate::club::time::HOUR;
use crate::rules::{Seat, Square};

/// A third step, whose board nobody has been shown.
async fn unshown(fixture: &Fixture, clock: &str) -> Table {
    let table = timed(fixture, clock, "a2-a3 a8-a7").await;
    let mover = member(table.player_to_move().0);
    Box::pin(fixture.club.step(mover, tap(&table, 7), "b2-b3".parse().unwrap())).await.unwrap()
}

async fn stage(fixture: &Fixture, table: &Table) -> Stage {
    fixture.latest(table).await.stage()
}

#[tokio::test]
async fn time_is_charged_from_when_the_turn_was_shown() {
    for shown in [Shown::InPlace, Shown::Posted(MessageId(8))] {
        let fixture = Fixture::new().await;
        let table = unshown(&fixture, "1+0").await;
        fixture.run_for(HOUR).await;
        let waiting = fixture.latest(&table).await;
        assert_eq!(waiting.time_left_at(table.player_to_move(), fixture.club.now()), MINUTE);
        assert_eq!(waiting.notice, None);

        fixture.club.record_shown(&table, shown).await.unwrap();
        fixture.run_for(SECOND).await;
        fixture.club.flush_shown().await.unwrap();
        fixture.run_for(48 * SECOND).await;
        assert_eq!(stage(&fixture, &table).await, Stage::Playing);
        fixture.run_for(11 * SECOND).await;
        assert_eq!(stage(&fixture, &table).await, Stage::Finished(Ending::Time));
    }
}

#[tokio::test]
async fn an_earlier_board_that_arrives_late_starts_no_clock() {
    let fixture = Fixture::new().await;
    let earlier = unshown(&fixture, "1+0").await;
    let (mover, step) = (member(earlier.player_to_move().0), "b8-b7".parse().unwrap());
    fixture.run_for(HOUR).await;
    let table = fixture.club.step(mover, tap(&earlier, 7), step).await.unwrap();
    assert_eq!(table.time_left(mover.member), MINUTE);
    fixture.show_turn(&earlier).await;
    fixture.run_for(HOUR).await;
    assert_eq!(stage(&fixture, &table).await, Stage::Playing);
}

#[tokio::test]
async fn a_game_that_can_never_be_shown_closes_with_no_result() {
    for (clock, limit) in [("1+0", 3 * HOUR), ("2d", 2 * DAY), ("none", 30 * DAY)] {
        let fixture = Fixture::new().await;
        let table = unshown(&fixture, clock).await;
        fixture.run_for(limit - HOUR).await;
        assert_eq!(stage(&fixture, &table).await, Stage::Playing);
        fixture.run_for(HOUR).await;
        let table = fixture.latest(&table).await;
        assert_eq!(table.stage(), Stage::Finished(Ending::Unshown));
        assert_eq!((table.winner(), table.rated_order()), (None, None));
    }
}

#[tokio::test]
async fn a_board_is_tried_again_now_and_then_after_the_outbox_has_given_up() {
    for (clock, pause) in [("1+0", 5 * MINUTE), ("3d", HOUR)] {
        let fixture = Fixture::new().await;
        let table = unshown(&fixture, clock).await;
        fixture.run_for(MINUTE).await;
        for _ in 0..2 {
            assert_eq!(due_entries(&fixture).await, [outbox::board(&table)]);
            for time in [pause, pause - SECOND] {
                fixture.run_for(time).await;
                assert_eq!(due_entries(&fixture).await, []);
            }
            fixture.run_for(SECOND).await;
        }
    }
}

#[tokio::test]
async fn a_board_that_is_posted_starts_the_clock_even_if_it_has_been_moved_on() {
    let fixture = Fixture::new().await;
    let table = unshown(&fixture, "1+0").await;
    let fetch = async |channel| {
        let caller = Caller { channel: ChannelId(channel), ..member(table.player_to_move().0) };
        fixture.club.repost(caller, Some(table.number)).await.unwrap()
    };
    let (first, _) = (fetch(11).await, fetch(12).await);
    fixture.club.record_shown(&first, Shown::Posted(MessageId(8))).await.unwrap();
    fixture.run_for(MINUTE).await;
    assert_eq!(stage(&fixture, &table).await, Stage::Finished(Ending::Time));
}

/// The player to move has not acted since their opponent took the board to channel 11.
async fn hidden_by_opponent(fixture: &Fixture) -> Table {
    let table = timed(fixture, "1+0", "a2-a3 a8-a7").await;
    let hider = Caller { channel: ChannelId(11), ..member(table.player(Seat::Second).0) };
    for _ in 0..2 {
        fixture.club.repost(hider, Some(table.number)).await.unwrap();
        fixture.run_for(25 * SECOND).await;
    }
    table
}

#[tokio::test]
async fn a_board_that_the_mover_never_found_comes_back_before_they_can_lose() {
    for home_is_gone in [false, true] {
        let fixture = Fixture::new().await;
        let home = hidden_by_opponent(&fixture).await;
        fixture.run_for(10 * SECOND).await;
        let back = fixture.latest(&home).await;
        assert_eq!((back.channel, back.time_left(back.player_to_move())), (home.channel, MINUTE));
        if home_is_gone {
            fixture.club.record_shown(&back, Shown::Refused).await.unwrap();
            assert_eq!(fixture.latest(&home).await.channel, ChannelId(11));
        }
        fixture.show_turn(&fixture.latest(&home).await).await;
        fixture.run_for(MINUTE).await;
        assert_eq!(stage(&fixture, &home).await, Stage::Finished(Ending::Time));
    }
}

#[tokio::test]
async fn the_clock_runs_again_from_when_the_mover_has_found_the_board() {
    let fixture = Fixture::new().await;
    let table = hidden_by_opponent(&fixture).await;
    let mover = Caller { channel: ChannelId(11), ..member(table.player_to_move().0) };
    fixture.club.repost(mover, None).await.unwrap();
    fixture.run_for(59 * SECOND).await;
    assert_eq!(stage(&fixture, &table).await, Stage::Playing);
    fixture.run_for(SECOND).await;
    assert_eq!(stage(&fixture, &table).await, Stage::Finished(Ending::Time));
}

#[tokio::test]
async fn a_pick_that_is_not_shown_stops_the_clock_but_a_deleted_board_does_not() {
    let lost = Stage::Finished(Ending::Time);
    for (shown, expected) in [(Shown::Missed, Stage::Playing), (Shown::MessageLost, lost)] {
        let fixture = Fixture::new().await;
        let table = timed(&fixture, "1+0", "a2-a3 a8-a7").await;
        let (club, mover) = (&fixture.club, member(table.player_to_move().0));
        fixture.run_for(5 * SECOND).await;
        let pick = Focus::Piece(Pick { square: Square::parse("b2").unwrap(), page: 0 });
        let picked = club.focus(mover, tap(&table, 7), pick).await.unwrap();
        club.record_shown(&picked, shown).await.unwrap();
        fixture.run_for(HOUR).await;
        let table = fixture.latest(&table).await;
        assert_eq!((table.stage(), table.time_left(mover.member)), (expected, 55 * SECOND));
    }
}

#[tokio::test]
async fn fetching_a_board_that_then_fails_does_not_stop_the_clock() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "1+0", "a2-a3 a8-a7").await;
    let hidden = Caller { channel: ChannelId(11), ..member(table.player_to_move().0) };
    let moved = fixture.club.repost(hidden, Some(table.number)).await.unwrap();
    fixture.club.record_shown(&moved, Shown::Missed).await.unwrap();
    fixture.run_for(MINUTE).await;
    assert_eq!(stage(&fixture, &table).await, Stage::Finished(Ending::Time));
}
