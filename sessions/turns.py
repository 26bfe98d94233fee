"""A turn from its request to its record: asking, briefing, committing a peek, and undoing."""

import hashlib
from dataclasses import replace

from assistant.errors import BadInputError, NotFoundError
from sessions.answering import briefing, questions
from sessions.conversation.context import WantsBriefing, interpret
from sessions.conversation.periods import Period, start_of
from sessions.records import Session, Turn, new_id
from sessions.requests import BRIEFING_WORDS, BriefingRequest, Delivery, Question
from sessions.users import Reader, on_disk

# Briefings by cron have a session of their own, so that they do not change the topic of a chat.
BRIEFINGS = "\0briefings"


async def ask(reader: Reader, question: Question, delivery: Delivery) -> Turn:
    if repeated := await _answered_before(reader, question, delivery):
        return repeated
    session = _session(reader, delivery)
    meaning = await interpret(reader, session, question)
    if isinstance(meaning, WantsBriefing):
        turn = await _briefing_in_chat(reader, session, question, meaning)
    else:
        turn = await questions.respond(reader, session, question, meaning)
    return await _deliver(reader, session, turn, question, delivery)


async def brief(reader: Reader, request: BriefingRequest, delivery: Delivery) -> Turn:
    if repeated := await _answered_before(reader, request, delivery):
        return repeated
    session = _session(reader, replace(delivery, conversation=delivery.conversation or BRIEFINGS))
    period = Period(start_of(request.since, reader.now) if request.since else None)
    taken = await briefing.window(
        reader, period, request.limits.over(session.limits), request.words
    )
    turn = await briefing.compile_briefing(reader, "briefing", taken)
    return await _deliver(reader, session, turn, request, delivery)


async def commit(reader: Reader, id: str) -> Turn:
    """Marks exactly the sentences of a peeked answer as seen. A second call changes nothing."""
    history = reader.history
    if id in history.entries:
        return (await on_disk(history.read, [history.entries[id]]))[0]
    peeked_in, turn = reader.peeks.get(reader.user, id)
    log = history.logs.get(peeked_in.id)
    session = log.session if log else history.conversations.get(peeked_in.conversation, peeked_in)
    turn = replace(turn, session=session.id)
    await on_disk(history.save, session, turn)
    return turn


async def undo(reader: Reader, id: str | None = None) -> Turn:
    """Takes back a turn, by default the user's last, so that what it showed is unseen again."""
    history = reader.history
    entry = history.entries.get(id) if id else history.newest
    if not entry:
        raise NotFoundError(f"There is no turn {id[:40]}." if id else "There is no turn to undo.")
    [turn] = await on_disk(history.read, [entry])
    await on_disk(history.remove, entry)
    return turn


def _session(reader: Reader, delivery: Delivery) -> Session:
    """One that is new is stored only with its first turn."""
    history = reader.history
    if delivery.session:
        return history.log(delivery.session).session
    if key := delivery.conversation:
        title = "Briefings" if key == BRIEFINGS else ""
        return history.conversations.get(key) or Session(new_id(), reader.stamp, title, key)
    chats = (log.session for log in reversed(history.logs.values()) if not log.session.conversation)
    return next(chats, None) or Session(new_id(), reader.stamp)


async def _briefing_in_chat(
    reader: Reader, session: Session, question: Question, wanted: WantsBriefing
) -> Turn:
    words = min(filter(None, (question.words, wanted.said.words)), default=BRIEFING_WORDS)
    last = wanted.continues
    if last and last.taken.chosen_period:
        taken = replace(last.taken, words=words)
    else:
        limits = last.taken.limits if last else question.limits.over(session.limits)
        taken = await briefing.window(reader, wanted.said.period, limits, words)
    taken = replace(taken, within=question.limits)
    return await briefing.compile_briefing(reader, question.query, taken, goes_on=bool(last))


async def _answered_before(reader: Reader, request: object, delivery: Delivery) -> Turn | None:
    if not (entry := reader.history.keys.get(delivery.key)):
        return None
    [turn] = await on_disk(reader.history.read, [entry])
    if turn.fingerprint != _fingerprint(request, delivery):
        raise BadInputError("This idempotency key was used before, for a different request.")
    return turn


async def _deliver(
    reader: Reader, session: Session, turn: Turn, request: object, delivery: Delivery
) -> Turn:
    turn = replace(turn, session=session.id, troubles=(*turn.troubles, *reader.history.unreported))
    if delivery.peek:
        reader.peeks.hold(reader.user, session, turn)
        return turn
    if delivery.key:
        turn = replace(turn, key=delivery.key, fingerprint=_fingerprint(request, delivery))
    await on_disk(reader.history.save, session, turn)
    reader.history.unreported.clear()
    return turn


def _fingerprint(request: object, delivery: Delivery) -> str:
    return hashlib.sha256(ascii((request, delivery)).encode()).hexdigest()[:16]
