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
