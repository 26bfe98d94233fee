import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.models.tokens import token_spans


def tokens(text, language="en"):
    return " ".join(text[start:end] for start, end in token_spans(text, language))


@pytest.mark.parametrize(
    ("text", "split"),
    [
        ("They didn't, can’t and cannot.", "They did n't , ca n’t and can not ."),
        ("O'Neill's and the workers' union", "O'Neill 's and the workers ' union"),
        ("a 45-year-old anti-war co-founder", "a 45 - year - old anti-war co-founder"),
        ("Gov. Ames met Dr. Roy in the U.S.", "Gov. Ames met Dr. Roy in the U.S."),
        ("“It cost $1,200.50,” AT&T said.", "“ It cost $ 1,200.50 , ” AT&T said ."),
        ("At 9:30 (or later)—see www.example.org.", "At 9:30 ( or later ) — see www.example.org ."),
    ],
)
def test_english_is_split_as_the_treebanks_split_it(text, split):
    assert tokens(text) == split


def test_other_languages_keep_hyphens_and_split_elisions():
    assert tokens("L'ex-maire n'est pas là.", "fr") == "L' ex-maire n' est pas là ."


@given(st.text(), st.sampled_from(["en", "de"]))
def test_tokens_cover_all_but_the_spaces(text, language):
    assert tokens(text, language).replace(" ", "") == "".join(text.split())
