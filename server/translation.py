"""Between the values of the packages below and those on the wire."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from assistant.answers import Intent, Line, Summary
from assistant.articles import Article, Filing
from assistant.library import Entry
from server.wire import articles as wire
from server.wire.answers import Answer, Briefing, Sentence
from server.wire.questions import Scoped
from sessions.records import Limits, Part, Turn


def article_from(sent: wire.Article) -> Article:
    fields = sent.model_dump(exclude_none=True)
    fields["page_starts"] = tuple(sent.page_starts)
    return Article(**fields)


def limits_from(body: Scoped) -> Limits:
    collections = [body.within] if isinstance(body.within, str) else body.within or []
    return Limits(*map(tuple, (collections, body.feeds, body.articles, body.stories, body.outlets)))


def one_or_none(name: str | None) -> tuple[str, ...]:
    return (name,) if name else ()


def listed(entry: Entry) -> wire.ArticleEntry:
    return described(entry.filing, entry, entry.place)


def described(filing: Filing, article: Article | Entry, place: str) -> wire.ArticleEntry:
    return wire.ArticleEntry(
        id=filing.id,
        title=article.title,
        date=article.date,
        url=article.url,
        place=place,
        story=filing.story,
        outlet=article.outlet,
        arrived=filing.time_added,
    )


def summary_answer(summary: Summary, explain: bool, **fields: Any) -> Answer:
    subtopics = summary.subtopics if explain else None
    return _answer([summary], explain, status=summary.status.value, subtopics=subtopics, **fields)


def turn_answer(turn: Turn, explain: bool) -> Answer:
    """A briefing in a conversation is one answer, with its stories in `parts`."""
    fields: dict[str, Any] = {
        "id": turn.id,
        "session": turn.session or None,
        "query": turn.query,
        "asked": turn.asked,
        "taken": turn.interpretation,
        "notice": turn.notice,
        "troubles": turn.troubles,
    }
    if turn.is_briefing:
        summaries = [part.summary for part in turn.parts]
        parts = [_part(part, explain) for part in turn.parts]
        return _answer(summaries, explain, status=turn.status.value, parts=parts, **fields)
    is_overview = turn.interpretation.intent == Intent.OVERVIEW  # which is read by its subtopics
    summary = replace(turn.parts[0].summary, status=turn.status)
    return summary_answer(summary, explain or is_overview, **fields)


def briefing(turn: Turn, explain: bool) -> Briefing:
    return Briefing(
        items=[_part(part, explain) for part in turn.parts],
        id=turn.id,
        status=turn.status.value,
        since=turn.interpretation.since,
        outlets=list(turn.interpretation.outlets),
        stories_left_out=turn.stories_left_out,
        notice=turn.notice,
        troubles=list(turn.troubles),
    )


def _part(part: Part, explain: bool) -> Answer:
    return summary_answer(
        part.summary,
        explain,
        title=part.title,
        story=part.story,
        watch=part.watch,
        notice=part.notice,
    )


def _answer(summaries: Sequence[Summary], explain: bool, **fields: Any) -> Answer:
    lines = [line for summary in summaries for line in summary.lines]
    left_out = [omission for summary in summaries for omission in summary.hidden]
    put_off = sum(omission.put_off for omission in left_out)
    return Answer(
        text=" ".join(line.text for line in lines),
        hidden=len(left_out) - put_off,
        put_off=put_off,
        sentences=[_sentence(line, explain) for line in lines],
        remaining=sum(summary.remaining for summary in summaries),
        left_out=left_out if explain else None,
        **fields,
    )


def _sentence(line: Line, explain: bool) -> Sentence:
    sentence = Sentence.model_validate(line)
    if explain:
        return sentence
    return sentence.model_copy(update={"cuts": None, "subtopic": None, "score": None})
