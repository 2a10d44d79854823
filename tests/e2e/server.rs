//! A server with a few members and the bot in it, and the things that members do there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use qipan::Control;
use qipan::rules::Game;
use qipan::rules::record::{Record, records};
use qipan::sandbox::{Actor, Answer, Config, Id, Message, Response, StandIn};

use crate::bot::Bot;
use crate::database::Database;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

pub type Board = Arc<Message>;

pub struct Server {
    pub discord: StandIn,
    pub guild: Id,
    pub channel: Id,
    pub ann: Actor,
    pub bob: Actor,
    /// Watches.
    pub cat: Actor,
    pub bot: Bot,
    pub database: Database,
    pub folder: tempfile::TempDir,
    settings: Vec<(String, String)>,
}

impl Server {
    pub async fn start() -> Self {
        Self::with(Config::default(), &[]).await
    }

    pub async fn with(config: Config, settings: &[(&str, &str)]) -> Self {
        Self::on(Database::new().await, config, settings).await
    }

    pub async fn on(database: Database, config: Config, settings: &[(&str, &str)]) -> Self {
        let server = Self::launch(database, config, settings).await;
        server.discord.wait_ready().await.expect("the bot connects");
        server
    }

    /// Does not wait for the bot to connect.
    pub async fn launch(database: Database, config: Config, settings: &[(&str, &str)]) -> Self {
        let check = config.check.clone().or_else(crate::openapi::check);
        let discord = StandIn::start(Config { check, ..config }).await.unwrap();
        let guild = discord.add_guild("club");
        let channel = discord.add_channel(guild, "games");
        let [ann, bob, cat] =
            ["Ann", "Bob", "Cat"].map(|name| discord.actor(discord.add_member(name), channel));
        let folder = tempfile::tempdir().unwrap();
        let bot = Bot::spawn(&discord, folder.path(), &with_database(&database, settings));
        let settings = settings
            .iter()
            .map(|(name, value)| ((*name).to_owned(), (*value).to_owned()))
            .collect();
        Self { discord, guild, channel, ann, bob, cat, bot, database, folder, settings }
    }

    /// Kills the bot, if it still runs, and starts it again.
    pub async fn restart(&mut self) {
        self.bot.kill();
        let settings: Vec<_> =
            self.settings.iter().map(|(name, value)| (&**name, &**value)).collect();
        let settings = with_database(&self.database, &settings);
        self.bot = Bot::start(&self.discord, self.folder.path(), &settings).await;
    }

    /// Restarts the bot on another database.
    pub async fn move_to(&mut self, database: Database) {
        self.bot.kill();
        self.database = database;
        self.restart().await;
    }

    /// One more process, with the same database and log.
    pub fn another_bot(&self, settings: &[(&str, &str)]) -> Bot {
        Bot::spawn(&self.discord, self.folder.path(), &with_database(&self.database, settings))
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("bot.log")).unwrap()
    }

    /// The same member somewhere else.
    pub fn moved(&self, actor: &Actor, channel: Id) -> Actor {
        self.discord.actor(actor.member, channel)
    }

    /// The player to move, who is the first mention.
    pub fn mover(&self, board: &Message) -> Actor {
        self.discord.actor(board.mentions()[0], board.channel)
    }

    pub fn waiter(&self, board: &Message) -> Actor {
        self.discord.actor(board.mentions()[1], board.channel)
    }

    /// Ann opens a table in a channel with these options, and Bob joins it.
    pub async fn game_in(&self, channel: Id, options: &[(&str, &str)]) -> Board {
        let table = public(&self.moved(&self.ann, channel).command("play", options).await);
        public(&self.moved(&self.bob, channel).tap(&table, "Join").await)
    }

    pub async fn game(&self, game: &str) -> Board {
        self.game_in(self.channel, &[("game", game)]).await
    }

    /// Taps these labels, each as the player to move.
    pub async fn taps(&self, mut board: Board, labels: &[&str]) -> Board {
        for label in labels {
            board = updated(&self.mover(&board).tap(&board, label).await);
        }
        board
    }

    /// A message, once it is as wanted.
    pub async fn once(&self, id: Id, is_ready: impl Fn(&Message) -> bool) -> Board {
        let found = self
            .discord
            .wait_for(|discord| discord.message(id).filter(|message| is_ready(message)), PATIENCE);
        found.await.unwrap_or_else(|_| {
            panic!("{:?}", self.discord.message(id).map(|message| message.text()))
        })
    }

    /// The latest message in a channel that is as wanted, once there is one.
    pub async fn posted(&self, channel: Id, is_wanted: impl Fn(&Message) -> bool) -> Board {
        let find = |discord: &StandIn| {
            discord.messages(channel).into_iter().rfind(|message| is_wanted(message))
        };
        self.discord.wait_for(find, PATIENCE).await.expect("such a message")
    }
}

fn with_database<'a>(
    database: &'a Database,
    settings: &[(&'a str, &'a str)],
) -> Vec<(&'a str, &'a str)> {
    [&[("DATABASE_URL", database.url())], settings].concat()
}

/// Waits for something that the stand-in cannot see.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let (deadline, mut pause) = (Instant::now() + PATIENCE, Duration::from_millis(5));
    while !holds().await {
        assert!(Instant::now() < deadline, "waited in vain until {what}");
        tokio::time::sleep(pause).await;
        pause = (2 * pause).min(Duration::from_millis(200));
    }
}

/// Every test also checks that the bot kept to Discord's limits and its own promises.
impl Drop for Server {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            return eprintln!("{:#?}\n{log}", self.discord.violations());
        }
        assert!(self.discord.violations().is_empty(), "{:#?}\n{log}", self.discord.violations());
        assert!(!log.contains(self.discord.token()));
        assert!(self.discord.messages(self.channel).iter().all(|message| !message.pinged_many));
    }
}

/// An answer's message, even if it took so long that it was deferred.
pub async fn settled(answer: Answer) -> Board {
    answer.settled(PATIENCE).await.ok().flatten().unwrap_or_else(|| panic!("{answer:?}"))
}

#[track_caller]
pub fn public(answer: &Answer) -> Board {
    assert!(
        answer.response == Response::Message && !answer.is_private(),
        "{:?} {}",
        answer.response,
        answer.text()
    );
    answer.message.clone().unwrap()
}

#[track_caller]
pub fn private(answer: &Answer) -> Board {
    assert!(
        answer.response == Response::Message && answer.is_private(),
        "{:?} {}",
        answer.response,
        answer.text()
    );
    answer.message.clone().unwrap()
}

#[track_caller]
pub fn updated(answer: &Answer) -> Board {
    assert!(answer.response == Response::Update, "{:?} {}", answer.response, answer.text());
    answer.message.clone().unwrap()
}

/// A private answer that holds these words.
#[track_caller]
pub fn refused(answer: &Answer, words: &str) {
    let text = private(answer).text();
    assert!(text.contains(words), "{text}");
}

/// The key and revision of the table that a message shows.
pub fn version(message: &Message) -> Option<(i64, i64)> {
    message.controls().find_map(|control| match Control::parse(&control.custom_id)? {
        Control::Table { key, revision, .. } => Some((key.0, revision.0)),
        _ => None,
    })
}

/// The labels that pick a square or play a step.
pub fn step_labels(board: &Message) -> Vec<&str> {
    let labels = board
        .buttons()
        .map(|button| &*button.label)
        .chain(board.options().map(|(_, option)| &*option.label));
    let is_square = |word: &str| qipan::rules::Square::parse(word).is_some();
    labels.filter(|label| *label == "Stop" || label.split([' ', '-']).any(is_square)).collect()
}

/// The member's latest game in their channel, through `/export`.
pub async fn exported(actor: &Actor) -> (Record, Game) {
    let message = private(&actor.command("export", &[]).await);
    let record = records(str::from_utf8(&message.attachments[0].bytes).unwrap()).next().unwrap();
    let game = record.replay().unwrap();
    (record, game)
}
