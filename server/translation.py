"""Between the values of the packages below and those on the wire."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from assistant.answers import Intent, Line, Summary
from assistant.articles import Article, Filing
from assistant.intents import GOALS, ListedBy
from assistant.library import Entry
from assistant.retrieval import Check
from assistant.structure import Heading, Table
from server.wire import articles as wire
from server.wire.answers import (
    Answer,
    Briefing,
    Coverage,
    Dispute,
    Dossier,
    Interpretation,
    KeyFigure,
    Sentence,
    Upcoming,
    Value,
)
from server.wire.memory import CheckedWatch
from server.wire.paragraphs import paragraph_starts
from server.wire.questions import Scoped
from server.wire.text import counted
from sessions.outlines import Outline, Series
from sessions.records import Limits, Part, Turn, Watch

MATCHES_SHOWN = 10
CHAPTERS_NAMED = 12


def article_from(sent: wire.Article) -> Article:
    fields = sent.model_dump(exclude_none=True)
    fields["page_starts"] = tuple(sent.page_starts)
    fields["headings"] = tuple(Heading(**heading) for heading in fields["headings"])
    fields["tables"] = tuple(Table.of(**table) for table in fields["tables"])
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


def summary_answer(
    summary: Summary, explain: bool, intent: str = Intent.SUMMARY, **fields: Any
) -> Answer:
    fields["subtopics"] = summary.subtopics if explain else None
    if intent in list(Intent):  # a dossier has an arrangement of its own
        fields["paragraphs"] = _paragraphs(summary, GOALS[Intent(intent)].listed_by)
    return _answer([summary], explain, status=summary.status.value, **fields)


def turn_answer(turn: Turn, explain: bool) -> Answer:
    """A briefing in a conversation, or news of several topics, is one answer with `parts`."""
    fields: dict[str, Any] = {
        "id": turn.id,
        "session": turn.session or None,
        "query": turn.query,
        "asked": turn.asked,
        "taken": turn.interpretation,
        "notice": turn.notice,
        "troubles": turn.troubles,
    }
    if turn.is_briefing or len(turn.parts) > 1:
        summaries = [part.summary for part in turn.parts]
        parts = [_item(parts, explain) for parts in turn.items]
        return _answer(summaries, explain, status=turn.status.value, parts=parts, **fields)
    if turn.parts[0].outline:
        fields["dossier"] = dossier(turn, explain)
    is_overview = turn.interpretation.intent == Intent.OVERVIEW  # which is read by its subtopics
    summary = replace(turn.parts[0].summary, status=turn.status)
    if is_overview and (untold := _untold_chapters(summary)):
        fields["notice"] = f"{turn.notice} {untold}".lstrip()
    return summary_answer(summary, explain or is_overview, turn.interpretation.intent, **fields)


def briefing(turn: Turn, explain: bool) -> Briefing:
    return Briefing(
        items=[_item(parts, explain) for parts in turn.items],
        id=turn.id,
        status=turn.status.value,
        since=turn.interpretation.since,
        outlets=list(turn.interpretation.outlets),
        stories_left_out=turn.stories_left_out,
        notice=turn.notice,
        troubles=list(turn.troubles),
    )


def dossier(turn: Turn, explain: bool) -> Dossier:
    [part], said = turn.parts, [_sentence(line, explain) for line in turn.lines]
    outline = part.outline or Outline()
    return Dossier(
        status=turn.status.value,
        title=part.title,
        now=[said[at] for at in outline.now],
        figures=[_figure(series, said) for series in outline.figures],
        disputes=[Dispute(sides=[said[at] for at in sides]) for sides in outline.disputes],
        timeline=[said[at] for at in outline.timeline],
        ahead=[Upcoming(when=when, sentence=said[at]) for when, at in outline.ahead],
        outlets=[
            Coverage(name=name, articles=articles, first=first, only=[said[at] for at in only])
            for name, articles, first, only in outline.outlets
        ],
        id=turn.id,
        session=turn.session or None,
        taken=Interpretation.model_validate(turn.interpretation),
        notice=turn.notice,
        troubles=list(turn.troubles),
    )


def _figure(series: Series, said: Sequence[Sentence]) -> KeyFigure:
    values = [
        Value(
            value=_plain(value),
            date=said[at].sources[0].date,
            outlet=said[at].sources[0].outlet,
            disputed=disputed,
            sentence=said[at],
        )
        for value, disputed, at in series.values
    ]
    return KeyFigure(label=series.label, current=_plain(series.current), values=values)


def checked_watch(watch: Watch, found: Check) -> CheckedWatch:
    matches = [news.main for news in found.news[:MATCHES_SHOWN]]
    counts = {"checked": found.articles, "stories": len(found.news)}
    return CheckedWatch.model_validate(
        asdict(watch) | counts | {"matches": matches, "nearest": found.nearest}
    )


def _plain(number: float) -> int | float:
    """15 rather than 15.0, where JSON can hold it exactly."""
    return int(number) if number % 1 == 0 and abs(number) < 2**53 else number


def _paragraphs(summary: Summary, listed_by: ListedBy | None) -> list[int]:
    """A timeline is a list, however long."""
    if listed_by is ListedBy.DAY:
        return []
    texts, subtopics = [e.text for e in summary.lines], [e.subtopic for e in summary.lines]
    return paragraph_starts(texts, subtopics, is_overview=listed_by is ListedBy.SUBTOPIC)


def _untold_chapters(summary: Summary) -> str:
    """It is not stored with the notice, so that `forget` need only erase the labels."""
    told = {line.subtopic for line in summary.lines}
    untold = [s.label for at, s in enumerate(summary.subtopics) if s.is_section and at not in told]
    named = [*filter(None, untold[:CHAPTERS_NAMED]), *["…"] * (len(untold) > CHAPTERS_NAMED)]
    return f"Also in it: {' · '.join(named)}" if told and named else ""


def _item(parts: Sequence[Part], explain: bool) -> Answer:
    """A watch's stories are one item. Its last part has the notice."""
    part = parts[-1]
    return summary_answer(
        _joined([each.summary for each in parts]),
        explain,
        title=part.title,
        story=part.story,
        watch=part.watch,
        notice=_notice(part),
        checked=part.checked if part.is_quiet else None,
        nearest=part.nearest,
    )


def _joined(summaries: Sequence[Summary]) -> Summary:
    whole, *rest = [summary for summary in summaries if summary.lines] or summaries[-1:]
    for summary in rest:
        lines = (replace(e, subtopic=e.subtopic + len(whole.subtopics)) for e in summary.lines)
        whole = replace(
            whole,
            lines=(*whole.lines, *lines),
            subtopics=whole.subtopics + summary.subtopics,
            hidden=whole.hidden + summary.hidden,
            remaining=whole.remaining + summary.remaining,
        )
    return whole


def _notice(part: Part) -> str:
    """The title is stored apart from the notice, so that `forget` can erase it."""
    title = part.nearest and f"“{part.nearest.title}”"
    if not part.is_quiet:
        return f"{part.notice} First: {title}" if title else part.notice
    checked = f"{part.notice} {counted(part.checked, 'article')} checked"
    return f"{checked}; the nearest miss was {title}." if title else f"{checked}."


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
