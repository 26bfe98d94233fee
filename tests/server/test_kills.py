"""`KILL_ROUNDS=200 pytest tests/server/test_kills.py` is the long run."""

import http.client
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

from tests.live import Api, Server

ROUNDS = int(os.environ.get("KILL_ROUNDS", "2"))
CUT_OFF = (OSError, http.client.HTTPException)


def keep_adding(api, round_, acknowledged):
    with suppress(*CUT_OFF):
        for n in count():
            texts = [
                f"Tanker {round_}x{n} docked at berth {b} with {n + b} tons." for b in range(5)
            ]
            results = api.add([{"text": text} for text in texts])
            acknowledged.update(zip((result["id"] for result in results), texts, strict=True))


def keep_asking(api, name, acknowledged):
    with suppress(*CUT_OFF):
        for n in count():
            key = f"{name}-{n}"
            acknowledged[key] = api.with_headers({"Idempotency-Key": key}).ask("tanker berth")


def all_items(api, path):
    page = api.get(f"{path}?limit=1000")
    yield from page["items"]
    while page["next"]:
        page = api.get(f"{path}?limit=1000&cursor={page['next']}")
        yield from page["items"]


def test_what_was_acknowledged_survives_kill_9(tmp_path):
    chance, articles, turns = random.Random(0), {}, [{}, {}]
    with Server(tmp_path) as server:
        tokens = [server.token, server.new_user().token]
        for round_ in range(ROUNDS):
            server.owner.post("/v1/summarize", articles=[{"text": "The models are loaded."}])
            with ThreadPoolExecutor() as threads:
                work = [threads.submit(keep_adding, server.owner, round_, articles)]
                for token, acknowledged in zip(tokens, turns, strict=True):
                    work.append(
                        threads.submit(keep_asking, Api(server.url, token), round_, acknowledged)
                    )
                time.sleep(chance.uniform(0.05, 1))
                server.kill()
            for thread in work:
                thread.result()
            server.start()

        assert articles.keys() <= {
            article["id"] for article in all_items(server.owner, "/v1/articles")
        }
        for id in chance.choices(list(articles), k=min(len(articles), 10 * ROUNDS)):
            assert server.owner.get(f"/v1/articles/{id}")["text"] == articles[id]
        for token, acknowledged in zip(tokens, turns, strict=True):
            api = Api(server.url, token)
            assert api.get("/v1/status")["damaged"] == []
            for key, answer in acknowledged.items():
                assert api.with_headers({"Idempotency-Key": key}).ask("tanker berth") == answer
    print(f"{ROUNDS} kills; {len(articles)} articles and {sum(map(len, turns))} turns kept")
