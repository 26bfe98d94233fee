"""Dependency trees, in the relations and tags of Universal Dependencies."""

from dataclasses import dataclass
from functools import cached_property

NO_HEAD = -1
SUBJECTS = ("nsubj", "csubj", "expl")


@dataclass(frozen=True, slots=True)
class Word:
    index: int
    form: str  # in lower case
    start: int
    end: int
    upos: str
    xpos: str
    head: int
    relation: str  # with its subtype, as in "acl:relcl"
    confidence: float = 1.0  # the parser's probability for this head and relation

    @property
    def role(self) -> str:
        """The relation without its subtype."""
        return self.relation.partition(":")[0]


@dataclass(frozen=True, eq=False)  # hashed by identity, to be a cheap key for caches
class Tree:
    text: str
    words: tuple[Word, ...]

    @cached_property
    def root(self) -> Word:
        return next(word for word in self.words if word.head == NO_HEAD)

    @property
    def is_clause(self) -> bool:
        """Whether the sentence has a subject and a finite verb, unlike a caption or a fragment."""
        verbs = [self.root, *self.children(self.root, "aux", "cop")]
        return bool(self.children(self.root, *SUBJECTS)) and any(
            verb.upos in ("VERB", "AUX") and verb.xpos not in ("VBG", "TO") for verb in verbs
        )

    def children(self, word: Word, *roles: str) -> list[Word]:
        """In order; only those in `roles`, if any are given."""
        children = self._children[word.index]
        return [child for child in children if child.role in roles] if roles else children

    def phrase(self, word: Word) -> list[Word]:
        """The word and all that depends on it, in order."""
        found = [word]
        for member in found:
            found += self._children[member.index]
        return sorted(found, key=lambda member: member.index)

    def ancestors(self, word: Word) -> list[Word]:
        """From the word's head up to the root."""
        found = []
        while word.head != NO_HEAD:
            word = self.words[word.head]
            found.append(word)
        return found

    def marker(self, word: Word, *roles: str) -> str:
        """The words that introduce a phrase, such as "because of" for the role "case"."""
        markers = self.children(word, *roles)
        return " ".join(
            part.form for first in markers for part in (first, *self.children(first, "fixed"))
        )

    @cached_property
    def _children(self) -> list[list[Word]]:
        children: list[list[Word]] = [[] for _ in self.words]
        for word in self.words:
            if word.head != NO_HEAD:
                children[word.head].append(word)
        return children
