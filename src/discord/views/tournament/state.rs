//! The lines above a tournament's lists, which say where it stands, and the small print below them.

use super::view::{TournamentView, kind};
use crate::club::{DAY, Format, MINUTE, Setback, TimeLeft, TournamentStage, Zone};
use crate::discord::views::common::fairness;
use crate::discord::views::common::{absolute, relative, time_of_day};
use crate::words::{Phrase, phrase};

/// More winners than this are counted, and the standings name them.
pub(super) const WINNERS_NAMED: usize = 3;

impl TournamentView<'_> {
    pub(super) fn winners(&self) -> Phrase {
        let winners = self.standings.iter().filter(|it| it.place == Some(1) && it.has_trophy);
        let names: Vec<_> = winners.map(|it| self.roster.name(it.member)).collect();
        match names.len() {
            0 => phrase!("tournament-no-winner", played = self.tournament.has_played_game()),
            1 => phrase!("tournament-won", winner = names),
            2..=WINNERS_NAMED => phrase!("tournament-shared", winners = names),
            count => phrase!("tournament-shared-by", count = count),
        }
    }

    fn setback(&self) -> Option<Phrase> {
        let (tournament, setback) = (self.tournament, self.tournament.setback?);
        Some(match setback {
            Setback::NoRoom(fit) => phrase!("league-did-not-fit", fit = fit),
            _ if tournament.has_started() => {
                phrase!("tournament-ended-early", why = setback.id(), round = tournament.round())
            }
            _ => phrase!("tournament-did-not-start", why = setback.id()),
        })
    }

    /// Both in the reader's time zone, and as it was understood in the server's.
    fn start(&self) -> Phrase {
        let (tournament, zone) = (self.tournament, &self.tournament.zone);
        let Some(at) = tournament.starts_at else {
            return phrase!("tournament-open", host = self.roster.name(tournament.host));
        };
        phrase!(
            "tournament-starts",
            date = absolute(at),
            wait = relative(at),
            time = Zone::written(zone.wall_time(at)),
            zone = zone.name()
        )
    }

    /// Phones do not keep a relative timestamp ticking, so the time left is written out.
    fn time_left(&self) -> Option<Phrase> {
        let tournament = self.tournament;
        let TimeLeft { count, unit, .. } = tournament.time_left(self.now)?;
        let left = phrase!("tournament-span", count = count, unit = unit);
        let written = if tournament.format == Format::Arena { time_of_day } else { absolute };
        Some(phrase!("tournament-time-left", left = left, date = written(tournament.ends_at?)))
    }

    fn progress(&self, round: u32) -> Vec<Phrase> {
        let (tournament, games) = (self.tournament, self.tournament.pending_games().count());
        let round = (tournament.rounds).map(|rounds| {
            phrase!("tournament-round", round = round, rounds = rounds, games = games)
        });
        let is_closing =
            tournament.format == Format::Arena && tournament.is_past_last_call(self.now);
        let last_call = is_closing.then(|| phrase!("arena-last-call"));
        round.into_iter().chain(self.time_left()).chain(last_call).collect()
    }

    /// What the card's first button is for.
    pub(super) fn invitation(&self) -> Option<Phrase> {
        let tournament = self.tournament;
        match tournament.format {
            _ if !tournament.is_open() => None,
            _ if !tournament.has_started() => Some(phrase!("tournament-enter")),
            Format::Arena => {
                (!tournament.is_past_last_call(self.now)).then(|| phrase!("arena-open"))
            }
            _ => Some(phrase!("tournament-late-entry")),
        }
    }

    pub(super) fn state(&self) -> Vec<Phrase> {
        let (tournament, setback) = (self.tournament, self.setback());
        let mut lines = match tournament.stage {
            TournamentStage::Lobby => setback.into_iter().chain([self.start()]).collect(),
            TournamentStage::Running { round } => self.progress(round),
            TournamentStage::Finished { .. } => {
                [self.winners()].into_iter().chain(setback).collect()
            }
            TournamentStage::Cancelled { .. } => {
                vec![setback.unwrap_or_else(|| phrase!("tournament-cancelled"))]
            }
        };
        lines.extend(tournament.has_lapsed().then(|| phrase!("tournament-lapsed")));
        lines
    }

    /// How long it lasts, as far as that is settled.
    fn length(&self) -> Option<Phrase> {
        let tournament = self.tournament;
        let (count, unit) = match (tournament.format, tournament.duration) {
            (Format::Arena, Some(duration)) => (duration / MINUTE, "minutes"),
            (_, Some(duration)) => (duration / DAY, "days"),
            _ => (tournament.rounds.filter(|_| !tournament.has_started())?.into(), "rounds"),
        };
        Some(phrase!("tournament-span", count = count, unit = unit))
    }

    pub(super) fn terms(&self, is_card: bool) -> Vec<Phrase> {
        let (tournament, format) = (self.tournament, self.tournament.format);
        let terms = [
            tournament.name.as_ref().map(|_| kind(tournament)),
            self.length(),
            Some(tournament.rules.name()),
            Some(tournament.time_control.name()),
            Some(phrase!("table-rated", rated = tournament.rated)),
            (tournament.is_weekly && !tournament.is_over()).then(|| phrase!("tournament-weekly")),
        ];
        let terms = self.language.join(&terms.into_iter().flatten().collect::<Vec<_>>(), " · ");
        let is_lobby = tournament.stage == TournamentStage::Lobby;
        let took_clock = (is_card && is_lobby && tournament.has_default_clock).then(|| {
            phrase!("tournament-default-clock", clock = tournament.time_control.to_string())
        });
        let unfair = fairness(tournament.rules).filter(|_| is_card && is_lobby);
        let has_key = tournament.has_started() || (is_lobby && format == Format::League);
        let key = has_key.then(|| phrase!("tournament-key", format = format.id()));
        let notes = [took_clock, unfair, key].into_iter().flatten();
        [phrase!("small-print", text = terms)].into_iter().chain(notes).collect()
    }
}
