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
-- Where the game was played until a player first moved its board.
ALTER TABLE games ADD COLUMN home_id BIGINT;
ALTER TABLE games ADD COLUMN home_parent_id BIGINT;
-- Whose turn it is, so that a list need not replay the steps. Null in rows of earlier formats.
ALTER TABLE games ADD COLUMN host_to_move BIGINT;
ALTER TABLE games ADD COLUMN step_count BIGINT;
-- The bytes in `steps` when those two were written. An older process adds steps without them.
ALTER TABLE games ADD COLUMN steps_length BIGINT;
