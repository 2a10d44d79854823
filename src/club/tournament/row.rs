//! The one conversion between a [`Tournament`] and its rows.

use std::collections::HashMap;

use anyhow::bail;

use super::{Format, Outcome, Pairing, Setback, Tournament, TournamentStage};
use crate::club::setup::server_language;
use crate::club::stored::{parse_name, parse_rules, unreadable};
use crate::club::{Millis, Result, TournamentId, Zone};
use crate::rules::Seat;
use crate::store::{Entrant, PairingRow, Ruling, ServerRow, Session, TournamentRow, Tx};

/// A game that ends after `cut_off` does not count, unless a ruling says so.
fn parse_pairing(
    row: &PairingRow,
    ruling: Option<&str>,
    (cut_off, is_over): (Option<Millis>, bool),
) -> anyhow::Result<Pairing> {
    let ending = row.ending.as_deref().map(|name| parse_name("ending", name)).transpose()?;
    let winner = row.winner.map(|it| if it == row.host { Seat::First } else { Seat::Second });
    let is_late = cut_off.is_some() && row.ended_at > cut_off;
    let outcome = match (ruling, ending) {
        (Some(ruling), _) => parse_name("outcome", ruling)?,
        (None, Some(ending)) if !is_late => Outcome::of(ending, winner, row.steps),
        _ if is_over => Outcome::NoResult,
        _ => Outcome::Pending,
    };
    let PairingRow { id: table, round, steps, ended_at, channel, message, .. } = *row;
    let players = [row.host, row.guest];
    Ok(Pairing { table, players, round, outcome, steps, ended_at, channel, message })
}

fn parse_setback(text: &str) -> anyhow::Result<Setback> {
    Ok(match text.split_once(' ') {
        Some(("no-room", fit)) => Setback::NoRoom(fit.parse()?),
        _ => parse_name("setback", text)?,
    })
}

fn spell_setback(setback: Setback) -> String {
    match setback {
        Setback::NoRoom(fit) => format!("no-room {fit}"),
        _ => setback.id().to_owned(),
    }
}

fn parse(
    row: &TournamentRow,
    server: &ServerRow,
    entrants: Vec<Entrant>,
    (games, rulings): (&[PairingRow], &[Ruling]),
) -> anyhow::Result<Tournament> {
    let rulings: HashMap<_, _> = rulings.iter().map(|it| (it.game, &*it.outcome)).collect();
    let cut_off = row.ends_at.into_iter().chain(row.ended_at.filter(|_| row.cancelled)).min();
    let pairing = |game: &PairingRow| {
        parse_pairing(game, rulings.get(&game.id).copied(), (cut_off, row.ended_at.is_some()))
    };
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
        card: row.card,
        result_post: row.result_post,
        language: server_language(server),
        zone: Zone::of(server),
        name: row.name.clone(),
        host: row.host,
        rules: parse_rules(&row.game, &row.rules)?,
        time_control: row.clock.parse()?,
        has_default_clock: row.default_clock,
        rated: row.rated,
        format: parse_name("format", &row.format)?,
        rounds: row.rounds,
        chosen_rounds: row.chosen_rounds,
        duration: row.duration,
        starts_at: row.starts_at,
        is_weekly: row.weekly,
        idle_weeks: row.idle_weeks,
        stage,
        setback: row.setback.as_deref().map(parse_setback).transpose()?,
        ends_at: row.ends_at,
        announce_at: row.announce_at,
        due_at: row.due_at,
        entrants,
        games: games.iter().map(pairing).collect::<anyhow::Result<_>>()?,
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
            name: tournament.name.clone(),
            default_clock: tournament.has_default_clock,
            chosen_rounds: tournament.chosen_rounds,
            starts_at: tournament.starts_at,
            duration: tournament.duration,
            ends_at: tournament.ends_at,
            announce_at: tournament.announce_at,
            weekly: tournament.is_weekly,
            idle_weeks: tournament.idle_weeks,
            setback: tournament.setback.map(spell_setback),
            card: tournament.card,
            result_post: tournament.result_post,
        }
    }
}

impl Tournament {
    pub(super) async fn load(db: &mut Session, row: TournamentRow) -> Result<Self> {
        let (games, rulings) = (db.tournament_games(row.id).await?, db.rulings(row.id).await?);
        Self::load_with(db, row, (&games, &rulings)).await
    }

    /// For what no result bears on. An arena can have thousands of games, and anybody may
    /// enter and pause at any rate, so they are left out.
    pub(super) async fn load_for_entry(db: &mut Session, row: TournamentRow) -> Result<Self> {
        if row.format == Format::Arena.id() {
            return Self::load_with(db, row, (&[], &[])).await;
        }
        Self::load(db, row).await
    }

    async fn load_with(
        db: &mut Session,
        row: TournamentRow,
        games: (&[PairingRow], &[Ruling]),
    ) -> Result<Self> {
        let parsed = parse(&row, &db.server(row.guild).await?, db.entrants(row.id).await?, games);
        Ok(parsed.map_err(|why| unreadable(format_args!("tournament {}: {why:#}", row.id)))?)
    }

    pub(super) async fn by_id(db: &mut Session, id: TournamentId) -> Result<Option<Self>> {
        let Some(row) = db.tournament_by_id(id).await? else { return Ok(None) };
        Self::load(db, row).await.map(Some)
    }

    /// Stores a new tournament. The database chooses its id.
    pub(super) async fn insert(&mut self, tx: &mut Tx) -> Result<()> {
        self.id = TournamentId(tx.insert(&TournamentRow::from(&*self)).await?);
        Ok(())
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
