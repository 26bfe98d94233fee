from datetime import date, timedelta
from itertools import pairwise

from assistant.articles import Article
from assistant.library import Scope
from assistant.retrieval import survey
from assistant.retrieval.surveying import MOST_REPORTS


def ids(desk, topic, **scope):
    return [filing.id for filing in survey(desk.library, topic, Scope(**scope)).filings]


def protest(number):
    own = " ".join(f"q{number}x{word}" for word in range(30))  # or they would be copies
    text = f"Protesters marched in Norvale again. The Norvale protests drew {own}."
    day = date(2024, 1, 1) + timedelta(days=2 * number)
    return Article(text, f"Norvale protests, march {number}", date=day.isoformat())


def test_a_topic_gives_its_story_whole_and_oldest_first(stocked):
    found = stocked.entries(ids(stocked, "Marrow Valley flood"))
    assert len(found) == 6
    assert all("flood" in entry.title.lower() for entry in found)
    assert [entry.date for entry in found] == sorted(entry.date for entry in found)
    assert ids(stocked, "lunar cheese") == []


def test_a_passing_mention_stays_out(desk):
    tulips = "Tulip growers had a record year, with exports of bulbs up by a tenth. " * 12
    on_topic = desk.add(protest(0), protest(90))
    desk.add(Article(f"{tulips}Protests in Norvale delayed one lorry.", "Tulip exports rise"))
    assert ids(desk, "Norvale protests") == on_topic


def test_a_long_topic_is_sampled_from_end_to_end_and_a_new_report_changes_little(desk):
    added = desk.add(*map(protest, range(250)))
    found = survey(desk.library, "Norvale protests", Scope())
    places = [added.index(filing.id) for filing in found.filings]
    assert (len(places), found.reports) == (MOST_REPORTS, 250)
    assert (places[0], places[-1]) == (0, 249)
    assert max(later - earlier for earlier, later in pairwise(places)) <= 3
    desk.add(protest(250))
    assert len({filing.id for filing in found.filings} - set(ids(desk, "Norvale protests"))) == 1


def test_every_outlet_that_ran_a_report_is_there(desk):
    wire = protest(0)
    copies = [Article(f"{wire.text} By {n}.", wire.title, outlet=n) for n in ("Post", "Herald")]
    assert sorted(desk.add(*copies)) == sorted(ids(desk, "Norvale protests"))
    assert len(ids(desk, "", outlets=("Post",))) == 1
