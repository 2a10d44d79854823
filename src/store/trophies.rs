//! What profiles keep: podiums of seasons and of tournaments.
