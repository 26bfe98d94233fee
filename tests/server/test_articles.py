import gzip
import json
from urllib.parse import quote

import pytest

from server.home import SCRATCH_FOLDER
from server.wire.limits import MAX_ARTICLES
from tests.live import demo_articles

FERRY = "The ferry strike ended on Friday. Boats will sail again from the harbour on Monday."
BOUNDARY = "cut-here"
MULTIPART = {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}


def multipart(files):
    head = '--{}\r\nContent-Disposition: form-data; name="files"; filename="{}"\r\n\r\n'
    parts = (
        head.format(BOUNDARY, quote(name, safe="")).encode() + data for name, data in files.items()
    )
    return b"\r\n".join([*parts, f"--{BOUNDARY}--\r\n".encode()])


def statuses(results):
    return [result["status"] for result in results]


def test_results_come_in_order_and_a_bad_article_harms_no_other(user):
    article = {"text": FERRY, "url": "https://post.example/ferry"}
    changed = article | {"text": f"{FERRY} Fares will rise."}
    results = user.add([article, {"text": " "}, article, {"text": FERRY, "date": "soon"}, changed])

    assert statuses(results) == ["added", "rejected", "duplicate", "rejected", "revised"]
    assert results[2]["id"] == results[0]["id"]
    assert "soon" in results[3]["reason"]


def test_lists_are_paged(reader):
    for path in ("/v1/articles?", "/v1/stories?", "/v1/articles?q=flood&"):
        page = reader.get(f"{path}limit=2")
        items = page["items"]
        while page["next"]:
            page = reader.get(f"{path}limit=2&cursor={page['next']}")
            items += page["items"]
        assert items == reader.get(path)["items"] != []
        assert reader.request("GET", f"{path}cursor=nonsense").status == 422


def test_a_story_opens_as_a_timeline_whose_copies_link_to_their_originals(reader):
    reader.add(demo_articles(2))
    largest = max(reader.get("/v1/stories")["items"], key=lambda story: story["articles"])
    timeline = reader.get(f"/v1/stories/{largest['id']}")["timeline"]
    articles = [reader.get(f"/v1/articles/{entry['id']}") for entry in timeline]

    assert len(timeline) == largest["articles"]
    assert articles[0].keys() >= {"id", "title", "date", "url", "place", "story", "text"}
    copies = [s for article in articles for s in article["sentences"] if s["purpose"] == "repeated"]
    assert copies
    assert {copy["original"]["article"] for copy in copies} <= {entry["id"] for entry in timeline}


def test_removing_and_pruning(reader):
    first, *others = reader.get("/v1/articles")["items"]
    reader.call("DELETE", f"/v1/articles/{first['id']}")

    assert reader.request("GET", f"/v1/articles/{first['id']}").status == 404
    assert reader.get("/v1/collections")["items"] == [{"name": "fiction", "articles": len(others)}]
    assert reader.post("/v1/prune", before="2000-01-01")["count"] == 0
    assert reader.post("/v1/prune", before="2100-01-01")["count"] == len(others)
    assert reader.get("/v1/status")["articles"] == 0


def test_files_are_added_with_a_reason_for_each_skip(user):
    lines = (
        json.dumps({"body": "The port reopened.", "collection": "own"}).encode() + b"\n{broken\n"
    )
    files = {'/news/"é" 50%.txt': FERRY.encode(), "/news/empty.txt": b"", "/news/a.jsonl": lines}
    reply = user.request("POST", "/v1/articles?collection=desk", multipart(files), MULTIPART)

    results = reply.json()["results"]
    assert statuses(results) == ["added", "rejected", "added", "rejected"]
    assert [result["source"] for result in results[:3]] == list(files)
    assert "line 2" in results[3]["reason"]
    assert len(user.get("/v1/articles?in=desk")["items"]) == 2


def test_an_archive_reports_its_progress_and_leaves_no_file_behind(server, user):
    lines = "\n".join(json.dumps({"text": f"Ship {n} docked at dawn."}) for n in range(210))
    headers = MULTIPART | {"Accept": "application/x-ndjson"}
    reply = user.request("POST", "/v1/articles", multipart({"a.jsonl": lines.encode()}), headers)

    steps = [json.loads(line) for line in reply.content.splitlines()]
    assert len(steps) > 1
    assert sum(len(step["results"]) for step in steps) == 210
    assert steps[-1]["progress"] == 1
    assert not list((server.home / SCRATCH_FOLDER).iterdir())


def test_a_file_name_is_never_opened(user, tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text(FERRY)
    reply = user.request("POST", "/v1/articles", multipart({str(secret): b""}), MULTIPART)
    assert statuses(reply.json()["results"]) == ["rejected"]


def test_extracted_files_can_be_summarized(user):
    files = {"ferry.txt": FERRY.encode(), "photo.png": b"\x89PNG\r\n\x1a\n\0\0"}
    extracted = user.request("POST", "/v1/extract", multipart(files), MULTIPART).json()

    assert [skipped["source"] for skipped in extracted["skipped"]] == ["photo.png"]
    assert "ferry strike" in user.post("/v1/summarize", articles=extracted["articles"])["text"]
    assert user.get("/v1/articles")["items"] == []


def test_an_archive_that_unpacks_to_too_much_is_not_extracted(user):
    archive = gzip.compress(b'{"text": "The port reopened."}\n' * (MAX_ARTICLES + 1))
    reply = user.request("POST", "/v1/extract", multipart({"a.jsonl.gz": archive}), MULTIPART)
    assert reply.status == 413


def test_a_malformed_upload_is_refused_whole(user):
    whole = multipart({"ferry.txt": FERRY.encode()})
    for body in (whole[:-20], b"no boundary here", whole.replace(b"filename", b"other")):
        assert user.request("POST", "/v1/articles", body, MULTIPART).status == 422
    assert user.get("/v1/articles")["items"] == []


@pytest.mark.parametrize("field", ["url", "outlet", "title"])
def test_a_field_of_megabytes_is_refused_by_name(user, field):
    article = {"text": FERRY, field: "a" * 1_000_000}
    [result] = user.add([article])
    reply = user.request("POST", "/v1/summarize", {"articles": [article]})

    assert (result["status"], reply.status) == ("rejected", 422)
    assert f"{field} is longer" in result["reason"]
    assert f"{field} is longer" in reply.json()["detail"]


def test_an_export_of_many_megabytes_imports(reader, server):
    recording = reader.get(f"/v1/sessions/{reader.ask('flood')['session']}/export")["recording"]
    recording["articles"] |= {f"long{n}": {"text": FERRY * 24_000} for n in range(18)}
    assert server.new_user().post("/v1/import", recording=recording)["turns"] == 1


def test_an_article_that_is_marked_private_never_becomes_common(server, user):
    marked = {"text": "Project Halcyon will cut 400 jobs in March.", "private": True}
    assert server.owner.request("POST", "/v1/articles", {"articles": [marked]}).status == 422
    assert statuses(server.owner.add([marked], private=True)) == ["added"]
    assert not user.get("/v1/articles?q=Halcyon")["items"]
