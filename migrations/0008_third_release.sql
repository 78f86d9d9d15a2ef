-- A person's words that are not in the story: those that wait for a move, were refused, lapsed with a plan or were undone.
CREATE TABLE unsent_words (
    id         INTEGER PRIMARY KEY,
    -- For words that wait for a move, the interaction that brought them. The choices' buttons hold it.
    request    INTEGER UNIQUE,
    person     INTEGER NOT NULL,
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message    INTEGER,
    text       TEXT NOT NULL,
    at         INTEGER NOT NULL,
    -- The game's version when a form first started with them; 0 if none is to.
    offered_at INTEGER
) STRICT;
CREATE INDEX unsent_words_by_person ON unsent_words (person, game);
CREATE INDEX unsent_words_by_game ON unsent_words (game);
CREATE INDEX unsent_words_by_age ON unsent_words (at);

INSERT INTO unsent_words (request, person, game, message, text, at)
SELECT id, person, game, message, text, at FROM waiting_words ORDER BY id;
DROP TABLE waiting_words;

-- A plan that had lapsed showed its own words.
INSERT INTO unsent_words (person, game, text, at)
SELECT value ->> 'by', games.id, value ->> 'words', unixepoch()
FROM games, json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.plans')
WHERE value ->> 'lapse' NOT NULL AND value ->> 'words' NOT NULL;

-- The browser kept the narration of a cancelled form to itself.
INSERT INTO unsent_words (person, game, text, at, offered_at)
SELECT person, room, replace(value, char(13), ''), unixepoch(), iif(key = '0', NULL, 0)
FROM browser_drafts, json_each(iif(json_valid(body), body, '{}'), '$.unsent')
WHERE room IN (SELECT id FROM games) AND trim(value) != '';
UPDATE browser_drafts SET body = json_remove(body, '$.unsent') WHERE json_valid(body) AND room IN (SELECT id FROM games);

-- Words leave the list once they are told, by themselves or in a longer text that a form began with them. A trigger
-- costs a move no further call to SQLite.
CREATE TRIGGER words_reached_the_story AFTER INSERT ON journal WHEN new.prose NOT NULL AND json_valid(new.prose) BEGIN
    DELETE FROM unsent_words
    WHERE person = new.author AND game = new.game AND (request IS NULL OR offered_at NOT NULL)
      AND EXISTS (SELECT 1 FROM json_each(new.prose) WHERE value = text OR (offered_at > 0 AND instr(value, text)));
END;

-- An absence is the person's, in all of Discord or on this machine.
CREATE TABLE absences (
    person    INTEGER NOT NULL,
    is_local  INTEGER NOT NULL,
    until     INTEGER NOT NULL,
    bot_plays INTEGER NOT NULL,
    PRIMARY KEY (person, is_local)
) STRICT, WITHOUT ROWID;

-- Games were told of every change, and one server's settings were not, so the games come first. An absence that no
-- game knows of may have ended, so the bot is not to play for it.
INSERT OR IGNORE INTO absences
SELECT value ->> 'person', server = 0, value ->> '$.away.until', value ->> '$.away.bot_plays'
FROM games, json_each(iif(live AND json_valid(snapshot), snapshot, '{}'), '$.absences');
INSERT OR IGNORE INTO absences
SELECT person, server = 0, body ->> '$.away.until', 0
FROM settings WHERE json_valid(body) AND body ->> '$.away.until' NOT NULL;
-- A move ended an absence in its own game, and there the bot is not to take over.
UPDATE games SET snapshot = json_set(snapshot, '$.absences', json((
    SELECT '[' || ifnull(group_concat(coalesce(
        (SELECT value FROM json_each(snapshot, '$.absences') WHERE value ->> 'person' = absences.person),
        '{"person":' || absences.person || ',"is_covered":false,"is_declined":true}'
    )), '') || ']'
    FROM people JOIN absences USING (person) WHERE game = games.id AND is_local = (server = 0)
)))
WHERE live AND json_valid(snapshot) AND id IN (SELECT game FROM people JOIN absences USING (person));
UPDATE settings SET body = json_remove(body, '$.away') WHERE json_valid(body) AND body -> '$.away' NOT NULL;

-- Sheets that can still be brought back. Their names are free meanwhile.
CREATE TABLE retired_sheets (
    id     INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    owner  INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    folded TEXT NOT NULL,
    body   TEXT NOT NULL,
    wounds INTEGER NOT NULL,
    at     INTEGER NOT NULL
) STRICT;
CREATE INDEX retired_sheets_by_owner ON retired_sheets (owner);
CREATE TRIGGER sheet_brought_back AFTER INSERT ON sheets BEGIN
    DELETE FROM retired_sheets WHERE id = new.id;
END;

-- Erasures that have begun and are not finished.
CREATE TABLE erasures (
    person   INTEGER NOT NULL,
    is_local INTEGER NOT NULL,
    PRIMARY KEY (person, is_local)
) STRICT, WITHOUT ROWID;

-- Channels in which the bot lacks Embed Links.
CREATE TABLE lacking_embeds (
    channel INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL
) STRICT;

-- What a browser must show to be let in. It has one row.
CREATE TABLE browser_key (
    key TEXT NOT NULL
) STRICT;
INSERT INTO browser_key VALUES (lower(hex(randomblob(16))));

-- A check against one of the cast held a copy of their name, last in the GM's prose. It holds their place instead.
UPDATE journal
SET body  = json_set(body, '$.story[0].words[1]', json_object('name_of', opponent.key)),
    prose = nullif(json_remove(prose, '$[#-1]'), '[]')
FROM games, json_each(iif(kind = 'shinobido' AND json_valid(snapshot), snapshot, '{}'), '$.cast') AS opponent
WHERE journal.game = games.id AND json_valid(body) AND json_valid(prose)
  AND body ->> '$.story[0].what.tale' = 'label'
  AND coalesce(body -> '$.story[1].what.event.mission.asked', body -> '$.story[1].what.event.mission.rolled_in_secret') NOT NULL
  AND body ->> '$.story[0].words[1].typed' = json_array_length(prose) - 1
  AND opponent.value ->> 'name' = prose ->> '$[#-1]';

-- Any other opponent's name has a place of its own in the prose, apart from the stakes.
UPDATE journal
SET body  = json_set(body, '$.story[0].words[1].typed', 2),
    prose = json_array(iif(json_array_length(prose) > 1, prose ->> 0, NULL), NULL, prose ->> '$[#-1]')
WHERE json_valid(body) AND json_valid(prose) AND json_array_length(prose) <= 2
  AND body ->> '$.story[0].what.tale' = 'label'
  AND coalesce(body -> '$.story[1].what.event.mission.asked', body -> '$.story[1].what.event.mission.rolled_in_secret') NOT NULL
  AND body ->> '$.story[0].words[1].typed' = json_array_length(prose) - 1;

-- The name under which a GM spoke has a place of its own in the prose.
UPDATE journal SET prose = json_array(prose ->> 0, NULL, prose ->> 1)
WHERE json_valid(prose) AND json_array_length(prose) = 2 AND json_valid(body)
  AND body -> '$.story[0].what.note.said_as' NOT NULL;

-- Each game's absent people, for whatever reads the game.
CREATE VIEW absences_by_game AS
SELECT people.game, is_local, json_array(absences.person, until, json(iif(bot_plays, 'true', 'false'))) AS absence
FROM people CROSS JOIN absences USING (person);

-- The quick pace may have been waiting for a player where the bot now has the first die, so the scheduler looks at once.
UPDATE games SET due_at = 0 WHERE live AND kind = 'tower' AND json_valid(snapshot)
  AND snapshot ->> '$.lore.pace' = 'quick' AND snapshot ->> '$.play' NOT NULL;

-- Posts are cut in a new way, so those of a delivery that was left half done are removed and sent again.
DELETE FROM posts WHERE entry > (SELECT shown FROM games WHERE id = posts.game);

-- Messages of a webhook's that a player has claimed. The journal says who, if the words have reached the story.
CREATE TABLE claimed_messages (
    message INTEGER PRIMARY KEY,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
) STRICT;
CREATE INDEX claimed_messages_by_game ON claimed_messages (game);

-- The message that stands for a game in the channel above its thread. Only a thread that the bot opened has one.
CREATE TABLE notices (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    channel    INTEGER NOT NULL,
    message    INTEGER,
    version    INTEGER NOT NULL,
    seen INTEGER NOT NULL,
    digest     INTEGER NOT NULL,
    -- NULL once it has told how its game ended.
    checked_at INTEGER
) STRICT;
CREATE INDEX notices_to_check ON notices (checked_at) WHERE checked_at NOT NULL;

ALTER TABLE hall ADD COLUMN game INTEGER;
-- For a first try at a week's Tower.
ALTER TABLE hall ADD COLUMN week INTEGER;
CREATE INDEX hall_by_week ON hall (server, week) WHERE week NOT NULL;

CREATE TABLE weeks (
    server  INTEGER NOT NULL,
    week    INTEGER NOT NULL,
    is_told INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, week)
) STRICT, WITHOUT ROWID;
CREATE INDEX weeks_untold ON weeks (week) WHERE NOT is_told;
CREATE TRIGGER week_was_tried AFTER INSERT ON hall WHEN new.week NOT NULL BEGIN
    INSERT OR IGNORE INTO weeks (server, week) VALUES (new.server, new.week);
END;

-- Those who have won already may choose a harder ascent.
INSERT INTO memories (server, person, kind, body)
SELECT DISTINCT server, owner, 'tower', '{"has_won":true}' FROM hall WHERE fate IN ('reigned', 'abdicated') AND owner NOT NULL
ON CONFLICT DO UPDATE SET body = json_patch(body, excluded.body);

-- The first game of the series that this one carries on, such as a campaign's first mission.
ALTER TABLE games ADD COLUMN series INTEGER;
CREATE INDEX games_by_series ON games (series) WHERE series NOT NULL;

-- A server's own content. A row's text never changes, except that its writer's erasure takes their words out.
CREATE TABLE packs (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    hash   TEXT NOT NULL,
    -- A pack replaces an earlier one that has the same.
    key    TEXT NOT NULL,
    title  TEXT NOT NULL,
    author TEXT,
    -- The member who wrote it in forms. Nothing says who imported a file.
    writer INTEGER,
    -- 'listed' for new games, 'waiting' for approval, or 'retired', which is kept for the games that began with it.
    state  TEXT NOT NULL,
    at     INTEGER NOT NULL,
    -- The kinds of game for which it has anything.
    kinds  TEXT NOT NULL,
    text   TEXT NOT NULL,
    UNIQUE (server, hash)
) STRICT;
CREATE INDEX packs_by_state ON packs (server, state);
CREATE INDEX packs_by_writer ON packs (writer) WHERE writer NOT NULL;
CREATE INDEX packs_retired ON packs (at) WHERE state = 'retired';

-- The ids of the packs that it began with, as a JSON list.
ALTER TABLE games ADD COLUMN packs TEXT;
CREATE INDEX games_with_packs ON games (server, packs) WHERE packs NOT NULL;

-- The code of its language. NULL is English.
ALTER TABLE games ADD COLUMN language TEXT;
