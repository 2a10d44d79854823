//! Leaderboards and profiles.

use super::daily::streaks;
use super::puzzles::{Solver, SolverRating};
use super::stored::{parse_level, unreadable};
use super::{Caller, Club, MemberId, Period, RankedMember, Result, Results, Summary, Trophy, Zone};
use crate::engine::Level;
use crate::rules::GameKind;
use crate::store::{Ladder, LadderAt, Standings};
use crate::words::phrase;

const PAGE: u32 = 10;
const GAMES_PER_PAGE: u32 = 5;
const GAMES_CHARTED: u32 = 100;

/// Which leaderboard. Narrowed to a preset or a period, it ranks by results instead of rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub game: GameKind,
    pub preset: Option<&'static str>,
    pub period: Period,
    /// Without one, the current season.
    pub season: Option<u32>,
}

impl Ranking {
    pub fn is_by_rating(self) -> bool {
        self.preset.is_none() && self.period == Period::All
    }
}

pub struct Leaderboard {
    pub ranking: Ranking,
    /// Its number, once the server has had more than one.
    pub season: Option<u32>,
    pub is_season_over: bool,
    pub standings: Standings,
    /// The season has none in this game, not even outside the filter or of members who are not listed.
    pub has_no_games: bool,
    pub caller_is_excluded: bool,
    /// Counted from zero.
    pub page: u32,
    pub pages: u32,
}

/// How a member stands in one game.
pub struct GameStats {
    pub game: GameKind,
    /// In the current season.
    pub placed: Option<RankedMember>,
    pub was_rated_earlier: bool,
    /// After each of their latest games, oldest first.
    pub ratings: Vec<f64>,
    pub level_beaten: Option<Level>,
    pub puzzles: SolverRating,
}

pub struct Profile {
    pub member: MemberId,
    /// The current one's number, once the server has had more than one.
    pub season: Option<u32>,
    /// They have ratings, but no places.
    pub is_excluded: bool,
    pub games: Vec<GameStats>,
    /// Best first.
    pub trophies: Vec<Trophy>,
    pub rivals: Vec<(MemberId, Results)>,
    pub streak: u32,
    pub best_streak: u32,
    pub recent: Vec<Summary>,
    /// Of the games, counted from zero.
    pub page: u32,
    pub has_older: bool,
}

impl Club {
    /// A page of a leaderboard; past the end, its last page.
    pub async fn leaderboard(
        &self,
        caller: Caller,
        ranking: Ranking,
        mut page: u32,
    ) -> Result<Leaderboard> {
        let mut db = self.store.read().await?;
        let current = db.server(caller.guild).await?.season;
        let season = ranking.season.unwrap_or(current);
        if !(1..=current).contains(&season) {
            return Err(phrase!("season-unknown", season = season, current = current).into());
        }
        let ladder = Ladder { guild: caller.guild, game: ranking.game.id(), season };
        let (now, is_season_over) = (self.clock.now(), season < current);
        let ladder = if is_season_over {
            self.at_season_end(&mut db, ladder).await?
        } else {
            LadderAt { ladder, at: now }
        };
        let scope = (ladder, ranking.period.window(now), ranking.preset);
        loop {
            let wanted = page.saturating_mul(PAGE)..page.saturating_add(1).saturating_mul(PAGE);
            let standings = if ranking.is_by_rating() {
                db.standings_by_rating(ladder, wanted, caller.member).await?
            } else {
                db.standings_by_results(scope, wanted, caller.member).await?
            };
            let pages = standings.total.div_ceil(PAGE).max(1);
            if page < pages {
                let caller_is_excluded =
                    standings.own.is_none() && db.is_excluded(caller.guild, caller.member).await?;
                let has_no_games = standings.total == 0 && !db.has_ratings(ladder.ladder).await?;
                let season = (current > 1).then_some(season);
                return Ok(Leaderboard {
                    ranking,
                    season,
                    is_season_over,
                    standings,
                    has_no_games,
                    caller_is_excluded,
                    page,
                    pages,
                });
            }
            page = pages - 1;
        }
    }

    /// A member's profile, whose rivals begin with the caller.
    pub async fn profile(&self, caller: Caller, member: MemberId, page: u32) -> Result<Profile> {
        let (mut db, guild) = (self.store.read().await?, caller.guild);
        let server = db.server(guild).await?;
        let season = server.season;
        let rated = db.latest_ratings((guild, season), member, GAMES_CHARTED).await?;
        let mut earlier = Vec::new();
        for (game, season) in db.earlier_seasons_of((guild, season), member).await? {
            earlier.push((game.parse().map_err(unreadable)?, season));
        }
        let (now, mut games) = (self.clock.now(), Vec::new());
        for game in GameKind::ALL {
            let ladder = Ladder { guild, game: game.id(), season };
            let own = rated.iter().filter(|(kind, _)| kind == game.id());
            let ratings = own.map(|(_, rating)| *rating).collect();
            let placed = db.place_by_rating(LadderAt { ladder, at: now }, member, u32::MAX).await?;
            let was_rated_earlier = earlier.iter().any(|(kind, _)| *kind == game);
            let level_beaten = db.highest_level_beaten(ladder, member).await?;
            let level_beaten = level_beaten.map(parse_level).transpose().map_err(unreadable)?;
            let puzzles = Solver::read(&mut db, (guild, member, game.id())).await?.rating();
            games.push(GameStats {
                game,
                placed,
                was_rated_earlier,
                ratings,
                level_beaten,
                puzzles,
            });
        }
        let is_excluded = db.is_excluded(guild, member).await?;
        let seasons = if is_excluded { &[][..] } else { &earlier };
        let trophies = self.trophies(&mut db, (guild, member), seasons).await?;
        let first = page.saturating_mul(GAMES_PER_PAGE);
        let wanted = first..first.saturating_add(GAMES_PER_PAGE + 1);
        let mut recent = db.finished_games_of((guild, None), member, wanted, false).await?;
        let has_older = recent.len() > GAMES_PER_PAGE as usize;
        recent.truncate(GAMES_PER_PAGE as usize);
        let rivals = db.rivals(guild, member, caller.member).await?;
        let streak = db.streak(guild, member).await?;
        drop(db);
        Ok(Profile {
            member,
            season: (season > 1).then_some(season),
            is_excluded,
            games,
            trophies,
            rivals,
            streak: streaks::length(&streak, &Zone::of(&server), now),
            best_streak: streak.best.max(streak.length),
            recent: self.summarise(recent).await?,
            page,
            has_older,
        })
    }
}
