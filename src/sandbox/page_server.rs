//! The one server that the sandbox page shows: its channels, its seats and its role.

use std::io;

use super::world::{ChannelKind, Install};
use super::{Config, Id, StandIn, permissions};

// Fixed, so that the bot's database still matches after a restart.
pub(super) const GUILD: Id = 910_000_000_000_000_000;
pub(super) const GENERAL: Id = GUILD + 1;
pub(super) const CHANNELS: [(Id, &str, ChannelKind); 4] = [
    (GENERAL, "general", ChannelKind::Text { guild: GUILD }),
    (GUILD + 2, "games", ChannelKind::Text { guild: GUILD }),
    (GUILD + 3, "side-table", ChannelKind::Thread { guild: GUILD, parent: GUILD + 2 }),
    (GUILD + 4, "club", ChannelKind::Text { guild: GUILD }),
];
pub(super) const MANAGER: Id = GUILD + 101;
pub(super) const SEATS: [(Id, &str); 4] =
    [(MANAGER, "Mei"), (GUILD + 102, "Ren"), (GUILD + 103, "Ada"), (GUILD + 104, "Tom")];
const PLAYERS: Id = GUILD + 301;

/// The channel of a seat's DM with the bot.
pub(super) const fn direct_channel(seat: Id) -> Id {
    seat + 100
}

/// Starts a stand-in with one server, and serves the page for it at [`StandIn::url`].
pub async fn open(config: Config) -> io::Result<StandIn> {
    let stand_in = StandIn::start(Config { page: true, ..config }).await?;
    stand_in.change(|world| {
        world.add_guild(GUILD, "Sandbox", Install::WithBot);
        world.add_role(PLAYERS, GUILD, "players");
        for (id, name, kind) in CHANNELS {
            world.add_channel(id, name, kind);
        }
        for (member, name) in SEATS {
            world.add_member(member, name, false);
            world.add_channel(direct_channel(member), "direct", ChannelKind::Direct { member });
        }
    });
    for (member, _) in SEATS {
        stand_in.give_role(member, PLAYERS);
    }
    stand_in.grant(MANAGER, permissions::MANAGE_CHANNELS | permissions::MANAGE_GUILD);
    Ok(stand_in)
}

/// Makes the bot a newcomer to the page's server, whose first channel is then its system channel.
pub fn join_afresh(stand_in: &StandIn) {
    stand_in.remove_bot(GUILD);
    stand_in.set_system_channel(GUILD, GENERAL);
    stand_in.invite_bot(GUILD);
}
