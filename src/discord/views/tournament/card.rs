//! A tournament in full: its live card, and copies of that.

use super::lists::List;
use super::state::WINNERS_NAMED;
use super::view::{PAGE, TournamentView};
use crate::club::{MemberId, Tournament};
use crate::discord::message::{Embed, Message};
use crate::discord::roster::Roster;
use crate::discord::views::common::{fits, lines};
use crate::words::Phrase;

/// Those whom a page may name.
pub fn tournament_members(tournament: &Tournament, page: u8) -> Vec<MemberId> {
    let nobody = Roster::default();
    let view = TournamentView::new(tournament, &nobody, 0).on_page(page);
    let listed = view.listed().iter().chain(view.standings.iter().take(WINNERS_NAMED));
    let seated = view.listed_games().into_iter().flat_map(|game| game.players);
    let unpaired = tournament.unpaired().into_iter().map(|(member, _)| member);
    listed.map(|it| it.member).chain([tournament.host]).chain(seated).chain(unpaired).collect()
}

/// A member who enters or leaves by its button can see on the card that they have.
pub fn card_shows_every_entry(tournament: &Tournament) -> bool {
    !tournament.has_started() && tournament.standings().len() <= PAGE
}

impl TournamentView<'_> {
    /// Lists that are too long for a message's text go into embeds.
    pub(super) fn compose(&self, head: &[Phrase], lists: Vec<List>, foot: &[Phrase]) -> Message {
        let [head, foot] = [head, &[foot, self.news.as_slice()].concat()]
            .map(|part| lines(self.language, part).content);
        let listed = lists.iter().map(|it| format!("**{}**\n{}", it.title, it.body));
        let parts = [head.clone()].into_iter().chain(listed).chain([foot.clone()]);
        let whole = Message::text(parts.collect::<Vec<_>>().join("\n"));
        if fits(&whole) {
            return whole;
        }
        let embeds = lists.into_iter().map(|it| Embed { title: it.title, description: it.body });
        Message { embeds: embeds.collect(), ..Message::text(format!("{head}\n{foot}")) }
    }

    fn in_full(&self, is_card: bool) -> Message {
        let (invitation, pointer) =
            if is_card { (self.invitation(), None) } else { (None, self.pointer()) };
        let head: Vec<_> =
            [self.heading()].into_iter().chain(self.state()).chain(invitation).collect();
        let lists = [self.players(), self.cross_table(), self.boards()];
        let foot: Vec<_> = self.terms(is_card).into_iter().chain(pointer).collect();
        self.compose(&head, lists.into_iter().flatten().collect(), &foot)
    }

    /// The live message.
    pub fn card(&self) -> Message {
        Message { rows: self.card_controls(), ..self.in_full(true) }
    }

    /// A copy that can be paged, and is not kept up to date.
    pub fn snapshot(&self) -> Message {
        Message { rows: self.paging().into_iter().collect(), ..self.in_full(false) }
    }
}
