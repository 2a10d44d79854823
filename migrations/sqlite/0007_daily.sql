-- The longest that the streak has been.
ALTER TABLE streaks ADD COLUMN best BIGINT NOT NULL DEFAULT 0;
UPDATE streaks SET best = length;
