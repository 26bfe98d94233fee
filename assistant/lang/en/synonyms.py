"""The words that news uses for one thing, where their vectors lie too far apart to show it."""

ALIKE = """
    earthquake quake tremor temblor
    fire blaze wildfire
    explosion blast
    plane jet aircraft airplane aeroplane airliner
    ship vessel
    strike walkout
    protest demonstration
    layoffs redundancies
    merger takeover
    ceasefire truce
    hurricane typhoon cyclone
    landslide mudslide
    outage blackout
    outbreak epidemic
    factory plant
    kidnapping abduction
"""
# What people ask with, and what news answers with, where word vectors do not link the two.
WAYS_TO_SAY = """
    die died dead death killed toll fatalities: bodies lives
    victims casualties: killed dead died injured wounded bodies survivors
    injured hurt wounded: injuries hospitalized
    family families: relatives parents mother father widow wife husband daughter brother sister
    cause reason: blamed because triggered sparked motive
    cost: price damage worth
    aid help relief: assistance donated supplies
    arrested arrests: detained custody
    sentence punishment penalty: jail prison fined
    reaction react response: condemned welcomed criticized praised denounced
    pay paying: sponsored funded financed bankrolled
    journey trip: voyage flight
    founded: started established created launched
    leader: chief head
"""
# A question names an event; an article often only tells what was done.
TOLD_AS = """
    strike walkout: walked stoppage
    shooting: shot gunman gunfire
    takeover merger acquisition: buy bought acquire
    resignation: quit
    election: voters polls
    hack breach cyberattack: hackers
    verdict: guilty convicted acquitted
    coach: manager
"""
