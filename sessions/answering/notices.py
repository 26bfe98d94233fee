"""What an answer says besides its sentences."""

from datetime import datetime

from assistant.answers import Intent, Status
from assistant.dates import moment
from sessions.answering.retrieval import Found
from sessions.records import NO_LIMITS, Interpretation, Limits, Part

EMPTY_LIBRARY = "The library is empty. Add articles or follow a feed first."
NO_TOPIC = "There is no topic yet. Name one, or ask “what's new?” or for an “overview”."
NO_QUESTION = "Name a topic or ask a question; then try “more”, “timeline” or “what's new?”."
NO_SUCH_ITEM = "There is no such item. A number picks from the last overview or briefing."
NO_ROOM = "There is news on this, but no room for it. It stays due."
TOLD_ELSEWHERE = "Its news is told under another watch."
LACKING: dict[str, str] = {
    Intent.BACKGROUND: "give no background",
    Intent.UPDATE: "tell of no development",
}


def of_answer(meaning: Interpretation, aspect: bool, part: Part, now: datetime) -> str:
    summary = part.summary
    topic = f" on “{meaning.topic}”" if meaning.topic else ""
    if summary.status is Status.ANSWERED:
        return ""
    if summary.shortest:
        return f"The shortest sentence{topic} takes {summary.shortest} words. Ask for more words."
    if meaning.arrived_after and meaning.since:
        return f"Nothing new since {clock(meaning.since, now)}.{_older(summary.remaining)}"
    if summary.status is Status.NO_MATCH:
        period = " for that period" if meaning.chosen_period else ""
        if aspect or part.input.filings:
            lack = "do not say" if aspect else LACKING.get(meaning.intent, "do not say")
            return f"The reports{topic}{period} {lack}."
        return f"There is nothing{topic} {_where(meaning.limits)}{period}."
    if meaning.besides:
        rest = _older(summary.remaining, "minor") if summary.remaining else ""
        return (
            f"{meaning.outlets[0]} adds nothing{topic} to the other and what you have seen.{rest}"
        )
    if aspect:
        return f"You have seen all that the reports{topic} say about that."
    if meaning.intent == Intent.BACKGROUND:
        return f"There is no background{topic} that you have not seen."
    if summary.remaining and meaning.intent != Intent.MORE:
        return f"Nothing new{topic}.{_older(summary.remaining, 'minor')}"
    return f"Nothing new{topic}: you have seen it all. “Recap” gives the main facts again."


def with_reading(notice: str, found: Found) -> str:
    """Says where the question was not taken as it was typed."""
    mended = " and ".join(f"“{typed}” as “{meant}”" for typed, meant in found.mended.items())
    sentences = (
        mended and f"Taking {mended}.",
        found.unmatched and f"No report is on “{found.unmatched}”. This is on “{found.topic}”.",
        notice,
        found.offered and f"There is news on “{found.offered}”.",
    )
    return " ".join(filter(None, sentences))


def of_silent_rival(meaning: Interpretation) -> str:
    first, *others = meaning.besides
    return f"There is no report on this from {'the other outlets' if others else first}."


def of_briefing(
    meaning: Interpretation, answered: bool, left_out: int, now: datetime, routine: int = 0
) -> str:
    """`routine` of the stories that were left out are notices, which wait for "more"."""
    if left_out and left_out == routine:
        only = counted(routine, "routine notice")
        return f"{only} left out. Ask for “more” to see {'them' if routine > 1 else 'it'}."
    if left_out and not answered:
        return f"None of {counted(left_out, 'story', 'stories')} fits in {meaning.words} words."
    if left_out:
        among = f", {routine:,} of them routine" if routine else ""
        return f"{counted(left_out, 'more story', 'more stories')} left out{among}."
    if answered:
        return ""
    if not meaning.since:
        return "There are no articles in this part of the library."
    is_first = not (meaning.arrived_after or meaning.chosen_period)
    reach = " A first briefing covers only the library's latest 48 hours." if is_first else ""
    return f"Nothing new since {clock(meaning.since, now)}.{reach}"


def of_watch(untold: int, is_whole: bool) -> str:
    stories = counted(untold, "more story on this stays", "more stories on this stay")
    return f"{'' if is_whole else 'At least '}{stories} due." if untold else ""


def clock(stamp: str, now: datetime) -> str:
    """As much of a moment as the user needs, in the zone of `now`."""
    then = moment(stamp).astimezone(now.tzinfo)
    days = (now.date() - then.date()).days
    if days == 0:
        return f"{then:%H:%M}"
    if 0 < days < 7:
        return f"{'yesterday' if days == 1 else f'{then:%A}'} at {then:%H:%M}"
    return f"{then.day} {then:%B %Y}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def _where(limits: Limits) -> str:
    if limits.outlets and limits == Limits(outlets=limits.outlets):
        return f"from {' or '.join(limits.outlets)}"
    return "in the library" if limits == NO_LIMITS else "in this part of the library"


def _older(remaining: int, kind: str = "older") -> str:
    if not remaining:
        return " You have seen all the older detail too."
    count = counted(remaining, f"{kind} detail remains", f"{kind} details remain")
    return f" {'About ' if remaining > 1 else ''}{count}: ask for “more”."
