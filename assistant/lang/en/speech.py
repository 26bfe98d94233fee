"""The English verbs that give a statement its source."""

import re

from assistant.lang.lists import word_set

ATTRIBUTIONS = word_set(
    "said say says saying told according announced confirmed reported added stated wrote"
)
NEUTRAL_VERBS = word_set("""say says said saying tell tells told telling add adds added adding
    announce announces announced report reports reported confirm confirms confirmed state states
    stated write writes wrote note notes noted explained declared""")
SPEECH_VERBS = NEUTRAL_VERBS | word_set("""allege alleges alleged claim claims claimed argue argues
    argued believe believes believed think thinks thought warn warns warned suggest suggests
    suggested estimate estimates estimated insist insists insisted predict predicts predicted fear
    fears feared show shows showed found testified admitted acknowledged contend contends
    contended""")
BRIDGE_VERBS = word_set("""say says said saying think thinks thought believe believes believed hope
    hopes hoped knew know knows feel feels felt claimed claims insisted insists""")
SAYING = (
    "said|says|say|added|adds|told|tells|wrote|writes|noted|explained|stated|warned|asked|recalled"
    "|according to|declared|argued|insisted|continued|stressed|replied|commented|announced|reported"
    "|called|described|claimed|testified|tweeted|read|reads|saying|quoted"
)
SPEAKS = re.compile(rf"\b(?:{SAYING})\b", re.IGNORECASE)
