import gzip

import pytest

from server.wire import limits

QUESTION = {"query": "flood"}


def assert_problem(reply, status, cause=""):
    assert reply.status == reply.json()["status"] == status
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.json()["title"]
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "query"),
        ({"query": ""}, "query"),
        ({"query": 7}, "query"),
        ({"query": "x" * (limits.MAX_QUERY_CHARACTERS + 1)}, "query"),
        (QUESTION | {"words": 0}, "words"),
        (QUESTION | {"words": 2001}, "words"),
        (QUESTION | {"words": "100"}, "words"),
        (QUESTION | {"peak": True}, "peak: unknown key"),
        (b'{"query": ', "JSON"),
        (b'{"query": "\\ud800"}', "JSON"),
        (b"\xff\xfe", "JSON"),
        (b"[" * 100_000, "JSON"),
        ([], "object"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_invalid_body_is_422_with_its_cause(server, body, cause):
    assert_problem(server.owner.request("POST", "/v1/ask", body), 422, cause)


def test_unknown_things_are_problems_too(user):
    assert_problem(user.request("POST", "/v1/sessions/nope/turns", QUESTION), 404, "nope")
    assert_problem(user.request("GET", "/v1/articles/%ff%00"), 404)
    assert_problem(user.request("GET", "/v2/news"), 404)
    assert_problem(user.request("PUT", "/v1/ask"), 405)


def test_a_body_over_the_limit_is_refused_before_it_is_sent(user):
    declared = {"Content-Length": str(limits.MAX_LARGE_BODY_BYTES + 1)}
    assert_problem(user.request("POST", "/v1/articles", b"", declared), 413)


def test_the_limit_holds_for_a_compressed_body(user):
    zipped = {"Content-Encoding": "gzip"}
    blanks = gzip.compress(b" " * (limits.MAX_BODY_BYTES + 1))
    assert_problem(user.request("POST", "/v1/ask", blanks, zipped), 413)
    assert_problem(user.request("POST", "/v1/ask", b"not gzip", zipped), 400)


def test_too_many_articles_are_refused(user):
    articles = [{"text": "x"}] * (limits.MAX_ARTICLES + 1)
    assert_problem(user.request("POST", "/v1/articles", {"articles": articles}), 422, "articles")


@pytest.mark.parametrize("headers", [{"Host": "news.example"}, {"Origin": "https://news.example"}])
def test_another_site_is_refused_whatever_its_token(user, headers):
    assert_problem(user.request("GET", "/v1/status", headers=headers), 403)
