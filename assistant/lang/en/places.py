"""How English speaks of places, beyond what a gazetteer lists."""

from assistant.lang.lists import word_set

PREPOSITIONS_OF_PLACE = word_set("in at near outside off across around throughout")
# Before "of". After other words it tells where someone comes from, or is part of a name.
KINDS_OF_PLACE = word_set("""
    area capital city coast county district island outskirts port province region resort state
    suburb town village
""")
COMPASS = word_set("""
    north south east west northern southern eastern western central northeast northwest southeast
    southwest northeastern northwestern southeastern southwestern downtown suburban
""")

# The gazetteer's name, and what the news calls it too.
OTHER_NAMES = {
    "United States": ("U.S.", "US", "USA", "America", "White House", "Pentagon"),
    "United Kingdom": ("U.K.", "UK", "Britain", "Great Britain"),
    "United Arab Emirates": ("UAE",),
    "Germany": ("West Germany", "East Germany"),
    "Russia": ("Soviet Union", "USSR", "Kremlin"),
    "Czechia": ("Czech Republic",),
    "Myanmar": ("Burma",),
    "Mumbai": ("Bombay",),
    "Beijing": ("Peking",),
    "Kyiv": ("Kiev",),
    "Saint Petersburg": ("St. Petersburg", "St Petersburg"),
}
OTHER_DEMONYMS = {
    "Argentina": ("Argentine",),
    "Philippines": ("Philippine",),
    "Russia": ("Soviet",),
    "Saudi Arabia": ("Saudi",),
}
# The gazetteer's name, and the one that a dateline gives.
USUAL_NAMES = {"New York City": "New York", "Köln": "Cologne", "The Netherlands": "Netherlands"}
OTHER_REGIONS = {"GB": ("England", "Scotland", "Wales", "Northern Ireland")}
