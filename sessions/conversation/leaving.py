"""Whether a question that could be a follow-up turns to another story. It runs in a worker.

`bench.train.leaving` fits the network.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.articles import Document
from assistant.lang.words import in_topic, terms
from assistant.models.lexicon import meanings, rarities, word_ids
from assistant.models.network import Floats, load_network
from sessions.conversation.evidence import best_answer, headlined, used
from sessions.conversation.phrasing import Utterance

LEADING_ARTICLES = 3
ANSWERED_FROM = 1.0  # log odds


@dataclass(frozen=True)
class Readings:
    said: Utterance
    topic: str
    own: set[str]  # the question's terms that are not the topic's, and could name another
    names: set[str]  # some of those
    at_hand: Sequence[Document]  # what it finds within the topic
    search: Callable[[], Sequence[Document]]  # for what it finds alone

    def leads_elsewhere(self) -> bool:
        if not (self._missing or self.names) and self._answer_at_hand >= ANSWERED_FROM:
            return False  # spares a search
        # Staying could pass this topic's toll off as that of an event which the library lacks.
        if self._missing & self.names and not self._others:
            return True
        return bool(load_network("leaving")(self.features()) > 0)

    def features(self) -> Floats:
        answers = self._answer_at_hand, best_answer(self.said.subject, self._asked, self._others)
        return np.array([*self._wording(), *self._coverage(), *answers], np.float32)

    @cached_property
    def _asked(self) -> set[str]:
        return set(terms(self.said.subject))

    @cached_property
    def _missing(self) -> set[str]:
        return self.own - used(self.at_hand)

    @cached_property
    def _others(self) -> Sequence[Document]:
        return self.search()

    @cached_property
    def _answer_at_hand(self) -> float:
        return best_answer(in_topic(self.said.subject, self.topic), self._asked, self.at_hand)

    def _wording(self) -> tuple[float, ...]:
        asked, known = self._asked, set(terms(self.topic))
        ids = word_ids(sorted(self.own))
        # Reports of an earthquake need not mention aftershocks for those to belong to it.
        nearest = (meanings(ids) @ meanings(word_ids(sorted(known))).T).max(axis=1, initial=0)
        return (
            self.said.asks,
            np.log(len(self.said.subject.split())),
            np.log(len(self.own)),
            len(self.own) / len(asked),
            bool(asked & known),
            min(2, len(self.names)),
            rarities(ids).max(),
            rarities(ids).mean(),
            nearest.min(),
            nearest.max(),
        )

    def _coverage(self) -> tuple[float, ...]:
        own, names, others = self.own, self.names, self._others
        missing, here = self._missing, headlined(self.at_hand[:LEADING_ARTICLES])
        there, stories = headlined(others), {document.filing.story for document in self.at_hand}
        sentences = [s for document in self.at_hand for s in document.sentences]
        known = set(terms(self.topic))
        return (
            len(missing) / len(own),
            bool(missing & names),
            rarities(word_ids(sorted(missing))).max(initial=0),
            np.log1p(len(sentences)),
            np.log1p(sum(own <= sentence.terms for sentence in sentences)),
            len(own & here) / len(own),
            bool(others),
            len(own & there) / len(own),
            min(3, len(own & there - here)),
            bool(names & there - here),
            bool(missing & there),
            len({other.filing.story for other in others}) == 1,
            any(other.filing.story in stories for other in others),
            len(known & used(others[:1])) / (len(known) or 1),
        )
