//! Finding a game while somebody else does.

use super::*;
use crate::club::testing::database::Database;

/// SQLite's one writer takes the two in turn, so both see the tables before either is seated.
#[tokio::test]
async fn two_who_are_both_waiting_and_look_at_once_leave_no_table_behind() {
    let Fixture { club, .. } = &Fixture::on(Database::sqlite()).await;
    let sight = Sight::from([member(1).channel]);
    for id in [1, 2] {
        club.open(member(id), Invitation::to(Banqi)).await.unwrap();
    }
    let find = |id| Box::pin(club.find_game(member(id), &sight, Invitation::to(Banqi)));
    let (first, second) = tokio::join!(find(1), find(2));
    assert!(matches!(first, Ok(Found::Seated(_))));
    assert!(matches!(second, Err(Error::Refused(reason)) if reason.key == "table-started"));
    let lobby = club.lobby(member(3), &sight).await.unwrap();
    assert_eq!([lobby.running.len(), lobby.waiting.len()], [1, 0]);
}

#[tokio::test]
async fn an_invitation_that_is_posted_after_its_seat_was_taken_does_not_become_the_board() {
    let fixture = Fixture::new().await;
    let (club, sight) = (&fixture.club, Sight::from([member(1).channel]));
    let invitation = club.open(member(1), Invitation::to(Banqi)).await.unwrap();
    let elsewhere = Caller { channel: ChannelId(11), ..member(2) };
    club.take_seat(elsewhere, &sight, invitation.key).await.unwrap();
    club.record_shown(&invitation, Shown::Posted(MessageId(5))).await.unwrap();
    let table = fixture.latest(&invitation).await;
    assert_eq!((table.message, table.pinged()), (None, vec![MemberId(1), MemberId(2)]));
    let retired = "SELECT COUNT(*) FROM outbox WHERE kind = 'retire' AND subject = 5";
    assert_eq!(fixture.database.number(retired).await, 1);
}
