"""Files, pages and feeds into articles: one module a format."""

from assistant.formats.detection import is_archive, read
from assistant.formats.files import Skipped

__all__ = ["Skipped", "is_archive", "read"]
