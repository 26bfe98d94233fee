"""Replies written out in full, for tests of how things are drawn."""

from server.wire.answers import (
    Answer,
    Coverage,
    Dispute,
    Dossier,
    Earlier,
    Interpretation,
    KeyFigure,
    LeftOut,
    Sentence,
    Source,
    Upcoming,
    Value,
)
from server.wire.articles import ArticleEntry, ArticleText, Span
from server.wire.sessions import Replay, ReplayedTurn

HOSTILE = "[/ He said [the mayor] lied [Reuters] <script> \x1b[31mred\x1b]0;title\x07\x9b"
HOSTILE_AS_SHOWN = "[/ He said [the mayor] lied [Reuters] <script> red"

PARAGRAPHS = {
    "The flood, which began on Monday, has killed twelve people, officials said.": "new",
    "About 4,000 residents were evacuated from Ashcombe.": "repeated",
    "The valley last suffered a major flood in 1998.": "background",
    "“Nobody will be left to rebuild alone,” the prime minister said.": "other",
}
TEXT = "\n\n".join(PARAGRAPHS)
ENTRY = ArticleEntry(
    id="a",
    title="Flood toll rises to twelve",
    date="2026-03-03",
    url="https://wire.example/toll",
    place="Ashcombe",
    story="s",
    outlet="Fable Wire",
)
ARTICLE = ArticleText(
    **ENTRY.model_dump(),
    text=TEXT,
    sentences=[
        Span(start=TEXT.index(words), end=TEXT.index(words) + len(words), purpose=purpose)
        for words, purpose in PARAGRAPHS.items()
    ],
)
CUT = (TEXT.index(", which"), TEXT.index(" has killed"))
WIRE = Source(
    article="a",
    start=0,
    end=ARTICLE.sentences[0].end,
    **ENTRY.model_dump(include={"title", "outlet", "url", "date"}),
)
REPORT = Source(
    article="b", title="Costs", outlet="report.pdf", url="", date=None, start=0, end=9, page=3
)


def earlier(text):
    return Earlier(text=text, outlet="Imaginary Herald", date="2026-03-02")


def sentence(text, *sources, purpose="new", **marks):
    return Sentence(text=text, original=text, purpose=purpose, sources=sources or [WIRE], **marks)


def answer(*sentences, **fields):
    text = " ".join(each.text for each in sentences)
    usual = {"status": "answered", "hidden": 0, "query": "flood"}
    return Answer(text=text, sentences=sentences, **usual | fields)


FLOOD = answer(
    sentence(
        "The flood has killed twelve people, officials said.",
        updates=earlier("The flood killed nine people."),
        cuts=[CUT],
    ),
    sentence(
        "The cost was put at $950 million.",
        REPORT,
        WIRE,
        disagrees=earlier("The cost was put at $800 million."),
    ),
    sentence("Army helicopters rescued 85 people from rooftops in the upper valley overnight."),
    sentence("The valley last suffered a major flood in 1998.", purpose="background"),
    taken=Interpretation(intent="update", topic="flood", since="2026-03-02", words=100),
    hidden=1,
    left_out=[
        LeftOut(
            text="About 4,000 residents were evacuated from Ashcombe.",
            source=WIRE,
            repeats=earlier("Some 4,000 people had to leave Ashcombe."),
        )
    ],
)
BRIEFING = answer(
    query="Briefing",
    taken=Interpretation(intent="briefing", topic="", words=400),
    parts=[
        answer(title="ferry strike", status="nothing_new", notice="No change."),
        answer(*FLOOD.sentences[::2], title="Flood toll rises to twelve"),
    ],
    notice="2 more stories left out.",
    troubles=["Harbour Post has been failing since Monday: timed out."],
)


def toll(number, day, outlet="Fable Wire", disputed=False, **marks):
    date = f"2026-03-0{day}"
    source = WIRE.model_copy(update={"article": f"{outlet}{day}", "date": date, "outlet": outlet})
    said = sentence(f"The flood has killed {number} people.", source, **marks)
    return Value(value=number, date=date, outlet=outlet, disputed=disputed, sentence=said)


TOLLS = [toll(9, 2, seen="2026-03-02"), toll(12, 3), toll(20, 3, "Post", True), toll(15, 4)]
STATE = Dossier(
    status="answered",
    title="Marrow Valley flood",
    now=[TOLLS[-1].sentence],
    figures=[KeyFigure(label="killed", current=15, values=TOLLS)],
    disputes=[Dispute(sides=[TOLLS[1].sentence, TOLLS[2].sentence])],
    timeline=[TOLLS[0].sentence, FLOOD.sentences[2]],
    ahead=[Upcoming(when="2026-09", sentence=sentence("An inquiry will report in September."))],
    outlets=[
        Coverage(name="Fable Wire", articles=3, first=5, only=[FLOOD.sentences[2]]),
        Coverage(name="Post", articles=1, first=0, only=[]),
    ],
    taken=Interpretation(intent="dossier", topic="flood", words=100),
    notice="From 4 articles, dated 2 March 2026 to 4 March 2026.",
)
DOSSIER = answer(*STATE.now, dossier=STATE, taken=STATE.taken, notice=STATE.notice)
REPLAY = Replay(
    title="Flood",
    turns=[ReplayedTurn(answer=FLOOD, arrived=[ENTRY]), ReplayedTurn(answer=BRIEFING)],
)
