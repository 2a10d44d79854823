//! Running out of time, outages, and notices.

use super::*;
use crate::club::time::HOUR;

pub(super) async fn timed(fixture: &Fixture, clock: &str, steps: &str) -> Table {
    let invitation = Invitation { clock: clock.parse().ok(), ..invitation(Hasami, "") };
    fixture.play(fixture.start(invitation, [1, 2]).await, steps).await
}

/// Posts the notices that are due as these messages, and returns the messages deleted.
async fn deliver(fixture: &Fixture, messages: &[u64]) -> Vec<u64> {
    let (club, mut messages, mut deleted) = (&fixture.club, messages.iter(), Vec::new());
    while let Some((entry, _)) =
        club.claim_outbox_entry(member(1).channel, Urgency::Routine).await.unwrap()
    {
        if let OutboxEntry::PostNotice { table, .. } = entry {
            let table = club.table(table).await.unwrap().unwrap();
            club.record_notice(entry, &table, MessageId(*messages.next().unwrap())).await.unwrap();
        }
        if let OutboxEntry::Delete { message, .. } = entry {
            deleted.push(message.0);
        }
        club.finish_outbox_entry(entry).await.unwrap();
    }
    assert_eq!(messages.next(), None);
    deleted
}

#[tokio::test]
async fn a_live_clock_charges_the_mover_adds_the_increment_and_ends_the_game() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "5+3", "a2-a3 a8-a7").await;
    let first = table.player_to_move();
    fixture.run_for(MINUTE).await;
    let table = fixture.play(table, "b2-b3").await;
    let second = table.player_to_move();
    assert_eq!([first, second].map(|it| table.time_left(it) / SECOND), [246, 303]);

    fixture.run_for(302 * SECOND).await;
    assert_eq!(fixture.latest(&table).await.stage(), Stage::Playing);
    fixture.run_for(SECOND).await;
    let table = fixture.latest(&table).await;
    assert_eq!((table.stage(), table.winner()), (Stage::Finished(Ending::Time), Some(first)));
    assert!(table.rated_order().is_some());
    assert_eq!(table.record([None, None]).tag("TimeControl"), Some("5+3"));
}

#[tokio::test]
async fn a_step_after_the_deadline_is_refused_though_the_scheduler_has_not_come_round() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "1+0", "a2-a3 a8-a7").await;
    fixture.club.record_connected(0, 1);
    for _ in 0..12 {
        fixture.wait(5 * SECOND);
        fixture.club.record_uptime(&[0], 1).await.unwrap();
    }
    let late =
        fixture.club.step(member(table.player_to_move().0), at(&table), "b2-b3".parse().unwrap());
    assert_eq!(refusal(late.await), "table-out-of-time");
    assert_eq!(fixture.latest(&table).await.stage(), Stage::Finished(Ending::Time));
}

#[tokio::test]
async fn by_default_each_step_has_three_days() {
    let fixture = Fixture::new().await;
    let mut table = timed(&fixture, "", "").await;
    for step in ["a2-a3", "a8-a7", "b2-b3"] {
        fixture.run_for(3 * DAY - SECOND).await;
        table = fixture.play(table, step).await;
    }
    fixture.run_for(3 * DAY).await;
    assert_eq!(fixture.latest(&table).await.stage(), Stage::Finished(Ending::Time));
}

#[tokio::test]
async fn without_a_first_move_or_without_a_clock_a_game_ends_with_no_result() {
    for (clock, steps, ending) in
        [("1d", "a2-a3", Ending::Aborted), ("none", "a2-a3 a8-a7", Ending::Inactivity)]
    {
        let fixture = Fixture::new().await;
        let table = timed(&fixture, clock, steps).await;
        fixture.run_for(30 * DAY).await;
        let table = fixture.latest(&table).await;
        assert_eq!(
            (table.stage(), table.winner(), table.rated_order()),
            (Stage::Finished(ending), None, None)
        );
        let record = table.record([None, None]);
        assert_eq!([record.tag("Result"), record.tag("Termination")], [Some("*"), Some("aborted")]);
    }
}

#[tokio::test]
async fn an_outage_is_charged_to_nobody() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "5+0", "a2-a3 a8-a7").await;
    fixture.run_for(2 * MINUTE).await;
    // Another shard's process stays up, and sees the game come due.
    for _ in 0..3 {
        fixture.wait(HOUR);
        fixture.club.record_uptime(&[1], 2).await.unwrap();
        fixture.run_due().await;
    }
    fixture.run_for(MINUTE).await;
    let back = fixture.latest(&table).await;
    assert_eq!(back.deadline(), table.deadline().map(|deadline| deadline + 3 * HOUR));
    fixture.run_for(2 * MINUTE).await;
    assert_eq!(fixture.latest(&table).await.stage(), Stage::Finished(Ending::Time));
}

#[tokio::test]
async fn after_an_outage_the_board_is_redrawn_and_its_old_controls_still_play() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "5+0", "a2-a3 a8-a7").await;
    fixture.club.record_shown(&table, Shown::Posted(MessageId(7))).await.unwrap();
    fixture.wait(HOUR);
    assert_eq!(due_entries(&fixture).await, []);

    fixture.run_for(SECOND).await;
    assert_eq!(due_entries(&fixture).await, [outbox::board(&table)]);
    let (mover, step) = (member(table.player_to_move().0), "a3-a4".parse().unwrap());
    assert_eq!(refusal(fixture.club.step(mover, tap(&table, 7), step).await), "accepted");
}

#[tokio::test]
async fn an_absent_player_gets_one_notice_and_one_reminder_which_are_cleared_away() {
    let fixture = Fixture::new().await;
    let mut table = timed(&fixture, "1d", "").await;
    for step in ["a2-a3", "a8-a7"] {
        fixture.run_for(MINUTE).await;
        deliver(&fixture, &[]).await;
        table = fixture.play(table, step).await;
    }
    for (time, posted, deleted) in [
        (2 * MINUTE, &[71][..], &[][..]),
        (19 * HOUR, &[], &[]),
        (HOUR, &[72], &[71]),
        (3 * HOUR, &[], &[]),
    ] {
        fixture.run_for(time).await;
        assert_eq!(deliver(&fixture, posted).await, deleted);
    }
    assert_eq!(fixture.latest(&table).await.revision, table.revision, "its controls still work");
    fixture.play(table, "b2-b3").await;
    assert_eq!(deliver(&fixture, &[]).await, [72]);
}

#[tokio::test]
async fn a_member_can_turn_notices_off() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "1d", "").await;
    let mover = member(table.player_to_move().0);
    fixture.club.set_preferences(mover, NO_NOTICES).await.unwrap();
    for time in [HOUR, 22 * HOUR] {
        fixture.run_for(time).await;
        deliver(&fixture, &[]).await;
    }
    fixture.play(table, "a2-a3").await;
    fixture.run_for(HOUR).await;
    deliver(&fixture, &[71]).await;
}
