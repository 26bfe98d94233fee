"""The English verbs that give a statement its source."""

import re

from assistant.lang.lists import any_of, word_set
from assistant.lang.quotes import Quoting

# As news attributes a statement. They are common enough to carry no content.
ATTRIBUTIONS = word_set(
    "said say says saying told according announced confirmed reported added stated wrote"
)
# The source asserts what follows, and the writer casts no doubt on it.
NEUTRAL_VERBS = ATTRIBUTIONS | word_set("""tell tells telling add adds adding announce announces
    report reports confirm confirms state states write writes note notes noted explained declared
    recalled replied commented stressed tweeted""")
STANCES = word_set("""allege alleges alleged claim claims claimed argue argues argued warn warns
    warned suggest suggests suggested estimate estimates estimated insist insists insisted predict
    predicts predicted testified admitted acknowledged contend contends contended""")
# These give a source too, though nobody speaks.
BELIEFS_AND_FINDINGS = word_set(
    "believe believes believed think thinks thought fear fears feared show shows showed found"
)
SPEECH_VERBS = NEUTRAL_VERBS | STANCES | BELIEFS_AND_FINDINGS
# After these, "that" can be left out.
BRIDGE_VERBS = word_set("""say says said saying think thinks thought believe believes believed hope
    hopes hoped knew know knows feel feels felt claimed claims insisted insists""")

# Without a parse, the forms that are mostly nouns or adjectives cannot be trusted.
AMBIGUOUS = word_set("""add report reports state states note notes claim claims estimate estimates
    estimated alleged""")
# These introduce a quotation, but have other senses too often to justify a cut.
BEFORE_QUOTATIONS = word_set("according_to asked called continued described quoted read reads")
SAYING = any_of((NEUTRAL_VERBS | STANCES | BEFORE_QUOTATIONS) - AMBIGUOUS - {"according"})
SPEAKS = re.compile(rf"\b{SAYING}\b", re.IGNORECASE)


def lacks_speaker(text: str, quotes: Quoting) -> bool:
    """A quotation with nobody to say it would pass for the outlet's own claim."""
    if quotes.share > 0.5 or quotes.starts_inside or quotes.ends_inside:
        return not SPEAKS.search(quotes.outside)
    return False
