import numpy as np
import pytest

from assistant.answers import Intent
from sessions.conversation.acts import MOST_WORDS, Act, Role, classify
from sessions.conversation.periods import Period


@pytest.mark.parametrize(
    ("phrase", "act", "subject"),
    [
        ("did I miss anything?", Act.BRIEFING, ""),
        ("run that by me again", Act.RECAP, ""),
        ("run the usair thing by me again", Act.RECAP, "usair"),
        ("how did we end up here?", Act.BACKGROUND, ""),
        ("put that in order", Act.TIMELINE, ""),
        ("anything on chrysler I should worry about", Act.TOPIC, "chrysler"),
        ("ok so can u give me a timline of the dock strike pls", Act.TIMELINE, "the dock strike"),
        ("is OPEC cheating on its quota", Act.FACT, "is OPEC cheating on its quota"),
        ("Watch Venezuela", Act.WATCH, "Venezuela"),
        ("keep an eye on cocoa stocks", Act.WATCH, "cocoa stocks"),
        ("stop telling me about eurobonds", Act.MUTE, "eurobonds"),
        ("stop watching viacom", Act.UNWATCH, "viacom"),
        ("3 is not relevant", Act.DISMISS, "3"),
        ("Swiss watch makers", Act.TOPIC, "Swiss watch makers"),
        ("musk twitter layoffs", Act.TOPIC, "musk twitter layoffs"),
    ],
)
def test_the_act_and_its_subject(models, phrase, act, subject):
    tagged = classify(models.encoder, phrase.rstrip("?"))
    found = (w for w, role in zip(tagged.words, tagged.roles, strict=True) if role is Role.SUBJECT)
    assert (tagged.act, " ".join(found)) == (act, subject)


def test_a_long_question_loses_no_word(understand):
    question = " ".join(["flood damage in the valley"] * MOST_WORDS)
    assert understand(question).subject.endswith(question[-200:])


def test_each_word_has_a_state_that_depends_on_its_neighbours(models):
    one, other = (models.encoder.in_context([w, "bank", "\u200b"]) for w in ("river", "savings"))
    assert one.shape == other.shape == (3, 384)
    assert not np.allclose(one[1], other[1], atol=0.1)


@pytest.mark.parametrize("phrase", ["summarize the week", "recap the last 7 days"])
def test_the_summary_of_a_period_is_its_overview(understand, phrase):
    said = understand(phrase)
    assert (said.intent, said.general) == (Intent.OVERVIEW, True)
    assert said.period == Period("2026-02-25T14:00:00+00:00")


def test_next_week_is_the_time_of_the_events(understand):
    assert understand("whats coming up next week").coming == Period("2026-03-09", "2026-03-15")


def test_us_is_the_country_in_a_subject(understand):
    assert understand("give us the latest on us tariffs").subject == "US tariffs"
    assert understand("give us the latest").intent is Intent.UPDATE
