//! Takebacks, offers of both kinds, and taps that cross another change.

use super::clocks::timed;
use super::*;
use crate::rules::Seat;

fn players(table: &Table) -> [Caller; 2] {
    Seat::BOTH.map(|seat| member(table.player(seat).0))
}

fn clocks(table: &Table) -> [Millis; 2] {
    players(table).map(|player| table.time_left(player.member))
}

async fn take_back(fixture: &Fixture, table: &Table, [asker, granter]: [Caller; 2]) -> Table {
    fixture.club.propose(asker, at(table), Proposal::Takeback).await.unwrap();
    fixture.run_for(9 * SECOND).await;
    let undone = fixture.club.accept(granter, at(table), Proposal::Takeback).await.unwrap();
    fixture.show_turn(&undone).await
}

#[tokio::test]
async fn takebacks_put_both_clocks_back_to_where_they_stood() {
    let fixture = Fixture::new().await;
    let mut table = timed(&fixture, "1+30", "").await;
    let ([first, second], mut stood) = (players(&table), Vec::new());
    for (seconds, step) in [(3, "a2-a3"), (5, "a8-a7"), (7, "b2-b3"), (11, "b8-b7"), (2, "c2-c3")] {
        stood.push(clocks(&table));
        fixture.run_for(seconds * SECOND).await;
        // An outage is in a step's recorded time, but was never charged.
        fixture.wait(MINUTE);
        table = fixture.play(table, step).await;
    }
    for (pair, kept) in [([first, second], 4), ([first, second], 2), ([second, first], 1)] {
        table = take_back(&fixture, &table, pair).await;
        assert_eq!((table.game().steps().len(), clocks(&table)), (kept, stood[kept]));
    }
    fixture.run_for(4 * SECOND).await;
    table = fixture.play(table, "h8-h7").await;
    assert_eq!(clocks(&take_back(&fixture, &table, [second, first]).await), stood[1]);
}

#[tokio::test]
async fn a_takeback_restores_the_clocks_of_a_game_from_an_earlier_format() {
    let fixture = Fixture::new().await;
    let mut table = timed(&fixture, "1+30", "").await;
    for step in ["a2-a3", "a8-a7"] {
        fixture.run_for(5 * SECOND).await;
        table = fixture.play(table, step).await;
    }
    fixture.database.execute("UPDATE games SET charged = NULL").await;
    assert_eq!(clocks(&take_back(&fixture, &table, players(&table)).await), [MINUTE; 2]);
}

#[tokio::test]
async fn an_offer_of_one_kind_leaves_the_other_standing() {
    use Proposal::{Draw, Takeback};
    for takeback_is_granted in [None, Some(false), Some(true)] {
        for order in [[Draw, Takeback], [Takeback, Draw]] {
            let fixture = Fixture::new().await;
            let table = timed(&fixture, "", "a2-a3 a8-a7").await;
            let (club, here, [first, second]) = (&fixture.club, at(&table), players(&table));
            for proposal in order {
                club.propose(first, here, proposal).await.unwrap();
            }
            match takeback_is_granted {
                Some(true) => drop(club.propose(second, here, Takeback).await.unwrap()),
                Some(false) => drop(club.decline(second, here, Some(Takeback)).await.unwrap()),
                None => {}
            }
            let drawn = club.propose(second, here, Draw).await.unwrap();
            let steps = if takeback_is_granted == Some(true) { 0 } else { 2 };
            assert_eq!(drawn.stage(), Stage::Finished(Ending::Agreement));
            assert_eq!(drawn.game().steps().len(), steps);
        }
    }
}

#[tokio::test]
async fn asking_for_one_kind_does_not_lift_the_limit_on_the_other() {
    let fixture = Fixture::new().await;
    let table = timed(&fixture, "", "a2-a3 a8-a7").await;
    let (club, here, [first, second]) = (&fixture.club, at(&table), players(&table));
    let kinds = [Proposal::Draw, Proposal::Takeback];
    for proposal in kinds {
        club.propose(first, here, proposal).await.unwrap();
        club.decline(second, here, None).await.unwrap();
    }
    for proposal in kinds {
        assert_eq!(refusal(club.propose(first, here, proposal).await), "offer-already-made");
    }
    fixture.play(table, "b2-b3").await;
    for proposal in kinds {
        club.propose(first, here, proposal).await.unwrap();
    }
}

#[tokio::test]
async fn only_a_change_of_position_makes_a_control_stale() {
    let fixture = Fixture::new().await;
    let seen = timed(&fixture, "", "a2-a3 a8-a7").await;
    let (club, here, [first, second]) = (&fixture.club, at(&seen), players(&seen));
    let (step, key) = ("b2-b3".parse().unwrap(), seen.key);
    club.record_shown(&seen, Shown::Posted(MessageId(7))).await.unwrap();
    club.propose(second, here, Proposal::Draw).await.unwrap();
    let reposted = club.repost(second, None).await.unwrap();
    club.record_shown(&reposted, Shown::Posted(MessageId(8))).await.unwrap();

    let played = club.step(first, tap(&seen, 7), step).await.unwrap();
    assert_eq!(played.message, None, "both old messages make way for the answer");

    // The same position again, but a tap from before the takeback was not meant for it.
    let undone = take_back(&fixture, &played, [first, second]).await;
    assert_eq!(refusal(club.step(first, tap(&seen, 7), step).await), "table-stale");
    club.propose(second, here, Proposal::Draw).await.unwrap();
    for (revision, expected) in [(seen.revision, "view-stale"), (undone.revision, "accepted")] {
        let view = Target::Private { key, revision };
        assert_eq!(refusal(club.step(first, view, step).await), expected);
    }
}
