"""A briefing as it is being made: what it has told, and the room that is left."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.answers import Fact, Intent, Request
from assistant.articles import Filing
from sessions.answering.composing import Watermarks, answer
from sessions.records import Part, new_id
from sessions.users import UserContext

LEAST_WORDS = 20  # with fewer, a lead seldom fits


@dataclass
class Draft:
    user: UserContext
    room: int
    id: str = field(default_factory=new_id)
    facts: list[Fact] = field(default_factory=list)
    told: set[str] = field(default_factory=set)  # stories

    @property
    def is_full(self) -> bool:
        return self.room < LEAST_WORDS and bool(self.facts)

    async def tell(
        self,
        query: str,
        filings: list[Filing],
        words: int,
        heard: Watermarks,
        besides: Sequence[Filing] = (),
        intent: Intent = Intent.UPDATE,
    ) -> Part:
        request = Request(query, words=min(words, self.room), intent=intent)
        part = await answer(self.user, request, filings, self.id, self.facts, heard, besides)
        if not part.summary.lines and request.words < part.summary.shortest <= self.room:
            return await self.tell(query, filings, part.summary.shortest, heard, besides, intent)
        self.room -= len(part.summary.text.split())
        self.facts += [line.fact for line in part.summary.lines]
        self.told.update(part.stories_cited)
        return part
