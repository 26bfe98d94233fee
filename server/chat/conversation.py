"""Turns a chat front end's messages into one turn, and its own chores into none."""

import hashlib
import json
import re
from collections.abc import Sequence
from datetime import timedelta

from assistant.dates import moment
from server.wire.chat import Message
from sessions.readers import Reader
from sessions.records import new_id
from sessions.requests import Delivery

RETRY_WINDOW = timedelta(minutes=15)
TITLE = "News"
OPEN_WEBUI_CHORE = "### Task:"
TITLE_CHORE = re.compile(
    r"\b(generate|create|provide|write|suggest|give)\b.{0,60}\btitle\b.{0,80}\b(conversation|chat)\b",
    re.IGNORECASE | re.DOTALL,
)


def chore_reply(prompt: str) -> str | None:
    """Front ends ask the chat's own model for titles and tags. Those must use up no news."""
    if prompt.startswith(OPEN_WEBUI_CHORE):
        reply = {"title": TITLE, "tags": [TITLE], "follow_ups": ["more", "background", "timeline"]}
        return json.dumps(reply | {"queries": [], "text": ""})
    return TITLE if TITLE_CHORE.search(prompt[:500]) else None


def delivery_for(reader: Reader, said: Sequence[Message], chat: str, is_retry: bool) -> Delivery:
    """With no ids to go by, a chat is known by its first question, and a retry by all of them."""
    conversation = f"chat:{_digest([chat or said[0].text])}"
    request = _digest([message.text for message in said])
    session = reader.history.conversations.get(conversation)
    if is_retry and session:
        for last in reader.history.log(session.id).entries[-1:]:
            if last.key.startswith(request) and reader.now - moment(last.asked) < RETRY_WINDOW:
                return Delivery(conversation=conversation, key=last.key)
    return Delivery(conversation=conversation, key=f"{request}:{new_id()}")


def _digest(texts: list[str]) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]
