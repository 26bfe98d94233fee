"""The words that tell one notice from the next: its streets, names, offences and goods."""

import re
from itertools import groupby

from assistant.articles import Article
from assistant.lang.en.boilerplate import ATTRIBUTED
from assistant.lang.en.calendar import MONTHS, WEEKDAYS
from assistant.lang.en.notices import OFFENCES, STREET
from assistant.lang.en.tolls import TOLL_WORDS
from assistant.lang.words import terms
from assistant.models.lexicon import rarities, word_ids
from assistant.revisions.edits import LEAD_TERMS, Wording

LEAD_WORDS = 4 * LEAD_TERMS
LONGEST_LEAD = 600  # characters
UNUSUAL_NAME, UNUSUAL = 0.3, 0.7  # rarities
INNER_CAPITAL = re.compile(r"(?<=[\w,] )[A-Z]\w+")
GENERAL = " ".join((*WEEKDAYS, *MONTHS, *TOLL_WORDS))


def particulars(article: Article, other: Article, language: str) -> int:
    """How many its lead has that the other article lacks. A street or an offence counts twice."""
    own, theirs = Wording.of(article, language), Wording.of(other, language)
    lead = " ".join(article.text.split(maxsplit=LEAD_WORDS)[:LEAD_WORDS])
    source = ATTRIBUTED.search(re.split(r"(?<=\.) ", lead[:LONGEST_LEAD], maxsplit=1)[0])
    said = terms(source[0], language) if source else []
    beyond = own.lead_beyond(theirs).difference(theirs.terms, said)
    whole = own.frame[:-1] if article.text.endswith("…") else own.frame
    runs = (run for is_own, run in groupby(whole[:LEAD_TERMS], beyond.__contains__) if is_own)
    count = sum(not all(is_everyday(term, article) for term in run) for run in runs)
    marked = terms(" ".join((*OFFENCES, *STREET.findall(lead))), language)
    return count + bool(count and beyond.intersection(marked))


def is_everyday(term: str, article: Article) -> bool:
    if term in terms(GENERAL):
        return True
    lead = article.text.split()[:LEAD_WORDS]
    if term in terms(" ".join((*OFFENCES, *INNER_CAPITAL.findall(" ".join(lead))))):
        return False
    is_name = term not in terms(" ".join(filter(str.islower, lead)))
    return bool(rarities(word_ids([term]))[0] < (UNUSUAL_NAME if is_name else UNUSUAL))
