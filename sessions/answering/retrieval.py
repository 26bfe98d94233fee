"""The job that settles a question's topic and finds its articles. It runs in a worker."""

from dataclasses import dataclass, field, replace

from assistant.answers import Intent, Request
from assistant.articles import Document, Filing
from assistant.engine import Engine
from assistant.lang.en.aspects import FACETS
from assistant.lang.words import terms
from assistant.library import Library, Scope, latest_filings, load_documents
from assistant.retrieval import retrieve
from assistant.retrieval.picking import REPORTS
from assistant.retrieval.spelling import corrected, corrections
from assistant.retrieval.vocabulary import Word, look_up
from assistant.sections.tree import chapters_of
from sessions.answering.jobs import MOST_READ_ARTICLES, Snapshot, snapshot
from sessions.answering.long_reports import Meant, report_meant, title_of
from sessions.conversation.context import Context
from sessions.conversation.leaving import LEADING_ARTICLES
from sessions.conversation.rewording import (
    as_headed,
    head_terms,
    listed,
    moved,
    parts_of,
    spelt,
    stands_for,
)
from sessions.conversation.topics import (
    aspect_terms,
    follow_up,
    lacks_topic,
    topic_of,
    topic_with,
)
from sessions.records import Limits

LOOKING_BACK = (Intent.BACKGROUND, Intent.RECAP)  # on what was told, and not on all of its topic
UNTOLD = 0.65  # of its relevance
ON_BOTH = 5  # articles that are on a follow-up's own words as well as on its topic


@dataclass(frozen=True, slots=True)
class Found:
    snapshot: Snapshot
    topic: str
    aspect: str  # the question, where it asks about only a part of the topic
    stays: bool  # in the topic that was in hand
    request: Request
    scope: Scope
    filings: list[Filing]  # the best first
    several: tuple["Found", ...] = ()  # if the topic is a list of topics, each of them
    mended: dict[str, str] = field(default_factory=dict)  # each misspelt word, and what it is
    unmatched: str = ""  # the whole subject, where the topic is only its known part
    offered: str = ""  # the known part, where that would be no answer
    chapters: int = 0  # of the long report that it is put to

    @property
    def limits(self) -> Limits:
        scope = self.scope
        return Limits(scope.collections, scope.feeds, scope.articles, outlets=scope.outlets)


def find(
    engine: Engine,
    context: Context,
    request: Request,
    scope: Scope,
    topic_scope: Scope,
    now: str,
    user: str,
) -> Found:
    """One job, since every trip to a worker adds to the wait."""
    library, said = engine.library, context.said
    finder = _Finder(library, request, now, snapshot(engine, Scope(scope.owners), user))
    at_hand = topic_scope if said.pick or not said.subject else scope
    if meant := report_meant(library, context, at_hand):
        return finder.in_report(meant, at_hand)
    mended = {} if said.pick else corrections(library, said.subject, scope)
    context = replace(context, said=replace(said, subject=corrected(said.subject, mended)))
    words = look_up(library, context.said.subject, scope)
    aspect = follow_up(
        context,
        words,
        topic_scope,
        lambda query: finder.read(finder.within(context.topic or "", query, topic_scope, False)),
        lambda query: finder.read(finder.search(query, "", scope)[:LEADING_ARTICLES]),
    )
    if context.topic is None and lacks_topic(context.said, words):
        found = finder.of("", "", scope)
    elif aspect is None:
        found = finder.leaving(context, scope)
    else:
        found = finder.staying(context, aspect, topic_scope)
    return replace(found, mended={typed: word for typed, word in mended.items() if terms(word)})


@dataclass(frozen=True)
class _Finder:
    """No search is made twice, so the one that settles a topic gives its articles too."""

    library: Library
    request: Request
    now: str
    state: Snapshot
    _made: dict[tuple[str, str, Scope], list[Filing]] = field(default_factory=dict)

    def search(self, query: str, topic: str, scope: Scope) -> list[Filing]:
        if (key := (query, topic, scope)) not in self._made:
            request = replace(self.request, query=query, topic=topic)
            self._made[key] = retrieve(self.library, request, scope, self.now)
        return self._made[key]

    def read(self, filings: list[Filing]) -> list[Document]:
        return load_documents(self.library, filings)

    def within(self, topic: str, aspect: str, scope: Scope, widely: bool = True) -> list[Filing]:
        """A broad topic's best articles may all be on other sides of it than the one asked for."""
        idle, found = aspect_terms().union(terms(topic)), []
        own = [word for word in aspect.split() if set(terms(word)) - idle]
        for each in self._topics_in(topic, scope) or [topic]:
            found += (best := self.search(aspect, each, scope))
            if widely and own and each and len({filing.report for filing in best}) >= REPORTS:
                found += self.search(" ".join([each, *own]), "", scope)[:ON_BOTH]
        return _distinct(found)

    def in_report(self, meant: Meant, scope: Scope) -> Found:
        document, stays = meant.document, meant.is_in_hand
        found = self.of(title_of(document), meant.aspect, scope)
        chapters = len(chapters_of(document))
        return replace(found, stays=stays, filings=[document.filing], chapters=chapters)

    def staying(self, context: Context, aspect: str, scope: Scope) -> Found:
        topic = context.topic or ""
        asked = replace(self.request, query=aspect, topic=topic)
        found = Found(self.state, topic, aspect, True, asked, scope, [])
        if context.said.view:  # a dossier gathers its own
            return found
        several = () if aspect else self._each(found)
        filings = self.within(topic, aspect, scope)
        if aspect and context.stories:  # "it" is likelier what was shown than what merely matches
            filings = _distinct([_unless_told(filing, context.stories) for filing in filings])
        elif asked.intent in LOOKING_BACK and not context.said.subject:
            told = [filing for filing in filings if filing.story in context.stories]
            filings = told if len(told) >= LEADING_ARTICLES else filings
        return replace(found, filings=filings, several=several)

    def leaving(self, context: Context, scope: Scope) -> Found:
        said = context.said
        named_in = topic_with if said.view else topic_of
        topic = named_in(said.subject) if said.asks else said.subject
        found = self.of(topic, said.subject if topic != said.subject else "", scope)
        if said.view or not found.request.query:
            return found
        if said.leans and not said.asks and context.topic:
            there = moved(*(look_up(self.library, text, scope) for text in (context.topic, topic)))
            if there and (filings := self.search(there, "", scope)):
                return replace(self.of(there, "", scope), filings=filings)
        if not said.asks and (several := self._each(found)):
            filings = _distinct([filing for one in several for filing in one.filings])
            return replace(found, filings=filings, several=several)
        if filings := self.search(found.request.query, found.request.topic, scope):
            found = replace(found, filings=filings)
        else:
            found = self._in_part(found, look_up(self.library, topic, scope), said.asks)
        return self._as_reported(found) if said.asks else found

    def _as_reported(self, found: Found) -> Found:
        """A question's idle words would make a poor topic for its follow-ups, or for a watch."""
        topic = as_headed(found.topic, self.read(found.filings[:LEADING_ARTICLES]))
        if topic == found.topic:
            return found
        shorter = self.of(topic, found.aspect or found.topic, found.scope)
        return replace(shorter, filings=found.filings, unmatched=found.unmatched)

    def of(self, topic: str, aspect: str, scope: Scope) -> Found:
        asked = replace(self.request, query=aspect or topic, topic=topic if aspect else "")
        return Found(self.state, topic, aspect, False, asked, scope, [])

    def _in_part(self, whole: Found, words: list[Word], asks: bool) -> Found:
        for part in parts_of(words):
            found = self.of(spelt(part), "", whole.scope)
            if filings := self.search(found.topic, "", whole.scope):
                leading = self.read(filings[:LEADING_ARTICLES])
                if not stands_for(self.library, whole.scope, part, words, leading, asks):
                    return replace(whole, offered=found.topic)
                if asks:
                    found = self.of(found.topic, whole.aspect or whole.topic, whole.scope)
                    filings = self.within(found.topic, found.aspect, whole.scope)
                return replace(found, filings=filings, unmatched=whole.topic)
        return whole

    def _each(self, found: Found) -> tuple[Found, ...]:
        topics = self._topics_in(found.topic, found.scope)
        share = self.request.words // max(len(topics), 1)
        return tuple(
            replace(
                found,
                request=replace(self.request, query=topic, words=share),
                filings=self.search(topic, "", found.scope),
            )
            for topic in topics
        )

    def _topics_in(self, subject: str, scope: Scope) -> list[str]:
        """Empty if it is one topic: an article opens with all of it, as "Marks and Spencer"."""
        topics = listed(subject)
        own = [set(terms(topic)).difference(aspect_terms(), terms(FACETS)) for topic in topics]
        if not (topics and all(own)):
            return []
        for document in self.read(self.search(subject, "", scope)[:LEADING_ARTICLES]):
            head = head_terms(document)
            if all(2 * len(each & head) > len(each) for each in own):
                return []
        return topics if any(self.search(topic, "", scope) for topic in topics) else []


def _unless_told(filing: Filing, stories: frozenset[str]) -> Filing:
    is_told = filing.story in stories
    return filing if is_told else replace(filing, relevance=UNTOLD * filing.relevance)


def _distinct(filings: list[Filing]) -> list[Filing]:
    best_last = sorted(filings, key=lambda filing: filing.relevance)
    return sorted({f.id: f for f in best_last}.values(), key=lambda filing: -filing.relevance)


def reports_by(library: Library, outlets: tuple[str, ...], found: Found, now: str) -> list[Filing]:
    """What other outlets have on the same question, and on the same stories."""
    scope = replace(found.scope, outlets=outlets, since=None, until=None)
    of_stories = replace(scope, stories=tuple(dict.fromkeys(f.story for f in found.filings)))
    matches = retrieve(library, found.request, scope, now) if found.topic else []
    both = (*matches, *latest_filings(library, of_stories, MOST_READ_ARTICLES))
    return list({filing.id: filing for filing in both}.values())
