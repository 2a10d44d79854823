//! What a release has stored must open, whole, in every later one. Add fixtures; change none.
//!
//! They were made in the sandbox, whose server, channels and members have fixed ids.

use std::path::Path;

use qipan::sandbox::{Id, StandIn};
use sha2::{Digest, Sha256};

use crate::bot::{Bot, output, qipan};
use crate::database::Database;
use crate::server::{private, public, settled, updated};

const SANDBOX: Id = 910_000_000_000_000_000;
const DATABASE: &[u8] = include_bytes!("../fixtures/format-1.db");
const RECORD: &str = include_str!("../fixtures/format-1.pgn");

async fn copy_of_fixture() -> Database {
    let database = Database::sqlite();
    std::fs::write(database.path().unwrap(), DATABASE).unwrap();
    // By now these are overdue. The bot would find their messages gone, since the stand-in is
    // new, and replace the controls that are tried here.
    database.execute("UPDATE games SET due_at = NULL").await;
    database
}

async fn finds_everything(discord: &StandIn) {
    let member = |member, channel| discord.actor(SANDBOX + member, SANDBOX + channel);
    let [mei, ren, ada, tom] = [101, 102, 103, 104].map(|id| member(id, 1));
    let steps_and_deal = |record: &str| record.split_once("[TimeControl").unwrap().1.to_owned();
    let export = private(&mei.command("export", &[("table", "1")]).await);
    let exported = str::from_utf8(&export.attachments[0].bytes).unwrap();
    assert_eq!(steps_and_deal(exported), steps_and_deal(RECORD));

    // Controls that the release sent still play, in a live Hasami game and a Banqi game.
    let board = public(&mei.command("leaderboard", &[("game", "banqi")]).await);
    assert!(board.content.contains(&format!("<@{}> **1662?** · 1W 0D 0L", mei.member)));
    let captured = mei.press(&board, "t:384026c92f8ccc6d:1a2ab8ce735:step.c2-c5").await;
    assert!(updated(&captured).content.contains("c2-c5"));
    let board = public(&ada.command("profile", &[]).await);
    let flipped = tom.select(&board, "t:52e950d7553cd023:1a2ab8ce774:menu.0", "step.a3").await;
    assert!(updated(&flipped).content.contains("flipped on a3"));

    let table = public(&member(102, 2).command("play", &[("game", "hasami")]).await);
    assert!(table.content.contains("capture,size=8") && table.content.contains("1 day a step"));
    let standings = member(101, 4).command("tournament standings", &[]).await.text();
    assert!(standings.contains("Round 1 of 2") && standings.contains("`#3`"), "{standings}");
    assert!(private(&ren.command("preferences", &[]).await).content.contains("high contrast"));
    assert!(private(&tom.command("games", &[]).await).content.contains("Table 5"));
    let data = settled(ada.command("privacy export", &[]).await).await;
    let data: serde_json::Value = serde_json::from_slice(&data.attachments[0].bytes).unwrap();
    assert_eq!(data["streaks"][0]["length"], 1);
}

async fn serves(database: &Database, folder: &Path) {
    let discord = qipan::sandbox::open(0).await.unwrap();
    let _bot = Bot::start(&discord, folder, &[("DATABASE_URL", database.url())]).await;
    finds_everything(&discord).await;
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_its_games_go_on() {
    serves(&copy_of_fixture().await, tempfile::tempdir().unwrap().path()).await;
}

#[tokio::test]
async fn a_database_of_format_1_moves_to_postgres_and_back() {
    let Some(postgres) = Database::postgres_or_skip().await else { return };
    let (folder, restored) = (tempfile::tempdir().unwrap(), Database::sqlite());
    let run = async |on: &Database, args: [&str; 2]| {
        let mut command = qipan(folder.path());
        command.env("DATABASE_URL", on.url()).args(args);
        let output = output(command).await;
        assert!(output.status.success(), "{output:?}");
    };
    run(&copy_of_fixture().await, ["copy-db", postgres.url()]).await;
    run(&postgres, ["backup", restored.path().unwrap().to_str().unwrap()]).await;
    serves(&postgres, folder.path()).await;
    serves(&restored, folder.path()).await;
}

#[test]
fn a_record_of_format_1_replays() {
    let record = qipan::rules::record::records(RECORD).next().unwrap();
    assert_eq!(record.replay().unwrap().steps().len(), 6);
    assert!(record.reveals_deal() && record.tag("Second") == Some("Mei"));
}

/// The fixture holds the hash of SQLite's, and would be refused if that one changed.
#[test]
fn the_released_postgres_migration_is_unedited() {
    let hash = Sha256::digest(include_bytes!("../../migrations/postgres/0001_games.sql"));
    assert_eq!(hex::encode(&hash[..8]), "8200d940c041147d");
}
