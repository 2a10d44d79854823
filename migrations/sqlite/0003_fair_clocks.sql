-- Every column is nullable or has a default, so that a process of an earlier format can run on
-- beside it.

-- The revision at which the position last changed. Controls from then on still work.
ALTER TABLE games ADD COLUMN position_revision BIGINT;
-- The clock waits until the player to move has been shown this revision, or a later one.
ALTER TABLE games ADD COLUMN unshown_revision BIGINT;
-- With a live clock, the time charged for each step, and then so far for the next.
ALTER TABLE games ADD COLUMN charged TEXT;
-- An offer of the other kind than `offer`, made before it.
ALTER TABLE games ADD COLUMN earlier_offer TEXT;
-- Where the game was played until its board was moved, and who has not acted since: 1 for the host,
-- 2 for the guest.
ALTER TABLE games ADD COLUMN home_id BIGINT;
ALTER TABLE games ADD COLUMN home_parent_id BIGINT;
ALTER TABLE games ADD COLUMN unfound_by BIGINT NOT NULL DEFAULT 0;
-- Whose turn it is, so that a list need not replay the steps. Null in rows of earlier formats.
ALTER TABLE games ADD COLUMN host_to_move BIGINT;
ALTER TABLE games ADD COLUMN step_count BIGINT;
-- The bytes in `steps` when those two were written. An older process adds steps without them.
ALTER TABLE games ADD COLUMN steps_length BIGINT;

-- A ladder that is being rated again after a void. Its new ratings are drafted in `ratings`, under
-- the negative of its season.
CREATE TABLE reratings (
    guild_id     BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game         TEXT NOT NULL,
    season       BIGINT NOT NULL,
    stage        TEXT NOT NULL,
    -- The `rated_order` of the last game in the draft, and the last member copied out of it.
    rated_to     BIGINT NOT NULL,
    published_to BIGINT NOT NULL,
    -- Another game was voided meanwhile, so another pass follows.
    again        BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game, season)
);

-- A member whose data in a server is being erased, and the id that takes their place.
CREATE TABLE erasures (
    guild_id     BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id    BIGINT NOT NULL,
    anonymous_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, member_id)
);
CREATE INDEX ratings_by_member ON ratings (member_id, guild_id);
CREATE INDEX tallies_by_member ON tallies (member_id, guild_id);
CREATE INDEX entrants_by_member ON entrants (member_id);

-- How many of a pair's rated games of the day were made anonymous, kept until that day ends. Each
-- hash is of one member's id and `since`, the start of the day.
CREATE TABLE pair_counts (
    since     BIGINT NOT NULL,
    guild_id  BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    low_hash  BIGINT NOT NULL,
    high_hash BIGINT NOT NULL,
    games     BIGINT NOT NULL,
    PRIMARY KEY (since, guild_id, low_hash, high_hash)
);
