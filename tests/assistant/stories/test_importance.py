import pytest

from assistant.articles import Article
from assistant.stories.importance import appraise, importance
from bench.train.importance import as_stored

MAJOR = Article(
    "At least 180 people died when a passenger ship capsized off Java on Sunday.",
    "Scores drown as ship capsizes",
)
MINOR = Article(
    "The town's allotment society will add twelve plots beside the railway next spring.",
    "Allotments to grow",
)
NOTICE = Article(
    "Harlow Mills Inc said its board declared a regular quarterly dividend of 12 cents a share.",
    "Harlow Mills sets quarterly payout",
)


@pytest.fixture
def stored(models):
    return lambda *articles: as_stored(articles, models.encoder)


def test_a_disaster_outranks_small_news_and_a_notice(stored):
    major, minor, notice = importance(stored(MAJOR, MINOR, NOTICE))
    assert 1 >= major > 0.4 > max(minor, notice) >= 0


def test_small_news_is_news_and_a_notice_is_not(stored):
    minor, notice = appraise(stored(MINOR, NOTICE)).is_news
    assert minor > 0.5 > notice


def test_an_article_without_a_title_is_judged_by_its_lead(stored):
    major, notice = importance(stored(Article(MAJOR.text), Article(NOTICE.text)))
    assert major > 0.4 > notice


def test_another_language_counts_as_ordinary_news(stored):
    text = "Der Stadtrat hat am Montag den Bau einer neuen Schule beschlossen."
    found = appraise(stored(Article(text, "Neue Schule", language="de")))
    assert found.is_news == [1]
    assert 0.2 < found.importance[0] < 0.5


def test_a_score_does_not_depend_on_the_other_articles(stored):
    assert importance(stored(MINOR, MAJOR))[1] == pytest.approx(importance(stored(MAJOR))[0], 1e-3)
    assert len(importance([])) == 0


def test_of_very_many_articles_the_likeliest_get_the_whole_model(stored, monkeypatch):
    articles = stored(NOTICE, MAJOR, MINOR)
    whole = importance(articles)
    monkeypatch.setattr("assistant.stories.importance.MOST_COMPARED", 1)
    notice, major, minor = importance(articles)
    assert major == pytest.approx(whole[1], 1e-3)
    assert major > max(minor, notice)
