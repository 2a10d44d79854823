use super::*;

#[tokio::test]
async fn every_fixture_opens_at_the_start_with_first_moves_shared() {
    let fixture = Fixture::new().await;
    let players: Vec<_> = (1..=12).collect();
    started(&fixture, Format::League, &players).await;
    for _ in 0..5 {
        fixture.run_due().await;
    }
    let all = players.iter().flat_map(|&a| (a + 1..=12).map(move |b| [a, b]));
    assert_eq!(pairs(&fixture).await, all.collect::<Vec<_>>());
    let league = latest(&fixture).await;
    for player in players.into_iter().map(MemberId) {
        let firsts = league.games().iter().filter(|it| it.players[0] == player).count();
        assert!([5, 6].contains(&firsts), "{firsts}");
        assert_eq!(league.awaited_by(player), Some(Awaited::OwnGames(11)));
    }
}

#[tokio::test]
async fn it_sums_up_each_week_and_rules_on_what_is_unfinished_at_its_end() {
    let fixture = Fixture::new().await;
    let slow = Invitation { clock: "14d".parse().ok(), ..invitation(Banqi, "") };
    let plan = Plan { games: slow, days: Some(10), ..plan(Format::League) };
    started_as(&fixture, plan, &[1, 2, 3, 4]).await;
    beat(&fixture, [1, 2]).await;
    let under_way = fixture.play(game_of(&fixture, [1, 3]).await, "a1 b1").await;
    let unanswered = fixture.play(game_of(&fixture, [2, 3]).await, "a1").await;
    fixture.club.leave_tournament(member(4), None).await.unwrap();
    let mut heard = Vec::new();
    for day in 1..=10 {
        fixture.run_for(DAY).await;
        heard.extend(announcements(&fixture).await.into_iter().map(|it| (day, it)));
    }
    assert_eq!(heard, [(7, Announcement::Summary), (10, Announcement::Status)]);

    let expected = match unanswered.host().0 {
        2 => [(1, 1, 5), (2, 2, 4), (3, 3, 3), (4, 0, 0)],
        _ => [(1, 1, 5), (3, 2, 5), (2, 3, 2), (4, 0, 0)],
    };
    assert_eq!(table_of(&latest(&fixture).await), expected);
    fixture.club.resign(member(1), at(&under_way)).await.unwrap();
    assert_eq!(table_of(&latest(&fixture).await), expected);
}

#[tokio::test]
async fn it_ends_with_its_last_game_and_one_overlooked_game_costs_only_that() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::League, &[1, 2, 3]).await;
    let overlooked = fixture.show_turn(&game_of(&fixture, [2, 3]).await).await;
    beat(&fixture, [2, 1]).await;
    beat(&fixture, [3, 1]).await;
    fixture.run_for(DAY).await;
    fixture.run_for(MINUTE).await;
    let league = latest(&fixture).await;
    assert!(league.is_over());
    assert_eq!(table_of(&league)[1], (overlooked.player_to_move().0, 2, 2));
}

fn fit<T>(outcome: Result<T>) -> (&'static str, String) {
    let Err(Error::Refused(reason)) = outcome else { panic!("not refused") };
    (reason.key, reason.to_string())
}

#[tokio::test]
async fn a_field_that_would_pass_the_limits_is_refused_with_how_many_fit() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    let timed = Plan { starts: Some("in 1h".into()), ..plan(Format::League) };
    entered(&fixture, timed, &(1..=32).collect::<Vec<_>>()).await;
    assert!(fit(club.join_tournament(member(33), None).await).1.contains("Only 32 players"));

    for host in 101..=105 {
        fixture.start(invitation(Banqi, ""), [host, 100]).await;
    }
    assert!(fit(club.start_tournament(member(1), None, false).await).1.contains("Only 31 players"));
    fixture.run_for(HOUR).await;
    let waiting = latest(&fixture).await;
    assert_eq!(
        (waiting.stage, waiting.setback),
        (TournamentStage::Lobby, Some(Setback::NoRoom(31)))
    );
    assert_eq!(announcements(&fixture).await, [Announcement::Status]);
    club.leave_tournament(member(32), None).await.unwrap();
    assert_eq!(club.start_tournament(member(1), None, false).await.unwrap().setback, None);
    for _ in 0..30 {
        fixture.run_due().await;
    }
    assert_eq!(pairs(&fixture).await.len(), 31 * 30 / 2);
}

#[tokio::test]
async fn a_member_without_room_for_its_games_is_named() {
    let fixture = Fixture::new().await;
    for guest in 0..u64::from(MEMBER_RUNNING) - 1 {
        fixture.start(invitation(Banqi, ""), [3, 100 + guest]).await;
    }
    entered(&fixture, plan(Format::League), &[3, 1, 2]).await;
    let (key, text) = fit(fixture.club.start_tournament(member(3), None, false).await);
    assert!(key == "league-no-room-for" && text.contains("<@3>, only 2 players"), "{text}");
}
