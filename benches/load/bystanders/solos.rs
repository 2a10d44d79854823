//! Bystanders who play the computer's first level, so that a reply's time is mostly its delivery.

use std::time::Duration;

use futures_util::future::join_all;
use qipan::sandbox::{Actor, Id, Message, StandIn};
use tokio::time::{Instant, sleep_until};

use super::{PATIENCE, SHRINK, report};
use crate::harness::posted;
use crate::meter::Times;
use crate::players::{choices, tap_at_random};

const OF_EACH_KIND: usize = 10 / SHRINK;
/// A step on a private view costs its channel two edits, and Discord allows five in five seconds.
const PACE: Duration = Duration::from_secs(3);

struct Solo {
    member: Actor,
    board: Id,
    /// The board itself, or a private view of it.
    tapped: Id,
}

/// Those who tap the board, whose reply comes by that tap's token, and those who tap a private
/// view, whose reply reaches the board as an edit in its channel.
pub struct Solos {
    discord: StandIn,
    kinds: [Vec<Solo>; 2],
}

/// For each kind, the time from each tap until the board showed the reply, if it ever did.
pub struct Replies([Vec<Option<Duration>>; 2]);

impl Solo {
    async fn seat(discord: &StandIn, guild: Id, in_private: bool) -> Self {
        let member = discord.actor(discord.add_member("Solo"), discord.add_channel(guild, "games"));
        let board = posted(&member.command("play", &[("game", "banqi"), ("level", "1")]).await).id;
        let mut solo = Self { member, board, tapped: board };
        let is_ready = |discord: &StandIn| solo.is_to_move(&discord.message(board).unwrap());
        discord.wait_until(is_ready, 4 * PATIENCE).await.expect("the computer begins");
        if in_private {
            let view = solo.member.command("board", &[("private", "true")]).await;
            solo.tapped = view.message.unwrap().id;
        }
        solo
    }

    fn is_to_move(&self, message: &Message) -> bool {
        message.mentions().first() == Some(&self.member.member) && !choices(message).is_empty()
    }

    async fn play_for(&self, discord: &StandIn, time: Duration) -> Vec<Option<Duration>> {
        let (end, mut replies) = (Instant::now() + time, Vec::new());
        let mut next = Instant::now() + PACE.mul_f64(rand::random());
        while next < end {
            sleep_until(next).await;
            let (sent, before) = (Instant::now(), discord.message(self.board).unwrap());
            let tapped = discord.message(self.tapped).unwrap();
            if !self.is_to_move(&tapped) {
                break;
            }
            tap_at_random(&self.member, &tapped).await;
            let has_replied = |discord: &StandIn| {
                let board = discord.message(self.board).unwrap();
                board.rows != before.rows && self.is_to_move(&board)
            };
            let waited = discord.wait_until(has_replied, end + PATIENCE - Instant::now()).await;
            replies.push(waited.ok().map(|()| sent.elapsed()));
            // A private view follows its board a moment later.
            next = (sent + PACE).max(Instant::now() + PACE / 3);
        }
        sleep_until(end).await;
        replies
    }
}

impl Solos {
    pub async fn seat(discord: &StandIn) -> Self {
        let (guild, mut kinds) = (discord.add_guild("solos"), [Vec::new(), Vec::new()]);
        for (solos, in_private) in kinds.iter_mut().zip([false, true]) {
            *solos =
                join_all((0..OF_EACH_KIND).map(|_| Solo::seat(discord, guild, in_private))).await;
        }
        Self { discord: discord.clone(), kinds }
    }

    pub async fn play_for(&self, time: Duration) -> Replies {
        let [by_token, in_channel] = self.kinds.each_ref().map(async |solos| {
            join_all(solos.iter().map(|solo| solo.play_for(&self.discord, time))).await.concat()
        });
        Replies(tokio::join!(by_token, in_channel).into())
    }
}

impl Replies {
    pub fn report(&self, when: &str) {
        println!("  the computer's replies, {when}");
        for (name, replies) in ["  after the board", "  after a private view"].iter().zip(&self.0) {
            let times = Times(replies.iter().flatten().copied().collect());
            report(name, format!("{times}; {} never came", replies.len() - times.0.len()));
            assert!(!replies.is_empty(), "nobody stepped against the computer");
        }
    }
}
