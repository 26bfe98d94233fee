"""Dependency trees, in the relations and tags of Universal Dependencies."""

from dataclasses import dataclass
from functools import cached_property

NO_HEAD = -1
FINITE_TAGS = ("VBD", "VBP", "VBZ", "MD")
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
    rival: int = NO_HEAD  # the parser's second choice of head
    doubt: float = 0.0  # and its probability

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
        """Whether the sentence has a main clause, unlike a caption or a fragment."""
        return any(self.is_finite(word) and not self._is_subordinate(word) for word in self.words)

    def is_finite(self, word: Word) -> bool:
        """Whether the word heads a clause with a tense."""
        if word.role in ("aux", "cop"):
            return False
        helpers = self.children(word, "aux", "cop")
        if any(verb.xpos in FINITE_TAGS for verb in (word, *helpers)):
            return True
        active = any(one.relation != "nsubj:pass" for one in self.children(word, *SUBJECTS))
        if word.upos == "VERB" and word.xpos != "VBG" and active:
            return True
        # The tagger takes the past tense of a rare verb for a participle: "The port reopened."
        on_root = word.role == "acl" and word.head == self.root.index
        agent = any(child.relation == "obl:agent" for child in self.children(word))
        return word.xpos == "VBN" and not agent and (on_root or bool(self.children(word, "obj")))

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

    def doubt(self, span: range) -> float:
        """How likely it is that a word outside the span belongs to it, or one inside does not."""
        return sum(
            word.doubt
            for word in self.words
            if word.upos != "PUNCT" and (word.head in span) != (word.rival in span)
        )

    def _is_subordinate(self, word: Word) -> bool:
        return any(
            part.relation.endswith(":relcl") or self.marker(part, "mark") not in ("", "to")
            for part in (word, *self.ancestors(word))[:-1]
        )

    @cached_property
    def _children(self) -> list[list[Word]]:
        children: list[list[Word]] = [[] for _ in self.words]
        for word in self.words:
            if word.head != NO_HEAD:
                children[word.head].append(word)
        return children
