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
