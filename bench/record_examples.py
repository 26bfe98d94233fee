"""Records sessions/examples/ again, over the demo stories."""

import asyncio
import json
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from unittest.mock import patch

import sessions
from assistant.models.loading import Models
from bench.home import temporary_home, transcript
from sessions import session_list
from sessions.replay import recordings

FOLDER = Path(sessions.__file__).parent / "examples"

# For each day of the demo, what is asked that evening.
SCRIPTS = {
    "following-a-flood": (
        ("Marrow Valley flood", "how many died?", "any update?"),
        ("any update?", "what about the cost?", "background"),
        ("latest", "timeline", "recap in 40 words"),
    ),
    "daily-briefings": (
        ("what's new?", "2"),
        ("briefing", "briefing"),
        ("briefing in 100 words", "more"),
    ),
    "browsing": (
        ("what is in here?", "the first one", "ferry strike", "why?", "lunar cheese mining"),
    ),
}


async def record(name: str, days: tuple[tuple[str, ...], ...], models: Models) -> None:
    with temporary_home(models) as home:
        home.time = datetime(2026, 3, 2, 20, tzinfo=UTC)
        session = await home.do(session_list.create, title=name.replace("-", " ").capitalize())
        for day, queries in enumerate(days, 1):
            home.time = datetime(2026, 3, 1 + day, 21, tzinfo=UTC)
            home.add_day(day)
            for query in queries:
                print(transcript(await home.ask(query, session=session.id)))
        content = recordings.to_json(
            await home.do(recordings.export, session.id, with_context=True)
        )
    text = json.dumps(content, ensure_ascii=False, indent=1)
    (FOLDER / f"{name}.json").write_text(text + "\n", encoding="utf-8")


def main() -> None:
    models, ids = Models.load(), count(1)
    # Counted ids, so that recording again changes only what was answered differently.
    with patch("secrets.token_hex", lambda size: f"{next(ids):0{2 * size}x}"):
        for name, days in SCRIPTS.items():
            asyncio.run(record(name, days, models))


if __name__ == "__main__":
    main()
