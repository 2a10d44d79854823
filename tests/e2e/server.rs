//! A server with a few members and the bot in it, and the things that members do there.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use qipan::Control;
use qipan::rules::Game;
use qipan::rules::record::{Record, records};
use qipan::sandbox::{Actor, Answer, Config, Id, Message, RateLimits, Response, StandIn};

use crate::common::bot::Bot;
pub use crate::common::bot::TIMEOUT;
use crate::common::database::Database;
use crate::common::openapi;
use crate::common::timing::Timing;

pub type Board = Arc<Message>;

pub struct Server {
    pub discord: StandIn,
    pub guild: Id,
    pub channel: Id,
    pub ann: Actor,
    pub bob: Actor,
    /// A spectator.
    pub cat: Actor,
    pub bot: Bot,
    pub database: Database,
    pub timing: Timing,
    pub folder: tempfile::TempDir,
    settings: Vec<(String, String)>,
}

/// A stand-in that waits for answers as long as a test does, and whose rate limits reset soon.
pub fn config() -> Config {
    let limits = RateLimits { window: Duration::from_secs(1), ..RateLimits::default() };
    let check = openapi::check();
    Config { deadline: TIMEOUT, rate_limits: Some(limits), check, ..Config::default() }
}

impl Server {
    pub async fn start() -> Self {
        Self::with(config(), &[]).await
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
        let discord = StandIn::start(config).await.unwrap();
        let guild = discord.add_guild("club");
        let channel = discord.add_channel(guild, "games");
        let members =
            ["Ann", "Bob", "Cat"].map(|name| discord.actor(discord.add_member(name), channel));
        Self::in_guild(discord, guild, members, database, Timing::new(), settings)
    }

    /// The same, on a stand-in that has its server and members already.
    #[expect(clippy::assertions_on_constants, reason = "other tests can run in a release build")]
    pub fn in_guild(
        discord: StandIn,
        guild: Id,
        [ann, bob, cat]: [Actor; 3],
        database: Database,
        timing: Timing,
        settings: &[(&str, &str)],
    ) -> Self {
        assert!(cfg!(debug_assertions), "only a debug build lets a test set the bot's timing");
        let (channel, folder) = (ann.channel, tempfile::tempdir().unwrap());
        let bot = spawn_bot(&discord, folder.path(), &database, &timing, settings);
        let settings = settings.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Self { discord, guild, channel, ann, bob, cat, bot, database, timing, folder, settings }
    }

    /// Kills the bot, if it still runs, and starts it again.
    pub async fn restart(&mut self) {
        self.bot.kill();
        // On PostgreSQL the new process cannot tell that the old one's claims are dead.
        if self.database.path().is_none() {
            self.timing.expire_leases();
        }
        let settings: Vec<_> =
            self.settings.iter().map(|(name, value)| (&**name, &**value)).collect();
        let identifies = self.discord.identifies();
        self.bot = self.another_bot(&settings);
        self.discord.wait_ready_after(identifies).await.expect("the bot connects");
    }

    /// Discord's deadline and the bot's waits for its database become those of production.
    /// It takes a restart, since connection pools keep the time-outs that they began with.
    pub async fn restart_with_production_deadlines(&mut self) {
        self.timing.use_production(&["sqlite_write_timeout", "postgres_timeout", "warm_up"]);
        self.restart().await;
        self.use_production_deadline();
    }

    /// Discord waits three seconds for an answer, and the bot defers one in time for that.
    pub fn use_production_deadline(&self) {
        self.timing.use_production(&["defer_after", "claim_timeout"]);
        self.discord.set_deadline(Config::default().deadline);
    }

    pub fn reset_timing(&self) {
        self.timing.reset();
        self.discord.set_deadline(TIMEOUT);
    }

    /// Restarts the bot on another database.
    pub async fn move_to(&mut self, database: Database) {
        self.bot.kill();
        self.database = database;
        self.restart().await;
    }

    /// One more process, with the same database, timing and log.
    pub fn another_bot(&self, settings: &[(&str, &str)]) -> Bot {
        spawn_bot(&self.discord, self.folder.path(), &self.database, &self.timing, settings)
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("bot.log")).unwrap()
    }

    /// Waits until the log has these words at least `times` times.
    pub async fn logs(&self, words: &str, times: usize) {
        eventually(words, async || self.log().matches(words).count() >= times).await;
    }

    pub async fn count_becomes(&self, sql: &str, wanted: i64) {
        eventually(sql, async || self.database.number(sql).await == wanted).await;
    }

    /// Moves the clock on, once the bot has recorded that every turn was shown.
    pub async fn let_pass(&self, time: Duration) {
        self.count_becomes("SELECT COUNT(unshown_revision) FROM games", 0).await;
        self.timing.advance(time);
    }

    /// The same member in another channel.
    pub fn in_channel(&self, actor: &Actor, channel: Id) -> Actor {
        self.discord.actor(actor.member, channel)
    }

    /// The player to move, who is the first mention.
    pub fn mover(&self, board: &Message) -> Actor {
        self.discord.actor(board.mentions()[0], board.channel)
    }

    /// The player who is not to move.
    pub fn opponent(&self, board: &Message) -> Actor {
        self.discord.actor(board.mentions()[1], board.channel)
    }

    /// Ann opens a table in a channel with these options, and Bob joins it.
    pub async fn game_in(&self, channel: Id, options: &[(&str, &str)]) -> Board {
        let table = public(&self.in_channel(&self.ann, channel).command("play", options).await);
        public(&self.in_channel(&self.bob, channel).tap(&table, "Join").await)
    }

    pub async fn game(&self, game: &str) -> Board {
        self.game_in(self.channel, &[("game", game)]).await
    }

    /// Taps these labels, each as the player to move, who turns to the other half where they must.
    pub async fn taps(&self, mut board: Board, labels: &[&str]) -> Board {
        for label in labels {
            let mover = self.mover(&board);
            if let Some(turn) = other_half(&board).filter(|_| board.button(label).is_none()) {
                board = updated(&mover.tap(&board, turn).await);
            }
            board = updated(&mover.tap(&board, label).await);
        }
        board
    }

    /// A message, once it is as wanted.
    pub async fn message_when(&self, id: Id, is_ready: impl Fn(&Message) -> bool) -> Board {
        let found = self
            .discord
            .wait_for(|discord| discord.message(id).filter(|message| is_ready(message)), TIMEOUT);
        found.await.unwrap_or_else(|_| {
            panic!("{:?}", self.discord.message(id).map(|message| message.text()))
        })
    }

    pub async fn message_is_deleted(&self, id: Id) {
        self.discord.wait_until(|discord| discord.message(id).is_none(), TIMEOUT).await.unwrap();
    }

    /// The latest message in a channel that is as wanted, once there is one.
    pub async fn posted(&self, channel: Id, is_wanted: impl Fn(&Message) -> bool) -> Board {
        let find = |discord: &StandIn| {
            discord.messages(channel).into_iter().rfind(|message| is_wanted(message))
        };
        self.discord.wait_for(find, TIMEOUT).await.expect("such a message")
    }
}

fn spawn_bot(
    discord: &StandIn,
    folder: &Path,
    database: &Database,
    timing: &Timing,
    settings: &[(&str, &str)],
) -> Bot {
    let file = timing.file();
    let shared = [("DATABASE_URL", database.url()), ("QIPAN_TEST_TIMING", file.to_str().unwrap())];
    Bot::spawn(discord, folder, &[&shared, settings].concat())
}

/// Polls for something that the stand-in cannot see.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let (deadline, mut pause) = (Instant::now() + TIMEOUT, Duration::from_millis(5));
    while !holds().await {
        assert!(Instant::now() < deadline, "timed out waiting for: {what}");
        tokio::time::sleep(pause).await;
        pause = (2 * pause).min(Duration::from_millis(200));
    }
}

/// Every test also checks that the bot kept to Discord's limits, logged no token and pinged no
/// role or `@everyone`.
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
    answer.settled(TIMEOUT).await.ok().flatten().unwrap_or_else(|| panic!("{answer:?}"))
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
        .filter(|button| !button.disabled)
        .map(|button| &*button.label)
        .chain(board.options().map(|(_, option)| &*option.label));
    let is_square = |word: &str| qipan::rules::Square::parse(word).is_some();
    labels.filter(|label| *label == "Stop" || label.split([' ', '-']).any(is_square)).collect()
}

/// The label of the button that brings the other half of a board into view, if it is enabled.
pub fn other_half(board: &Message) -> Option<&str> {
    let button = board.buttons().find(|button| button.label.contains(['◀', '▶']))?;
    (!button.disabled).then_some(&*button.label)
}

/// The label of a red button, or of an option that captures.
pub fn capture_label(board: &Message) -> Option<&str> {
    let is_red = |label: &str| board.button(label).is_some_and(|button| button.style == Some(4));
    step_labels(board).into_iter().find(|label| is_red(label) || label.contains("takes"))
}

/// Opens More, and taps a button there.
pub async fn under_more(actor: &Actor, board: &Message, label: &str) -> Answer {
    actor.tap(&private(&actor.tap(board, "More").await), label).await
}

/// The member's latest game in their channel, through `/export`.
pub async fn exported(actor: &Actor) -> (Record, Game) {
    let message = private(&actor.command("export", &[]).await);
    let record = records(str::from_utf8(&message.attachments[0].bytes).unwrap()).next().unwrap();
    let game = record.replay().unwrap();
    (record, game)
}

/// The first private message that an answer is followed by.
pub async fn follow_up(answer: &Answer) -> Board {
    answer.follow_up(TIMEOUT).await.unwrap().unwrap()
}

pub fn labels(message: &Message) -> Vec<&str> {
    message.buttons().map(|button| &*button.label).collect()
}
