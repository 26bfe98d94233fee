"""The English words that allow a cut, or forbid one."""


def listed(entries: str) -> frozenset[str]:
    """An underscore joins the words of a phrase."""
    return frozenset(entry.replace("_", " ") for entry in entries.split())


NEGATIONS = listed("not n't no never none nor neither nobody nothing nowhere without cannot")
CONDITIONS = listed("""if unless until till whether provided providing assuming depending barring
    pending except excepting exception excluding otherwise contingent conditional subject""")
HEDGES = listed("""may might could allegedly reportedly supposedly purportedly apparently possibly
    probably perhaps maybe presumably seemingly unconfirmed unverified disputed false falsely
    wrongly mistakenly according citing quoting denied denies deny denying opinion view anonymity
    respectively""")
CAVEATS = listed("""but although though albeit only theory temporarily provisional preliminary
    unofficial source sources""")
# A phrase that holds one of these qualifies the rest of its sentence.
QUALIFIERS = NEGATIONS | CONDITIONS | HEDGES | CAVEATS

# Near these, saying less claims more: "the first quake since May", "only those at home".
LIMITERS = (NEGATIONS | CONDITIONS) | listed("""only all every each any anyone anything ever few
    little most least first second third last hardly barely scarcely rarely seldom always usually
    often sometimes again too enough than twice record same either or unable impossible""")
# Stopping or refusing to do something somewhere is not stopping or refusing altogether.
NEGATIVE_VERBS = listed("""avoided banned barred blocked canceled cancelled ceased closed declined
    denied dismissed doubted ended excluded failed forbade halted lacked limited lost missed
    opposed outlawed prevented prohibited refused rejected restricted ruled stopped suspended""")

PLAIN_REPORTS = listed("""say says said saying tell tells told telling add adds added adding
    announce announces announced report reports reported confirm confirms confirmed state states
    stated write writes wrote note notes noted explained declared""")
REPORTS = PLAIN_REPORTS | listed("""allege alleges alleged claim claims claimed argue argues argued
    believe believes believed think thinks thought warn warns warned suggest suggests suggested
    estimate estimates estimated insist insists insisted predict predicts predicted fear fears
    feared show shows showed found testified admitted acknowledged contend contends contended""")
BRIDGE_VERBS = listed("""say says said saying think thinks thought believe believes believed hope
    hopes hoped knew know knows feel feels felt claimed claims insisted insists""")
OCCASIONS = listed("""statement interview conference briefing release speech e-mail email telephone
    phone address meeting""")

# These say nothing without what follows them: "the move came after ...".
LIGHT_VERBS = listed("""be is are was were been being come came occurred happened took taken made
    followed began begun started went gone got had did done put set placed laid left kept held
    found seen based located situated born lived stayed remained stood sat lay lasted spent
    became seemed appeared looked felt turned resulted brought gave given used""")

OPENERS = listed("""and but yet so still also however meanwhile moreover furthermore nevertheless
    nonetheless indeed instead additionally separately similarly likewise besides thus therefore
    consequently anyway plus in_addition in_fact of_course for_example for_instance after_all
    at_the_same_time in_the_meantime on_the_other_hand in_contrast by_contrast as_a_result
    even_so in_other_words in_short in_any_case in_turn""")
BARE_OPENERS = listed("and but yet however meanwhile moreover furthermore nevertheless nonetheless")
INTERJECTED = listed("""however meanwhile moreover though nevertheless nonetheless therefore
    indeed of_course in_fact for_example for_instance after_all in_turn on_the_other_hand""")
EMPTY_ADVERBS = listed("""also actually indeed therefore nevertheless nonetheless really basically
    literally obviously certainly definitely""")
MANNERS = listed("""already simply finally eventually ultimately duly promptly quickly swiftly
    immediately suddenly strongly then later subsequently even firmly actively quietly carefully
    eagerly proudly bluntly flatly vehemently vigorously""")
PAST_AUXILIARIES = listed("was were has have had")
INTENSIFIERS = listed("""very quite extremely highly deeply utterly totally completely
    absolutely entirely perfectly particularly especially truly thoroughly remarkably""")
QUANTITIES = listed("much many few little well likely unlikely")
ORNAMENTS = listed("""massive huge enormous vast giant tiny powerful devastating spectacular
    dramatic famous famed renowned prominent prestigious popular controversial lengthy sprawling
    picturesque beautiful lovely elegant splendid magnificent remarkable extraordinary impressive
    fierce bitter brutal tragic terrible stunning striking sweeping bustling ambitious lavish
    colourful colorful handsome charming fascinating distinguished veteran big mighty celebrated
    legendary iconic notorious infamous gruesome grim horrific catastrophic ferocious daring bold
    emotional passionate tense heated quiet sleepy dusty scenic historic landmark""")

WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")
DAYS = WEEKDAYS | listed("today yesterday tonight")
DATELINES = DAYS | listed("on here")
RECENT_TIMES = listed("last_night this_morning this_afternoon this_evening this_week this_weekend")
TIMES_OF_DAY = listed("morning afternoon evening night")
DATES = listed("""ago last year years past january february march april may june july august
    september october november december""")
MEASURES_OF_TIME = listed(
    "shortly soon just even immediately minutes hours days weeks months years"
)
CIRCUMSTANCES = listed("after during following amid amidst despite in_spite_of because_of due_to")
ACCOMPANIMENTS = listed("amid following while as")
SETTINGS = listed("in at during speaking addressing writing appearing testifying")
CLAUSE_MARKERS = listed("after while because as")
EXAMPLES = listed("including such_as")
# Participles that give a name or a basis.
DEFINING_PARTICIPLES = listed("known called dubbed named compared given based meaning")
RELATIVES = listed("which who whom whose where")
BACK_REFERENCES = listed("he him his she her it its they them their there this these those such")
