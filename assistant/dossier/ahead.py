"""The dates that the reports name, and that had not come when the last of them was written."""

import re
from collections.abc import Iterator
from datetime import date

from assistant.dates import moment
from assistant.dossier.tellings import line_at
from assistant.dossiers import Upcoming
from assistant.facts.claims import read_claim
from assistant.facts.times import Grain
from assistant.lang.en.calendar import WEEKDAYS
from assistant.lang.en.future import TO_COME
from assistant.lang.languages import ENGLISH
from assistant.novelty import Knowledge
from assistant.summarizer.leaning import stands_alone
from assistant.summarizer.standing import Standing

MOST = 6
REPEATS_FROM = 0.2  # redundancy, between two sentences that name one date
WEEK_AHEAD = 5  # days; beyond that, a bare weekday is rather yesterday
END_OF_CLAUSE = re.compile(r";|,(?! \d)| (?:after|following|since|because|said|than|but) ")


def dates_to_come(standing: Standing) -> tuple[Upcoming, ...]:
    pool, latest = standing.pool, standing.pool.documents[-1].date
    if not latest or pool.language != ENGLISH:
        return ()
    today = moment(latest).date().isoformat()
    named = sorted(
        (when, not stands_alone(pool, row), -pool.article[row], row)
        for row, sentence in enumerate(pool.sentences)
        if (written := pool.document(row).date)
        for when in dates_named(sentence.text, written)
        if when > today
    )
    found: dict[int, str] = {}
    for when, leans, _, row in named:
        others = [pool.fact(other) for other in found if found[other].startswith(when[:7])]
        is_told = Knowledge(others).tells(pool.fact(row)).redundancy >= REPEATS_FROM
        is_spare = is_told or (leans and when in found.values()) or len(found) == MOST
        if not (is_spare or standing.successor(row)):
            found.setdefault(row, when)
    return tuple(Upcoming(when, line_at(pool, row)) for row, when in found.items())


def dates_named(text: str, written: str) -> Iterator[str]:
    """Only those in the clause that looks ahead: the rest of its sentence may well look back."""
    today = moment(written).date()
    for future in TO_COME.finditer(text):
        clause = END_OF_CLAUSE.split(text[future.start() :], 1)[0]
        times = [time for time in read_claim(clause, ENGLISH).times if not time.of_speech]
        year = next((time.name for time in times if time.grain is Grain.YEAR), "")
        for time in times:
            if day := time.day(written, ahead=True):
                if (
                    time.name in WEEKDAYS
                    and (day - today).days > WEEK_AHEAD
                    and "next" not in clause
                ):
                    continue
                when = day.isoformat()
            elif time.grain is Grain.MONTH:
                month = int(time.name)
                when = f"{date(today.year + (month < today.month - 3), month, 1):%Y-%m}"
            else:
                continue
            yield year + when[len(year) :]
