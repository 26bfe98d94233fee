"""OpenAI-style routes, for existing chat tools."""

from dataclasses import replace

from aiohttp import web

from assistant.errors import BadInputError
from server.calls import Call
from server.chat import people
from server.chat.completions import completion, events
from server.chat.conversation import Chat, is_another_persons, options_for, reply_to
from server.chat.prompts import chore_reply
from server.dispatch import READER_HEADER
from server.routing import Routes
from server.wire.chat import ChatModel, ChatModels, ChatRequest, Completion
from server.wire.limits import MAX_LARGE_BODY_BYTES, MAX_QUERY_CHARACTERS
from sessions import turns
from sessions.requests import Question

EVENT_STREAM = "text/event-stream"

routes = Routes()


@routes.get("/v1/models")
async def list_models(call: Call) -> ChatModels:
    """The one model, `tidings`."""
    return ChatModels(data=[ChatModel()])


@routes.post("/v1/chat/completions", max_bytes=MAX_LARGE_BODY_BYTES, produces=EVENT_STREAM)
async def complete_chat(call: Call, body: ChatRequest) -> Completion | web.Response:
    """Answer the last user message, in Markdown with its sources."""
    prompt = next((m.text for m in reversed(body.messages) if m.role == "user"), "")
    whole = completion(prompt, chore_reply(body.messages) or await _answer(call, body))
    if not body.stream:
        return whole
    with_usage = bool(body.stream_options and body.stream_options.include_usage)
    return web.Response(text=events(whole, with_usage), content_type=EVENT_STREAM)


async def _answer(call: Call, body: ChatRequest) -> str:
    headers = call.request.headers
    named = people.named_in(headers, body)
    is_personal = not (call.user.is_service or READER_HEADER in headers)
    chat = Chat.of(
        body.messages, headers.get("X-OpenWebUI-Chat-Id", ""), named if is_personal else None
    )
    if not chat.questions or not 0 < len(chat.questions[-1]) <= MAX_QUERY_CHARACTERS:
        raise BadInputError(f"Send a user message of 1 to {MAX_QUERY_CHARACTERS:,} characters.")
    if not named and (
        call.user.is_service or (is_personal and people.is_open_webui(headers, body))
    ):
        return people.NAME_THE_USER
    if named and call.user.is_service:
        call = replace(call, user=call.user.reader(named[1]))
    is_retry = headers.get("x-stainless-retry-count", "0") != "0"
    async with call.user_context() as user:
        if is_another_persons(user.history, chat):
            return people.USE_A_SERVICE_TOKEN
        options = await options_for(user, chat, is_retry)
        return reply_to(await turns.ask(user, Question(chat.questions[-1]), options))
