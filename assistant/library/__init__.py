"""All articles, and the feeds that bring them. This is the whole interface: no SQL lies outside.

Every function takes the `Library` first, and every read of articles a `Scope`.
"""

# Every name imported here is exported.
# ruff: noqa: F401
# mypy: implicit-reexport

from assistant.library.adding import add
from assistant.library.catalog import (
    Entry,
    count_articles,
    entries,
    first_copy,
    last_arrival,
    latest_filings,
    list_arrivals,
    list_articles,
    list_collections,
    list_long_reports,
    list_outlets,
)
from assistant.library.database import Library, backup
from assistant.library.feed_items import (
    FeedItem,
    article_at,
    awaiting_pages,
    list_feed_items,
    record_feed_items,
)
from assistant.library.feeds import (
    Feed,
    all_feeds,
    delete_feed,
    feed_troubles,
    insert_feeds,
    pause_host,
    paused_hosts,
    update_feed,
)
from assistant.library.heads import Head, list_heads
from assistant.library.housekeeping import erase, list_owners, prune, remove, unerased
from assistant.library.index import Part
from assistant.library.merges import former_ids, story_named
from assistant.library.offers import Origin, Outcome
from assistant.library.places import place_older_articles
from assistant.library.privacy import make_private
from assistant.library.scope import COMMON, Scope
from assistant.library.search import (
    OPENING_CHARACTERS,
    Candidate,
    Clause,
    Opening,
    Searcher,
    searching,
)
from assistant.library.stories import (
    Development,
    Story,
    count_arrivals,
    describe_story,
    developments,
    list_places,
    list_stories,
    stories_about,
)
from assistant.library.texts import load_articles, load_document, load_documents
from assistant.library.vectors import bring_up_to_date
