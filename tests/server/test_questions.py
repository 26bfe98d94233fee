from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live import demo_articles

FLOOD = "Marrow Valley flood"
FERRY = {"text": "The ferry strike ended on Friday."}


def originals(answer):
    return [sentence["original"] for sentence in answer["sentences"]]


def test_an_answer_has_the_fixed_fields_and_cites_the_stored_text(reader):
    session = reader.post("/v1/sessions")["id"]
    answer = reader.post(f"/v1/sessions/{session}/turns", query=FLOOD, words=60)

    assert (answer["status"], answer["hidden"]) == ("answered", 0)
    assert answer["text"] == " ".join(sentence["text"] for sentence in answer["sentences"])
    assert len(answer["text"].split()) <= 60
    for sentence in answer["sentences"]:
        assert sentence.keys() >= {"text", "original", "purpose", "seen", "updates", "sources"}
        source = sentence["sources"][0]
        assert source.keys() >= {"article", "title", "outlet", "url", "date", "start", "end"}
        text = reader.get(f"/v1/articles/{source['article']}")["text"]
        assert text[source["start"] : source["end"]] == sentence["original"]
    assert reader.get(f"/v1/sessions/{session}/turns") == {"items": [answer], "next": None}


def test_explain_shows_subtopics_scores_cuts_and_what_was_left_out(reader):
    first = reader.ask(FLOOD, words=40)
    second = reader.ask(FLOOD, words=40, explain=True)

    assert first["left_out"] is first["subtopics"] is first["sentences"][0]["score"] is None
    assert len(second["left_out"]) == second["hidden"] + second["put_off"] > second["put_off"]
    assert sum(omission["put_off"] for omission in second["left_out"]) == second["put_off"]
    assert any(left["repeats"]["text"] in first["text"] for left in second["left_out"])
    for sentence in second["sentences"]:
        assert second["subtopics"][sentence["subtopic"]]["label"]
        assert sentence["score"] is not None
        assert sentence["cuts"] is not None


def test_a_question_on_nothing_is_no_match(reader):
    for query in ("lunar cheese mining", "?!", 'the of AND "*'):
        answer = reader.ask(query)
        assert (answer["status"], answer["text"], answer["sentences"]) == ("no_match", "", [])


def test_each_conversation_key_has_its_own_session(reader):
    keys = ["desk", "home", "desk"]
    sessions = [reader.ask(FLOOD, conversation=key, words=20)["session"] for key in keys]
    assert sessions[0] == sessions[2] != sessions[1]


def test_a_peek_is_seen_only_once_committed(reader):
    peeked = reader.ask(FLOOD, peek=True)
    assert reader.ask(FLOOD, peek=True)["text"] == peeked["text"]

    committed = reader.post(f"/v1/answers/{peeked['id']}/commit")

    assert committed["count"] == len(peeked["sentences"])
    assert not set(originals(reader.ask(FLOOD))) & set(originals(peeked))


@pytest.mark.parametrize("path", ["/v1/ask?peek=true", "/v1/ask?peeek=true"])
def test_an_option_in_the_query_string_is_refused_and_uses_up_no_news(reader, path):
    assert reader.request("POST", path, {"query": FLOOD}).status == 422
    assert not reader.get("/v1/sessions")["items"]


def test_a_briefing_is_an_answer_for_each_story_and_can_be_undone(reader):
    briefing = reader.post("/v1/brief")
    assert len({item["story"] for item in briefing["items"]}) == len(briefing["items"]) > 1
    assert reader.post("/v1/brief", peek=True, quiet=True, format="text")["status"] == "nothing_new"

    reader.post("/v1/undo", id=briefing["id"])

    assert reader.post("/v1/brief")["items"] == briefing["items"]


def test_a_retry_under_the_same_key_is_repeated_verbatim(reader):
    keyed = reader.with_headers({"Idempotency-Key": "once"})
    with ThreadPoolExecutor(3) as threads:
        replies = list(threads.map(lambda _: keyed.ask(FLOOD), range(3)))

    assert replies[0] == replies[1] == replies[2]
    assert reader.get(f"/v1/sessions/{replies[0]['session']}")["turns"] == 1
    assert keyed.request("POST", "/v1/ask", {"query": "ferry"}).status == 422


def test_fifty_questions_at_once_are_all_stored_and_share_no_fact(reader):
    with ThreadPoolExecutor(50) as threads:
        answers = list(threads.map(lambda _: reader.ask(FLOOD, words=30), range(50)))

    told = [original for answer in answers for original in originals(answer)]
    assert len(told) == len(set(told)) > 2
    assert reader.get(f"/v1/sessions/{answers[0]['session']}")["turns"] == 50


def test_summarize_cites_by_position_and_stores_nothing(user):
    answer = user.post("/v1/summarize", articles=[FERRY | {"title": None, "id": "theirs"}])

    assert answer["text"] == FERRY["text"]
    assert answer["sentences"][0]["sources"][0]["article"] == "0"
    assert user.post("/v1/summarize", articles=[FERRY], seen=[FERRY])["status"] == "nothing_new"
    assert user.get("/v1/articles")["items"] == user.get("/v1/sessions")["items"] == []


@pytest.mark.parametrize("date", ["last week", "0001-01-01T00:00+09:00"])
def test_summarize_names_an_article_whose_date_is_bad(user, date):
    reply = user.request("POST", "/v1/summarize", {"articles": [FERRY, FERRY | {"date": date}]})
    assert reply.status == 422
    assert "date of article 1" in reply.json()["detail"]


def test_a_session_is_renamed_searched_replayed_moved_and_deleted(server, reader):
    session = reader.post("/v1/sessions", **{"in": "fiction"})["id"]
    path = f"/v1/sessions/{session}"
    reader.post(f"{path}/turns", query=FLOOD)
    reader.add(demo_articles(2))
    reader.post(f"{path}/turns", query="any update?")

    renamed = reader.call("PATCH", path, {"title": "High water"})
    assert (renamed["title"], renamed["in"], renamed["turns"]) == ("High water", ["fiction"], 2)
    assert reader.get("/v1/sessions?q=high+water")["items"] == [renamed]
    newest = reader.get(f"{path}/turns?order=newest&limit=1")
    assert newest["items"][0]["query"] == "any update?"

    exported, other = reader.get(f"{path}/export"), server.new_user()
    replayed = other.post("/v1/replay", recording=exported["recording"], check=True)
    assert [turn["verdict"] for turn in replayed["turns"]] == ["same", "same"]
    assert other.post("/v1/import", **exported)["turns"] == 2

    reader.call("DELETE", path)
    assert reader.request("GET", path).status == 404


def test_watches_mutes_read_marks_and_forgetting(reader):
    watch = reader.post("/v1/watches", topic="ferry strike")
    mute = reader.post("/v1/mutes", kind="topic", value="flood")
    assert reader.post("/v1/brief")["items"][0]["watch"]
    assert watch["matches"]
    watch = {"id": watch["id"], "topic": "ferry strike", "also": [], "not": []}
    for kind, item in (("watches", watch), ("mutes", mute)):
        assert reader.get(f"/v1/{kind}")["items"] == [item]
        reader.call("DELETE", f"/v1/{kind}/{item['id']}")
        assert reader.get(f"/v1/{kind}")["items"] == []

    reader.post("/v1/read", everything=True)
    assert reader.get("/v1/stories?unseen=true")["items"] == []

    assert reader.request("POST", "/v1/forget", {}).status == 422
    assert "library" in reader.post("/v1/forget", everything=True)["notice"]
    assert all(story["unseen"] for story in reader.get("/v1/stories")["items"])
