"""Readers turn files, pages and feeds into articles: one module a format."""

from assistant.readers.files import Skipped
from assistant.readers.formats import is_archive, read

__all__ = ["Skipped", "is_archive", "read"]
