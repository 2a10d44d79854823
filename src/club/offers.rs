//! What one player proposes and the other may accept: a draw, or a takeback.

use super::change::Change;
use super::{Caller, Club, Ending, Intent, MemberId, Offer, Proposal, Result, Table, Target};
use crate::rules::{Game, Seat};
use crate::words::phrase;

/// What a takeback undoes: a player's latest step, and all that followed it.
struct Takeback {
    /// How many steps remain.
    kept: usize,
    /// The seat that made each step undone, and then the one that is to move.
    movers: Vec<Seat>,
}

impl Takeback {
    fn of(game: &Game, seat: Seat) -> Result<Self> {
        let (mut replayed, mut movers) = (game.after(0), Vec::new());
        for played in game.steps() {
            movers.push(replayed.to_move());
            replayed.play(*played)?;
        }
        let kept = movers.iter().rposition(|mover| *mover == seat);
        let kept = kept.ok_or_else(|| phrase!("takeback-nothing"))?;
        if game.steps()[kept..].iter().any(|played| played.revealed.is_some()) {
            return Err(phrase!("takeback-reveal").into());
        }
        movers.push(game.to_move());
        Ok(Self { kept, movers: movers.split_off(kept) })
    }
}

impl Table {
    /// Whether the rules of takebacks would let this member ask for one.
    pub fn allows_takeback(&self, member: MemberId) -> bool {
        self.seat_of(member).is_some_and(|seat| Takeback::of(self.game(), seat).is_ok())
    }
}

impl Change<'_> {
    pub(super) fn answer(&mut self, offer: Offer, accepts: bool) -> Result<()> {
        let table = &mut self.table;
        match offer.proposal {
            _ if !accepts => table.offers = table.offers.with(Offer { declined: true, ..offer }),
            Proposal::Draw => table.end(Ending::Agreement, None, self.now),
            Proposal::Takeback => {
                let Takeback { kept, movers } = Takeback::of(table.game(), offer.by)?;
                table.restore_clocks(&movers);
                table.rewind(kept);
                table.offers = table.offers.filter(|it| it.proposal == Proposal::Draw);
                table.start_turn(self.now);
            }
        }
        Ok(())
    }
}

impl Club {
    /// Makes an offer, or accepts the same one from the opponent.
    pub async fn propose(
        &self,
        caller: Caller,
        target: Target,
        proposal: Proposal,
    ) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Act).await?;
        let own = Offer { proposal, by: change.seat(caller)?, declined: false };
        let offers = change.table.offers;
        match offers.of(proposal) {
            Some(Offer { by, declined, .. }) if by == own.by => {
                return Err(phrase!("offer-already-made", declined = declined).into());
            }
            Some(offer) if !offer.declined => change.answer(offer, true)?,
            _ if proposal == Proposal::Draw => change.table.offers = offers.with(own),
            // The computer always consents.
            _ if change.table.level.is_some() => change.answer(own, true)?,
            _ => {
                Takeback::of(change.table.game(), own.by)?;
                change.table.offers = offers.with(own);
            }
        }
        change.commit().await
    }

    /// Accepts the opponent's offer, if one of this kind is open. It never makes one.
    pub async fn accept(
        &self,
        caller: Caller,
        target: Target,
        proposal: Proposal,
    ) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Act).await?;
        let offer = change.table.offers.open().find(|offer| offer.proposal == proposal);
        let offer = offer.ok_or_else(|| phrase!("offer-none"))?;
        if offer.by == change.seat(caller)? {
            return Err(phrase!("offer-already-made", declined = false).into());
        }
        change.answer(offer, true)?;
        change.commit().await
    }

    /// Turns down the opponent's offer, or withdraws one's own: of this kind, or else the latest.
    pub async fn decline(
        &self,
        caller: Caller,
        target: Target,
        proposal: Option<Proposal>,
    ) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Act).await?;
        let is_meant = |offer: &Offer| proposal.is_none_or(|it| it == offer.proposal);
        let offer = change.table.offers.open().find(is_meant);
        change.answer(offer.ok_or_else(|| phrase!("offer-none"))?, false)?;
        change.commit().await
    }
}
