import pytest

from assistant.lang.en.regions import REGIONS
from assistant.models.gazetteer import spellings_of
from assistant.retrieval.regions import wordings


def test_the_gazetteer_knows_every_country():
    assert not [name for names in REGIONS.values() for name in names if not spellings_of(name)]


@pytest.mark.parametrize(
    ("topic", "narrowed"),
    [
        ("Scandinavian banks", ["Swedish banks"]),
        ("debt in the nordic countries", ["debt in Swedish"]),
        ("Southeast Asia", ["Thailand"]),
        ("Asia", ["Japanese", "Thailand"]),
        ("Latin America", []),
        ("the Balkans", ["the Balkans"]),
        ("Africa", ["Kenya"]),
        ("South Africa", ["South Africa"]),
        ("African Union", ["African Union"]),
        ("Asian Development Bank", ["Asian Development Bank"]),
        ("Gulf war", ["Gulf war"]),
    ],
)
def test_a_region_is_narrowed_to_the_countries_that_an_article_names(topic, narrowed):
    text = "Swedish and Japanese lenders met officials of Kenya on Balkan trade."
    assert wordings(topic, text, "Bangkok") == narrowed
