-- The columns are the fields of feeds.Feed.
CREATE TABLE feeds (
    id TEXT PRIMARY KEY,
    follower TEXT NOT NULL,
    shelf TEXT NOT NULL,
    url TEXT NOT NULL,
    given_url TEXT NOT NULL,
    trusted_host TEXT NOT NULL,
    title TEXT NOT NULL,
    collection TEXT NOT NULL,
    etag TEXT NOT NULL,
    modified TEXT NOT NULL,
    checked TEXT,
    succeeded TEXT,
    due TEXT,
    not_before TEXT,
    failures INTEGER NOT NULL,
    failing_since TEXT,
    error TEXT NOT NULL,
    gap_start TEXT,
    gap_end TEXT
);
CREATE INDEX feeds_in_trouble ON feeds (title) WHERE error != '' OR gap_end IS NOT NULL;

-- Digests of the items that each feed has delivered, so that none is fetched or added twice.
CREATE TABLE feed_items (
    number INTEGER PRIMARY KEY,
    feed TEXT NOT NULL,
    key TEXT NOT NULL,
    digest TEXT NOT NULL,
    link TEXT NOT NULL,
    UNIQUE (feed, key)
);
