//! A tournament's table of results, worked out from its games.

use std::cmp::Reverse;

use super::{Format, Pairing};
use crate::club::MemberId;
use crate::store::Entrant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Shared by those who are equal in points and in every tie-break.
    pub place: u32,
    pub member: MemberId,
    pub withdrawn: bool,
    /// In half points.
    pub points: u32,
    /// Buchholz in a Swiss and Sonneborn-Berger in a round robin, in quarter points.
    pub tie_break: u32,
}

/// A member's opponent in a game, and the half points that they took from it.
fn earned(game: &Pairing, member: MemberId) -> Option<(MemberId, u32)> {
    let pair = game.players;
    let other = pair[1 - pair.iter().position(|player| *player == member)?];
    game.ending.filter(|ending| ending.has_result())?;
    Some((other, game.winner.map_or(1, |winner| if winner == member { 2 } else { 0 })))
}

/// By points, the tie-break, Sonneborn-Berger and wins. Those who share a place are in the order of
/// their seeds.
pub(super) fn rank(format: Format, entrants: &[Entrant], games: &[Pairing]) -> Vec<Standing> {
    let results: Vec<Vec<_>> = (entrants.iter())
        .map(|entrant| games.iter().filter_map(|game| earned(game, entrant.member)).collect())
        .collect();
    let points: Vec<u32> = (entrants.iter().zip(&results))
        .map(|(entrant, own)| 2 * entrant.byes + own.iter().map(|(_, half)| half).sum::<u32>())
        .collect();
    let points_of = |member| {
        entrants
            .iter()
            .position(|entrant| entrant.member == member)
            .map_or(0, |index| points[index])
    };
    let mut ranked = Vec::new();
    for ((entrant, own), &points) in entrants.iter().zip(&results).zip(&points) {
        let buchholz: u32 = own.iter().map(|(other, _)| 2 * points_of(*other)).sum();
        let berger: u32 = own.iter().map(|(other, half)| half * points_of(*other)).sum();
        let wins = own.iter().filter(|(_, half)| *half == 2).count();
        let tie_break = if format == Format::Swiss { buchholz } else { berger };
        let Entrant { member, withdrawn, .. } = *entrant;
        ranked.push((
            Reverse((points, tie_break, berger, wins)),
            Standing { place: 0, member, withdrawn, points, tie_break },
        ));
    }
    ranked.sort_by_key(|(merit, _)| *merit);
    let placed = |&(merit, standing): &(_, Standing)| {
        let above = ranked.partition_point(|(other, _)| *other < merit);
        Standing { place: above as u32 + 1, ..standing }
    };
    ranked.iter().map(placed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_points_are_parted_by_whom_they_were_won_from() {
        let entrants =
            [1, 2, 3, 4].map(|id| Entrant { member: MemberId(id), ..Entrant::default() });
        let games = [
            (1, 2, Some(2)),
            (3, 4, Some(3)),
            (1, 4, Some(1)),
            (2, 3, Some(3)),
            (1, 3, None),
            (2, 4, None),
        ];
        let games = games.map(|(host, guest, winner)| Pairing {
            players: [host, guest].map(MemberId),
            winner: winner.map(MemberId),
            ending: Some(crate::club::Ending::Rules),
        });
        let table = |format, games| -> Vec<_> {
            rank(format, &entrants, games)
                .iter()
                .map(|it| (it.member.0, it.points, it.tie_break))
                .collect()
        };
        assert_eq!(
            table(Format::RoundRobin, &games[..4]),
            [(3, 4, 4), (2, 2, 4), (1, 2, 0), (4, 0, 0)]
        );
        assert_eq!(
            table(Format::RoundRobin, &games),
            [(3, 5, 11), (1, 3, 7), (2, 3, 7), (4, 1, 3)]
        );
        assert_eq!(
            table(Format::Swiss, &games[..4]),
            [(3, 4, 4), (2, 2, 12), (1, 2, 4), (4, 0, 12)]
        );
        let places = |games| -> Vec<_> {
            rank(Format::RoundRobin, &entrants, games).iter().map(|it| it.place).collect()
        };
        assert_eq!(places(&games[..2]), [1, 1, 3, 3]);
        assert_eq!(places(&games[..4]), [1, 2, 3, 4]);
        assert_eq!(places(&games), [1, 2, 2, 4]);
    }
}
