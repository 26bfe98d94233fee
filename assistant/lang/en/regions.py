"""The regions of the world, each with its countries as the gazetteer names them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from assistant.lang.lists import word_set

NORDIC = word_set("Denmark Finland Iceland Norway Sweden")
BALTIC = word_set("Estonia Latvia Lithuania")
BENELUX = word_set("Belgium Luxembourg Netherlands")
BALKANS = word_set("""
    Albania Bosnia_and_Herzegovina Bulgaria Croatia Kosovo Montenegro North_Macedonia Romania Serbia
    Slovenia
""")
CENTRAL_EUROPE = word_set("Austria Czechia Hungary Poland Slovakia Slovenia")
EASTERN_EUROPE = BALTIC | BALKANS | word_set("""
    Belarus Czechia Hungary Moldova Poland Russia Slovakia Ukraine
""")  # fmt: skip
SOUTHERN_EUROPE = word_set("Cyprus Greece Italy Malta Portugal Spain")
WESTERN_EUROPE = NORDIC | BENELUX | SOUTHERN_EUROPE | word_set("""
    Austria France Germany Ireland Switzerland United_Kingdom
""")  # fmt: skip

GULF = word_set("Bahrain Kuwait Oman Qatar Saudi_Arabia United_Arab_Emirates")
LEVANT = word_set("Israel Jordan Lebanon Palestinian_Territory Syria")
MIDDLE_EAST = GULF | LEVANT | word_set("Egypt Iran Iraq Turkey Yemen")

NORTH_AFRICA = word_set("Algeria Egypt Libya Morocco Sudan Tunisia Western_Sahara")
SAHEL = word_set("Burkina_Faso Chad Mali Mauritania Niger")
WEST_AFRICA = word_set("""
    Benin Burkina_Faso Cabo_Verde Gambia Ghana Guinea Guinea-Bissau Ivory_Coast Liberia Mali
    Mauritania Niger Nigeria Senegal Sierra_Leone Togo
""")
CENTRAL_AFRICA = word_set("""
    Cameroon Central_African_Republic Chad Democratic_Republic_of_the_Congo Equatorial_Guinea Gabon
    Republic_of_the_Congo
""")
HORN = word_set("Djibouti Eritrea Ethiopia Somalia")
EAST_AFRICA = HORN | word_set("Burundi Kenya Rwanda South_Sudan Tanzania Uganda")
SOUTHERN_AFRICA = word_set("""
    Angola Botswana Eswatini Lesotho Madagascar Malawi Mauritius Mozambique Namibia South_Africa
    Zambia Zimbabwe
""")
SUB_SAHARA = WEST_AFRICA | CENTRAL_AFRICA | EAST_AFRICA | SOUTHERN_AFRICA

CENTRAL_ASIA = word_set("Kazakhstan Kyrgyzstan Tajikistan Turkmenistan Uzbekistan")
SOUTH_ASIA = word_set("Afghanistan Bangladesh Bhutan India Maldives Nepal Pakistan Sri_Lanka")
EAST_ASIA = word_set("China Hong_Kong Japan Macao Mongolia North_Korea South_Korea Taiwan")
SOUTHEAST_ASIA = word_set("""
    Brunei Cambodia Indonesia Laos Malaysia Myanmar Philippines Singapore Thailand Timor_Leste
    Vietnam
""")
ASIA = CENTRAL_ASIA | SOUTH_ASIA | EAST_ASIA | SOUTHEAST_ASIA
PACIFIC_ISLANDS = word_set("""
    Fiji Kiribati Marshall_Islands Micronesia Nauru New_Caledonia Palau Papua_New_Guinea Samoa
    Solomon_Islands Tonga Tuvalu Vanuatu
""")
OCEANIA = PACIFIC_ISLANDS | word_set("Australia New_Zealand")

CENTRAL_AMERICA = word_set("Belize Costa_Rica El_Salvador Guatemala Honduras Nicaragua Panama")
SOUTH_AMERICA = word_set("""
    Argentina Bolivia Brazil Chile Colombia Ecuador Guyana Paraguay Peru Suriname Uruguay Venezuela
""")
CARIBBEAN = word_set("""
    Antigua_and_Barbuda Aruba Bahamas Barbados Cuba Dominica Dominican_Republic Grenada Haiti
    Jamaica Puerto_Rico Saint_Lucia Trinidad_and_Tobago
""")

# Each is a pattern of the region's names.
REGIONS = {
    "scandinavian?|nordics?": NORDIC,
    "baltics|baltic(?= states| countries)": BALTIC,
    "benelux": BENELUX,
    "balkans?": BALKANS,
    "iberian?": word_set("Portugal Spain"),
    "caucasus": word_set("Armenia Azerbaijan Georgia"),
    "central europe(?:an)?": CENTRAL_EUROPE,
    "east(?:ern)? europe(?:an)?": EASTERN_EUROPE,
    "southern europe(?:an)?": SOUTHERN_EUROPE,
    "west(?:ern)? europe(?:an)?": WESTERN_EUROPE,
    "europe(?:an)?": WESTERN_EUROPE | EASTERN_EUROPE,
    "persian gulf|gulf(?= states| countries| region|$)": GULF,
    "levant": LEVANT,
    "mid(?:dle )?east(?:ern)?": MIDDLE_EAST,
    "north african?|maghreb": NORTH_AFRICA,
    "sahel": SAHEL,
    "west african?": WEST_AFRICA,
    "central african?": CENTRAL_AFRICA,
    "horn of africa": HORN,
    "east african?": EAST_AFRICA,
    "southern african?": SOUTHERN_AFRICA,
    "sub.saharan africa": SUB_SAHARA,
    "(?<!south )african?": NORTH_AFRICA | SUB_SAHARA,
    "central asian?": CENTRAL_ASIA,
    "south.?east asian?": SOUTHEAST_ASIA,
    "south asian?": SOUTH_ASIA,
    "east asian?": EAST_ASIA,
    "far east": EAST_ASIA | SOUTHEAST_ASIA,
    "asia.pacific|apac": ASIA | OCEANIA,
    "asian?": ASIA,
    "pacific islands?|south pacific": PACIFIC_ISLANDS,
    "oceania|australasia": OCEANIA,
    "north american?": word_set("Canada Mexico United_States"),
    "central american?": CENTRAL_AMERICA,
    "south american?": SOUTH_AMERICA,
    "caribbean|west indies": CARIBBEAN,
    "latin american?|latam": CENTRAL_AMERICA | SOUTH_AMERICA | CARIBBEAN | {"Mexico"},
}
# After one of these the region is part of a name, as in "African Union".
INSTITUTIONS = (
    "union|commission|community|parliament|council|court|republic|\\w+ bank\\b|americans?"
)
KINDS = "states|countries|nations|region|area|peninsula|subcontinent"
AROUND = rf"(?:the )?\b(?:{{}})\b(?: (?:{KINDS})\b)?(?! (?:{INSTITUTIONS})\b)"


@dataclass(frozen=True, slots=True)
class Region:
    words: str  # as the topic has them
    countries: frozenset[str]


@lru_cache(1000)
def region_in(topic: str) -> Region | None:
    """The one with the longest name."""
    return max(regions_in(topic), key=lambda region: len(region.words), default=None)


def regions_in(text: str) -> Iterator[Region]:
    for names, countries in REGIONS.items():
        if words := re.search(AROUND.format(names), text, re.IGNORECASE):
            yield Region(words[0], countries)
