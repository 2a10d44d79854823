//! What all of a tournament's messages are made from.

use crate::club::{MAX_NAME_LENGTH, Millis, Standing, Tournament};
use crate::discord::message::link;
use crate::discord::roster::{Roster, escaped};
use crate::words::{Language, Phrase, phrase};

/// Players on a page.
pub(super) const PAGE: usize = 16;

/// One page of a tournament, as it stands at one moment.
pub struct TournamentView<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) standings: Vec<Standing>,
    pub(super) roster: &'a Roster,
    pub(super) language: Language,
    pub(super) now: Millis,
    pub(super) page: usize,
    /// A line to add at the end.
    pub(super) news: Option<Phrase>,
}

/// Its name, or else what it is.
pub(super) fn title(tournament: &Tournament) -> Phrase {
    match &tournament.name {
        Some(name) => phrase!("plain", text = escaped(name, 2 * MAX_NAME_LENGTH)),
        None => kind(tournament),
    }
}

pub(super) fn kind(tournament: &Tournament) -> Phrase {
    let (game, format) = (tournament.rules.game().name(), tournament.format.id());
    phrase!("tournament-kind", game = game, format = format)
}

pub(super) fn link_to_card(tournament: &Tournament) -> Option<String> {
    (!tournament.is_stranded()).then(|| link(tournament.guild, tournament.channel, tournament.card))
}

impl<'a> TournamentView<'a> {
    pub fn new(tournament: &'a Tournament, roster: &'a Roster, now: Millis) -> Self {
        let (standings, language) = (tournament.standings(), tournament.language);
        Self { tournament, standings, roster, language, now, page: 0, news: None }
    }

    /// Past the end, it is the last.
    #[must_use]
    pub fn on_page(self, page: u8) -> Self {
        Self { page: usize::from(page).min(self.pages() - 1), ..self }
    }

    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    #[must_use]
    pub fn with_news(self, news: Option<Phrase>) -> Self {
        Self { news, ..self }
    }

    pub(super) fn heading(&self) -> Phrase {
        phrase!("tournament-heading", title = title(self.tournament))
    }

    /// What points to the card, from a message that will not be kept up to date.
    pub(super) fn pointer(&self) -> Option<Phrase> {
        let has_more = self.tournament.has_started() || !self.tournament.is_over();
        let link =
            link_to_card(self.tournament).filter(|_| has_more && self.tournament.card.is_some())?;
        Some(phrase!("tournament-pointer", link = link, open = self.tournament.is_open()))
    }
}
