//! The pad: a private button for every square.

use qipan::rules::{Game, Square, Step};
use qipan::sandbox::{Actor, Control, Effect, Fault, Message, Response, Route};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::server::{
    Board, Server, TIMEOUT, exported, private, public, refused, under_more, updated,
};

fn button(pad: &Message, square: Square) -> &Control {
    &pad.rows[usize::from(square.file())].components[usize::from(square.rank())]
}

fn on<'a>(pad: &'a Message, square: &str) -> &'a Control {
    button(pad, Square::parse(square).unwrap())
}

fn has_emojis(pad: &Message) -> bool {
    pad.buttons().all(|button| button.emoji.is_some() && button.label.is_empty())
}

fn has_labels(pad: &Message) -> bool {
    pad.buttons().all(|button| button.emoji.is_none() && button.label.chars().count() == 2)
}

/// The revision that its buttons were made for.
fn revision(pad: &Message) -> i64 {
    i64::from_str_radix(on(pad, "a1").custom_id.split(':').nth(2).unwrap(), 16).unwrap()
}

impl Server {
    /// Taps a square, and returns the pad once it is redrawn.
    async fn touch(&self, actor: &Actor, pad: &Board, square: &str) -> Board {
        let edits = self.discord.message(pad.id).unwrap().edits;
        let answer = actor.press(pad, &on(pad, square).custom_id).await;
        assert_eq!(answer.response, Response::DeferredUpdate);
        answer.follow_up(TIMEOUT).await.unwrap();
        self.message_when(pad.id, |it| it.edits > edits).await
    }

    async fn told_privately(&self, actor: &Actor, words: &str) -> Board {
        let is_wanted =
            |it: &Message| it.visible_to == Some(actor.member) && it.content.contains(words);
        self.posted(actor.channel, is_wanted).await
    }

    async fn pad_of(&self, actor: &Actor) -> Board {
        self.posted(actor.channel, |it| it.components_v2 && it.visible_to == Some(actor.member))
            .await
    }

    async fn pad_with_emojis(&self, actor: &Actor) -> Board {
        let mut pad = None;
        super::server::eventually("the emojis are uploaded", async || {
            has_emojis(pad.insert(private(&actor.command("board", &[("pad", "true")]).await)))
        })
        .await;
        pad.unwrap()
    }
}

/// A capture if there is one.
fn choose(game: &Game, rng: &mut StdRng) -> Step {
    let legal = game.legal();
    let capture = legal.iter().find(|step| game.position().captures(**step) > 0);
    *capture.or(legal.choose(rng)).unwrap()
}

#[tokio::test]
async fn a_whole_game_is_played_on_two_pads_and_the_board_follows() {
    let server = Server::start().await;
    let rules = [("game", "banqi"), ("rules", "tw,blind,chain,rush,quiet=10")];
    let board = server.game_in(server.channel, &rules).await;
    let players = [server.mover(&board), server.opponent(&board)];
    let pads =
        [server.pad_with_emojis(&players[0]).await, server.pad_with_emojis(&players[1]).await];
    assert!(
        pads[0].components_v2 && pads[0].rows.iter().map(|row| row.components.len()).eq([4; 8])
    );

    let (mut rng, mut latest) = (StdRng::seed_from_u64(1), revision(&pads[0]));
    let mut game = exported(&players[0]).await.1;
    while game.verdict().is_none() {
        let (seat, step) = (game.to_move() as usize, choose(&game, &mut rng));
        let mut pad = server.message_when(pads[seat].id, |pad| revision(pad) == latest).await;
        let chained = game.last_turn().last().and_then(qipan::rules::Effect::square);
        let squares = match step {
            Step::Flip(square) => vec![square],
            Step::Move { to, .. } if game.position().mid_turn() => vec![to],
            Step::Move { from, to } => vec![from, to],
            Step::Stop => vec![chained.unwrap()],
        };
        for square in squares {
            pad = server.touch(&players[seat], &pad, &square.to_string()).await;
        }
        (latest, game) = (revision(&pad), exported(&players[0]).await.1);
        assert!(game.steps().last().unwrap().step == step && has_emojis(&pad));
    }
    let result = server.message_when(board.id, |board| board.button("Rematch").is_some()).await;
    for (player, pad) in players.iter().zip(pads) {
        server.told_privately(player, result.content.lines().next().unwrap()).await;
        server.message_when(pad.id, |pad| pad.buttons().all(|button| button.disabled)).await;
    }
}

#[tokio::test]
async fn a_refusal_and_an_offer_are_new_messages() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let (mover, waiter) = (server.mover(&board), server.opponent(&board));
    let pad = private(&waiter.tap(&board, "Pad").await);
    server.touch(&waiter, &pad, "a1").await;
    server.told_privately(&waiter, "not your turn").await;

    updated(&under_more(&mover, &board, "Offer draw").await);
    let offer = server.told_privately(&waiter, "offers a draw").await;
    // The offer outlives its maker's step, and so does the answer to it.
    public(&mover.command("move", &[("move", "a1")]).await);
    assert!(updated(&waiter.tap(&offer, "Accept draw").await).content.contains("both agreed"));

    server.game("hasami").await;
    refused(&mover.command("board", &[("pad", "true")]).await, "has no pad");
}

#[tokio::test]
async fn a_stale_tap_plays_nothing_and_redraws_a_pad_whose_token_has_expired() {
    let server = Server::start().await;
    let board = server.game("banqi").await;
    let waiter = server.opponent(&board);
    let opened = waiter.tap(&board, "Pad").await;
    server.discord.expire_token(opened.interaction);
    let board = server.taps(board, &["a1"]).await;

    let pad = server.touch(&waiter, &private(&opened), "h4").await;
    assert!(on(&pad, "a1").style == Some(3) && exported(&waiter).await.1.steps().len() == 1);
    server.touch(&waiter, &pad, "h4").await;
    server.message_when(board.id, |board| board.content.contains("flipped on h4")).await;
}

#[tokio::test]
async fn a_pad_has_labels_until_its_emojis_are_uploaded_and_whenever_they_are_refused() {
    let mut server = Server::start().await;
    server.discord.inject(Fault::on(Route::Emojis, Effect::Fail { status: 500, code: 0 }));
    let board = server.game("banqi").await;
    let ann = server.ann.clone();
    assert!(has_labels(&private(&ann.tap(&board, "Pad").await)));
    server.logs("could not be uploaded", 1).await;
    server.discord.clear_faults();
    let pad = server.pad_with_emojis(&ann).await;
    assert_eq!(server.discord.emojis().len(), 16);

    let open = async || private(&ann.command("board", &[("pad", "true")]).await);
    server.discord.refuse_emojis(1);
    assert!(has_emojis(&*open().await));
    server.discord.refuse_emojis(2);
    assert!(has_labels(&*open().await));
    server.discord.refuse_emojis(2);
    assert!(has_labels(&*server.touch(&ann, &pad, "a1").await));

    server.discord.delete_emojis();
    server.pad_with_emojis(&ann).await;
    let uploads = |server: &Server| {
        server
            .discord
            .requests()
            .iter()
            .filter(|it| it.route == Route::Emojis && it.method == "POST")
            .count()
    };
    server.restart().await;
    server.pad_with_emojis(&ann).await;
    assert_eq!(uploads(&server), 2 * 16);
}

#[tokio::test]
async fn the_preference_opens_a_pad_for_host_and_guest_when_the_game_starts() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    for player in [ann, bob] {
        refused(&player.command("preferences", &[("pad", "true")]).await, "game: **on**");
    }
    let board = server.game("banqi").await;
    let pads = [server.pad_of(ann).await, server.pad_of(bob).await];
    assert!(pads.iter().all(|pad| pad.id > board.id));
    server.taps(board, &["a1", "b1"]).await;
    for pad in &pads {
        server
            .message_when(pad.id, |pad| {
                on(pad, "b1").style == Some(3) || on(pad, "b1").style == Some(1)
            })
            .await;
    }
    let messages = server.discord.messages(server.channel);
    assert_eq!(messages.iter().filter(|message| message.components_v2).count(), 2);
}

#[tokio::test]
async fn in_a_thread_the_preferred_pad_opens_with_the_first_tap() {
    let server = Server::start().await;
    public(&server.ann.with_all_commands().command("channel", &[("threads", "true")]).await);
    for player in [&server.ann, &server.bob] {
        private(&player.command("preferences", &[("pad", "true")]).await);
    }
    let table = public(&server.ann.command("play", &[("game", "banqi")]).await);
    updated(&server.bob.tap(&table, "Join").await);
    let board = server.posted(table.id, |message| !message.attachments.is_empty()).await;
    server.taps(board.clone(), &["a1"]).await;
    server.pad_of(&server.mover(&board)).await;
}
