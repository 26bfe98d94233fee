import pytest

from sessions.conversation.periods import ANY_TIME
from sessions.conversation.topics import topic_with
from sessions.outlines import View

BARE = {
    View.DOSSIER: "dossier|Show me the dossier|give me the full dossier, please|dossier on it",
    View.NOW: """where do things stand?|Where does it stand now?|where are we?|state of play
        |what's the current situation?|how do things stand|so where do we stand on this?""",
    View.FIGURES: "key figures|what are the main numbers?|how has it changed over time?",
    View.DISPUTES: """where do the sources disagree?|do the reports conflict?|any discrepancies?
        |What do the outlets disagree on?|is there any disagreement between the sources?
        |what's disputed?|do all the sources agree?|are there conflicting reports?""",
    View.AHEAD: """what's coming up?|What's next?|what happens next|anything coming up this week?
        |upcoming dates|what should I watch for?|what's coming up next week|what is scheduled?""",
    View.OUTLETS: """which outlets covered this?|who covered it?|who else is covering this story?
        |what sources have reported on it?|who had it first?|how many outlets covered it?
        |which outlet reported it first?|which outlets?|who said what?""",
}
WITH_SUBJECT = [
    ("dossier on the ferry strike", View.DOSSIER, "the ferry strike"),
    ("Dossier: Hong Kong", View.DOSSIER, "Hong Kong"),
    ("ferry strike dossier", View.DOSSIER, "ferry strike"),
    ("where do things stand with Brexit?", View.NOW, "Brexit"),
    ("where does the strike stand?", View.NOW, "the strike"),
    ("How has the toll changed?", View.FIGURES, "the toll"),
    ("how did the toll change in Marrow Valley?", View.FIGURES, "the toll in Marrow Valley"),
    ("how has the number of missing evolved over time", View.FIGURES, "the number of missing"),
    ("death toll over time", View.FIGURES, "death toll"),
    ("chart the price", View.FIGURES, "the price"),
    ("where do sources disagree about the flood?", View.DISPUTES, "the flood"),
    ("what's next for Voltara?", View.AHEAD, "Voltara"),
    ("which papers have covered the recall?", View.OUTLETS, "the recall"),
]
OTHERS = """Steele dossier|trade disputes|Next Generation EU|who reported the theft?|who covers
    |how has the mayor responded?|where does Labour stand?|where are the evacuees?"""


def each(phrases):
    return [phrase.strip() for phrase in phrases.split("|")]


@pytest.mark.parametrize("view", BARE)
def test_a_part_of_the_topic_in_hand(understand, view):
    taken = {phrase: understand(phrase) for phrase in each(BARE[view])}
    wrong = [p for p, said in taken.items() if (said.view, said.subject) != (view, "")]
    assert wrong == []
    assert {said.period for said in taken.values()} == {ANY_TIME}


@pytest.mark.parametrize(("phrase", "view", "subject"), WITH_SUBJECT)
def test_a_part_with_its_subject(understand, phrase, view, subject):
    said = understand(phrase)
    assert (said.view, said.subject) == (view, subject)


def test_lookalikes_ask_for_no_part(understand):
    assert [phrase for phrase in each(OTHERS) if understand(phrase).view] == []


@pytest.mark.parametrize(
    ("phrase", "besides", "subject"),
    [
        ("What did Fox say that the Times didn't?", "the Times", ""),
        ("what does Fox report about the talks that CNN does not?", "CNN", "the talks"),
        ("what has Fox said that CNN hasn't said about the talks", "CNN", "the talks"),
        ("what did CNN leave out that Fox reported?", "CNN", ""),
        ("what's in Fox but not in CNN?", "CNN", ""),
        ("how does Fox's coverage differ from CNN's?", "CNN", ""),
        ("what did Fox have that no one else did?", "", ""),
        ("what did only Fox report on the talks?", "", "the talks"),
    ],
)
def test_two_outlets_are_compared(understand, phrase, besides, subject):
    reading = next(each for each in understand(phrase).attributions if each.outlet == "Fox")
    assert (reading.besides, reading.said.subject) == (besides, subject)


@pytest.mark.parametrize(
    ("quantity", "topic"),
    [
        ("the toll of the Marrow flood", "Marrow flood"),
        ("the Marrow flood death toll", "Marrow flood"),
        ("the number of hectares burnt in the Dixie fire", "Dixie fire"),
        ("the number of missing", ""),
    ],
)
def test_the_topic_of_a_quantity(quantity, topic):
    assert topic_with(quantity) == topic
