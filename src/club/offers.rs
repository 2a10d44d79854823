//! What one player proposes and the other may accept: a draw, or a takeback.

use super::change::Change;
use super::{Caller, Club, Ending, Intent, MemberId, Offer, Proposal, Result, Table, Target};
use crate::rules::{Game, Seat};
use crate::words::phrase;

/// How many steps remain once a player's latest, and all that followed it, are taken back.
fn kept_by_takeback(game: &Game, seat: Seat) -> Result<usize> {
    let (mut replayed, mut latest) = (game.after(0), None);
    for (index, played) in game.steps().iter().enumerate() {
        if replayed.to_move() == seat {
            latest = Some(index);
        }
        replayed.play(*played)?;
    }
    let kept = latest.ok_or_else(|| phrase!("takeback-nothing"))?;
    if game.steps()[kept..].iter().any(|played| played.revealed.is_some()) {
        return Err(phrase!("takeback-reveal").into());
    }
    Ok(kept)
}

impl Table {
    /// Whether the rules of takebacks would let this member ask for one.
    pub fn allows_takeback(&self, member: MemberId) -> bool {
        self.seat_of(member).is_some_and(|seat| kept_by_takeback(self.game(), seat).is_ok())
    }
}

impl Change<'_> {
    pub(super) fn answer(&mut self, offer: Offer, accepts: bool) -> Result<()> {
        match offer.proposal {
            _ if !accepts => self.table.offer = Some(Offer { declined: true, ..offer }),
            Proposal::Draw => self.table.end(Ending::Agreement, None, self.now),
            Proposal::Takeback => {
                self.table.rewind(kept_by_takeback(self.table.game(), offer.by)?);
                self.table.offer = None;
                self.table.start_turn(self.now);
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
        match change.table.offer().filter(|offer| offer.proposal == proposal) {
            Some(Offer { by, declined, .. }) if by == own.by => {
                return Err(phrase!("offer-already-made", declined = declined).into());
            }
            Some(offer) if !offer.declined => change.answer(offer, true)?,
            _ if proposal == Proposal::Draw => change.table.offer = Some(own),
            // The computer always consents.
            _ if change.table.level.is_some() => change.answer(own, true)?,
            _ => {
                kept_by_takeback(change.table.game(), own.by)?;
                change.table.offer = Some(own);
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
        let offer = change.table.offer_to(caller.member).filter(|offer| offer.proposal == proposal);
        change.answer(offer.ok_or_else(|| phrase!("offer-none"))?, true)?;
        change.commit().await
    }

    /// Turns down the opponent's offer, or withdraws one's own.
    pub async fn decline(&self, caller: Caller, target: Target) -> Result<Table> {
        let mut change = self.begin(caller, target, Intent::Act).await?;
        let offer = change.table.open_offer().ok_or_else(|| phrase!("offer-none"))?;
        change.answer(offer, false)?;
        change.commit().await
    }
}
