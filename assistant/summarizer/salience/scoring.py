"""A first score for every sentence, by its words alone. The best become the graph's seeds."""

from dataclasses import dataclass

import numpy as np

from assistant.answers import Request
from assistant.intents import Goal, Prefers
from assistant.lang.en.questions import is_question
from assistant.lang.en.regions import region_in
from assistant.lang.words import terms
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.answering import answer_scores
from assistant.summarizer.query.clues import Clues
from assistant.summarizer.query.focus import find_focus
from assistant.summarizer.query.matching import Query, match_query
from assistant.summarizer.salience.features import Features
from assistant.summarizer.salience.model import SalienceModel, chances
from assistant.summarizer.seen import Seen

RETRIEVAL_POWER = 0.2  # retrieval has kept out what is off the topic, so its ranking counts little
MANY_STORIES = 3  # with more, each is known by its leads alone
ROUNDUP_STORIES, BELOW_THE_LEAD = 7, 0.2
SAME_SUBJECT_FROM = 0.25  # cosine
OPENING_LENGTH_POWER = 0.55
LEAD_BONUS = 0.1  # more where there are few articles to vote on the main point


@dataclass(frozen=True)
class Scores(Frozen):
    features: Features
    word_salience: Floats
    is_narrow: bool  # the question asks for more than its articles' topic
    focus: frozenset[str]  # the stems of that
    # By row.
    salience: Floats
    relevance: Floats  # to the request; 0 rules a sentence out
    opening: Floats  # how well it would open the answer
    open_rows: Mask  # not shown before, or wanted again

    @property
    def asked(self) -> frozenset[str]:
        return frozenset(self.features.query.words.stems)


def score_sentences(
    pool: Pool, query: Query, goal: Goal, seen: Seen, model: SalienceModel
) -> Scores:
    features = Features(pool, query, () if goal.repeats else seen.read)
    word_salience, in_opening = chances(model.words, features.of_words(model.priors))
    salience = sentence_salience(pool, word_salience)
    open_rows = ~seen.rows | goal.repeats
    retrieved = (pool.retrieval_scores / pool.retrieval_scores.max())[pool.article]
    is_roundup = goal.prefers is not Prefers.BACKGROUND and _is_roundup(pool, query.request)
    power = (
        1 if goal.one_report or goal.prefers is Prefers.EVENTS or is_roundup else RETRIEVAL_POWER
    )
    prior = _prior(pool, goal.prefers, query.request) * retrieved**power
    if is_roundup:
        prior *= np.where(pool.position == 0, 1, BELOW_THE_LEAD)
    relevance = np.asarray(prior, np.float32) * (salience > 0)

    focus = find_focus(query.request, pool)
    if is_narrow := goal.one_fact or (focus.is_narrow and not is_roundup):
        opening = answer_scores(Clues(focus, pool, salience), open_rows)
        relevance *= opening**3
    else:
        relevance *= 1 + focus.overlap
        opening = _opening_scores(pool, in_opening) * relevance
    if goal.one_subject and not query.words.stems:
        relevance *= _on_subject_of(pool, int(opening.argmax()))
    stems = focus.stems if is_narrow else frozenset()
    return Scores(
        features, word_salience, is_narrow, stems, salience, relevance, opening, open_rows
    )


def sentence_salience(pool: Pool, word_salience: Floats) -> Floats:
    said = pool.words.totals(word_salience * (pool.term_weights > 0))
    return np.asarray(said / np.sqrt(pool.length + 4))


def _is_roundup(pool: Pool, request: Request) -> bool:
    """A country or an industry is many stories, and a detail of one means little by itself."""
    if not request.query or request.topic or request.details or is_question(request.query):
        return False
    region = region_in(request.query)
    is_region = region and terms(region.words) == terms(request.query)
    return bool(is_region or pool.stories.max() + 1 >= ROUNDUP_STORIES)


def _prior(pool: Pool, prefers: Prefers, request: Request) -> Floats:
    """How far each sentence is of the kind wanted."""
    (new, _, other), is_lead = pool.purposes.T, pool.position == 0
    match prefers:
        case Prefers.ANYTHING:
            return np.ones(len(pool), np.float32)
        case Prefers.DEVELOPMENTS:
            return np.asarray((1 - 0.7 * other) * (1 - 0.5 * pool.quoted) * ~pool.is_background)
        case Prefers.BACKGROUND:
            return np.asarray(np.sqrt(pool.past) * pool.is_background)
        case Prefers.EVENTS:
            return np.where(is_lead, 1, 0.6 * new * (pool.position < 4))
        case Prefers.MAIN_POINTS:
            many = pool.stories.max() >= MANY_STORIES and not (request.query or request.topic)
            return np.where(is_lead, 1, 0 if many else 0.3 + 0.5 * new)


def opening_scores(pool: Pool) -> Floats:
    """How well each sentence would open a summary, where nothing is asked."""
    features, model = Features(pool, match_query(Request(), pool), ()), SalienceModel.shipped()
    return _opening_scores(pool, chances(model.words, features.of_words(model.priors))[1])


def _opening_scores(pool: Pool, in_opening: Floats) -> Floats:
    said = pool.words.totals(in_opening * (pool.term_weights > 0))
    lead = (pool.position == 0) * (LEAD_BONUS + 1 / len(pool.documents) ** 2)
    plain = (1 + lead) * (1 - pool.quoted / 2) * (1 - pool.past)
    return np.asarray(said * plain / (pool.length + 10) ** OPENING_LENGTH_POWER, np.float32)


def _on_subject_of(pool: Pool, opener: int) -> Floats:
    """How near each sentence's article comes to that one."""
    nearest = np.maximum.reduceat(pool.similarity(opener), pool.starts[:-1])
    return np.asarray((nearest / SAME_SUBJECT_FROM).clip(max=1)[pool.article] ** 2)
