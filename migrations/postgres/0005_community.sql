-- Every column is nullable or has a default, so that a process of an earlier format can run on
-- beside it. A member's direct messages are a server of their own, whose id is negative.

-- What applies in a channel that has not chosen for itself.
ALTER TABLE servers ADD COLUMN clock TEXT;
ALTER TABLE servers ADD COLUMN look TEXT;
ALTER TABLE servers ADD COLUMN threads BIGINT NOT NULL DEFAULT 0;
-- An IANA time zone. Null is UTC.
ALTER TABLE servers ADD COLUMN zone TEXT;
-- The role that an open table pings, and when one last did.
ALTER TABLE servers ADD COLUMN role_id BIGINT;
ALTER TABLE servers ADD COLUMN role_pinged_at BIGINT;

CREATE TABLE server_variants (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game     TEXT NOT NULL,
    rules    TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
);

-- `threads` was chosen here, so even 0 overrides the server's.
ALTER TABLE channels ADD COLUMN threads_chosen BIGINT NOT NULL DEFAULT 0;

-- It has no public message, and only its host sees it.
ALTER TABLE games ADD COLUMN private BIGINT NOT NULL DEFAULT 0;
-- The role that its invitation is to ping.
ALTER TABLE games ADD COLUMN role_id BIGINT;
CREATE INDEX live_games_by_server ON games (guild_id, started_at) WHERE ended_at IS NULL;

-- When the member last finished a rated game of this ladder, and how many they had then played. An
-- older process adds results without these two.
ALTER TABLE ratings ADD COLUMN played_at BIGINT;
ALTER TABLE ratings ADD COLUMN played_count BIGINT;
-- The games that they had played before they last came back from being inactive.
ALTER TABLE ratings ADD COLUMN games_before_return BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET played_at = latest.ended_at, played_count = wins + draws + losses
FROM (
    SELECT guild_id, game, season, member_id, MAX(ended_at) AS ended_at FROM (
        SELECT guild_id, game, season, host_id AS member_id, ended_at
        FROM games WHERE rated_order IS NOT NULL
        UNION ALL
        SELECT guild_id, game, season, guest_id, ended_at FROM games WHERE rated_order IS NOT NULL
    ) AS seats GROUP BY guild_id, game, season, member_id
) AS latest
WHERE ratings.guild_id = latest.guild_id AND ratings.game = latest.game
    AND ratings.season = latest.season AND ratings.member_id = latest.member_id;
-- It holds all that a ranking reads.
DROP INDEX ratings_by_rank;
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, season, rating DESC, member_id, deviation,
    volatility, wins, draws, losses, played_at, played_count, games_before_return);

-- Seasons that are over. Earlier formats did not record when, so theirs end with their last game.
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season   BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season)
);
INSERT INTO seasons (guild_id, season, ended_at)
SELECT ratings.guild_id, ratings.season, MAX(played_at)
FROM ratings JOIN servers ON servers.guild_id = ratings.guild_id
WHERE ratings.season < servers.season AND played_at IS NOT NULL
GROUP BY ratings.guild_id, ratings.season;

-- An entrant's final place, if it is among the first three.
ALTER TABLE entrants ADD COLUMN podium BIGINT;
-- Whether its entrants' `podium` is up to date. The scheduler sees to those that are not.
ALTER TABLE tournaments ADD COLUMN podium_stored BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tournaments_without_podium ON tournaments (guild_id)
WHERE podium_stored = 0 AND cancelled = 0 AND ended_at IS NOT NULL;

-- From here on, the days of puzzles and streaks are those of the server's time zone. Member 0 has
-- the server's own streak, which anybody's solution extends.
-- The longest that the streak has been.
ALTER TABLE streaks ADD COLUMN best BIGINT NOT NULL DEFAULT 0;
UPDATE streaks SET best = length;
-- When its last day was solved, and the server's time zone then. A null zone is UTC.
ALTER TABLE streaks ADD COLUMN solved_at BIGINT;
ALTER TABLE streaks ADD COLUMN zone TEXT;

-- The wrong steps so far.
ALTER TABLE puzzles ADD COLUMN misses BIGINT NOT NULL DEFAULT 0;

-- The daily post leaves this member's name out.
ALTER TABLE preferences ADD COLUMN unnamed BIGINT NOT NULL DEFAULT 0;

-- Who solved a daily puzzle, kept until the next day is over in every time zone.
CREATE TABLE solvers (
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       BIGINT NOT NULL,
    game      TEXT NOT NULL,
    member_id BIGINT NOT NULL,
    tries     BIGINT NOT NULL,
    solved_at BIGINT NOT NULL,
    shared    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, game, member_id)
);
CREATE INDEX solvers_by_member ON solvers (member_id, guild_id);
CREATE INDEX solvers_by_day ON solvers (day);

-- A server's daily post. The row stays while it is off, so that turning it on repeats no post.
CREATE TABLE daily_posts (
    guild_id   BIGINT PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    -- Both are null while it is off.
    channel_id BIGINT,
    due_at     BIGINT,
    hour       BIGINT NOT NULL,
    game       TEXT NOT NULL,
    -- The day of the last post, and when it was queued.
    day        BIGINT NOT NULL DEFAULT 0,
    posted_at  BIGINT NOT NULL DEFAULT 0,
    -- When a member is last known to have played, or a moderator set the post up.
    played_at  BIGINT NOT NULL,
    paused     BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX daily_posts_due ON daily_posts (due_at) WHERE due_at IS NOT NULL;

CREATE INDEX rated_games_by_end ON games (guild_id, ended_at) WHERE rated_order IS NOT NULL;
