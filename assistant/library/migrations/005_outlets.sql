CREATE INDEX articles_by_outlet ON articles (shelf, outlet) WHERE state = 'live';
