//! Games against the computer, and its advice.

use std::sync::mpsc;
use std::time::Duration;

use tokio::sync::oneshot;

use super::*;
use crate::engine::Level;
use crate::rules::{GameKind, Seat};

const BOT: MemberId = MemberId(99);

/// A Hasami game in which the computer is to move.
async fn against_computer(fixture: &Fixture) -> Table {
    let invitation =
        Invitation { opponent: Some(BOT), level: Level::new(2), ..invitation(Hasami, "") };
    let table = fixture.club.open(member(1), invitation).await.unwrap();
    if table.player_to_move() == BOT { table } else { fixture.play(table, "a2-a3").await }
}

/// The number of points in its chart.
async fn review(fixture: &Fixture, caller: Caller, table: &Table) -> Result<usize> {
    fixture.club.review(caller, at(table), |_, review| review.chances.len()).await
}

#[tokio::test]
async fn the_computer_replies_once_the_step_is_shown_and_only_once() {
    let fixture = Fixture::new().await;
    let (club, table) = (&fixture.club, against_computer(&fixture).await);
    assert!(club.claim_computer_turns(9).await.unwrap().is_empty());
    club.record_shown(&table, Shown::Posted(MessageId(7))).await.unwrap();
    assert_eq!(club.claim_computer_turns(9).await.unwrap(), [table.id]);
    assert!(club.claim_computer_turns(9).await.unwrap().is_empty());

    // The lease expires and a second worker claims the turn. Both workers then finish it.
    fixture.wait(5 * SECOND);
    assert_eq!(club.claim_computer_turns(9).await.unwrap(), [table.id]);
    tokio::try_join!(club.play_computer_turn(table.id), club.play_computer_turn(table.id)).unwrap();
    let replied = fixture.latest(&table).await;
    assert_eq!(replied.game().steps().len(), table.game().steps().len() + 1);
    assert_eq!((replied.player_to_move(), replied.computer_turn), (MemberId(1), None));
}

#[tokio::test]
async fn the_computer_takes_a_draw_only_when_it_stands_worse() {
    for (host_first, accepts) in [(1, true), (0, false)] {
        let fixture = Fixture::new().await;
        let table = against_computer(&fixture).await;
        let four_in_a_row = "b2-b3 a8-a7 c2-c3 a7-a8 d2-d3 a8-a7 e2-e3 a7-a8 ";
        let sql = format!("UPDATE games SET host_first = {host_first}, steps = '{four_in_a_row}'");
        fixture.database.execute(&sql).await;
        fixture.club.propose(member(1), at(&table), Proposal::Draw).await.unwrap();
        fixture.club.play_computer_turn(table.id).await.unwrap();
        let table = fixture.latest(&table).await;
        assert_eq!(table.stage() == Stage::Finished(Ending::Agreement), accepts);
        assert_eq!(table.open_offer(), None);
    }
}

#[tokio::test]
async fn beating_the_computer_shows_on_the_profile_and_not_on_the_leaderboard() {
    let fixture = Fixture::new().await;
    let table = against_computer(&fixture).await;
    let steps = "b2-b3 a8-a7 c2-c3 a7-a8 d2-d3 a8-a7 e2-e3 a7-a8 ";
    fixture.database.execute(&format!("UPDATE games SET host_first = 1, steps = '{steps}'")).await;
    let (_, step, reason) = fixture.club.hint(member(1), at(&table)).await.unwrap();
    assert_eq!(reason.key, "hint-wins");
    let won = fixture.club.step(member(1), at(&table), step).await.unwrap();
    assert_eq!((won.winner(), won.rated_order()), (Some(MemberId(1)), None));
    let games = fixture.club.profile(member(1), MemberId(1), 0).await.unwrap().games;
    assert_eq!(games.len(), GameKind::ALL.len());
    for stats in games {
        let beaten = Level::new(2).filter(|_| stats.game == Hasami);
        assert_eq!((stats.level_beaten, stats.placed), (beaten, None));
    }
}

#[tokio::test]
async fn there_is_no_advice_in_a_rated_game_until_it_is_over() {
    let fixture = Fixture::new().await;
    let table = fixture.play(fixture.start(invitation(Banqi, ""), [1, 2]).await, "a1 a2").await;
    let mover = member(table.player_to_move().0);
    assert_eq!(refusal(fixture.club.hint(mover, at(&table)).await), "hint-not-here");
    assert_eq!(refusal(review(&fixture, mover, &table).await), "table-not-over");
    fixture.club.resign(mover, at(&table)).await.unwrap();
    assert_eq!(review(&fixture, member(3), &table).await.unwrap(), 3);
}

/// Work that says when it has begun, and then keeps its thread until it is released.
fn held_work() -> (impl FnOnce() + Send + 'static, oneshot::Receiver<()>, mpsc::Sender<()>) {
    let ((announce, begun), (release, gate)) = (oneshot::channel(), mpsc::channel());
    let work = move || {
        announce.send(()).unwrap();
        gate.recv().unwrap();
    };
    (work, begun, release)
}

#[tokio::test]
async fn a_member_has_one_review_at_a_time_and_it_holds_up_no_hint() {
    let fixture = Fixture::new().await;
    let (club, finished) = (&fixture.club, fixture.beat("", [1, 2]).await);
    let unrated = fixture.start(Invitation { rated: false, ..invitation(Banqi, "") }, [3, 4]).await;
    let (work, begun, release) = held_work();
    let meanwhile = async {
        begun.await.unwrap();
        for _ in 0..40 {
            assert_eq!(
                refusal(review(&fixture, member(1), &finished).await),
                "limit-one-at-a-time"
            );
        }
        club.hint(member(unrated.player_to_move().0), at(&unrated)).await.unwrap();
        assert_eq!(refusal(review(&fixture, member(2), &unrated).await), "table-not-over");
        release.send(()).unwrap();
        review(&fixture, member(2), &finished).await
    };
    tokio::try_join!(club.review(member(1), at(&finished), |_, _| work()), meanwhile).unwrap();
    assert_eq!(review(&fixture, member(1), &finished).await.unwrap(), 3);
}

#[tokio::test]
async fn a_members_hints_and_puzzles_leave_room_for_others() {
    let fixture = Fixture::new().await;
    let table = fixture.start(Invitation { rated: false, ..invitation(Banqi, "") }, [1, 2]).await;
    let (club, greedy) = (&fixture.club, member(table.player_to_move().0));
    let (work, begun, release) = held_work();
    let meanwhile = async {
        begun.await.unwrap();
        for _ in 0..20 {
            assert_eq!(refusal(club.hint(greedy, at(&table)).await), "limit-one-at-a-time");
            assert_eq!(refusal(club.next_puzzle(greedy, Banqi).await), "limit-one-at-a-time");
        }
        let another = club.advise(MemberId(3), Duration::ZERO, |_, _| ());
        tokio::join!(biased; another, async { release.send(()).unwrap() }).0
    };
    tokio::try_join!(club.advise(greedy.member, Duration::ZERO, |_, _| work()), meanwhile).unwrap();
}

#[tokio::test]
async fn a_review_is_kept_and_a_members_own_mistakes_come_first_to_try_again() {
    let fixture = Fixture::new().await;
    let (club, table) = (&fixture.club, fixture.start(invitation(Hasami, ""), [1, 2]).await);
    let (black, white) =
        (member(table.player(Seat::First).0), member(table.player(Seat::Second).0));
    // White ignores a five, Black misses it, and White ignores it again.
    let steps = "a2-a4 i8-i7 b2-b4 h8-h7 c2-c4 d8-d4 e2-e4 a8-a7 i2-i3 b8-b7 d2-d4";
    let table = fixture.play(table, steps).await;
    assert_eq!(refusal(club.retry(white, (table.key, 0), None).await), "control-unknown");
    let review = club.review(white, at(&table), |_, review| review.clone()).await.unwrap();
    assert!([7, 8, 9].map(|index| review.names(index)) == [true; 3], "{review:?}");

    let kept = club.store.read().await.unwrap().review(table.id).await.unwrap().unwrap();
    assert_eq!(serde_json::from_str::<crate::engine::review::Review>(&kept).unwrap(), review);
    for (caller, seat) in [(white, Seat::Second), (black, Seat::First)] {
        assert_eq!(club.retry(caller, (table.key, 0), None).await.unwrap().mistake.seat, seat);
    }
    assert!(
        club.retry(black, (table.key, 0), "a9-a1".parse().ok().map(Guess::Step)).await.is_err()
    );
}
