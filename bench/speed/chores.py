"""All that is not a question: briefings, lists, pages, replay, export, forget and prune."""

import json
from collections.abc import Sequence
from urllib.parse import urlsplit

from bench.speed.site import Site, ms, report
from bench.timing import timed


def sign_in(site: Site) -> str:
    """The browser's cookie."""
    owner = site.owner()
    link = urlsplit(owner.post("/v1/web/link")["url"])
    owner.connection.request("GET", link.path)
    return owner.connection.getresponse().headers["Set-Cookie"].split(";")[0]


def chores(site: Site, titles: Sequence[str], prune_before: str) -> None:
    user, owner, cookie = site.new_user(), site.owner(), sign_in(site)
    session = user.post("/v1/sessions")["id"]
    for title in titles[:20]:
        user.post(f"/v1/sessions/{session}/turns", query=title)
    story = json.loads(user.get("/v1/stories"))["items"][0]["id"]
    work = {
        "briefing": lambda: user.post("/v1/brief"),
        "story list": lambda: user.get("/v1/stories"),
        "search": lambda: user.get("/v1/articles?q=oil+prices"),
        "status": lambda: user.get("/v1/status"),
        "web front page": lambda: owner.get("/web/", Cookie=cookie),
        "web story": lambda: owner.get(f"/web/stories/{story}", Cookie=cookie),
        "export of 20 turns": lambda: user.get(f"/v1/sessions/{session}/export"),
        "their replay check": lambda: user.post(f"/v1/sessions/{session}/replay", check=True),
        "forget": lambda: user.post("/v1/forget", topic=titles[0]),
        "prune of a week": lambda: owner.post("/v1/prune", before=prune_before),
    }
    report("The rest", "; ".join(f"{name} {ms(timed(do)[1])}" for name, do in work.items()))
