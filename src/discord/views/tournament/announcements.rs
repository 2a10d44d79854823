//! The short messages that a tournament posts beside its card.

use super::view::{TournamentView, title};
use crate::club::{MINUTE, MemberId, PODIUM, TournamentStage, WEEK};
use crate::discord::message::Message;
use crate::discord::views::common::lines;
use crate::words::{Phrase, phrase};

/// Any number of players may share a place.
const MAX_ON_PODIUM: usize = 2 * PODIUM as usize;

impl TournamentView<'_> {
    fn brief(&self, lead: Option<Phrase>) -> Message {
        let podium = self.standings.iter().filter(|it| it.has_trophy).take(MAX_ON_PODIUM);
        let text: Vec<_> = ([self.heading()].into_iter().chain(lead).chain(self.state()))
            .chain(podium.map(|it| self.standing_line(it)))
            .chain(self.pointer())
            .chain(self.news.clone())
            .collect();
        lines(self.language, &text)
    }

    /// That it has started or did not, or how it ended.
    pub fn status(&self) -> Message {
        let is_running = matches!(self.tournament.stage, TournamentStage::Running { .. });
        self.brief(is_running.then(|| phrase!("tournament-has-started")))
    }

    pub fn correction(&self) -> Message {
        self.brief(Some(phrase!("tournament-correction")))
    }

    pub fn reminder(&self, members: &[MemberId]) -> Message {
        let minutes = (self.tournament.starts_at.unwrap_or(0) - self.now + MINUTE - 1) / MINUTE;
        let left = phrase!("tournament-span", count = minutes.max(1), unit = "minutes");
        let mentions: Vec<_> = members.iter().map(|it| phrase!("plain", text = *it)).collect();
        let text = [
            Some(phrase!("tournament-reminder", title = title(self.tournament), left = left)),
            (!members.is_empty()).then(|| phrase!("plain", text = mentions)),
            self.pointer(),
        ];
        let text: Vec<_> = text.into_iter().flatten().collect();
        Message { pings: members.to_vec(), ..lines(self.language, &text) }
    }

    pub fn weekly_summary(&self) -> Message {
        let tournament = self.tournament;
        let started_at = tournament.ends_at.unwrap_or(0) - tournament.duration.unwrap_or(0);
        let week = ((self.now - started_at) / WEEK).max(1);
        let since = Some(started_at + (week - 1) * WEEK);
        let finished = tournament.games().iter().filter(|game| game.ended_at >= since).count();
        let left = tournament.pending_games().count();
        let news = phrase!("league-week", week = week, finished = finished, left = left);
        let head: Vec<_> = [self.heading(), news].into_iter().chain(self.state()).collect();
        let lists = self.players().into_iter().chain(self.cross_table()).collect();
        self.compose(&head, lists, self.pointer().as_slice())
    }
}
