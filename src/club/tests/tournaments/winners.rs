use super::*;

/// Each member with a trophy, and its place.
async fn trophies(fixture: &Fixture) -> Vec<(i64, i64)> {
    let sql = "SELECT member_id, podium FROM entrants WHERE podium > 0 ORDER BY 1";
    fixture.database.rows(sql).await
}

#[tokio::test]
async fn a_bye_wins_nothing_for_one_who_leaves_or_never_plays() {
    for leaves in [true, false] {
        let fixture = Fixture::new().await;
        let rounds = (!leaves).then_some(1);
        started_as(&fixture, Plan { rounds, ..plan(Format::Swiss) }, &[1, 2, 3]).await;
        if leaves {
            fixture.club.leave_tournament(member(3), None).await.unwrap();
        }
        agree_draw(&fixture, [1, 2], "a1 b1").await;
        fixture.run_for(MINUTE).await;
        assert_eq!(trophies(&fixture).await, [(1, 1), (2, 1)]);
    }
}

#[tokio::test]
async fn there_is_no_trophy_when_no_game_was_played() {
    for (format, players) in
        [(Format::Swiss, &[1, 2][..]), (Format::Swiss, &[1, 2, 3]), (Format::League, &[1, 2])]
    {
        for is_aborted in [true, false] {
            let fixture = Fixture::new().await;
            started(&fixture, format, players).await;
            while !latest(&fixture).await.is_over() {
                for table in running(&fixture).await {
                    fixture.show_turn(&table).await;
                    if is_aborted {
                        fixture.club.abort(member(9), table.number).await.unwrap();
                    }
                }
                fixture.run_for(DAY).await;
            }
            assert_eq!(trophies(&fixture).await, []);
        }
    }
}

#[tokio::test]
async fn a_void_that_changes_the_podium_moves_the_trophy_and_replaces_the_post() {
    let fixture = Fixture::new().await;
    let club = &fixture.club;
    started(&fixture, Format::Arena, &[1, 2]).await;
    for pair in [[1, 2], [2, 1], [1, 2], [2, 1], [1, 2], [1, 2]] {
        beat(&fixture, pair).await;
        fixture.run_for(MINUTE).await;
    }
    fixture.run_for(HOUR).await;
    assert_eq!(announcements(&fixture).await, [Announcement::Status]);
    club.record_result_post(&latest(&fixture).await, MessageId(7)).await.unwrap();

    for (table, podium, heard) in [
        (6, [(1, 1), (2, 2)], &[][..]),
        (5, [(1, 1), (2, 1)], &[Announcement::Correction]),
        (1, [(1, 2), (2, 1)], &[Announcement::Correction]),
    ] {
        club.void(member(9), table).await.unwrap();
        assert_eq!(
            (&*trophies(&fixture).await, &*announcements(&fixture).await),
            (&podium[..], heard)
        );
    }
    club.record_result_post(&latest(&fixture).await, MessageId(8)).await.unwrap();
    let old = OutboxEntry::Delete { channel: member(1).channel, message: MessageId(7) };
    assert_eq!(due_entries(&fixture).await, [old]);
}

#[tokio::test]
async fn nothing_changes_the_standings_of_one_that_was_cancelled() {
    let fixture = Fixture::new().await;
    started(&fixture, Format::Swiss, &[1, 2, 3, 4, 5, 6]).await;
    let won = beat(&fixture, [1, 2]).await;
    let before = fixture.club.cancel_tournament(member(1), None, false).await.unwrap().standings();
    beat(&fixture, [3, 4]).await;
    fixture.show_turn(&game_of(&fixture, [5, 6]).await).await;
    fixture.run_for(2 * DAY).await;
    fixture.club.void(member(9), won.number).await.unwrap();
    assert!(running(&fixture).await.is_empty());
    assert_eq!(before[0].points, 2);
    assert_eq!(latest(&fixture).await.standings(), before);
}

#[tokio::test]
async fn a_forfeit_wins_a_place_only_for_one_who_was_there() {
    for (steps, podium) in [("", &[(1, 1)][..]), ("a1", &[(1, 1), (3, 1)])] {
        let fixture = Fixture::new().await;
        started(&fixture, Format::Arena, &[1, 2, 3, 4]).await;
        beat(&fixture, [1, 2]).await;
        fixture.play(game_of(&fixture, [3, 4]).await, steps).await;
        fixture.run_for(MINUTE).await;
        fixture.run_for(HOUR).await;
        assert_eq!(trophies(&fixture).await, podium);
    }
}
