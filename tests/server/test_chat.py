import json

import pytest
from openai import OpenAI, UnprocessableEntityError

from tests.live import demo_articles

FLOOD = {"role": "user", "content": "Marrow Valley flood"}


def client(api, **options):
    return OpenAI(base_url=f"{api.url}/v1", api_key=api.token, **options)


def say(api, *messages, **options):
    reply = client(api).chat.completions.create(model="tidings", messages=messages, **options)
    return reply.choices[0].message.content


def test_there_is_one_model(user):
    assert [model.id for model in client(user).models.list()] == ["tidings"]


def test_an_answer_links_its_sources_and_can_be_followed_up(user):
    articles = demo_articles(1)
    user.add([a | {"url": f"https://news.example/{n}"} for n, a in enumerate(articles)])
    first = say(user, {"role": "system", "content": "Be helpful."}, FLOOD)
    say(user, {"role": "user", "content": "ferry strike"})
    parts = [{"type": "text", "text": "more"}, {"type": "image_url", "image_url": {"url": "x"}}]

    more = say(
        user, FLOOD, {"role": "assistant", "content": first}, {"role": "user", "content": parts}
    )

    assert "](https://news.example/" in first
    assert "](https://news.example/" in more
    assert more != first
    assert "ferry" not in more.lower()


def test_a_stream_holds_the_same_answer(server, reader):
    chunks = list(
        client(reader).chat.completions.create(
            model="tidings", messages=[FLOOD], stream=True, stream_options={"include_usage": True}
        )
    )
    reader.post("/v1/undo")

    assert "".join(c.choices[0].delta.content or "" for c in chunks[:-1]) == say(reader, FLOOD)
    assert chunks[-2].choices[0].finish_reason == "stop"
    assert chunks[-1].usage.completion_tokens > 20


def test_a_retry_repeats_the_answer_but_asking_again_does_not(reader):
    first = say(reader, FLOOD)
    assert say(reader, FLOOD, extra_headers={"x-stainless-retry-count": "1"}) == first
    assert say(reader, FLOOD) != first


def test_hidden_prompts_use_up_no_news(reader):
    task = (
        "### Task:\nGenerate a title.\n### Chat History:\nUSER: Marrow Valley flood" + " x" * 3000
    )
    assert json.loads(say(reader, {"role": "user", "content": task}))["title"]
    say(reader, FLOOD, {"role": "user", "content": "Write a short title for this conversation."})
    assert reader.get("/v1/sessions")["items"] == []


def test_each_user_of_a_service_has_a_memory(server):
    service = server.new_user(service=True)
    ann, bob = (service.with_headers({"Tidings-User": name}) for name in ("ann", "bob"))
    for reader in (ann, bob):
        reader.add(demo_articles(1))

    first = say(service, FLOOD, user="ann")

    assert say(service, FLOOD, extra_headers={"X-OpenWebUI-User-Id": "bob"}) == first
    assert say(service, FLOOD, extra_headers=ann.headers) != first


def test_a_chat_without_a_question_is_refused(user):
    with pytest.raises(UnprocessableEntityError, match="user message"):
        say(user, {"role": "system", "content": "Be helpful."})
