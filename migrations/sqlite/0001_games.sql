-- Times are milliseconds since 1970, and flags are 0 or 1. A member who has deleted their data
-- is a negative id.

CREATE TABLE servers (
    guild_id    BIGINT PRIMARY KEY,
    tables_made BIGINT NOT NULL DEFAULT 0,
    games_rated BIGINT NOT NULL DEFAULT 0,
    season      BIGINT NOT NULL DEFAULT 1,
    -- A moderator's choice, and what Discord reports, which applies without one.
    language    TEXT,
    locale      TEXT,
    -- When the bot was removed.
    left_at     BIGINT
);

CREATE TABLE variants (
    channel_id BIGINT NOT NULL,
    game       TEXT NOT NULL,
    guild_id   BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    rules      TEXT NOT NULL,
    PRIMARY KEY (channel_id, game)
);
CREATE INDEX variants_by_server ON variants (guild_id);

-- A thread takes what it leaves null from its channel.
CREATE TABLE channels (
    channel_id BIGINT PRIMARY KEY,
    guild_id   BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    clock      TEXT,
    look       TEXT,
    threads    BIGINT NOT NULL,
    -- Once a server has an allowed channel, the bot keeps to those.
    allowed    BIGINT NOT NULL
);
CREATE INDEX channels_by_server ON channels (guild_id);

CREATE TABLE preferences (
    member_id BIGINT PRIMARY KEY,
    notices   BIGINT NOT NULL,
    look      TEXT
);

CREATE TABLE tournaments (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    control_key BIGINT NOT NULL UNIQUE,
    guild_id    BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id  BIGINT NOT NULL,
    parent_id   BIGINT,
    host_id     BIGINT NOT NULL,
    game        TEXT NOT NULL,
    rules       TEXT NOT NULL,
    clock       TEXT NOT NULL,
    rated       BIGINT NOT NULL,
    format      TEXT NOT NULL,
    rounds      BIGINT,
    -- 0 until it starts.
    round       BIGINT NOT NULL,
    ended_at    BIGINT,
    cancelled   BIGINT NOT NULL,
    due_at      BIGINT
);
CREATE INDEX tournaments_by_channel ON tournaments (guild_id, channel_id, id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    member_id     BIGINT NOT NULL,
    seed          BIGINT NOT NULL,
    withdrawn     BIGINT NOT NULL,
    -- Rounds won without a game.
    byes          BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, member_id)
);

CREATE TABLE games (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Random, so that a control cannot be guessed or mistaken for another game's.
    control_key   BIGINT NOT NULL UNIQUE,
    guild_id      BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    number        BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    -- When the channel is a thread, the channel that it belongs to.
    parent_id     BIGINT,
    -- The game is to get a thread of its own, or has one.
    threaded      BIGINT NOT NULL,
    message_id    BIGINT,
    revision      BIGINT NOT NULL,
    game          TEXT NOT NULL,
    rules         TEXT NOT NULL,
    rated         BIGINT NOT NULL,
    host_id       BIGINT NOT NULL,
    guest_id      BIGINT,
    host_first    BIGINT NOT NULL,
    -- Who the next new message pings: 1 for the host, plus 2 for the guest.
    pings         BIGINT NOT NULL,
    -- Set when the guest is the computer.
    level         BIGINT,
    tournament_id BIGINT,
    round         BIGINT,
    -- In a rematch, the half points that each had from the games before.
    host_score    BIGINT,
    guest_score   BIGINT,
    rematch_id    BIGINT,
    opened_at     BIGINT NOT NULL,
    started_at    BIGINT,
    ended_at      BIGINT,
    clock         TEXT NOT NULL,
    -- When the clock was last read, and the time that each player had left then.
    clock_at      BIGINT NOT NULL,
    host_time     BIGINT NOT NULL,
    guest_time    BIGINT NOT NULL,
    -- In this turn: 1 once the notice has gone, 2 once the reminder has; and the message.
    notices       BIGINT NOT NULL,
    notice_id     BIGINT,
    -- When the scheduler, and the computer, next have something to do here.
    due_at        BIGINT,
    think_at      BIGINT,
    ending        TEXT,
    winner_id     BIGINT,
    season        BIGINT,
    -- The order in which this server's games changed its ratings.
    rated_order   BIGINT,
    host_rating   DOUBLE PRECISION,
    host_gain     DOUBLE PRECISION,
    guest_rating  DOUBLE PRECISION,
    guest_gain    DOUBLE PRECISION,
    picked        TEXT,
    offer         TEXT,
    salt          TEXT,
    layout        TEXT,
    steps         TEXT NOT NULL,
    -- For each step, the time since the one before it.
    step_times    TEXT NOT NULL,
    UNIQUE (guild_id, number)
);
CREATE INDEX games_by_host ON games (host_id, guild_id, ended_at);
CREATE INDEX games_by_guest ON games (guest_id, guild_id, ended_at);
CREATE INDEX live_games_by_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_to_think_on ON games (think_at) WHERE think_at IS NOT NULL;
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX rated_games ON games (guild_id, game, season, rated_order) WHERE rated_order IS NOT NULL;
CREATE INDEX computer_beaten ON games (winner_id, guild_id, game, level) WHERE level IS NOT NULL;

CREATE TABLE ratings (
    guild_id   BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game       TEXT NOT NULL,
    season     BIGINT NOT NULL,
    member_id  BIGINT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins       BIGINT NOT NULL,
    draws      BIGINT NOT NULL,
    losses     BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, season, member_id)
);
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, season, rating DESC, member_id);

-- Rated results in the latest day, week, month and year, and in the whole season, so that a
-- filtered leaderboard never reads the games. A row starts again when its period does.
CREATE TABLE tallies (
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game      TEXT NOT NULL,
    season    BIGINT NOT NULL,
    period    TEXT NOT NULL,
    member_id BIGINT NOT NULL,
    preset    TEXT NOT NULL,
    since     BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    draws     BIGINT NOT NULL,
    losses    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, season, period, member_id, preset)
);

-- A member's results against another, in games of every kind.
CREATE TABLE rivals (
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id BIGINT NOT NULL,
    other_id  BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    draws     BIGINT NOT NULL,
    losses    BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id, other_id)
);

-- Members who are kept off the leaderboards.
CREATE TABLE exclusions (
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);

-- The puzzle that a member has before them. Days are counted from 1970, in UTC.
CREATE TABLE puzzles (
    member_id   BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game        TEXT NOT NULL,
    control_key BIGINT NOT NULL,
    -- Set for a daily puzzle.
    day         BIGINT,
    -- The latest daily puzzle that was solved or given up.
    day_done    BIGINT,
    rules       TEXT NOT NULL,
    position    TEXT NOT NULL,
    line        TEXT NOT NULL,
    progress    BIGINT NOT NULL,
    PRIMARY KEY (member_id, guild_id, game)
);
CREATE INDEX puzzles_by_server ON puzzles (guild_id);

CREATE TABLE streaks (
    member_id BIGINT NOT NULL,
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       BIGINT NOT NULL,
    length    BIGINT NOT NULL,
    PRIMARY KEY (member_id, guild_id)
);
CREATE INDEX streaks_by_server ON streaks (guild_id);

-- The game that a member last uploaded to step through.
CREATE TABLE uploads (
    member_id   BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    control_key BIGINT NOT NULL,
    record      TEXT NOT NULL,
    PRIMARY KEY (member_id, guild_id)
);
CREATE INDEX uploads_by_server ON uploads (guild_id);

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

-- When each shard could be played on. Clocks run only then.
CREATE TABLE uptime (
    shard  BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    since  BIGINT NOT NULL,
    until  BIGINT NOT NULL,
    PRIMARY KEY (shard, shards, since)
);
CREATE INDEX uptime_by_end ON uptime (until);

-- One row, rewritten to prove that the database takes writes.
CREATE TABLE heartbeat (
    id      BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);
