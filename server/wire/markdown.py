"""An answer as Markdown, with its sources as links. Articles' text stays text."""

import re
from urllib.parse import quote

from server.wire.answers import Answer, Sentence, Source
from server.wire.citations import Citations, place_of
from server.wire.dossiers import Group, groups_of, is_whole
from server.wire.paragraphs import Passage, passages, states_date
from server.wire.text import is_web_address, notice_of, one_line

# `$` opens mathematics in most chat front ends, and news is full of dollars.
MARKS = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|^[-+=]")
LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def markdown(answer: Answer) -> str:
    citations = Citations()
    blocks = []
    if is_whole(answer) and answer.dossier:
        blocks += [f"# {escape(answer.dossier.title or 'Dossier')}", escape(answer.notice)]
    for heading, group in groups_of(answer):
        blocks += [heading and f"## {heading}", group.title and f"**{escape(group.title)}**"]
        blocks.append(_items(group, citations))
    for passage in () if answer.dossier else passages(answer, numbered=False):
        blocks.append(f"**{escape(passage.title)}**" if passage.title else "")
        blocks += [_passage(passage, citations), escape(passage.notice)]
    blocks.append("" if is_whole(answer) else escape(notice_of(answer)))
    if citations.sources:
        sources = (f"{n}. {_reference(source)}" for n, source in citations.sources.items())
        blocks += ["Sources:", "\n".join(sources)]
    blocks += map(escape, answer.troubles)
    return "\n\n".join(filter(None, blocks))


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", MARKS.sub(r"\\\g<0>", one_line(text)))


def _items(group: Group, citations: Citations) -> str:
    """The sides of a dispute make one item, or the lists of several disputes would run together."""
    rows = []
    for item in group.items:
        label = f"{item.label}, disputed" if item.disputed and group.title else item.label
        rows.append(f"**{escape(label)}:** " * bool(label) + _sentence(item.sentence, citations))
    is_dispute = not group.title and any(item.disputed for item in group.items)
    return "- " + ("  \n  " if is_dispute else "\n- ").join(rows) if rows else ""


def _passage(passage: Passage, citations: Citations) -> str:
    dated = zip(passage.sentences, states_date(passage), strict=True)
    said = [_sentence(sentence, citations, is_dated) for sentence, is_dated in dated]
    return " ".join(said) if passage.is_paragraph else "\n".join(f"- {each}" for each in said)


def _sentence(sentence: Sentence, citations: Citations, is_dated: bool = True) -> str:
    words = [escape(sentence.text)]
    words += [_link(f"\\[{n}\\]", source.url) for n, source in citations.cite(sentence).items()]
    if is_dated and (date := sentence.sources[0].date):
        words.append(f"({escape(date[:10])})")
    if sentence.updates:
        words.append(f"*(was: {escape(sentence.updates.text)})*")
    if sentence.disagrees:
        words.append(f"*(sources disagree: {escape(sentence.disagrees.text)})*")
    if sentence.seen:
        words.append(f"*(seen on {sentence.seen[:10]})*")
    return " ".join(words)


def _reference(source: Source) -> str:
    title = _link(escape(source.title) or "Untitled", source.url)
    parts = [source.outlet, *place_of(source), (source.date or "")[:10]]
    return ", ".join([title, *filter(None, map(escape, parts))])


def _link(label: str, url: str) -> str:
    if not is_web_address(url):
        return label
    return f"[{label}]({quote(url, safe='%/:?#@!$&*+,;=')})"
