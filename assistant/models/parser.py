"""Dependency parses of sentences, by the shipped Stanza model or those that the user names."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from hashlib import file_digest
from typing import TYPE_CHECKING

from assistant.lang.languages import ENGLISH
from assistant.models.network import WEIGHTS
from assistant.models.tokens import token_spans
from assistant.models.trees import Tree

if TYPE_CHECKING:
    from assistant.models.stanza_model import StanzaModel

SHIPPED = WEIGHTS / "parser"
MAX_TOKENS = 100
MAX_CHARACTERS = 1000
CACHED_TREES = 5000


class Parser:
    """`models` gives a language the name of a downloaded Stanza package, or a folder of models."""

    def __init__(self, models: Mapping[str, str] = {}) -> None:
        self._named = dict(models)
        self._sources = {ENGLISH: str(SHIPPED), **models}
        self._model = cache(self._load)
        self._tree = lru_cache(CACHED_TREES)(self._parse)

    def parse(self, texts: Sequence[str], language: str = ENGLISH) -> list[Tree | None]:
        """None where the language has no model, or the sentence is empty or too long."""
        return [self._tree(text, language) for text in texts]

    @cached_property
    def version(self) -> str:
        with (SHIPPED / "resources.json").open("rb") as checksums:
            shipped = file_digest(checksums, "sha256").hexdigest()[:12]
        return " ".join([shipped, *map("=".join, sorted(self._named.items()))])

    def _parse(self, text: str, language: str) -> Tree | None:
        if language not in self._sources or len(text) > MAX_CHARACTERS:
            return None
        spans = token_spans(text, language)
        return self._model(language).parse(text, spans) if 0 < len(spans) <= MAX_TOKENS else None

    def _load(self, language: str) -> "StanzaModel":
        from assistant.models.stanza_model import StanzaModel

        return StanzaModel(self._sources[language], language)
