-- When the member last finished a rated game of this ladder.
ALTER TABLE ratings ADD COLUMN played_at BIGINT;
