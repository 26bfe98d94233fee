"""The ways that people ask for a dossier or a part of one, and name an outlet.

As in `phrases`, the patterns ignore case and must match the whole question.
"""

from sessions.conversation.phrases import ABOUT, GIVE, NAMED_FIRST, ON, SUBJECT, THE
from sessions.outlines import View

ANY_FIGURE = "number figure count total"
SOURCES = r"(?:(?:the|my|these|any|different|other) )?(?:sources|outlets|reports|accounts|papers)"
OUTLETS = r"(?:(?:news |media )?(?:outlets?|sources|(?:news)?papers|publications)|media|agencies)"
DIFFER = r"(?:disagree|differ|conflict|diverge|clash|contradict (?:each other|one another))"
DISPUTES = r"(?:disputes|disagreements?|discrepanc(?:y|ies)|contradictions?|conflicting \w+s)"
COVERED = r"(?:cover(?:s|ed|ing)?|report(?:s|ed|ing)?(?: on)?|(?:wrote|written) about|carried|ran)"
FIRST = r"(?!first$)(?P<subject>.+?)(?: first)?"
HAVE = r"(?:(?:has|have|is|are)(?: been)? )?"
CHANGED = r"(?:chang|evolv|mov|vari|trend)(?:e|ed|ing)?|risen?|grown?|fall(?:en)?|gone (?:up|down)"
OVER_TIME = r"(?: over time| day by day| since the start)?"
SOON = r"(?: next| soon| ahead| (?:next|this) (?:week|month)| tomorrow)?"

VIEWS = {
    View.DOSSIER: (
        rf"{GIVE}(?:(?:make|build|open|compile|prepare)(?: me)? )?{THE}(?:whole )?dossier{ABOUT}",
        r"(?-i:dossier) (?P<subject>.+)",
        rf"(?!(?-i:[A-Z]\w+ [Dd]ossier$)){NAMED_FIRST} dossier",  # "Steele dossier" is a topic
    ),
    View.NOW: (
        rf"(?:where|how) (?:do|does|did) (?:things|matters|it|we) (?:now )?stand(?: now)?{ABOUT}",
        r"where (?:do|does) (?P<subject>the .+?) (?:now )?stand(?: now)?",
        rf"where (?:things|we) stand{ABOUT}|where are (?:we|things)(?: now| at)?",
        rf"where are (?:we|things)(?: now| at)? (?:on|with) {SUBJECT}",
        rf"{GIVE}{THE}(?:current )?state of (?:play|affairs|things)(?: now)?{ABOUT}",
        rf"{GIVE}{THE}(?:current (?:state|situation)|situation now){ABOUT}",
    ),
    View.FIGURES: (
        rf"{GIVE}{THE}(?:key|main) (?:figures|numbers){ABOUT}",
        rf"how (?:has|have|did|is|are) (?P<subject>.+?) (?:been )?(?:{CHANGED}){OVER_TIME}"
        rf"(?P<rest> {ON} .+)?",
        rf"(?:has|have|did) (?P<subject>the .+?) (?:changed?|risen?|gone (?:up|down)){OVER_TIME}",
        rf"(?:{GIVE}{THE}(?:chart|graph|trend) (?:of|in)|chart|plot|graph) (?P<subject>the .+)",
        rf"{GIVE}{THE}history of (?P<subject>the (?:\w+ )?(?:toll|count|figure|number)s?\b.*)",
        rf"{GIVE}(?!how ){SUBJECT} over time",
    ),
    View.DISPUTES: (
        rf"(?:(?:where|how|(?:on )?what) )?(?:do|did) {SOURCES} {DIFFER}(?: on| about|{ABOUT})",
        rf"(?:do|did) (?:all )?{SOURCES} (?:all )?agree{ABOUT}|where {SOURCES} {DIFFER}",
        rf"what is (?:disputed|in dispute|contested){ABOUT}",
        rf"(?:(?:(?:are|is) there )?any |(?:are|is) there |(?:what|where) are the |(?:show|list)"
        rf"(?: me)?(?: the)? ){DISPUTES}(?: (?:between|among|in) {SOURCES})?{ABOUT}",
        DISPUTES,
    ),
    View.AHEAD: (
        rf"what is (?:coming(?: up)?|next|ahead|upcoming|scheduled|still to come){SOON}{ABOUT}",
        rf"(?:what (?:happens|comes|will happen) next|what next|what lies ahead){ABOUT}",
        rf"(?:(?:is there )?anything (?:coming(?: up)?|scheduled)|coming up){SOON}{ABOUT}",
        rf"what (?:should (?:i|we)|to) (?:(?:watch|look out) for|expect){SOON}{ABOUT}",
        rf"(?:{GIVE}{THE}|any )(?:upcoming (?:dates|events)|dates (?:to come|ahead)){ABOUT}",
    ),
    View.OUTLETS: (
        rf"(?:which|what|how many) (?:other )?{OUTLETS} {HAVE}{COVERED}(?: {FIRST}| first)?",
        rf"who(?: else)? {HAVE}(?:cover(?:s|ed|ing)|report(?:ed|ing) on) {FIRST}",
        rf"who(?: else)? {HAVE}(?:reported|wrote about) (?P<subject>it|this|the story)(?: first)?",
        rf"(?:which|what) {OUTLETS}(?: are there| do you have)?{ABOUT}",
        r"(?:who|which outlet) (?:had (?:it|this|the story) first|broke (?:the story|the news))",
        r"who (?:said|reported|had) what|(?:list|show)(?: me)?(?: the)? (?:outlets|sources)",
    ),
}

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
