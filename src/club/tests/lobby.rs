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
