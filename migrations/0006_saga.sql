-- What a kind of game remembers of a person from one game to the next, as a JSON object.
CREATE TABLE memories (
    server INTEGER NOT NULL,
    person INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (server, person, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX memories_by_person ON memories (person);

-- Each division of the hall is ranked apart.
ALTER TABLE hall ADD COLUMN division TEXT NOT NULL DEFAULT 'book';
