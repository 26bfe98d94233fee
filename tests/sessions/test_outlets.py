import pytest

from assistant.articles import Article
from assistant.errors import BadInputError
from sessions.outlets import match
from sessions.records import Limits

NAMES = [
    "Fox News",
    "foxnews.com",
    "Fox Business",
    "bbc.co.uk",
    "BBC News - World",
    "The New York Times",
    "New York Times (Opinion)",
    "Washington Post",
    "New York Post",
    "Xinhua News Agency",
    "El País",
    "Voice of America",
    "Wessex Express",
    "Carroll Broadcasting Company",
    "theguardian.com",
    "新华网",
]
OUTLETS = dict.fromkeys(NAMES, 1)
TIMES = ["The New York Times", "New York Times (Opinion)"]


def outlets_cited(turn):
    return {source.outlet for line in turn.lines for source in line.sources}


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("fox", ["Fox News", "foxnews.com"]),
        ("FOX BUSINESS", ["Fox Business"]),
        ("the BBC", ["bbc.co.uk", "BBC News - World"]),
        ("the Times", TIMES),
        ("NYT", TIMES),
        ("nytimes.com", TIMES),
        ("xinhua", ["Xinhua News Agency"]),
        ("el pais", ["El País"]),
        ("The Guardian", ["theguardian.com"]),
        ("新华网", ["新华网"]),
        ("Washington", []),
        ("America", []),
        ("the company", []),
        ("we", []),
        ("?", []),
    ],
)
def test_names_match_as_people_type_them(name, meant):
    assert match(name, OUTLETS) == meant


def test_an_option_takes_a_names_first_words_too():
    assert match("washington", OUTLETS, loosely=True) == ["Washington Post"]


def test_a_name_that_fits_several_is_refused_with_them():
    with pytest.raises(BadInputError, match="Washington Post, New York Post"):
        match("the Post", OUTLETS)


def test_in_words_it_is_the_one_that_the_library_mostly_holds():
    sizes = OUTLETS | {"Washington Post": 12}
    assert match("the Post", sizes) == ["Washington Post"]
    with pytest.raises(BadInputError, match="Say which"):
        match("the Post", sizes, loosely=True)


async def test_an_unknown_outlet_is_refused_with_those_that_the_user_may_see(home):
    home.add(Article("Otters returned.", outlet="Bob's Diary"), owner="bob")
    with pytest.raises(BadInputError, match=r"no outlet “diary”.*Fable Wire") as refusal:
        await home.ask("otters", question={"limits": Limits(outlets=("diary",))})
    assert "Bob" not in str(refusal.value)


@pytest.mark.parametrize(
    "query",
    [
        "only the Post on the flood",
        "What does the Make-Believe Post say about the flood?",
        "flood according to the post",
        "according to the Post, what's happening with the flood?",
        "the Post's coverage of the flood",
        "flood, Post only",
    ],
)
async def test_an_outlet_is_named_in_words(home, query):
    turn = await home.ask(query)
    assert outlets_cited(turn) == {"Make-Believe Post"}
    assert turn.interpretation.topic in ("flood", "the flood")


async def test_a_name_that_is_no_outlet_is_part_of_the_question(home):
    turn = await home.ask("what did the mayor say about the flood?")
    assert turn.interpretation.outlets == ()


async def test_only_lasts_for_the_topic_and_according_to_only_for_more(home):
    async def limit_of(query):
        return (await home.ask(query)).interpretation.outlets

    post = ("Make-Believe Post",)
    await home.ask("Marrow Valley flood in 20 words")
    turn = await home.ask("what does the Post say?")
    assert (turn.interpretation.topic, turn.interpretation.outlets) == (
        "Marrow Valley flood",
        post,
    )
    assert [await limit_of(query) for query in ("more", "timeline")] == [post, ()]
    queries = ("only the Post", "timeline", "ferry strike")
    assert [await limit_of(query) for query in queries] == [post, post, ()]


async def test_a_story_heard_from_one_outlet_is_still_due_from_the_others(home):
    await home.ask("flood", question={"limits": Limits(outlets=("post",))})
    update = await home.ask("what's new on the flood?", conversation="another", peek=True)
    assert outlets_cited(update) - {"Make-Believe Post"}
    assert update.interpretation.since is None
    assert "flood" in (await home.brief()).text.lower()
