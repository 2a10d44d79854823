use super::*;

pub async fn ranked(fixture: &Fixture, period: Period, season: Option<u32>) -> Vec<RankedMember> {
    let ranking = Ranking { game: Banqi, preset: None, period, season };
    fixture.club.leaderboard(member(1), ranking, 0).await.unwrap().standings.page
}

#[tokio::test]
async fn a_voided_game_leaves_everything_as_if_it_had_never_been_played() {
    let (with, without) = (Fixture::new().await, Fixture::new().await);
    let mut last = Vec::new();
    for (fixture, games) in
        [(&with, &[[1, 2], [4, 2], [2, 3], [3, 1]][..]), (&without, &[[1, 2], [2, 3], [3, 1]])]
    {
        let mut table = None;
        for pair in games {
            table = Some(fixture.beat("", *pair).await);
        }
        last.extend(table);
    }
    assert!(with.club.void(member(9), 2).await.unwrap());
    let voided = with.club.look(member(9), Target::Number(Some(2)), Intent::Study).await.unwrap();
    assert_eq!((voided.stage(), voided.winner()), (Stage::Finished(Ending::Voided), None));
    for period in [Period::All, Period::Day] {
        assert_eq!(ranked(&with, period, None).await, ranked(&without, period, None).await);
    }
    assert_eq!(
        with.latest(&last[0]).await.rating_change(MemberId(3)),
        last[1].rating_change(MemberId(3))
    );
    assert!(with.club.profile(member(4), MemberId(4), 0).await.unwrap().rivals.is_empty());
    assert_eq!(refusal(with.club.void(member(9), 2).await), "admin-no-result");
}

#[tokio::test]
async fn voiding_an_old_game_leaves_todays_tally_alone() {
    let fixture = Fixture::new().await;
    fixture.beat("", [1, 2]).await;
    fixture.wait(DAY);
    fixture.beat("", [1, 2]).await;
    fixture.club.void(member(9), 1).await.unwrap();
    assert_eq!(ranked(&fixture, Period::Day, None).await[0].results.wins, 1);
    assert_eq!(ranked(&fixture, Period::Month, None).await[0].results.wins, 1);
}

#[tokio::test]
async fn an_aborted_game_counts_for_nothing() {
    let fixture = Fixture::new().await;
    fixture.play(fixture.start(invitation(Banqi, ""), [1, 2]).await, "a1 a2").await;
    assert_eq!(refusal(fixture.club.void(member(9), 1).await), "admin-no-result");
    assert_eq!(
        fixture.club.abort(member(9), 1).await.unwrap().stage(),
        Stage::Finished(Ending::Stopped)
    );
    assert_eq!(ranked(&fixture, Period::All, None).await, []);
    assert_eq!(refusal(fixture.club.abort(member(9), 1).await), "admin-already-over");
    let elsewhere = Caller { guild: GuildId(2), ..member(9) };
    assert_eq!(refusal(fixture.club.abort(elsewhere, 1).await), "table-no-such");
}

#[tokio::test]
async fn an_excluded_member_leaves_no_gap_and_can_come_back() {
    let fixture = Fixture::new().await;
    fixture.beat("", [1, 2]).await;
    for (excluded, expected) in [(true, &[(1, 2)][..]), (false, &[(1, 1), (2, 2)])] {
        fixture.club.exclude(member(9), MemberId(1), excluded).await.unwrap();
        for period in [Period::All, Period::Week] {
            let page = ranked(&fixture, period, None).await;
            assert_eq!(page.iter().map(|it| (it.place, it.member.0)).collect::<Vec<_>>(), expected);
        }
    }
}

#[tokio::test]
async fn a_new_season_starts_fresh_and_keeps_the_old() {
    let fixture = Fixture::new().await;
    fixture.beat("", [1, 2]).await;
    let old = ranked(&fixture, Period::All, None).await;
    assert_eq!(fixture.club.start_season(member(9)).await.unwrap(), 2);
    assert_eq!(ranked(&fixture, Period::Week, None).await, []);
    fixture.beat("", [2, 1]).await;
    let new = ranked(&fixture, Period::All, None).await;
    assert_eq!((new[0].member, new[0].rating), (MemberId(2), old[0].rating));
    assert_eq!(ranked(&fixture, Period::All, Some(1)).await, old);
}
