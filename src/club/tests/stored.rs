//! Rows become types and back without a change, and what is unknown in them is an error.

use super::tournaments::started;
use super::*;
use crate::club::table::{ComputerTurn, Pings};
use crate::club::testing::database::Database;
use crate::rules::Seat;
use crate::store::{GameRow, TournamentRow};

fn is_unreadable<T>(outcome: &Result<T>, cause: &str) -> bool {
    matches!(outcome, Err(Error::Store(store::Error::Unreadable(why))) if why.contains(cause))
}

/// Reads a table, having checked that it would be written back as it is.
async fn read(fixture: &Fixture, id: TableId) -> Table {
    let stored = fixture.club.store.read().await.unwrap().game_by_id(id).await.unwrap().unwrap();
    let row = stored.row.clone();
    let table = Table::try_from(stored).unwrap();
    // These are derived for a row of an earlier format.
    let stored = |row| GameRow {
        position_revision: None,
        host_to_move: None,
        step_count: None,
        steps_length: None,
        charged: None,
        ..row
    };
    assert_eq!(stored(GameRow::from(&table)), stored(row));
    table
}

#[tokio::test]
async fn the_released_rows_are_written_back_as_they_were() {
    let database = Database::sqlite();
    let released = include_bytes!("../../../tests/fixtures/format-1.db");
    std::fs::write(database.path().unwrap(), released).unwrap();
    let fixture = Fixture::on(database).await;
    for id in 1..=5 {
        read(&fixture, TableId(id)).await;
    }
    let row = fixture.club.store.read().await.unwrap().tournament_by_id(TournamentId(1)).await;
    let tournament = fixture.club.tournament_by_id(TournamentId(1)).await.unwrap().unwrap();
    assert_eq!(Some(TournamentRow::from(&tournament)), row.unwrap());
}

#[tokio::test]
async fn released_spellings_keep_their_meaning() {
    let fixture = Fixture::new().await;
    let id = fixture.start(invitation(Hasami, ""), [1, 2]).await.id;
    let with = async |columns: &str| {
        fixture.database.execute(&format!("UPDATE games SET {columns}")).await;
        read(&fixture, id).await
    };
    for (text, proposal, by, declined) in [
        ("draw first open", Proposal::Draw, Seat::First, false),
        ("takeback second declined", Proposal::Takeback, Seat::Second, true),
    ] {
        let offer = with(&format!("offer = '{text}'")).await.offers().all().next();
        assert_eq!(offer, Some(Offer { proposal, by, declined }));
    }
    for (bits, pings) in [(0, Pings::NOBODY), (1, Pings::HOST), (2, Pings::GUEST), (3, Pings::BOTH)]
    {
        assert_eq!(with(&format!("pings = {bits}")).await.pings, pings);
    }
    assert_eq!(with("notices = 1").await.notice, Some(Notice::YourTurn));
    assert_eq!(with("notices = 2").await.notice, Some(Notice::Reminder));
    let awaiting = with("level = 2, think_at = revision + 7000").await.computer_turn;
    assert_eq!(awaiting, Some(ComputerTurn::AwaitingBoard));
    assert_eq!(with("think_at = 5").await.computer_turn, Some(ComputerTurn::ClaimableAt(5)));
    let endings = "rules resignation agreement length time aborted silence stopped voided cancelled declined expired";
    for (index, name) in endings.split(' ').enumerate() {
        let table = with(&format!("ended_at = 1, ending = '{name}'")).await;
        assert!(matches!(table.stage(), Stage::Finished(ending) if ending as usize == index));
    }
}

#[tokio::test]
async fn an_unknown_value_in_a_game_is_an_error_that_names_it() {
    let fixture = Fixture::new().await;
    for (columns, cause) in [
        ("ended_at = 1, ending = 'flood'", "unknown ending \"flood\""),
        ("ended_at = 1", "only one of ending and ended_at"),
        ("ending = 'time'", "only one of ending and ended_at"),
        ("level = 0", "unknown level 0"),
        ("level = 9", "unknown level 9"),
        ("level = 257", "unknown level 257"),
        ("think_at = 1", "has no level"),
        ("offer = 'truce first open'", "unknown offer"),
        ("offer = 'draw third open'", "unknown offer"),
        ("picked = 'here'", "unknown pick"),
        ("pings = 4", "unknown pings 4"),
        ("notices = 3", "unknown notices 3"),
        ("step_times = 'soon '", "step_times"),
    ] {
        let id = fixture.start(invitation(Hasami, ""), [1, 2]).await.id;
        fixture.database.execute(&format!("UPDATE games SET {columns} WHERE id = {id}")).await;
        assert!(is_unreadable(&fixture.club.table(id).await, cause), "{columns}");
    }
}

#[tokio::test]
async fn an_unknown_level_is_not_shown_as_beaten() {
    let fixture = Fixture::new().await;
    fixture.beat("", [1, 2]).await;
    fixture.database.execute("UPDATE games SET level = 9").await;
    assert!(is_unreadable(&fixture.club.profile(member(1), MemberId(1), 0).await, "level 9"));
}

#[tokio::test]
async fn a_tournament_with_an_unknown_value_is_an_error_and_leaves_the_schedule() {
    for (damage, cause) in [
        ("UPDATE tournaments SET format = 'knockout'", "unknown format \"knockout\""),
        ("UPDATE games SET ended_at = 1, ending = 'flood'", "unknown ending \"flood\""),
    ] {
        let fixture = Fixture::new().await;
        started(&fixture, Format::Swiss, &[1, 2]).await;
        fixture.database.execute(&format!("{damage}; UPDATE tournaments SET due_at = 1")).await;
        assert!(is_unreadable(&fixture.club.tournament(member(1), None).await, cause));
        fixture.run_due().await;
        assert_eq!(fixture.database.number("SELECT COUNT(due_at) FROM tournaments").await, 0);
    }
}

#[tokio::test]
async fn outbox_entries_keep_their_released_columns() {
    let (channel, table, message, queued_at) = (member(1).channel, TableId(1), MessageId(2), 3);
    let fixture = Fixture::new().await;
    for (entry, kind, subject, detail) in [
        (OutboxEntry::ShowBoard { channel, table, revision: Revision(4) }, "board", 1, 4),
        (OutboxEntry::Retire { channel, message, table }, "retire", 2, 1),
        (OutboxEntry::PostNotice { channel, table, queued_at }, "notice", 1, 3),
        (OutboxEntry::Delete { channel, message }, "delete", 2, 0),
        (OutboxEntry::PostResult { channel, table, queued_at }, "result", 1, 3),
        (
            OutboxEntry::Announce {
                channel,
                tournament: TournamentId(5),
                announcement: Announcement::Status,
                queued_at,
            },
            "standings",
            5,
            3,
        ),
    ] {
        let mut tx = fixture.club.store.write().await.unwrap();
        tx.queue(entry, 0).await.unwrap();
        tx.commit().await.unwrap();
        let sql = "SELECT kind, subject, detail FROM outbox";
        let stored = fixture.database.rows::<(String, i64, i64)>(sql).await;
        assert_eq!(stored, [(kind.to_owned(), subject, detail)]);
        assert_eq!(due_entries(&fixture).await, [entry]);
    }
}
