-- Times are milliseconds since 1970, and flags are 0 or 1.

CREATE TABLE servers (
    guild_id    BIGINT PRIMARY KEY,
    tables_made BIGINT NOT NULL DEFAULT 0,
    games_rated BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE variants (
    channel_id BIGINT NOT NULL,
    game       TEXT NOT NULL,
    guild_id   BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    rules      TEXT NOT NULL,
    PRIMARY KEY (channel_id, game)
);

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Random, so that a control cannot be guessed or mistaken for another game's.
    control_key  BIGINT NOT NULL UNIQUE,
    guild_id     BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    number       BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    message_id   BIGINT,
    revision     BIGINT NOT NULL,
    game         TEXT NOT NULL,
    rules        TEXT NOT NULL,
    rated        BIGINT NOT NULL,
    host_id      BIGINT NOT NULL,
    guest_id     BIGINT,
    host_first   BIGINT NOT NULL,
    ping_id      BIGINT,
    opened_at    BIGINT NOT NULL,
    started_at   BIGINT,
    ended_at     BIGINT,
    -- When the scheduler next has something to do here.
    due_at       BIGINT,
    ending       TEXT,
    winner_id    BIGINT,
    -- The order in which this server's games changed its ratings.
    rated_order  BIGINT,
    host_rating  DOUBLE PRECISION,
    host_gain    DOUBLE PRECISION,
    guest_rating DOUBLE PRECISION,
    guest_gain   DOUBLE PRECISION,
    picked       TEXT,
    offer        TEXT,
    salt         TEXT,
    layout       TEXT,
    steps        TEXT NOT NULL,
    -- For each step, the time since the one before it.
    step_times   TEXT NOT NULL,
    UNIQUE (guild_id, number)
);
CREATE INDEX games_by_host ON games (guild_id, host_id, ended_at);
CREATE INDEX games_by_guest ON games (guild_id, guest_id, ended_at);
CREATE INDEX live_games_by_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE ratings (
    guild_id   BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game       TEXT NOT NULL,
    member_id  BIGINT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, member_id)
);
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, rating DESC, member_id);

-- Rated results in the latest day, week, month and year, and ever, so that a filtered
-- leaderboard never reads the games. A row starts again when its period does.
CREATE TABLE tallies (
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game      TEXT NOT NULL,
    period    TEXT NOT NULL,
    member_id BIGINT NOT NULL,
    preset    TEXT NOT NULL,
    since     BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    draws     BIGINT NOT NULL,
    losses    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, period, member_id, preset)
);

-- What Discord has yet to be told. `subject` and `detail` depend on `kind`.
CREATE TABLE outbox (
    kind       TEXT NOT NULL,
    subject    BIGINT NOT NULL,
    detail     BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    due_at     BIGINT NOT NULL,
    attempts   BIGINT NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX outbox_by_channel ON outbox (channel_id, due_at);

-- One row, rewritten to prove that the database takes writes.
CREATE TABLE heartbeat (
    id      BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);
