//! Podiums of seasons and of tournaments. A season's is read from its leaderboard, so it follows
//! every void, exclusion and deletion as that does.

use super::stored::unreadable;
use super::{Club, GuildId, MemberId, RankedMember, Result};
use crate::rules::GameKind;
use crate::store::{Ladder, LadderAt, Session};

/// The lowest place on a podium.
pub const PODIUM: u32 = 3;
/// Any number of members may share a place.
const MAX_NAMED: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trophy {
    pub place: u32,
    pub game: GameKind,
    pub contest: Contest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Season(u32),
    Tournaments { times: u32 },
}

impl Trophy {
    pub const fn times(&self) -> u32 {
        match self.contest {
            Contest::Season(_) => 1,
            Contest::Tournaments { times } => times,
        }
    }
}

/// The first three places of one game in a season.
pub struct Podium {
    pub game: GameKind,
    pub named: Vec<RankedMember>,
    /// How many more share the last one's place.
    pub others: u32,
}

impl Club {
    /// The ladder of a season that is over, as it stood at the end.
    pub(super) async fn at_season_end(&self, db: &mut Session, ladder: Ladder) -> Result<LadderAt> {
        let end = db.season_end(ladder.guild, ladder.season).await?;
        Ok(LadderAt { ladder, at: end.unwrap_or_else(|| self.clock.now()) })
    }

    /// For each game in which somebody was ranked, in a season that is over.
    pub async fn podiums(&self, guild: GuildId, season: u32) -> Result<Vec<Podium>> {
        let (mut db, mut podiums) = (self.store.read().await?, Vec::new());
        for game in GameKind::ALL {
            let ladder = Ladder { guild, game: game.id(), season };
            let ladder = self.at_season_end(&mut db, ladder).await?;
            let mut named = db.page_by_rating(ladder, 0..MAX_NAMED).await?;
            named.retain(|ranked| ranked.place <= PODIUM);
            let Some(last) = named.last() else { continue };
            let others = db.count_down_to(ladder, last).await?.saturating_sub(named.len() as u32);
            podiums.push(Podium { game, named, others });
        }
        Ok(podiums)
    }

    /// Best first. `seasons` are the ended ones to look in.
    pub(super) async fn trophies(
        &self,
        db: &mut Session,
        (guild, member): (GuildId, MemberId),
        seasons: &[(GameKind, u32)],
    ) -> Result<Vec<Trophy>> {
        let mut won = Vec::new();
        for &(game, season) in seasons {
            let ladder = self.at_season_end(db, Ladder { guild, game: game.id(), season }).await?;
            if let Some(ranked) = db.place_by_rating(ladder, member, PODIUM).await? {
                won.push(Trophy { place: ranked.place, game, contest: Contest::Season(season) });
            }
        }
        for row in db.tournament_podiums(guild, member).await? {
            let (game, times) = (row.game.parse().map_err(unreadable)?, row.times);
            won.push(Trophy { place: row.place, game, contest: Contest::Tournaments { times } });
        }
        let in_place = |place| won.iter().filter(move |trophy| trophy.place == place);
        Ok((1..=PODIUM).flat_map(in_place).copied().collect())
    }
}
