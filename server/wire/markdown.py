"""An answer as Markdown, with its sources as links. Articles' text stays text."""

import re
from urllib.parse import quote

from server.wire.answers import Answer, Sentence, Source
from server.wire.citations import Citations
from server.wire.text import is_web_address, notice_of, one_line

# `$` opens mathematics in most chat front ends, and news is full of dollars.
MARKS = re.compile(r"[\\`*_\[\]<>|~$#]|&(?=#?\w+;)|^[-+=]")
LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def markdown(answer: Answer) -> str:
    citations = Citations()
    blocks = []
    for part in answer.parts or [answer]:
        blocks.append(f"**{escape(part.title)}**" if part.title else "")
        blocks.append("\n".join(f"- {_sentence(each, citations)}" for each in part.sentences))
        blocks.append(escape(part.notice) if answer.parts else "")
    blocks.append(escape(notice_of(answer)))
    if citations.sources:
        sources = (f"{n}. {_reference(source)}" for n, source in citations.sources.items())
        blocks += ["Sources:", "\n".join(sources)]
    blocks += map(escape, answer.troubles)
    return "\n\n".join(filter(None, blocks))


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", MARKS.sub(r"\\\g<0>", one_line(text)))


def _sentence(sentence: Sentence, citations: Citations) -> str:
    words = [escape(sentence.text)]
    words += [_link(f"\\[{n}\\]", source.url) for n, source in citations.cite(sentence).items()]
    if date := sentence.sources[0].date:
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
    page = f"p. {source.page}" if source.page else ""
    return ", ".join(
        filter(None, [title, escape(source.outlet), page, escape(source.date or "")[:10]])
    )


def _link(label: str, url: str) -> str:
    if not is_web_address(url):
        return label
    return f"[{label}]({quote(url, safe='%/:?#@!$&*+,;=')})"
