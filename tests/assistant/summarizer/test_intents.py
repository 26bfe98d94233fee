"""What different users get for different requests."""

from dataclasses import replace

import pytest

from assistant import Article, summarize
from assistant.answers import Intent, Method, Request, Status
from assistant.articles import Filing, Purpose
from assistant.lang.documents import analyze
from assistant.summarizer.pipeline import compose


def test_the_answer_opens_with_the_main_event_and_its_latest_figure(you, fire):
    summary = you.ask(fire, "Halden mill fire")
    assert "killed twelve people" in summary.lines[0].text
    assert "nine" not in summary.text


@pytest.mark.parametrize("method", Method)
def test_asking_again_repeats_nothing_and_ends_in_nothing_new(you, fire, method):
    answers = [you.ask(fire, "mill fire", words=40, method=method) for _ in range(10)]
    originals = [line.original for answer in answers for line in answer.lines]
    assert len(originals) == len(set(originals)) > 4
    assert answers[1].hidden
    assert answers[-1].status == Status.NOTHING_NEW


def test_a_changed_figure_comes_first_with_the_one_it_replaces(you, fire):
    you.ask(fire[:1], "mill fire")
    first = you.ask(fire, "mill fire").lines[0]
    assert "twelve" in first.text
    assert "nine" in first.updates.text


def test_articles_read_whole_leave_only_what_the_others_add(models, fire):
    summary = summarize(fire[1:2], seen=fire[:1], models=models)
    assert "faulty dryer" in summary.text
    assert "storage hall shortly" not in summary.text
    assert summarize(fire[:1], seen=fire[:1], models=models).status == Status.NOTHING_NEW


@pytest.mark.parametrize("request_", [{"intent": Intent.RECAP}, {"include_seen": True}])
def test_a_recap_is_the_first_answer_again_marked_as_seen(you, fire, request_):
    first = you.ask(fire, "mill fire", words=50)
    again = you.ask(fire, "mill fire", words=50, **request_)
    assert again.text == first.text
    assert all(line.seen for line in again.lines)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how many died?", "twelve"),
        ("how much damage?", "40 million"),
        ("what did the families say?", "would sue"),
        ("what caused it?", "dryer"),
        ("how many firefighters were there?", "120"),
    ],
)
def test_a_question_for_one_fact_gets_it_even_if_seen(you, fire, question, answer):
    you.ask(fire, "mill fire", words=300)
    [line] = you.ask(fire, question, topic="Halden mill fire", intent=Intent.FACT).lines
    assert answer in line.text


def test_a_narrow_question_is_not_padded_with_the_topic(you, fire):
    summary = you.ask(fire, "what about the schools?", topic="Halden mill fire")
    assert ["schools" in line.text for line in summary.lines] == [True]
    assert you.ask(fire, "what about chess?", topic="Halden mill fire").status == Status.NO_MATCH


def test_background_is_given_when_asked_and_left_out_of_an_update(you, fire):
    assert "1921" not in you.ask(fire, intent=Intent.UPDATE, words=300).text
    [line] = you.ask(fire, topic="mill fire", intent=Intent.BACKGROUND).lines
    assert ("1921" in line.text, line.purpose) == (True, Purpose.BACKGROUND)


def test_a_timeline_runs_in_order_of_date(you, fire):
    lines = you.ask(fire, topic="mill fire", intent=Intent.TIMELINE, words=60).lines
    assert [line.sources[0].date for line in lines] == [article.date for article in fire]


def test_an_overview_has_one_sentence_for_each_subtopic(you, fire):
    summary = you.ask(fire, intent=Intent.OVERVIEW)
    subtopics = [line.subtopic for line in summary.lines]
    assert subtopics == sorted(set(subtopics))
    assert len(subtopics) > 1
    assert all(summary.subtopics[at].label for at in subtopics)


@pytest.mark.parametrize(
    "leaning",
    [
        "He blamed the harbour strike on low pay.",
        "The move shocked the harbour strike's leaders.",
        "Brandt blamed the harbour strike on low pay.",
        "The harbour strike is about low pay, she said.",
        "That ended the harbour strike talks on pay.",
    ],
)
@pytest.mark.parametrize("limit", [20, 30, 60])
def test_a_sentence_never_comes_without_the_one_it_leans_on(you, leaning, limit):
    context = (
        "Union chief Otto Brandt walked out of a long and bitter evening meeting with the owners."
    )
    text = f"Dockers began a harbour strike over pay on Monday. {context} {leaning}"
    originals = [
        line.original for line in you.ask([Article(text)], "harbour strike", words=limit).lines
    ]
    assert originals[0].startswith("Dockers")
    assert leaning not in originals or originals[originals.index(leaning) - 1] == context


def test_part_of_a_quotation_is_shown_only_with_its_speaker(you):
    text = (
        'Dockers began a strike on Monday. "The owners cheat the dockers. '
        'The strike will last for weeks," union chief Otto Brandt said.'
    )
    shown = " ".join(you.ask([text], "strike", intent=Intent.MORE).text for _ in range(3))
    assert "cheat" not in shown
    assert '"The strike will last for weeks," union chief Otto Brandt said.' in shown


def test_a_question_that_only_the_seen_articles_name_is_still_about_their_story(models):
    seen = ["The fire killed nine people."]
    repeat = summarize(["Nine people died in the blaze."], "fire", seen=seen, models=models)
    assert (repeat.status, len(repeat.hidden)) == (Status.NOTHING_NEW, 1)
    assert summarize(["Police arrested the owner."], "fire", seen=seen, models=models).lines


def test_a_fact_told_with_a_pronoun_comes_with_the_sentence_that_names_it(you):
    text = "Mara Olsen won the national chess title on Sunday. She beat Ivan Petrov in the final."
    summary = you.ask([text], "who did Mara Olsen beat?", topic="chess title", intent=Intent.FACT)
    assert "Petrov" in summary.lines[-1].text
    assert "Mara Olsen" in summary.lines[0].text


@pytest.mark.parametrize("intent", [Intent.UPDATE, Intent.FACT])
def test_both_sides_of_a_disputed_figure_are_shown(you, fire, intent):
    text = "Smoke closed a road. Insurers put the damage to the mill at 55 million euros."
    rival = Article(text, date=fire[1].date, outlet="Another paper")
    query = "how much damage?" * (intent == Intent.FACT)
    summary = you.ask([fire[1], rival], query, topic="mill fire", intent=intent, words=60)
    assert "40 million" in summary.text
    assert "55 million" in summary.text
    assert sum(bool(line.disagrees) for line in summary.lines) == 1


def test_a_date_in_the_future_does_not_hide_a_later_update(models):
    def filed(toll, date, arrived):
        article = Article(f"The fire killed {toll} people.", date=date)
        return analyze(article, Filing(toll, arrived=f"{arrived}T09:00:00+00:00"))

    early, late = (
        filed("nine", "2099-01-01", "2026-03-02"),
        filed("twelve", "2026-03-03", "2026-03-03"),
    )
    [line] = compose([late], Request("fire"), models, read=[early]).lines
    assert "nine" in line.updates.text


def test_a_bare_why_gets_a_cause_or_nothing(you, fire):
    assert "dryer" in you.ask(fire, "why?", topic="mill fire").text
    assert not you.ask(fire[:1], "why?", topic="mill fire").lines


def test_two_outlets_giving_the_same_new_toll_are_one_update(you):
    def day(date, *texts):
        return [Article(text, date=date, address=text) for text in texts]

    first = day("2026-03-02", "The flood in the Aire valley killed nine people, officials said.")
    second = day(
        "2026-03-03",
        "The flood in the Aire valley has killed twelve people, officials said on Tuesday.",
        "Twelve people have died in the Aire valley flood.",
    )
    you.ask(first, "flood")
    assert you.ask(first + second, "flood").text.lower().count("twelve") == 1


def test_a_pronoun_may_reach_back_past_a_sentence_that_was_seen(you):
    known = "The former banker stole $4 million from clients."
    you.ask([f"Peter Harlow went on trial in Leeds. {known}"], "Harlow")
    verdict = (
        f"A Leeds jury convicted Peter Harlow of fraud. {known} He will be sentenced in April."
    )
    summary = you.ask([Article(verdict, address="later")], "Harlow", intent=Intent.UPDATE)
    assert summary.text == verdict.replace(f" {known}", "")


def test_a_retelling_is_put_off_and_counted_until_more_gives_it(you):
    you.ask(["A fire swept through a warehouse in the port of Selby on Monday night."], "fire")
    lead = "A large fire swept through a brick warehouse in the busy port of Selby on Monday night."
    later = [Article(lead, address="later")]
    summary = you.ask(later, "fire")
    assert (summary.status, summary.remaining) == (Status.NOTHING_NEW, 1)
    assert [(left.text, left.put_off) for left in summary.hidden] == [(lead, True)]
    assert you.ask(later, topic="fire", intent=Intent.MORE).lines[0].original == lead


def test_a_further_source_must_bear_out_the_sentence(models):
    texts = [
        "The storm closed the port of Selby at dawn and sank a trawler.",
        "The storm sank a trawler and closed the port of Selby at dawn.",
        "The storm closed the port of Selby at dawn.",
        "The storm closed the port of Selby at dawn and nearly sank a trawler.",
    ]
    [line] = summarize(texts, "storm", words=13, models=models).lines
    assert "nearly" in line.text or {source.article for source in line.sources} == {"0", "1"}


def test_a_sentence_whose_cut_took_a_fact_is_not_listed_as_seen(you, fire):
    you.ask(fire[:1], "mill fire", words=300)
    whole = "About 120 firefighters from six towns fought the fire until dawn."
    you.seen = [
        replace(f, text="Firefighters fought the fire.") for f in you.seen if f.text == whole
    ]
    summary = you.ask(fire, "Halden dryer", words=20)
    assert you.seen[0].original == whole
    assert whole not in [summary.text, *(omission.text for omission in summary.hidden)]


def test_an_item_opens_with_its_main_report_even_if_that_lead_is_awkward(models):
    leads = {
        "Rebels in control of the airport and all border posts since Monday.": 1.0,
        "Orbis Bank is raising 300 million francs through a private placement.": 0.2,
    }
    documents = [
        analyze(Article(lead), Filing(lead, relevance=relevance))
        for lead, relevance in leads.items()
    ]
    summary = compose(documents, Request("", words=28, intent=Intent.ITEM), models, [])
    assert summary.lines[0].text.startswith("Rebels in control")
