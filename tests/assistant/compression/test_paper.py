import re

import pytest

from assistant.compression import shorten_as_paper
from assistant.compression.paper import ALWAYS_DROPPED, NEVER_DROPPED
from assistant.lang.words import terms


@pytest.fixture
def compress(models):
    def of(text, query=""):
        return shorten_as_paper(text, models.parser.parse([text])[0], frozenset(terms(query)))

    return of


@pytest.fixture
def paper(shared):
    return " ".join(next(shared.glob("papers/001_*.txt")).read_text(encoding="utf-8").split())


def test_figure_2(compress, paper):
    original = re.search(r"Original Sentence: (.*?\.)", paper)[1]
    assert compress(original, "Airbus A380") == re.search(r"Compressed Sentence: (.*?\.)", paper)[1]


def test_the_relations_are_the_papers(paper):
    lists = re.findall(r"Those (?:34|4) relations are (.*?)\.", paper)
    relations = [{name.replace("_", " ") for name in re.split(", | and ", one)} for one in lists]
    assert relations == [ALWAYS_DROPPED, NEVER_DROPPED]


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("The minister took bribes, according to the opposition.", "The minister took bribes."),
        ("The port closed because of the storm.", "The port closed."),
        ("The union agreed, but its members refused.", "The union agreed."),
        ("She left the firm after losing the vote.", "She left the firm."),
        ("They closed the road in order to repair it.", "They closed the road."),
        ("Prices have risen, compared with last year.", "Prices have risen."),
        ("All the ships have sailed.", "The ships have sailed."),
        ("The wall is ten feet high.", "The wall is high."),
        ("The ship sank in the harbour.", "The ship sank in the harbour."),
    ],
)
def test_listed_relations_are_dropped(compress, text, short):
    assert compress(text) == short


def test_a_query_word_saves_its_phrase(compress):
    text = "The port closed because of the storm."
    assert compress(text, "storms") == text


def test_a_relation_that_is_never_dropped_saves_the_phrase_around_it(compress):
    text = "The union agreed, but its members left without a vote."
    assert compress(text) == text
