import json

import pytest

from tests.live import demo_articles


def test_json_is_the_http_reply(tidings, reader):
    printed = tidings.json("ask", "ferry", "strike", "--words", 40)
    assert [printed] == reader.get(f"/v1/sessions/{printed['session']}/turns")["items"]
    assert 0 < len(printed["text"].split()) <= 40


def test_piped_text_is_plain_and_cited(tidings, reader):
    text = tidings("ask", "ferry strike", "--explain").stdout
    assert "[1] Mon 2 Mar 2026" in text
    assert "Subtopic 1:" in text
    assert "\x1b" not in text


def test_peek_and_include_seen(tidings, reader):
    first = tidings.json("ask", "ferry strike", "--peek")["text"]
    assert tidings.json("ask", "ferry strike")["text"] == first
    again = tidings.json("ask", "ferry strike", "--include-seen")
    assert again["text"] == first
    assert all(sentence["seen"] for sentence in again["sentences"])


def test_it_asks_in_the_latest_session_unless_told_otherwise(tidings, reader):
    first = tidings.json("ask", "ferry strike")["session"]
    assert tidings.json("ask", "more")["session"] == first
    assert tidings.json("ask", "flood", "--new")["session"] != first
    assert tidings.json("ask", "more", "--session", first)["session"] == first


@pytest.mark.parametrize("question", [["lunar cheese"], ["?!"], ["flood", "--in", "reports"]])
def test_no_match_is_no_failure(tidings, reader, question):
    assert tidings.json("ask", *question)["status"] == "no_match"


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ([" "], 2, "empty"),
        (["flood", "--words", 0], 2, "20"),
        (["flood " * 999], 2, "2000"),
        (["flood", "--session", "none"], 1, "no session"),
    ],
)
def test_bad_input_is_named_on_stderr(tidings, arguments, code, cause):
    result = tidings("ask", *arguments, code=code)
    assert cause in result.stderr
    assert result.stdout == ""


def test_a_wrong_token_is_named(tidings):
    tidings.environment["TIDINGS_TOKEN"] = "wrong"
    assert "token" in tidings("ask", "flood", code=1).stderr


def test_briefings_are_fit_for_cron(tidings, reader):
    assert "](https://" in tidings("brief", "--format", "markdown", "--peek").stdout
    assert json.loads(tidings("brief", "--format", "json").stdout)["status"] == "answered"
    assert "Nothing new" in tidings("brief").stdout
    assert tidings("brief", "--quiet").output == ""
    reader.add(demo_articles(2))
    assert "twelve" in tidings("brief", "--quiet").stdout.lower()


def test_an_outlet_is_a_limit_wherever_a_collection_is(tidings, reader):
    both = ["--outlet", "herald", "--outlet", "fable"]
    sizes = dict(tidings.rows("outlets"))
    listed = tidings.rows("articles", "list", *both)
    assert len(listed) == int(sizes["Imaginary Herald"]) + int(sizes["Fable Wire"])
    assert len(tidings.rows("stories", "--outlet", "herald")) < len(tidings.rows("stories"))
    assert "only Imaginary Herald" in tidings("ask", "flood", "--outlet", "herald").stdout
    assert "Herald" not in tidings("brief", "--outlet", "fable").stdout
    assert "Fable Wire" in tidings("ask", "flood", "--outlet", "fox", code=2).stderr
    tidings("articles", "prune", "--before", "2030-01-01", *both)
    assert sizes.keys() - dict(tidings.rows("outlets")).keys() == {"Imaginary Herald", "Fable Wire"}


def test_a_dossier_is_of_a_topic_or_a_story_and_stays_in_history(tidings, reader):
    reader.add(demo_articles(2, 3))
    assert "## Timeline" in tidings("dossier", "flood", "--format", "markdown", "--peek").stdout
    printed = tidings.json("dossier", "Marrow", "Valley", "flood")
    [toll] = (figure for figure in printed["figures"] if figure["current"] == 15)
    assert [value["value"] for value in toll["values"]] == [9, 12, 15]
    assert (toll["values"][1]["outlet"], toll["values"][1]["date"][:10]) == (
        "Fable Wire",
        "2026-03-03",
    )
    [turn] = reader.get(f"/v1/sessions/{printed['session']}/turns")["items"]
    assert turn["dossier"] == printed
    story = reader.get(f"/v1/articles/{printed['now'][0]['sources'][0]['article']}")["story"]
    assert "✓" in tidings("dossier", "--story", story).stdout
    assert "Sentence 1: score" in tidings("ask", "where do things stand?", "--explain").stdout
    assert "topic" in tidings("dossier", code=2).stderr
    assert "not a date" in tidings("dossier", "flood", "--since", "soon", code=2).stderr
