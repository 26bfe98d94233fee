"""Many users at once. All traffic stays on loopback, and ends by the clock."""

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from statistics import quantiles

from assistant.articles import Article
from bench.speed.site import Caller, Site, as_json, ms, report
from bench.timing import timed

USERS = 50


def keep_asking(user: Caller, titles: Sequence[str], seed: int, until: float) -> int:
    chance, asked = random.Random(seed), 0
    while time.monotonic() < until:
        user.ask(chance.choice(titles))
        asked += 1
    return asked


def keep_adding(owner: Caller, articles: Iterator[Article], until: float) -> int:
    added = 0
    while time.monotonic() < until and (batch := list(map(as_json, islice(articles, 50)))):
        added += len(owner.post("/v1/articles", articles=batch)["results"])
    return added


def throughput(site: Site, titles: Sequence[str], clients: int) -> float:
    """Every question is its user's first on that topic, so the work is the same for any crowd."""
    users = [site.new_user() for _ in range(USERS // 2)]

    def ask_all(user: Caller) -> None:
        for title in random.Random(user.token).sample(titles, len(titles)):
            user.ask(title)

    with ThreadPoolExecutor(clients) as threads:
        seconds = timed(lambda: list(threads.map(ask_all, users)))[1]
    return len(users) * len(titles) / seconds


def crowd(site: Site, titles: Sequence[str], articles: Iterator[Article], seconds: float) -> None:
    throughput(site, titles, USERS)  # fills every worker's caches
    alone, together = throughput(site, titles, 1), throughput(site, titles, USERS)
    figure = f"{together:.0f} questions a second: {together / alone:.2f}× one client"
    report("Many users, no adding", figure)

    users, probe = [site.new_user() for _ in range(USERS)], site.owner()
    until, health, memory = time.monotonic() + seconds, [], []
    with ThreadPoolExecutor(USERS + 1) as threads:
        asking = [threads.submit(keep_asking, u, titles, n, until) for n, u in enumerate(users)]
        adding = threads.submit(keep_adding, site.owner(), articles, until)
        while time.monotonic() < until:
            health.append(timed(probe.get, "/healthz")[1])
            if len(health) % 20 == 1:
                memory.append(site.megabytes())
            time.sleep(0.05)
    asked = sum(future.result() for future in asking)
    by_third = " → ".join(f"{memory[len(memory) * n // 3 - 1]:.0f}" for n in (1, 2, 3))
    report(
        f"{USERS} users for {seconds:.0f} s, while adding",
        f"{asked} questions and {adding.result()} articles, no error; "
        f"`/healthz` p99 {ms(quantiles(health, n=100)[-1])}; {by_third} MB",
    )
