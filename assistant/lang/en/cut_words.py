"""The English words that allow a cut, or forbid one."""

from assistant.lang.en.calendar import MONTH_NAMES, TIME_UNITS, WEEKDAYS
from assistant.lang.lists import word_set

NEGATIONS = word_set("not n't no never none nor neither nobody nothing nowhere without cannot")
CONDITIONS = word_set("""if unless until till whether provided providing assuming depending barring
    pending except excepting exception excluding otherwise contingent conditional subject""")
HEDGES = word_set("""may might could allegedly reportedly supposedly purportedly apparently possibly
    probably perhaps maybe presumably seemingly unconfirmed unverified disputed false falsely
    wrongly mistakenly according citing quoting denied denies deny denying opinion view anonymity
    respectively""")
CAVEATS = word_set("""but although though albeit only theory temporarily provisional preliminary
    unofficial source sources""")
# A phrase that holds one of these qualifies the rest of its sentence.
QUALIFIERS = NEGATIONS | CONDITIONS | HEDGES | CAVEATS

# Near these, saying less claims more: "the first quake since May", "only those at home".
LIMITERS = (NEGATIONS | CONDITIONS) | word_set("""only all every each any anyone anything ever few
    little most least first second third last hardly barely scarcely rarely seldom always usually
    often sometimes again too enough than twice record same either or unable impossible""")
DENIALS = word_set("deny denies denied denying")
# Stopping or refusing to do something somewhere is not stopping or refusing altogether.
NEGATIVE_VERBS = word_set("""avoided banned barred blocked canceled cancelled ceased closed declined
    denied dismissed doubted ended excluded failed forbade halted lacked limited lost missed
    opposed outlawed prevented prohibited refused rejected restricted ruled stopped suspended""")

OCCASIONS = word_set("""statement interview conference briefing release speech e-mail email
    telephone phone address meeting""")

# These say nothing without what follows them: "the move came after ...".
LIGHT_VERBS = word_set("""be is are was were been being come came occurred happened took taken made
    followed began begun started went gone got had did done put set placed laid left kept held
    found seen based located situated born lived stayed remained stood sat lay lasted spent
    became seemed appeared looked felt turned resulted brought gave given used""")

OPENERS = word_set("""and but yet so still also however meanwhile moreover furthermore nevertheless
    nonetheless indeed instead additionally similarly likewise besides thus therefore
    consequently anyway plus in_addition in_fact of_course for_example for_instance after_all
    at_the_same_time in_the_meantime on_the_other_hand in_contrast by_contrast as_a_result
    even_so in_other_words in_short in_any_case in_turn""")
BARE_OPENERS = word_set(
    "and but yet however meanwhile moreover furthermore nevertheless nonetheless"
)
INTERJECTED = word_set("""however meanwhile moreover though nevertheless nonetheless therefore
    indeed of_course in_fact for_example for_instance after_all in_turn on_the_other_hand""")
EMPTY_ADVERBS = word_set("""also actually indeed therefore nevertheless nonetheless really basically
    literally obviously certainly definitely""")
MANNERS = word_set("""already simply finally eventually ultimately duly promptly quickly swiftly
    immediately suddenly strongly then later subsequently even firmly actively quietly carefully
    eagerly proudly bluntly flatly vehemently vigorously""")
PAST_AUXILIARIES = word_set("was were has have had")
INTENSIFIERS = word_set("""very quite extremely highly deeply utterly totally completely
    absolutely entirely perfectly particularly especially truly thoroughly remarkably""")
QUANTITIES = word_set("much many few little well likely unlikely")
ORNAMENTS = word_set("""massive huge enormous vast giant tiny powerful devastating spectacular
    dramatic famous famed renowned prominent prestigious popular controversial lengthy sprawling
    picturesque beautiful lovely elegant splendid magnificent remarkable extraordinary impressive
    fierce bitter brutal tragic terrible stunning striking sweeping bustling ambitious lavish
    colourful colorful handsome charming fascinating distinguished veteran big mighty celebrated
    legendary iconic notorious infamous gruesome grim horrific catastrophic ferocious daring bold
    emotional passionate tense heated quiet sleepy dusty scenic historic landmark""")

DAYS = word_set("today yesterday tonight").union(WEEKDAYS)
WHEN_AND_WHERE = DAYS | word_set("on here")
RECENT_TIMES = word_set(
    "last_night this_morning this_afternoon this_evening this_week this_weekend"
)
DATES = word_set("ago last year years past").union(MONTH_NAMES)
# What says how long before or after: "a day after the vote".
MEASURES_OF_TIME = word_set("shortly soon just even long immediately").union(
    unit + plural for unit in TIME_UNITS for plural in ("", "s")
)
CIRCUMSTANCES = word_set("after during following amid amidst despite in_spite_of because_of due_to")
ACCOMPANIMENTS = word_set("amid following while as")
SETTINGS = word_set("in at during speaking addressing writing appearing testifying")
CLAUSE_MARKERS = word_set("after while because as")
EXAMPLES = word_set("including such_as")
# Participles that give a name or a basis.
DEFINING_PARTICIPLES = word_set("known called dubbed named compared given based meaning")
RELATIVES = word_set("which who whom whose where")
BACK_REFERENCES = word_set("he him his she her it its they them their there this these those such")
