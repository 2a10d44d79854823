//! The one conversion between a [`Tournament`] and its rows.

use anyhow::bail;

use super::{Pairing, Tournament, TournamentStage};
use crate::club::setup::server_language;
use crate::club::stored::{parse_name, parse_rules, unreadable};
use crate::club::{Caller, Result, TournamentId, TournamentKey};
use crate::store::{Entrant, PairingRow, Session, TournamentRow, Tx};
use crate::words::{Language, phrase};

fn parse_pairing(row: &PairingRow) -> anyhow::Result<Pairing> {
    let ending = row.ending.as_deref().map(|name| parse_name("ending", name)).transpose()?;
    Ok(Pairing { players: [row.host, row.guest], ending, winner: row.winner })
}

fn parse(
    row: &TournamentRow,
    language: Language,
    entrants: Vec<Entrant>,
    games: &[PairingRow],
) -> anyhow::Result<Tournament> {
    let stage = match (row.round, row.ended_at, row.cancelled) {
        (0, None, false) => TournamentStage::Lobby,
        (round, None, false) => TournamentStage::Running { round },
        (round, Some(ended_at), false) => TournamentStage::Finished { round, ended_at },
        (round, Some(ended_at), true) => TournamentStage::Cancelled { round, ended_at },
        (_, None, true) => bail!("it is cancelled, but has no ended_at"),
    };
    Ok(Tournament {
        id: row.id,
        key: row.key,
        guild: row.guild,
        channel: row.channel,
        parent: row.parent,
        language,
        host: row.host,
        rules: parse_rules(&row.game, &row.rules)?,
        time_control: row.clock.parse()?,
        rated: row.rated,
        format: parse_name("format", &row.format)?,
        rounds: row.rounds,
        stage,
        due_at: row.due_at,
        entrants,
        games: games.iter().map(parse_pairing).collect::<anyhow::Result<_>>()?,
    })
}

impl From<&Tournament> for TournamentRow {
    fn from(tournament: &Tournament) -> Self {
        let (ended_at, cancelled) = match tournament.stage {
            TournamentStage::Lobby | TournamentStage::Running { .. } => (None, false),
            TournamentStage::Finished { ended_at, .. } => (Some(ended_at), false),
            TournamentStage::Cancelled { ended_at, .. } => (Some(ended_at), true),
        };
        Self {
            id: tournament.id,
            key: tournament.key,
            guild: tournament.guild,
            channel: tournament.channel,
            parent: tournament.parent,
            host: tournament.host,
            game: tournament.rules.game().id().to_owned(),
            rules: tournament.rules.spelled_out(),
            clock: tournament.time_control.to_string(),
            rated: tournament.rated,
            format: tournament.format.id().to_owned(),
            rounds: tournament.rounds,
            round: tournament.round(),
            ended_at,
            cancelled,
            due_at: tournament.due_at,
        }
    }
}

impl Tournament {
    async fn load(db: &mut Session, row: TournamentRow) -> Result<Self> {
        let language = server_language(&db.server(row.guild).await?);
        let (entrants, games) = (db.entrants(row.id).await?, db.tournament_games(row.id).await?);
        let parsed = parse(&row, language, entrants, &games);
        Ok(parsed.map_err(|why| unreadable(format_args!("tournament {}: {why:#}", row.id)))?)
    }

    pub(super) async fn by_id(db: &mut Session, id: TournamentId) -> Result<Option<Self>> {
        let Some(row) = db.tournament_by_id(id).await? else { return Ok(None) };
        Self::load(db, row).await.map(Some)
    }

    /// The one that a control names, or else the latest in this channel or the thread's parent.
    pub(super) async fn find(
        db: &mut Session,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Self> {
        let mut row = match key {
            Some(key) => db.tournament_by_key(caller.guild, key).await?,
            None => db.latest_tournament(caller.guild, caller.channel).await?,
        };
        if let (None, None, Some(parent)) = (&row, key, caller.parent) {
            row = db.latest_tournament(caller.guild, parent).await?;
        }
        Self::load(db, row.ok_or_else(|| phrase!("tournament-none"))?).await
    }

    /// Stores a new tournament. The database chooses its id.
    pub(super) async fn insert(self, tx: &mut Tx) -> Result<()> {
        Ok(tx.insert(&TournamentRow::from(&self)).await.map(drop)?)
    }

    /// Makes a change, and writes it.
    pub(super) async fn update(
        &mut self,
        tx: &mut Tx,
        change: impl FnOnce(&mut Self),
    ) -> Result<()> {
        let before = TournamentRow::from(&*self);
        change(self);
        Ok(tx.update(&before, &TournamentRow::from(&*self)).await?)
    }
}
