-- A report with chapters. "Section 3" has no word to find one by.
ALTER TABLE articles ADD COLUMN is_long INTEGER NOT NULL DEFAULT 0;
CREATE INDEX long_articles ON articles (number) WHERE is_long AND state = 'live';
