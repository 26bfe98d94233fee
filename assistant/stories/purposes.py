"""What a sentence is for in its own article: news, background, or neither."""

import re

import numpy as np

from assistant.articles import Document, Purpose, Sentence, per_document
from assistant.lang.en.calendar import YEAR_OF_EVENT
from assistant.lang.languages import ENGLISH
from assistant.lang.quotes import quoting
from assistant.models.lexicon import load_table
from assistant.models.network import Floats, load_network
from assistant.stories.purpose_features import Words, in_context, structure, wording

PURPOSES = (Purpose.NEW, Purpose.BACKGROUND, Purpose.OTHER)
HISTORY = len(PURPOSES)  # the network tells this part of background from present circumstances
# Chances. On NewsDiscourse's development set, the first finds 19 in 20 sentences of history.
HISTORY_FROM, MAIN_FROM = 0.2, 0.5
COMMENT_FROM, QUOTED_COMMENT_FROM = 0.85, 0.5


def likelihoods(document: Document) -> Floats:
    """A row for each sentence and a column for each of `PURPOSES`; rows sum to 1."""
    new, circumstances, other, past = _roles(document).T
    return np.column_stack([new, circumstances + past, other])


def history(document: Document) -> Floats:
    """How likely each sentence is to tell of what happened long before the news."""
    return _roles(document)[:, HISTORY]


def own_purposes(document: Document) -> list[Purpose]:
    """Each sentence's purpose if its story has not had it before.

    The annotators' background takes in present circumstances, and their "other" takes in plans
    and whatever somebody said. To a reader, both are news.
    """
    rows = zip(document.sentences, quoting(document.sentences), _roles(document), strict=True)
    purposes = []
    for sentence, quotes, (new, _, other, past) in rows:
        if not sentence.prose or other > (QUOTED_COMMENT_FROM if quotes.share else COMMENT_FROM):
            purposes.append(Purpose.OTHER)
        elif new < MAIN_FROM and (past > HISTORY_FROM or is_long_ago(sentence, document)):
            purposes.append(Purpose.BACKGROUND)
        else:
            purposes.append(Purpose.NEW)
    return purposes


def is_long_ago(
    sentence: Sentence, document: Document, dating: re.Pattern[str] = YEAR_OF_EVENT
) -> bool:
    years = [int(year) for year in dating.findall(sentence.text)]
    return bool(years and document.date and max(years) < int(document.date[:4]) - 1)


@per_document
def _roles(document: Document) -> Floats:
    if not document.sentences:
        return np.empty((0, HISTORY + 1), np.float32)
    features, network = structure(document), "purposes_any_language"
    if document.language == ENGLISH:
        worded = wording(document, Words.of(document), load_table("purpose_words"))
        features, network = np.hstack([features, worded]), "purposes_english"
    scores = load_network(network)(in_context(features))
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
