//! An arena: players are paired as they come free, until its time is up.

mod pairing;

use std::collections::{HashMap, HashSet};

use self::pairing::Waiting;
use super::{Outcome, Tournament};
use crate::club::time::{MINUTE, SECOND};
use crate::club::{Club, MemberId, Millis, Part, Result};
use crate::store::Tx;
use crate::timing::TIMING;

/// How long two who have just met wait for another opponent. Where many games are running, one
/// nearly always ends well within this.
const LONG_HOLD: Millis = 2 * MINUTE;
const MANY_GAMES: usize = 3;
/// Among few games none may end soon, so the two meet again, but less readily a third time.
const SHORT_HOLD: Millis = 10 * SECOND;
const REPEAT_HOLD: Millis = MINUTE;
/// No game opens in the last minute, or in the last tenth of a short arena.
const LAST_CALL: Millis = MINUTE;
/// The end of a game outside the arena does not wake it, so it looks this often.
const BUSY_CHECK: Millis = 5 * SECOND;

/// What pairing needs to know of an entrant's games.
#[derive(Clone, Copy, Default)]
struct History {
    last_opponent: Option<usize>,
    /// Their last two games were against the same player.
    has_repeated: bool,
    last_ended_at: Millis,
    /// Games as the first player, less games as the second.
    balance: i32,
}

/// The games to open now, and when to look again for those who are left.
struct Pairings {
    pairs: Vec<[usize; 2]>,
    retry_at: Vec<Millis>,
}

impl Tournament {
    fn histories(&self, index_of: &HashMap<MemberId, usize>) -> Vec<History> {
        let mut histories = vec![History::default(); self.entrants.len()];
        for game in &self.games {
            let [Some(&first), Some(&second)] = game.players.map(|it| index_of.get(&it)) else {
                continue;
            };
            for (own, other, side) in [(first, second, 1), (second, first, -1)] {
                histories[own] = History {
                    last_opponent: Some(other),
                    has_repeated: histories[own].last_opponent == Some(other),
                    last_ended_at: game.ended_at.unwrap_or(0),
                    balance: histories[own].balance + side,
                };
            }
        }
        histories
    }

    /// Games that opened now would have too little time to count.
    pub fn is_past_last_call(&self, now: Millis) -> bool {
        let margin = (self.duration.unwrap_or(0) / 10).min(LAST_CALL);
        self.ends_at <= Some(now + margin)
    }

    /// `busy` has those who are in a live game, here or elsewhere in the server.
    fn arena_pairings(&self, busy: &HashSet<MemberId>, now: Millis) -> Pairings {
        let index_of =
            self.entrants.iter().zip(0..).map(|(it, index)| (it.member, index)).collect();
        let histories = self.histories(&index_of);
        let playing: HashSet<_> = self.pending_games().flat_map(|game| game.players).collect();
        let (mut waiting, mut retry_at, mut to_come) = (Vec::new(), Vec::new(), 0);
        for standing in self.standings().into_iter().filter(|it| !it.has_left) {
            let player = index_of[&standing.member];
            let History { last_opponent, last_ended_at: since, .. } = histories[player];
            let rested_at = since + TIMING.round_break.millis();
            if playing.contains(&standing.member) {
                to_come += 1;
            } else if busy.contains(&standing.member) {
                retry_at.push(now + BUSY_CHECK);
            } else if rested_at > now {
                to_come += 1;
                retry_at.push(rested_at);
            } else {
                waiting.push(Waiting { player, last_opponent, since });
            }
        }
        let (mut pairs, left) = pairing::pair(&waiting);
        for pair in left.as_chunks::<2>().0 {
            let hold = match to_come {
                0 => 0,
                players if players >= 2 * MANY_GAMES => LONG_HOLD,
                _ if pair.iter().any(|it| histories[it.player].has_repeated) => REPEAT_HOLD,
                _ => SHORT_HOLD,
            };
            match pair[0].since.max(pair[1].since) + hold {
                held_until if held_until > now => retry_at.push(held_until),
                _ => pairs.push(pair.map(|it| it.player)),
            }
        }
        for pair in &mut pairs {
            pair.sort_by_key(|player| histories[*player].balance);
        }
        Pairings { pairs, retry_at }
    }
}

impl Club {
    pub(super) async fn advance_arena(&self, mut tx: Tx, arena: &mut Tournament) -> Result<Tx> {
        let now = self.clock.now();
        if arena.ends_at <= Some(now) {
            arena.rule_on_pending_games(&mut tx, |_, _| Outcome::NoResult).await?;
            arena.end(&mut tx, None, now).await?;
            return Ok(tx);
        }
        let mut due_at = arena.earliest(now, []);
        if !arena.is_past_last_call(now) && !arena.is_stranded() {
            let busy = tx.members_in_live_games(arena.guild).await?.into_iter().collect();
            let Pairings { pairs, retry_at } = arena.arena_pairings(&busy, now);
            for pair in pairs {
                tx = self.seat_pair(tx, arena, Part::Arena, pair).await?;
            }
            due_at = arena.earliest(now, retry_at);
        }
        arena.update(&mut tx, |it| it.due_at = due_at).await?;
        Ok(tx)
    }
}
