-- Ids are Discord's; server 0 is the terminal. Times are seconds since 1970.

CREATE TABLE sheets (
    id     INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    owner  INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    -- The name without case, composition or kind of quote.
    folded TEXT NOT NULL,
    body   TEXT NOT NULL,
    -- Apart from the body, so that two battles can add to it at once.
    wounds INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server, owner, kind, folded)
) STRICT;
CREATE INDEX sheets_by_owner ON sheets (owner);

-- An imported sheet whose name is taken, until its owner chooses.
CREATE TABLE imports (
    owner       INTEGER NOT NULL,
    server      INTEGER NOT NULL,
    interaction INTEGER NOT NULL,
    body        TEXT NOT NULL,
    PRIMARY KEY (owner, server)
) STRICT;

CREATE TABLE games (
    -- The interaction that started it.
    id        INTEGER PRIMARY KEY,
    server    INTEGER NOT NULL,
    -- NULL once its thread is deleted.
    channel   INTEGER,
    kind      TEXT NOT NULL,
    format    INTEGER NOT NULL,
    seed      TEXT NOT NULL,
    -- Who started it, so that an unreadable game can still be ended.
    host      INTEGER,
    live      INTEGER NOT NULL,
    locked    INTEGER NOT NULL DEFAULT 0,
    version   INTEGER NOT NULL,
    asked_at  INTEGER NOT NULL,
    due_at    INTEGER,
    -- Journal entries up to `shown` are in lasting posts; the card is that of version `delivered`.
    shown     INTEGER NOT NULL DEFAULT 0,
    delivered INTEGER NOT NULL DEFAULT 0,
    card      INTEGER,
    snapshot  TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX games_live_in_channel ON games (server, channel) WHERE live;
CREATE INDEX games_by_channel ON games (server, channel);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL AND server != 0;
CREATE INDEX games_undelivered ON games (id) WHERE delivered < version;

-- Everyone whose id or prose a game holds.
CREATE TABLE people (
    person INTEGER NOT NULL,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (person, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX people_by_game ON people (game);

-- A row per commit. `body` and `before` hold no ids of people and no prose of theirs.
CREATE TABLE journal (
    game        INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq         INTEGER NOT NULL,
    interaction INTEGER UNIQUE,
    author      INTEGER,
    subject     INTEGER,
    prose       TEXT,
    undone      INTEGER NOT NULL DEFAULT 0,
    body        TEXT NOT NULL,
    -- What an undo restores. Dropped when the game ends.
    before      TEXT,
    UNIQUE (game, seq)
) STRICT;

CREATE TABLE hall (
    id     INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    owner  INTEGER,
    fate   TEXT NOT NULL,
    floor  INTEGER NOT NULL,
    -- NULL once its owner is erased: the row stays, so that an earlier reign does not come back.
    body   TEXT
) STRICT;
CREATE INDEX hall_by_fate ON hall (server, fate);
CREATE INDEX hall_by_owner ON hall (owner);

-- Person 0 holds the server's own settings.
CREATE TABLE settings (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (server, person)
) STRICT, WITHOUT ROWID;

CREATE INDEX settings_by_person ON settings (person);

-- Servers that removed the bot, and when.
CREATE TABLE removals (
    server INTEGER PRIMARY KEY,
    at     INTEGER NOT NULL
) STRICT;

-- The server in which the commands are registered. With no row, they are global.
CREATE TABLE registration (
    server INTEGER NOT NULL
) STRICT;
