"""A text in the shape of a chat completion, whole or as events."""

import json
import time
from typing import Any

from server.wire.chat import Choice, Completion, Message, Usage
from sessions.records import new_id


def completion(prompt: str, text: str) -> Completion:
    asked, told = len(prompt.split()), len(text.split())
    return Completion(
        id=f"chatcmpl-{new_id()}",
        created=int(time.time()),
        choices=[Choice(message=Message(role="assistant", content=text))],
        usage=Usage(prompt_tokens=asked, completion_tokens=told, total_tokens=asked + told),
    )


def events(whole: Completion, with_usage: bool) -> str:
    """The answer is ready all at once, so it is one chunk."""
    head = whole.model_dump(include={"id", "created", "model"}) | {
        "object": "chat.completion.chunk"
    }
    chunks: list[dict[str, Any]] = [
        {"choices": [{"index": 0, "delta": dict(whole.choices[0].message), "finish_reason": None}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]},
    ]
    if with_usage:
        chunks.append({"choices": [], "usage": dict(whole.usage)})
    payloads = [*(json.dumps(head | chunk) for chunk in chunks), "[DONE]"]
    return "".join(f"data: {payload}\n\n" for payload in payloads)
