-- When the member last finished a rated game of this ladder, and how many they had then played. An
-- older process adds results without these two.
ALTER TABLE ratings ADD COLUMN played_at BIGINT;
ALTER TABLE ratings ADD COLUMN played_count BIGINT;
-- The games that they had played before they last came back from being inactive.
ALTER TABLE ratings ADD COLUMN games_before_return BIGINT NOT NULL DEFAULT 0;
UPDATE ratings SET played_at = latest.ended_at, played_count = wins + draws + losses
FROM (
    SELECT guild_id, game, season, member_id, MAX(ended_at) AS ended_at FROM (
        SELECT guild_id, game, season, host_id AS member_id, ended_at
        FROM games WHERE rated_order IS NOT NULL
        UNION ALL
        SELECT guild_id, game, season, guest_id, ended_at FROM games WHERE rated_order IS NOT NULL
    ) AS seats GROUP BY guild_id, game, season, member_id
) AS latest
WHERE ratings.guild_id = latest.guild_id AND ratings.game = latest.game
    AND ratings.season = latest.season AND ratings.member_id = latest.member_id;
-- It holds all that a ranking reads.
DROP INDEX ratings_by_rank;
CREATE INDEX ratings_by_rank ON ratings (guild_id, game, season, rating DESC, member_id, deviation,
    volatility, wins, draws, losses, played_at, played_count, games_before_return);

-- Seasons that are over. Earlier formats did not record when, so theirs end with their last game.
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    season   BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season)
);
INSERT INTO seasons (guild_id, season, ended_at)
SELECT ratings.guild_id, ratings.season, MAX(played_at)
FROM ratings JOIN servers ON servers.guild_id = ratings.guild_id
WHERE ratings.season < servers.season AND played_at IS NOT NULL
GROUP BY ratings.guild_id, ratings.season;

-- An entrant's final place, if it is among the first three.
ALTER TABLE entrants ADD COLUMN podium BIGINT;
-- Whether its entrants' `podium` is up to date. The scheduler sees to those that are not.
ALTER TABLE tournaments ADD COLUMN podium_stored BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tournaments_without_podium ON tournaments (guild_id)
WHERE podium_stored = 0 AND cancelled = 0 AND ended_at IS NOT NULL;
