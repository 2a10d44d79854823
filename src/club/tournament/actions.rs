//! What members do with a tournament: create it, enter, leave, start and cancel it.

use super::{Format, Plan, Tournament, TournamentStage, pairing};
use crate::club::time::DAY;
use crate::club::{
    Caller, Club, Invitation, Millis, Result, TimeControl, TournamentId, TournamentKey, channels,
    random_key,
};
use crate::store::{Entrant, Ladder, Tx};
use crate::words::phrase;

const MAX_PLAYERS: usize = 64;
/// One that has not started by then is cancelled, and frees its channel.
const LOBBY_LIFE: Millis = 7 * DAY;

impl Tournament {
    fn require_not_started(&self) -> Result<()> {
        if self.has_started() { Err(phrase!("tournament-started").into()) } else { Ok(()) }
    }

    fn require_organiser(&self, caller: Caller, is_moderator: bool) -> Result<()> {
        if is_moderator || caller.member == self.host {
            return Ok(());
        }
        Err(phrase!("tournament-not-yours", host = self.host).into())
    }
}

impl Club {
    pub async fn tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Tournament> {
        Tournament::find(&mut self.store.read().await?, caller, key).await
    }

    pub async fn tournament_by_id(&self, id: TournamentId) -> Result<Option<Tournament>> {
        Tournament::by_id(&mut self.store.read().await?, id).await
    }

    async fn begin_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<(Tx, Tournament)> {
        let mut tx = self.write_in_server(caller.guild).await?;
        let tournament = Tournament::find(&mut tx, caller, key).await?;
        if tournament.is_over() {
            return Err(phrase!("tournament-over").into());
        }
        Ok((tx, tournament))
    }

    async fn commit_tournament(
        &self,
        tx: Tx,
        caller: Caller,
        key: TournamentKey,
    ) -> Result<Tournament> {
        tx.commit().await?;
        self.outbox_due.notify_one();
        self.tournament(caller, Some(key)).await
    }

    /// Its organiser need not play, and so enters like anyone else.
    pub async fn create_tournament(&self, caller: Caller, plan: Plan) -> Result<Tournament> {
        let Plan { games: Invitation { game, rules, rated, clock, .. }, format, rounds } = plan;
        let mut tx = self.write_in_server(caller.guild).await?;
        if tx.has_live_tournament(caller.guild, caller.channel).await? {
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
        let key = TournamentKey(random_key());
        let tournament = Tournament {
            id: TournamentId::default(),
            key,
            guild: caller.guild,
            channel: caller.channel,
            parent: caller.parent,
            language: caller.locale,
            host: caller.member,
            rules,
            time_control: clock,
            rated,
            format,
            rounds,
            stage: TournamentStage::Lobby,
            due_at: Some(self.clock.now() + LOBBY_LIFE),
            entrants: Vec::new(),
            games: Vec::new(),
        };
        tx.upsert_server(caller.guild, caller.locale.id()).await?;
        tournament.insert(&mut tx).await?;
        self.commit_tournament(tx, caller, key).await
    }

    pub async fn join_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key).await?;
        tournament.require_not_started()?;
        let entrants = &tournament.entrants;
        if entrants.iter().any(|entrant| entrant.member == caller.member) {
            return Err(phrase!("tournament-already-in").into());
        }
        if entrants.len() >= MAX_PLAYERS {
            return Err(phrase!("tournament-full", limit = MAX_PLAYERS).into());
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
    pub async fn leave_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
    ) -> Result<Tournament> {
        let (mut tx, tournament) = self.begin_tournament(caller, key).await?;
        if !tournament.entrants.iter().any(|it| it.member == caller.member && !it.withdrawn) {
            return Err(phrase!("tournament-not-in").into());
        }
        if tournament.stage == TournamentStage::Lobby {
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
        key: Option<TournamentKey>,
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
            rated.push((tx.rating(ladder, entrant.member).await?.rating.rating, entrant));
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
        tournament.update(&mut tx, |it| it.rounds = Some(rounds)).await?;
        let key = tournament.key;
        let tx = self.advance(tx, tournament, true).await?;
        self.commit_tournament(tx, caller, key).await
    }

    /// Games in progress go on as ordinary ones.
    pub async fn cancel_tournament(
        &self,
        caller: Caller,
        key: Option<TournamentKey>,
        is_moderator: bool,
    ) -> Result<Tournament> {
        let (mut tx, mut tournament) = self.begin_tournament(caller, key).await?;
        tournament.require_organiser(caller, is_moderator)?;
        let cancelled =
            TournamentStage::Cancelled { round: tournament.round(), ended_at: self.clock.now() };
        tournament.update(&mut tx, |it| (it.stage, it.due_at) = (cancelled, None)).await?;
        self.commit_tournament(tx, caller, tournament.key).await
    }
}
