-- One row: the last article from the time when a story went by its latest headline. A story keeps
-- that title until it has another article, so that an upgrade renames nothing.
CREATE TABLE titling (since INTEGER NOT NULL);
INSERT INTO titling SELECT coalesce(max(number), 0) FROM articles;
