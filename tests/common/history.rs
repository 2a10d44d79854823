//! A long history, made quickly from one game that was really played.

/// SQL that adds `count` copies of the first game, which must be rated, to its ladder. `host` and
/// `guest` are expressions in the copy's number, `n`. No rating counts them until a game is voided.
pub fn copies_of_first_game(count: u32, [host, guest]: [&str; 2]) -> String {
    const SAME: &str = "guild_id, channel_id, threaded, revision, game, rules, rated, host_first,
        pings, opened_at, started_at, ended_at, clock, clock_at, host_time, guest_time, notices,
        ending, season, salt, layout, steps, step_times";
    let numbers = format!(
        "WITH RECURSIVE up (n) AS (
             SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM up WHERE n < {count}
         ) SELECT n FROM up"
    );
    let server = "guild_id = (SELECT guild_id FROM games WHERE id = 1)";
    format!(
        "INSERT INTO games (control_key, number, rated_order, host_id, guest_id, winner_id, {SAME})
         SELECT tables_made + n, tables_made + n, games_rated + n, {host}, {guest},
             CASE n % 7 WHEN 0 THEN NULL WHEN 1 THEN {guest} WHEN 2 THEN {guest} ELSE {host} END, {SAME}
         FROM games, ({numbers}) AS up,
             (SELECT tables_made, games_rated FROM servers WHERE {server}) AS server
         WHERE id = 1 ORDER BY n;
         UPDATE servers SET tables_made = tables_made + {count}, games_rated = games_rated + {count}
         WHERE {server}"
    )
}
