import json
import re

import pytest

from assistant.articles import Article
from assistant.errors import BadInputError, NotFoundError
from assistant.library import load_articles
from sessions import session_list, turns
from sessions.controls import interests, read_marks
from sessions.controls.forgetting import forget
from sessions.replay import recordings

FLOOD = "Marrow Valley flood"


def texts_of(home, turn):
    return load_articles(home.library, sorted(turn.articles)).values()


async def erased(home, topic, preview=False):
    return (await home.do(forget, topic, preview))[0]


async def test_a_topic_is_erased_from_disk_and_the_others_stay_seen(home):
    flood = await home.ask(FLOOD)
    await home.do(session_list.change, flood.session, title="The flood")
    await home.ask("how many died?")
    ferry = await home.ask("ferry strike")
    home.add_day(2)
    await home.brief()
    lost, notice = await home.do(forget, "flood")
    assert len(lost) == 3
    assert "backups and exports stay" in notice
    assert not [word for word in ("flood", "marrow", "ashcombe") if word in home.on_disk().lower()]
    for _ in range(2):
        assert not (await home.ask(FLOOD, peek=True)).parts[0].summary.hidden
        again = await home.ask("ferry strike", peek=True)
        assert not {line.text for line in again.lines} & {line.text for line in ferry.lines}
        home.restart()


async def test_an_imported_session_is_erased_too(home, empty_home):
    turn = await home.ask(FLOOD)
    recording = await home.do(recordings.export, turn.session)
    await empty_home.do(lambda user: user.history.take_in(recording))
    await empty_home.do(forget, "flood")
    assert "Marrow" not in empty_home.on_disk()


async def test_everything_is_erased_and_an_open_chat_goes_on(home):
    first = await home.ask(FLOOD)
    await home.do(read_marks.mark_read, everything=True)
    watch = await home.do(interests.watch, "ferry strike")
    assert len(await erased(home, None)) == 1
    assert "Marrow" not in home.on_disk()
    assert await home.do(session_list.search) == []
    assert (await home.ask(FLOOD, session=first.session)).text == first.text
    assert (await home.brief()).parts[0].watch == watch.topic


async def test_a_topic_of_no_words_erases_nothing(home):
    await home.ask(FLOOD)
    with pytest.raises(BadInputError):
        await home.do(forget, "the")
    assert "Marrow" in home.on_disk()


async def test_turns_that_only_drew_on_an_article_with_the_word_stay(home):
    aside = "The harbour master, who is going through a divorce, was not at work that week."
    lead = (
        "The port of Velden closed on Monday after a crane fell across its main quay, and forty "
        "ships are now waiting outside the harbour. Engineers say that lifting the wreck will "
        "take a week. The port handles a third of the country's grain."
    )
    home.add(Article(f"{lead}\n\n{aside}", "Velden port closed"))
    port = await home.ask("Velden port in 30 words", conversation="port")
    asked = await home.ask("divorce", conversation="other")
    assert "divorce" not in port.text

    assert [entry.id for entry in await erased(home, "divorce")] == [asked.id]
    assert "divorce" not in home.on_disk()
    assert (await home.turns_of(port.session))[0].text == port.text


async def test_on_real_news_an_unasked_topic_erases_nothing(empty_home, shared):
    rows = map(json.loads, (shared / "data/news/wikinews.jsonl").read_text("utf-8").splitlines())
    empty_home.add(*(Article(row["text"], row["title"], row["date"]) for row in rows))
    for topic in ("India election", "Venezuela", "Assange"):
        await empty_home.ask(topic)

    assert len(await erased(empty_home, "divorce")) == 0
    assert [entry.query for entry in await erased(empty_home, "Assange")] == ["Assange"]


async def test_the_word_goes_from_details_keys_titles_and_dropped_watches(home):
    await home.ask("lunar cheese", question={"details": "As it bears on my Divorce."})
    kept = await home.ask("ferry strike", conversation="myDivorce_2", key="divorce-1")
    await home.do(session_list.change, kept.session, title="Divorced")
    watch = await home.do(interests.watch, "divorce law")
    await home.brief()
    await home.do(interests.drop, watch.id)

    assert len(await erased(home, "divorce")) == 2
    assert "ivorce" not in home.on_disk()
    assert (await home.turns_of(kept.session))[0].text == kept.text


async def test_the_word_goes_from_subtopic_labels_and_the_turn_stays(home):
    turn = await home.ask(f"{FLOOD} in 20 words")
    shown = f"{turn.query} {turn.lines!r} {[a.text[:250] for a in texts_of(home, turn)]}".lower()
    labels = " ".join(subtopic.label for subtopic in turn.parts[0].summary.subtopics).lower()
    word = next(word for word in re.findall("[a-z]{5,}", labels) if word[:4] not in shown)

    assert len(await erased(home, word)) == 0
    assert word not in home.on_disk().lower()


async def test_a_preview_lists_the_turns_and_erases_nothing(home):
    flood, _ = await home.ask(FLOOD), await home.ask("ferry strike")
    before = home.on_disk()
    assert [entry.id for entry in await erased(home, "flood", preview=True)] == [flood.id]
    assert len(await erased(home, None, preview=True)) == 2
    assert home.on_disk() == before


@pytest.mark.parametrize("erasure", ["forget", "delete"])
async def test_only_the_peeks_that_an_erasure_concerns_are_dropped(home, erasure):
    session = (await home.ask(f"{FLOOD} in 20 words", conversation="flood")).session
    doomed = await home.ask(FLOOD, conversation="flood", peek=True)
    pending = await home.ask("ferry strike", conversation="bot", peek=True)
    await (
        home.do(forget, "flood") if erasure == "forget" else home.do(session_list.delete, session)
    )

    assert (await home.do(turns.commit, pending.id)).text == pending.text
    with pytest.raises(NotFoundError):
        await home.do(turns.commit, doomed.id)


async def test_a_links_headline_names_a_topic_and_its_section_does_not(empty_home):
    url = "https://post.example/politics/mayor-opens-covid19-ward"
    empty_home.add(Article("The mayor opened a ward in Selby on Monday.", url=url))
    await empty_home.ask("Selby ward")
    assert [len(await erased(empty_home, word)) for word in ("politics", "covid")] == [0, 1]


@pytest.mark.parametrize(
    ("topic", "meant", "other"),
    [
        ("child", "Two children were rescued in Selby.", "A ferry sank off Velden."),
        ("women", "A woman was rescued in Selby.", "A man was rescued in Velden."),
        ("Oman", "Oman sent a ship to Selby.", "Velden saw an omen in the storm."),
        ("Iran", "An Iranian ship reached Selby.", "An Iraqi ship reached Velden."),
        ("poland", "A Polish ship reached Selby.", "Velden sold its polish works."),
        ("France ship", "Two French ships reached Selby.", "A French cook won in Velden."),
        ("mice", "A mouse cut the power in Selby.", "A storm cut the power in Velden."),
        ("IT", "An IT fault closed the port of Selby.", "It was Velden's port that it closed."),
        ("IT fault", "An IT fault closed the port of Selby.", "A fault halted it in Velden."),
        ("US", "The U.S. sent a ship to Selby.", "Velden will not help us, the mayor said."),
        ("US SHIPS", "The US sent a ship to Selby.", "Velden sent us a ship, the mayor said."),
        ("WHO", "The WHO sent doctors to Selby.", "Velden thanked the doctors who came."),
        ("May", "Mrs May visited the port of Selby.", "Velden may close its port."),
        ("AIDS", "An AIDS clinic opened in Selby.", "Food aid reached Velden."),
        ("aid", "Selby aided the crew.", "An AIDS clinic opened in Velden."),
        ("policy", "Selby's policies were changed.", "Velden has a new police chief."),
        ("general", "Two generals visited Selby.", "A generous gift reached Velden."),
        ("operation", "Selby put off all operations.", "An operator quit in Velden."),
        ("stabbing", "A man was stabbed in Selby.", "A stable burned in Velden."),
        ("animal", "An animal's tracks were seen in Selby.", "An animation was shot in Velden."),
        ("cafe", "Two cafés opened in Selby.", "A bar opened in Velden."),
        ("Scheidung", "In Selby gibt es für die Paare mehr Scheidungen.", "Velden won the cup."),
    ],
)
async def test_a_topic_is_found_in_all_its_forms_and_in_no_other_word(
    empty_home, topic, meant, other
):
    empty_home.add(Article(meant), Article(other))
    turns = [await empty_home.ask(town, conversation=town) for town in ("Selby", "Velden")]
    assert all(turn.lines for turn in turns)
    assert [entry.id for entry in await erased(empty_home, topic)] == [turns[0].id]
