"""Jobs that read a download. The readers load in the worker that runs them."""

import io
from dataclasses import replace

from assistant.articles import Article
from assistant.engine import Engine
from assistant.formats import Skipped
from assistant.formats.detection import read_file
from assistant.formats.files import File
from assistant.formats.links import site_of, web_address, without_password
from assistant.formats.secrets import Secrets, keys_in
from server.fetching.client import Download


def as_file(download: Download) -> File:
    url = without_password(download.url)
    stream = io.BytesIO(download.body or b"")
    return File(url, stream, url=url, charset=download.charset, media_type=download.media_type)


def articles_in(
    _engine: Engine, download: Download, date_order: str = ""
) -> list[Article | Skipped]:
    file = replace(as_file(download), date_order=date_order)
    return [
        _cited_to(file.url, entry) if isinstance(entry, Article) else entry
        for entry in read_file(file)
    ]


def _cited_to(url: str, article: Article) -> Article:
    if article.url:
        return replace(
            article, url=Secrets().out_of_link(article.url) or web_address("/", article.url)
        )
    # A feed's address may be its follower's secret, and an export's may hold their key.
    if article.address.startswith("item:") or (article.address != url and keys_in(url)):
        url = web_address("/", url)
    return replace(article, url=url, outlet=article.outlet or site_of(url))
