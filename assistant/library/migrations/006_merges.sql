-- A row for each story that has become part of another.
CREATE TABLE merges (
    story TEXT PRIMARY KEY,
    successor TEXT NOT NULL, -- the story that took it in
    current TEXT NOT NULL, -- the one that it is part of now, after any later merges
    arrived TEXT NOT NULL, -- of the article that showed them to be one
    shelf TEXT NOT NULL, -- of that article
    is_slight INTEGER NOT NULL -- it was far the smaller
) WITHOUT ROWID;
CREATE INDEX merges_by_current ON merges (current, arrived);

-- The stories that it has been in, in order, each with the arrival that ended it: a JSON object.
ALTER TABLE articles ADD COLUMN former TEXT NOT NULL DEFAULT '{}';
CREATE INDEX past_by_story ON articles (story) WHERE state != 'live';
