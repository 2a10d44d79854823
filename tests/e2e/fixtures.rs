//! What a release has stored must work in every later one. Add fixtures; change none.
//!
//! They were made in the sandbox, whose server, channels and members have fixed ids. Format 1 has:
//!
//! | table | game | clock | players | state |
//! |---|---|---|---|---|
//! | 1 | Banqi | 3 days | Mei, Ren | won by Mei |
//! | 2 | Hasami Shogi | 5+3 | Mei, Ren | Mei has picked c2 |
//! | 3 | Banqi | none | Ada, Tom | Tom to move |
//! | 4 | Banqi | 3 days | Mei, Ada | round 1 of 2 of a tournament, Mei to begin |
//! | 5 | Banqi | 3 days | Tom, the computer | Tom to move |

use std::time::Duration;

use qipan::sandbox::{Actor, BOT, Id, Message};
use sha2::{Digest, Sha256};

use super::server::{Board, Server, config, private, public, refused, settled, updated, version};
use crate::common::bot::{output, qipan};
use crate::common::database::Database;
use crate::common::timing::Timing;

const DATABASE: &[u8] = include_bytes!("../fixtures/format-1.db");
const RECORD: &str = include_str!("../fixtures/format-1.pgn");
/// The release's last heartbeat.
const STOPPED_AT: i64 = 1_798_174_473_404;

const SANDBOX: Id = 910_000_000_000_000_000;
const GENERAL: Id = SANDBOX + 1;
const GAMES: Id = SANDBOX + 2;
const CLUB: Id = SANDBOX + 4;
const MEI: Id = SANDBOX + 101;
const REN: Id = SANDBOX + 102;
const ADA: Id = SANDBOX + 103;
const TOM: Id = SANDBOX + 104;

/// Each table's channel and message.
const BOARDS: [(Id, Id); 5] = [
    (GENERAL, 1_585_883_403_947_868_160),
    (GENERAL, 1_585_883_404_111_446_016),
    (GENERAL, 1_585_883_404_577_013_760),
    (CLUB, 1_585_883_404_979_666_944),
    (GENERAL, 1_585_883_417_680_019_456),
];
const OTHER_MESSAGES: [(Id, Id); 2] = [(GENERAL, 1), (GENERAL, 2)];

fn copy_of_fixture() -> Database {
    let database = Database::sqlite();
    std::fs::write(database.path().unwrap(), DATABASE).unwrap();
    database
}

async fn run(on: &Database, args: [&str; 2]) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = qipan(folder.path());
    command.env("DATABASE_URL", on.url()).args(args);
    let output = output(command).await;
    assert!(output.status.success(), "{output:?}");
}

/// Moves it to PostgreSQL, if the tests run on that.
async fn on_either_database(sqlite: Database) -> Database {
    let Some(postgres) = Database::postgres().await else { return sqlite };
    run(&sqlite, ["copy-db", postgres.url()]).await;
    postgres
}

/// Starts the bot `downtime` after the release stopped, on a Discord that has the release's boards.
async fn upgrade(database: Database, downtime: Duration) -> Server {
    let discord = qipan::sandbox::open(config()).await.unwrap();
    for (channel, message) in BOARDS.into_iter().chain(OTHER_MESSAGES) {
        discord.add_message(channel, message);
    }
    let timing = Timing::new();
    timing.set("outage_after", Duration::from_hours(1));
    timing.set_clock(STOPPED_AT + downtime.as_millis() as i64);
    let players = [MEI, REN, ADA].map(|member| discord.actor(member, GENERAL));
    let server = Server::in_guild(discord, SANDBOX, players, database, timing, &[]);
    server.logs("connected as", 1).await;
    server
}

fn board_id(table: usize) -> Id {
    BOARDS[table - 1].1
}

impl Server {
    fn member(&self, member: Id) -> Actor {
        self.discord.actor(member, GENERAL)
    }

    fn board(&self, table: usize) -> Board {
        self.discord.message(board_id(table)).unwrap()
    }

    async fn board_says(&self, table: usize, words: &str) -> Board {
        self.message_when(board_id(table), |board| board.content.contains(words)).await
    }

    async fn notice_for(&self, member: Id, table: usize, words: &str) -> Board {
        let (channel, board) = BOARDS[table - 1];
        let is_wanted = |it: &Message| {
            it.pinged == [member]
                && it.content.contains(words)
                && it.content.contains(&board.to_string())
        };
        self.posted(channel, is_wanted).await
    }
}

async fn finds_everything(server: &Server) {
    let [mei, ren, ada, tom] = [MEI, REN, ADA, TOM].map(|id| server.member(id));
    let steps_and_deal = |record: &str| record.split_once("[TimeControl").unwrap().1.to_owned();
    let export = private(&mei.command("export", &[("table", "1")]).await);
    let exported = str::from_utf8(&export.attachments[0].bytes).unwrap();
    assert_eq!(steps_and_deal(exported), steps_and_deal(RECORD));
    let leaderboard = public(&mei.command("leaderboard", &[("game", "banqi")]).await);
    assert!(leaderboard.content.contains(&format!("<@{MEI}> **1662?** · 1W 0D 0L")));
    public(&ada.command("profile", &[]).await);

    // Controls that the release sent still play, in a live Hasami game and a Banqi game.
    let captured = mei.press(&server.board(2), "t:384026c92f8ccc6d:1a2ab8ce735:step.c2-c5").await;
    assert!(updated(&captured).content.contains("c2-c5"));
    let menu = "t:52e950d7553cd023:1a2ab8ce774:menu.0";
    let flipped = tom.select(&server.board(3), menu, "step.a3").await;
    assert!(updated(&flipped).content.contains("flipped on a3"));
    refused(&ada.select(&server.board(3), menu, "step.b3").await, "already changed");

    let table =
        public(&server.in_channel(&ren, GAMES).command("play", &[("game", "hasami")]).await);
    assert!(table.content.contains("Capture, 8×8") && table.content.contains("1 day a step"));
    let standings = server.in_channel(&mei, CLUB).command("tournament standings", &[]).await.text();
    assert!(standings.contains("Round 1 of 2") && standings.contains("`#3`"), "{standings}");
    assert!(private(&ren.command("preferences", &[]).await).content.contains("high contrast"));
    assert!(private(&tom.command("games", &[]).await).content.contains("Table 5"));
    let data = settled(ada.command("privacy export", &[]).await).await;
    let data: serde_json::Value = serde_json::from_slice(&data.attachments[0].bytes).unwrap();
    assert_eq!(data["streaks"][0]["length"], 1);
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_its_games_go_on() {
    let database = on_either_database(copy_of_fixture()).await;
    let server = upgrade(database, Duration::from_secs(20)).await;
    finds_everything(&server).await;
    let [mei, ada, tom] = [MEI, ADA, TOM].map(|id| server.member(id));

    let export = mei.press(&server.board(1), "t:80f48a91a049a24:1a2ab8ce6c4:export").await;
    assert!(private(&export).content.contains("The record of table 1"));
    let upload =
        ada.press(&server.discord.add_message(GENERAL, 3), "see:u:638de8472782ecc2:2:0").await;
    assert!(private(&upload).content.contains("Step 2 of 6"));

    let menu = "t:28b01dbda2e6b7b5:1a2ab8cf3d5:menu.0";
    assert_eq!(updated(&tom.select(&server.board(5), menu, "step.a1").await).mentions()[0], BOT);
    assert_eq!(server.board_says(5, ", then ").await.mentions()[0], TOM);

    let lobby = server.discord.add_message(CLUB, 4);
    let standings = ada.press(&lobby, "cup:2ad3245629c4d789:page.0").await;
    assert!(standings.text().contains("Round 1 of 2"), "{standings:?}");
    let question = ada.press(&server.board(4), "t:76a572eb9daceae8:1a2ab8ce7b9:ask-resign").await;
    updated(&ada.press(&private(&question), "t:76a572eb9daceae8:1a2ab8ce7b9:resign").await);
    assert_eq!(server.board_says(4, "resignation").await.mentions()[0], MEI);
    assert_eq!(second_round(&server).await, [MEI, REN]);
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

/// The two who are paired in the tournament's second round.
async fn second_round(server: &Server) -> Vec<Id> {
    let is_board = |it: &Message| it.content.contains("round 2") && it.pinged.len() == 2;
    let mut players = server.posted(CLUB, is_board).await.pinged.clone();
    players.sort_unstable();
    players
}

#[tokio::test]
async fn the_scheduler_runs_the_clocks_notices_and_tournament_of_format_1() {
    let database = on_either_database(copy_of_fixture()).await;
    let server = upgrade(database, Duration::from_hours(24)).await;
    let timing = &server.timing;
    // A game that came due before the bot had connected is looked at again after this long.
    timing.advance(Duration::from_secs(10));

    // The day of downtime is charged to nobody: boards get new deadlines, and keep their controls.
    for (table, controls) in [
        (2, (0x3840_26c9_2f8c_cc6d, 0x1a2_ab8c_e735)),
        (3, (0x52e9_50d7_553c_d023, 0x1a2_ab8c_e774)),
        (4, (0x76a5_72eb_9dac_eae8, 0x1a2_ab8c_e7b9)),
    ] {
        assert_eq!(version(&*server.board_says(table, "to move").await), Some(controls));
    }
    assert!(server.board(2).button("Back").is_some(), "the pick is kept");
    // Mei had 302,949 ms, and the release ran for 5,511 ms of her turn.
    let left = server.database.number("SELECT host_time FROM games WHERE number = 2").await;
    assert!((200_000..=302_949 - 5511).contains(&left), "{left}");

    timing.advance(Duration::from_secs(90));
    let notice = server.notice_for(MEI, 2, "your turn").await;
    server.notice_for(TOM, 3, "your turn").await;
    server.notice_for(MEI, 4, "your turn").await;

    timing.advance(Duration::from_mins(5));
    let lost = server.board_says(2, "time ran out").await;
    assert!(lost.mentions()[0] == REN && lost.content.contains("Ratings:"), "{}", lost.content);
    server.message_is_deleted(notice.id).await;

    // From here on the bot is up throughout.
    timing.reset();
    timing.advance(Duration::from_hours(60));
    server.notice_for(MEI, 4, "runs out").await;
    server.notice_for(TOM, 5, "runs out").await;

    timing.advance(Duration::from_hours(13));
    server.board_says(5, "a player never moved").await;
    assert_eq!(server.board_says(4, "time ran out").await.mentions()[0], ADA);
    assert_eq!(second_round(&server).await, [REN, ADA], "Mei never came, so she is withdrawn");

    // A first board's clock starts when its delivery is recorded.
    server.outbox_empties(CLUB).await;
    timing.advance(Duration::from_hours(28 * 24));
    server.board_says(3, "30 days of silence").await;
    server.posted(CLUB, |message| message.content.contains("wins the tournament")).await;
    assert!(!server.log().contains("ERROR"), "{}", server.log());
}

/// The fixture was made at rest. This adds work in flight, written as format 1 stores it.
const WORK_IN_FLIGHT: &str = "
    UPDATE games SET offer = 'draw first open' WHERE number = 3;
    UPDATE games SET notices = 1, due_at = 1798174770842 WHERE number = 2;
    UPDATE games SET message_id = NULL, pings = 3 WHERE number = 4;
    UPDATE games SET steps = 'h4=P a1=R ', step_times = '72 50 ', due_at = NULL,
        think_at = revision + 7000 WHERE number = 5;
    INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts) VALUES
        ('board', 3, 1798174467956, 910000000000000001, 1798174474956, 0),
        ('board', 4, 1798174468025, 910000000000000004, 1798174468025, 2),
        ('notice', 2, 1798174473000, 910000000000000001, 1798174473000, 0),
        ('retire', 1, 1, 910000000000000001, 1798174473000, 0),
        ('delete', 2, 0, 910000000000000001, 1798174473000, 0),
        ('result', 1, 1798174467780, 910000000000000002, 1798174473000, 0),
        ('standings', 1, 1798174468025, 910000000000000004, 1798174473000, 0)";

#[tokio::test]
async fn work_that_format_1_left_in_flight_is_finished() {
    let sqlite = copy_of_fixture();
    sqlite.execute(WORK_IN_FLIGHT).await;
    let server = upgrade(on_either_database(sqlite).await, Duration::from_secs(20)).await;

    server.message_is_deleted(OTHER_MESSAGES[0].1).await;
    server.message_is_deleted(OTHER_MESSAGES[1].1).await;
    server.notice_for(MEI, 2, "your turn").await;
    assert_eq!(server.posted(GAMES, |it| it.content.contains("wins")).await.mentions()[0], MEI);
    server.posted(CLUB, |message| message.content.contains("Round 1 of 2")).await;
    let first_board = server.posted(CLUB, |message| !message.attachments.is_empty()).await;
    assert_eq!(first_board.pinged, [MEI, ADA]);
    assert_eq!(server.board_says(5, ", then ").await.mentions()[0], TOM);

    let offered = server.message_when(board_id(3), |it| it.button("Accept draw").is_some()).await;
    let draw = "t:52e950d7553cd023:1a2ab8ce774:draw";
    refused(&server.member(TOM).press(&offered, draw).await, "already offered");
    let agreed = updated(&server.member(ADA).press(&offered, draw).await);
    assert!(agreed.content.contains("both agreed"));
    server.count_becomes("SELECT COUNT(*) FROM outbox", 0).await;
    assert!(!server.log().contains("ERROR") && !server.log().contains("WARN"), "{}", server.log());
}

#[tokio::test]
async fn a_database_of_format_1_moves_to_postgres_and_back() {
    let Some(postgres) = Database::postgres_or_skip().await else { return };
    let restored = Database::sqlite();
    run(&copy_of_fixture(), ["copy-db", postgres.url()]).await;
    run(&postgres, ["backup", restored.path().unwrap().to_str().unwrap()]).await;
    for database in [postgres, restored] {
        finds_everything(&upgrade(database, Duration::from_secs(20)).await).await;
    }
}

#[test]
fn a_record_of_format_1_replays() {
    let record = qipan::rules::record::records(RECORD).next().unwrap();
    assert_eq!(record.replay().unwrap().steps().len(), 6);
    assert!(record.reveals_deal() && record.tag("Second") == Some("Mei"));
}

/// The fixture holds the hash of SQLite's migration, and would be refused if that one changed.
#[test]
fn the_released_postgres_migration_is_unedited() {
    let hash = Sha256::digest(include_bytes!("../../migrations/postgres/0001_games.sql"));
    assert_eq!(hex::encode(&hash[..8]), "8200d940c041147d");
}
