"""The ways that people name an outlet, as patterns that ignore case."""

from sessions.conversation.phrases import ON

OUTLET = r"(?P<outlet>[^:?]{2,80}?)"
SAYS = (
    r"(?:say|says|said|saying|report(?:s|ed|ing)?|writ(?:e|es|ten|ing)|wrote|have to say|got"
    r"|have|publish(?:ed)?)"
)
ONLY = r"(?:only|just)"
TOPIC = rf"(?: {ON} (?P<topic>.+))?"

# Each has an `outlet`, with a `topic` or a whole `question`. The name may prove to be no outlet.
ONLY_FROM = (
    rf"{ONLY}(?: from)? {OUTLET}(?: (?:on|about|regarding) (?P<topic>.+)|[:,] (?P<question>.+))?",
    rf"(?:from )?{OUTLET} only(?:{TOPIC}|[:,] (?P<question>.+))",
    rf"(?P<question>.+?),? (?:{ONLY} (?:from|in|by)|from {ONLY}) {OUTLET}",
    rf"(?P<question>.+?)(?:,? from|,) {OUTLET} only",
    rf"(?P<question>.+?), {ONLY} {OUTLET}",
)
ACCORDING_TO = (
    rf"(?:(?:and|but) )?what (?:do|does|did|has|have|is|are|was) {OUTLET} (?:been )?{SAYS}{TOPIC}",
    rf"what {OUTLET} {SAYS}{TOPIC}",
    rf"how (?:does|did|has|is) {OUTLET} (?:cover|report)(?:ed|ing)?(?: on)? (?P<topic>.+)",
    rf"(?P<question>.+?),? (?:according to|as reported (?:by|in)) {OUTLET}",
    rf"(?:and )?according to {OUTLET}(?:[:,] (?P<question>.+))?",
    rf"{OUTLET}'s? (?:coverage|reporting|reports|take){TOPIC}",
    rf"(?:(?:the |any )?news|anything) from {OUTLET}{TOPIC}",
)
