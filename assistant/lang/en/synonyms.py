"""The words that news uses for one thing, where their vectors lie too far apart to show it.

Any word before a line's colon may be asked for, and any word of the line may then stand for it.
"""

# A question names an event; an article often only tells what was done.
SUBJECTS = """
    earthquake quake tremor temblor
    fire blaze wildfire
    explosion blast
    plane jet aircraft airplane aeroplane airliner
    ship vessel
    strike walkout: walked stoppage
    protest demonstration
    layoffs redundancies
    merger takeover acquisition: buy bought acquire
    ceasefire truce
    hurricane typhoon cyclone
    landslide mudslide
    outage blackout
    outbreak epidemic
    factory plant
    kidnapping abduction
    shooting: shot gunman gunfire
    resignation: quit
    election: voters polls
    hack breach cyberattack: hackers
    verdict: guilty convicted acquitted
    coach: manager
"""
# Too loose to find an article by, these find the sentence in it that answers.
ASPECTS = """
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
