-- Every new column is nullable, so that a process of an earlier format can run on beside it.

-- A puzzle without these is a win, by its whole line, and is not rated.
ALTER TABLE puzzles ADD COLUMN goal TEXT;
ALTER TABLE puzzles ADD COLUMN theme TEXT;
ALTER TABLE puzzles ADD COLUMN rating BIGINT;

-- A member's latest puzzle that is not the day's, which `puzzles` holds. The columns are the same.
CREATE TABLE extra_puzzles (
    member_id   BIGINT NOT NULL,
    guild_id    BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game        TEXT NOT NULL,
    control_key BIGINT NOT NULL,
    day         BIGINT,
    day_done    BIGINT,
    rules       TEXT NOT NULL,
    position    TEXT NOT NULL,
    line        TEXT NOT NULL,
    progress    BIGINT NOT NULL,
    misses      BIGINT NOT NULL,
    goal        TEXT,
    theme       TEXT,
    rating      BIGINT,
    PRIMARY KEY (member_id, guild_id, game)
);
CREATE INDEX extra_puzzles_by_server ON extra_puzzles (guild_id);

CREATE TABLE puzzle_ratings (
    member_id  BIGINT NOT NULL,
    guild_id   BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game       TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    -- How many puzzles it rests on.
    rated      BIGINT NOT NULL,
    -- The ids of their latest puzzles in hexadecimal, oldest first.
    seen       TEXT NOT NULL,
    PRIMARY KEY (member_id, guild_id, game)
);
CREATE INDEX puzzle_ratings_by_server ON puzzle_ratings (guild_id);

-- The presets and settings whose lessons a member has solved or been offered, in any server.
CREATE TABLE variants_met (
    member_id BIGINT NOT NULL,
    game      TEXT NOT NULL,
    variants  TEXT NOT NULL,
    PRIMARY KEY (member_id, game)
);

-- A finished game's review, as JSON. It names nobody.
CREATE TABLE reviews (
    game_id BIGINT NOT NULL PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    review  TEXT NOT NULL
);
