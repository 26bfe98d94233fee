import pytest

from assistant.answers import Intent, Request
from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.lang.en.noun_phrases import guessed, phrases_in
from assistant.lang.words import terms
from assistant.summarizer.pipeline import compose

TOPIC = "Marrow Valley flood"


@pytest.fixture
def flood(demo):
    return [article for article in demo if "flood" in article.text]


@pytest.mark.parametrize("intent", [Intent.OVERVIEW, Intent.SUMMARY])
def test_labels_are_distinct_phrases_of_the_sources(you, flood, intent):
    labels = [subtopic.label for subtopic in you.ask(flood, TOPIC, intent=intent).subtopics]
    assert len({label.lower() for label in labels}) == len(labels) > 2
    for label in labels:
        assert any(label in article.text for article in flood)
        assert "," not in label and len(label.split()) <= 5
        assert set(terms(label)) - set(terms(TOPIC))


def test_an_overviews_label_can_be_asked_next(you, flood):
    overview = you.ask(flood, TOPIC, intent=Intent.OVERVIEW)
    for line in overview.lines:
        label = overview.subtopics[line.subtopic].label
        assert you.ask(flood, label, topic=TOPIC, include_seen=True).lines


def test_no_sentence_is_parsed_for_a_label_that_is_not_shown(models, flood, monkeypatch):
    monkeypatch.setattr("assistant.summarizer.subtopics.labels._parsed", None)
    documents = [analyze(article, Filing(str(at))) for at, article in enumerate(flood)]
    assert all(subtopic.label for subtopic in compose(documents, Request(TOPIC), models).subtopics)


def test_another_language_has_labels_too(you):
    text = "Der Hafen bleibt nach dem schweren Sturm gesperrt. Die Fähren fahren ab Freitag wieder."
    for subtopic in you.ask([Article(text, language="de")], intent=Intent.OVERVIEW).subtopics:
        assert subtopic.label and subtopic.label in text


def test_a_guessed_phrase_ends_with_its_noun_and_splits_no_name():
    text = "Banks attacked Costa Verde's debt moratorium on Monday, and the mayor lifted the ban."
    assert set(phrases_in(text, guessed(text))) == {
        *("Banks", "Costa Verde", "Costa Verde's debt moratorium", "debt moratorium"),
        *("moratorium", "mayor", "ban"),
    }
