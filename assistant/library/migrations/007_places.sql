-- It has no dateline, and its text has been searched for a place, whether or not that gave one.
ALTER TABLE articles ADD COLUMN is_placed_by_text INTEGER NOT NULL DEFAULT 0;
CREATE INDEX articles_unplaced ON articles (number)
WHERE place = '' AND NOT is_placed_by_text AND state != 'erased';
