mod clocks;
mod computer;
mod daily;
mod direct;
mod fair_play;
mod game_lists;
mod lessons;
mod lobby;
mod moderation;
mod news;
mod privacy;
mod puzzles;
mod rankings;
mod rerating;
mod social;
mod stored;
mod tournaments;
mod unshown;

use super::seating::{CHANNEL_WAITING, MEMBER_RUNNING, MEMBER_WAITING};
use super::testing::{Fixture, at, invitation, member};
use super::time::{DAY, MINUTE, SECOND};
use super::*;
use crate::rules::GameKind::{Banqi, Hasami};

const NO_NOTICES: PreferenceChanges = PreferenceChanges {
    notices: Some(false),
    pad: None,
    appearance_change: AppearanceChange { theme: None, pieces: None, text: None, badges: None },
};

fn refusal<T>(outcome: Result<T>) -> &'static str {
    match outcome {
        Err(Error::Refused(reason)) => reason.key,
        Err(other) => panic!("{other}"),
        Ok(_) => "accepted",
    }
}

fn tap(table: &Table, message: u64) -> Target {
    Target::Tap { key: table.key, revision: table.revision, message: MessageId(message) }
}

async fn due_entries(fixture: &Fixture) -> Vec<OutboxEntry> {
    let mut due = Vec::new();
    while let Some((entry, _)) =
        fixture.club.claim_outbox_entry(member(1).channel, Urgency::Routine).await.unwrap()
    {
        fixture.club.finish_outbox_entry(entry).await.unwrap();
        due.push(entry);
    }
    due
}

impl Table {
    fn rated_order(&self) -> Option<i64> {
        self.rated_as.map(|it| it.order)
    }
}

#[tokio::test]
async fn a_game_is_rated_once_both_have_stepped() {
    let fixture = Fixture::new().await;
    let table = fixture.play(fixture.start(invitation(Banqi, ""), [1, 2]).await, "a1").await;
    assert_eq!(fixture.club.resign(member(2), at(&table)).await.unwrap().rated_order(), None);

    let table = fixture.beat("", [1, 2]).await;
    let gains = [1, 2].map(|id| table.rating_change(MemberId(id)).unwrap().gain.round() as i64);
    assert_eq!(gains, [162, -162]);
}

#[tokio::test]
async fn only_a_pairs_first_three_games_of_a_day_are_rated() {
    let fixture = Fixture::new().await;
    let mut rated = Vec::new();
    for pair in [[1, 2], [2, 1], [1, 2], [2, 1], [1, 3]] {
        rated.push(fixture.beat("", pair).await.rated_order());
    }
    fixture.wait(DAY / 2);
    rated.push(fixture.beat("", [1, 2]).await.rated_order());
    assert_eq!(rated, [Some(1), Some(2), Some(3), None, Some(4), Some(5)]);
}

#[tokio::test]
async fn a_leaderboard_pages_and_always_holds_the_callers_place() {
    let fixture = Fixture::new().await;
    for loser in 2..=13 {
        fixture.beat("", [1, loser]).await;
    }
    for period in [Period::All, Period::Week] {
        let ranking = Ranking { game: Banqi, preset: None, period, season: None };
        let first = fixture.club.leaderboard(member(2), ranking, 0).await.unwrap();
        let last = fixture.club.leaderboard(member(2), ranking, u32::MAX).await.unwrap();
        assert_eq!((first.pages, last.page, first.standings.page[0].member), (2, 1, MemberId(1)));
        let all = [first.standings.page, last.standings.page].concat();
        // By rating, each loser lost to a different rating. By results, they are all equal.
        let places = (1..=13).map(|place| if period == Period::All { place } else { place.min(2) });
        assert_eq!(
            all.iter().map(|placed| placed.place).collect::<Vec<_>>(),
            places.collect::<Vec<_>>()
        );
        let own = all.into_iter().find(|placed| placed.member == MemberId(2));
        assert_eq!((first.standings.own, last.standings.own), (own, own));
    }
}

#[tokio::test]
async fn a_filtered_leaderboard_ranks_by_the_results_inside_its_filter() {
    let fixture = Fixture::new().await;
    fixture.beat("classic", [1, 2]).await;
    fixture.beat("classic", [1, 2]).await;
    fixture.wait(3 * DAY);
    fixture.beat("taiwanese", [2, 1]).await;
    for (preset, period, expected) in [
        (None, Period::Month, [(1, 2), (2, 1)]),
        (None, Period::Week, [(2, 1), (1, 0)]),
        (Some("classic"), Period::All, [(1, 2), (2, 0)]),
        (Some("taiwanese"), Period::All, [(2, 1), (1, 0)]),
    ] {
        let board = fixture
            .club
            .leaderboard(member(1), Ranking { game: Banqi, preset, period, season: None }, 0)
            .await
            .unwrap();
        let wins: Vec<_> = board
            .standings
            .page
            .iter()
            .map(|placed| (placed.member.0, placed.results.wins))
            .collect();
        assert_eq!(wins, expected, "{preset:?} {period:?}");
    }
}

#[tokio::test]
async fn an_invitation_expires_after_a_day() {
    let fixture = Fixture::new().await;
    let table = fixture.club.open(member(1), invitation(Hasami, "")).await.unwrap();
    fixture.wait(DAY - SECOND);
    fixture.run_due().await;
    assert_eq!(fixture.club.games(member(1)).await.unwrap().len(), 1);
    fixture.wait(SECOND);
    assert_eq!(refusal(fixture.club.join(member(2), at(&table)).await), "table-expired");
    fixture.run_due().await;
    assert_eq!(
        fixture.club.table(table.id).await.unwrap().unwrap().stage(),
        Stage::Closed(Ending::Expired)
    );
}

#[tokio::test]
async fn a_draw_offer_lapses_when_the_opponent_steps_and_cannot_be_nagged() {
    let fixture = Fixture::new().await;
    let table = fixture.start(invitation(Banqi, ""), [1, 2]).await;
    let (club, here) = (&fixture.club, at(&table));
    let [first, second] = crate::rules::Seat::BOTH.map(|seat| member(table.player(seat).0));
    club.propose(first, here, Proposal::Draw).await.unwrap();
    let table = fixture.play(table, "a1").await;
    assert_eq!(table.open_offer().map(|offer| table.player(offer.by)), Some(first.member));
    assert_eq!(fixture.play(table, "a2").await.open_offer(), None);

    club.propose(second, here, Proposal::Draw).await.unwrap();
    club.decline(first, here, None).await.unwrap();
    assert_eq!(refusal(club.propose(second, here, Proposal::Draw).await), "offer-already-made");
    club.propose(first, here, Proposal::Draw).await.unwrap();
    assert_eq!(
        club.propose(second, here, Proposal::Draw).await.unwrap().stage(),
        Stage::Finished(Ending::Agreement)
    );
}

#[tokio::test]
async fn limits_refuse_one_table_too_many() {
    let fixture = Fixture::new().await;
    let open = |id| fixture.club.open(member(id), invitation(Hasami, ""));
    for _ in 0..MEMBER_RUNNING {
        fixture.start(invitation(Hasami, ""), [1, 2]).await;
    }
    for count in 0..CHANNEL_WAITING {
        open(u64::from(1 + count / MEMBER_WAITING)).await.unwrap();
    }
    assert_eq!(refusal(open(1).await), "limit-member-waiting");
    assert_eq!(refusal(open(9).await), "limit-channel-waiting");
    let (of_member_1, of_member_4) = (Target::Number(Some(101)), Target::Number(Some(200)));
    assert_eq!(refusal(fixture.club.join(member(9), of_member_1).await), "limit-member-running");
    assert_eq!(refusal(fixture.club.join(member(2), of_member_4).await), "limit-member-running");
    assert_eq!(refusal(fixture.club.join(member(9), of_member_4).await), "accepted");
}

#[tokio::test]
async fn an_endless_game_is_drawn_at_the_longest_allowed() {
    let fixture = Fixture::new().await;
    let table = fixture.start(invitation(Hasami, "quiet=off"), [1, 2]).await;
    let shuffle = "a2-a3 a8-a7 a3-a2 a7-a8 ";
    fixture
        .database
        .execute(&format!("UPDATE games SET steps = '{}'", shuffle.repeat(play::MAX_STEPS / 4 - 1)))
        .await;
    assert_eq!(fixture.play(table, shuffle).await.stage(), Stage::Finished(Ending::Length));
}

#[tokio::test]
async fn a_failed_rating_takes_the_result_back_with_it() {
    let fixture = Fixture::new().await;
    let table = fixture.play(fixture.start(invitation(Banqi, ""), [1, 2]).await, "a1 a2").await;
    // This index allows one rating in a server, so storing the second player's fails.
    fixture.database.execute("CREATE UNIQUE INDEX fail ON ratings (guild_id)").await;
    assert!(matches!(fixture.club.resign(member(2), at(&table)).await, Err(Error::Store(_))));
    let profile = fixture.club.profile(member(1), MemberId(1), 0).await.unwrap();
    assert!(profile.recent.is_empty() && profile.games.iter().all(|stats| stats.placed.is_none()));
    fixture.database.execute("DROP INDEX fail").await;
    assert_eq!(fixture.club.resign(member(2), at(&table)).await.unwrap().rated_order(), Some(1));
}

#[tokio::test]
async fn what_follows_a_change_in_its_commit_stands_or_falls_with_it() {
    let fixture = Fixture::on(testing::database::Database::sqlite()).await;
    let (club, table) = (&fixture.club, fixture.start(invitation(Banqi, ""), [1, 2]).await);
    let resign = || club.resign(member(2), at(&table));
    let too_late = async || {
        let barrier = ReadBarrier::default();
        barrier.confirm(Box::pin(club.with_barrier(&barrier).resign(member(1), at(&table)))).await
    };
    // This request reads the uncommitted resignation, and then writes in a later commit.
    let barrier = ReadBarrier::default();
    let goes_on = barrier.confirm(async {
        let club = club.with_barrier(&barrier);
        assert_eq!(refusal(club.resign(member(1), at(&table)).await), "table-over");
        club.check_storage().await
    });

    fixture.database.fail_commits().await;
    let (resigned, refused, went_on) = tokio::join!(biased; resign(), too_late(), goes_on);
    for outcome in [resigned.map(drop), refused.map(drop), went_on] {
        assert!(matches!(outcome, Err(Error::Store(_))), "{outcome:?}");
    }

    fixture.database.execute("DROP TRIGGER fail").await;
    let (resigned, refused) = tokio::join!(biased; resign(), too_late());
    assert_eq!([refusal(resigned), refusal(refused)], ["accepted", "table-over"]);
}

#[tokio::test]
async fn a_board_that_lands_on_top_of_a_newer_one_is_shown_again() {
    let fixture = Fixture::new().await;
    let (club, table) = (&fixture.club, fixture.start(invitation(Banqi, ""), [1, 2]).await);
    let step = async |table: &Table, step: &str| {
        club.step(member(table.player_to_move().0), tap(table, 7), step.parse().unwrap())
            .await
            .unwrap()
    };
    let older = step(&table, "a1").await;
    let newer = step(&older, "a2").await;
    for (order, expected) in
        [([&older, &newer], vec![]), ([&newer, &older], vec![outbox::board(&newer)])]
    {
        for shown in order {
            club.record_shown(shown, Shown::InPlace).await.unwrap();
        }
        club.flush_shown().await.unwrap();
        fixture.wait(MINUTE);
        assert_eq!(due_entries(&fixture).await, expected);
    }
}

#[tokio::test]
async fn of_two_fresh_boards_the_later_stays_whichever_is_posted_first() {
    for order in [[0, 1], [1, 0]] {
        let fixture = Fixture::new().await;
        let (club, first) = (&fixture.club, fixture.start(invitation(Banqi, ""), [1, 2]).await);
        let boards = [first, club.repost(member(1), None).await.unwrap()];
        for index in order {
            club.record_shown(&boards[index], Shown::Posted(MessageId(70 + index as u64)))
                .await
                .unwrap();
        }
        fixture.wait(MINUTE);
        assert_eq!(club.table(boards[0].id).await.unwrap().unwrap().message, Some(MessageId(71)));
        let retire = outbox::retire(&boards[0], member(1).channel, MessageId(70));
        assert_eq!(due_entries(&fixture).await, [retire]);
    }
}

#[tokio::test]
async fn an_outbox_entry_is_given_up_after_about_three_hours() {
    let fixture = Fixture::new().await;
    fixture.start(invitation(Banqi, ""), [1, 2]).await;
    let mut tried_in_minute = Vec::new();
    for minute in 1..300 {
        fixture.wait(MINUTE);
        if let Some((entry, attempt)) =
            fixture.club.claim_outbox_entry(member(1).channel, Urgency::Routine).await.unwrap()
        {
            fixture.club.retry_outbox_entry(entry, attempt).await.unwrap();
            tried_in_minute.push(minute);
        }
    }
    assert_eq!((tried_in_minute.len(), tried_in_minute.last()), (20, Some(&161)));
    assert_eq!(fixture.club.stats().await.unwrap().outbox_depth, 0);
}

#[tokio::test]
async fn a_pairs_fourth_game_of_the_day_is_unrated_from_its_invitation_on() {
    let fixture = Fixture::new().await;
    let challenge = || Invitation { opponent: Some(MemberId(2)), ..invitation(Banqi, "") };
    let early = fixture.club.open(member(1), challenge()).await.unwrap();
    fixture.beat("", [1, 2]).await;
    fixture.beat("", [2, 1]).await;
    let third = fixture.start(invitation(Banqi, ""), [1, 2]).await;
    let fourth = fixture.club.open(member(1), challenge()).await.unwrap();
    assert_eq!([&early, &third, &fourth].map(Table::is_rated), [true, true, false]);
    assert!(!fixture.club.join(member(2), at(&early)).await.unwrap().is_rated());
    assert!(fixture.start(invitation(Banqi, ""), [1, 3]).await.is_rated());

    // What was announced holds, whenever the game ends.
    let fourth = fixture.club.join(member(2), at(&fourth)).await.unwrap();
    fixture.wait(DAY);
    for _ in 0..3 {
        assert!(fixture.beat("", [1, 2]).await.rated_order().is_some());
    }
    for (table, counts) in [(third, true), (fourth.clone(), false)] {
        let table = fixture.play(table, "a1 h4").await;
        let ended = fixture.club.resign(member(1), at(&table)).await.unwrap();
        assert_eq!(ended.rated_order().is_some(), counts);
    }
    fixture.wait(DAY);
    assert!(fixture.club.rematch(member(1), fourth.key).await.unwrap().is_rated());
}
