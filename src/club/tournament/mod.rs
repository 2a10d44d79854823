//! Tournaments: one at a time in each channel, from entering to the final standings.

mod pairing;
mod rounds;
mod standings;

use std::ops::Deref;

pub(super) use rounds::note_result;
pub use standings::Standing;

use super::time::DAY;
use super::{Caller, Club, Invitation, Millis, Result, TimeControl, channels, random_key, stored};
use crate::rules::Rules;
use crate::store::{Entrant, Ladder, Outcome, Session, TournamentRow, Tx};
use crate::words::{Language, phrase};

const MOST_PLAYERS: usize = 64;
/// One that has not started by then is cancelled, and frees its channel.
const LOBBY_LIFE: Millis = 7 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    Swiss,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::RoundRobin, Self::Swiss];

    pub const fn id(self) -> &'static str {
        ["round-robin", "swiss"][self as usize]
    }
}

pub struct Plan {
    /// The game, rules and clock of every table, and whether it is rated.
    pub games: Invitation,
    pub format: Format,
    /// For a Swiss. Without it, enough to find one winner.
    pub rounds: Option<u32>,
}

pub struct Tournament {
    row: TournamentRow,
    pub rules: Rules,
    pub time_control: TimeControl,
    pub format: Format,
    pub language: Language,
    entrants: Vec<Entrant>,
    games: Vec<Outcome>,
}

impl Deref for Tournament {
    type Target = TournamentRow;

    fn deref(&self) -> &TournamentRow {
        &self.row
    }
}

impl Tournament {
    async fn load(db: &mut Session, row: TournamentRow) -> Result<Self> {
        let server = db.server(row.guild).await?;
        Ok(Self {
            rules: stored(row.game.parse().and_then(|game| Rules::parse(game, &row.rules)))?,
            time_control: stored(row.clock.parse())?,
            format: Format::ALL
                .into_iter()
                .find(|it| it.id() == row.format)
                .unwrap_or(Format::Swiss),
            language: Language::of_locale(&server.language.or(server.locale).unwrap_or_default()),
            entrants: db.entrants(row.id).await?,
            games: db.tournament_games(row.id).await?,
            row,
        })
    }

    /// The one that a control names, or else the latest here. A game's thread leads to its channel's.
    async fn find(db: &mut Session, caller: Caller, key: Option<i64>) -> Result<Self> {
        let mut row = match key {
            Some(key) => db.tournament_by_key(caller.guild, key).await?,
            None => db.latest_tournament(caller.guild, caller.channel).await?,
        };
        if let (None, None, Some(parent)) = (&row, key, caller.parent) {
            row = db.latest_tournament(caller.guild, parent).await?;
        }
        Self::load(db, row.ok_or_else(|| phrase!("tournament-none"))?).await
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings::rank(self.format, &self.entrants, &self.games)
    }

    pub fn games_running(&self) -> usize {
        self.games.iter().filter(|game| game.ending.is_none()).count()
    }

    fn require_not_started(&self) -> Result<()> {
        if self.round > 0 { Err(phrase!("tournament-started").into()) } else { Ok(()) }
    }

    fn require_organiser(&self, caller: Caller, is_moderator: bool) -> Result<()> {
        if is_moderator || caller.member == self.host {
            return Ok(());
        }
        Err(phrase!("tournament-not-yours", host = self.host).into())
    }
}

impl Club {
    pub async fn tournament(&self, caller: Caller, key: Option<i64>) -> Result<Tournament> {
        Tournament::find(&mut self.store.read().await?, caller, key).await
    }

    pub async fn tournament_by_id(&self, id: i64) -> Result<Option<Tournament>> {
        let mut db = self.store.read().await?;
        let Some(row) = db.tournament_by_id(id).await? else { return Ok(None) };
        Tournament::load(&mut db, row).await.map(Some)
    }

    async fn begin_tournament(&self, caller: Caller, key: Option<i64>) -> Result<(Tx, Tournament)> {
        let mut tx = self.write_in(caller.guild).await?;
        let tournament = Tournament::find(&mut tx, caller, key).await?;
        if tournament.ended_at.is_some() {
            return Err(phrase!("tournament-over").into());
        }
        Ok((tx, tournament))
    }

    async fn commit_tournament(&self, tx: Tx, caller: Caller, key: i64) -> Result<Tournament> {
        tx.commit().await?;
        self.errand_due.notify_one();
        self.tournament(caller, Some(key)).await
    }

    /// Its organiser need not play, and so enters like anyone else.
    pub async fn create_tournament(&self, caller: Caller, plan: Plan) -> Result<Tournament> {
        let Plan { games: Invitation { game, rules, rated, clock, .. }, format, rounds } = plan;
        let mut tx = self.write_in(caller.guild).await?;
        let latest = tx.latest_tournament(caller.guild, caller.channel).await?;
        if latest.is_some_and(|latest| latest.ended_at.is_none()) {
            return Err(phrase!("tournament-exists").into());
        }
        let (rules, clock) =
            channels::terms(&mut tx, caller, game, rules.as_deref(), clock).await?;
        if clock == TimeControl::Unlimited {
            return Err(phrase!("tournament-needs-clock").into());
        }
        if rounds.is_some() && format == Format::RoundRobin {
            return Err(phrase!("tournament-rounds-fixed").into());
        }
        let row = TournamentRow {
            key: random_key(),
            guild: caller.guild,
            channel: caller.channel,
            parent: caller.parent,
            host: caller.member,
            game: game.id().to_owned(),
            rules: rules.spelled_out(),
            clock: clock.to_string(),
            rated,
            format: format.id().to_owned(),
            rounds,
            due_at: Some(self.clock.now() + LOBBY_LIFE),
            ..TournamentRow::default()
        };
        tx.enrol_server(caller.guild, caller.locale.id()).await?;
        tx.insert(&row).await?;
        self.commit_tournament(tx, caller, row.key).await
    }

    pub async fn join_tournament(&self, caller: Caller, key: Option<i64>) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key).await?;
        tournament.require_not_started()?;
        let entrants = &tournament.entrants;
        if entrants.iter().any(|entrant| entrant.member == caller.member) {
            return Err(phrase!("tournament-already-in").into());
        }
        if entrants.len() >= MOST_PLAYERS {
            return Err(phrase!("tournament-full", limit = MOST_PLAYERS).into());
        }
        let seed = entrants.last().map_or(0, |last| last.seed + 1);
        tx.put(&Entrant {
            tournament: tournament.id,
            member: caller.member,
            seed,
            ..Entrant::default()
        })
        .await?;
        self.commit_tournament(tx, caller, tournament.key).await
    }

    /// Once it has started, their results stay, and a game in progress goes on.
    pub async fn leave_tournament(&self, caller: Caller, key: Option<i64>) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key).await?;
        if !tournament.entrants.iter().any(|it| it.member == caller.member && !it.withdrawn) {
            return Err(phrase!("tournament-not-in").into());
        }
        if tournament.round == 0 {
            tx.remove_entrant(tournament.id, caller.member).await?;
        } else {
            tx.withdraw_entrant(tournament.id, caller.member).await?;
        }
        self.commit_tournament(tx, caller, tournament.key).await
    }

    /// Seeds the players by rating, and starts the first round.
    pub async fn start_tournament(
        &self,
        caller: Caller,
        key: Option<i64>,
        is_moderator: bool,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, key).await?;
        tournament.require_organiser(caller, is_moderator)?;
        tournament.require_not_started()?;
        let players = tournament.entrants.len();
        if players < 2 {
            return Err(phrase!("tournament-too-few").into());
        }
        let season = tx.server(caller.guild).await?.season;
        let ladder = Ladder { guild: caller.guild, game: tournament.rules.game().id(), season };
        let mut rated = Vec::new();
        for entrant in std::mem::take(&mut tournament.entrants) {
            rated.push((
                tx.rating(ladder, entrant.member).await?.unwrap_or_default().rating,
                entrant,
            ));
        }
        rated.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        for ((_, entrant), seed) in rated.into_iter().zip(0..) {
            let entrant = Entrant { seed, ..entrant };
            tx.put(&entrant).await?;
            tournament.entrants.push(entrant);
        }
        let all = pairing::round_robin_rounds(players) as u32;
        let rounds = match tournament.format {
            Format::RoundRobin => all,
            Format::Swiss => {
                tournament.rounds.unwrap_or(players.next_power_of_two().ilog2()).min(all)
            }
        };
        let planned = TournamentRow { rounds: Some(rounds), ..tournament.row.clone() };
        tx.update(&tournament.row, &planned).await?;
        tournament.row = planned;
        let key = tournament.key;
        let tx = self.advance(tx, tournament, true).await?;
        self.commit_tournament(tx, caller, key).await
    }

    /// Games in progress go on as ordinary ones.
    pub async fn cancel_tournament(
        &self,
        caller: Caller,
        key: Option<i64>,
        is_moderator: bool,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key).await?;
        tournament.require_organiser(caller, is_moderator)?;
        let ended_at = Some(self.clock.now());
        let cancelled =
            TournamentRow { ended_at, cancelled: true, due_at: None, ..tournament.row.clone() };
        tx.update(&tournament.row, &cancelled).await?;
        self.commit_tournament(tx, caller, tournament.key).await
    }
}
