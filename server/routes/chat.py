"""OpenAI-style routes, for existing chat tools."""

from aiohttp import web

from assistant.errors import BadInputError
from server.calls import Call
from server.chat.completions import completion, events
from server.chat.conversation import chore_reply, delivery_for
from server.routing import Routes
from server.translation import turn_answer
from server.wire.chat import ChatModel, ChatModels, ChatRequest, Completion, Message
from server.wire.limits import MAX_LARGE_BODY_BYTES, MAX_QUERY_CHARACTERS
from server.wire.markdown import markdown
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
    said = [message for message in body.messages if message.role == "user"]
    prompt = said[-1].text if said else ""
    whole = completion(prompt, chore_reply(prompt) or await _answer(call, body, said))
    if not body.stream:
        return whole
    with_usage = bool(body.stream_options and body.stream_options.include_usage)
    return web.Response(text=events(whole, with_usage), content_type=EVENT_STREAM)


async def _answer(call: Call, body: ChatRequest, said: list[Message]) -> str:
    if not said or not 0 < len(said[-1].text) <= MAX_QUERY_CHARACTERS:
        raise BadInputError(f"Send a user message of 1 to {MAX_QUERY_CHARACTERS:,} characters.")
    headers = call.request.headers
    named = headers.get("X-OpenWebUI-User-Id") or body.user or body.safety_identifier
    if named and call.user.is_service:
        call = Call(call.request, call.user.reader(named))
    is_retry = headers.get("x-stainless-retry-count", "0") != "0"
    async with call.reader() as reader:
        delivery = delivery_for(reader, said, headers.get("X-OpenWebUI-Chat-Id", ""), is_retry)
        turn = await turns.ask(reader, Question(said[-1].text), delivery)
    return markdown(turn_answer(turn, explain=False))
