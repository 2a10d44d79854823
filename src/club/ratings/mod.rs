//! What a result counts for: Glicko-2 ratings for each server, game and season, and the tallies.

mod glicko;

pub use glicko::games_to_settle;
pub(super) use glicko::{after_game, after_period};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::table::RatedAs;
use super::time::{DAY, utc_date};
use super::{MemberId, Millis, RatingChange, Result, Results, Table};
pub use crate::store::{Certainty, SETTLING_GAMES};
use crate::store::{Ladder, RatingRow, ServerRow, Tx, Window};

/// More would let a second account farm the top of the leaderboard.
const PAIR_GAMES_PER_DAY: i64 = 3;

/// Calendar periods, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Day,
    Week,
    Month,
    Year,
    All,
}

impl Period {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub(super) fn window(self, now: Millis) -> Window {
        let date = utc_date(now);
        let days_gone = match self {
            Self::Day => 0,
            Self::Week => date.weekday().number_days_from_monday().into(),
            Self::Month => i64::from(date.day()) - 1,
            Self::Year => i64::from(date.ordinal()) - 1,
            Self::All => now / DAY,
        };
        Window { period: self.id(), since: (now / DAY - days_gone) * DAY }
    }
}

/// A member's result, counted `times`: -1 takes it back.
fn counted(member: MemberId, winner: Option<MemberId>, times: i64) -> Results {
    match winner {
        Some(winner) if winner == member => Results { wins: times, ..Results::default() },
        Some(_) => Results { losses: times, ..Results::default() },
        None => Results { draws: times, ..Results::default() },
    }
}

/// The host and the guest, if both are members and the game has a result.
fn human_players(table: &Table) -> Option<[MemberId; 2]> {
    let guest = table.guest().filter(|_| table.has_result() && table.level.is_none())?;
    Some([table.host(), guest])
}

fn ladder_of(table: &Table) -> Option<Ladder> {
    let season = table.rated_as?.season;
    Some(Ladder { guild: table.guild, game: table.game().rules().game().id(), season })
}

/// Counts a result in the head-to-head scores and, if it is rated, in the periods' tallies.
async fn tally(tx: &mut Tx, table: &Table, times: i64) -> Result<()> {
    let Some([host, guest]) = human_players(table) else { return Ok(()) };
    for pair @ [member, other] in [[host, guest], [guest, host]] {
        let results = counted(member, table.winner(), times);
        if !member.is_anonymous() && !other.is_anonymous() {
            tx.add_against(table.guild, pair, results).await?;
        }
        let Some(ladder) = ladder_of(table).filter(|_| !member.is_anonymous()) else { continue };
        for period in Period::VARIANTS {
            let window = period.window(table.ended_at().unwrap_or_default());
            tx.add_to_tally((ladder, window, table.game().rules().preset()), member, results)
                .await?;
        }
    }
    Ok(())
}

impl Table {
    /// Its result is to count, provided that both players make a step.
    pub fn is_rated(&self) -> bool {
        self.rated && !self.is_over_limit()
    }

    /// It would be rated, but its pair have had their rated games of the day.
    pub fn is_over_limit(&self) -> bool {
        self.over_limit == Some(true)
    }
}

/// Settles whether a pair's game counts, so that they know before they play: at a challenge, and
/// again at the start. One that was announced as unrated stays so.
pub(super) async fn apply_pair_limit(tx: &mut Tx, table: &mut Table, now: Millis) -> Result<()> {
    let Some(guest) = table.guest().filter(|_| table.is_rated()) else { return Ok(()) };
    let (guild, pair, today) = (table.guild, [table.host(), guest], Period::Day.window(now).since);
    tx.lock_server(guild).await?;
    let counted = tx.rated_games_between(guild, pair, today).await?
        + tx.rated_games_running_between(guild, pair, today).await?;
    table.over_limit = Some(counted >= PAIR_GAMES_PER_DAY);
    Ok(())
}

/// Counts a game that has just finished. Its server must be locked.
pub(super) async fn apply_result(tx: &mut Tx, table: &mut Table, now: Millis) -> Result<()> {
    let Some(pair) = human_players(table) else { return Ok(()) };
    let today = Period::Day.window(now).since;
    if table.rated && table.over_limit.is_none() {
        let counted = tx.rated_games_between(table.guild, pair, today).await?;
        table.over_limit = Some(counted >= PAIR_GAMES_PER_DAY);
    }
    if table.is_rated() && table.game().both_have_stepped() {
        rate(tx, table, pair, table.ended_at().unwrap_or(now)).await?;
    }
    tally(tx, table, 1).await
}

async fn rate(tx: &mut Tx, table: &mut Table, pair: [MemberId; 2], ended_at: Millis) -> Result<()> {
    let server = tx.server(table.guild).await?;
    let (order, season) = (server.games_rated + 1, server.season);
    tx.update(&server, &ServerRow { games_rated: order, ..server.clone() }).await?;
    let ladder = Ladder { guild: table.guild, game: table.game().rules().game().id(), season };
    let before = [tx.rating(ladder, pair[0]).await?, tx.rating(ladder, pair[1]).await?];
    let after = after_game(pair, before, table.winner(), ended_at);
    for (row, member) in after.iter().zip(pair) {
        tx.put_rating(ladder, member, row).await?;
    }
    table.rated_as = Some(RatedAs { season, order });
    for (player, change) in table.players_mut().zip(changes(before, after)) {
        player.rating_change = Some(change);
    }
    Ok(())
}

pub(super) fn changes(before: [RatingRow; 2], after: [RatingRow; 2]) -> [RatingChange; 2] {
    [0, 1].map(|own| {
        let rating = after[own].rating.rating;
        RatingChange { rating, gain: rating - before[own].rating.rating }
    })
}

/// Takes a result out of the tallies. Returns the ladder that now has to be rated again, if it was
/// rated. Its server must be locked.
pub(super) async fn revert_result(tx: &mut Tx, table: &mut Table) -> Result<Option<Ladder>> {
    tally(tx, table, -1).await?;
    let ladder = ladder_of(table);
    table.rated_as = None;
    table.players_mut().for_each(|player| player.rating_change = None);
    Ok(ladder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_begin_at_midnight_utc() {
        let christmas_noon_2026 = 1_798_200_000_000;
        let starts = Period::VARIANTS
            .iter()
            .map(|period| utc_date(period.window(christmas_noon_2026).since).to_string())
            .collect::<Vec<_>>();
        assert_eq!(starts, ["2026-12-25", "2026-12-21", "2026-12-01", "2026-01-01", "1970-01-01"]);
    }
}
