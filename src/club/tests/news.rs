//! Who is told what, and when.

use super::*;
use crate::club::time::HOUR;

const BRISK: &str = "a2-a3 a8-a7 b2-b3 b8-b7 c2-c3 c8-c7";

async fn game(fixture: &Fixture, clock: &str, steps: &str) -> Table {
    let invitation = Invitation { clock: clock.parse().ok(), ..invitation(Hasami, "") };
    fixture.play(fixture.start(invitation, [1, 2]).await, steps).await
}

fn mover_and_waiter(table: &Table) -> [Caller; 2] {
    let mover = table.player_to_move();
    [mover, table.opponent_of(mover).unwrap()].map(|player| member(player.0))
}

/// Lets time pass, and returns whom the messages that came due notify.
async fn told_within(fixture: &Fixture, time: Millis) -> Vec<MemberId> {
    fixture.run_for(time).await;
    let mut told = Vec::new();
    for entry in due_entries(fixture).await {
        let latest = async |id| fixture.club.table(id).await.unwrap().unwrap();
        match entry {
            OutboxEntry::PostNotice { table, .. } => {
                told.push(latest(table).await.player_to_move());
            }
            OutboxEntry::PostNews { table, audience, .. } => {
                told.extend(latest(table).await.audience(audience));
            }
            _ => {}
        }
    }
    told
}

#[tokio::test]
async fn an_absent_player_hears_once_of_the_end_and_the_one_who_ended_it_never() {
    let fixture = Fixture::new().await;
    let table = game(&fixture, "3d", BRISK).await;
    let [mover, waiter] = mover_and_waiter(&table);
    assert_eq!(told_within(&fixture, HOUR).await, [mover.member]);
    fixture.club.resign(mover, at(&table)).await.unwrap();
    assert_eq!(told_within(&fixture, SECOND).await, [waiter.member]);
    assert_eq!(told_within(&fixture, DAY).await, []);
}

#[tokio::test]
async fn the_end_of_brisk_play_is_quiet() {
    let fixture = Fixture::new().await;
    let table = game(&fixture, "3d", BRISK).await;
    fixture.club.resign(member(1), at(&table)).await.unwrap();
    assert_eq!(told_within(&fixture, HOUR).await, []);
}

#[tokio::test]
async fn a_player_who_was_just_here_is_told_only_if_they_do_not_look() {
    for (looks, told) in [(true, vec![]), (false, vec![MemberId(2)])] {
        let fixture = Fixture::new().await;
        let table = game(&fixture, "3d", "a2-a3 a8-a7").await;
        fixture.wait(SECOND);
        fixture.club.resign(member(1), at(&table)).await.unwrap();
        assert_eq!(told_within(&fixture, MINUTE).await, []);
        if looks {
            assert_eq!(fixture.club.games(member(2)).await.unwrap()[0].id, table.id);
        }
        assert_eq!(told_within(&fixture, MINUTE).await, told);
        assert_eq!(fixture.club.games(member(2)).await.unwrap().len(), usize::from(!looks));
        assert!(fixture.club.games(member(1)).await.unwrap().is_empty());
    }
}

#[tokio::test]
async fn a_loss_on_time_is_told_to_both_unless_they_have_turned_notices_off() {
    for (quiet, told) in [(9, vec![MemberId(1), MemberId(2)]), (1, vec![MemberId(2)])] {
        let fixture = Fixture::new().await;
        fixture.club.set_preferences(member(quiet), NO_NOTICES).await.unwrap();
        game(&fixture, "5+0", "a2-a3 a8-a7").await;
        assert_eq!(told_within(&fixture, 6 * MINUTE).await, []);
        assert_eq!(told_within(&fixture, SECOND).await, told);
    }
}

#[tokio::test]
async fn an_offer_calls_whoever_must_answer_it() {
    for (proposal, by_mover) in
        [(Proposal::Draw, true), (Proposal::Draw, false), (Proposal::Takeback, true)]
    {
        let fixture = Fixture::new().await;
        let table = game(&fixture, "3d", "a2-a3 a8-a7").await;
        let [mover, waiter] = mover_and_waiter(&table);
        let [offerer, answerer] = if by_mover { [mover, waiter] } else { [waiter, mover] };
        told_within(&fixture, HOUR).await;
        fixture.club.propose(offerer, at(&table), proposal).await.unwrap();
        assert_eq!(told_within(&fixture, 15 * SECOND).await, [answerer.member]);
        assert_eq!(told_within(&fixture, HOUR).await, []);
        fixture.club.decline(answerer, at(&table), None).await.unwrap();
        assert_eq!(told_within(&fixture, HOUR).await, []);
    }
}

#[tokio::test]
async fn an_offer_that_is_answered_at_once_calls_nobody() {
    let fixture = Fixture::new().await;
    let table = game(&fixture, "3d", "a2-a3 a8-a7").await;
    let [mover, waiter] = mover_and_waiter(&table);
    fixture.club.propose(mover, at(&table), Proposal::Draw).await.unwrap();
    assert_eq!(told_within(&fixture, 30 * SECOND).await, []);
    fixture.club.decline(waiter, at(&table), None).await.unwrap();
    assert_eq!(told_within(&fixture, 30 * SECOND).await, []);
}

#[tokio::test]
async fn in_a_fast_game_the_notice_comes_with_half_of_the_time_left() {
    let fixture = Fixture::new().await;
    let table = game(&fixture, "1+0", "a2-a3 a8-a7").await;
    assert_eq!(told_within(&fixture, 29 * SECOND).await, []);
    assert_eq!(told_within(&fixture, 2 * SECOND).await, [table.player_to_move()]);
}

#[tokio::test]
async fn a_host_hears_of_a_challenge_that_is_declined_or_expires_and_not_of_one_they_cancel() {
    let host = vec![MemberId(1)];
    for (answer, told) in [
        (Some((2, Ending::Declined)), host.clone()),
        (None, host),
        (Some((1, Ending::Cancelled)), vec![]),
    ] {
        let fixture = Fixture::new().await;
        let challenge = Invitation { opponent: Some(MemberId(2)), ..invitation(Banqi, "") };
        let table = fixture.club.open(member(1), challenge).await.unwrap();
        match answer {
            Some((by, ending)) => {
                drop(fixture.club.withdraw(member(by), at(&table), ending).await.unwrap());
            }
            None => fixture.run_for(DAY).await,
        }
        assert_eq!(told_within(&fixture, HOUR).await, told);
    }
}

#[tokio::test]
async fn a_host_who_has_turned_notices_off_is_not_pinged_by_the_first_board() {
    let fixture = Fixture::new().await;
    assert_eq!(game(&fixture, "3d", "").await.pinged(), [MemberId(1)]);
    fixture.club.set_preferences(member(1), NO_NOTICES).await.unwrap();
    assert_eq!(game(&fixture, "3d", "").await.pinged(), []);
}

#[tokio::test]
async fn a_mover_who_offers_a_draw_is_still_called_to_move_and_reminded_once() {
    let fixture = Fixture::new().await;
    let table = game(&fixture, "1d", "a2-a3 a8-a7").await;
    let [mover, waiter] = mover_and_waiter(&table);
    fixture.club.propose(mover, at(&table), Proposal::Draw).await.unwrap();
    assert_eq!(told_within(&fixture, HOUR).await, [mover.member, waiter.member]);
    assert_eq!(told_within(&fixture, 20 * HOUR).await, [mover.member]);
    fixture.club.propose(mover, at(&table), Proposal::Takeback).await.unwrap();
    assert_eq!(told_within(&fixture, 2 * MINUTE).await, []);
}

#[tokio::test]
async fn a_player_who_was_called_in_vain_hears_of_their_loss_on_time_after_brisk_play() {
    let fixture = Fixture::new().await;
    let mover = game(&fixture, "1+0", BRISK).await.player_to_move();
    assert_eq!(told_within(&fixture, 31 * SECOND).await, [mover]);
    assert_eq!(told_within(&fixture, 30 * SECOND).await, []);
    assert_eq!(told_within(&fixture, MINUTE).await, [mover]);
}
