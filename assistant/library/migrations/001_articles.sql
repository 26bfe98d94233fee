-- A row for each version of each text. It outlives removal, so that a feed cannot bring it back.
CREATE TABLE articles (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    shelf TEXT NOT NULL,
    -- A revised or removed version keeps its text, and an erased one does not.
    state TEXT NOT NULL CHECK (state IN ('live', 'revised', 'removed', 'erased')),
    address TEXT NOT NULL, -- a digest; empty if it has none
    feed TEXT NOT NULL, -- the only one that may revise it
    revises TEXT NOT NULL,
    story TEXT NOT NULL,
    report TEXT NOT NULL,
    arrived TEXT NOT NULL,
    dated TEXT NOT NULL, -- its date, or its arrival where that is missing or in the future
    date TEXT,
    language TEXT NOT NULL,
    title TEXT NOT NULL,
    opening TEXT NOT NULL, -- of the text, where there is no title
    url TEXT NOT NULL,
    outlet TEXT NOT NULL,
    place TEXT NOT NULL COLLATE NOCASE
);
CREATE INDEX articles_by_address ON articles (address) WHERE address != '';
CREATE INDEX articles_by_arrival ON articles (arrived);
CREATE INDEX articles_by_date ON articles (dated) WHERE state = 'live';
CREATE INDEX articles_by_story ON articles (story, dated) WHERE state = 'live';
CREATE INDEX articles_by_report ON articles (report) WHERE state = 'live';
CREATE INDEX articles_by_place ON articles (place, dated) WHERE state = 'live';
CREATE INDEX articles_by_shelf ON articles (shelf, state);

-- The Article as it was given, in JSON.
CREATE TABLE texts (number INTEGER PRIMARY KEY, article TEXT NOT NULL);

-- The collections and feeds that a live article belongs to.
CREATE TABLE labels (
    number INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('collection', 'feed')),
    name TEXT NOT NULL,
    shelf TEXT NOT NULL,
    PRIMARY KEY (number, kind, name)
) WITHOUT ROWID;
CREATE INDEX labels_by_name ON labels (kind, shelf, name);

-- The rest is derived from the live articles; index.py writes all of it.
CREATE TABLE profiles (
    number INTEGER PRIMARY KEY,
    title_terms INTEGER NOT NULL,
    vector BLOB NOT NULL,
    names BLOB NOT NULL,
    signature BLOB NOT NULL,
    terms BLOB NOT NULL
);

-- Its tokens are terms' hashes, so that no text is ever read as search syntax.
CREATE VIRTUAL TABLE search USING fts5(tokens, content='', detail=none, columnsize=0, tokenize=ascii);
-- Every search reads every segment, so keep them few.
INSERT INTO search (search, rank) VALUES ('automerge', 2);

-- Counted by shelf, so that private articles never weigh on what others are shown.
CREATE TABLE frequencies (
    shelf TEXT NOT NULL,
    term INTEGER NOT NULL,
    articles INTEGER NOT NULL,
    as_name INTEGER NOT NULL,
    PRIMARY KEY (shelf, term)
) WITHOUT ROWID;

CREATE TABLE sizes (
    shelf TEXT NOT NULL,
    language TEXT NOT NULL,
    articles INTEGER NOT NULL,
    PRIMARY KEY (shelf, language)
) WITHOUT ROWID;

CREATE TABLE keywords (
    shelf TEXT NOT NULL,
    term INTEGER NOT NULL,
    day INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (shelf, term, day, number)
) WITHOUT ROWID;
