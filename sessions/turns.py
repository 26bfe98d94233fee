"""A turn from its request to its record: asking, briefing, committing a peek, and undoing."""

import hashlib
from dataclasses import replace

from assistant.errors import BadInputError, NotFoundError
from sessions import orders, outlets
from sessions.answering import briefing, dossiers, questions
from sessions.conversation.interpreting import interpret
from sessions.records import Session, Turn, new_id
from sessions.requests import BriefingRequest, DossierRequest, Question, TurnOptions
from sessions.users import UserContext

# Briefings by cron have a session of their own, so that they do not change the topic of a chat.
BRIEFINGS = "\0briefings"
BROWSER = "\0browser"  # and so have the dossiers of the story browser
TITLES = {BRIEFINGS: "Briefings", BROWSER: "Story browser"}
ONLY_A_PEEK = "A peek changes nothing. If it is committed:"


async def ask(user: UserContext, question: Question, options: TurnOptions) -> Turn:
    if repeated := await _answered_before(user, question, options):
        return repeated
    session = _session(user, options.session, options.conversation)
    limited = replace(question, limits=await outlets.resolved(user, question.limits))
    is_named = options.session or options.conversation
    aside = None if is_named else user.history.find_session(conversation=BRIEFINGS)
    context = await interpret(user, session, limited, aside)
    respond = dossiers.in_chat if context.said.view else questions.respond
    respond = briefing.in_chat if context.said.briefing else respond
    respond = orders.in_chat if context.said.control else respond
    turn = await respond(user, session, limited, context)
    return await _record(user, session, turn, question, options)


async def brief(user: UserContext, request: BriefingRequest, options: TurnOptions) -> Turn:
    if repeated := await _answered_before(user, request, options):
        return repeated
    session = _session(user, options.session, options.conversation or BRIEFINGS)
    limited = replace(request, limits=await outlets.resolved(user, request.limits))
    turn = await briefing.on_request(user, session, limited)
    return await _record(user, session, turn, request, options)


async def dossier(user: UserContext, request: DossierRequest, options: TurnOptions) -> Turn:
    if repeated := await _answered_before(user, request, options):
        return repeated
    session = _session(user, options.session, options.conversation)
    limited = replace(request, limits=await outlets.resolved(user, request.limits))
    turn = await dossiers.on_request(user, session, limited)
    return await _record(user, session, turn, request, options)


async def commit(user: UserContext, id: str) -> Turn:
    """Marks exactly the sentences of a peeked answer as seen. A second call changes nothing."""
    history = user.history
    if entry := history.find_entry(id):
        return (await history.read(entry))[0]
    peeked_in, turn = history.peeks.get(id)
    session = history.find_session(peeked_in.id, peeked_in.conversation) or peeked_in
    turn = replace(turn, session=session.id)
    await _save(user, session, turn)
    return turn


async def undo(user: UserContext, id: str | None = None) -> Turn:
    """Takes back a turn, by default the user's last, with all that it showed or changed."""
    history = user.history
    entry = history.find_entry(id) if id else next(history.entries(), None)
    if not entry:
        raise NotFoundError(f"There is no turn {id[:40]}." if id else "There is no turn to undo.")
    [turn] = await history.read(entry)
    if turn.change:
        await orders.apply(user, turn.change.dropped, turn.change.added)
    await history.delete_turn(entry)
    return turn


def _session(user: UserContext, id: str, conversation: str) -> Session:
    """One that is new is stored only with its first turn."""
    if id:
        return user.history.session(id)
    if conversation:
        known = user.history.find_session(conversation=conversation)
    else:
        known = next((s for s in user.history.sessions() if not s.conversation), None)
    return known or Session(new_id(), user.stamp, TITLES.get(conversation, ""), conversation)


async def _answered_before(user: UserContext, request: object, options: TurnOptions) -> Turn | None:
    if not (entry := user.history.find_entry(key=options.key)):
        return None
    [turn] = await user.history.read(entry)
    if turn.fingerprint != _fingerprint(request, options):
        raise BadInputError("This idempotency key was used before, for a different request.")
    return turn


async def _record(
    user: UserContext, session: Session, turn: Turn, request: object, options: TurnOptions
) -> Turn:
    turn = replace(turn, session=session.id, troubles=(*turn.troubles, *user.history.unreported))
    if options.peek:
        user.history.peeks.hold(session, turn)
        return replace(turn, notice=f"{ONLY_A_PEEK} {turn.notice}") if turn.change else turn
    if options.key:
        turn = replace(turn, key=options.key, fingerprint=_fingerprint(request, options))
    await _save(user, session, turn)
    return turn


async def _save(user: UserContext, session: Session, turn: Turn) -> None:
    if turn.change:
        await orders.apply(user, turn.change.added, turn.change.dropped)
    await user.history.save(session, turn)


def _fingerprint(request: object, options: TurnOptions) -> str:
    """Stored turns hold it, so the names in the text that is hashed are part of their format."""
    asked = ascii(request).replace(", outlets=()", "")
    text = f"({asked}, Delivery{ascii(options).removeprefix(TurnOptions.__name__)})"
    return hashlib.sha256(text.encode()).hexdigest()[:16]
