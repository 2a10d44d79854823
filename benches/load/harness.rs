//! A stand-in, a database and the bot's processes.

use std::cell::Cell;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use qipan::rules::{GameKind, Rules};
use qipan::sandbox::{Actor, Answer, Config, Id, Message, RateLimits, StandIn};

use crate::bot::Bot;
use crate::database::Database;
use crate::meter;
use crate::players::{Players, tap_at_random};
use crate::seed::{self, Opening, Seat};

pub type Board = Arc<Message>;

/// The requests a second that the bot allows a member by default.
pub const MEMBER_RATE: u32 = 10;

pub struct Harness {
    pub discord: StandIn,
    pub bots: Vec<Bot>,
    pub database: Database,
    pub seats: Vec<Seat>,
    folder: tempfile::TempDir,
    /// Members and requests to Discord are held to their real rates.
    is_limited: bool,
    /// The games that seeded ones are copied from are played here.
    template_channel: Id,
    templates: Cell<usize>,
    next_number: Cell<usize>,
    /// Where the log after seeding starts. Seeding locks the database, which the bot logs.
    log_start: Cell<usize>,
}

/// How many there are of each. Every channel has ten pairs of players.
#[derive(Clone, Copy)]
pub struct Size {
    pub servers: usize,
    pub channels: usize,
    pub members: usize,
}

pub const LARGE: Size = Size { servers: 100, channels: 1000, members: 2000 };
pub const ONE_CHANNEL: Size = Size { servers: 1, channels: 1, members: 2 };
pub const ONE_SERVER: Size = Size { servers: 1, channels: 100, members: 1000 };

#[track_caller]
pub fn posted(answer: &Answer) -> Board {
    answer.message.clone().filter(|_| !answer.is_private()).unwrap_or_else(|| panic!("{answer:?}"))
}

/// Opens a table and has it joined.
pub async fn start_game(host: &Actor, guest: &Actor, rules: Rules) -> Board {
    let options = [("game", rules.game().id()), ("rules", &rules.to_string())];
    let table = posted(&host.command("play", &options).await);
    posted(&guest.tap(&table, "Join").await)
}

impl Harness {
    pub async fn on_sqlite(size: Size) -> Self {
        Self::start(Database::sqlite(), 1, size).await
    }

    /// With Discord's rate limits, and the bot's on each member.
    pub async fn with_limits(database: Database, size: Size) -> Self {
        let config = Config { rate_limits: Some(RateLimits::default()), ..Config::for_load() };
        Self::configured(database, config, size).await
    }

    /// Each process takes one shard.
    pub async fn start(database: Database, processes: u32, size: Size) -> Self {
        Self::configured(database, Config { shards: processes, ..Config::for_load() }, size).await
    }

    async fn configured(database: Database, config: Config, size: Size) -> Self {
        let (processes, is_limited) = (config.shards, config.rate_limits.is_some());
        let discord = StandIn::start(config).await.unwrap();
        let guilds: Vec<_> = (0..size.servers).map(|_| discord.add_guild("club")).collect();
        let places = guilds.iter().cycle().take(size.channels);
        let places: Vec<_> = places.map(|&it| (it, discord.add_channel(it, "games"))).collect();
        let members: Vec<_> = (0..size.members).map(|_| discord.add_member("Member")).collect();
        let seat = |(n, &(guild, channel)): (usize, _)| {
            let guest = n + 1 + n / size.members;
            Seat {
                guild,
                channel,
                host: members[n % size.members],
                guest: members[guest % size.members],
            }
        };
        let seats = places.iter().cycle().take(10 * size.channels).enumerate().map(seat).collect();
        let template_channel = discord.add_channel(discord.add_guild("templates"), "templates");
        let mut harness = Self {
            discord,
            bots: Vec::new(),
            database,
            seats,
            folder: tempfile::tempdir().unwrap(),
            is_limited,
            template_channel,
            templates: Cell::new(0),
            next_number: Cell::new(1000),
            log_start: Cell::new(0),
        };
        harness.start_bots(processes).await;
        harness
    }

    pub async fn start_bots(&mut self, processes: u32) {
        let identifies = self.discord.identifies();
        // A debug build would otherwise take the tests' time-outs.
        std::fs::write(self.folder.path().join("timing.json"), "{}").unwrap();
        self.bots = (0..processes).map(|shard| self.spawn_bot(shard, processes)).collect();
        self.discord.wait_ready_after(identifies).await.expect("the bot connects");
    }

    /// Does not wait for it to connect.
    pub fn spawn_bot(&self, shard: u32, shards: u32) -> Bot {
        let member_rate = if self.is_limited { MEMBER_RATE } else { 0 }.to_string();
        let settings = [
            ("DATABASE_URL", self.database.url()),
            ("QIPAN_SHARDS", &format!("{shard}/{shards}")),
            ("QIPAN_MEMBER_RATE", &member_rate),
            ("QIPAN_TEST_TIMING", "timing.json"),
        ];
        Bot::spawn(&self.discord, self.folder.path(), &settings)
    }

    pub fn cpu_ms(&self) -> f64 {
        self.bots.iter().map(|bot| meter::cpu_ms(bot.0.id())).sum()
    }

    pub fn megabytes(&self, field: &str) -> f64 {
        self.bots.iter().map(|bot| meter::megabytes(bot.0.id(), field).unwrap()).sum()
    }

    /// Starts a game for others to be copied from. Returns its number and board.
    pub async fn template(&self, rules: Rules) -> (usize, Board) {
        let [host, guest] = ["Host", "Guest"]
            .map(|name| self.discord.actor(self.discord.add_member(name), self.template_channel));
        self.templates.set(self.templates.get() + 1);
        (self.templates.get(), start_game(&host, &guest, rules).await)
    }

    /// Plays a short rated game for others to be copied from, and returns its number.
    pub async fn finished_template(&self) -> usize {
        let (template, mut board) = self.template(GameKind::Banqi.default_rules()).await;
        let mover = |board: &Message| self.discord.actor(board.mentions()[0], board.channel);
        for _ in 0..2 {
            board = posted(&tap_at_random(&mover(&board), &board).await);
        }
        posted(&mover(&board).command("resign", &[]).await);
        template
    }

    /// Gives each host of a seeded game a rating and a tally.
    pub async fn seed_ratings(&self) {
        let members = "(SELECT DISTINCT guild_id AS guild, host_id AS host FROM games WHERE number >= 1000) AS members";
        let each = [("guild_id", "guild"), ("member_id", "host"), ("rating", "1200 + host % 599")];
        seed::copy_row(&self.database, ("ratings", "true"), members, &each).await;
        seed::copy_row(&self.database, ("tallies", "period = 'year'"), members, &each).await;
    }

    pub fn take_numbers(&self, count: usize) -> std::ops::Range<usize> {
        let first = self.next_number.replace(self.next_number.get() + count);
        first..first + count
    }

    /// Adds games that are under way, and has the bot post their boards.
    pub async fn live_games(&self, count: usize, openings: &[Opening]) -> Players {
        let rules = openings[0].game.rules();
        let (template, numbers) = (self.template(rules).await.0, self.take_numbers(count));
        seed::games(&self.database, (template, numbers.clone()), &self.seats, openings, &[]).await;
        self.finish_seeding().await;
        let boards = stream::iter(numbers).map(async |number| {
            let Seat { host, channel, .. } = self.seats[number % self.seats.len()];
            let host = self.discord.actor(host, channel);
            posted(&host.command("board", &[("table", &number.to_string())]).await)
        });
        let boards = boards.buffer_unordered(32).collect().await;
        self.skip_log();
        Players::new(&self.discord, rules, boards)
    }

    /// Does what the database would have done while its tables grew.
    pub async fn finish_seeding(&self) {
        let is_sqlite = self.database.path().is_some();
        self.database
            .execute(if is_sqlite { "PRAGMA wal_checkpoint(TRUNCATE)" } else { "ANALYZE" })
            .await;
    }

    pub fn skip_log(&self) {
        self.log_start.set(self.log().len());
    }

    fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("bot.log")).unwrap()
    }
}

/// A figure counts only if the bot did nothing wrong meanwhile.
impl Drop for Harness {
    fn drop(&mut self) {
        let log = self.log().split_off(self.log_start.get());
        for line in log.lines().filter(|line| !line.contains("INFO")).take(5) {
            println!("  the bot logged: {line}");
        }
        for violation in self.discord.violations().iter().take(5) {
            println!("  VIOLATION: {}", violation.detail);
        }
    }
}
