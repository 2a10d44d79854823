//! A tournament's lists: its players, and its boards.

use super::view::{PAGE, TournamentView};
use crate::club::{Format, Outcome, Pairing, Standing, TournamentStage};
use crate::discord::message::link;
use crate::discord::views::common::points;
use crate::words::{Phrase, phrase};

/// A league's card has a cross-table too, so it lists fewer boards at a time.
const LEAGUE_BOARDS: usize = 8;
/// Several can win a round-robin round without a game, after withdrawals.
const MAX_UNPAIRED: usize = 3;

pub(super) struct List {
    pub title: String,
    pub body: String,
}

impl TournamentView<'_> {
    fn boards_per_page(&self) -> usize {
        if self.tournament.format == Format::League { LEAGUE_BOARDS } else { PAGE }
    }

    /// Those that it is waiting for, and then the rest of the round.
    fn current_games(&self) -> Vec<&Pairing> {
        let tournament = self.tournament;
        let finished = tournament.round_games().filter(|game| game.outcome != Outcome::Pending);
        tournament.pending_games().chain(finished).filter(|_| !tournament.is_over()).collect()
    }

    pub(super) fn pages(&self) -> usize {
        let of_boards = self.current_games().len().div_ceil(self.boards_per_page());
        self.standings.len().div_ceil(PAGE).max(of_boards).max(1)
    }

    pub(super) fn listed(&self) -> &[Standing] {
        self.standings.chunks(PAGE).nth(self.page).unwrap_or_default()
    }

    pub(super) fn listed_games(&self) -> Vec<&Pairing> {
        let each = self.boards_per_page();
        self.current_games().into_iter().skip(self.page * each).take(each).collect()
    }

    /// Adds how many of `total` come after this page, if any do.
    fn list(&self, title: &Phrase, mut lines: Vec<Phrase>, (each, total): (usize, usize)) -> List {
        let more = total.saturating_sub((self.page + 1) * each);
        lines.extend((more > 0).then(|| phrase!("tournament-more", more = more)));
        List { title: self.language.say(title), body: self.language.join(&lines, "\n") }
    }

    pub(super) fn standing_line(&self, standing: &Standing) -> Phrase {
        let (member, score) = (self.roster.name(standing.member), points(standing.points, 2));
        let Some(place) = standing.place else {
            let left = standing.has_left && self.tournament.format != Format::Arena;
            return phrase!(
                "tournament-line-unplaced",
                member = member,
                points = score,
                left = left
            );
        };
        if self.tournament.format != Format::Arena {
            let tie = points(standing.tie_break, 4);
            return phrase!(
                "tournament-line",
                place = place,
                member = member,
                points = score,
                tie = tie
            );
        }
        let is_running = !self.tournament.is_over();
        let (streak, paused) =
            (is_running && standing.is_on_streak, is_running && standing.has_left);
        phrase!(
            "arena-line",
            place = place,
            member = member,
            points = score,
            streak = streak,
            paused = paused
        )
    }

    /// Who has entered, or how they stand.
    pub(super) fn players(&self) -> Option<List> {
        let (listed, count) = (self.listed().iter(), self.standings.len());
        let has_started = self.tournament.has_started();
        let lines = match self.tournament.stage {
            TournamentStage::Lobby | TournamentStage::Running { .. } if count == 0 => {
                vec![phrase!("tournament-nobody")]
            }
            _ if listed.len() == 0 => return None,
            _ if has_started => listed.map(|it| self.standing_line(it)).collect(),
            _ => {
                let names: Vec<_> = listed.map(|it| self.roster.name(it.member)).collect();
                vec![phrase!("plain", text = names)]
            }
        };
        let title = phrase!("tournament-players", started = has_started, count = count);
        Some(self.list(&title, lines, (PAGE, count)))
    }

    fn board_line(&self, game: &Pairing) -> Phrase {
        let [first, second] = game.players.map(|player| self.roster.name(player));
        let result = match game.outcome.halves() {
            _ if game.outcome == Outcome::Pending => "⏳".to_owned(),
            Some(halves) => halves.map(|halves| points(halves, 2)).join("–"),
            None => "0–0".to_owned(),
        };
        let link = link(self.tournament.guild, game.channel, game.message);
        phrase!("tournament-board", result = result, first = first, second = second, link = link)
    }

    fn unpaired_lines(&self) -> impl Iterator<Item = Phrase> {
        let is_shown = self.page == 0 && !self.tournament.is_over();
        let unpaired = if is_shown { self.tournament.unpaired() } else { Vec::new() };
        [true, false].into_iter().filter_map(move |has_point| {
            let members: Vec<_> = unpaired.iter().filter(|it| it.1 == has_point).collect();
            let names = members.iter().take(MAX_UNPAIRED).map(|it| self.roster.name(it.0));
            let others = (members.len() > MAX_UNPAIRED)
                .then(|| phrase!("tournament-more", more = members.len() - MAX_UNPAIRED));
            let names: Vec<_> = names.chain(others).collect();
            (!names.is_empty())
                .then(|| phrase!("tournament-bye", members = names, point = has_point))
        })
    }

    pub(super) fn boards(&self) -> Option<List> {
        let games = self.listed_games().into_iter().map(|game| self.board_line(game));
        let lines: Vec<_> = self.unpaired_lines().chain(games).collect();
        let title = phrase!("tournament-boards", games = self.tournament.pending_games().count());
        let paging = (self.boards_per_page(), self.current_games().len());
        (!lines.is_empty()).then(|| self.list(&title, lines, paging))
    }
}
