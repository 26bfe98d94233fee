import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.answers import Intent

BARE = {
    Intent.UPDATE: """what's new|whats new?|What’s new?|any update?|Any updates|latest|the latest
        |what's the latest?|anything new?|any news?|news?|update|update me|has anything changed?
        |what changed?|what has changed since last time?|any new developments?|catch me up
        |is there anything new on this?|latest news please|what's happened since we last spoke?
        |what's going on?|where do things stand?|any updates on that story?|what's new with it
        |what's the status?|and now?|what's new, if anything?""",
    Intent.MORE: """more|More!|more please|tell me more|go on|continue|keep going|what else?
        |anything else?|more details|details|elaborate|can you tell me more about that?|and?
        |ok, more|is that all?|give me some more|dig deeper|I'd like to know more|more on this
        |what else you got|go into more detail|in more detail|tell me everything|explain that""",
    Intent.BACKGROUND: """background|give me some background|what's the background?|context?
        |how did we get here?|how did it start?|what led to this?|backstory|history
        |could you give me the background to this|some context please|more background""",
    Intent.TIMELINE: """timeline|show me a timeline|time line|chronology|what happened when?
        |sequence of events|how did it unfold?|walk me through it|timeline of events|in order
        |what are the key dates?|list the events in order""",
    Intent.OVERVIEW: """overview|what is in here?|what's in here|give me an overview|topics
        |what are the main themes?|what do you have?|big picture|what can I ask about?
        |what's in my library?|subtopics""",
    Intent.RECAP: """recap|remind me|quick recap please|can you recap?|say that again|tl;dr
        |what do I already know?|sum it up|summarize|remind me what happened|where were we?
        |what did you tell me?|refresh my memory|recap that|main points|summary
        |remind me where we are|what have I seen so far?""",
}

WITH_SUBJECT = [
    ("what's new on Brexit?", Intent.UPDATE, "Brexit"),
    ("any news about the ferry strike", Intent.UPDATE, "the ferry strike"),
    ("What is the latest from Hong Kong?", Intent.UPDATE, "Hong Kong"),
    ("latest Brexit news", Intent.UPDATE, "Brexit"),
    ("Brexit: any update?", Intent.UPDATE, "Brexit"),
    ("flood update please", Intent.UPDATE, "flood"),
    ("how is the strike going?", Intent.UPDATE, "the strike"),
    ("no, I meant the ferry strike", Intent.SUMMARY, "the ferry strike"),
    ("flood news", Intent.SUMMARY, "flood"),
    ("Brexit latest", Intent.UPDATE, "Brexit"),
    ("anything new in New York", Intent.UPDATE, "New York"),
    ("more on the flood", Intent.MORE, "the flood"),
    ("tell me more about Voltara", Intent.MORE, "Voltara"),
    ("background on the strike", Intent.BACKGROUND, "the strike"),
    ("how did the ferry strike start?", Intent.BACKGROUND, "the ferry strike"),
    ("WhatsApp outage timeline", Intent.TIMELINE, "WhatsApp outage"),
    ("give me a timeline of the recall", Intent.TIMELINE, "the recall"),
    ("overview of oil prices", Intent.OVERVIEW, "oil prices"),
    ("remind me about the shipwreck", Intent.RECAP, "the shipwreck"),
    ("recap the flood", Intent.RECAP, "the flood"),
    ("what is the news on Chile?", Intent.SUMMARY, "Chile"),
    ("tell me about the flood", Intent.SUMMARY, "the flood"),
    ("What's happening in Sudan?", Intent.SUMMARY, "Sudan"),
    ("what about the victims?", Intent.SUMMARY, "the victims"),
    ("and how many are missing?", Intent.FACT, "how many are missing"),
    ("remind me how many died", Intent.FACT, "how many died"),
    ("who's she?", Intent.FACT, "who is she"),
    ("what's the death toll?", Intent.FACT, "what is the death toll"),
    ("was anyone hurt?", Intent.FACT, "was anyone hurt"),
]

TOPICS = """More Europe party|latest iPhone|background checks for guns
    |New York
    |Windows Update|fake news|Fox News|status quo|status of women
    |events in Gaza|USA Today|Black Monday|Super Tuesday|WHO funding|Will Smith|News Corp
    |history of art museum|elections in May|Olympics in 2020|prices since the election|Hello Kitty
    |the last days of Kabul|three word slogan|Next profits|More than 100 dead in Chile
    |Timeline Studios|Digest magazine|Reader's Digest|About Time film|On the Border chain|Formula 1
    |a five-line poem|life sentence|Hi Fi sales|Top Gear
    |Update Catalog breach|Apollo 11|Any Given Sunday|the morning after"""


def each(phrases):
    return [phrase.strip() for phrase in phrases.split("|")]


@pytest.mark.parametrize("intent", BARE)
def test_each_row_of_the_table_has_many_phrasings(understand, intent):
    taken = {phrase: understand(phrase) for phrase in each(BARE[intent])}
    assert {p: s for p, s in taken.items() if (s.intent, s.subject) != (intent, "")} == {}


@pytest.mark.parametrize(("phrase", "intent", "subject"), WITH_SUBJECT)
def test_a_request_can_name_its_subject(understand, phrase, intent, subject):
    said = understand(phrase)
    assert (said.intent, said.subject) == (intent, subject)


def test_a_topic_is_not_mistaken_for_a_command(understand):
    taken = {topic: understand(topic) for topic in each(TOPICS)}
    assert {t: s for t, s in taken.items() if (s.intent, s.subject) != (Intent.SUMMARY, t)} == {}


@pytest.mark.parametrize(
    ("phrase", "subject", "words"),
    [
        ("ferry strike in 50 words", "ferry strike", 50),
        ("In fifty words, what's new on Brexit?", "Brexit", 50),
        ("Brexit, 200 words max", "Brexit", 200),
        ("Brexit in fifteen words", "Brexit", 20),
        ("give me a 30-word summary of the flood", "the flood", 30),
        ("the flood in under 1,000 words since Monday", "the flood", 1000),
        ("the flood in two sentences", "the flood", 60),
        ("the flood in 3 words", "the flood", 20),
        ("the flood in 99999 words", "the flood", 2000),
        ("briefly, the flood", "the flood", 50),
        ("same but in 30 words", "", 30),
        ("fıve words", "fıve words", None),
        ("shorter please", "", 50),
    ],
)
def test_a_length_is_taken_out(understand, phrase, subject, words):
    said = understand(phrase)
    assert (said.subject, said.words) == (subject, words)


@pytest.mark.parametrize(
    ("phrase", "pick"), [("2", 2), ("the second one", 2), ("more on #3", 3), ("the last one", -1)]
)
def test_a_number_picks(understand, phrase, pick):
    assert understand(phrase).pick == pick


@given(st.lists(st.sampled_from(each("in|since|0|99|words|May|31|last|of|:|ago|what's|İ|ſ|²"))))
def test_any_text_is_understood_somehow(understand, words):
    said = understand(" ".join(words))
    assert said.words is None or 20 <= said.words <= 2000
