//! serenity's real client understands everything that the stand-in sends.

use qipan::sandbox::{Config, Response};
use serenity::all::{
    ChannelId, ClientBuilder, Command, CommandOptionType as Kind, Context, CreateActionRow,
    CreateAttachment, CreateAutocompleteResponse, CreateButton, CreateCommand, CreateCommandOption,
    CreateEmbed, CreateInteractionResponse as Reply, CreateInteractionResponseMessage as Body,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, EventHandler, GatewayIntents,
    Guild, HttpBuilder, Interaction, Permissions, ResolvedValue,
};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::harness::{Harness, relaxed};
use crate::common::openapi;

struct EchoBot(UnboundedSender<String>);

fn board(content: String) -> Body {
    let options = vec![CreateSelectMenuOption::new("First", "1")];
    let select = CreateSelectMenu::new("pick", CreateSelectMenuKind::String { options });
    let buttons = vec![CreateButton::new("go").label("Go").emoji('🎲')];
    Body::new()
        .content(content)
        .embed(CreateEmbed::new().title("Board").image("attachment://board.png"))
        .add_file(CreateAttachment::bytes(*b"pixels", "board.png").description("A board"))
        .components(vec![CreateActionRow::SelectMenu(select), CreateActionRow::Buttons(buttons)])
}

#[serenity::async_trait]
impl EventHandler for EchoBot {
    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.0.send(guild.name).expect("the test is listening");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let sent = match interaction {
            Interaction::Command(command) => {
                let options = command.data.options();
                let ResolvedValue::SubCommand(options) = &options[0].value else { return };
                let words = options.iter().map(|option| match option.value {
                    ResolvedValue::User(user, _) => format!("{} {}", user.name, user.bot),
                    ref other => format!("{other:?}"),
                });
                let said = words.collect::<Vec<_>>().join(", ");
                command.create_response(&context, Reply::Message(board(said))).await
            }
            Interaction::Autocomplete(typing) => {
                let typed = typing.data.autocomplete().map_or("", |option| option.value);
                let choices = CreateAutocompleteResponse::new().add_string_choice(typed, "value");
                typing.create_response(&context, Reply::Autocomplete(choices)).await
            }
            Interaction::Component(tap) => {
                let said = format!("{:?} on {} rows", tap.data.kind, tap.message.components.len());
                tap.create_response(&context, Reply::UpdateMessage(board(said))).await
            }
            _ => return,
        };
        sent.expect("the response is accepted");
    }
}

fn command() -> CreateCommand {
    let option = |kind, name: &str| CreateCommandOption::new(kind, name, "Something");
    let start = option(Kind::SubCommand, "start")
        .add_sub_option(option(Kind::Integer, "size").add_int_choice("large", 1))
        .add_sub_option(option(Kind::User, "with"))
        .add_sub_option(option(Kind::String, "note").set_autocomplete(true));
    let toy = CreateCommand::new("toy").description("A toy");
    toy.default_member_permissions(Permissions::SEND_MESSAGES).add_option(start)
}

#[tokio::test]
async fn serenity_connects_and_answers_every_kind_of_interaction() {
    let harness = Harness::with(Config { check: openapi::check(), ..relaxed() }).await;
    let Harness { stand_in, ann, .. } = &harness;
    // With its rate limiter on, serenity ignores the proxy and calls Discord.
    let http = HttpBuilder::new(stand_in.token()).proxy(stand_in.url()).ratelimiter_disabled(true);
    let http = http.client(harness.http.clone()).build();
    let gateway = http.get_bot_gateway().await.unwrap().url;
    http.set_application_id(http.get_current_application_info().await.unwrap().id);
    assert!(http.get_current_user().await.unwrap().bot);
    assert!(http.get_channel(ChannelId::new(harness.channel)).await.unwrap().guild().is_some());
    Command::set_global_commands(&http, vec![command()]).await.unwrap();
    let (sender, mut guilds) = mpsc::unbounded_channel();
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS);
    let mut client = client.event_handler(EchoBot(sender)).await.unwrap();
    *client.ws_url.lock().await = gateway;
    tokio::spawn(async move { client.start().await });
    stand_in.wait_ready().await.unwrap();
    assert_eq!(
        tokio::time::timeout(super::harness::TIMEOUT, guilds.recv()).await.unwrap().unwrap(),
        "club"
    );

    let robot = stand_in.add_bot_member("robot").to_string();
    let answer = ann.command("toy start", &[("size", "large"), ("with", &robot)]).await;
    let message = answer.message.unwrap();
    assert_eq!(message.content, "Integer(1), robot true");
    assert_eq!(message.attachments[0].bytes, "pixels");
    assert_eq!(message.attachments[0].alt, "A board");

    let answer = ann.autocomplete("toy start", &[("note", "ab")], "note").await;
    assert_eq!(answer.choices[0].name, "ab");
    assert_eq!(ann.tap(&message, "Go").await.text(), "Button on 2 rows\nBoard");

    stand_in.drop_gateway(true);
    let updated = ann.tap(&message, "First").await.message.unwrap();
    assert_eq!(updated.content, r#"StringSelect { values: ["1"] } on 2 rows"#);
    assert_eq!((updated.id, updated.edits, updated.attachments.len()), (message.id, 2, 1));
    assert_eq!((stand_in.identifies(), stand_in.resumes()), (1, 1));

    let thread = stand_in.actor(ann.member, stand_in.add_thread(harness.channel, "thread"));
    for place in [thread, stand_in.dm(ann.member)] {
        assert_eq!(place.command("toy start", &[]).await.response, Response::Message);
    }
    assert_eq!(stand_in.violations(), []);
}
