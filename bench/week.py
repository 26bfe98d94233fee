"""An analyst's week of Reuters: a briefing each day, and then a conversation. It is for reading."""

import asyncio
from datetime import timedelta
from pathlib import Path

from assistant.dates import moment
from assistant.models.loading import Models
from bench.data import options
from bench.home import temporary_home, transcript
from bench.watches import days
from sessions.controls import interests
from sessions.records import MuteKind

WATCHES = (
    "Brazil debt, coffee quotas, OPEC, Iran arms scandal, Iran-Iraq war, Ecuador, USAir, Viacom, "
    "Chrysler, strikes, US-Japan trade, Philippine debt, Argentina debt, arms control, "
    "Italy government crisis, South Africa, bank failures, credit downgrades, insider trading, "
    "shipping accidents"
)
MUTES = "quarterly earnings, dividends, eurobonds"
FIRST, LAST = "1987-03-02", "1987-03-09"
CONVERSATION = """
what happened with the ferry? | how many died? | how has the toll changed | who owns it
is it insured? whats the exposure | equador earthquake | ecuador quake impact on oil
how long till exports resume? | whats the latest on usair | why did they reject it | who is Icahn
compare the TWA and Norfolk Southern bids | brazil debt and the coffee talks
what did Funaro say about the IMF | and what do the banks say? | is OPEC cheating on its quota
did the italian government fall? | who will replace him | whats coming up next week
who won viacom and at what price | anything on chrysler I should worry about
timeline of the usair takeover | which companies were downgraded | summarize the week
"""


async def play(data: Path) -> None:
    with temporary_home(Models.load()) as home:
        for topic in WATCHES.split(", "):
            await home.do(interests.watch, topic)
        for topic in MUTES.split(", "):
            await home.do(interests.mute, MuteKind.TOPIC, topic)
        for day, rows in days(data, FIRST, LAST).items():
            home.time = moment(day) + timedelta(hours=22)
            home.add(*(article for article, _ in rows))
            print(f"=== {day}: {len(rows)} articles ===\n", transcript(await home.brief()), sep="")
        for query in " | ".join(CONVERSATION.strip().splitlines()).split(" | "):
            print(transcript(await home.ask(query)))


if __name__ == "__main__":
    asyncio.run(play(options(__doc__).parse_args().data))
