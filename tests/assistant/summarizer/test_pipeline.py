import re
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import Article, summarize
from assistant.answers import Status
from assistant.articles import Filing
from assistant.lang.documents import analyze
from assistant.summarizer.pool.sentences import pool_sentences

METHODS = ["default", "paper"]
FLOOD = [
    "The river flooded the town of Marrow on Monday.",
    "The flood forced 400 people in Marrow from their homes.",
    "Rescuers searched the flooded town by boat.",
    "The river will keep rising in Marrow until Friday.",
]
CHESS = "A teenager won the national chess final."


def words(text):
    return [re.sub("^an$", "a", word) for word in re.findall(r"\w+", text.lower())]


@pytest.mark.parametrize("method", METHODS)
@settings(max_examples=12)
@given(
    limit=st.integers(20, 160), query=st.sampled_from(["", "mill fire", "what about the victims?"])
)
def test_lines_are_cited_subsequences_within_the_limit(models, fire, method, limit, query):
    summary = summarize(fire, query, words=limit, method=method, models=models)
    assert 0 < len(summary.text.split()) <= limit
    assert len({line.original for line in summary.lines}) == len(summary.lines)
    for line in summary.lines:
        source, original = line.sources[0], iter(words(line.original))
        text = fire[int(source.article)].text
        assert text[source.start : source.end] == line.original
        assert all(word in original for word in words(line.text))
        cut = sum(len(words(text[start:end])) for start, end in line.cuts)
        assert cut == len(words(line.original)) - len(words(line.text))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("dated", [True, False])
def test_the_order_of_the_articles_does_not_matter(models, fire, method, dated):
    articles = fire if dated else [replace(article, date=None) for article in fire]
    orders = permutations(articles)
    assert (
        len({summarize(o, "fire", words=50, method=method, models=models).text for o in orders})
        == 1
    )


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("position", range(5))
def test_a_stray_sentence_ranks_last(models, method, position):
    text = " ".join([*FLOOD[:position], CHESS, *FLOOD[position:]])
    summary = summarize([text], words=28, method=method, models=models)
    assert summary.lines
    assert "chess" not in summary.text


@pytest.mark.parametrize("method", METHODS)
def test_an_article_of_one_sentence_is_its_own_summary(models, method):
    summary = summarize(["The ferry strike ended on Friday."], method=method, models=models)
    assert summary.text == "The ferry strike ended on Friday."


@pytest.mark.parametrize("others", [("", "", ""), (" Ships queued.", " Cranes moved.", "")])
def test_a_sentence_in_three_articles_is_said_once_with_three_sources(models, others):
    summary = summarize([f"The port reopened at dawn.{more}" for more in others], models=models)
    [line] = [line for line in summary.lines if "port" in line.text]
    assert sorted(source.article for source in line.sources) == ["0", "1", "2"]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("articles", "query"),
    [
        (["It is. So it was. ..."], "the of"),
        (FLOOD, "the of"),
        (FLOOD, "?!"),
        (FLOOD, "Lunar cheese mining"),
        ([""], ""),
        ([], "flood"),
    ],
)
def test_nothing_to_say_is_no_match(models, method, articles, query):
    assert summarize(articles, query, method=method, models=models).status == Status.NO_MATCH


def test_a_synonym_matches(models):
    assert summarize(["An earthquake struck Tarn on Monday."], "quake", models=models).lines


def test_a_limit_that_no_sentence_fits_says_what_would(models):
    names = "Ames Boyd Cole Dunn Eyre Ford Gray Hale Innes Judd Kerr Lowe Moss Nash".split()
    text = f"The court convicted {' and '.join(names)}."
    summary = summarize([text], words=20, models=models)
    assert (summary.lines, summary.shortest) == ((), len(text.split()))


@pytest.mark.parametrize("method", METHODS)
def test_twenty_thousand_sentences_that_share_a_word(models, method):
    text = "\n\n".join(f"The harbour lost crate{at} today." for at in range(20_000))
    assert 0 < len(summarize([text], "harbour", method=method, models=models).text.split()) <= 100


def test_another_language_is_summarized_in_its_own_words_and_left_uncut(models):
    text = (
        "Der Stadtrat hat am Montag die Sperrung der alten Brücke beschlossen. "
        "Die Brücke bleibt wegen der Schäden bis Mai gesperrt."
    )
    summary = summarize([Article(text)], "Brücken", models=models)
    assert summary.text == text


def test_a_page_is_cited(models):
    first = "The audit found no fraud at the harbour.\n\n"
    article = Article(
        first + "The audit cost the harbour 2 million euros.", page_starts=(0, len(first))
    )
    assert [line.sources[0].page for line in summarize([article], models=models).lines] == [1, 2]


@pytest.mark.parametrize("array", ["votes", "length", "term_weights"])
def test_a_later_step_cannot_write_into_an_earlier_ones_arrays(fire, array):
    pool = pool_sentences([analyze(article, Filing("")) for article in fire])
    with pytest.raises(ValueError, match="read-only"):
        getattr(pool, array)[0] = 0
