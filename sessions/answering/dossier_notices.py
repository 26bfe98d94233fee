"""What a dossier, or a part of one, says besides its sentences."""

from datetime import datetime

from assistant.dates import moment
from assistant.retrieval import Survey
from sessions.answering.notices import counted, of_answer
from sessions.outlines import Outline, View
from sessions.records import Interpretation, Part

LACKING: dict[str, str] = {
    View.FIGURES: "The reports{} give no figure to follow.",
    View.DISPUTES: "The sources do not disagree{}.",
    View.AHEAD: "The reports{} name no date to come.",
    View.OUTLETS: "The reports{} do not name their outlets.",
}


def of(meaning: Interpretation, part: Part, found: Survey, now: datetime) -> str:
    summary, outline = part.summary, part.outline or Outline()
    subject = f" on “{meaning.topic or part.title}”" if meaning.topic or part.title else ""
    if meaning.intent == View.OUTLETS and outline.outlets:
        said = _coverage(outline, bool(summary.lines))
    elif not found.filings or summary.shortest:
        return of_answer(meaning, False, part, now)
    elif summary.lines:
        said = ""
    elif meaning.coming:
        said = f"The reports{subject} name no date in that period."
    else:
        said = LACKING.get(meaning.intent, "The reports{} do not say.").format(subject)
    more = counted(summary.remaining, "more sentence")
    unfitted = f"{more} did not fit: ask for the “dossier”." if summary.remaining else ""
    return " ".join(filter(None, (said, _extent(found), unfitted)))


def _coverage(outline: Outline, quotes: bool) -> str:
    sizes = ", ".join(f"{name or 'unnamed'} ({size:,})" for name, size, *_ in outline.outlets)
    alone = " Each sentence is one that no other outlet has." if quotes else ""
    return f"Covered by {counted(len(outline.outlets), 'outlet')}: {sizes}.{alone}"


def _extent(found: Survey) -> str:
    """What was read, so that a silence can be weighed."""
    days = dict.fromkeys(f"{when.day} {when:%B %Y}" for when in map(moment, found.span))
    period = f", dated {' to '.join(days)}" if days else ""
    read = len({filing.report for filing in found.filings})
    if read < found.reports:
        which = "the first, the latest, and others spread between"
        return f"From {read} of {found.reports:,} reports{period}: {which}."
    return f"From {counted(len(found.filings), 'article')}{period}."
