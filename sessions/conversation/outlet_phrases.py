"""The ways that people name an outlet. The patterns ignore case and must match the whole question.

They are rules because the library settles them exactly: the name is an outlet's, or it is not.
"""

ON = r"(?:on|about|with|in|at|for|from|of|to|re|regarding|concerning|around|behind|into)"
DIFFER = r"(?:disagree|differ|conflict|diverge|clash|contradict (?:each other|one another))"
OUTLET = r"(?P<outlet>[^:?]{2,80}?)"
OTHER = r"(?P<besides>[^:?]{2,80}?)"
SAYS = (
    r"(?:say|says|said|saying|report(?:s|ed|ing)?|writ(?:e|es|ten|ing)|wrote|have to say|got"
    r"|have|had|publish(?:ed)?|cover(?:ed)?|mention(?:ed)?)"
)
WHAT_DID = r"(?:(?:and|but) )?what (?:do|does|did|has|have|is|are|was)"
OMITS = r"(?:miss(?:ed)?|le(?:ave|ft) out|omit(?:ted)?|ignored?|skip(?:ped)?)"
DID_NOT = rf"(?:(?:did|does|do|has|have|is)(?:n'?t| not)?(?: {SAYS})?|{OMITS})"
ONLY = r"(?:only|just)"
TOPIC = rf"(?: {ON} (?P<topic>.+?))?"
EVERYONE_ELSE = r"(?:no ?one|nobody|everyone) else|(?:the |no )?other(?:s| outlets?)|the rest"

# Each has an `outlet`, with a `topic` or a whole `question`. The name may prove to be no outlet.
COMPARED = (
    rf"{WHAT_DID} {OUTLET} {SAYS}{TOPIC},? (?:that|which|but|and) {OTHER} {DID_NOT}",
    rf"{WHAT_DID} {OUTLET} {SAYS},? (?:that|which|but|and) {OTHER} {DID_NOT}{TOPIC}",
    rf"{WHAT_DID} {OTHER} {OMITS}{TOPIC} (?:that|which) {OUTLET} {SAYS}",
    rf"what is in {OUTLET} (?:that is(?:n't| not)|(?:but|and) not) in {OTHER}{TOPIC}",
    rf"how (?:does|did) {OUTLET}(?:'s? \w+)? differ from {OTHER}(?:'s?)?{TOPIC}",
    rf"{WHAT_DID} only {OUTLET} {SAYS}(?P<besides>){TOPIC}",
)
ONLY_FROM = (
    rf"{ONLY}(?: from)? {OUTLET}(?: (?:on|about|regarding) (?P<topic>.+)|[:,] (?P<question>.+))?",
    rf"(?:from )?{OUTLET} only(?:{TOPIC}|[:,] (?P<question>.+))",
    rf"(?P<question>.+?),? (?:{ONLY} (?:from|in|by)|from {ONLY}) {OUTLET}",
    rf"(?P<question>.+?)(?:,? from|,) {OUTLET} only",
    rf"(?P<question>.+?), {ONLY} {OUTLET}",
)
ACCORDING_TO = (
    rf"{WHAT_DID} {OUTLET} (?:been )?{SAYS}{TOPIC}",
    rf"what {OUTLET} {SAYS}{TOPIC}",
    rf"how (?:does|did|has|is) {OUTLET} (?:cover|report)(?:ed|ing)?(?: on)? (?P<topic>.+)",
    rf"(?P<question>.+?),? (?:according to|as reported (?:by|in)) {OUTLET}",
    rf"(?:and )?according to {OUTLET}(?:[:,] (?P<question>.+))?",
    rf"{OUTLET}'s? (?:coverage|reporting|reports|take){TOPIC}",
    rf"(?:(?:the |any )?news|anything) from {OUTLET}{TOPIC}",
)
AMONG = rf"(?:where |how )?(?:do|did) {OUTLET} {DIFFER}{TOPIC}"
