import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from assistant.articles import Article, Filing, Purpose
from assistant.lang.documents import analyze
from assistant.stories.purposes import history, likelihoods, own_purposes

REPORT = """A fire destroyed the grain mill at Elm Quay on Monday, the fire service said.

Crews fought the flames for six hours.

"I think we were very lucky, and I can't thank them enough," said the miller, Ana Roy.

The mill was built in 1921 and had burned down once before, in 1958."""


def test_the_lead_is_new_a_quote_other_and_history_background():
    document = analyze(Article(REPORT, "Fire destroys mill", "2026-03-02"), Filing(""))
    lead, _, quote, past = own_purposes(document)
    assert (lead, quote, past) == (Purpose.NEW, Purpose.OTHER, Purpose.BACKGROUND)
    assert list(history(document) > 0.2) == [False, False, False, True]


def test_another_language_is_labelled_by_its_form():
    text = "Ein Brand hat die Mühle zerstört. „Wir hatten großes Glück“, sagte die Müllerin."
    document = analyze(Article(text, language="de"), Filing(""))
    assert own_purposes(document) == [Purpose.NEW, Purpose.OTHER]


@given(st.text() | st.text('Ab 19."\n'), st.text(), st.sampled_from(["en", "de"]))
def test_every_sentence_gets_likelihoods_that_sum_to_one(text, title, language):
    document = analyze(Article(text, title, language=language), Filing(""))
    totals = likelihoods(document).sum(axis=1)
    assert np.allclose(totals, np.ones(len(document.sentences)), atol=1e-5)


def test_circumstances_and_plans_are_new_and_only_the_past_is_background():
    text = """A landslide buried the coast road near Port Alder on Monday, the police said.

Crews with dogs were searching the rubble for three drivers, according to the fire service.

The county will open an inquiry into the slide, which must report by the summer.

The slope has been fenced off since 2009."""
    document = analyze(Article(text, "Landslide buries road", "2026-03-02"), Filing(""))
    assert own_purposes(document) == [Purpose.NEW] * 3 + [Purpose.BACKGROUND]


def test_a_lead_that_names_an_old_year_is_still_new():
    text = "A bell found off Port Alder was cast in 1640, the county museum said on Monday."
    document = analyze(Article(text, "Bell dated to 1640", "2026-03-02"), Filing(""))
    assert own_purposes(document) == [Purpose.NEW]
