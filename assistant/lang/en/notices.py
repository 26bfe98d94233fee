"""What the police and the courts give notice of, and where."""

import re

from assistant.lang.lists import word_set

OFFENCES = word_set("""
    abduction arson assault attack bribery burglary forgery fraud harassment kidnapping
    manslaughter mugging murder rape robbery shooting shoplifting smuggling speeding stabbing theft
    trafficking trespass vandalism
""")
STREET = re.compile(
    r"\b(?:[A-Z][\w'’]{1,20} ){1,3}(?:Street|St|Road|Rd|Lane|Avenue|Ave|Drive|Close|Way|Square"
    r"|Place|Crescent|Terrace|Boulevard|Highway|Gardens)\b"
)
