-- Every column is nullable or has a default, so that a process of an earlier format can run on
-- beside it. An arena or a league is in round 1 while it runs, and its games have round 0. In an
-- arena, a `withdrawn` entrant is one who has paused.

ALTER TABLE tournaments ADD COLUMN name TEXT;
-- Nobody chose its clock, for it or for its channel.
ALTER TABLE tournaments ADD COLUMN default_clock BIGINT NOT NULL DEFAULT 0;
-- `rounds` as its organiser gave it, for the next week's.
ALTER TABLE tournaments ADD COLUMN chosen_rounds BIGINT;
-- When it is to start, or else when it did. A weekly one repeats from this.
ALTER TABLE tournaments ADD COLUMN starts_at BIGINT;
-- How long an arena or a league lasts, and when that time is up.
ALTER TABLE tournaments ADD COLUMN duration BIGINT;
ALTER TABLE tournaments ADD COLUMN ends_at BIGINT;
-- When its reminder, or a league's next summary, is due.
ALTER TABLE tournaments ADD COLUMN announce_at BIGINT;
ALTER TABLE tournaments ADD COLUMN weekly BIGINT NOT NULL DEFAULT 0;
-- How many weeks in a row before this one had no game.
ALTER TABLE tournaments ADD COLUMN idle_weeks BIGINT NOT NULL DEFAULT 0;
-- Why it did not start, or ended early.
ALTER TABLE tournaments ADD COLUMN setback TEXT;
-- Its live message, and the one that announced its result.
ALTER TABLE tournaments ADD COLUMN card_id BIGINT;
ALTER TABLE tournaments ADD COLUMN result_id BIGINT;
CREATE INDEX live_tournaments ON tournaments (guild_id, channel_id) WHERE ended_at IS NULL;

-- The round during which they last entered. 0 is before the start.
ALTER TABLE entrants ADD COLUMN joined_round BIGINT NOT NULL DEFAULT 0;
-- The latest round that they won without a game.
ALTER TABLE entrants ADD COLUMN bye_round BIGINT;

-- What a game counts for in a tournament that is over, whatever becomes of the game. It has no key
-- into `games`, because that would lock a game after its server.
CREATE TABLE rulings (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    game_id       BIGINT NOT NULL,
    outcome       TEXT NOT NULL,
    PRIMARY KEY (tournament_id, game_id)
);

-- The scheduler works the podiums out again, since withdrawn players no longer have a place.
UPDATE tournaments SET podium_stored = 0;
