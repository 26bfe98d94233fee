"""The words on which a claim turns. Word vectors will not do: "rose" lies close to "fell"."""

from functools import cache, lru_cache

from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.lang.words import stem

# Each line is one sense, named by its first word.
EVENTS = """
    die dies died dying dead death deadly kill fatal fatality fatally perish slain slaying toll
    injure injury wound hurt
    missing unaccounted disappear
    evacuate evacuation evacuee
    arrest detain detention custody apprehend
    indict indictment charged
    convict conviction guilty
    acquit acquittal innocent cleared exonerate
    sentenced jailed imprisoned
    resign resignation quit
    approve approval accept ratify adopt
    reject rejection veto
    win won victory winner
    cancel scrap abandon shelve
    postpone delay
    resume reopen restart
    collapse
    destroy destruction demolish flatten raze wreck
    sink sank sunk capsize
    admit confess concede acknowledge
    dismiss sack
    blame
    criticise criticize condemn denounce slam
    ban prohibit outlaw forbid
    sue lawsuit
    bankrupt bankruptcy insolvent
    promise pledge vow
"""
SYNONYMS = """
    rise rose risen increase climb gain jump surge soar grow grew grown growth raise hike higher
    fall fell fallen drop decline decrease slide slid slip plunge tumble shrink shrank lower
    begin began begun start launch
    lose lost loss loser
    demand want seek sought
    fire blaze
    flood inundate
    cut eliminate axe slash
    company firm
    plant factory
    port harbour harbor
    worker employee
    quake earthquake tremor
    people person
    close closure shut
    buy bought purchase acquire acquisition
    sell sold sale
    lend lent
    leave left
    hold held
    strike struck
    end ended finish
    make made
    child children kid
    choose chose chosen
    marry marriage
"""
PHRASES = {
    "aspiring": r"would-be",
    "cancelled": r"call(?:s|ed|ing)? off",
    "resigned": r"(?:step(?:s|ped|ping)?|stand(?:s|ing)?|stood) down",
    "collapsed": r"(?:broken?|breaks?) down",
    "extinguished": r"put out(?! (?:an?|of)\b)",
    "ended": r"(?:is|was) (?:now )?over(?=[.,])",
    "guilty": r"found guilty",
    "rejected": r"voted (?:against|down)",
    "overturned": r"struck down|thr[eo]wn? out",
    "arrested": r"taken into custody",
    "reopened": r"opened again",
    "had": r"le(?:ft|aving)(?= [\w ,]{1,30} (?:dead|hurt|injured|wounded|homeless)\b)",
    "approved": r"voted in favou?r of|authori[sz]ed|pass(?:ed)?(?= (?:\w+ ){1,2}(?:bill|law)\b)",
    "might": r"fac(?:es?|ing)(?= (?:up to |a maximum of )?\w+ years\b)|close to(?= an? )",
    "is": r"(?:remain|stay)s?(?= (?:open|closed|shut)\b)",
    "bought": r"(?<=was |een )sold to",
    "acquitted": r"found not guilty",
    "died": r"los[te] (?:his|her|their) li[fv]es?|passed away",
    "killed": r"claim(?:s|ed|ing)(?= [\w ,]{1,25} lives\b)",
    "people": r"(?<=\d )lives",
    "struck": r"went on strike|walked out(?! of)",
    "not": r"(?:fail(?:s|ed|ing)|declin(?:es|ed)|yet) to|rule[sd] out|no longer|(?<= is )out of",
}
OPPOSITES = """
    rise/fall rise/cut rise/reduce approve/reject approve/block win/lose convict/acquit
    open/close resume/close begin/end continue/end resume/suspend buy/sell profit/lose
    admit/deny support/oppose allow/ban lift/impose arrest/release die/survive
    die/alive missing/found succeed/fail pass/fail pass/reject surplus/deficit import/export
    strengthen/weaken improve/worsen uphold/overturn upheld/overturn hire/dismiss true/false
    upgrade/downgrade tighten/ease expand/contract join/leave stay/leave safe/dangerous safe/unsafe
    up/down more/less more/fewer above/below before/after all/some most/few good/bad
    for/against with/without north/south east/west northern/southern eastern/western
    small/large minor/major partly/fully towards/away morning/evening morning/afternoon
    lead/trail high/low positive/negative temporary/permanent voluntary/mandatory
    accidental/deliberate yellow/amber yellow/red amber/red
"""
OPPOSITE_PREFIXES = ("un", "in", "im", "il", "ir", "dis", "non")

OUTCOMES = "die injure missing evacuate arrest"  # counted in running totals
TOTALS = "people lives toll total number far official resident victim"  # of no particular kind
OFFICES = "lead head chair win elect appoint name succeed replace choose chose chosen identify"

REVISIONS = "rise fall widen expand extend revise double cut reduce"  # of a figure, "to" another
PARTS = word_set("alone among another further additional seriously critically")
PLACING = word_set("in at on near off outside")
REGIONS = "north south east west northern southern eastern western"

# Without those that lean on a noun, as in "left nine dead" and "took control".
IRREGULAR_PASTS = word_set("""
    beat beaten began begun bought broke broken brought built burst caught chose chosen cut drew
    drove fell fallen fled flew fought found grew hit hurt lent lost met paid quit ran rose risen
    sank sent shot shut sold spent stole stolen struck sunk swept withdrew withdrawn won
""")
DEALINGS = word_set("""
    lent bought purchased sold provided gave given injected drained traded trading quoted opened
    closed session tender auction shortage repurchase liquidity exchequer dealers settled
    shares stocks futures index barrel
""")
CLAUSE_BREAKS = word_set(", ; : ( ) — but while whereas after because although which who when")
PLANS = word_set("will ll would shall")
PLANS_TO = word_set("""
    plan plans planned planning intend intends intended expect expects expected scheduled set due
    going about poised prepare prepares preparing is are aims agreed promised vowed talks calls
    offered
""")
MOVES = word_set("postponed delayed moved rescheduled")  # "… to 4 May"
TIMETABLES = word_set("begins starts opens reopens resumes ends closes expires")  # "… on 4 May"
DOUBTS = word_set("""
    may might could possibly likely perhaps threaten threatens threatened threatening considering
    propose proposes proposed feared should must urged hinted thinking hopes hope
    tried trying attempted attempting
""")
NEGATIONS = {
    "en": """not no never cannot nobody none nothing neither nor unless deny denies denied
        denying refuse refuses refused refusing unable unlikely""",
    "da": "ikke ingen aldrig",
    "de": "nicht kein keine keinen keinem keiner nie niemand nichts ohne",
    "es": "no nunca nadie ningún ninguna ninguno nada sin ni",
    "fi": "ei eivät",
    "fr": "ne n pas jamais aucun aucune rien sans",
    "hu": "nem sem",
    "it": "non mai nessun nessuno nessuna senza",
    "nl": "niet geen nooit niemand zonder",
    "no": "ikke ingen aldri",
    "pl": "nie bez",
    "pt": "não nunca ninguém nenhum nenhuma sem",
    "ro": "nu fără",
    "ru": "не нет ни без",
    "sv": "inte ingen inga aldrig",
    "uk": "не ні немає без",
    "zh": "不 没 未 无",
}


@cache
def negations(language: str) -> frozenset[str]:
    return word_set(NEGATIONS.get(language, ""))


def sense(root: str, language: str = ENGLISH) -> str:
    """One stem for all the words of a line above."""
    return _senses().get(root, root) if language == ENGLISH else root


@cache
def senses_of(listed: str) -> frozenset[str]:
    return frozenset(sense(stem(word)) for word in listed.split())


@lru_cache(20_000)
def opposites(term: str) -> frozenset[str]:
    pairs = [senses_of(pair.replace("/", " ")) for pair in OPPOSITES.split()]
    listed = {other for pair in pairs if term in pair for other in pair - {term}}
    prefixed = {prefix + term for prefix in OPPOSITE_PREFIXES}
    bare = {term.removeprefix(prefix) for prefix in OPPOSITE_PREFIXES} - {term}
    return frozenset(listed | {word for word in prefixed | bare if min(len(word), len(term)) > 3})


@cache
def _senses() -> dict[str, str]:
    lines = [line.split() for line in (EVENTS + SYNONYMS).splitlines()]
    return {stem(word): stem(line[0]) for line in lines for word in line}
