//! `/replay` of a file with several games, and one member's share of the replays.

use futures_util::future::select;
use qipan::sandbox::{Actor, Answer};

use super::server::{Board, Server, private, refused, updated};

fn game(steps: usize) -> String {
    let cycle = ["a2-a3", "a8-a7", "a3-a2", "a7-a8"].into_iter().cycle();
    let steps = cycle.take(steps).collect::<Vec<_>>().join(" ");
    format!("[Game \"hasami\"]\n[Site \"Zelda\"]\n[Round \"Zelda's\"]\n{steps} {{Zelda}} *\n")
}

const BAD: &str = "[Game \"hasami\"] e2-f5 *\n";

async fn upload(server: &Server, member: &Actor, text: &str) -> Answer {
    let file = server.discord.upload("games.pgn", text.as_bytes()).to_string();
    member.command("replay", &[("record", &file)]).await
}

fn games_in(list: &Board) -> Vec<&str> {
    let labels = list.options().map(|(_, option)| &*option.label);
    labels.filter(|label| label.starts_with("Game ")).collect()
}

#[tokio::test]
async fn a_member_chooses_any_game_of_a_file_even_after_a_restart() {
    let mut server = Server::start().await;
    let file: String = (1..=60).map(|number| game(number % 7)).collect();
    let list = private(&upload(&server, &server.ann, &file).await);
    assert!(list.content.contains("60 games") && games_in(&list).len() == 25);
    let kept = server.database.rows::<(String,)>("SELECT record FROM uploads").await;
    assert!(kept.len() == 1 && !kept[0].0.contains("Zelda"));

    server.restart().await;
    let ann = &server.ann;
    let second_page = updated(&ann.tap(&list, "Next").await);
    assert_eq!(games_in(&second_page)[0], "Game 26");
    let last_page = updated(&ann.tap(&second_page, "Games 51–60").await);
    assert_eq!(games_in(&last_page).len(), 10);
    for (label, end) in [("Game 60", "Step 4 of 4"), ("Game 51", "Step 2 of 2")] {
        let replay = private(&ann.tap(&last_page, label).await);
        assert!(replay.content.contains(label) && replay.attachments[0].bytes.starts_with(b"GIF"));
        assert!(updated(&ann.tap(&replay, "End").await).content.contains(end));
    }

    let menu = &last_page.selects().next().unwrap().custom_id;
    refused(&ann.select(&last_page, menu, "61").await, "/board");
    refused(&server.bob.tap(&last_page, "Game 52").await, "uploaded last");
    private(&upload(&server, ann, &game(1)).await);
    refused(&ann.tap(&last_page, "Game 52").await, "uploaded last");
}

#[tokio::test]
async fn a_files_bad_games_are_named_and_its_good_ones_keep_their_numbers() {
    let server = Server::start().await;
    let ann = &server.ann;
    let list =
        private(&upload(&server, ann, &[BAD, &game(1), &BAD.repeat(4), &game(2)].concat()).await);
    assert_eq!(games_in(&list), ["Game 2", "Game 7"]);
    for words in ["Game 1 goes wrong on line 1.", "Game 4 goes wrong on line 7.", "go wrong: 2."] {
        assert!(list.content.contains(words), "{}", list.content);
    }

    let only = private(&upload(&server, ann, &[BAD, &game(3)].concat()).await);
    assert!(only.content.contains("Game 1 goes wrong") && only.attachments.len() == 1);
    for (file, reason) in [
        (BAD.repeat(2), "line 1"),
        (game(0).repeat(1001), "at most 1000 games"),
        (game(5001), "at most 5000 steps"),
    ] {
        refused(&upload(&server, ann, &file).await, reason);
    }
    assert!(updated(&ann.tap(&only, "End").await).content.contains("Step 3 of 3"));
}

#[tokio::test]
async fn a_member_gets_one_replay_at_a_time() {
    let server = Server::start().await;
    // The first waits to store its upload.
    let (lock, file) = (server.database.lock().await, game(1));
    let [one, other] = [(); 2].map(|()| Box::pin(upload(&server, &server.ann, &file)));
    let (sooner, later) = select(one, other).await.factor_first();
    refused(&sooner, "One at a time");
    lock.close().await;
    assert_eq!(private(&later.await).attachments.len(), 1);
    assert_eq!(private(&upload(&server, &server.ann, &file).await).attachments.len(), 1);
}
