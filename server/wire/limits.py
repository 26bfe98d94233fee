"""The most that one request may hold."""

MIN_WORDS = 20
MAX_WORDS = 2_000
MAX_QUERY_CHARACTERS = 2_000
MAX_DETAILS_CHARACTERS = 10_000
MAX_NAME_CHARACTERS = 200
MAX_ARTICLES = 1_000
MAX_PAGE_ITEMS = 1_000
MAX_BODY_BYTES = 2**20
MAX_UPLOAD_BYTES = 64 * 2**20  # a body that carries articles, files or a recording
