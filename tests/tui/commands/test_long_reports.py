import pytest

from tests import reports
from tests.live import DEMO


@pytest.fixture
def review(tmp_path):
    path = tmp_path / "review.pdf"
    path.write_bytes(reports.printed())
    return path


def chapters(answer):
    return {sentence["sources"][0]["section"] for sentence in answer["sentences"]}


def test_summarize_keeps_to_a_section(tidings, review):
    assert chapters(tidings.json("summarize", review, "--query", "section 2")) == {"2 Norway"}


def test_a_conversation_with_a_report_among_the_news(tidings, user, review):
    tidings.json("add", review, DEMO / "day1.jsonl")
    assert chapters(user.ask("what does the chapter on the fleet say", words=20)) == {"1 The fleet"}
    assert chapters(user.ask("more")) == {"1 The fleet"}
    assert chapters(user.ask("the recommendations")) == {"4 What ministers should do"}

    [row] = user.ask("how many passengers went to Orrin in 2025?")["sentences"]
    assert "Passengers 2025: 98" in row["text"]
    assert row["sources"][0]["row"]["header"] and row["sources"][0]["page"] == 3

    assert chapters(user.ask("Marrow Valley flood")) == {""}
    assert chapters(user.ask("section 2")) == {"2 Norway"}
    assert chapters(user.ask("can you summarise the harbours section briefly")) == {"3 Harbours"}

    overview = user.ask("overview of the ferry review")
    assert len(overview["paragraphs"]) == len(overview["subtopics"]) == 4
    assert user.ask("overview", words=20, peek=True)["notice"].startswith("Also in it: ")
    assert user.ask("3")["taken"]["topic"] == reports.TITLE

    replay = user.post(f"/v1/sessions/{overview['session']}/replay", check=True)
    assert all(turn["recomputed"]["text"] == turn["answer"]["text"] for turn in replay["turns"])
