import re

from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.compression import Variant, shorten, shorten_as_paper
from assistant.compression.variants import MAX_VARIANTS
from assistant.lang.words import terms

LONG = (
    "However, Ana Reyes, 45, also said on Monday that the plant, which employs 400 people, "
    "sold its land (about 20 acres), including the car park."
)
PIECES = st.sampled_from(
    re.split(
        r"\s*\|\s*",
        """However, | But | the mayor | Ana Reyes, 45, | said | on Tuesday | that | also | a
        | massive | blast | closed the port | , which was new, | (two miles) | — | " | ( | ) | , |
        ; | and | after the storm | , including Orrin | U.S. | didn't | ' | .""",
    )
)


def words(text):
    return ["a" if word == "an" else word for word in re.findall(r"\w+", text.lower())]


def is_subsequence(short, text):
    source = iter(words(text))
    return all(word in source for word in words(short))


@settings(max_examples=300)
@given(st.lists(PIECES, min_size=1, max_size=12).map(" ".join) | st.text(max_size=40))
def test_every_version_is_the_sentence_with_words_deleted(models, text):
    [tree] = models.parser.parse([text])
    variants = shorten(text, tree)
    assert variants[0] == Variant(text, 0.0)
    assert all(is_subsequence(variant.text, text) for variant in variants)
    assert is_subsequence(shorten_as_paper(text, tree, frozenset()), text)


def test_versions_are_few_and_distinct(versions):
    texts = versions(LONG)
    assert 5 < len(set(texts)) == len(texts) <= MAX_VARIANTS


def test_the_connective_goes_first(versions):
    assert versions(LONG)[1] == LONG.removeprefix("However, ")


def test_a_cut_that_takes_a_figure_is_riskier_than_one_that_takes_a_day(models):
    text = "A wall fell in Orrin on Monday, killing four builders, police said."
    risks = {one.text: one.risk for one in shorten(text, models.parser.parse([text])[0])}
    assert risks.pop(text) == 0
    assert all(0 < risk < 1 for risk in risks.values())
    assert all((risk >= 0.5) == ("four" not in version) for version, risk in risks.items())


def test_a_figure_that_was_told_is_no_loss(models):
    text = "Police arrested the owner of the mill, where a fire killed nine workers."
    [tree] = models.parser.parse([text])
    told = frozenset(terms("A fire killed nine workers."))
    risks = [shorten(text, tree, told=known)[-1].risk for known in (frozenset(), told)]
    assert risks[1] < 0.2 < risks[0]


def test_a_cut_that_leaves_only_a_surname_says_whose(models):
    text = "Farmers marched on Monday, and Finance Minister Dana Okoro promised them loans."
    variants = shorten(text, models.parser.parse([text])[0])
    assert {("Minister" in one.text, "okoro" in one.names) for one in variants} == {
        (True, False),
        (False, True),
    }


def test_a_phrase_with_a_query_word_stays(versions):
    texts = versions(LONG, query="Who is employed?")
    assert len(texts) > 1
    assert all("which employs 400 people" in text for text in texts)


def test_a_sentence_without_a_parse_stays_whole():
    assert shorten(LONG, None) == [Variant(LONG, 0.0)]


def test_english_rules_never_touch_another_language(models):
    text = "But the port also has a massive crane (30 metres), which is new."
    variants = shorten(text, models.parser.parse([text])[0], language="nl")
    assert [variant.text for variant in variants] == [text, text.replace(" (30 metres)", "")]
