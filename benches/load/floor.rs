//! The least that any serenity bot pays for a tap: a handler that answers with a fixed picture.

use std::process::Command;

use qipan::render::{Scene, board_png};
use qipan::rules::{Game, GameKind};
use qipan::sandbox::{Actor, Config, Message, StandIn};
use rand::seq::IndexedRandom;
use serenity::all::{
    ClientBuilder, Context, CreateAttachment, CreateCommand, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    Ready,
};

use crate::bot::Bot;
use crate::harness::{Board, posted};
use crate::players::{Arrivals, Taps, drive, tap_at_random};

/// With this set to a file, the benchmark's own binary is the baseline bot.
pub const PICTURE: &str = "QIPAN_FLOOR_PICTURE";

struct Handler(Vec<u8>);

#[serenity::async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, _: Ready) {
        let commands = vec![CreateCommand::new("post").description("Posts the picture")];
        serenity::all::Command::set_global_commands(context, commands).await.unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let picture = CreateAttachment::bytes(self.0.clone(), "board.png");
        let message = CreateInteractionResponseMessage::new().add_file(picture);
        let sent = match interaction {
            Interaction::Component(tap) => {
                tap.create_response(context, CreateInteractionResponse::UpdateMessage(message))
                    .await
            }
            Interaction::Command(command) => {
                command.create_response(context, CreateInteractionResponse::Message(message)).await
            }
            _ => Ok(()),
        };
        sent.unwrap();
    }
}

#[tokio::main]
pub async fn serve() {
    let [api, token, picture] =
        ["DISCORD_API_URL", "DISCORD_TOKEN", PICTURE].map(|name| std::env::var(name).unwrap());
    // serenity uses a proxy only without its rate limiter.
    let http = HttpBuilder::new(token).proxy(api).ratelimiter_disabled(true).build();
    let gateway = http.get_gateway().await.unwrap().url;
    let client = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = client.event_handler(Handler(std::fs::read(picture).unwrap())).await.unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}

pub struct Floor {
    pub bot: Bot,
    member: Actor,
    /// Real boards, so that it is sent interactions of the same size as qipan.
    boards: Vec<Message>,
}

impl Floor {
    /// Its picture has the mean size of these boards' pictures.
    pub async fn start(boards: &[Board]) -> Self {
        let size = boards.iter().map(|it| it.attachments[0].size).sum::<usize>() / boards.len();
        let mut png = board_png(&Scene::of(&Game::new(GameKind::Banqi.default_rules())));
        png.resize(size, 0);
        let picture = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&picture, png).unwrap();

        // Without a transcript the stand-in would forget a message that has no controls.
        let config = Config { keep_transcript: true, ..Config::for_load() };
        let discord = StandIn::start(config).await.unwrap();
        let channel = discord.add_channel(discord.add_guild("club"), "games");
        let member = discord.actor(discord.add_member("Member"), channel);
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.env_clear().env(PICTURE, picture.path());
        command.env("DISCORD_API_URL", discord.url()).env("DISCORD_TOKEN", discord.token());
        let bot = Bot(command.spawn().unwrap());
        discord.wait_ready().await.unwrap();

        let id = posted(&member.command("post", &[]).await).id;
        let boards = boards.iter().map(|it| Message { id, channel, ..Message::clone(it) });
        Self { bot, member, boards: boards.collect() }
    }

    pub async fn play(&self, count: usize, arrivals: Arrivals) -> Taps {
        let any_board = || self.boards.choose(&mut rand::rng()).unwrap();
        drive(count, arrivals, async || tap_at_random(&self.member, any_board()).await).await
    }
}
