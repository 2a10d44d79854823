//! The cases in which a member repeats a command.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use qipan::rules::{GameKind, Rules};
use qipan::sandbox::{Actor, Answer, Message};

use super::requests::Requests;
use super::{ONE_CHANNEL, SHRINK, measure, start};
use crate::harness::{Harness, posted};
use crate::seed::{self, Opening, Seat};
use crate::steps::typical_openings;

const LONGEST_GAME: usize = 5000 / SHRINK;
/// As many as a member may have running.
const LONG_GAMES: usize = 100;
const EXPORTED_GAMES: usize = 5000 / SHRINK;
/// Of each kind, and more than the lobby reads.
const LISTED_TABLES: usize = 2000 / SHRINK;

const TIMEOUT: Duration = Duration::from_mins(1);

const FINISHED: [(&str, &str); 3] =
    [("ended_at", "template.started_at"), ("ending", "'length'"), ("rated", "0")];

fn long_game(steps: usize) -> Vec<Opening> {
    let rules = Rules::parse(GameKind::Hasami, "japan,size=19,quiet=off").unwrap();
    seed::openings(rules, [steps].into_iter())
}

/// The member whose games these all are.
fn member(harness: &Harness) -> Actor {
    harness.discord.actor(harness.seats[0].host, harness.seats[0].channel)
}

async fn add_games(
    harness: &Harness,
    (count, openings): (usize, &[Opening]),
    seat: &Seat,
    changes: &[(&str, &str)],
) {
    let template = harness.template(openings[0].game.rules()).await.0;
    let (games, seats) = ((template, harness.take_numbers(count)), std::slice::from_ref(seat));
    seed::games(&harness.database, games, seats, openings, changes).await;
}

async fn with_finished_games(count: usize, openings: &[Opening]) -> Harness {
    let harness = start(ONE_CHANNEL).await;
    add_games(&harness, (count, openings), &harness.seats[0], &FINISHED).await;
    harness
}

/// It is the member's turn in one of their long games, which is in their channel. The others are
/// there too, unless `apart`. Also returns that one.
async fn with_long_games(apart: bool) -> (Harness, Opening) {
    let (own_turn, others) = (long_game(LONGEST_GAME - 2), long_game(LONGEST_GAME - 1));
    let harness = start(ONE_CHANNEL).await;
    let here = &harness.seats[0];
    let channel =
        if apart { harness.discord.add_channel(here.guild, "more") } else { here.channel };
    add_games(&harness, (1, &own_turn), here, &[]).await;
    add_games(&harness, (LONG_GAMES - 1, &others), &Seat { channel, ..*here }, &[]).await;
    (harness, own_turn.into_iter().next().unwrap())
}

fn has_file(message: &Message) -> bool {
    !message.attachments.is_empty()
}

async fn repeat(
    harness: &Harness,
    (command, options): (&str, &[(&str, &str)]),
    is_served: impl Fn(&Message) -> bool,
) {
    let member = member(harness);
    let send = async |_| member.command(command, options).await;
    measure(harness, Requests::flood(send, is_served)).await.report(&format!("/{command}"));
}

pub async fn replay() {
    let harness = with_finished_games(1, &long_game(LONGEST_GAME)).await;
    repeat(&harness, ("replay", &[]), has_file).await;
}

pub async fn review() {
    let harness = with_finished_games(1, &long_game(LONGEST_GAME)).await;
    let (discord, member) = (&harness.discord, member(&harness));
    let channel = discord.add_channel(discord.add_guild("learners"), "games");
    let [host, guest] = ["Host", "Guest"].map(|it| discord.actor(discord.add_member(it), channel));
    let table = posted(&host.command("play", &[("game", "banqi"), ("rated", "false")]).await);
    let learner = discord.actor(posted(&guest.tap(&table, "Join").await).mentions()[0], channel);

    let reviews = Requests::flood(async |_| member.command("review", &[]).await, has_file);
    let hints = Requests::in_turn(async || learner.command("hint", &[]).await, has_file);
    let (reviews, hints) = measure(&harness, async { tokio::join!(reviews, hints) }).await;
    reviews.report("/review");
    hints.report("bystander's /hint");
}

/// Each request tries a step in place of the game's first mistake, which takes a search to judge.
pub async fn retry() {
    let harness = with_finished_games(1, &long_game(LONGEST_GAME)).await;
    let member = member(&harness);
    let shown = async |answer: Answer| answer.settled(TIMEOUT).await.unwrap().unwrap();
    let review = shown(member.command("review", &[]).await).await;
    let mut screen = shown(member.tap(&review, "Try again").await).await;
    let choices = |screen: &Message| -> Vec<String> {
        let options = screen.options().map(|(_, option)| option.label.clone());
        let buttons = screen
            .buttons()
            .filter(|it| it.custom_id.contains(":step.") || it.custom_id.contains(":pick."));
        options.chain(buttons.map(|button| button.label.clone())).collect()
    };
    screen = shown(member.tap(&screen, &choices(&screen)[0]).await).await;
    let targets = choices(&screen);
    let send = async |index: usize| member.tap(&screen, &targets[index % targets.len()]).await;
    measure(&harness, Requests::flood(send, has_file)).await.report("Try again");
}

/// The member gives each puzzle up, so that the next must be chosen, and proven under these rules.
/// The command and the tap take turns, since both count towards the allowed rate.
pub async fn puzzle() {
    let harness = start(ONE_CHANNEL).await;
    let (member, game) = (member(&harness).with_all_commands(), ("game", "hasami"));
    posted(&member.command("variant set", &[game, ("rules", "dai,multi-jump,diagonal")]).await);
    let latest = RefCell::new(None::<Arc<Message>>);
    let send = async |_| {
        if let Some(puzzle) = latest.take() {
            return member.tap(&puzzle, "Show the answer").await;
        }
        let answer = member.command("puzzle", &[game]).await;
        latest.replace(answer.settled(TIMEOUT).await.unwrap().filter(|it| has_file(it)));
        answer
    };
    measure(&harness, Requests::flood(send, has_file)).await.report("/puzzle and its answer");
}

pub async fn games() {
    let is_list = |list: &Message| list.content.contains("your turn");
    repeat(&with_long_games(false).await.0, ("games", &[]), is_list).await;
}

pub async fn board() {
    repeat(&with_long_games(true).await.0, ("board", &[]), has_file).await;
}

/// The step is against the rules, so that it stays the member's turn. The reason that they are
/// given shows that their game was found and replayed.
pub async fn step() {
    const STEP: &str = "a1-s19";
    let (harness, opening) = with_long_games(false).await;
    let reason = opening.game.check(STEP.parse().unwrap()).unwrap_err().to_string();
    repeat(&harness, ("move", &[("move", STEP)]), |it| it.content.contains(&reason)).await;
}

pub async fn lobby() {
    let (harness, rules) = (start(ONE_CHANNEL).await, GameKind::Banqi.default_rules());
    let (tables, seat) = (&seed::openings(rules, 0..1)[..], &harness.seats[0]);
    for changes in [&[][..], &[("started_at", "NULL"), ("guest_id", "NULL")]] {
        add_games(&harness, (LISTED_TABLES, tables), seat, changes).await;
    }
    let has_both = |it: &Message| {
        ["Open tables", "Being played"].iter().all(|title| it.content.contains(title))
    };
    repeat(&harness, ("lobby", &[]), has_both).await;
}

pub async fn export() {
    let harness = with_finished_games(EXPORTED_GAMES, &typical_openings(GameKind::Banqi)).await;
    repeat(&harness, ("privacy export", &[]), has_file).await;
}
