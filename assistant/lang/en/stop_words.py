"""The English words that carry no content."""

from assistant.lang.lists import word_set

# Our own list: the public English ones hold words that news is about, such as "fire" and "bill".
ENGLISH_STOP_WORDS = word_set("""
    a about above across after again against ago all almost along already also although always am
    among an and another any anyone anything are around as at be because been before being below
    between both but by can cannot could d did do does doing done down during each either else even
    ever every few for from further get gets got had has have having he her here hers herself him
    himself his how however i if in into is it its itself just least less ll m many may me might
    more most mr mrs ms much must my myself neither no nor not now of off often on once only onto or
    other others our ours ourselves out over own per rather re s said same say saying says several
    shall she should since so some something still such t than that the their theirs them themselves
    then there these they this those though through thus to too toward towards under until up upon
    us ve very via was we were what whatever when where whether which while who whom whose why will
    with within without would yet you your yours yourself
""")
