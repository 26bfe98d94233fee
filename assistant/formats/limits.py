"""How much of anything is read. Past a limit, the input is refused with its name."""

from assistant.errors import TooLargeError

MEGABYTE = 1_000_000

MAX_DOCUMENT_BYTES = 64 * MEGABYTE  # a file that is read whole
MAX_ARCHIVE_BYTES = 4_000 * MEGABYTE  # a file that is read a record at a time, once decompressed
MAX_RECORD_CHARACTERS = 12 * MEGABYTE  # room for the longest article with every character escaped
MAX_PAGE_BYTES = 10 * MEGABYTE
MAX_HTML_TAGS = 200_000  # a long news page has 10,000
MAX_HTML_DEPTH = 2_048  # libxml2's, with `huge_tree`
MAX_FEED_BYTES = 20 * MEGABYTE
MAX_UNZIPPED_BYTES = 256 * MEGABYTE
MAX_TITLE_CHARACTERS = 500  # a longer one is cut
MAX_FEEDS = 2_000  # in a list, and for one user
MAX_ROWS = 1_048_576  # of a sheet, as in Excel
MAX_COLUMNS = 1_024
MAX_MAIL_PARTS = 1_000
MAX_PDF_PAGES = 2_000
MAX_COMPRESSION = 100  # times its own size that a gzip file may unpack to; news makes about 3
MAX_NESTING = 8  # the levels of a JSON file that are searched for articles


def check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise TooLargeError(f"{what} is over the limit of {limit // MEGABYTE:,} MB")
