"""The ways that people phrase each kind of request, as patterns that ignore case.

A command must match the whole question, and a subject that follows it needs a preposition or a
colon, so that "More Europe party", "latest iPhone" and "background checks" stay topics.
"""

from assistant.answers import Intent
from assistant.lang.en.numbers import CARDINALS, ORDINALS

ON = r"(?:on|about|with|in|at|for|from|of|to|re|regarding|concerning|around|behind|into)"
SUBJECT = r"(?P<subject>.+)"
ABOUT = rf"(?:(?: {ON}|:| -) {SUBJECT}| here| there)?"
GIVE = r"(?:(?:give|show|tell|get|send) (?:me|us) |show |i (?:want|need) |what (?:is|are|was) )?"
THE = r"(?:(?:the|a|an|some|any|a bit of|a little|my) )?(?:(?:quick|short|brief|full|general) )?"
NAMED_FIRST = rf"(?!(?:what|who|why|when|how) ){GIVE}{THE}{SUBJECT}(?:[:,]| -)?"
NEWS = r"(?:news|updates?|developments?|changes?|headlines|word|progress|info(?:rmation)?)"

OPENING = (
    r"^(?:(?:please|pls|ok|okay|so(?= wh| how|,)|well(?=,)|now(?= wh| tell| give|,)"
    r"|(?:hey|hi|hello)(?!(?-i: [A-Z]))"
    r"|thanks|thank you|(?:great|right|yes|hmm+|wait|sorry|actually|cool|interesting)(?=[,.!])"
    r"|(?:can|could|would|will) you|(?:can|could|may) i (?:have|get|see)|just(?= tell| give)"
    r"|i(?:'d| would) like(?: to (?:know|hear|see))?|i want to (?:know|hear)|do you (?:know|have)"
    r"|tell me(?= (?:wh|how)\w* )|let's (?:have|see|hear)"
    r"|(?:no,? )?i meant?|i forgot)[,.!]* )+"
)
CLOSING = (
    r"(?:[,?.]? (?:please|pls|thanks|thank you|for me|so far|lately|recently|right now"
    r"|if anything))+$"
)
NOTHING_MORE = r"(?:what|how) about|and|(?:the )?same(?: again)?(?:,? but)?|keep it|make it|now"
SMALL_TALK = (
    r"(?:(?:many )?thanks|thank you|thx|ok(?:ay)?|hi|hello|hey|bye|yes|no|great|cool|good|nice|wow"
    r"|got it|i see|help|please|really|so)(?: there| a lot| very much)?"
)

UP_TO_TEN = {word: value for word, value in CARDINALS.items() if 1 <= value <= 10}
NUMBERS = (
    {"a": 1, "a hundred": 100}
    | {word: value for word, value in CARDINALS.items() if value}
    | {f"{word} hundred": 100 * value for word, value in UP_TO_TEN.items()}
)
AT_MOST = r"(?:about|around|under|at most|up to|max|just|only|(?:no more|less|fewer) than)"
LENGTH = (
    rf"(?:(?:^|, |\(|\b(?:in|within|using|to|give me|{AT_MOST}|a) )(?:{AT_MOST} )?|(?=\b\d))"
    rf"(?P<count>\d,\d\d\d|\d{{1,6}}|{'|'.join(NUMBERS)})[ -](?P<unit>word|sentence|line)s?\b"
    r"(?: or (?:less|fewer)| max(?:imum)?| at most)?\)?"
    r"(?=[,:]|$| (?:on|about|of|since|summary|recap|overview|timeline|update|wh\w+)\b)"
    r"|\b(?P<short>briefly(?= |,|$)(?<=^briefly)|briefly$|in (?:brief|short|a nutshell)(?=,|$)"
    r"|keep it (?:short|brief)|^(?:make it )?shorter$)"
    r"|\b(?:(?<!^)in (?:full|depth|detail)$|at length$|^(?:make it )?longer$)"
)

PLACES = {"last": -1} | ORDINALS | UP_TO_TEN
PICK = (
    r"(?:(?:(?:tell me )?more|go deeper|deeper|expand|dig|tell me|what) (?:on|about|into) "
    r"|(?:pick|open|expand|show(?: me)?) )?(?:the )?(?:(?:number|no\.?|(?:sub)?topic|story|item) )?"
    rf"#?(?:(?P<digits>[1-9]\d?)(?:st|nd|rd|th)?|(?P<word>{'|'.join(PLACES)}))"
    r"(?: (?:one|(?:sub)?topic|story|item))?"
)

BRIEFING = (
    rf"{GIVE}{THE}(?:(?:morning|daily|evening|news) )?(?:briefing|digest|headlines|top stories)"
    r"|brief(?: me)?|good morning|what (?:did i miss|have i missed)"
    r"|(?:what is|anything) (?:new|happening|going on) "
    r"(?:elsewhere|overall|in general|in the world)"
    r"|what else is (?:new|happening|going on|in the news)|(?:any |in )?other (?:news|stories)"
    r"|what is in the news"
    rf"|{GIVE}{THE}(?:top|big(?:gest)?|main) (?:news|stor(?:y|ies))|next story|something else"
)
CONTENTS = (
    r"what is (?:in )?(?:here|there)|what (?:do you|have you|do i|have i) (?:have|got)(?: here)?"
    r"|what is in (?:my|the|this|these) (?:library|collection|feeds?|articles|reports|documents)"
    r"|what (?:topics|themes|stories) (?:are (?:there|covered|(?:in )?here)|do you have)"
    r"|(?:list|show)(?: me)?(?: all)?(?: the)? stories"
    r"|what can i ask(?: about)?|what are (?:these|my) (?:articles|reports|documents) about"
)
GENERAL = (
    r"what is (?:new|up|happening|going on)|(?:is there )?anything new|catch me up"
    rf"|what (?:has )?happened|{GIVE}{THE}news|{CONTENTS}"
)
THE_SAME = (
    r"(?:all )?(?:it|this|that|them|these|those|here|there)(?: all)?"
    r"|(?:the|this|that)(?: same| whole)? (?:story|topic|one|subject|matter|situation|front|thing)"
    r"|(?:the )?(?:main |key )?(?:events|developments|facts|what happened)"
)
LAST_TIME = r"(?: since(?: then| last time| (?:i|we) last \w+)?)?"

UPDATE = (
    rf"what(?: is| has| else is)? (?:new|changed){LAST_TIME}{ABOUT}",
    rf"what(?: is| has)? happened since(?: then| last time| (?:i|we) last \w+)?{ABOUT}",
    rf"(?:(?:is there|got|has|did) )?(?:anything|something) (?:else |more )?"
    rf"(?:new|changed?|happen(?:ed)?){LAST_TIME}{ABOUT}",
    rf"(?:(?:is there|are there|ha(?:s|ve) there been|got) )?any (?:(?:new|more|further|other) )?"
    rf"{NEWS}(?: yet)?{LAST_TIME}{ABOUT}",
    rf"{GIVE}{THE}(?:latest|newest|most recent)(?: {NEWS})?{ABOUT}",
    rf"{GIVE}{THE}(?:(?:new|recent|status) )?(?:updates?|developments){ABOUT}",
    rf"(?:update me|catch me up|bring me up to (?:date|speed)|new(?=$| on| about)){ABOUT}",
    rf"{GIVE}(?:any|(?:the )?latest) {SUBJECT} (?:news|updates?|developments)",
    rf"{SUBJECT}(?:[:,?]| -) (?:any {NEWS}|what is new|anything new|(?:the )?latest|updates?)",
    rf"{SUBJECT} (?:latest(?: news)?|(?-i:updates?))",
    rf"{GIVE}{THE}(?:current )?status(?: (?:of|on) (?P<subject>(?:the|it|this|that)\b.*))?",
    rf"how is {SUBJECT} (?:going|developing)|(?:and )?now what|and now",
)
MORE = (
    rf"{GIVE}(?:(?:a bit|a little|some|even|any|is there(?: any)?|one) )?"
    rf"(?:more|(?:more |further |the )?details?|(?:more|further) info(?:rmation)?){ABOUT}",
    rf"(?:what|(?:is there |(?:you )?got )?anything) (?:else|more)"
    rf"(?: is there| happened| do you (?:know|have)|(?: have)? you got)?{ABOUT}",
    rf"(?:(?:go into|in) (?:more )?(?:detail|depth)|tell me everything){ABOUT}",
    r"explain(?: (?:it|this|that))?",
    rf"(?:say more|elaborate|expand|(?:go|dig) deeper|explain (?:more|further)){ABOUT}",
    r"go on|carry on|continue|keep going|next|and|and then|then what|is that (?:all|it)|the rest",
)
BACKGROUND = (
    rf"{GIVE}{THE}(?:more )?(?:background(?: info(?:rmation)?)?|back ?story|context){ABOUT}",
    rf"{GIVE}{THE}history(?: (?:behind {SUBJECT}|of (?:it|this|that)|here))?",
    r"what is (?:it|this|that)(?: all)? about",
    rf"what is the history of {SUBJECT}",
    r"how did (?:we get here|it come to this)",
    rf"how did {SUBJECT} (?:start|begin|come about)",
    rf"what led (?:up )?to {SUBJECT}",
    rf"{NAMED_FIRST} (?:background|back ?story)",
)
TIMELINE = (
    rf"{GIVE}{THE}(?:time ?line|chronology|(?:sequence|order|course) of events){ABOUT}",
    rf"(?:what happened when|in (?:chronological )?order|chronologically|day by day){ABOUT}",
    rf"(?:{GIVE}|list |lay out ){THE}(?:events(?: in order)?|(?:key|main) (?:dates|events))"
    rf"(?: (?:of|in) (?P<subject>the .+))?",
    rf"how (?:did|has) {SUBJECT} (?:unfold|develop)(?:ed)?",
    r"(?:walk|take) me through (?P<subject>.+?)(?: step by step)?",
    rf"{NAMED_FIRST} (?:time ?line|chronology|in chronological order)",
)
OVERVIEW = (
    rf"{GIVE}{THE}(?:overview|outline|big picture){ABOUT}",
    rf"{GIVE}{THE}(?:main |key )?(?:(?:sub-?)?topics|themes){ABOUT}",
    CONTENTS,
    rf"break {SUBJECT} down",
    rf"{NAMED_FIRST} overview",
)
RECAP = (
    rf"{GIVE}{THE}(?:recap|reminder|refresher|tl;?dr|gist|(?:main|key) (?:points|facts)){ABOUT}",
    rf"(?:remind me|refresh my memory|tell me again|sum up)"
    rf"(?: again| what happened| where we (?:are|were))?{ABOUT}",
    rf"(?:recap|sum up|remind me(?! (?:how|who|when|where|which)\b)) {SUBJECT}",
    rf"what (?:do (?:i|we) (?:already )?know|have i (?:already )?seen){ABOUT}",
    rf"what (?:did|have) you (?:already )?(?:tell me|told me|say|said){ABOUT}",
    r"(?:say |repeat )?(?:that|it) again|again|repeat(?: that)?|what was that(?: again)?"
    r"|sum (?:it|that|this) up|where were we|(?:the )?story",
    rf"{NAMED_FIRST} recap",
)
SUMMARY = (
    rf"{GIVE}{THE}(?:news|summary|info(?:rmation)?|situation(?= {ON} )|story(?= on| with)){ABOUT}",
    rf"what(?: is| has)? (?:been )?(?:up|happening|going on|happened)"
    rf"(?: (?:on|with|in|at|regarding) {SUBJECT})?",
    rf"(?:summari[sz]e|(?:tell|brief) me (?:all )?(?:about|on)|fill me in on|switch to"
    rf"|(?:go )?back to|(?:what do you (?:know|have)|anything) (?:on|about))(?: {SUBJECT})?",
    rf"(?-i:on|about) {SUBJECT}",
    rf"(?!(?:fake|good|bad|wh\w+) ){SUBJECT} (?-i:news)",
)
COMMANDS = (
    (Intent.UPDATE, UPDATE),
    (Intent.MORE, MORE),
    (Intent.RECAP, RECAP),
    (Intent.OVERVIEW, OVERVIEW),
    (Intent.TIMELINE, TIMELINE),
    (Intent.BACKGROUND, BACKGROUND),
    (Intent.SUMMARY, SUMMARY),
)

WHAT_ABOUT = rf"(?:(?:(?:what|how) about|what of|and|but|also|remind me),? )+{SUBJECT}"
MEASURES = r"many|much|long|old|far|big|large|high|deep|strong|fast|often|soon|tall|heavy"
SUBJECTS = r"the|a|an|it|he|she|they|there|any\w*|some\w*|every\w*|this|that|we|his|her|their"
ONE_FACT = (
    rf"(?:(?:by|at|in|for|on|to|from|since|until) )?(?:how (?:{MEASURES})|(?-i:[Ww]ho)m?|whose|when"
    r"|where|which"
    r"|what (?:time|day|date|year|percent\w*|share|number|size|magnitude|price|caused))\b"
    r"|what (?:is|was|are|were) (?:\w+'s |the |its |his |her |their )(?:\w+ ){0,2}"
    r"(?:toll|name|number|cost|price|size|age|date|score|total|amount|rate|magnitude|verdict"
    r"|cause)\b"
    r"|(?:the )?(?:death toll|toll)$|any (?:arrests|casualties|deaths|injuries|survivors)$"
    r"|what (?:did|does|do|will) .+ (?:want|demand|offer|cost|pay|win|decide|vote|weigh)$"
    # "Will Smith" and "Can Tho floods" are topics.
    rf"|(?:is|was|are|were|did|does|has|have)(?:n't)? |(?:will|can|could|do|had) (?:{SUBJECTS})\b"
)
QUESTION = r"(?:what|why|how|explain|describe|any)\b"
