//! Which table a member means.

use super::*;
use crate::club::time::HOUR;

async fn wanted(fixture: &Fixture, caller: Caller) -> (&'static str, Vec<u32>) {
    match fixture.club.wanted_board(caller, None).await.unwrap() {
        WantedBoard::Own(table) => ("own", vec![table.number]),
        WantedBoard::InPrivate(table) => ("private", vec![table.number]),
        WantedBoard::Others(tables) => ("others", tables.iter().map(|it| it.number).collect()),
    }
}

#[tokio::test]
async fn a_bare_board_is_the_callers_own_and_never_a_strangers() {
    let fixture = Fixture::new().await;
    let elsewhere = Caller { channel: ChannelId(11), ..member(1) };
    fixture.start(invitation(Banqi, ""), [5, 6]).await;
    assert_eq!(wanted(&fixture, member(1)).await, ("others", vec![1]));
    fixture.beat("", [1, 2]).await;
    assert_eq!(wanted(&fixture, member(1)).await, ("own", vec![2]));

    fixture.run_for(2 * HOUR).await;
    assert_eq!(wanted(&fixture, member(2)).await, ("others", vec![1]));
    fixture.beat("", [1, 2]).await;
    let open = fixture.club.open(elsewhere, invitation(Banqi, "")).await.unwrap();
    fixture.club.join(Caller { member: MemberId(3), ..elsewhere }, at(&open)).await.unwrap();
    assert_eq!(wanted(&fixture, member(1)).await, ("own", vec![3]));
    fixture.run_for(2 * HOUR).await;
    assert_eq!(wanted(&fixture, member(1)).await, ("private", vec![4]));
    fixture.start(invitation(Banqi, ""), [1, 4]).await;
    assert_eq!(wanted(&fixture, member(1)).await, ("own", vec![5]));
    assert_eq!(refusal(fixture.club.repost(member(9), Some(1)).await), "table-spectator");
}

#[tokio::test]
async fn a_number_is_found_among_five_hundred() {
    let fixture = Fixture::new().await;
    for pair in 0..500 {
        fixture.start(invitation(Hasami, ""), [100 + pair % 10, 200 + pair % 10]).await;
    }
    let suggested = async |caller, purpose, digits| {
        let tables = fixture.club.suggest_tables(caller, purpose, digits, 25).await.unwrap();
        tables.iter().map(|table| table.number).collect::<Vec<_>>()
    };
    assert_eq!(suggested(member(1), Purpose::Watch, "250").await, [250]);
    assert_eq!(suggested(member(1), Purpose::Watch, "25").await[..3], [25, 259, 258]);
    assert_eq!(suggested(member(1), Purpose::Watch, "").await.len(), 25);
    assert!(suggested(member(1), Purpose::Play, "250").await.is_empty());
    let player_elsewhere = Caller { channel: ChannelId(11), ..member(109) };
    assert_eq!(suggested(player_elsewhere, Purpose::Play, "25").await, [250]);
}
