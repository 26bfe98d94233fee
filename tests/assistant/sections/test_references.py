import pytest

from assistant.sections.references import reference_in


@pytest.mark.parametrize(
    ("question", "name", "number", "place"),
    [
        ("summarize the Peru section", "Peru", "", 0),
        ("what does the chapter on ports and rail say?", "ports and rail", "", 0),
        ("the energy part of the trade report", "energy", "", 0),
        ("Chapter IV", "", "4", 0),
        ("what is in appendix B?", "", "b", 0),
        ("the 3rd section", "", "", 3),
    ],
)
def test_a_section_is_named_or_numbered(question, name, number, place):
    found = reference_in(question)
    assert (found.name, found.number, found.place) == (name, number, place)


@pytest.mark.parametrize(
    "question",
    [
        "car parts",
        "timeline of part suppliers",
        "latest on parts for jets",
        "what part did Iran play?",
        "Section 230",
        "news on the Ohio chapter president",
    ],
)
def test_news_is_not_taken_for_one(question):
    assert reference_in(question) is None
