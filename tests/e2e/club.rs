//! Notices, threads, private views, replays, tournaments, moderation and privacy.

use std::time::Duration;

use qipan::render::{Look, Pieces, Scene, Theme, board_png};
use qipan::sandbox::{Effect, Fault, Message, Response, Route, permissions};

use super::server::{
    Board, Server, TIMEOUT, exported, private, public, refused, settled, step_labels, under_more,
    updated,
};

impl Server {
    /// A short rated game of Hasami, which Bob resigns.
    pub async fn finished_game(&self) -> Board {
        self.taps(self.game("hasami").await, &["e2", "e5", "d8", "d5"]).await;
        public(&self.bob.command("resign", &[]).await)
    }
}

#[tokio::test]
async fn an_absent_player_is_told_once_and_then_loses_on_time() {
    let server = Server::start().await;
    let board = server.game_in(server.channel, &[("game", "banqi"), ("clock", "5+3")]).await;
    let board = server.taps(board, &["a1", "b1"]).await;
    assert!(board.content.contains("** (<t:"));
    server.let_pass(Duration::from_secs(100)).await;
    let notice =
        server.posted(server.channel, |message| message.content.contains("your turn")).await;
    assert!(
        notice.pinged == board.mentions()[..1] && notice.content.contains(&board.id.to_string())
    );

    server.let_pass(Duration::from_mins(5)).await;
    let ended = server.message_when(board.id, |board| board.content.contains("time ran out")).await;
    assert_eq!(ended.mentions()[0], board.mentions()[1]);
    server.message_is_deleted(notice.id).await;
    refused(
        &server.ann.command("play", &[("game", "banqi"), ("clock", "soon")]).await,
        "is not a clock",
    );
}

#[tokio::test]
async fn each_game_gets_a_thread_and_its_result_is_posted_in_the_channel() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    public(
        &ann.with_all_commands().command("channel", &[("threads", "true"), ("clock", "1d")]).await,
    );
    let table = public(&ann.command("play", &[("game", "banqi")]).await);
    assert!(table.content.contains("1 day a step"));
    server.discord.inject(Fault::on(Route::CreateThread, Effect::ApplyThenFail(502)).times(1));
    assert!(updated(&bob.tap(&table, "Join").await).rows.is_empty());

    let board = server.posted(table.id, |message| !message.attachments.is_empty()).await;
    assert_eq!(board.pinged.len(), 2);
    server.taps(board, &["a1", "b1"]).await;
    public(&server.in_channel(bob, table.id).command("resign", &[]).await);
    let is_named_result = |it: &Message| it.content.contains("wins") && it.named.len() == 2;
    let result = server.posted(server.channel, is_named_result).await;
    assert!(result.pinged.is_empty() && result.content.contains(&table.id.to_string()));

    // If Discord refuses the thread, the game is played in the channel.
    server
        .discord
        .inject(Fault::on(Route::CreateThread, Effect::Fail { status: 400, code: 160_006 }));
    public(&ann.command("play", &[("game", "hasami")]).await);
    public(&bob.command("join", &[]).await);
    let board = server.posted(server.channel, |message| !message.attachments.is_empty()).await;
    assert_eq!(board.pinged, [ann.member]);
}

#[tokio::test]
async fn a_private_view_has_the_members_look_and_side_and_can_be_played_on() {
    let server = Server::start().await;
    public(&server.ann.with_all_commands().command("channel", &[("theme", "dark")]).await);
    let board = server.game("hasami").await;
    let white = server.opponent(&board);
    let choices = [("theme", "contrast"), ("pieces", "letters"), ("text", "true")];
    assert!(
        private(&white.command("preferences", &choices).await).content.contains("high contrast")
    );
    let view = updated(&under_more(&white, &board, "My view").await);
    assert!(step_labels(&view).is_empty());

    let board = server.taps(board, &["e2", "e5"]).await;
    let view = server.message_when(view.id, |view| !step_labels(view).is_empty()).await;
    assert!(
        view.content.contains("Last: Black e2-e5") && view.content.contains("White: a8"),
        "{}",
        view.content
    );
    let game = exported(&white).await.1;
    let drawn = |theme, pieces, flipped| {
        board_png(&Scene {
            look: Look { theme, pieces, hides_badges: false },
            flipped,
            ..Scene::of(&game)
        })
    };
    assert!(view.attachments[0].bytes == drawn(Theme::Contrast, Pieces::Letters, true));
    assert!(board.attachments[0].bytes == drawn(Theme::Dark, Pieces::Characters, false));

    let picked = updated(&white.tap(&view, "d8").await);
    updated(&white.tap(&picked, "d5").await);
    assert!(updated(&white.tap(&view, "c8").await).content.contains("nothing was played"));
    let board = server.message_when(board.id, |board| board.content.contains("White d8-d5")).await;
    assert!(board.visible_to.is_none() && !board.content.contains("White: a8"));
}

#[tokio::test]
async fn a_takeback_and_a_rematch_are_agreed_by_tapping() {
    let server = Server::start().await;
    let board = server.taps(server.game("hasami").await, &["e2", "e5"]).await;
    let (black, white) = (server.opponent(&board), server.mover(&board));
    let asked = public(&black.command("takeback", &[]).await);
    refused(&black.tap(&asked, "Allow takeback").await, "already offered");
    let granted = updated(&white.tap(&asked, "Allow takeback").await);
    assert!(granted.mentions()[0] == black.member && granted.content.contains("Taken back: e2-e5"));

    let ended = public(&black.command("resign", &[]).await);
    let challenge = public(&black.tap(&ended, "Rematch").await);
    let again = public(&white.tap(&challenge, "Accept").await);
    assert!(
        again.mentions()[0] == white.member && again.content.contains("**0–1**"),
        "{}",
        again.content
    );
}

#[tokio::test]
async fn a_replay_animates_and_steps_through_a_game_or_an_uploaded_record() {
    let server = Server::start().await;
    let ended = server.finished_game().await;
    let cat = server.in_channel(&server.cat, server.discord.add_channel(server.guild, "elsewhere"));
    let record = exported(&server.ann).await.0.to_string().replace('\n', "\r\n");
    let upload = |text: &[u8]| server.discord.upload("game.pgn", text).to_string();
    for option in [("table", "1"), ("record", &upload(record.as_bytes()))] {
        let replay = settled(cat.command("replay", &[option]).await).await;
        assert!(replay.visible_to.is_some() && replay.attachments[0].bytes.starts_with(b"GIF89a"));
        let first = updated(&cat.tap(&replay, "Next").await);
        assert!(first.content.contains("Step 1 of 2") && first.content.contains("e2-e5"));
        assert!(
            updated(&cat.tap(&first, "End").await).attachments[0].bytes
                == ended.attachments[0].bytes
        );
    }
    for (text, reason) in [
        (&b"[Game \"hasami\"]\ne2-f5"[..], "line 2"),
        (b"", "Game tag"),
        (&vec![b' '; 300_000], "too large"),
    ] {
        refused(&cat.command("replay", &[("record", &upload(text))]).await, reason);
    }
}

#[tokio::test]
async fn the_variant_picker_saves_only_for_the_member_it_was_given_to() {
    let server = Server::start().await;
    let ann = server.ann.with_all_commands();
    let mut picker = private(&ann.command("variant set", &[("game", "banqi")]).await);
    assert!(picker.options().all(|(_, option)| !option.description.is_empty()));
    for label in ["chain", "rush", "taiwanese", "✓ rush"] {
        picker = updated(&ann.tap(&picker, label).await);
    }
    refused(&server.bob.tap(&picker, "Save").await, "no longer yours");
    assert!(public(&ann.tap(&picker, "Save").await).content.contains("**Taiwanese, chain**"));
    assert!(server.game("banqi").await.content.contains("Taiwanese, chain"));
}

#[tokio::test]
async fn the_picker_holds_every_house_rule_at_once() {
    let server = Server::start().await;
    let ann = server.ann.with_all_commands();
    let typed = [("game", "banqi"), ("rules", "台灣、炮暗吃、連吃，quiet=1000")];
    public(&ann.command("variant set", &typed).await);
    let mut picker = private(&ann.command("variant set", &[("game", "banqi")]).await);
    for label in ["rush=slide", "diagonal-horse=move", "fast-cannon", "repetition=no-chase"] {
        picker = updated(&ann.tap(&picker, label).await);
    }
    let saved = public(&ann.tap(&picker, "Save").await);
    assert!(
        saved.content.contains("sliding rush, diagonal horse moves, fast cannon"),
        "{}",
        saved.content
    );
}

#[tokio::test]
async fn a_tournament_pairs_its_rounds_within_the_rate_limit_and_survives_a_restart() {
    let mut server = Server::start().await;
    let round_break = Duration::from_hours(1);
    server.timing.set("round_break", round_break);
    server.timing.use_production(&["card_delay"]);
    let ann = server.ann.clone();
    let mut lobby =
        public(&ann.command("tournament create", &[("game", "hasami"), ("rounds", "2")]).await);
    let players: Vec<_> = (0..13)
        .map(|n| server.discord.actor(server.discord.add_member(&format!("P{n}")), server.channel))
        .collect();
    for player in &players {
        lobby = updated(&player.tap(&lobby, "Enter").await);
    }
    refused(&players[0].tap(&lobby, "Start").await, "manages the server");
    assert!(updated(&ann.tap(&lobby, "Start").await).content.contains("Round 1 of 2"));
    for round in ["round 1", "round 2"] {
        let boards = |discord: &qipan::sandbox::StandIn| {
            let mut boards = discord.messages(server.channel);
            boards.retain(|board| board.content.contains(round) && board.pinged.len() == 2);
            (boards.len() == 6).then_some(boards)
        };
        for board in server.discord.wait_for(boards, TIMEOUT).await.unwrap() {
            public(&server.opponent(&board).command("resign", &[]).await);
        }
        assert_eq!(server.discord.rate_limited(), 0);
        if round == "round 1" {
            server.count_becomes("SELECT COUNT(*) FROM outbox", 0).await;
            server.restart().await;
        }
        server.timing.advance(round_break);
    }
    let is_final = |it: &Message| it.content.contains("🏆") && it.content.contains("tie-break");
    let last = server.posted(server.channel, is_final).await;
    assert!(last.pinged.is_empty() && last.content.contains("**2**"));
}

#[tokio::test]
async fn moderators_void_limit_and_choose_the_language() {
    let server = Server::start().await;
    let (ann, cat) = (&server.ann, &server.cat);
    let ended = server.finished_game().await;
    assert!(matches!(
        cat.command("admin void", &[("table", "1")]).await.response,
        Response::NotSent(_)
    ));
    server.discord.grant(cat.member, permissions::MANAGE_GUILD);
    public(&cat.command("admin void", &[("table", "1")]).await);
    server.message_when(ended.id, |board| board.content.contains("voided")).await;

    let (running, only) =
        (server.game("banqi").await, server.discord.add_channel(server.guild, "only"));
    private(&cat.command("admin channels", &[("add", &only.to_string())]).await);
    refused(&ann.command("play", &[("game", "banqi")]).await, &format!("only in <#{only}>"));
    refused(&ann.tap(&ended, "Rematch").await, "only in");
    server.game_in(server.discord.add_thread(only, "inside"), &[("game", "banqi")]).await;

    public(&cat.command("admin language", &[("language", "Français")]).await);
    let board = server.taps(running, &["a1"]).await;
    assert!(board.content.contains("Rouge") && board.content.contains("Noir"), "{}", board.content);
    refused(&cat.tap(&board, "b1").await, "You are not playing");
    assert!(!private(&cat.with_locale("ja").tap(&board, "b1").await).content.is_ascii());
}

#[tokio::test]
async fn a_member_exports_and_then_deletes_their_data() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    server.finished_game().await;
    let games = async || {
        let file =
            settled(bob.command("privacy export", &[]).await).await.attachments[0].bytes.clone();
        serde_json::from_slice::<serde_json::Value>(&file).unwrap()["games"]
            .as_array()
            .unwrap()
            .len()
    };
    let asked = private(&bob.command("privacy delete", &[]).await);
    updated(&bob.tap(&asked, "Keep my data").await);
    assert_eq!(games().await, 1);
    updated(&bob.tap(&asked, "Yes, delete my data").await);
    assert_eq!(games().await, 0);
    let profile = public(&ann.command("profile", &[]).await).content.clone();
    assert!(profile.contains("Beat an anonymous player (+162)"), "{profile}");
    assert!(!exported(ann).await.0.to_string().contains(&bob.member.to_string()));

    server.discord.remove_bot(server.guild);
    server.count_becomes("SELECT COUNT(left_at) FROM servers", 1).await;
    server.discord.restore_bot(server.guild);
    server.count_becomes("SELECT COUNT(left_at) FROM servers", 0).await;
}
