-- What an undo restores is bytes from now on, so that a large one can be deflated.
ALTER TABLE journal RENAME COLUMN before TO before_as_text;
ALTER TABLE journal ADD COLUMN before BLOB;
UPDATE journal SET before = CAST(before_as_text AS BLOB), before_as_text = NULL WHERE before_as_text NOT NULL;
ALTER TABLE journal DROP COLUMN before_as_text;
