"""The outlets that a question is limited to, and those that it compares them with."""

from dataclasses import replace

from assistant.answers import Intent
from sessions import outlets
from sessions.conversation.context import Context
from sessions.conversation.phrasing import Utterance
from sessions.records import NO_LIMITS, Interpretation, Limits, Session
from sessions.users import UserContext


async def attributed(user: UserContext, said: Utterance, given: Limits) -> Context:
    """The first reading of the question whose names are outlets of the library, if any."""
    context = Context(said, only=Limits(outlets=given.outlets))
    known = await outlets.known_to(user) if said.attributions else {}
    for reading in said.attributions:
        if not (found := outlets.mentioned(reading.outlet, known)):
            continue
        if reading.lasts:
            return Context(reading.said, only=Limits(outlets=found))
        context = replace(context, said=reading.said, aside=Limits(outlets=found))
        if reading.besides is None:
            return context
        others = outlets.mentioned(reading.besides, known) if reading.besides else tuple(known)
        others = others or outlets.meant([reading.besides], known)
        besides = tuple(outlet for outlet in others if outlet not in found)
        return replace(context, besides=besides)
    return context


def continued(named: Context, before: Interpretation, session: Session) -> Context:
    """After "what does Reuters say?", "more" is more from Reuters."""
    goes_on = named.said.intent is Intent.MORE and named.only == named.aside == NO_LIMITS
    if goes_on and before.outlets != before.within.over(session.limits).outlets:
        return replace(named, aside=Limits(outlets=before.outlets), besides=before.besides)
    return named
