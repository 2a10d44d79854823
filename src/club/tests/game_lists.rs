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
        let tables = fixture
            .club
            .suggest_tables((caller, &[ChannelId(10)].into()), purpose, digits, 25)
            .await
            .unwrap();
        tables.iter().map(|table| table.number).collect::<Vec<_>>()
    };
    assert_eq!(suggested(member(1), Purpose::Watch, "250").await, [250]);
    assert_eq!(suggested(member(1), Purpose::Watch, "25").await[..3], [25, 259, 258]);
    assert_eq!(suggested(member(1), Purpose::Watch, "").await.len(), 25);
    assert!(suggested(member(1), Purpose::Play, "250").await.is_empty());
    let player_elsewhere = Caller { channel: ChannelId(11), ..member(109) };
    assert_eq!(suggested(player_elsewhere, Purpose::Play, "25").await, [250]);
}

/// Three games of member 1's, of 1, 2 and 3 steps. It is their turn in the second alone.
async fn three_games(fixture: &Fixture) -> Vec<Table> {
    let mut tables = Vec::new();
    for steps in ["a2-a3", "a2-a3 a8-a7", "a2-a3 a8-a7 b2-b3"] {
        let table = fixture.start(invitation(Hasami, ""), [1, 2]).await;
        fixture.database.execute("UPDATE games SET host_first = 1").await;
        tables.push(fixture.play(fixture.latest(&table).await, steps).await);
    }
    tables
}

/// Spoils steps without changing their length, so that replaying them fails.
async fn spoil_steps(fixture: &Fixture) {
    fixture.database.execute("UPDATE games SET steps = REPLACE(steps, 'a2', 'zz')").await;
}

/// Member 1's list: each game's number, whether it is their turn, and its steps.
async fn turns(fixture: &Fixture) -> Vec<(u32, bool, u32)> {
    let games = fixture.club.games(member(1)).await.unwrap();
    games.iter().map(|it| (it.number, it.is_turn_of(MemberId(1)), it.steps_so_far())).collect()
}

#[tokio::test]
async fn no_list_replays_a_game() {
    let fixture = Fixture::new().await;
    let (club, tables) = (&fixture.club, three_games(&fixture).await);
    fixture.wait(SECOND);
    club.resign(member(2), at(&tables[2])).await.unwrap();
    spoil_steps(&fixture).await;
    assert!(club.table(tables[0].id).await.is_err());

    assert_eq!(turns(&fixture).await, [(3, false, 0), (2, true, 2), (1, false, 1)]);
    assert_eq!(turns(&fixture).await, [(2, true, 2), (1, false, 1)]);
    for (purpose, count) in [(Purpose::Play, 2), (Purpose::Export, 3), (Purpose::LookBack, 1)] {
        assert_eq!(
            club.suggest_tables((member(1), &Sight::new()), purpose, "", 25).await.unwrap().len(),
            count
        );
    }
    assert_eq!(club.profile(member(1), MemberId(1), 0).await.unwrap().recent.len(), 1);
    assert_eq!(wanted(&fixture, member(9)).await, ("others", vec![2, 1]));
    assert_eq!(refusal(club.wanted_board(member(1), None).await), "table-ambiguous");
    assert_eq!(refusal(club.resign(member(1), Target::Number(None)).await), "table-ambiguous");
}

#[tokio::test]
async fn rows_of_earlier_formats_are_replayed_once() {
    let fixture = Fixture::new().await;
    three_games(&fixture).await;
    let earlier = "UPDATE games SET host_to_move = NULL, step_count = NULL, steps_length = NULL";
    fixture.database.execute(earlier).await;
    let listed = [(2, true, 2), (1, false, 1), (3, false, 3)];
    assert_eq!(turns(&fixture).await, listed);
    spoil_steps(&fixture).await;
    assert_eq!(turns(&fixture).await, listed);
}

#[tokio::test]
async fn a_step_made_in_an_older_process_is_noticed() {
    let fixture = Fixture::new().await;
    let tables = three_games(&fixture).await;
    let step = "UPDATE games SET steps = steps || 'b8-b7 ' WHERE number IN (1, 3)";
    fixture.database.execute(step).await;
    fixture.club.propose(member(1), at(&tables[2]), Proposal::Draw).await.unwrap();
    let step = fixture.club.step(member(1), Target::Number(None), "c2-c3".parse().unwrap());
    assert_eq!(refusal(step.await), "table-ambiguous");
    assert_eq!(turns(&fixture).await, [(1, true, 2), (2, true, 2), (3, true, 4)]);
}

#[tokio::test]
async fn a_game_is_listed_first_for_either_of_its_offers() {
    let fixture = Fixture::new().await;
    three_games(&fixture).await;
    for (offer, earlier_offer, proposal) in [
        ("takeback second open", "draw second open", Some(Proposal::Takeback)),
        ("takeback first open", "draw second open", Some(Proposal::Draw)),
        ("takeback first open", "draw second declined", None),
    ] {
        let offers = format!("offer = '{offer}', earlier_offer = '{earlier_offer}'");
        fixture.database.execute(&format!("UPDATE games SET {offers} WHERE number = 3")).await;
        let first = fixture.club.games(member(1)).await.unwrap().remove(0);
        assert_eq!(first.offer_to(MemberId(1)).map(|offer| offer.proposal), proposal);
        assert_eq!(first.number, if proposal.is_some() { 3 } else { 2 });
    }
}
