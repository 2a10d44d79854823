-- Where the commands may be registered, so that a scope that is no longer wanted can be cleared. A
-- row for server 0 records that the bot's servers have been searched for commands of earlier runs.
CREATE TABLE command_scopes (
    guild_id BIGINT PRIMARY KEY
);
