import pytest

from assistant.text.quotes import balance_quotes, read_quotes
from assistant.text.words import subject_terms, terms


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("the U.S. protests", "US protest"),
        ("U.N. cafés", "UN cafe"),
        ("5,000 homes", "5000 home"),
        ("the mayor's plan", "The Mayor’s plans"),
        ("won't open", "will not open"),
    ],
)
def test_spellings_of_the_same_words_have_the_same_terms(one, other):
    assert terms(one) == terms(other) != []


def test_names_that_look_like_stop_words_are_terms():
    assert len(terms("The WHO warned the US")) == 3
    assert len(terms("AT&T")) == 1
    assert len(terms("Those who warned us")) == 1


def test_words_that_frame_a_request_are_not_its_subject():
    assert subject_terms("Describe the latest news regarding ferries") == ("ferri",)


@pytest.mark.parametrize(
    ("text", "balanced"),
    [
        ('It is over," Ames said.', '"It is over," Ames said.'),
        ("Ames said: “It is over.", "Ames said: “It is over.”"),
        ('Ames called it "over".', 'Ames called it "over".'),
        ('A 12" pipe burst.', 'A 12" pipe burst.'),
    ],
)
def test_part_of_a_long_quotation_gets_both_its_marks(text, balanced):
    assert balance_quotes(text, read_quotes(text)) == balanced
