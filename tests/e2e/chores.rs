//! Long work: re-ratings and deletions that outlive their process, and exports of several files.

use std::fmt::Write;

use qipan::sandbox::permissions;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::server::{Server, settled};
use crate::common::history::copies_of_first_game;

#[tokio::test]
async fn a_re_rating_and_a_deletion_are_finished_after_a_kill() {
    let mut server = Server::start().await;
    server.finished_game().await;
    let bob = server.bob.member.to_string();
    server.database.execute(&copies_of_first_game(3000, [&bob, "1 + n % 300"])).await;
    server.discord.grant(server.cat.member, permissions::MANAGE_GUILD);
    let answer = settled(server.cat.command("admin void", &[("table", "1")]).await).await;
    assert!(answer.content.contains("follow shortly"), "{}", answer.content);
    server.bot.kill();
    let erasure = format!("INSERT INTO erasures VALUES ({}, {bob}, -1)", server.guild);
    server.database.execute(&erasure).await;

    server.restart().await;
    let chores = "SELECT (SELECT COUNT(*) FROM reratings) + (SELECT COUNT(*) FROM erasures)";
    server.count_becomes(chores, 0).await;
    let played = "SELECT wins + draws + losses FROM ratings WHERE member_id = -1";
    assert_eq!(server.database.number(played).await, 3000);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM ratings").await, 301);
}

#[tokio::test]
async fn an_export_too_large_for_one_file_comes_whole_in_parts() {
    let server = Server::start().await;
    server.finished_game().await;
    // Random times are the quickest way to 10 MB that cannot be compressed.
    let (mut rng, mut times) = (StdRng::seed_from_u64(1), String::new());
    for _ in 0..10_000 {
        write!(times, "{} ", rng.random::<u32>()).unwrap();
    }
    server.database.execute(&format!("UPDATE games SET step_times = '{times}'")).await;
    server
        .database
        .execute(&copies_of_first_game(249, [&server.bob.member.to_string(), "1"]))
        .await;

    let first = settled(server.bob.command("privacy export", &[]).await).await;
    let second = settled(server.bob.tap(&first, "Next part").await).await;
    assert!(second.button("Next part").is_none() && second.content.contains("the last"));
    let mut tables = Vec::new();
    for (message, name) in [(first, "qipan-data-1.json.gz"), (second, "qipan-data-2.json")] {
        let file = &message.attachments[0];
        assert_eq!(file.filename, name);
        let mut room = vec![0; 32 << 20];
        let json = if file.bytes.starts_with(b"{") {
            &file.bytes[..]
        } else {
            let gzip = zlib_rs::InflateConfig { window_bits: 31 };
            let (json, code) = zlib_rs::decompress_slice(&mut room, &file.bytes, gzip);
            assert_eq!(code, zlib_rs::ReturnCode::Ok);
            json
        };
        let data: Value = serde_json::from_slice(json).unwrap();
        tables.extend(data["games"].as_array().unwrap().iter().map(|it| it["table"].clone()));
    }
    assert_eq!(tables, (1..=250).map(Value::from).collect::<Vec<_>>());
}
