"""The plurals that a stemmer does not bring together with their singulars."""

import re

# Not "lives" or "leaves", which are verbs too. These also end compounds, as in "policewomen".
ENDINGS = "child/children person/people man/men wife/wives knife/knives thief/thieves wolf/wolves"
WORDS = """foot/feet tooth/teeth goose/geese mouse/mice louse/lice ox/oxen calf/calves
    crisis/crises diagnosis/diagnoses bacterium/bacteria fungus/fungi"""
OTHER = {
    one: other
    for pair in f"{ENDINGS} {WORDS}".split()
    for one, other in (pair.split("/"), pair.split("/")[::-1])
}
IRREGULAR = re.compile(
    rf"(?ia)(?:(?<!\b\w)(?:{re.sub('[ /]', '|', ENDINGS)})|\b(?:{'|'.join(OTHER)}))\b"
)


def in_other_number(text: str) -> str:
    return IRREGULAR.sub(lambda noun: OTHER[noun[0].lower()], text)
