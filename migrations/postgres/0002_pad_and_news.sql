-- Every column is nullable or has a default, so that a process of format 1 can run on beside it.

-- Whether the pad opens at the start of each game.
ALTER TABLE preferences ADD COLUMN pad BIGINT NOT NULL DEFAULT 0;

-- The part of the board whose buttons the player to move has turned to.
ALTER TABLE games ADD COLUMN page BIGINT;
-- The steps that were taken back, until the next is played.
ALTER TABLE games ADD COLUMN undone TEXT;
-- When each player last acted here. In a finished game, null counts as having seen the result.
ALTER TABLE games ADD COLUMN host_seen_at BIGINT;
ALTER TABLE games ADD COLUMN guest_seen_at BIGINT;
-- Who has yet to be told of the open offer, or of the end: 1 for the host, plus 2 for the guest.
ALTER TABLE games ADD COLUMN untold BIGINT NOT NULL DEFAULT 0;
-- Whether it is past its pair's rated games of the day. Null leaves that to its end.
ALTER TABLE games ADD COLUMN over_limit BIGINT;
