import numpy as np
import pytest

from assistant import Article, summarize
from assistant.articles import Filing
from assistant.lang.documents import analyze
from assistant.summarizer.paper import edge_scores
from assistant.summarizer.pool.sentences import pool_sentences


def test_the_edge_score_is_equation_1():
    texts = ["Floods hit farms and floods hit roads.", "Floods closed the schools.", "Rooks won."]
    pool = pool_sentences([analyze(Article(text), Filing("")) for text in texts])
    scores = edge_scores(pool, np.arange(3))
    assert scores[0, 1] == scores[1, 0] == pytest.approx((2 + 1) * (1 / 2) / (7 + 4))
    assert not scores[2].any()


def test_a_phrase_in_a_dropped_relation_goes_unless_it_holds_a_query_word(models):
    text = "The port closed during the storm."
    assert summarize([text], "port", method="paper", models=models).text == "The port closed."
    assert summarize([text], "storm", method="paper", models=models).text == text


def test_a_sentence_with_most_of_anothers_words_is_a_duplicate(models):
    texts = ["The river flooded nine farms.", "The river flooded twelve farms."]
    assert len(summarize(texts, method="paper", models=models).lines) == 1
